use glclassic::{
    ShaderStage::{Fragment, Vertex},
    glsl::{self, Severity},
};

use crate::{fragment, only_message};

const SLIP: &str = "uniform sampler2D map;\nvoid main() {\n\tgl_FragColor = texture2d(map, vec2(0.5));\n}\n";

#[test]
fn a_message_shows_the_place_the_line_and_a_hint() {
    let expected = "a.frag:3:17: error: there is no function `texture2d`
    3 |  gl_FragColor = texture2d(map, vec2(0.5));
      |                 ^^^^^^^^^
      = hint: did you mean `texture2D`?";
    assert_eq!(only_message(SLIP).to_string(), expected);
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let commented = SLIP.replacen(';', "; // 纹理；テクスチャ \\", 1);
    for text in [format!("\u{FEFF}{SLIP}"), SLIP.replace('\n', "\r\n"), SLIP.replace('\n', "\r"), commented] {
        assert_eq!(only_message(&text), only_message(SLIP), "{text:?}");
    }
    assert_eq!(fragment("\u{FEFF}#version 120\r\nvoid main() { float x = 1; }\0"), []);
}

#[test]
fn the_caret_counts_wide_characters_twice() {
    let shown = only_message("void main() { /* 红 */ float x = 1.0； }").to_string();
    let lines = Vec::from_iter(shown.lines());
    assert_eq!(lines[0], "a.frag:1:36: error: `；` is a full-width semicolon (U+FF1B)");
    assert_eq!(lines[2], format!("      | {}^^", " ".repeat(36)));
}

#[test]
fn common_mistakes_are_named() {
    for (body, text, hint) in [
        ("float x = 1;", "this is `int`, but `float` is needed", "write `1.0` for `1`"),
        ("float x = max(0.5, 0);", "there is no `max(float, int)`", "#version 120"),
        ("gl_FragColor = vec3(1.0);", "this is `vec3`, but `vec4` is needed", "`vec4(..., 1.0)`"),
        ("gl_FragColor = vec4(1.0, 0.0, 0.0);", "`vec4` has 4 components, but gets 3", ""),
        (
            "gl_FragColor = gl_ModelViewMatrix * vec3(1.0);",
            "`*` does not take `mat4` and `vec3`",
            "for a point",
        ),
        (
            "gl_FragColor = gl_Fragcolor;",
            "there is no variable `gl_Fragcolor`",
            "did you mean `gl_FragColor`?",
        ),
        ("gl_FragColor = gl_Vertex;", "there is no variable `gl_Vertex`", "only vertex shaders have it"),
        ("gl_FragColor = gl_Fog.colour;", "has no field `colour`", "did you mean `color`?"),
        ("gl_Color.a = 1.0;", "can only be read here", "copy it"),
        ("float x = 1.0\n x = 2.0;", "a `;` is missing here", ""),
        ("if (gl_FragCoord.x) discard;", "a condition is a `bool`", "compare it"),
        ("int x = 5 % 2;", "GLSL 1.20 has no `%`", "`mod(x, y)`"),
        ("float x = lerp(0.0, 1.0, 0.5);", "there is no function `lerp`", "`mix`"),
        ("vce3 x; x.r = 1.0;", "there is no type `vce3`", "did you mean `vec3`?"),
        ("float x = (1.0;", "this `(` is never closed", ""),
    ] {
        let message = only_message(&format!("void main() {{\n{body}\n}}"));
        let said = message.to_string();
        assert!(message.text.contains(text) && message.hint.unwrap_or_default().contains(hint), "{said}");
        assert_eq!(message.place.map(|place| place.line), Some(2), "{said}");
    }
}

#[test]
fn each_bad_statement_gets_its_own_message_up_to_ten() {
    let messages = fragment(&format!("void main() {{\n{}}}", "float(1.0) = 2.0;\n".repeat(30)));
    let lines = Vec::from_iter(messages.iter().map(|message| message.place.as_ref().unwrap().line));
    assert_eq!(lines, Vec::from_iter(2..12));
}

#[test]
fn lines_follow_the_directive_and_macros_point_at_their_use() {
    let place =
        only_message("#define BAD(x) (x + true)\n#line 40 7\nvoid main() {\n  BAD(1); }").place.unwrap();
    assert_eq!((place.file.as_str(), place.line, place.column), ("7", 42, 3));
}

#[test]
fn an_unknown_extension_only_warns_unless_it_is_required() {
    let severity =
        |behavior| only_message(&format!("#extension GL_X : {behavior}\nvoid main() {{}}")).severity;
    assert_eq!(["enable", "require"].map(severity), [Severity::Warning, Severity::Error]);
}

#[test]
fn link_errors_point_into_the_users_files() {
    let position = "void main() { gl_Position = gl_Vertex;";
    for (vertex, fragment, expected) in [
        (
            format!("varying vec3 normal; {position} normal = gl_Normal; }}"),
            "varying vec3 nromal;\nvoid main() { gl_FragColor.rgb = nromal; }",
            [
                "b.frag:1:14: error: the vertex shader never writes the varying `nromal`",
                "did you mean `normal`?",
            ],
        ),
        (
            format!("uniform vec3 tint; {position} }}"),
            "uniform vec4 tint; void main() {}",
            ["b.frag:1:14: error: `tint` is `vec4` here, but `vec3` in another shader", "alike"],
        ),
        (
            format!("void f(); {position} f(); }}"),
            "void main() {}",
            ["a.vert:1:50", "`f()` is declared, but never defined"],
        ),
        (format!("{position} }}"), "void f() { f(); } void main() {}", ["b.frag:1:12", "`f()` calls itself"]),
        ("void main() {}".into(), "void main() {}", ["never writes `gl_Position`", "ftransform"]),
        (format!("{position} }}"), "void Main() {}", ["the fragment shader has no `main`", "add"]),
    ] {
        let messages = glsl::check(&[(Vertex, "a.vert", &vertex), (Fragment, "b.frag", fragment)]);
        let said = String::from_iter(messages.iter().map(ToString::to_string));
        assert!(messages.len() == 1 && expected.iter().all(|part| said.contains(part)), "{said}");
    }
}
