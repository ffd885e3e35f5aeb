//! Uniforms and generic vertex attributes.

use std::{ffi::c_void, ptr};

use glclassic::*;

use super::{
    errors::{CallError, Outcome, Raw, not_negative},
    memory,
    number::Number,
};

pub fn uniform<T: Copy, const N: usize>(gl: &mut Gl, location: i32, numbers: [T; N]) -> Outcome
where
    [T; N]: Into<UniformValue<'static>>,
{
    gl.uniform(location, numbers);
    Ok(())
}

/// Limits a count to the longest array that a shader can have, so that nothing past that is read.
fn readable(count: i32) -> Outcome<usize> {
    Ok(not_negative(count)?.min(limits::VARIABLE_SIZE))
}

pub unsafe fn uniform_v<T: Copy, const N: usize>(
    gl: &mut Gl,
    location: i32,
    count: i32,
    numbers: *const T,
) -> Outcome
where
    for<'a> &'a [[T; N]]: Into<UniformValue<'a>>,
{
    // SAFETY: the call reads `count` vectors.
    let vectors = unsafe { memory::slice(numbers.cast::<[T; N]>(), readable(count)?) }?;
    gl.uniform(location, &vectors[..]);
    Ok(())
}

pub unsafe fn uniform_matrix<const COLUMNS: usize, const ROWS: usize>(
    gl: &mut Gl,
    kind: VariableType,
    location: i32,
    count: i32,
    transposed: bool,
    numbers: *const f32,
) -> Outcome {
    // SAFETY: the call reads `count` matrices.
    let mut numbers = unsafe { memory::slice(numbers, readable(count)? * COLUMNS * ROWS) }?;
    if transposed {
        let transpose = |matrix: &[f32]| {
            Vec::from_iter((0..matrix.len()).map(|at| matrix[at % ROWS * COLUMNS + at / ROWS]))
        };
        numbers = numbers.chunks(COLUMNS * ROWS).flat_map(transpose).collect();
    }
    gl.uniform(location, UniformValue::floats(kind, &numbers));
    Ok(())
}

#[inline(always)]
pub fn vertex_attrib<T: Number, const N: usize>(gl: &mut Gl, index: u32, numbers: [T; N]) -> Outcome {
    gl.vertex_attrib(index, numbers.map(T::plain));
    Ok(())
}

adapters! {
    vertex_attrib_4n<T>(index: u32, x: T, y: T, z: T, w: T) => vertex_attrib(index, [x, y, z, w].map(T::normalized));
}

pub unsafe fn vertex_attrib_4n_v<T: Number>(gl: &mut Gl, index: u32, numbers: *const T) -> Outcome {
    // SAFETY: the call reads four numbers.
    vertex_attrib(gl, index, unsafe { memory::array::<_, 4>(numbers) }?.map(T::normalized))
}

pub unsafe fn get_vertex_attrib_pointerv(
    gl: &mut Gl,
    index: u32,
    name: Raw,
    out: *const *mut c_void,
) -> Outcome {
    if name.0 != consts::VERTEX_ATTRIB_ARRAY_POINTER {
        return Err(CallError::unknown(name.0, "pointer"));
    }
    // SAFETY: the call writes one pointer. Only the generator's rendering of `void **` makes it const.
    unsafe {
        memory::write(
            out.cast_mut(),
            gl.raw_vertex_attrib_pointer(index).map(ptr::with_exposed_provenance_mut),
        )
    }
}
