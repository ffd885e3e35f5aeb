// The least that a vertex shader does: it takes the vertex to clip space.
void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
