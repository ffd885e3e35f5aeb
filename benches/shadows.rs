//! Times a shadowed frame beside the same one lit per pixel.

use std::time::{Duration, Instant};

use glclassic::{
    app::prelude::*,
    testing::{Api, Offscreen},
};

const ROUNDS: usize = 9;

/// The milliseconds of the fastest of several frames.
fn fastest(gl: &mut Gl, mut frame: impl FnMut(&mut Gl)) -> f64 {
    let time = |_| {
        let start = Instant::now();
        frame(gl);
        gl.finish();
        start.elapsed()
    };
    (0..ROUNDS).map(time).min().unwrap_or(Duration::MAX).as_secs_f64() * 1e3
}

fn main() {
    let visual = Visual { double_buffered: true, samples: 4, ..Visual::default() };
    let mut gl = Offscreen::open(Api::Core, [960, 600], visual).unwrap_or_else(|error| panic!("{error}"));
    println!("{}; the fastest of {ROUNDS} frames of 960×600 with 4 samples", gl.host_renderer());
    let teapot = Model::new(&mut gl, &[Mesh::teapot(10).into()]);
    let scene = |gl: &mut Gl| {
        for place in [-2.5, 0.0, 2.5] {
            gl.with_matrix(|gl| {
                gl.translate([place, 0.75, place / 2.0]);
                teapot.draw_geometry(gl);
            });
        }
        gl.with_matrix(|gl| {
            gl.scale([10.0, 0.01, 8.0]);
            shapes::solid_cube(gl, 1.0);
        });
    };
    let camera = Orbit::new(Vec3::ZERO, 12.0, 20.0, 30.0);
    camera.load_projection(&mut gl);
    camera.load_view(&mut gl);
    for capability in
        [Capability::DepthTest, Capability::Lighting, Capability::PerPixelLighting, Capability::Normalize]
    {
        gl.enable(capability);
    }
    gl.enable(Light::L0);
    gl.material(Face::Front, MaterialParam::Specular, Vec4::ONE);
    gl.material(Face::Front, MaterialParam::Shininess, 40.0);
    println!("{:14} {:>12} {:>12} {:>6}", "light", "per pixel ms", "shadowed ms", "ratio");
    for (name, w, cutoff) in [("directional", 0.0, 180.0), ("spot", 1.0, 45.0)] {
        gl.light(Light::L0, LightParam::Position, [-3.0, 7.0, 3.0, w]);
        gl.light(Light::L0, LightParam::SpotDirection, [3.0, -7.0, -3.0]);
        gl.light(Light::L0, LightParam::SpotCutoff, cutoff);
        let mut shadows = Shadows::default();
        let [plain, shadowed] = [false, true].map(|casts| {
            fastest(&mut gl, |gl| {
                stage::clear(gl);
                if casts {
                    shadows.draw(gl, [Light::L0], scene)
                } else {
                    scene(gl)
                }
                gl.swap_buffers();
            })
        });
        println!("{name:14} {plain:12.1} {shadowed:12.1} {:6.2}", shadowed / plain);
    }
}
