//! The code that was ported line by line. It knows nothing of the engine but its camera.

use glclassic::prelude::*;

pub fn draw_buoys(gl: &mut Gl, projection: Mat4, view: Mat4, seconds: f32) {
    let [width, height] = gl.size();
    gl.viewport(0, 0, width as i32, height as i32);
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_matrix(projection);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_matrix(view);

    gl.enable(Capability::DepthTest);
    gl.enable(Capability::Lighting);
    gl.enable(Capability::ColorMaterial);
    gl.enable(Light::L0);
    gl.light(Light::L0, LightParam::Position, [1.0, 2.0, 2.0, 0.0]);

    let quadric = glu::Quadric::default();
    for (x, color) in [(-2.2, [1.0, 0.3, 0.2]), (0.0, [1.0, 0.8, 0.2]), (2.2, [0.3, 0.9, 0.4])] {
        gl.push_matrix();
        gl.translate([x, 0.25 * (2.0 * seconds + x).sin(), 0.0]);
        gl.rotate(8.0 * (seconds + x).cos() - 90.0, [1.0, 0.0, 0.0]);
        gl.color(color);
        quadric.sphere(gl, 0.8, 32, 16);
        quadric.cylinder(gl, 0.35, 0.0, 2.0, 24, 1);
        gl.pop_matrix();
    }
}
