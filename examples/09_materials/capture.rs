//! A light stage measures a medallion twice, with equally many photographs. Step through them, and raise the
//! camera's noise: one dim lamp drowns in it, and half of the dome does not. The balls wear what was recovered.

use std::ops::Range;

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        light_stage::{LightStage, Patterns},
    },
};

use super::{
    medallion::{self, Pixel},
    studio,
    surface::{Model, Surface},
};

pub const SCENE: Scene = Scene::new::<Capture>(
    "capture",
    "A light stage",
    "Photographs under known lamps sample each pixel's BRDF, and a table of lobes gives the material that fits \
     best. Light adds up, so photographs y = S·x with half of the n lamps on can be solved for the single lamps x. \
     With Hadamard's patterns for S, the camera's noise is multiplied by 2√n/(n + 1).",
);

const COLUMNS: [(&str, Option<Patterns>); 3] = [
    ("truth", None),
    ("one at a time", Some(Patterns::OneAtATime)),
    ("multiplexed", Some(Patterns::Multiplexed)),
];

struct Measurements {
    stage: LightStage,
    /// For each of the columns, the pixels and the noise that is left in them.
    pixels: [Vec<Pixel>; 3],
    noise: [f32; 3],
}

fn measure((bits, noise): (u32, f32), progress: &Progress) -> Option<Measurements> {
    let stage = LightStage::new(bits);
    let pixels = [0, 1, 2].map(|column| {
        progress.report(column as f32 / 3.0);
        medallion::measure(&stage, COLUMNS[column].1, noise, progress)
    });
    let noise = || pixels.each_ref().map(|found| medallion::noise(found, &pixels[0]));
    (!progress.should_stop()).then(noise).map(|noise| Measurements { stage, pixels, noise })
}

struct Capture {
    orbit: Orbit,
    /// There are 2^`bits` − 1 lamps.
    bits: u32,
    noise: f32,
    /// The column whose photographs the stage shows, and which of them, from 1.
    column: usize,
    photograph: usize,
    job: Job<(u32, f32), Option<Measurements>>,
    /// The column and the photograph that the textures were made for.
    shown: (usize, usize),
    /// For each column: the picture under one lamp, the roughness, and the shader's two maps.
    textures: [[u32; 4]; 3],
    on_stage: u32,
    program: u32,
    ball: u32,
}

impl Default for Capture {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 0.3, 0.0], 3.6, 0.0, 30.0),
            bits: 6,
            noise: 0.06,
            column: 2,
            photograph: 21,
            job: Job::default(),
            shown: (0, 0),
            textures: [[0; 4]; 3],
            on_stage: 0,
            program: 0,
            ball: 0,
        }
    }
}

impl Capture {
    fn upload_materials(&self, gl: &mut Gl, found: &Measurements) {
        for (pixels, [_, roughness, diffuse, specular]) in found.pixels.iter().zip(self.textures) {
            let heat =
                |alpha: f32| (0.4 * palette::BLUE).lerp(palette::INK, (alpha - 0.1) / 0.35).extend(1.0);
            medallion::upload(gl, roughness, pixels, |it| heat(it.material.alpha.x));
            medallion::upload(gl, diffuse, pixels, |it| it.material.diffuse.powf(0.5).extend(1.0));
            medallion::upload(gl, specular, pixels, |it| {
                it.material.specular.powf(0.5).extend(it.material.alpha.x)
            });
        }
    }

    fn upload_photographs(&self, gl: &mut Gl, found: &Measurements, index: usize) {
        for (pixels, [single, ..]) in found.pixels.iter().zip(self.textures) {
            medallion::upload(gl, single, pixels, |it| medallion::exposed(it.responses[index]));
        }
        let lit = if self.column == 1 { 1 } else { found.stage.lamps().len().div_ceil(2) };
        let photograph = |it: &Pixel| medallion::exposed(it.photographs[index] / lit as f32);
        medallion::upload(gl, self.on_stage, &found.pixels[self.column], photograph);
    }

    fn draw_stage(&self, gl: &mut Gl, glut: &mut Glut, lamps: &[Vec3], index: usize) {
        let patterns = COLUMNS[self.column].1.unwrap_or(Patterns::OneAtATime);
        gl.push_matrix();
        gl.rotate(-90.0, Vec3::X);
        let on_dome = |up: f32, round: f32| {
            let (sine, cosine) = up.to_radians().sin_cos();
            (cosine * Vec2::from_angle(round.to_radians())).extend(sine)
        };
        for up in [0.0, 22.5, 45.0, 67.5] {
            glut.polyline(gl, (0..=48).map(|step| on_dome(up, 7.5 * step as f32)), 1.0, palette::GRID);
        }
        for round in (0..6).map(|rib| 15.0 + 30.0 * rib as f32) {
            glut.polyline(gl, (0..=24).map(|step| on_dome(7.5 * step as f32, round)), 1.0, palette::GRID);
        }
        gl.with_matrix(|gl| {
            gl.scale(Vec3::splat(0.62));
            gl.bind_texture(TextureTarget::Texture2D, self.on_stage);
            medallion::draw(gl);
        });
        for (number, &lamp) in lamps.iter().enumerate() {
            if patterns.is_lit(index, number) {
                for (radius, alpha) in [(11.0, 0.07), (7.5, 0.18), (4.0, 1.0)] {
                    glut.dot(gl, lamp, radius, palette::YELLOW.extend(alpha));
                }
            } else {
                glut.dot(
                    gl,
                    lamp,
                    3.0,
                    if studio::is_light() { palette::GRID } else { 0.6 * palette::MUTED },
                );
            }
        }
        glut.arrow(gl, 1.3 * Vec3::Z, 1.08 * Vec3::Z, palette::BLUE);
        glut.label(gl, 1.27 * Vec3::Z, Place::Right, "camera", palette::BLUE);
        gl.pop_matrix();
    }

    /// Draws a column of the table, which has this share of the window's height.
    fn draw_column(&self, gl: &mut Gl, column: usize, across: Range<f32>, height: f32) {
        let [single, roughness, diffuse, specular] = self.textures[column];
        for (texture, foot) in [(single, 0.64), (roughness, 0.37)] {
            stage::pane(gl, across.clone(), foot * height..(foot + 0.22) * height);
            stage::view_2d(gl, [-1.02; 2], [1.02; 2]);
            gl.bind_texture(TextureTarget::Texture2D, texture);
            medallion::draw(gl);
        }
        stage::pane(gl, across, 0.01 * height..0.325 * height);
        studio::frame_ball(gl, Orbit::new(Vec3::ZERO, 1.0, self.orbit.yaw, self.orbit.pitch - 16.0));
        for (unit, texture) in [(TextureUnit::T1, specular), (TextureUnit::T0, diffuse)] {
            gl.active_texture(unit);
            gl.bind_texture(TextureTarget::Texture2D, texture);
        }
        gl.use_program(self.program);
        gl.enable(Capability::CullFace);
        gl.call_list(self.ball);
        gl.disable(Capability::CullFace);
        gl.use_program(0);
    }
}

impl Program for Capture {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("lamps", &mut self.bits, &[("15", 4), ("31", 5), ("63", 6), ("127", 7)]);
        knobs.slider("noise", &mut self.noise, 0.0..=0.2);
        knobs.choice("show", &mut self.column, &[1, 2].map(|column| (COLUMNS[column].0, column)));
        let lamps = (1 << self.bits) - 1;
        self.photograph = self.photograph.min(lamps);
        knobs.slider("photograph", &mut self.photograph, 1..=lamps);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.textures = self.textures.map(|column| column.map(|_| gl.gen_texture()));
        self.on_stage = gl.gen_texture();
        self.ball = studio::compile_ball(gl);
        self.program = studio::program(gl, "#define MAPPED\n");
        gl.use_program(self.program);
        gl.set_uniform("specularMap", TextureUnit::T1);
        Surface { model: Model::Ward, ..Surface::default() }.set_uniforms(gl);
        studio::set_lamps(gl, studio::direction(55.0, -35.0), true);
        gl.use_program(0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let fresh = self.job.update(glut, "Photographing", (self.bits, self.noise), measure);
        stage::clear(gl);
        let Some(Some(found)) = self.job.result() else { return gl.swap_buffers() };
        let index = self.photograph.min(found.stage.lamps().len()) - 1;
        if fresh {
            self.upload_materials(gl, found);
        }
        if fresh || self.shown != (self.column, index) {
            self.shown = (self.column, index);
            self.upload_photographs(gl, found, index);
        }

        // The table has the window from `left` on and up to `height`, and the stage has the rest.
        let (left, height, dome, title_at) = if studio::is_upright(glut) {
            (0.0, 0.58, (0.0..1.0, 0.61..0.98), vec2(0.5, 0.61))
        } else {
            (0.41, 1.0, (0.0..0.41, 0.0..1.0), vec2(0.205, 0.04))
        };
        stage::pane(gl, dome.0, dome.1);
        self.orbit.apply(gl, glut);
        self.draw_stage(gl, glut, found.stage.lamps(), index);
        let heading = Style::from(palette::INK).size(studio::text_size(glut) + 2.0);
        let (name, count) = (COLUMNS[self.column].0, found.stage.lamps().len());
        studio::write(gl, glut, title_at, &format!("{name}: photograph {} of {count}", index + 1), heading);

        let width = (0.989 - left) / 3.0;
        for (column, (name, _)) in COLUMNS.into_iter().enumerate() {
            let middle = left + width * (column as f32 + 0.5);
            self.draw_column(gl, column, middle - width / 2.0..middle + width / 2.0, height);
            studio::write(gl, glut, vec2(middle, 0.968 * height), name, heading);
            let noise = format!("noise {:.3}", found.noise[column]);
            studio::write(gl, glut, vec2(middle, 0.925 * height), &noise, studio::caption(glut, true));
        }
        let rows =
            [(&*format!("under lamp {} alone", index + 1), 0.88), ("roughness", 0.61), ("relit", 0.345)];
        for (name, up) in rows {
            studio::write(
                gl,
                glut,
                vec2(left + 1.5 * width, up * height),
                name,
                studio::caption(glut, false),
            );
        }
        gl.swap_buffers();
    }
}
