use glclassic::limits::*;

use crate::{fragment, only_message};

fn numbered(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|before| line(before + 1, before) + "\n").collect()
}

fn in_main(body: String) -> String {
    format!("uniform float x; void main() {{ {body}; }}")
}

/// Each gives a shader that grows with its argument, and an argument that is past the limit.
#[test]
fn each_limit_lets_less_through_and_refuses_more_by_name() {
    type Case = (fn(usize) -> String, usize, usize, usize);
    let cases: [Case; 14] = [
        (|n| format!("void main() {{}}{}", " ".repeat(n)), SHADER_BYTES - 20, SHADER_BYTES, SHADER_BYTES),
        (|n| in_main(format!("float {}", "a".repeat(n))), NAME_LENGTH, NAME_LENGTH + 1, NAME_LENGTH),
        (|n| in_main(format!("{}x{}", "(".repeat(n), ")".repeat(n))), 900, 100_000, SHADER_NESTING),
        (|n| in_main(format!("{}x", "x + ".repeat(n))), 900, 100_000, SHADER_NESTING),
        (|n| in_main("if (x > 0.0) discard; else ".repeat(n)), 200, 30_000, SHADER_NESTING),
        (|n| format!("#if {}1\n#endif\nvoid main() {{}}", "! ".repeat(n)), 900, 100_000, SHADER_NESTING),
        (
            |n| {
                numbered(n, |i, before| format!("#define M{i} M{before}; M{before}"))
                    + "#define M0 x\n"
                    + &in_main(format!("M{n}"))
            },
            10,
            60,
            MACRO_TOKENS,
        ),
        (
            |n| format!("#define F(a) a\n{}", in_main(format!("{}x{}", "F(".repeat(n), ")".repeat(n)))),
            60,
            100,
            MACRO_NESTING,
        ),
        (
            |n| {
                format!(
                    "struct S0 {{ int i; }};{} void main() {{}}",
                    numbered(n, |i, before| format!("struct S{i} {{ S{before} s; }};"))
                )
            },
            STRUCT_NESTING - 1,
            STRUCT_NESTING,
            STRUCT_NESTING,
        ),
        (|n| in_main(format!("vec4 a[{n}]")), VARIABLE_SIZE / 4, i32::MAX as usize, VARIABLE_SIZE),
        (
            |n| {
                numbered(n, |i, _| format!("struct S{i} {{ int i; }}; void f(S{i} s) {{}}"))
                    + "void main() {}"
            },
            OVERLOADS,
            OVERLOADS + 1,
            OVERLOADS,
        ),
        (
            |n| {
                format!(
                    "void f0() {{}}{} void main() {{ f{n}(); }}",
                    numbered(n, |i, before| format!("void f{i}() {{ f{before}(); f{before}(); }}"))
                )
            },
            14,
            200,
            INLINED_CALLS,
        ),
        (|n| format!("uniform sampler2D s[{n}]; void main() {{ s[0]; }}"), SAMPLERS, SAMPLERS + 1, SAMPLERS),
        (
            |n| format!("varying float v[{n}]; void main() {{ v[0]; }}"),
            VARYING_FLOATS,
            VARYING_FLOATS + 1,
            VARYING_FLOATS,
        ),
    ];
    for (shader, within, past, limit) in cases {
        assert_eq!(fragment(&shader(within)), [], "{:.100}", shader(within));
        let message = only_message(&shader(past));
        assert!(message.text.contains(&format!("limit of {limit}")), "{message}");
    }
}

#[test]
fn a_large_constant_cannot_be_copied_without_end() {
    let table = format!("const mat4 a[] = mat4[]({}mat4(1));", "mat4(1), ".repeat(999));
    let copies = numbered(300, |i, _| format!("const mat4 b{i}[] = a;"));
    let messages = fragment(&format!("#version 120\n{table}\n{copies}void main() {{}}"));
    assert!(messages[0].text.contains(&format!("limit of {CONSTANT_NUMBERS}")), "{}", messages[0]);
}
