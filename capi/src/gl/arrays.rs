//! The draws from vertex arrays that read indices or counts from the program's memory.

use std::ffi::c_void;

use glclassic::{limits::DRAW_VERTICES, *};

use super::{
    errors::{CallError, Outcome, not_negative},
    memory,
};

adapters! {
    lock_arrays(first: i32, count: i32) => raw_lock_arrays(first, count);
    unlock_arrays() => raw_unlock_arrays();
}

pub unsafe fn draw_elements(
    gl: &mut Gl,
    mode: Primitive,
    count: i32,
    kind: DataType,
    indices: *const c_void,
) -> Outcome {
    let indices = if gl.raw_element_buffer_is_bound() {
        Indices::in_buffer(count, kind, indices.addr())
    } else {
        // Indices are not read if the safe API is going to refuse their type or count.
        let is_index =
            matches!(kind, DataType::UnsignedByte | DataType::UnsignedShort | DataType::UnsignedInt);
        let readable = usize::try_from(count).ok().filter(|&count| is_index && count <= DRAW_VERTICES);
        // SAFETY: the call reads `count` indices.
        Indices::from_bytes(count, kind, unsafe {
            memory::bytes(indices, readable.unwrap_or(0) * kind.size())
        }?)
    };
    gl.draw_elements(mode, indices);
    Ok(())
}

/// The range is only a hint.
pub unsafe fn draw_range_elements(
    gl: &mut Gl,
    mode: Primitive,
    start: u32,
    end: u32,
    count: i32,
    kind: DataType,
    indices: *const c_void,
) -> Outcome {
    if end < start {
        let reason = format_args!("the range ends at {end}, before its start at {start}");
        return Err(CallError::new(
            GlError::InvalidValue,
            reason,
            "Pass the least index, and then the greatest",
        ));
    }
    // SAFETY: the contracts are the same.
    unsafe { draw_elements(gl, mode, count, kind, indices) }
}

/// Pairs each draw's count with its element of `starts`. One negative count is an error for all of them. A call with no
/// draws gets one empty draw, so that its other arguments are still checked.
unsafe fn draws<T: Default>(
    counts: *const i32,
    starts: *const T,
    draws: i32,
) -> Outcome<impl Iterator<Item = (i32, T)>> {
    let draws = not_negative(draws)?;
    // SAFETY: the call reads `draws` of each.
    let (counts, starts) = unsafe { (memory::elements(counts, draws)?, memory::elements(starts, draws)?) };
    counts.clone().try_for_each(|count| not_negative(count).map(drop))?;
    Ok(counts.zip(starts).chain((draws == 0).then(Default::default)))
}

pub unsafe fn multi_draw_arrays(
    gl: &mut Gl,
    mode: Primitive,
    firsts: *const i32,
    counts: *const i32,
    count: i32,
) -> Outcome {
    // SAFETY: the call's contract is that of `draws`.
    unsafe { draws(counts, firsts, count) }?.for_each(|(count, first)| gl.draw_arrays(mode, first, count));
    Ok(())
}

pub unsafe fn multi_draw_elements(
    gl: &mut Gl,
    mode: Primitive,
    counts: *const i32,
    kind: DataType,
    indices: *const *const c_void,
    count: i32,
) -> Outcome {
    // SAFETY: the call's contract is that of `draws`, and of `draw_elements` for each.
    unsafe {
        draws(counts, indices, count)?
            .try_for_each(|(count, indices)| draw_elements(gl, mode, count, kind, indices))
    }
}
