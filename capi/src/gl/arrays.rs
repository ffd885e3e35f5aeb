//! Vertex arrays, and the draws from them.

use std::ffi::c_void;

use glclassic::{limits::DRAW_VERTICES, *};

use super::{
    memory,
    refusal::{Outcome, Refusal, not_negative},
};

forward! {
    enable_client_state(array: ClientArray);
    disable_client_state(array: ClientArray);
    client_active_texture(unit: TextureUnit);
    array_element(index: i32);
    draw_arrays(mode: Primitive, first: i32, count: i32);
}

macro_rules! pointers {
    ($($method:ident($($argument:ident: $ty:ty),+);)+) => {$(
        pub unsafe fn $method(gl: &mut Gl, $($argument: $ty,)+ pointer: *const c_void) -> Outcome {
            // SAFETY: GL asks the same of the program as `from_pointer` does.
            gl.$method($($argument,)+ unsafe { ArrayData::from_pointer(pointer) });
            Ok(())
        }
    )+};
}

pointers! {
    vertex_pointer(size: i32, kind: DataType, stride: i32);
    normal_pointer(kind: DataType, stride: i32);
    color_pointer(size: i32, kind: DataType, stride: i32);
    secondary_color_pointer(size: i32, kind: DataType, stride: i32);
    tex_coord_pointer(size: i32, kind: DataType, stride: i32);
    fog_coord_pointer(kind: DataType, stride: i32);
    index_pointer(kind: DataType, stride: i32);
    edge_flag_pointer(stride: i32);
    interleaved_arrays(format: InterleavedFormat, stride: i32);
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
        // What the safe API is going to refuse is not read.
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
        return Err(Refusal::new(
            GlError::InvalidValue,
            reason,
            "Pass the least index, and then the greatest",
        ));
    }
    // SAFETY: the contracts are the same.
    unsafe { draw_elements(gl, mode, count, kind, indices) }
}

/// Each draw's count, with its element of `starts`. One bad count refuses them all. Instead of none there
/// is an empty one, so that the other arguments are still checked.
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
    unsafe { draws(counts, firsts, count) }?
        .try_for_each(|(count, first)| draw_arrays(gl, mode, first, count))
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
