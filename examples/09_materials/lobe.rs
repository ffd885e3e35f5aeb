//! A BRDF as a lobe: in each direction, the distance from the origin is what is reflected there.

use std::f32::consts::{PI, TAU};

use glclassic::{app::prelude::*, cg::brdf::reflect};

use super::{
    studio,
    surface::{self, Surface},
};

pub struct Lobe {
    pub logarithmic: bool,
    pub times_cosine: bool,
    program: u32,
    square: u32,
}

impl Default for Lobe {
    fn default() -> Self {
        Self { logarithmic: true, times_cosine: true, program: 0, square: 0 }
    }
}

/// From the scene, where the normal is y, to a BRDF's frame.
pub fn to_surface(w: Vec3) -> Vec3 {
    vec3(w.z, w.x, w.y)
}

impl Lobe {
    pub fn init(&mut self, gl: &mut Gl) {
        let vertex = [studio::VERSION, surface::GLSL, include_str!("../../glsl/materials/lobe.vert")];
        self.program = studio::build(gl, &vertex, &[include_str!("../../glsl/materials/lobe.frag")]);
        self.square = studio::compile(gl, Mesh::surface(64, 64, |at| (at.extend(0.0), Vec3::Z)));
    }

    /// The cut through the plane of incidence, by the CPU. The shader's lobe should just fill it.
    fn outline(&self, surface: &Surface, wi: Vec3) -> Vec<Vec3> {
        let (brdf, ahead) = (surface.brdf(), (-wi).with_y(0.0).normalize_or(Vec3::X));
        let point = |step: i32| {
            let turned = Vec2::from_angle(PI * step as f32 / 240.0);
            let wo = turned.x * ahead + turned.y * Vec3::Y;
            let mean = PI * brdf.f(to_surface(wo), to_surface(wi)).element_sum() / 3.0;
            let value = if self.times_cosine { mean * wo.y } else { mean };
            wo * if self.logarithmic { value.ln_1p() } else { value }
        };
        (1..240).map(point).collect()
    }

    /// Draws it within the unit hemisphere, for light from `wi`.
    pub fn draw(&self, gl: &mut Gl, glut: &mut Glut, surface: &Surface, wi: Vec3) {
        let outline = self.outline(surface, wi);
        let scale = 1.0 / outline.iter().map(|point| point.length()).fold(1.0, f32::max);

        let round = |share: f32| studio::direction(90.0, (TAU * share).to_degrees());
        for radius in [0.25, 0.5, 0.75, 1.0] {
            glut.polyline(gl, (0..=48).map(|step| radius * round(step as f32 / 48.0)), 1.0, palette::GRID);
        }
        for spoke in (0..6).map(|step| round(step as f32 / 12.0)) {
            glut.polyline(gl, [spoke, -spoke], 1.0, palette::GRID);
        }

        gl.use_program(self.program);
        surface.set_uniforms(gl);
        gl.set_uniform("wi", to_surface(wi));
        gl.set_uniform("timesCosine", self.times_cosine);
        gl.set_uniform("logarithmic", self.logarithmic);
        gl.set_uniform("scale", scale);
        gl.call_list(self.square);
        gl.use_program(0);

        gl.disable(Capability::DepthTest);
        glut.polyline(gl, outline.iter().map(|point| scale * point), 1.0, palette::INK.extend(0.8));
        gl.enable(Capability::DepthTest);
        let mirrored = 1.12 * reflect(wi, Vec3::Y);
        glut.arrow(gl, wi, Vec3::ZERO, palette::YELLOW);
        glut.arrow(gl, Vec3::ZERO, Vec3::Y, palette::GREEN);
        glut.dashed(gl, Vec3::ZERO, mirrored, palette::MUTED);
        glut.label(gl, Vec3::Y, Place::Top, "n", palette::GREEN);
        glut.label(gl, mirrored, Place::Top, "mirror", palette::MUTED);
    }
}
