//! `GL_ARB_robustness`, which GLX and EGL promise of a context that was asked to be robust.

use std::ffi::c_void;

use glclassic::*;

use super::{
    errors::{CallError, Outcome, Raw},
    evaluators::{get_map_v, map_numbers},
    memory,
    number::Number,
    pixels::{bitmap_layout, get_pixel_map_v, get_polygon_stipple, read_pixels},
    queries::answer,
    texture_images::{get_compressed_tex_image, get_tex_image},
};
use crate::winsys;

pub fn get_graphics_reset_status(_: &mut Gl) -> Outcome<u32> {
    Ok(winsys::reset_status())
}

/// Answers a `glGet*` that asks a robust context for its reset strategy. Returns false for any other query.
pub unsafe fn answer_reset_strategy<T: Number>(name: u32, out: *mut T) -> bool {
    // SAFETY: the call writes one number.
    let write =
        |strategy: u32| unsafe { memory::write(out, [T::answer(strategy.into(), strategy as i32)]) }.is_ok();
    name == glow::RESET_NOTIFICATION_STRATEGY && winsys::reset_strategy().is_some_and(write)
}

fn check_capacity(bytes: usize, capacity: i32) -> Outcome {
    if bytes <= capacity.max(0) as usize {
        return Ok(());
    }
    let reason = format_args!("the answer takes {bytes} bytes, and there is room for {capacity}");
    Err(CallError::new(GlError::InvalidOperation, reason, "Pass more memory").never_recorded())
}

/// With a pixel buffer bound, the size of that is checked later, and the size that the program gave does not count.
fn check_packed(gl: &mut Gl, bytes: usize, capacity: i32) -> Outcome {
    if gl.raw_pixel_buffer(BufferTarget::PixelPack).is_some() {
        Ok(())
    } else {
        check_capacity(bytes, capacity)
    }
}

fn check_image(gl: &mut Gl, layout: PixelLayout, capacity: i32) -> Outcome {
    check_packed(gl, gl.raw_image_span(layout, true).unwrap_or(0), capacity)
}

pub unsafe fn getn_map_v<T: Number>(
    gl: &mut Gl,
    target: Raw,
    query: MapQuery,
    capacity: i32,
    out: *mut T,
) -> Outcome {
    check_capacity(map_numbers(gl, target, query)?.len() * size_of::<T>(), capacity)?;
    // SAFETY: the result fits into `capacity` bytes.
    unsafe { get_map_v(gl, target, query, out) }
}

pub unsafe fn getn_pixel_map_v<T: Number>(gl: &mut Gl, map: PixelMap, capacity: i32, out: *mut T) -> Outcome {
    let bytes = gl.get_pixel_map(map).len() * size_of::<T>();
    check_packed(gl, bytes, capacity)?;
    // SAFETY: the result fits into `capacity` bytes.
    unsafe { get_pixel_map_v(gl, map, out) }
}

pub unsafe fn getn_polygon_stipple(gl: &mut Gl, capacity: i32, bits: *mut u8) -> Outcome {
    check_image(gl, bitmap_layout([32, 32]), capacity)?;
    // SAFETY: the result fits into `capacity` bytes.
    unsafe { get_polygon_stipple(gl, bits) }
}

pub unsafe fn getn_tex_image(
    gl: &mut Gl,
    target: ImageTarget,
    level: i32,
    format: PixelFormat,
    kind: PixelType,
    capacity: i32,
    pixels: *mut c_void,
) -> Outcome {
    let layout = gl.raw_level_layout(target, level, format, kind);
    check_image(gl, layout, capacity)?;
    // SAFETY: the result fits into `capacity` bytes.
    unsafe { get_tex_image(gl, target, level, format, kind, pixels) }
}

pub fn getn_compressed_tex_image(
    gl: &mut Gl,
    target: ImageTarget,
    level: i32,
    _: i32,
    out: *mut c_void,
) -> Outcome {
    get_compressed_tex_image(gl, target, level, out)
}

#[expect(clippy::too_many_arguments, reason = "they are GL's")]
pub unsafe fn readn_pixels(
    gl: &mut Gl,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: PixelFormat,
    kind: PixelType,
    capacity: i32,
    pixels: *mut c_void,
) -> Outcome {
    check_image(gl, PixelLayout::new([width, height], format, kind), capacity)?;
    // SAFETY: the result fits into `capacity` bytes.
    unsafe { read_pixels(gl, x, y, width, height, format, kind, pixels) }
}

pub unsafe fn getn_uniform_v<T: Number>(
    gl: &mut Gl,
    program: u32,
    location: i32,
    capacity: i32,
    out: *mut T,
) -> Outcome {
    let value = gl.get_uniform(program, location);
    check_capacity(value.doubles().len() * size_of::<T>(), capacity)?;
    // SAFETY: the result fits into `capacity` bytes.
    unsafe { answer(value, out) }
}
