//! Marble and wood are functions of (x, y, z), so rings and veins go on round every edge. There is no shadow in
//! this picture: all that is dark was baked into one texture.

use std::f32::consts::{FRAC_PI_2, TAU};

use glclassic::{
    app::prelude::*,
    cg::{
        Bounds, Bvh, Progress,
        geometry::MeshError,
        texture::{Atlas, Occlusion, Texels},
    },
};

use super::kit::{self, Shape, program};

pub const SCENE: Scene = Scene::new::<StillLife>(
    "solid",
    "Solid textures and baked occlusion",
    "A solid texture carves a model out of a block. Marble is |sin(3x + 5 Σ |noise(2ⁱp)| / 2ⁱ)|, and wood is rings about \
     an axis, bent by noise. Ambient occlusion, A = (1/π) ∫ V(ω) cos θ dω, is the share of the sky's light that \
     reaches a point; rays find it once, and an atlas keeps it.",
);

const FLOOR_RADIUS: f32 = 3.7;

/// What a solid is carved from.
struct Block {
    is_wood: bool,
    /// The main colour, and that of the veins or rings.
    colors: [Vec3; 2],
    /// Where the block's origin lies, how it is turned about x, y and z, and how many of its units make one.
    origin: Vec3,
    degrees: Vec3,
    scale: f32,
}

const fn block(
    is_wood: bool,
    colors: [[f32; 3]; 2],
    origin: [f32; 3],
    degrees: [f32; 3],
    scale: f32,
) -> Block {
    let colors = [Vec3::from_array(colors[0]), Vec3::from_array(colors[1])];
    Block { is_wood, colors, origin: Vec3::from_array(origin), degrees: Vec3::from_array(degrees), scale }
}

/// Those of the model, the plank under it, the ball, the ring and the cube.
const BLOCKS: [Block; 5] = [
    block(false, [[0.96, 0.94, 0.9], [0.3, 0.34, 0.44]], [0.0; 3], [10.0, 25.0, 50.0], 1.9),
    block(true, [[0.85, 0.6, 0.34], [0.48, 0.25, 0.12]], [0.0, -0.2, -0.2], [3.0, 86.0, 0.0], 9.0),
    block(false, [[0.05, 0.4, 0.36], [0.75, 0.95, 0.85]], [0.0; 3], [40.0, 0.0, -30.0], 2.0),
    block(false, [[0.66, 0.2, 0.17], [0.98, 0.85, 0.72]], [0.0; 3], [0.0, 60.0, 20.0], 2.2),
    block(true, [[0.62, 0.38, 0.22], [0.26, 0.13, 0.08]], [-1.9, 0.25, 0.9], [10.0, 12.0, 0.0], 11.0),
];

/// The solids in the order of their blocks, and then the floor.
fn arrange(model: Mesh) -> [Mesh; 6] {
    let at = |place: [f32; 3]| Mat4::from_translation(place.into());
    let foot = Bounds::of(model.vertices.iter().map(|vertex| vertex.position)).min.y.min(0.0);
    let floor = Mesh::surface(48, 8, |at| {
        let spoke = Vec2::from_angle(TAU * at.x.fract()) * FLOOR_RADIUS * at.y;
        (vec3(spoke.x, 0.0, spoke.y), Vec3::Y)
    });
    [
        model.transformed(at([0.0, 0.42 - 1.85 * foot, -0.35]) * Mat4::from_scale(Vec3::splat(1.85))),
        Mesh::cube(1.0).transformed(at([0.0, 0.21, -0.35]) * Mat4::from_scale(vec3(2.9, 0.42, 1.9))),
        Mesh::sphere(0.52, 48, 24).transformed(at([1.8, 0.52, 1.05])),
        Mesh::torus(0.17, 0.42, 20, 48).transformed(at([0.2, 0.17, 1.5]) * Mat4::from_rotation_x(FRAC_PI_2)),
        Mesh::cube(0.8).transformed(at([-1.6, 0.4, 1.25]) * Mat4::from_rotation_y(0.5)),
        floor,
    ]
}

/// The solids with coordinates in one atlas, and their occlusion there.
type Baked = ([Mesh; 6], Texels);

fn bake(solids: [Mesh; 6], baking: Occlusion, progress: &Progress) -> Result<Baked, MeshError> {
    let owners =
        Vec::from_iter(solids.iter().enumerate().flat_map(|(index, it)| vec![index; it.faces.len()]));
    let whole = solids.into_iter().fold(Mesh::default(), Mesh::joined);
    let atlas = Atlas::new(&whole, 60.0, 4.0 / baking.side as f32, progress)?;
    let mut solids = [(); 6].map(|()| Mesh { vertices: atlas.mesh.vertices.clone(), faces: Vec::new() });
    atlas
        .mesh
        .faces
        .iter()
        .zip(&atlas.sources)
        .for_each(|(face, &source)| solids[owners[source]].faces.push(face.clone()));
    Ok((solids, baking.bake(&atlas.mesh, &Bvh::new(&whole), progress)))
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Both,
    Patterns,
    Occlusion,
}

struct StillLife {
    camera: Orbit,
    shape: Shape,
    file: ModelFile,
    shown: Shown,
    octaves: i32,
    amount: f32,
    shift: Vec3,
    baking: Occlusion,
    baked: Job<(Shape, u64, Occlusion), Result<Baked, MeshError>>,
    /// The first of six lists, once there is something in them.
    lists: Option<u32>,
    /// For marble and for wood.
    programs: [u32; 2],
}

impl Default for StillLife {
    fn default() -> Self {
        Self {
            camera: Orbit::new([0.1, 0.74, 0.3], 6.1, 16.0, 21.0),
            shape: Shape::Teapot,
            file: ModelFile::default(),
            shown: Shown::Both,
            octaves: 5,
            amount: 1.0,
            shift: Vec3::ZERO,
            baking: Occlusion::new(256, 12),
            baked: Job::default(),
            lists: None,
            programs: [0; 2],
        }
    }
}

impl StillLife {
    fn rebake(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        let (key, model) =
            ((self.shape, self.file.version(), self.baking), self.shape.source(&self.file, 12));
        let is_new = self
            .baked
            .update(glut, "Baking", key, |(.., baking), progress| bake(arrange(model()), baking, progress));
        match self.baked.result().filter(|_| is_new) {
            Some(Ok((solids, occlusion))) => {
                kit::upload(gl, TextureTarget::Texture2D, 0, occlusion);
                let first = *self.lists.get_or_insert_with(|| gl.gen_lists(6));
                for (list, solid) in (first..).zip(&solids[..5]) {
                    kit::compile(gl, list, |gl| shapes::solid(gl, solid));
                }
                kit::compile(gl, first + 5, |gl| draw_floor(gl, &solids[5]));
            }
            Some(Err(error)) => glut.report_error(error),
            None => {}
        }
    }

    fn carve(&self, gl: &mut Gl, block: &Block) {
        gl.use_program(self.programs[usize::from(block.is_wood)]);
        gl.set_uniform("ground", block.colors[0]);
        gl.set_uniform("figure", block.colors[1]);
        gl.set_uniform("gloss", if block.is_wood { 0.35 } else { 1.0 });
        gl.set_uniform("amount", self.amount);
        gl.set_uniform("octaves", self.octaves);
        gl.set_uniform("occluded", self.shown == Shown::Both);
        gl.active_texture(TextureUnit::T1);
        gl.matrix_mode(MatrixMode::Texture);
        gl.load_identity();
        gl.scale(Vec3::splat(block.scale));
        (0..3).for_each(|axis| gl.rotate(block.degrees[axis], Vec3::AXES[axis]));
        gl.translate(-block.origin - self.shift);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.active_texture(TextureUnit::T0);
    }
}

/// A pool of light that fades into the background.
fn draw_floor(gl: &mut Gl, floor: &Mesh) {
    gl.primitive(Primitive::Triangles, |gl| {
        for vertex in floor.faces.iter().flatten().map(|&index| floor.vertices[index]) {
            let inside = 1.0 - (vertex.position.length() / FLOOR_RADIUS).powi(3);
            gl.color(vec4(0.86, 0.87, 0.92, inside * inside));
            gl.tex_coord(vertex.uv);
            gl.vertex(vertex.position);
        }
    });
}

impl Program for StillLife {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let views = [("both", Shown::Both), ("patterns", Shown::Patterns), ("occlusion", Shown::Occlusion)];
        self.shape.knobs(knobs, &mut self.file);
        knobs.choice("show", &mut self.shown, &views);
        knobs.heading("Noise");
        knobs.slider("octaves", &mut self.octaves, 1..=6);
        knobs.slider("amount", &mut self.amount, 0.0..=3.0);
        knobs.vector("shift", &mut self.shift, -2.0..=2.0);
        knobs.heading("Baking");
        knobs.slider("texels", &mut self.baking.side, 64..=512);
        knobs.slider("rays", &mut self.baking.rays, 1..=32);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        kit::new_texture(gl, TextureTarget::Texture2D, Filter::Linear, Wrap::ClampToEdge);
        self.programs = [
            program!(gl, "solid.vert", "solid.frag", "marble.frag", "noise.frag"),
            program!(gl, "solid.vert", "solid.frag", "wood.frag", "noise.frag"),
        ];
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.rebake(gl, glut);
        stage::clear(gl);
        let Some(lists) = self.lists else { return gl.swap_buffers() };
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.camera.field_of_view = kit::field_of_view(gl, 1.4);
        self.camera.apply(gl, glut);
        gl.light(Light::L0, LightParam::Position, [-0.35, 0.8, 0.55, 0.0]);
        gl.push_attrib(AttribMask::ENABLE);
        gl.enable(Capability::DepthTest);
        if self.shown != Shown::Patterns {
            gl.enable(Capability::Texture2D);
        }
        gl.color(Vec3::ONE);
        for (list, block) in (lists..).zip(&BLOCKS) {
            if self.shown != Shown::Occlusion {
                self.carve(gl, block);
            }
            gl.call_list(list);
        }
        // The floor needs no shader: GL_MODULATE multiplies its colour by the baked texture.
        gl.use_program(0);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.call_list(lists + 5);
        gl.pop_attrib();

        kit::pane(gl, [0.005..0.21, 0.62..0.99], [0.01..0.3, 0.74..0.99]);
        kit::card(gl, glut, "baked occlusion");
        gl.swap_buffers();
    }
}
