//! Geometry that is compiled once and drawn many times, or that is too large for one draw.

use glclassic::{
    glut::shapes,
    prelude::*,
    testing::{Api, Difference, Offscreen, Tolerance},
};

use super::{costs::cost, switching::grid};
use crate::{harness::*, lists::list};

fn light(gl: &mut Gl) {
    let switches = [Capability::Lighting, Capability::Light0, Capability::Normalize, Capability::DepthTest];
    switches.into_iter().for_each(|it| gl.enable(it));
}

#[test]
fn repeats_of_a_list_keep_their_own_matrix_material_and_current_values() {
    let figures: [fn(&mut Gl); 2] = [|gl| shapes::solid_sphere(gl, 0.7, 16, 12), torus];
    for (api, (shading, is_lit)) in pairs(Api::ALL, pairs(all::<ShadeModel>(), [false, true])) {
        let mut gl = oracle("", api, Visual::default());
        gl.shade_model(shading);
        gl.enable(Capability::DepthTest);
        if is_lit {
            light(&mut gl);
        }
        let frame = |gl: &mut Gl, draw: &dyn Fn(&mut Gl, usize)| {
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
            grid(gl, |gl, index| {
                gl.color(hue(index));
                gl.material(Face::Front, MaterialParam::Diffuse, hue(index + 1));
                draw(gl, usize::from(index % 50 == 49));
            });
        };
        // The driver gets no lists: zink reads uninitialised memory when a list has attributes that go unused.
        frame(&mut gl, &|gl, figure| figures[figure](gl));
        let wanted = gl.driver().image();
        let lists = figures.map(|figure| list(&mut gl, figure));
        frame(&mut gl, &|gl, figure| gl.call_list(lists[figure]));
        let difference = Difference::between(&gl.image(), &wanted, Tolerance::default());
        assert!(difference.is_match(), "{difference}: {shading:?}, lit: {is_lit}, on {api:?}");
    }
}

#[test]
fn on_a_gpu_repeats_of_a_shape_are_instances_of_one_draw() {
    on_all_hosts(Visual::default(), |gl, host| {
        light(gl);
        let frame = |gl: &mut Gl| grid(gl, |gl, _| shapes::solid_sphere(gl, 0.7, 16, 12));
        cost(gl, frame);
        let [draws, pipelines, _, bytes, waits] = cost(gl, frame);
        assert_eq!([pipelines, waits], [0, 0], "{host}");
        // A row and an instance for each sphere, and none of its vertices.
        assert!(bytes <= 256 * 400, "{bytes} bytes on {host}");
        assert!(draws <= 2 || !host.starts_with("bare"), "{draws} draws on {host}");
    });
}

#[test]
fn a_shape_from_the_cache_is_the_one_that_was_first_drawn() {
    type Shape = fn(&mut Gl, f32);
    let all: [Shape; 5] = [
        |gl, size| shapes::solid_sphere(gl, size, 20, 9),
        |gl, size| shapes::wire_torus(gl, 0.2, size, 8, 12),
        |gl, size| shapes::solid_teapot(gl, size * 0.6),
        |gl, size| glu::Quadric::default().cylinder(gl, size, 0.3, 0.8, 9, 3),
        |gl, size| {
            let mut textured = glu::Quadric::default();
            textured.texture = true;
            textured.cylinder(gl, size, 0.3, 0.8, 9, 3)
        },
    ];
    on_all_hosts(Visual::default(), |gl, host| {
        camera(gl);
        light(gl);
        texture(gl, InternalFormat::Rgb, 0);
        let mut seen = Vec::new();
        for (shape, size) in pairs(all, [0.8, 0.7]) {
            let [first, second, third] = [(); 3].map(|()| {
                gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
                gl.tex_coord([0.3, 0.3]);
                shape(gl, size);
                (gl.image(), gl.get(consts::CURRENT_NORMAL).vec4())
            });
            assert!(
                first == second && first == third && !seen.contains(&first),
                "shape {} on {host}",
                seen.len()
            );
            seen.push(first);
        }
    });
}

/// Small triangles, before some of which `set` is called.
fn triangles(gl: &mut Gl, mut set: impl FnMut(&mut Gl, usize)) {
    gl.primitive(Primitive::Triangles, |gl| {
        for index in 0..3 * 400 {
            set(gl, index);
            let cell = vec2((index / 3 % 20) as f32, (index / 60) as f32);
            gl.vertex((cell + [Vec2::ZERO, Vec2::X, Vec2::Y][index % 3]) * 0.093 - 0.931);
        }
    });
}

#[test]
fn materials_between_the_vertices_of_a_list_are_compiled() {
    let contents = |gl: &mut Gl, every: usize| {
        triangles(gl, |gl, index| {
            if index % every == 0 {
                gl.material(Face::Front, MaterialParam::AmbientAndDiffuse, hue(index / every));
            }
        })
    };
    each(pairs([1, 3, 7, 600], all::<ShadeModel>()), |gl, (every, shading)| {
        light(gl);
        gl.shade_model(shading);
        let name = list(gl, |gl| contents(gl, every));
        gl.call_list(name);
        // The last material stays.
        gl.rect([0.95, -1.0], [1.0, 1.0]);
    });
    on_both_hosts(Visual::default(), |gl| {
        light(gl);
        let name = list(gl, |gl| contents(gl, 1));
        gl.call_list(name);
        let [draws, .., bytes, waits] = cost(gl, |gl| gl.call_list(name));
        assert_eq!([draws, bytes, waits], [1, 0, 0]);
    });
}

#[track_caller]
fn assert_list_draws_as_its_calls(gl: &mut Offscreen, calls: impl Fn(&mut Gl)) {
    let name = list(gl, &calls);
    let [direct, listed] = [false, true].map(|is_listed| {
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        gl.color([0.0, 1.0, 0.0]);
        if is_listed {
            gl.call_list(name)
        } else {
            calls(gl)
        }
        gl.image()
    });
    assert!(direct == listed && direct.pixels().any(|it| it[1] > 0));
}

#[test]
fn what_a_list_sets_late_is_current_for_the_vertices_before() {
    // Mesa gives those vertices a later value, so the calls themselves are the reference.
    on_both_hosts(Visual::default(), |gl| {
        for from in [1, 2, 3, 601, 1199] {
            assert_list_draws_as_its_calls(gl, |gl| {
                triangles(gl, |gl, index| {
                    if index >= from {
                        gl.color(hue(index))
                    }
                })
            });
        }
    });
}

#[test]
fn a_large_mesh_keeps_the_last_numbers_of_its_attributes() {
    // Drivers round so many points to different pixels, so the calls themselves are the reference.
    on_both_hosts(Visual::default(), |gl| {
        camera(gl);
        for last in [(0.0, 1.0), (0.5, 1.0), (0.0, 2.0)] {
            assert_list_draws_as_its_calls(gl, |gl| {
                gl.primitive(Primitive::Points, |gl| {
                    for index in 0..20_000 {
                        // Only the last vertices need four numbers.
                        let (z, w) = if index >= 19_000 { last } else { (0.0, 1.0) };
                        gl.color([z, hue(index / 100).x, 0.0, w / 2.0]);
                        gl.vertex([
                            (index % 100) as f32 * 0.017 - 0.8,
                            (index / 100) as f32 * 0.007 - 0.7,
                            z,
                            w,
                        ]);
                    }
                })
            });
        }
    });
}

#[test]
fn a_large_array_is_drawn_in_parts_without_a_seam() {
    const COUNT: usize = 50_000;
    // Nearly all primitives are empty, but for those round the end of the first part.
    let place =
        |at: usize| vec2((at.clamp(49_140, 49_164) - 49_140) as f32 * 0.071 - 0.9, (at % 2) as f32 - 0.51);
    let (places, colors) = (Vec::from_iter((0..COUNT).map(place)), Vec::from_iter((0..COUNT).map(hue)));
    let point = |gl: &mut Gl| {
        gl.vertex_pointer(2, DataType::Float, 0, &places[..]);
        gl.color_pointer(4, DataType::Float, 0, &colors[..]);
        [ClientArray::Vertex, ClientArray::Color].into_iter().for_each(|it| gl.enable_client_state(it));
    };
    each([Primitive::Triangles, Primitive::TriangleStrip, Primitive::QuadStrip], |gl, mode| {
        point(gl);
        gl.shade_model(ShadeModel::Flat);
        gl.draw_arrays(mode, 1, COUNT as i32 - 1);
    });
    on_both_hosts(Visual::default(), |gl| {
        point(gl);
        assert_eq!(cost(gl, |gl| gl.draw_arrays(Primitive::Points, 0, COUNT as i32))[0], 2);
        gl.set_strict(false);
        assert_eq!(cost(gl, |gl| gl.draw_arrays(Primitive::Points, 0, COUNT as i32 + 1))[0], 0);
        assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
    });
}

#[test]
fn the_triangles_of_a_stored_strip_stay_on_the_host_until_its_indices_change() {
    let places =
        Vec::from_iter((0..600).map(|at| vec2((at / 2) as f32 / 160.0 - 0.9, (at % 2) as f32 - 0.5)));
    let indices = |from: u16| Vec::from_iter(from..from + 300);
    let draw = |gl: &mut Gl| {
        gl.draw_elements(Primitive::TriangleStrip, Indices::in_buffer(300, DataType::UnsignedShort, 0))
    };
    on_both_hosts(Visual::default(), |gl| {
        gl.bind_buffer(BufferTarget::Array, 1);
        gl.buffer_data(BufferTarget::Array, bytemuck::cast_slice(&places), BufferUsage::StaticDraw);
        gl.vertex_pointer(2, DataType::Float, 0, ArrayData::in_buffer());
        gl.enable_client_state(ClientArray::Vertex);
        gl.bind_buffer(BufferTarget::ElementArray, 2);
        for (from, lit, dark) in [(0, 32, 96), (300, 96, 32)] {
            gl.buffer_data(
                BufferTarget::ElementArray,
                bytemuck::cast_slice(&indices(from)),
                BufferUsage::StaticDraw,
            );
            (0..20).for_each(|_| draw(gl));
            gl.clear(ClearMask::COLOR);
            assert!(cost(gl, draw)[3] <= 128, "more than a row and an instance were uploaded");
            assert_eq!([lit, dark].map(|x| read_pixel::<u8>(gl, [x, 64])[0]), [255, 0]);
        }
    });
}

#[test]
fn a_large_wireframe_of_triangles_is_culled_and_shaded_by_its_faces() {
    let mesh = |gl: &mut Gl| {
        let turned = |index: usize| if (index / 3).is_multiple_of(3) { -1.0 } else { 1.0 };
        gl.primitive(Primitive::Triangles, |gl| {
            for index in 0..3 * 400 {
                let corner = [Vec2::ZERO, Vec2::X * turned(index), Vec2::Y][index % 3] * vec2(0.413, 0.697);
                gl.color(hue(index));
                gl.vertex((vec2((index / 3 % 20) as f32, (index / 60) as f32) + corner) * 0.0851 - 0.831);
            }
        })
    };
    let set = |gl: &mut Gl, shading, face| {
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        gl.shade_model(shading);
        gl.enable(Capability::CullFace);
        gl.cull_face(face);
        list(gl, mesh)
    };
    let gl = &mut oracle("wireframe", Api::Core, Visual::default());
    for (shading, face) in pairs(all::<ShadeModel>(), [Face::Front, Face::Back]) {
        gl.clear(ClearMask::COLOR);
        let name = set(gl, shading, face);
        gl.call_list(name);
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Fill);
        gl.disable(Capability::CullFace);
        gl.rect([0.9, 0.9], [1.0, 1.0]);
        gl.assert_matches_driver(Tolerance::default());
    }
    let name = set(gl, ShadeModel::Flat, Face::Back);
    gl.call_list(name);
    assert_eq!(cost(gl, |gl| gl.call_list(name))[3], 0);
}
