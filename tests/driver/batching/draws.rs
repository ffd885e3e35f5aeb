use glclassic::prelude::*;

use crate::{harness::*, lists::list};

#[path = "../../../benches/frames/workloads.rs"]
mod frames;

#[test]
fn ten_thousand_cubes_take_at_most_fifty_draws() {
    on_both_hosts(Visual::default(), |gl| {
        let frames = frames::Frames::for_rust("plain.c");
        frames.set_up(gl);
        for name in ["cubes", "materials", "lists", "arrays"] {
            let before = gl.stats().draws;
            frames.draw(gl, name, 0);
            assert!((1..=50).contains(&(gl.stats().draws - before)), "{name}: {:?}", gl.stats());
        }
    });
}

#[test]
fn the_benchmarks_frames_are_the_drivers() {
    let frames = frames::Frames::for_rust("plain.c");
    assert_eq!(frames.names().len(), 8);
    for name in frames.names() {
        each([&name], |gl, name| {
            gl.viewport(0, 0, frames::SIDE as i32, frames::SIDE as i32);
            frames.set_up(gl);
            frames.draw(gl, name, 3);
        });
    }
}

#[test]
fn redundant_and_irrelevant_state_does_not_end_a_batch() {
    on_both_hosts(Visual::default(), |gl| {
        let name = texture(gl, InternalFormat::Rgb, 0);
        for index in 0..20 {
            gl.bind_texture(TextureTarget::Texture2D, name);
            gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Linear);
            gl.with_attribs(AttribMask::ALL, |gl| gl.enable(Capability::Blend));
            gl.fog(FogParam::Color, hue(index));
            gl.translate([0.01, 0.0, 0.0]);
            figure(gl, [Primitive::Quads, Primitive::TriangleFan][index % 2]);
        }
        gl.finish();
        assert_eq!(gl.stats().draws, 1);
    });
}

#[test]
fn a_second_pass_lands_on_the_same_depths_whatever_way_it_takes() {
    let corners = Vec::from_iter((0..600).map(|index| (hue(index).truncate() - 0.6) * 2.0));
    [Primitive::Triangles, Primitive::TriangleStrip, Primitive::Quads]
        .into_iter()
        .for_each(|mode| two_passes(mode, &corners));
}

fn two_passes(mode: Primitive, corners: &[Vec3]) {
    let immediate =
        |gl: &mut Gl, count| gl.primitive(mode, |gl| corners[..count].iter().for_each(|&at| gl.vertex(at)));
    on_both_hosts(Visual::default(), |gl| {
        camera(gl);
        gl.vertex_pointer(3, DataType::Float, 0, corners);
        gl.enable_client_state(ClientArray::Vertex);
        let resident = list(gl, |gl| immediate(gl, 600));
        let passes: [&dyn Fn(&mut Gl); 2] =
            [&|gl| gl.call_list(resident), &|gl| gl.draw_arrays(mode, 0, 600)];
        for pass in passes {
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
            gl.depth_func(CompareFunc::Less);
            gl.color([1.0, 0.0, 0.0]);
            // A second matrix puts the first pass into the table of objects.
            gl.with_matrix(|gl| {
                gl.translate([100.0, 0.0, 0.0]);
                immediate(gl, 4);
            });
            immediate(gl, 600);
            gl.with_attribs(AttribMask::ALL, |gl| {
                gl.depth_func(CompareFunc::Equal);
                gl.enable(Capability::Lighting);
                pass(gl);
            });
            let image = gl.image();
            assert!(image.pixels().filter(|pixel| pixel[0] == 10).count() > 200);
            assert!(image.pixels().all(|pixel| pixel[0] != 255));
        }
    });
}

#[test]
fn a_million_vertices_in_one_primitive_are_drawn_whole() {
    const COUNT: i32 = 1_000_000;
    on_both_hosts(Visual::default(), |gl| {
        gl.enable(Capability::CullFace);
        gl.primitive(Primitive::TriangleStrip, |gl| {
            (0..COUNT).for_each(|i| {
                gl.vertex([
                    (i / 2) as f32 / (COUNT / 2 - 1) as f32 * 2.0 - 1.0,
                    if i % 2 == 0 { 1.0 } else { 0.9 },
                ])
            });
        });
        assert!((0..SIDE).all(|x| gl.pixel(x, SIDE - 2) == [255; 4]));

        let rim = |gl: &mut Gl, radius: f32| {
            (0..COUNT).for_each(|i| gl.vertex(Vec2::from_angle(i as f32 / COUNT as f32 * 4.7) * radius))
        };
        gl.primitive(Primitive::TriangleFan, |gl| rim(gl, 0.1));
        (62..66).for_each(|x| gl.assert_pixel(x, 66, [255; 3]));
        // Only the segment that closes the loop passes here.
        gl.primitive(Primitive::LineLoop, |gl| rim(gl, 0.8));
        assert!((30..45).any(|y| gl.pixel(90, y) == [255; 4]));
    });
}
