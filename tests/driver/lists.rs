use glclassic::prelude::*;

use crate::harness::*;

pub fn list(gl: &mut Gl, contents: impl FnOnce(&mut Gl)) -> u32 {
    let name = gl.gen_lists(1);
    gl.new_list(name, ListMode::Compile);
    contents(gl);
    gl.end_list();
    name
}

#[test]
fn every_mode_in_a_list() {
    each(pairs(all::<Primitive>(), all::<ListMode>()), |gl, (mode, list_mode)| {
        // Mesa splits a quad along another diagonal in a list than outside one. We do not.
        gl.shade_model(if mode == Primitive::Quads { ShadeModel::Flat } else { ShadeModel::Smooth });
        gl.new_list(7, list_mode);
        figure(gl, mode);
        gl.end_list();
        gl.scale([0.5, 0.5, 1.0]);
        gl.call_list(7);
    });
}

#[test]
fn a_colour_between_vertices_changes_only_the_later_ones_and_stays_current() {
    once(|gl| {
        let name = list(gl, |gl| {
            gl.primitive(Primitive::Triangles, |gl| {
                gl.vertex([-0.9, -0.9]);
                gl.color([1.0, 0.0, 0.0]);
                gl.vertex([0.9, -0.8]);
                gl.vertex([0.1, 0.3]);
            });
            gl.color([0.0, 0.0, 1.0]);
        });
        gl.color([0.0, 1.0, 0.0]);
        gl.call_list(name);
        gl.rect([-0.5, 0.5], [0.5, 0.9]);
    });
}

#[test]
fn a_list_without_normals_takes_the_current_one() {
    // The larger list is drawn from the host's memory.
    each([1, 400], |gl, quads| {
        gl.enable(Capability::Lighting);
        gl.enable(Light::L0);
        let name = list(gl, |gl| {
            gl.primitive(Primitive::QuadStrip, |gl| {
                (0..2 * quads + 2)
                    .for_each(|i| gl.vertex([(i / 2) as f32 / quads as f32 - 0.5, (i % 2) as f32 * 0.4]))
            });
        });
        for normal in [Vec3::Z, vec3(0.8, 0.0, 0.6)] {
            gl.normal(normal);
            gl.call_list(name);
            gl.translate([0.0, -0.6, 0.0]);
        }
    });
}

#[test]
fn lists_nest_and_hold_state_images_and_arrays() {
    once(|gl| {
        let mut corners = [[-0.3_f32, -0.3], [0.3, -0.3], [0.0, 0.3]];
        gl.vertex_pointer(2, DataType::Float, 0, &corners);
        gl.enable_client_state(ClientArray::Vertex);
        gl.pixel_store(PixelStoreParam::UnpackAlignment, 1);
        let inner = list(gl, |gl| {
            gl.draw_arrays(Primitive::Triangles, 0, 3);
            gl.raster_pos([0.2, 0.2]);
            gl.draw_pixels(Pixels::new([5, 5], PixelFormat::Rgb, &noise(100, 1)));
            gl.translate([0.3, 0.2, 0.0]);
        });
        let outer = list(gl, |gl| {
            gl.color([1.0, 1.0, 0.0]);
            gl.call_list(inner);
        });
        // The lists have their own copies.
        corners.reverse();
        gl.vertex_pointer(2, DataType::Float, 0, &[[0.0_f32; 2]; 3]);
        gl.pixel_store(PixelStoreParam::UnpackAlignment, 4);
        gl.translate([-0.5, -0.5, 0.0]);
        gl.list_base(inner);
        gl.call_lists(&[0, outer - inner, 0]);
    });
}

#[test]
fn a_primitive_may_span_lists() {
    once(|gl| {
        let start = list(gl, |gl| gl.begin(Primitive::Triangles));
        let corners =
            list(gl, |gl| [[-0.9, -0.9], [0.9, -0.8], [0.1, 0.3]].into_iter().for_each(|at| gl.vertex(at)));
        gl.call_list(start);
        gl.call_list(corners);
        gl.end();
    });
}

#[test]
fn a_list_that_calls_itself_stops_at_the_nesting_limit() {
    on_both_hosts(Visual::default(), |gl| {
        gl.new_list(1, ListMode::Compile);
        gl.translate(Vec3::X);
        gl.call_list(1);
        gl.end_list();
        gl.call_list(1);
        assert_eq!(gl.matrix(MatrixMode::Modelview).w_axis.x, limits::LIST_NESTING as f32);
        assert_eq!(gl.take_diagnostics()[0].problem, Problem::ListNestingLimit);
    });
}

#[test]
fn a_list_that_calls_itself_twice_ends() {
    on_both_hosts(Visual::default(), |gl| {
        gl.new_list(1, ListMode::Compile);
        gl.translate(Vec3::X);
        gl.call_lists(&[1, 1]);
        gl.end_list();
        let runs = [(); 2].map(|()| {
            gl.load_identity();
            gl.call_list(1);
            gl.matrix(MatrixMode::Modelview).w_axis.x
        });
        assert!(runs[0] > limits::LIST_NESTING as f32 && runs[1] == runs[0], "{runs:?}");
        assert_eq!(gl.take_diagnostics()[0].problem, Problem::ListNestingLimit);
    });
}

#[test]
fn a_large_indexed_draw_in_a_list_shares_its_vertices() {
    const SIDE: u32 = 24;
    // The first element is not drawn, so that the numbers of the others change.
    let place = |at: u32| vec2((at % SIDE) as f32, (at / SIDE) as f32) * 0.0713 - 0.871;
    let places: Vec<_> = [Vec2::ZERO].into_iter().chain((0..SIDE * SIDE).map(place)).collect();
    let colors: Vec<_> = (0..places.len()).map(hue).collect();
    let cells = (0..SIDE * (SIDE - 1)).rev().filter(|at| at % SIDE < SIDE - 1).map(|at| at + 1);
    let indices: Vec<_> = cells.flat_map(|at| [at, at + 1, at + SIDE + 1, at + SIDE]).collect();
    let compile = |gl: &mut Gl, mode| {
        gl.vertex_pointer(2, DataType::Float, 0, &places[..]);
        gl.color_pointer(4, DataType::Float, 0, &colors[..]);
        gl.enable_client_state(ClientArray::Vertex);
        gl.enable_client_state(ClientArray::Color);
        list(gl, |gl| gl.draw_elements(mode, &indices[..]))
    };
    on_both_hosts(Visual::default(), |gl| {
        for (mode, (shading, fill)) in
            pairs(all::<Primitive>(), pairs(all::<ShadeModel>(), [PolygonMode::Fill, PolygonMode::Line]))
        {
            gl.reset();
            gl.shade_model(shading);
            gl.polygon_mode(Face::FrontAndBack, fill);
            let name = compile(gl, mode);
            gl.clear(ClearMask::COLOR);
            gl.primitive(mode, |gl| indices.iter().for_each(|&index| gl.array_element(index as i32)));
            let expected = gl.image();
            gl.clear(ClearMask::COLOR);
            let before = gl.stats().vertices;
            gl.call_list(name);
            assert!(gl.image() == expected, "{mode:?} {shading:?} {fill:?}");
            assert!(expected.pixels().any(|pixel| pixel[0] > 0));
            // A flat quad needs a corner of its own.
            if fill == PolygonMode::Fill {
                let copies = if shading == ShadeModel::Flat { indices.len() as u64 } else { 0 };
                assert!((0..=copies).contains(&(gl.stats().vertices - before - u64::from(SIDE * SIDE))));
            }
        }
    });
    once(|gl| {
        gl.shade_model(ShadeModel::Flat);
        let name = compile(gl, Primitive::Quads);
        gl.call_list(name);
    });
}

/// GL leaves the current values open after such a draw. Programs rely on drivers, which keep them.
#[test]
fn draws_from_arrays_in_a_list_leave_the_current_values_alone() {
    each(all::<PolygonMode>(), |gl, mode| {
        gl.polygon_mode(Face::FrontAndBack, mode);
        gl.vertex_pointer(
            2,
            DataType::Float,
            0,
            &[-0.9_f32, -0.9, -0.1, -0.8, -0.5, 0.1, 0.3, -0.2, 0.1, 0.2],
        );
        gl.color_pointer(4, DataType::Float, 0, &[0, 1, 2, 3, 4].map(hue)[..]);
        gl.enable_client_state(ClientArray::Vertex);
        gl.enable_client_state(ClientArray::Color);
        let name = list(gl, |gl| {
            gl.draw_arrays(Primitive::Triangles, 0, 4);
            gl.draw_elements(Primitive::TriangleStrip, &[2_u8, 1, 4, 3]);
        });
        gl.color(hue(7));
        gl.call_list(name);
        gl.primitive(Primitive::Triangles, |gl| [[0.0, 0.4], [0.9, 0.5], [0.4, 0.9]].map(|at| gl.vertex(at)));
    });
}

#[test]
fn a_draw_from_arrays_that_completes_no_primitive_draws_nothing() {
    on_both_hosts(Visual::default(), |gl| {
        let blank = gl.image();
        gl.vertex_pointer(2, DataType::Float, 0, &[-0.9_f32, -0.9, 0.9, -0.8, 0.0, 0.9]);
        gl.enable_client_state(ClientArray::Vertex);
        let name = list(gl, |gl| {
            gl.draw_arrays(Primitive::Quads, 0, 3);
            (0..2).for_each(|first| gl.draw_arrays(Primitive::LineStrip, first, 1));
        });
        gl.call_list(name);
        assert!(gl.image() == blank);
        gl.set_strict(false);
        gl.primitive(Primitive::Points, |gl| gl.call_list(name));
        assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
    });
}
