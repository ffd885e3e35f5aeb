//! Rust's shapes of GLUT. `tests/app/coursework` compares their corners with freeglut's, through C.

use glclassic::{prelude::*, scene::shapes, testing::Offscreen};

/// How bright the middle of the picture is, under a light from the eye.
fn brightness(capabilities: &[Capability], draw: impl FnOnce(&mut Gl)) -> u8 {
    let mut gl = Offscreen::new(32, 32);
    gl.matrix_mode(MatrixMode::Projection);
    gl.scale(vec3(1.0, 1.0, -0.5));
    [Capability::Lighting, Capability::Light0].iter().chain(capabilities).for_each(|&it| gl.enable(it));
    draw(&mut gl);
    gl.pixel(17, 15)[0]
}

#[test]
fn the_far_side_of_a_sphere_comes_last() {
    assert_eq!(brightness(&[], |gl| shapes::solid_sphere(gl, 0.9, 10, 10)), 10);
}

#[test]
fn shapes_face_outwards() {
    let draws: [fn(&mut Gl); 3] = [
        |gl| shapes::solid_sphere(gl, 0.9, 10, 10),
        |gl| shapes::solid_cube(gl, 1.0),
        |gl| shapes::solid_teapot(gl, 0.9),
    ];
    assert!(draws.map(|draw| brightness(&[Capability::CullFace], draw)).iter().all(|&lit| lit > 190));
}

#[test]
fn the_teapot_stands_at_its_documented_height() {
    let mut gl = Offscreen::new(200, 200);
    shapes::solid_teapot(&mut gl, 1.0);
    // y = −0.75 is the lower edge of row 25.
    assert_eq!([24, 25].map(|row| gl.pixel(100, row)[0]), [0, 255]);
}
