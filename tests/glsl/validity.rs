use crate::fragment;

/// Without even a warning.
fn is_valid(version: u32, text: &str) -> bool {
    let main = if text.contains("main") { "" } else { "void main() {}" };
    fragment(&format!("#version {version}\n{text}\n{main}")).is_empty()
}

#[track_caller]
fn assert_validity(expected: [bool; 2], texts: &[&str]) {
    for text in texts {
        assert_eq!([110, 120].map(|version| is_valid(version, text)), expected, "{text}");
    }
}

#[test]
fn both_versions_have_these() {
    assert_validity(
        [true; 2],
        &[
            "float sample, flat, smooth, layout, buffer, uint, texture, case, patch;",
            "struct S { float x; }; void f() { S S = S(1.0); S.x = 2.0; }",
            "float a[]; void f() { a[3] = 1.0; } float a[4];",
            "void f(float[2]); void f(float a[2]) {}",
            "const vec3 v = vec3(1, 2, 3); float a[int(v.z) - 2]; void f() { a[0]; }",
            "#define F(x) x + F\n#if F(1) == 1 && !defined G\n#else\n#error\n#endif",
        ],
    );
}

#[test]
fn these_came_with_120() {
    assert_validity(
        [false, true],
        &[
            "float x = 1;",
            "float x = 1.0f;",
            "uniform float x = 1.0;",
            "mat2x3 m;",
            "mat3 m = mat3(mat4(1.0));",
            "const float x = cos(0.0);",
            "float a[2] = float[](1.0, 2.0);",
            "void f() { float a[2], b[2]; a = b; }",
            "void f() { float a[2]; a.length(); }",
            "void f() { transpose(mat2(1.0)); }",
            "void f(out int i) { i = 1; } void g() { float x; f(x); }",
            "centroid varying float x;",
            "void f() { float a[]; a[1] = 0.0; float a[] = float[](1.0, 2.0); }",
        ],
    );
}

#[test]
fn these_went_with_110() {
    assert_validity(
        [true, false],
        &[
            "struct A { struct B { int i; } b; };",
            "void f() { void g(); }",
            "float f; void f() {}",
            "float invariant;",
            "float sin(float x) { return x; } void f() { sin(vec2(1.0)); }",
        ],
    );
}

#[test]
fn neither_version_has_these_whatever_a_host_would_say() {
    assert_validity(
        [false; 2],
        &[
            "in vec3 x;",
            "varying int x;",
            "attribute vec3 x;",
            "sampler2D x;",
            "const float x;",
            "float a[2][2];",
            "float a[0];",
            "float a[2] = { 1.0, 2.0 };",
            "int x = 1 << 2;",
            "float gl_x;",
            "float f() { return 1; }",
            "float f() {}",
            "void f() {} void f() {}",
            "void f(); int f();",
            "void f(float x) { float x; }",
            "void f() { break; }",
            "void f() { float x; x.x; }",
            "void f() { vec2 v; v.xx = v; }",
            "void f() { vec2 v; v.xg; }",
            "void f() { vec2 v; v[2]; }",
            "void f() { int i; i += 1.0; }",
            "void f() { mat2 m; m * vec3(1.0); }",
            "void f() { vec2(1.0, 2.0, 3.0); }",
            "void f(int i) { gl_TexCoord[i]; }",
            "void f(float x, int y) {} void f(int x, float y) {} void g() { f(1, 1); }",
            "uniform sampler2D s; void f() { texture2DLod(s, vec2(0.0), 0.0); }",
            "void main() { gl_FragColor = gl_FragData[0] = vec4(1.0); }",
            "int main() { return 0; }",
        ],
    );
}
