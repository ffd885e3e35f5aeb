//! What the cameras of this chapter look at, and how their view volumes are drawn.

use glclassic::{app::prelude::*, cg::viewing::ViewVolume};

/// A teapot between two rows of equal pillars, on a chequered floor: parallel lines show what a projection
/// does. It reaches 1.5 each way along x and z.
pub fn courtyard(gl: &mut Gl, teapot: &Prop) {
    gl.normal(Vec3::Y);
    gl.begin(Primitive::Quads);
    for tile in 0..36 {
        let (column, row) = (tile % 6, tile / 6);
        gl.color(palette::MUTED * if (column + row) % 2 == 0 { 0.8 } else { 0.55 });
        for [x, z] in [[0, 0], [0, 1], [1, 1], [1, 0]] {
            gl.vertex(vec3((column + x - 3) as f32, 0.0, (row + z - 3) as f32) / 2.0);
        }
    }
    gl.end();
    for (z, color) in [(1.25, palette::ORANGE), (0.0, palette::PINK), (-1.25, palette::PURPLE)] {
        for x in [-1.25, 1.25] {
            gl.with_matrix(|gl| {
                gl.translate([x, 0.5, z]);
                gl.scale([0.3, 1.0, 0.3]);
                gl.color(color);
                shapes::solid_cube(gl, 1.0);
            });
        }
    }
    gl.with_matrix(|gl| {
        gl.translate([0.0, 0.375, 0.0]);
        gl.color(palette::TEAL);
        teapot.draw(gl, 0.5);
    });
}

/// Draws a view volume's edges in the present object space, and tints and names its near and far faces.
pub fn view_volume(gl: &mut Gl, glut: &mut Glut, volume: &ViewVolume, opacity: f32) {
    let [near, far] = volume.corners();
    let color = |alpha: f32| palette::YELLOW.extend(alpha * opacity);
    gl.with_attribs(AttribMask::ALL, |gl| {
        gl.disable(Capability::Lighting);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.depth_mask(false);
        for (face, tint) in [(far, 0.04), (near, 0.14)] {
            gl.color(color(tint));
            gl.primitive(Primitive::Quads, |gl| face.into_iter().for_each(|corner| gl.vertex(corner)));
            glut.polyline(gl, face.into_iter().chain([face[0]]), 1.5, color(0.9));
        }
        for (from, to) in near.into_iter().zip(far) {
            glut.polyline(gl, [from, to], 1.0, color(0.6));
        }
    });
    for (face, name) in [(near, "near"), (far, "far")] {
        glut.label(gl, face[2].midpoint(face[3]), Place::Top, name, Style::from(color(1.0)).size(13.0));
    }
}
