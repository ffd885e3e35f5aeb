//! Legacy calls as the guests of other GL code.

#[path = "../../examples/embedded/engine.rs"]
mod engine;
#[path = "../../examples/embedded/old_code.rs"]
mod old_code;

use std::sync::Arc;

use glclassic::{
    Embedded, GlError, Host, Mistake, Problem,
    glow::{self, HasContext},
    prelude::*,
    testing::{Api, Offscreen},
};

use crate::harness::{SIDE, camera, texture, torus};

const SIZE: [u32; 2] = [SIDE; 2];

/// Gives a host with a framebuffer of its owner's bound, which has two colour buffers and depths of this format.
fn as_owner(api: Api, depths: u32, owner: impl FnOnce(&Arc<glow::Context>)) {
    // SAFETY: the context is current within `with_host`.
    Offscreen::open(api, [1, 1], Visual::default()).unwrap().with_host(|host| unsafe {
        use glow::*;
        host.bind_framebuffer(FRAMEBUFFER, host.create_framebuffer().ok());
        let place = if depths == DEPTH24_STENCIL8 { DEPTH_STENCIL_ATTACHMENT } else { DEPTH_ATTACHMENT };
        for (place, format) in [(COLOR_ATTACHMENT0, RGBA8), (COLOR_ATTACHMENT1, RGBA8), (place, depths)] {
            let buffer = host.create_renderbuffer().ok();
            host.bind_renderbuffer(RENDERBUFFER, buffer);
            host.renderbuffer_storage(RENDERBUFFER, format, SIDE as i32, SIDE as i32);
            host.framebuffer_renderbuffer(FRAMEBUFFER, place, RENDERBUFFER, buffer);
        }
        owner(host);
        assert_eq!(host.get_error(), NO_ERROR);
    });
}

fn guest(host: &Arc<glow::Context>) -> Embedded {
    // SAFETY: the context is current within `as_owner`.
    unsafe { Embedded::new(Host::new(host.clone())) }.unwrap()
}

fn owners_pixels(host: &glow::Context) -> Vec<[u8; 4]> {
    let (mut pixels, side) = (vec![[0; 4]; (SIDE * SIDE) as usize], SIDE as i32);
    let data = glow::PixelPackData::Slice(Some(pixels.as_flattened_mut()));
    // SAFETY: the context is current, and there are four bytes for each pixel.
    unsafe { host.read_pixels(0, 0, side, side, glow::RGBA, glow::UNSIGNED_BYTE, data) };
    pixels
}

/// Takes most of the ways to the host: batches, captures, textures, images and reads.
fn busy_frame(gl: &mut Gl) {
    gl.set_strict(true);
    gl.draw_buffer(ColorBuffer::FrontAndBack);
    gl.clear_color([0.1, 0.2, 0.3, 1.0]);
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH | ClearMask::STENCIL);
    camera(gl);
    texture(gl, InternalFormat::Rgba8, 1);
    torus(gl);
    gl.enable(Capability::Blend);
    gl.enable(Capability::LineStipple);
    gl.polygon_mode(Face::Front, PolygonMode::Line);
    gl.translate([0.2, 0.3, 0.0]);
    torus(gl);
    gl.disable(Capability::Texture2D);
    gl.window_pos([4.0, 4.0]);
    gl.copy_pixels([40, 40], [30, 30], CopyKind::Color);
    gl.swap_buffers();
}

/// All the state that the host has a plain query for, among the names that OpenGL 3.3 and ES 3.0 have.
fn whole_state(host: &glow::Context) -> Vec<(u32, u32, [u32; 4])> {
    use glow::*;
    // The first two change by themselves or are written to, and the rest are lists of any length.
    let left_out = [TIMESTAMP, TRANSFORM_FEEDBACK_BUFFER_BINDING, COMPRESSED_TEXTURE_FORMATS];
    let left_out = [&left_out[..], &[PROGRAM_BINARY_FORMATS, SHADER_BINARY_FORMATS]].concat();
    let mut state = Vec::new();
    // SAFETY: the context is current, and none of these values has more than 16 numbers.
    unsafe {
        let active = host.get_parameter_i32(ACTIVE_TEXTURE) as u32;
        for unit in [active, TEXTURE0, TEXTURE1, TEXTURE8, TEXTURE9, TEXTURE10, active] {
            host.active_texture(unit);
            for name in (0x0B00..0x0E00).chain(0x2A00..0x3008).chain(0x8000..0x8F40) {
                let mut values = [0.0; 16];
                if !left_out.contains(&name) {
                    host.get_parameter_f32_slice(name, &mut values);
                }
                if host.get_error() == NO_ERROR {
                    state.push((unit, name, std::array::from_fn(|at| values[at].to_bits())));
                }
            }
        }
    }
    state
}

/// # Safety
/// The context is current.
unsafe fn set_odd_state(host: &glow::Context) {
    use glow::*;
    // SAFETY: the caller's promise.
    unsafe {
        host.draw_buffers(&[COLOR_ATTACHMENT0, COLOR_ATTACHMENT1]);
        host.read_buffer(COLOR_ATTACHMENT1);
        host.bind_vertex_array(host.create_vertex_array().ok());
        for target in [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, PIXEL_UNPACK_BUFFER, PIXEL_PACK_BUFFER] {
            host.bind_buffer(target, host.create_buffer().ok());
        }
        for unit in [0, 10, 1] {
            host.active_texture(TEXTURE0 + unit);
            host.bind_texture(TEXTURE_2D, host.create_texture().ok());
            host.bind_sampler(unit, host.create_sampler().ok());
        }
        [SCISSOR_TEST, CULL_FACE, STENCIL_TEST, BLEND, RASTERIZER_DISCARD]
            .into_iter()
            .for_each(|it| host.enable(it));
        host.viewport(1, 2, 3, 4);
        host.scissor(4, 3, 2, 1);
        host.depth_func(GREATER);
        host.depth_mask(false);
        host.depth_range(0.25, 0.5);
        host.front_face(CW);
        host.color_mask(false, true, false, true);
        host.blend_func(DST_COLOR, ONE);
        host.blend_equation(MAX);
        host.stencil_func_separate(BACK, NEVER, 3, 7);
        host.stencil_mask(5);
        host.clear_color(0.5, 0.25, 1.0, 0.0);
        host.clear_stencil(9);
        host.pixel_store_i32(UNPACK_ROW_LENGTH, 77);
        host.pixel_store_i32(PACK_ALIGNMENT, 8);
    }
}

#[test]
fn neither_side_sees_the_state_of_the_other() {
    for api in Api::ALL {
        let mut alone =
            Offscreen::open(api, SIZE, Visual { double_buffered: true, ..Visual::default() }).unwrap();
        busy_frame(&mut alone);
        let expected = alone.front_pixels();
        // SAFETY: the context is current within `as_owner`.
        as_owner(api, glow::DEPTH24_STENCIL8, |host| unsafe {
            set_odd_state(host);
            let before = whole_state(host);
            let assert_kept = |when| {
                assert_eq!(host.get_error(), glow::NO_ERROR, "{when} on {api:?}");
                let changed = before.iter().zip(whole_state(host)).find(|(old, new)| *old != new);
                assert_eq!(changed, None, "{when} on {api:?}");
            };
            assert!(before.len() > 500);
            let mut legacy = guest(host);
            assert_kept("new");
            legacy.draw(SIZE, busy_frame);
            assert_kept("draw");
            drop(legacy);
            assert_kept("drop");

            host.bind_buffer(glow::PIXEL_PACK_BUFFER, None);
            assert!(owners_pixels(host).iter().all(|&it| it == [0; 4]), "the second buffer was drawn into");
            host.read_buffer(glow::COLOR_ATTACHMENT0);
            assert!(owners_pixels(host) == expected, "on {api:?}");
        });
    }
}

#[test]
fn legacy_state_lasts_and_depths_are_shared() {
    for api in Api::ALL {
        as_owner(api, glow::DEPTH_COMPONENT16, |host| {
            let mut legacy = guest(host);
            legacy.draw(SIZE, |gl| {
                assert!(gl.visual().depth && !gl.visual().stencil);
                gl.enable(Capability::DepthTest);
                gl.color([0.0, 1.0, 0.0]);
            });
            // SAFETY: the context is current within `as_owner`.
            unsafe {
                host.clear_depth(0.5);
                host.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            }
            legacy.draw(SIZE, |gl| {
                gl.rotate(30.0, Vec3::Y);
                gl.rect([-1.0, -1.0], [1.0, 1.0]);
            });
            let row = &owners_pixels(host)[SIDE as usize * 64..];
            assert_eq!([row[40], row[88]], [[0; 4], [0, 255, 0, 255]]);
        });
    }
}

#[test]
fn depths_that_the_host_cannot_read_are_refused() {
    for (api, expected) in [(Api::Core, None), (Api::Gles, Some(GlError::InvalidOperation))] {
        as_owner(api, glow::DEPTH_COMPONENT16, |host| {
            guest(host).draw(SIZE, |gl| {
                gl.copy_pixels([0, 0], [4, 4], CopyKind::Depth);
                assert_eq!(gl.get_error(), expected);
            });
        });
    }
}

#[test]
fn a_panic_leaves_nothing_queued_and_the_owner_keeps_its_error() {
    // SAFETY: the context is current within `as_owner`.
    as_owner(Api::Core, glow::DEPTH24_STENCIL8, |host| unsafe {
        let mut legacy = guest(host);
        host.enable(0);
        let drawing = std::panic::AssertUnwindSafe(|| {
            legacy.draw(SIZE, |gl| {
                gl.rect([-1.0, -1.0], [1.0, 1.0]);
                panic!("the program's own");
            })
        });
        assert!(std::panic::catch_unwind(drawing).is_err());
        assert_eq!(owners_pixels(host)[0], [255; 4]);
        assert_eq!(legacy.draw(SIZE, Gl::take_diagnostics), []);
        assert_eq!(host.get_error(), glow::INVALID_ENUM);
    });
}

#[test]
fn the_doctor_watches_a_guest() {
    as_owner(Api::Core, glow::DEPTH24_STENCIL8, |host| {
        let found = guest(host).draw(SIZE, |gl| {
            gl.set_doctor(true);
            gl.begin(Primitive::Points);
            gl.swap_buffers();
            gl.take_diagnostics()
        });
        assert!(found.iter().any(|it| it.problem == Problem::Mistake(Mistake::MissingEnd)), "{found:?}");
    });
}

#[test]
fn the_examples_buoy_stands_between_the_seabed_and_the_water() {
    as_owner(Api::Core, glow::DEPTH24_STENCIL8, |host| {
        // SAFETY: the context is current within `as_owner`.
        let mut engine = unsafe { engine::Engine::new(host.clone()) }.unwrap();
        (0..2).for_each(|_| engine.frame(SIZE, 0.0));
        let pixels = owners_pixels(host);
        let [dry, sunk, water] = [84, 68, 58].map(|y| pixels[y * SIDE as usize + 64]);
        assert!(dry[0] > 180 && dry[2] < 80, "{dry:?} is not yellow");
        assert!(sunk[0] < 120 && sunk[2] > 100 && sunk[2] + 10 < water[2], "{sunk:?} beside {water:?}");
    });
}
