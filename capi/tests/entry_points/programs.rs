//! Shaders, programs, uniforms and generic attributes, with the same raw arguments on both sides.

use glclassic::testing::Api;

use crate::pair::Pair;

fn text(text: &str) -> String {
    format!("BYTE[{}]", Vec::from_iter(text.bytes().map(|byte| byte.to_string())).join(" "))
}

/// Shader 1 in program 2, which is in use. The text comes in two strings, of which only the first has a length.
fn set_up(declaration: &str, value: &str) -> String {
    let strings =
        ["#version 120\nunread", &format!("{declaration}; void main() {{ gl_Position = vec4({value}); }}")];
    let [first, second] = strings.map(text);
    format!(
        "CreateShader VERTEX_SHADER; ShaderSource 1 2 [{first} {second}] [13 -1]; CompileShader 1; CreateProgram; \
         AttachShader 2 1; BindAttribLocation 2 3 {}; LinkProgram 2; UseProgram 2",
        text("bend")
    )
}

/// Each is a set-up, and a template of what to compare after it.
pub fn scripts() -> Vec<(String, String)> {
    let numbers = "[1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32]";
    let setters = format!(
        "Uniform{{1{{f|i}} 1 7|2{{f|i}} 1 7 0|3{{f|i}} 0 -7 0 9|4{{f|i}} 0 7 0 9 2|{{1|2|3|4}}{{f|i}}v 0 {{2|-1}} {numbers}|\
         Matrix{{2|3|4|2x3|2x4|3x2|3x4|4x2|4x3}}fv 0 2 {{0|1}} {numbers}}}; GetUniformfv 2 0 ?; GetUniformiv 2 1 ?"
    );
    let kinds = ["float", "vec3", "int", "ivec4", "bvec2", "mat2", "mat3x2", "mat2x4"];
    let mut scripts =
        Vec::from(kinds.map(|kind| {
            (set_up(&format!("uniform {kind} u[2]"), "float(u[0]) + float(u[1])"), setters.clone())
        }));

    let attributes = "VertexAttrib{1{s|f|d} 3 5|2{s|f|d} 3 5 6|3{s|f|d} 3 5 6 7|4{s|f|d|Nub} 3 5 6 7 8|\
        {1|2|3|4}{s|f|d}v 3 [-1 2 3 4]|4{b|i|ub|us|ui}v 3 [1 2 3 4]|4N{b|s|i|ub|us|ui}v 3 [0.5n 1n 0.25n 1n]}; \
        GetVertexAttrib{f|d}v 3 CURRENT_VERTEX_ATTRIB ?";
    let arrays = "{Enable|Disable}VertexAttribArray {3|16}; VertexAttribPointer 3 {2|5} SHORT {0|1} 12 40; \
        GetVertexAttribiv 3 VERTEX_ATTRIB_ARRAY_{ENABLED|SIZE|TYPE|STRIDE|NORMALIZED} ?; \
        GetVertexAttribPointerv 3 VERTEX_ATTRIB_ARRAY_POINTER ?";
    let questions = format!(
        "{{Is{{Shader|Program}} {{0|1|2|9}}|Get{{Attrib|Uniform}}Location {{1|2|9}} {{{}|{}|{}}}|\
         GetActive{{Attrib|Uniform}} 2 {{0|1}} {{0|3|99|-1}} ? ? ? ?|GetAttached{{Shaders|ObjectsARB}} 2 {{0|4}} ? ?|\
         GetShaderSource {{1|2}} {{1|20|999}} ? ?|Get{{ShaderInfoLog|ProgramInfoLog|InfoLogARB}} {{1|2}} 99 ? ?|\
         GetShaderiv 1 {{SHADER_TYPE|COMPILE_STATUS|SHADER_SOURCE_LENGTH|INFO_LOG_LENGTH|LINK_STATUS}} ?|\
         ValidateProgram 2; GetProgramiv 2 {{VALIDATE_STATUS|ATTACHED_SHADERS|ACTIVE_{{UNIFORM|ATTRIBUTE}}_MAX_LENGTH}} ?|\
         GetObjectParameter{{f|i}}vARB {{1|2}} {{0x8B4E|DELETE_STATUS}} ?|GetHandleARB 0x8B40}}",
        text("bend"),
        text("u[1]"),
        text("gl_Vertex"),
    );
    let ending = "ShaderSource {2|9} 1 8 0; DeleteShader {2|1}; IsShader 1; DetachShader 2 1; IsShader 1; Delete{ObjectARB|Program} 2; IsProgram 2";
    let both = set_up("attribute vec4 bend; uniform vec4 u[2]", "bend * u[1]");
    scripts.extend([attributes, arrays, &questions, ending].map(|checks| (both.clone(), checks.into())));
    scripts
}

#[test]
fn the_calls_of_programs_give_the_drivers_errors_and_results() {
    for (set_up, checks) in scripts() {
        let mut pair = Pair::new(Api::Core);
        pair.run(&set_up).unwrap();
        pair.check_all(&checks);
    }
}
