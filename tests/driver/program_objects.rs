//! The life of shaders and programs, and their uniforms.

use glclassic::{
    prelude::{ShaderStage::*, *},
    testing::{Api, Offscreen},
};

use crate::{harness::*, programs::use_shaders};

const TINTED: &str = "uniform vec4 tint; void main() { gl_FragColor = tint; }";

fn fill(gl: &mut Gl) {
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
}

#[test]
fn a_batch_keeps_the_uniforms_and_the_program_of_its_own_time() {
    on_both_hosts(Visual::default(), |gl| {
        let program = use_shaders(gl, &[(Fragment, TINTED)]);
        gl.set_uniform("tint", Vec4::X);
        fill(gl);
        gl.set_uniform("tint", Vec4::Y);
        gl.rect([0.0, -1.0], [1.0, 1.0]);
        gl.link_program(program);
        gl.delete_program(program);
        gl.rect([-1.0, 0.0], [1.0, 1.0]);
        gl.use_program(0);
        assert_eq!(
            [gl.pixel(1, 1), gl.pixel(100, 1), gl.pixel(1, 100)],
            [[255, 0, 0, 0], [0, 255, 0, 0], [0; 4]]
        );
    });
}

#[test]
fn deleted_objects_live_while_they_are_held_and_a_failed_link_keeps_the_old_code() {
    let mut gl = Offscreen::new(8, 8);
    let program = use_shaders(&mut gl, &[(Fragment, TINTED)]);
    let (shader, tint) =
        (gl.get_attached_shaders(program).unwrap()[0], gl.get_uniform_location(program, "tint"));
    assert!(gl.get_shader(shader, ShaderParam::DeleteStatus).bool());
    gl.shader_source(shader, b"// \xB2\xE2\xCA\xD4\nvoid main() { nothing; }");
    gl.compile_shader(shader);
    gl.link_program(program);
    assert!(!gl.get_program(program, ProgramParam::LinkStatus).bool());
    let said = gl.take_diagnostics();
    assert!(
        said[0].problem == Problem::InvalidShader && said[0].reason.contains("test:2:15: error"),
        "{said:#?}"
    );
    assert_eq!(gl.get_shader_source(shader).unwrap()[3], 0xB2);

    gl.delete_program(program);
    gl.uniform(tint, Vec4::Z);
    fill(&mut gl);
    gl.assert_pixel(4, 4, [0, 0, 255]);
    assert!(gl.is_program(program) && gl.is_shader(shader));
    gl.use_program(0);
    assert!(!gl.is_program(program) && !gl.is_shader(shader));
}

#[test]
fn active_variables_are_those_that_can_run() {
    let mut gl = Offscreen::new(8, 8);
    let vertex = "#version 120
        struct Lamp { bool on; vec2 at[2]; };
        uniform Lamp lamps[2];
        uniform float unused, scale = 2.5;
        attribute mat3 basis;
        attribute float idle;
        float never() { return unused + idle; }
        void main() { gl_Position = gl_TextureMatrix[1] * gl_Vertex * scale * basis[0].x * lamps[1].at[1].x; }";
    let program = use_shaders(&mut gl, &[(Vertex, vertex)]);
    let count = gl.get_program(program, ProgramParam::ActiveUniforms).int() as u32;
    let uniforms = (0..count).map(|index| gl.get_active_uniform(program, index).unwrap());
    assert_eq!(
        Vec::from_iter(uniforms.map(|it| format!("{} {} {}", it.kind.keyword(), it.name, it.count))),
        [
            "bool lamps[0].on 1",
            "vec2 lamps[0].at[0] 2",
            "bool lamps[1].on 1",
            "vec2 lamps[1].at[0] 2",
            "float scale 1",
            "mat4 gl_TextureMatrix[0] 2"
        ]
    );
    assert_eq!(["basis", "idle", "gl_Vertex"].map(|name| gl.get_attrib_location(program, name)), [1, -1, -1]);
    let names = [
        "lamps[1].at",
        "lamps[1].at[0]",
        "lamps[1].at[1]",
        "lamps[1].at[2]",
        "lamps[1].at[01]",
        "lamps",
        "scale[0]",
    ];
    assert_eq!(names.map(|name| gl.get_uniform_location(program, name)), [4, 4, 5, -1, -1, -1, -1]);

    gl.uniform(5, &[Vec2::X, Vec2::Y][..]);
    gl.uniform(3, -0.5);
    assert_eq!(
        [5, 6, 3].map(|at| gl.get_uniform(program, at).doubles().to_vec()),
        [vec![1.0, 0.0], vec![2.5], vec![1.0]]
    );
}

#[test]
fn mistakes_get_the_drivers_errors() {
    let mistakes: [fn(&mut Gl, u32); 14] = [
        |gl, _| gl.set_uniform("tint", Vec3::X),
        |gl, _| gl.set_uniform("tint", [1; 4]),
        |gl, _| gl.set_uniform("tint", &[Vec4::X; 2][..]),
        |gl, _| gl.set_uniform("map", 0.0),
        |gl, _| gl.set_uniform("map", consts::TEXTURE0 as i32),
        |gl, _| gl.uniform(999, 1.0),
        |gl, _| gl.use_program(999),
        |gl, program| gl.compile_shader(program),
        |gl, program| gl.bind_attrib_location(program, 1, "gl_Normal"),
        |gl, program| gl.bind_attrib_location(program, 16, "x"),
        |gl, _| gl.enable_vertex_attrib_array(u32::MAX),
        |gl, program| {
            let shader = gl.get_attached_shaders(program).unwrap()[0];
            gl.attach_shader(program, shader);
        },
        |gl, _| {
            let shader = gl.create_shader(Vertex);
            gl.use_program(shader);
        },
        |gl, _| {
            gl.use_program(0);
            gl.uniform(-1, 1.0);
        },
    ];
    let mut gl = oracle("errors", Api::Core, Visual::default());
    let fragment =
        "uniform vec4 tint; uniform sampler2D map; void main() { gl_FragColor = texture2D(map, tint.st); }";
    let program = use_shaders(&mut gl, &[(Fragment, fragment)]);
    for (number, mistake) in mistakes.iter().enumerate() {
        mistake(&mut gl, program);
        let ours = gl.get_error();
        assert!(ours.is_some() && ours == gl.driver_error(), "mistake {number}: {ours:?}");
    }
}

#[test]
fn samplers_of_two_types_on_one_unit_draw_nothing_and_say_why() {
    let mut gl = Offscreen::new(8, 8);
    gl.set_strict(false);
    let fragment = "uniform sampler2D map; uniform samplerCube sky;
        void main() { gl_FragColor = 1.0 + texture2D(map, vec2(0.0)) + textureCube(sky, vec3(1.0)); }";
    let program = use_shaders(&mut gl, &[(Fragment, fragment)]);
    for (unit, is_valid) in [(0, false), (1, true)] {
        gl.set_uniform("sky", unit);
        gl.validate_program(program);
        assert_eq!(gl.get_program(program, ProgramParam::ValidateStatus).bool(), is_valid);
        fill(&mut gl);
        gl.assert_pixel(4, 4, [if is_valid { 255 } else { 0 }; 3]);
        let said = Vec::from_iter(gl.take_diagnostics().into_iter().map(|it| it.reason)).concat();
        assert_eq!(
            said,
            if is_valid { "" } else { "texture unit 0 is read by both a sampler2D and a samplerCube" }
        );
    }
}
