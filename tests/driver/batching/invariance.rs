//! Passes that must meet `GL_EQUAL`: OpenGL 2.1, appendix A.

use glclassic::{prelude::*, testing::Offscreen};

use crate::harness::*;

const CELLS: usize = 12;

/// A node of a bumpy sheet, whose quads are far from flat.
fn node(at: usize) -> Vec3 {
    let (x, y) = ((at % (CELLS + 1)) as f32, (at / (CELLS + 1)) as f32);
    vec3(x / 7.0 - 0.85, y / 7.0 - 0.85, 0.3 * (1.3 * x).sin() * (1.7 * y).cos())
}

fn corners() -> Vec<u16> {
    let firsts = (0..CELLS * (CELLS + 1)).filter(|at| at % (CELLS + 1) < CELLS);
    firsts.flat_map(|at| [at, at + 1, at + CELLS + 2, at + CELLS + 1].map(|it| it as u16)).collect()
}

fn normal(at: usize) -> Vec3 {
    (hue(at).truncate() - vec3(0.6, 0.6, 0.0)).normalize()
}

fn corner(gl: &mut Gl, at: usize) {
    gl.color(hue(at));
    gl.secondary_color(hue(at + 1) / 4.0);
    gl.normal(normal(at));
    gl.vertex(node(at));
}

fn immediate(gl: &mut Gl) {
    gl.primitive(Primitive::Quads, |gl| corners().into_iter().for_each(|at| corner(gl, at.into())));
}

fn indexed(gl: &mut Gl) {
    let nodes = || 0..(CELLS + 1).pow(2);
    gl.vertex_pointer(3, DataType::Float, 0, &Vec::from_iter(nodes().map(node))[..]);
    gl.normal_pointer(DataType::Float, 0, &Vec::from_iter(nodes().map(normal))[..]);
    gl.color_pointer(4, DataType::Float, 0, &Vec::from_iter(nodes().map(hue))[..]);
    gl.secondary_color_pointer(
        3,
        DataType::Float,
        16,
        &Vec::from_iter(nodes().map(|at| hue(at + 1) / 4.0))[..],
    );
    let arrays = [ClientArray::Vertex, ClientArray::Normal, ClientArray::Color, ClientArray::SecondaryColor];
    arrays.into_iter().for_each(|array| gl.enable_client_state(array));
    // Twice, to be enough for a draw from the host's memory.
    gl.draw_elements(Primitive::Quads, &corners().repeat(2)[..]);
}

fn listed(gl: &mut Gl, draw: fn(&mut Gl)) {
    gl.new_list(1, ListMode::Compile);
    draw(gl);
    gl.end_list();
    gl.call_list(1);
}

const WAYS: [fn(&mut Gl); 4] = [immediate, indexed, |gl| listed(gl, immediate), |gl| listed(gl, indexed)];

fn light(gl: &mut Gl, w: f32) {
    gl.enable(Capability::Lighting);
    gl.enable(Capability::ColorMaterial);
    gl.enable(Light::L0);
    gl.light(Light::L0, LightParam::Position, [0.2, 0.1, 0.5, w]);
}

const SHADINGS: [fn(&mut Gl); 5] = [
    |gl| gl.enable(Capability::ColorSum),
    |gl| light(gl, 0.0),
    |gl| light(gl, 1.0),
    |gl| {
        light(gl, 1.0);
        texture(gl, InternalFormat::Rgb, 1);
        gl.tex_gen(TexCoordName::S, TexGenParam::Mode, TexGenMode::SphereMap);
        gl.enable(Capability::TextureGenS);
    },
    |gl| {
        let text = "void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color * (0.7 + gl_Vertex.x / 3.0); }";
        let program = gl.build_program(&[(ShaderStage::Vertex, "", text)]).unwrap();
        gl.use_program(program);
    },
];

fn depths(gl: &mut Offscreen, model: ShadeModel, draw: impl Fn(&mut Gl)) -> Vec<u32> {
    gl.enable(Capability::DepthTest);
    gl.shade_model(model);
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
    draw(gl);
    let mut depths = vec![0; (SIDE * SIDE) as usize];
    gl.read_pixels([0, 0], [SIDE as i32; 2], PixelFormat::DepthComponent, &mut depths);
    assert!(depths.iter().filter(|&&depth| depth != depths[0]).count() > depths.len() / 5);
    depths
}

#[test]
fn flat_and_smooth_quads_have_the_same_depths() {
    on_both_hosts(Visual::default(), |gl| {
        for (shading, way) in pairs(0..SHADINGS.len(), 0..WAYS.len()) {
            gl.reset();
            SHADINGS[shading](gl);
            let [flat, smooth] =
                [ShadeModel::Flat, ShadeModel::Smooth].map(|model| depths(gl, model, WAYS[way]));
            assert!(flat == smooth, "shading {shading}, way {way}");
        }
    });
}

#[test]
fn a_logic_op_changes_no_depth() {
    on_both_hosts(Visual::default(), |gl| {
        for (model, mode) in
            pairs([ShadeModel::Flat, ShadeModel::Smooth], [Primitive::Quads, Primitive::Triangles])
        {
            let draw = |gl: &mut Gl| {
                gl.primitive(mode, |gl| corners().into_iter().for_each(|at| corner(gl, at.into())))
            };
            gl.reset();
            let plain = depths(gl, model, draw);
            gl.enable(Capability::ColorLogicOp);
            gl.logic_op(LogicOp::Xor);
            assert!(depths(gl, model, draw) == plain, "{model} {mode}");
        }
    });
}

/// These are more varyings than can be captured on every host.
#[test]
fn flat_quads_and_logic_ops_are_drawn_with_many_varyings() {
    on_both_hosts(Visual::default(), |gl| {
        let vertex = "varying vec4 a[14]; void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color;
            gl_TexCoord[0] = vec4(0.0); for (int i = 0; i < 14; i++) a[i] = vec4(0.0); }";
        let fragment = "varying vec4 a[14]; void main() { vec4 sum = gl_Color + gl_TexCoord[0];
            for (int i = 0; i < 14; i++) sum += a[i]; gl_FragColor = sum; }";
        let stages = [(ShaderStage::Vertex, "", vertex), (ShaderStage::Fragment, "", fragment)];
        let program = gl.build_program(&stages).unwrap();
        gl.use_program(program);
        gl.shade_model(ShadeModel::Flat);
        let quad = |gl: &mut Gl, last: [f32; 3]| {
            gl.primitive(Primitive::Quads, |gl| {
                gl.color(Vec3::Z);
                [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0]].into_iter().for_each(|at| gl.vertex(at));
                gl.color(last);
                gl.vertex([-1.0, 1.0]);
            });
        };
        quad(gl, [1.0, 1.0, 0.0]);
        gl.enable(Capability::ColorLogicOp);
        gl.logic_op(LogicOp::Xor);
        quad(gl, [1.0, 0.0, 0.0]);
        for (x, y) in [(2, 64), (64, 2), (SIDE - 2, 64), (64, SIDE - 2)] {
            gl.assert_pixel(x, y, [0, 255, 0]);
        }
    });
}

/// A polygon takes the colour of its first corner, so one that starts at the quad's last is the reference.
#[test]
fn a_flat_quad_has_the_colour_of_its_last_corner() {
    on_both_hosts(Visual::default(), |gl| {
        // The texture of the fourth would show the diagonal.
        for (shading, way) in pairs([0, 1, 2, 4], 0..WAYS.len()) {
            gl.reset();
            SHADINGS[shading](gl);
            depths(gl, ShadeModel::Flat, |gl| {
                for quad in corners().chunks(4) {
                    gl.primitive(Primitive::Polygon, |gl| [3, 0, 1, 2].map(|at| corner(gl, quad[at].into())));
                }
            });
            let polygons = gl.image();
            depths(gl, ShadeModel::Flat, WAYS[way]);
            assert!(gl.image() == polygons, "shading {shading}, way {way}");
        }
    });
}

#[test]
fn flat_and_smooth_meshes_have_the_same_depths() {
    on_both_hosts(Visual::default(), |gl| {
        let points =
            Vec::from_iter([0, 6, 12, 78, 84, 90, 156, 162, 168].map(|at| node(at) * vec3(1.0, 1.0, 3.0)));
        gl.map_2(Map2::Vertex3, (0.0, 1.0, 3, 3), (0.0, 1.0, 9, 3), bytemuck::cast_slice::<_, f32>(&points));
        gl.enable(Capability::Map2Vertex3);
        gl.map_grid_2(5, 0.0, 1.0, 4, 0.0, 1.0);
        light(gl, 1.0);
        let draw = |gl: &mut Gl| gl.eval_mesh_2(PolygonMode::Fill, 0, 5, 0, 4);
        assert!(depths(gl, ShadeModel::Flat, draw) == depths(gl, ShadeModel::Smooth, draw));
    });
}
