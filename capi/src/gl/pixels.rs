//! Pixel rectangles, bitmaps, and the state that they pass through.

use std::ffi::c_void;

use glclassic::{
    limits::{OBJECT_BYTES, PIXEL_MAP_SIZE},
    *,
};

use super::{
    errors::{CallError, Outcome},
    memory,
    number::Number,
};

/// The largest texture image, given as four floats a texel.
const LARGEST_IMAGE: u64 = 4 * OBJECT_BYTES as u64;

adapters! {
    pixel_transfer<T>(name: PixelTransferParam, value: T) => pixel_transfer(name, value.plain());
    copy_pixels(x: i32, y: i32, width: i32, height: i32, kind: CopyKind) => copy_pixels([x, y], [width, height], kind);
}

/// The bytes that an image spans in memory, or 0 for a layout that the safe API is going to refuse.
fn span(gl: &Gl, layout: PixelLayout, pack: bool) -> Outcome<usize> {
    let span = gl.raw_image_span(layout, pack).unwrap_or(0);
    if span as u64 > LARGEST_IMAGE.min(isize::MAX as u64) {
        let reason = format_args!("the image spans {span} bytes, and the limit is {LARGEST_IMAGE}");
        return Err(CallError::new(
            GlError::OutOfMemory,
            reason,
            "Check the size, and what glPixelStore has set",
        ));
    }
    Ok(span)
}

/// Resolves a pointer, which is an offset if a pixel buffer is bound. An offset must be a multiple of `word` bytes.
fn locate<T>(
    gl: &mut Gl,
    target: BufferTarget,
    pointer: *const T,
    span: usize,
    word: usize,
) -> Outcome<*mut T> {
    let Some((start, size)) = gl.raw_pixel_buffer(target) else { return Ok(pointer.cast_mut()) };
    let (offset, refuse) =
        (pointer.addr(), |reason: String, remedy| CallError::new(GlError::InvalidOperation, reason, remedy));
    if start.is_null() {
        Err(refuse("the pixel buffer is mapped".into(), "Call glUnmapBuffer first"))
    } else if !offset.is_multiple_of(word) {
        Err(refuse(format!("the offset {offset} is no multiple of the type's {word} bytes"), "Align it"))
    } else if span > 0 && offset.saturating_add(span) > size {
        Err(refuse(
            format!("{span} bytes at {offset} do not lie within the pixel buffer's {size}"),
            "While a pixel buffer is bound, pointers are offsets into it; bind 0 to use memory",
        ))
    } else {
        Ok(start.wrapping_add(offset).cast())
    }
}

/// An image that the program gives. A null pointer makes one without bytes.
pub unsafe fn source<'a>(gl: &mut Gl, layout: PixelLayout, pixels: *const c_void) -> Outcome<Pixels<'a>> {
    if gl.raw_pixel_buffer(BufferTarget::PixelUnpack).is_some() {
        return Ok(Pixels::in_buffer(layout, pixels.addr()));
    }
    // SAFETY: the call reads the image as the unpack state lays it out.
    let bytes = (!pixels.is_null()).then(|| unsafe { memory::bytes(pixels, span(gl, layout, false)?) });
    Ok(Pixels::from_bytes(layout, bytes.transpose()?))
}

/// The memory for an image that the program asks for.
pub unsafe fn destination<'a>(
    gl: &mut Gl,
    layout: PixelLayout,
    pixels: *mut c_void,
) -> Outcome<&'a mut [u8]> {
    let span = span(gl, layout, true)?;
    let pixels = locate(gl, BufferTarget::PixelPack, pixels, span, Gl::raw_word_size(layout))?;
    // SAFETY: the call writes the image as the pack state lays it out, and no other touches the pack buffer.
    unsafe { memory::bytes_mut(pixels, span) }
}

pub fn bitmap_layout(size: [i32; 2]) -> PixelLayout {
    PixelLayout::new(size, PixelFormat::ColorIndex, PixelType::Bitmap)
}

pub fn pixel_store(gl: &mut Gl, name: PixelStoreParam, value: impl Into<f64>) -> Outcome {
    use PixelStoreParam::*;
    let is_switch = matches!(name, PackSwapBytes | UnpackSwapBytes | PackLsbFirst | UnpackLsbFirst);
    let value: f64 = value.into();
    gl.pixel_store(name, if is_switch { (value != 0.0).into() } else { value.round() as i32 });
    Ok(())
}

fn holds_indices(map: PixelMap) -> bool {
    matches!(map, PixelMap::IToI | PixelMap::SToS)
}

pub unsafe fn pixel_map_v<T: Number>(gl: &mut Gl, map: PixelMap, size: i32, values: *const T) -> Outcome {
    let size = usize::try_from(size).ok().filter(|&size| size <= PIXEL_MAP_SIZE).ok_or_else(|| {
        let reason = format_args!("a table has 1 to {PIXEL_MAP_SIZE} entries, and not {size}");
        CallError::new(GlError::InvalidValue, reason, "Pass that many")
    })?;
    let values = locate(gl, BufferTarget::PixelUnpack, values, size * size_of::<T>(), size_of::<T>())?;
    // SAFETY: the call reads `size` entries.
    let values = unsafe { memory::elements(values, size) }?;
    gl.pixel_map(map, &Vec::from_iter(values.map(if holds_indices(map) { T::plain } else { T::normalized })));
    Ok(())
}

pub unsafe fn get_pixel_map_v<T: Number>(gl: &mut Gl, map: PixelMap, out: *mut T) -> Outcome {
    let one = if holds_indices(map) { 1.0 } else { f64::from(u32::MAX >> (32 - 8 * size_of::<T>())) };
    let entries = gl.get_pixel_map(map).into_iter().map(f64::from);
    let out = locate(gl, BufferTarget::PixelPack, out, entries.len() * size_of::<T>(), size_of::<T>())?;
    // SAFETY: the call writes the whole table.
    unsafe { memory::write(out, entries.map(|entry| T::answer(entry, (entry * one).round() as i64 as i32))) }
}

#[expect(clippy::too_many_arguments, reason = "they are GL's")]
pub unsafe fn bitmap(
    gl: &mut Gl,
    width: i32,
    height: i32,
    x_origin: f32,
    y_origin: f32,
    x_advance: f32,
    y_advance: f32,
    bits: *const u8,
) -> Outcome {
    // SAFETY: the call's contract is that of `source`.
    let bits = unsafe { source(gl, bitmap_layout([width, height]), bits.cast()) }?;
    gl.bitmap(bits, [x_origin, y_origin], [x_advance, y_advance]);
    Ok(())
}

pub unsafe fn polygon_stipple(gl: &mut Gl, bits: *const u8) -> Outcome {
    // SAFETY: the call's contract is that of `source`.
    unsafe { source(gl, bitmap_layout([32, 32]), bits.cast()) }.map(|mask| gl.polygon_stipple(mask))
}

pub unsafe fn get_polygon_stipple(gl: &mut Gl, bits: *mut u8) -> Outcome {
    // SAFETY: the call's contract is that of `destination`.
    unsafe { destination(gl, bitmap_layout([32, 32]), bits.cast()) }.map(|bits| gl.get_polygon_stipple(bits))
}

pub unsafe fn draw_pixels(
    gl: &mut Gl,
    width: i32,
    height: i32,
    format: PixelFormat,
    kind: PixelType,
    pixels: *const c_void,
) -> Outcome {
    // SAFETY: the call's contract is that of `source`.
    unsafe { source(gl, PixelLayout::new([width, height], format, kind), pixels) }
        .map(|it| gl.draw_pixels(it))
}

#[expect(clippy::too_many_arguments, reason = "they are GL's")]
pub unsafe fn read_pixels(
    gl: &mut Gl,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: PixelFormat,
    kind: PixelType,
    pixels: *mut c_void,
) -> Outcome {
    let layout = PixelLayout::new([width, height], format, kind);
    // SAFETY: the call's contract is that of `destination`.
    unsafe { destination(gl, layout, pixels) }.map(|bytes| gl.read_pixels_as([x, y], layout, bytes))
}
