//! The program of the README, with its pixel test.

use glclassic::app::prelude::*;

#[derive(Default)]
struct Triangle;

impl Program for Triangle {
    fn display(&mut self, gl: &mut Gl, _: &mut Glut) {
        gl.clear(ClearMask::COLOR);
        gl.color([1.0, 0.5, 0.0]);
        gl.begin(Primitive::Triangles);
        gl.vertex([-0.8, -0.8]);
        gl.vertex([0.8, -0.8]);
        gl.vertex([0.0, 0.8]);
        gl.end();
        gl.swap_buffers();
    }
}

fn main() -> std::process::ExitCode {
    glclassic::app::run(Scene::new::<Triangle>("triangle", "A triangle", "It is orange."))
}

#[test]
fn the_triangle_is_orange() {
    let mut gl = glclassic::testing::Offscreen::new(64, 64);
    glclassic::app::Runner::start(Box::new(Triangle), &mut gl).display(&mut gl);
    gl.assert_pixel(32, 32, [255, 128, 0]);
    gl.assert_pixel(2, 60, [0, 0, 0]);
}
