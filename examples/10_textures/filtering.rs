//! One floor through three filters. Towards the horizon a pixel covers ever more texels: one sample sparkles,
//! and a mipmap blurs. Drag the dot to see what its pixel covers; the dashed square is what a mipmap averages.

use std::sync::Arc;

use glclassic::{
    app::prelude::*,
    cg::texture::{Filtering, Footprint, Sampler, Texels},
    glam::{Mat3, UVec2},
};

use super::{
    kit::{self, CORNERS, program},
    pictures,
};

pub const SCENE: Scene = Scene::new::<Filters>(
    "filtering",
    "Filtering",
    "A pixel should show the mean of the texels in its footprint. If the footprint's longer side spans L texels, \
     level log₂ L of the mipmap has that mean for a square, which is too wide when the floor is seen at a slant. \
     A ripmap has a level for each axis; an anisotropic filter takes N probes at level log₂ (L/N).",
);

const TARGET: TextureTarget = TextureTarget::Texture2D;
const SIDE: u32 = 256;
/// The floor reaches this many textures each way from its middle.
const REACH: f32 = 40.0;
/// The share of the window's width that shows it, and of an upright window's height that lies below it.
const FLOOR: f32 = 0.72;
const BELOW: f32 = 0.38;
const FILTERS: [(&str, Filtering); 7] = [
    ("nearest", Filtering::Nearest),
    ("bilinear", Filtering::Bilinear),
    ("bicubic", Filtering::Bicubic),
    ("mipmap", Filtering::Mipmap),
    ("trilinear", Filtering::Trilinear),
    ("ripmap", Filtering::Ripmap),
    ("anisotropic", Filtering::Anisotropic(1)),
];

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    /// GL's own filters, and shaders for those that it lacks.
    Shaders,
    /// The same, with the driver's anisotropic filter if it has one.
    Driver,
    Cpu,
}

/// All that the CPU's picture depends on: the way from its pixels to the texture, its size, the filters, the
/// background, and the texture's version.
type View = (Mat3, UVec2, [Filtering; 3], Vec3, (u64, bool));

struct Filters {
    camera: Orbit,
    image: ImageFile,
    /// Indices into `FILTERS`.
    strips: [usize; 3],
    probes: u32,
    tinted: bool,
    reader: Reader,
    /// The chosen pixel, as shares of the floor's viewport.
    pixel: Vec2,
    sampler: Job<(u64, bool), Arc<Sampler>>,
    cpu: Job<View, Texels>,
    /// The textures of the mipmap, the ripmap, a few texels to magnify, and the CPU's picture.
    textures: [u32; 4],
    /// The programs for bicubic, ripmap and anisotropic filtering.
    programs: [u32; 3],
}

impl Default for Filters {
    fn default() -> Self {
        let mut camera = Orbit::new(Vec3::ZERO, 3.2, 12.0, 17.0);
        camera.field_of_view = 42.0;
        Self {
            camera,
            image: ImageFile::default(),
            strips: [0, 4, 6],
            probes: 8,
            tinted: false,
            reader: Reader::Shaders,
            pixel: vec2(0.8, 0.66),
            sampler: Job::default(),
            cpu: Job::default(),
            textures: [0; 4],
            programs: [0; 3],
        }
    }
}

/// What the CPU's sampler makes of the floor.
fn sample_floor(sampler: &Sampler, (to_texture, size, strips, background, _): View) -> Texels {
    Texels::from_fn(size, |at| {
        let seen = Footprint::on_plane(to_texture, at * size.as_vec2())
            .filter(|it| it.uv.abs().max_element() < REACH);
        seen.map_or(background.extend(1.0), |it| sampler.sample(strips[(3.0 * at.x) as usize], &it))
    })
}

impl Filters {
    fn strips(&self) -> [Filtering; 3] {
        let with_probes = |it| {
            if matches!(it, Filtering::Anisotropic(_)) { Filtering::Anisotropic(self.probes) } else { it }
        };
        self.strips.map(|index| with_probes(FILTERS[index].1))
    }

    fn make_textures(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.image.update(glut);
        let (key, image) = ((self.image.version(), self.tinted), self.image.image().cloned());
        let is_new = self.sampler.update(glut, "Halving", key, |(_, tinted), _| {
            let texels =
                image.map_or_else(|| pictures::tiles(SIDE), |it| Texels::from(&texture::square(&it, SIDE)));
            let tint = |halved: UVec2, color: Vec4| {
                color.lerp(palette::series(halved.max_element() as usize).extend(1.0), 0.6)
            };
            Arc::new(if tinted { Sampler::new(texels).recolored(tint) } else { Sampler::new(texels) })
        });
        let Some(sampler) = self.sampler.result().filter(|_| is_new) else { return };
        gl.bind_texture(TARGET, self.textures[0]);
        (0..=SIDE.ilog2()).for_each(|level| kit::upload(gl, TARGET, level, sampler.level([level; 2])));
        for (texture, texels) in
            [(self.textures[1], &sampler.ripmap()), (self.textures[2], sampler.level([5, 5]))]
        {
            gl.bind_texture(TARGET, texture);
            kit::upload(gl, TARGET, 0, texels);
        }
    }

    /// Binds a texture of `side` texels a side, and has it read in this way.
    fn set_filter(&self, gl: &mut Gl, filtering: Filtering, texture: u32, side: u32) {
        let [bicubic, ripmap, anisotropic] = self.programs;
        let (filter, program, anisotropy) = match filtering {
            Filtering::Nearest => (Filter::Nearest, 0, 1),
            Filtering::Bilinear => (Filter::Linear, 0, 1),
            Filtering::Bicubic => (Filter::Nearest, bicubic, 1),
            Filtering::Mipmap => (Filter::LinearMipmapNearest, 0, 1),
            Filtering::Ripmap => (Filter::Nearest, ripmap, 1),
            Filtering::Anisotropic(most) if self.reader == Reader::Driver => {
                (Filter::LinearMipmapLinear, 0, most)
            }
            Filtering::Anisotropic(_) => (Filter::LinearMipmapLinear, anisotropic, 1),
            _ => (Filter::LinearMipmapLinear, 0, 1),
        };
        gl.bind_texture(TARGET, if program == ripmap { self.textures[1] } else { texture });
        gl.tex_parameter(TARGET, TexParam::MinFilter, filter);
        gl.tex_parameter(
            TARGET,
            TexParam::MagFilter,
            if filter == Filter::Nearest { filter } else { Filter::Linear },
        );
        gl.tex_parameter(TARGET, TexParam::MaxAnisotropy, anisotropy as f32);
        gl.use_program(program);
        if program != 0 {
            gl.set_uniform("size", Vec2::splat(side as f32));
        }
        if program == anisotropic {
            gl.set_uniform("mostProbes", self.probes as f32);
        }
    }

    /// Draws the floor, and returns the matrix from a pixel to the texture.
    fn draw_floor(&mut self, gl: &mut Gl, glut: &mut Glut, sampler: &Arc<Sampler>) -> Mat3 {
        self.camera.apply(gl, glut);
        gl.rotate(-90.0, Vec3::X);
        let (corner, size) = stage::viewport(gl);
        let size = size.max(Vec2::ONE);
        let clip = gl.get(consts::PROJECTION_MATRIX).mat4() * gl.get(consts::MODELVIEW_MATRIX).mat4();
        let on_floor =
            Mat3::from_cols_array_2d(&[clip.x_axis, clip.y_axis, clip.w_axis].map(|it| [it.x, it.y, it.w]));
        let to_texture =
            (Mat3::from_scale(size / 2.0) * Mat3::from_translation(Vec2::ONE) * on_floor).inverse();
        if self.reader == Reader::Cpu {
            let version = self.sampler.key().copied().unwrap_or_default();
            let view =
                (to_texture, size.as_uvec2(), self.strips(), palette::themed(palette::BACKGROUND), version);
            let sampler = sampler.clone();
            let is_new = self.cpu.update(glut, "Sampling", view, move |view, _| sample_floor(&sampler, view));
            gl.bind_texture(TARGET, self.textures[3]);
            if let Some(picture) = self.cpu.result() {
                if is_new {
                    kit::upload(gl, TARGET, 0, picture);
                }
                unit_view(gl);
                kit::sheet(gl, Vec2::ZERO, Vec2::ONE, Vec3::ONE);
            }
            return to_texture;
        }
        gl.enable(Capability::ScissorTest);
        for (strip, filtering) in self.strips().into_iter().enumerate() {
            let [left, right] = [strip, strip + 1].map(|edge| (size.x * edge as f32 / 3.0).round() as i32);
            gl.scissor(left, corner.y as i32, right - left, size.y as i32);
            self.set_filter(gl, filtering, self.textures[0], SIDE);
            kit::sheet(gl, Vec2::splat(-REACH), Vec2::splat(REACH), Vec3::ONE);
        }
        gl.use_program(0);
        gl.disable(Capability::ScissorTest);
        to_texture
    }

    /// Draws the texels round a footprint, with the places where the anisotropic filter reads.
    fn explain(&self, gl: &mut Gl, glut: &mut Glut, sampler: &Sampler, footprint: Footprint) {
        let long = sampler.sides(&footprint).max_element();
        let reach = (0.95 * long).max(4.0) / SIDE as f32;
        stage::view_2d(gl, footprint.uv - reach, footprint.uv + reach);
        self.set_filter(gl, Filtering::Nearest, self.textures[0], SIDE);
        kit::sheet(gl, footprint.uv - 8.0 * reach, footprint.uv + 8.0 * reach, Vec3::splat(0.6));
        // The texels stay dark in the light theme, so the marks have colours that it does not change.
        let (white, yellow) = (Vec3::ONE, vec3(0.96, 0.83, 0.4));
        let square = CORNERS.map(|corner| footprint.uv + (corner - 0.5) * long / SIDE as f32);
        (0..4).for_each(|side| glut.dashed(gl, square[side], square[(side + 1) % 4], white));
        glut.polyline(gl, [0, 1, 2, 3, 0].map(|corner| footprint.corners()[corner]), 2.5, yellow);
        let (probes, level) = sampler.probes(&footprint, self.probes);
        let text = format!(
            "L = {long:.1}    log₂ L = {:.2}\nN = {}    log₂ (L/N) = {level:.2}",
            long.log2(),
            probes.len()
        );
        probes.for_each(|probe| glut.dot(gl, probe, 3.5, white));
        kit::pane(gl, [FLOOR..1.0, 0.24..0.38], [0.5..1.0, 0.2..BELOW - 0.05]);
        let points = (stage::viewport(gl).1.x / glut.scale() / 13.0).clamp(10.0, 15.0);
        glut.text(gl, Place::Center, &text, Style::from(palette::INK).size(points));
    }
}

/// Stretches the unit square over the viewport.
fn unit_view(gl: &mut Gl) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    glu::ortho_2d(gl, 0.0, 1.0, 0.0, 1.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
}

impl Program for Filters {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Reader::*;
        self.image.knob(knobs);
        let filters: [_; 7] = std::array::from_fn(|index| (FILTERS[index].0, index));
        for (name, strip) in ["left", "middle", "right"].into_iter().zip(&mut self.strips) {
            knobs.choice(name, strip, &filters);
        }
        knobs.slider("probes", &mut self.probes, 1..=16);
        knobs.toggle("tint levels", &mut self.tinted);
        knobs.choice("sampler", &mut self.reader, &[("shaders", Shaders), ("driver", Driver), ("CPU", Cpu)]);
        knobs.vector("pixel", &mut self.pixel, 0.0..=1.0);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.textures = [(); 4].map(|()| kit::new_texture(gl, TARGET, Filter::Nearest, Wrap::Repeat));
        self.programs =
            [program!(gl, "bicubic.frag"), program!(gl, "ripmap.frag"), program!(gl, "anisotropic.frag")];
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.make_textures(gl, glut);
        stage::clear(gl);
        let Some(sampler) = self.sampler.result().cloned() else { return gl.swap_buffers() };

        kit::pane(gl, [0.0..FLOOR, 0.0..1.0], [0.0..1.0, BELOW..1.0]);
        let to_texture = self.draw_floor(gl, glut, &sampler);
        unit_view(gl);
        glut.drag_2d(gl, &mut self.pixel);
        for (strip, filter) in [0.0, 1.0, 2.0].into_iter().zip(self.strips) {
            let edge = (strip + 1.0) / 3.0;
            glut.polyline(gl, [[edge, 0.0], [edge, 1.0]], 3.0, palette::BACKGROUND);
            glut.label(gl, [edge - 1.0 / 6.0, 0.98], Place::Bottom, FILTERS[filter].0, palette::INK);
        }
        glut.handle(gl, self.pixel, palette::YELLOW);

        let footprint = Footprint::on_plane(to_texture, self.pixel * stage::viewport(gl).1);
        kit::pane(gl, [FLOOR + 0.012..0.988, 0.38..0.92], [0.02..0.48, 0.02..BELOW - 0.05]);
        if let Some(footprint) = footprint.filter(|it| it.uv.abs().max_element() < REACH) {
            self.explain(gl, glut, &sampler, footprint);
        }
        kit::pane(gl, [FLOOR..1.0, 0.92..0.99], [0.0..0.5, BELOW - 0.05..BELOW]);
        glut.text(gl, Place::Center, "the pixel's footprint", palette::YELLOW);

        for (column, (name, filtering)) in [0.0, 1.0, 2.0].into_iter().zip(FILTERS) {
            let (wide, upright) = (FLOOR + 0.005 + 0.09 * column, 0.5 + 0.165 * column);
            kit::pane(gl, [wide..wide + 0.09, 0.02..0.24], [upright..upright + 0.165, 0.02..0.2]);
            self.set_filter(gl, filtering, self.textures[2], SIDE >> 5);
            kit::card(gl, glut, name);
        }
        gl.swap_buffers();
    }
}
