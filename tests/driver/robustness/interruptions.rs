//! What comes between a batch's vertices and their draw.

use glclassic::prelude::*;
use glow::HasContext;

use crate::harness::*;

/// Covers the framebuffer's right edge, and runs `halfway` between two vertices.
fn interrupted_triangle(gl: &mut Gl, halfway: impl FnOnce(&mut Gl)) {
    gl.primitive(Primitive::Triangles, |gl| {
        gl.vertex([0.0, 0.0]);
        halfway(gl);
        gl.vertex([1.0, -1.0]);
        gl.vertex([1.0, 1.0]);
    });
}

#[test]
fn a_swap_inside_a_primitive_shows_the_earlier_ones_and_keeps_it_whole() {
    for samples in [0, 4] {
        on_both_hosts(Visual { double_buffered: true, samples, ..Visual::default() }, |gl| {
            gl.with_matrix(|gl| {
                gl.translate([-1.0, 0.0, 0.0]);
                gl.rect([0.0, -1.0], [0.5, 1.0]);
            });
            interrupted_triangle(gl, Gl::swap_buffers);
            gl.assert_pixel(5, 64, [255; 3]);
            gl.assert_pixel(120, 64, [0; 3]);
            gl.swap_buffers();
            gl.assert_pixel(120, 64, [255; 3]);
        });
    }
}

#[test]
fn a_primitive_that_spans_a_resize_goes_to_the_new_buffers() {
    on_both_hosts(Visual::default(), |gl| {
        gl.rect([-1.0, -1.0], [-0.5, 1.0]);
        interrupted_triangle(gl, |gl| gl.resize([SIDE + 1; 2]));
        gl.assert_pixel(5, 64, [0; 3]);
        gl.assert_pixel(120, 64, [255; 3]);
    });
}

#[test]
fn a_reset_keeps_what_was_drawn() {
    on_both_hosts(Visual::default(), |gl| {
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.reset();
        gl.assert_pixel(5, 5, [255; 3]);
    });
}

#[test]
fn feedback_reports_a_bitmap_after_the_primitives_before_it() {
    on_both_hosts(Visual::default(), |gl| {
        gl.feedback_buffer(16, FeedbackType::Xy);
        gl.render_mode(RenderMode::Feedback);
        gl.primitive(Primitive::Points, |gl| gl.vertex([0.0, 0.0]));
        gl.bitmap(Pixels::bitmap([1, 1], &[255]), Vec2::ZERO, Vec2::ZERO);
        gl.render_mode(RenderMode::Render);
        assert_eq!(
            gl.feedback(),
            [consts::POINT_TOKEN as f32, 64.0, 64.0, consts::BITMAP_TOKEN as f32, 0.0, 0.0]
        );
    });
}

#[test]
fn a_material_in_an_incomplete_primitive_leaves_later_objects_in_place() {
    once(|gl| {
        gl.enable(Capability::Lighting);
        gl.rect([-0.9, -0.9], [-0.6, -0.6]);
        gl.primitive(Primitive::Quads, |gl| {
            (0..3).for_each(|_| gl.vertex([0.0, 0.0]));
            gl.material(Face::Front, MaterialParam::Emission, hue(0));
        });
        for _ in 0..2 {
            interrupted_triangle(gl, |_| {});
            gl.translate([-1.0, 0.0, 0.0]);
        }
    });
}

#[test]
fn indices_over_few_vertices_do_not_pile_up() {
    on_both_hosts(Visual::default(), |gl| {
        gl.vertex_pointer(2, DataType::Float, 0, &[2.0_f32; 2]);
        gl.enable_client_state(ClientArray::Vertex);
        (0..10).for_each(|_| gl.draw_elements(Primitive::Triangles, &[0_u8; 30_000]));
        assert!(gl.stats().draws > 0);
    });
}

#[test]
fn the_polygon_mode_that_other_code_leaves_does_no_harm() {
    let mut gl = glclassic::testing::Offscreen::new(SIDE, SIDE);
    // SAFETY: the host is current, and is a core context.
    gl.with_host(|host| unsafe { host.polygon_mode(glow::FRONT_AND_BACK, glow::LINE) });
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
    gl.assert_pixel(20, 64, [255; 3]);
}
