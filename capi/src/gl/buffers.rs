//! The contents of buffer objects.

use std::ffi::c_void;

use glclassic::{limits::OBJECT_BYTES, *};

use super::{
    errors::{CallError, Outcome, Raw, not_negative},
    memory,
};

pub unsafe fn buffer_data(
    gl: &mut Gl,
    target: BufferTarget,
    size: isize,
    data: *const c_void,
    usage: BufferUsage,
) -> Outcome {
    let size = not_negative(size)?;
    if data.is_null() || size > OBJECT_BYTES {
        gl.reserve_buffer(target, size, usage);
    } else {
        // SAFETY: the call reads `size` bytes.
        gl.buffer_data(target, unsafe { memory::bytes(data, size) }?, usage);
    }
    Ok(())
}

/// Checks that a range lies within the buffer. With no buffer bound the size is 0, and the safe API reports the error.
fn part_size(gl: &mut Gl, target: BufferTarget, offset: isize, size: isize) -> Outcome<usize> {
    let (offset, size) = (not_negative(offset)?, not_negative(size)?);
    match gl.raw_buffer_size(target) {
        Some(whole) if offset + size > whole => Err(CallError::new(
            GlError::InvalidValue,
            format_args!("{size} bytes at {offset} do not lie within the buffer's {whole}"),
            "Keep them inside, or call glBufferData",
        )),
        whole => Ok(whole.map_or(0, |_| size)),
    }
}

pub unsafe fn buffer_sub_data(
    gl: &mut Gl,
    target: BufferTarget,
    offset: isize,
    size: isize,
    data: *const c_void,
) -> Outcome {
    let size = part_size(gl, target, offset, size)?;
    // SAFETY: the call reads `size` bytes.
    gl.buffer_sub_data(target, offset as usize, unsafe { memory::bytes(data, size) }?);
    Ok(())
}

pub unsafe fn get_buffer_sub_data(
    gl: &mut Gl,
    target: BufferTarget,
    offset: isize,
    size: isize,
    data: *mut c_void,
) -> Outcome {
    let size = part_size(gl, target, offset, size)?;
    // SAFETY: the call writes `size` bytes.
    gl.get_buffer_sub_data(target, offset as usize, unsafe { memory::bytes_mut(data, size) }?);
    Ok(())
}

pub fn map_buffer(gl: &mut Gl, target: BufferTarget, access: BufferAccess) -> Outcome<*mut c_void> {
    Ok(gl.raw_map_buffer(target, access).unwrap_or_default().cast())
}

pub fn unmap_buffer(gl: &mut Gl, target: BufferTarget) -> Outcome<u8> {
    Ok(gl.raw_unmap_buffer(target).into())
}

pub unsafe fn get_buffer_pointerv(
    gl: &mut Gl,
    target: BufferTarget,
    name: Raw,
    out: *const *mut c_void,
) -> Outcome {
    if name.0 != consts::BUFFER_MAP_POINTER {
        return Err(CallError::unknown(name.0, "pointer of a buffer"));
    }
    // SAFETY: the call writes one pointer. Only the generator's rendering of `void **` makes it const.
    unsafe { memory::write(out.cast_mut(), gl.raw_mapped_pointer(target).map(<*mut u8>::cast)) }
}
