//! To begin a lab, make this file the `src/main.rs` of a crate that depends on glclassic.

use glclassic::app::prelude::*;

/// The camera's degrees round the table, its height, how many steps it has come closer, and the shadow maps.
#[derive(Default)]
struct Lab {
    angle: f32,
    height: f32,
    closer: f32,
    shadows: Shadows,
}

impl Program for Lab {
    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        gl.clear_color(palette::BACKGROUND);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::Lighting);
        gl.enable(Light::L0);
        gl.enable(Capability::Normalize); // Scaling stretches normals too.
        gl.light(Light::L0, LightParam::Ambient, [0.15, 0.15, 0.2, 1.0]);
    }

    fn reshape(&mut self, gl: &mut Gl, _: &mut Glut, width: i32, height: i32) {
        gl.viewport(0, 0, width, height);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::perspective(gl, 40.0, width as f32 / height as f32, 0.5, 100.0);
        gl.matrix_mode(MatrixMode::Modelview);
    }

    fn display(&mut self, gl: &mut Gl, _: &mut Glut) {
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        gl.load_identity();
        glu::look_at(gl, [0.0, 3.0 + self.height, 10.0 - self.closer], [0.0, -0.6, 0.0], [0.0, 1.0, 0.0]);
        gl.rotate(self.angle - 25.0, [0.0, 1.0, 0.0]);
        gl.light(Light::L0, LightParam::Position, [-2.0, 6.0, 5.0, 1.0]);

        // For plain fixed function without shadows, call `still_life(gl)` instead.
        self.shadows.draw(gl, [Light::L0], still_life);
        gl.swap_buffers();
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        match key {
            Key::Left => self.angle += 5.0,
            Key::Right => self.angle -= 5.0,
            Key::Up => self.height += 0.5,
            Key::Down => self.height -= 0.5,
            Key::Char('w') => self.closer = (self.closer + 0.5).min(7.0),
            Key::Char('s') => self.closer -= 0.5,
            Key::Escape => glut.exit(),
            _ => {}
        }
        glut.post_redisplay();
    }
}

fn still_life(gl: &mut Gl) {
    gl.material(Face::Front, MaterialParam::AmbientAndDiffuse, [0.55, 0.36, 0.22, 1.0]);
    gl.material(Face::Front, MaterialParam::Specular, [0.0, 0.0, 0.0, 1.0]);
    block(gl, [0.0, -0.15, 0.0], [5.0, 0.3, 3.4]);
    for (x, z) in [(-2.1, -1.3), (2.1, -1.3), (-2.1, 1.3), (2.1, 1.3)] {
        block(gl, [x, -1.4, z], [0.3, 2.2, 0.3]);
    }

    gl.material(Face::Front, MaterialParam::AmbientAndDiffuse, [0.3, 0.58, 0.85, 1.0]);
    gl.material(Face::Front, MaterialParam::Specular, [0.7, 0.7, 0.7, 1.0]);
    gl.material(Face::Front, MaterialParam::Shininess, 50.0);
    gl.translate([0.0, 0.75, 0.0]);
    shapes::solid_teapot(gl, 1.0);
}

fn block(gl: &mut Gl, center: [f32; 3], size: [f32; 3]) {
    gl.push_matrix();
    gl.translate(center);
    gl.scale(size);
    shapes::solid_cube(gl, 1.0);
    gl.pop_matrix();
}

fn main() -> std::process::ExitCode {
    glclassic::app::run(Scene::new::<Lab>("lab", "A teapot on a table", "Move with the arrow keys, W and S."))
}
