// What comes with a vertex. Texture coordinates and generic attributes are declared only where they are read.

attribute vec4 aPosition;
attribute vec4 aNormal;  // w is the vertex's row in the table of objects
attribute vec4 aColor;
attribute vec4 aSecondaryColor;
attribute vec4 aFogCoord;
