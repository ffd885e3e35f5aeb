//! A 3D texture has no surface to draw, so slices through it are blended from back to front. Drag the dots of the
//! transfer function to choose which values show, and turn the slices down to see them one by one.

use glclassic::{
    app::prelude::*,
    cg::{
        Bounds,
        texture::{
            noise::fractal_sum,
            volume::{slices, transfer, voxels},
        },
    },
};

use super::kit::{self, program};

pub const SCENE: Scene = Scene::new::<Volume>(
    "volume",
    "Volumes",
    "A transfer function gives each value of a 3D texture a colour and an extinction σ. Along a path of length d, the \
     share exp(−σd) of the light gets through (Beer and Lambert), so slices that lie Δ apart get the opacity \
     α = 1 − exp(−σΔ), and the picture hardly depends on how many there are.",
);

const SIDE: usize = 80;
const TABLE: usize = 256;
const COLORS: [Vec3; 6] =
    [palette::BLUE, palette::BLUE, palette::PURPLE, palette::PINK, palette::ORANGE, palette::YELLOW];

#[derive(Clone, Copy, PartialEq)]
enum Data {
    Knot,
    Orbital,
    Cloud,
    Uniform,
}

impl Data {
    /// The value at a point of the cube from −1 to 1.
    fn at(self, point: Vec3) -> f32 {
        match self {
            Self::Knot => {
                // In a plane through the z axis, a trefoil passes two opposite points of a circle.
                let across = vec2(point.truncate().length() - 0.52, point.z);
                let strand = 0.24 * Vec2::from_angle(1.5 * point.x.atan2(point.y));
                let core = 1.0 - across.distance(strand).min(across.distance(-strand)) / 0.23;
                if core < -0.3 { core } else { core + 0.42 * (1.1 - core) * fractal_sum(5.5 * point, 2) }
            }
            // The size of an f orbital with m = 0 and a Gaussian fall-off, which peaks at 1.
            Self::Orbital => {
                let (r, y) = (point.length() / 0.48, point.y / 0.48);
                (y * (5.0 * y * y - 3.0 * r * r) / 2.0 * (1.5 - 1.5 * r * r).exp()).abs()
            }
            Self::Cloud => 1.15 - 1.45 * point.length() + 0.55 * fractal_sum(2.4 * point, 3),
            Self::Uniform => 0.2,
        }
    }
}

struct Volume {
    camera: Orbit,
    data: Data,
    voxels: Job<Data, Vec<u8>>,
    /// The value and the extinction at each of the colours.
    stops: [Vec2; 6],
    density: f32,
    slices: u32,
    cut: f32,
    shaded: bool,
    program: u32,
}

impl Default for Volume {
    fn default() -> Self {
        let stops =
            [(0.03, 0.0), (0.15, 0.2), (0.3, 0.06), (0.47, 0.32), (0.62, 0.3), (0.8, 1.0)].map(Vec2::from);
        Self {
            camera: Orbit::new([0.0, -0.09, 0.0], 4.9, 16.0, 11.0),
            data: Data::Knot,
            voxels: Job::default(),
            stops,
            density: 30.0,
            slices: 96,
            cut: 1.0,
            shaded: true,
            program: 0,
        }
    }
}

impl Volume {
    /// The transfer function at the centres of the 1D texture's texels.
    fn table(&self) -> [Vec4; TABLE] {
        let mut stops: [_; 6] =
            std::array::from_fn(|it| (self.stops[it].x, COLORS[it].extend(self.stops[it].y)));
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        std::array::from_fn(|texel| transfer(&stops, (texel as f32 + 0.5) / TABLE as f32))
    }

    fn edit_transfer(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::view_2d(gl, [-0.25, -0.3], [1.15, 1.3]);
        for stop in &mut self.stops {
            glut.drag_2d(gl, stop);
            *stop = stop.clamp(Vec2::ZERO, Vec2::ONE);
        }
        let curve = Vec::from_iter(
            (0..).zip(self.table()).map(|(texel, it)| ((texel as f32 + 0.5) / TABLE as f32, it)),
        );
        gl.primitive(Primitive::TriangleStrip, |gl| {
            for &(value, matter) in &curve {
                gl.color(matter.truncate());
                gl.vertex([value, matter.w]);
                gl.vertex([value, -0.04]);
            }
        });
        kit::frame(gl, glut, palette::GRID);
        self.stops.into_iter().zip(COLORS).for_each(|(stop, color)| glut.handle(gl, stop, color));
        glut.label(gl, [0.5, 1.05], Place::Top, "transfer function", palette::INK);
        glut.label(gl, [0.5, -0.05], Place::Bottom, "value", palette::MUTED);
        glut.label(gl, [0.0, 0.5], Place::Left, "σ", palette::MUTED);

        let table = self.table().map(|matter| matter.to_array());
        let texels = Pixels::new([TABLE as i32], PixelFormat::Rgba, table.as_flattened());
        gl.active_texture(TextureUnit::T1);
        gl.tex_image_1d(TextureTarget::Texture1D, 0, InternalFormat::Rgba, texels);
        gl.active_texture(TextureUnit::T0);
    }

    fn draw_slices(&self, gl: &mut Gl) {
        let spacing = 2.0 / self.slices as f32;
        let uncut = Bounds { min: Vec3::NEG_ONE, max: vec3(1.0, 1.0, self.cut) };
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
        gl.use_program(self.program);
        gl.set_uniform("transfer", 1);
        gl.set_uniform("density", self.density);
        gl.set_uniform("spacing", spacing);
        gl.set_uniform("shaded", self.shaded);
        for slice in slices(uncut, self.camera.eye() - self.camera.target, spacing) {
            gl.primitive(Primitive::TriangleFan, |gl| slice.into_iter().for_each(|corner| gl.vertex(corner)));
        }
        gl.use_program(0);
        gl.disable(Capability::Blend);
    }
}

impl Program for Volume {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice(
            "data",
            &mut self.data,
            &[
                ("knot", Data::Knot),
                ("orbital", Data::Orbital),
                ("cloud", Data::Cloud),
                ("uniform", Data::Uniform),
            ],
        );
        knobs.slider("slices", &mut self.slices, 4..=200);
        knobs.log_slider("density", &mut self.density, 1.0..=100.0);
        knobs.slider("cut", &mut self.cut, -1.0..=1.0);
        knobs.toggle("shading", &mut self.shaded);
        knobs.group("transfer", |knobs| {
            for (number, stop) in (1..).zip(&mut self.stops) {
                knobs.vector(&number.to_string(), stop, 0.0..=1.0);
            }
        });
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        for (unit, target) in
            [(TextureUnit::T1, TextureTarget::Texture1D), (TextureUnit::T0, TextureTarget::Texture3D)]
        {
            gl.active_texture(unit);
            kit::new_texture(gl, target, Filter::Linear, Wrap::ClampToEdge);
        }
        self.program = program!(gl, "volume.vert", "volume.frag");
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.voxels.update(glut, "Sampling", self.data, |data, _| voxels(SIDE, |point| data.at(point)))
            && let Some(bytes) = self.voxels.result()
        {
            let texels = Pixels::new([SIDE as i32; 3], PixelFormat::Rgba, bytes);
            gl.tex_image_3d(TextureTarget::Texture3D, 0, InternalFormat::Rgba, texels);
        }
        stage::clear(gl);
        kit::pane(gl, [0.68..1.0, 0.0..1.0], [0.0..1.0, 0.0..0.42]);
        self.edit_transfer(gl, glut);

        kit::pane(gl, [0.0..0.68, 0.0..1.0], [0.0..1.0, 0.42..1.0]);
        self.camera.apply(gl, glut);
        gl.color(palette::themed(palette::GRID));
        shapes::wire_cube(gl, 2.0);
        if self.voxels.result().is_some() {
            self.draw_slices(gl);
        }
        gl.swap_buffers();
    }
}
