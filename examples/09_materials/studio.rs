//! What the chapter's scenes share: a photographer's lamps, the program that sums them, and a ball.

use glclassic::app::{Theme, prelude::*};

use super::surface;

pub const VERSION: &str = "#version 120\n";
pub const FILM: &str = include_str!("../../glsl/materials/film.glsl");
pub const WORLD_VERT: &str = include_str!("../../glsl/materials/world.vert");

/// The irradiance of the lamp that the user moves.
pub const KEY: Vec3 = vec3(1.6, 1.42, 1.25);

/// The unit vector at `theta` degrees from y, and `phi` degrees round it from z.
pub fn direction(theta: f32, phi: f32) -> Vec3 {
    let (theta, phi) = (theta.to_radians(), phi.to_radians());
    vec3(theta.sin() * phi.sin(), theta.cos(), theta.sin() * phi.cos())
}

/// Builds a program whose stages are each pasted together from pieces.
pub fn build(gl: &mut Gl, vertex: &[&str], fragment: &[&str]) -> u32 {
    let [vertex, fragment] = [vertex, fragment].map(<[_]>::concat);
    let stages = [(ShaderStage::Vertex, "vertex", &*vertex), (ShaderStage::Fragment, "fragment", &*fragment)];
    gl.build_program(&stages).expect("the shaders are sound")
}

/// The program of `studio.frag`, with some `#define`s before it.
pub fn program(gl: &mut Gl, defines: &str) -> u32 {
    build(
        gl,
        &[WORLD_VERT],
        &[VERSION, defines, surface::GLSL, FILM, include_str!("../../glsl/materials/studio.frag")],
    )
}

/// Hands the program a key light from `key`, and if asked the studio's other lamps.
pub fn set_lamps(gl: &mut Gl, key: Vec3, others: bool) {
    let mut lamps = vec![(key.extend(0.0), KEY)];
    if others {
        // Two tubes, each a row of small lamps, then a light from behind, and walls that glow a little.
        for step in 0..5 {
            let along = 11.0 * step as f32;
            lamps.push((direction(42.0 + along, 80.0).extend(0.04), vec3(0.15, 0.16, 0.22)));
            lamps.push((direction(44.0 + along, -105.0).extend(0.04), vec3(0.2, 0.15, 0.11)));
        }
        lamps.push((direction(32.0, 165.0).extend(0.1), vec3(0.9, 0.8, 0.75)));
        for (theta, phi, strength) in [(72.0, 25.0, 0.1), (130.0, -45.0, 0.1), (125.0, 100.0, 0.1)] {
            lamps.push((direction(theta, phi).extend(0.25), strength * vec3(1.1, 0.9, 0.8)));
        }
    }
    let (directions, irradiances): (Vec<Vec4>, Vec<Vec3>) = lamps.into_iter().unzip();
    gl.set_uniform("lamps", directions.len() as i32);
    gl.set_uniform("lampDirection", &directions[..]);
    gl.set_uniform("lampIrradiance", &irradiances[..]);
}

/// A display list of a mesh's triangles.
pub fn compile(gl: &mut Gl, mesh: Mesh) -> u32 {
    let list = gl.gen_lists(1);
    gl.new_list(list, ListMode::Compile);
    shapes::solid(gl, &mesh.triangulated());
    gl.end_list();
    list
}

/// A display list of the unit ball, with its poles on y.
pub fn compile_ball(gl: &mut Gl) -> u32 {
    compile(gl, Mesh::sphere(1.0, 36, 18).transformed(Mat4::from_rotation_x(90.0_f32.to_radians())))
}

/// Fills the viewport with the unit ball, as seen from the side that `camera` is on.
pub fn frame_ball(gl: &mut Gl, camera: Orbit) {
    let mut camera = Orbit::new(Vec3::ZERO, 8.0, camera.yaw, camera.pitch);
    camera.field_of_view = 15.8;
    camera.load_projection(gl);
    camera.load_view(gl);
}

/// Whether the window is higher than wide, so that its parts go one above another.
pub fn is_upright(glut: &Glut) -> bool {
    glut.size().y > glut.size().x
}

/// Whether the background is white.
pub fn is_light() -> bool {
    Theme::current() == Theme::Light
}

/// The size in points of lesser text, which is smaller in a small window.
pub fn text_size(glut: &Glut) -> f32 {
    (glut.size() / glut.scale() / vec2(64.0, 30.0)).min_element().clamp(10.0, 13.0)
}

/// The style of a ball's name.
pub fn caption(glut: &Glut, chosen: bool) -> Style {
    Style::from(if chosen { palette::YELLOW } else { palette::MUTED }).size(text_size(glut))
}

/// Centres text on a place given in shares of the window, which becomes the viewport. So a name may be wider than its ball.
pub fn write(gl: &mut Gl, glut: &mut Glut, at: Vec2, text: &str, style: Style) {
    stage::pane(gl, 0.0..1.0, 0.0..1.0);
    glut.text(gl, Place::Center, text, style.offset((at - 0.5) * glut.size() / glut.scale()));
}
