//! Memory grows with the job, and its end is an error.
#![cfg(target_os = "linux")]

use glclassic::{limits::DRAW_VERTICES, prelude::*, testing::Offscreen};

/// Runs a test in a process of its own, whose address space can grow by only so much.
fn with_megabytes(megabytes: u64, test: impl FnOnce(&mut Gl)) {
    if !crate::harness::is_alone() {
        return;
    }
    let mut gl = Offscreen::new(64, 64);
    gl.set_strict(false);
    gl.rect([0.0, 0.0], [1.0, 1.0]);
    gl.finish();
    let pages: u64 =
        std::fs::read_to_string("/proc/self/statm").unwrap().split(' ').next().unwrap().parse().unwrap();
    // SAFETY: the calls take plain numbers.
    unsafe {
        let bytes = pages * libc::sysconf(libc::_SC_PAGESIZE) as u64 + (megabytes << 20);
        assert_eq!(libc::setrlimit(libc::RLIMIT_AS, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes }), 0);
    }
    test(&mut gl);
}

fn runs_out(gl: &mut Gl, mut step: impl FnMut(&mut Gl, u32)) {
    let error = (1..10_000).find_map(|name| {
        step(gl, name);
        gl.get_error()
    });
    assert_eq!(error, Some(GlError::OutOfMemory));
    gl.reset();
}

#[test]
fn each_kind_of_object_runs_out_with_an_error() {
    let bytes = vec![7_u8; 3 << 20];
    with_megabytes(200, |gl| {
        for size in [100_000, 3 << 20] {
            runs_out(gl, |gl, name| {
                gl.bind_buffer(BufferTarget::Array, name);
                gl.buffer_data(BufferTarget::Array, &bytes[..size], BufferUsage::StaticDraw);
            });
        }
        for side in [128, 1024] {
            runs_out(gl, |gl, name| {
                gl.bind_texture(TextureTarget::Texture2D, name);
                let image = Pixels::new([side; 2], PixelFormat::Rgb, &bytes);
                gl.tex_image_2d(TextureTarget::Texture2D, 0, InternalFormat::Rgb, image);
            });
        }
        runs_out(gl, |gl, name| {
            gl.new_list(name, ListMode::Compile);
            gl.draw_pixels(Pixels::new([1024; 2], PixelFormat::Rgb, &bytes));
            gl.end_list();
        });
        runs_out(gl, |gl, _| {
            gl.primitive(Primitive::Points, |gl| (0..DRAW_VERTICES).for_each(|_| gl.vertex([2.0, 2.0])))
        });
        runs_out(gl, |gl, name| {
            gl.new_list(name, ListMode::Compile);
            (0..DRAW_VERTICES).for_each(|_| gl.vertex([2.0, 2.0]));
            gl.end_list();
        });
    });
}

#[test]
fn a_list_keeps_only_its_own_tile_of_a_sheet() {
    let sheet = Vec::from_iter((0..1 << 22).map(|at: u32| (at % 251) as u8));
    with_megabytes(200, |gl| {
        gl.pixel_store(PixelStoreParam::UnpackRowLength, 1024);
        for tile in 0..1024 {
            gl.pixel_store(PixelStoreParam::UnpackSkipPixels, tile % 32 * 32 + 3);
            gl.pixel_store(PixelStoreParam::UnpackSkipRows, tile / 32 * 32);
            gl.new_list(1 + tile as u32, ListMode::Compile);
            gl.draw_pixels(Pixels::new([29, 32], PixelFormat::Rgba, &sheet));
            gl.bitmap(Pixels::bitmap([29, 32], &sheet), [-32.0, 0.0], Vec2::ZERO);
            gl.end_list();
        }
        gl.draw_pixels(Pixels::new([29, 32], PixelFormat::Rgba, &sheet));
        gl.bitmap(Pixels::bitmap([29, 32], &sheet), [-32.0, 0.0], Vec2::ZERO);
        let direct = gl.front_pixels();
        gl.clear(ClearMask::COLOR);
        gl.rect([0.0, 0.0], [1.0, 1.0]);
        gl.call_list(1024);
        assert!(gl.get_error().is_none() && gl.front_pixels() == direct);
    });
}

#[test]
fn a_primitive_without_an_end_does_not_grow_from_frame_to_frame() {
    with_megabytes(100, |gl| {
        gl.begin(Primitive::Triangles);
        for _ in 0..2000 {
            (0..3000).for_each(|_| gl.vertex([0.0, 0.0]));
            gl.swap_buffers();
        }
        gl.end();
        assert_eq!(gl.get_error(), None);
    });
}

#[test]
fn a_primitive_stops_at_its_limit() {
    let mut gl = Offscreen::new(1, 1);
    gl.set_strict(false);
    gl.primitive(Primitive::Points, |gl| (0..=DRAW_VERTICES).for_each(|_| gl.vertex([2.0, 2.0])));
    assert_eq!(gl.get_error(), Some(GlError::OutOfMemory));
    assert!(gl.take_diagnostics()[0].reason.contains(&format!("limit of {DRAW_VERTICES}")));
}
