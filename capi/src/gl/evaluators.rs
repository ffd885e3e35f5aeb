//! Evaluators.

use glclassic::{Gl, GlEnum, Map1, Map2, MapAxis, MapQuery, limits::EVAL_ORDER};

use super::{
    errors::{FromEnum, Outcome, Raw},
    memory,
    number::Number,
};

/// Copies the control points as floats without gaps, and changes the strides to suit. If an order or a
/// stride is invalid it reads nothing, and leaves them for the safe call to refuse.
unsafe fn gather<T: Number>(points: *const T, size: usize, [u, v]: [&mut MapAxis; 2]) -> Outcome<Vec<f32>> {
    let is_valid =
        |axis: &MapAxis| (1..=EVAL_ORDER as i32).contains(&axis.order) && axis.stride >= size as i32;
    if !is_valid(u) || !is_valid(v) {
        return Ok(Vec::new());
    }
    let starts = |axis: MapAxis| (0..axis.order as usize).map(move |index| index * axis.stride as usize);
    let mut numbers = Vec::with_capacity((u.order * v.order) as usize * size);
    for start in starts(*v).flat_map(|row| starts(*u).map(move |column| row + column)) {
        // SAFETY: the call reads `size` numbers of each point. A null pointer is caught at the first point.
        numbers.extend(unsafe { memory::elements(points.add(start), size) }?.map(T::plain));
    }
    (u.stride, v.stride) = (size as i32, size as i32 * u.order);
    Ok(numbers)
}

fn axis<T: Number>(from: T, to: T, stride: i32, order: i32) -> MapAxis {
    MapAxis { from: from.plain(), to: to.plain(), stride, order }
}

pub unsafe fn map_1<T: Number>(
    gl: &mut Gl,
    target: Map1,
    u1: T,
    u2: T,
    stride: i32,
    order: i32,
    points: *const T,
) -> Outcome {
    let (mut u, mut one_row) = (axis(u1, u2, stride, order), axis(0.0, 1.0, 4, 1));
    // SAFETY: the call's contract is that of `gather`.
    let numbers = unsafe { gather(points, target.size(), [&mut u, &mut one_row]) }?;
    gl.map_1(target, u, &numbers);
    Ok(())
}

#[allow(clippy::too_many_arguments, reason = "they are GL's")]
pub unsafe fn map_2<T: Number>(
    gl: &mut Gl,
    target: Map2,
    u1: T,
    u2: T,
    u_stride: i32,
    u_order: i32,
    v1: T,
    v2: T,
    v_stride: i32,
    v_order: i32,
    points: *const T,
) -> Outcome {
    let (mut u, mut v) = (axis(u1, u2, u_stride, u_order), axis(v1, v2, v_stride, v_order));
    // SAFETY: the call's contract is that of `gather`.
    let numbers = unsafe { gather(points, target.size(), [&mut u, &mut v]) }?;
    gl.map_2(target, u, v, &numbers);
    Ok(())
}

adapters! {
    map_grid_1<T>(un: i32, u1: T, u2: T) => map_grid_1(un, u1.plain(), u2.plain());
    map_grid_2<T>(un: i32, u1: T, u2: T, vn: i32, v1: T, v2: T)
        => map_grid_2(un, u1.plain(), u2.plain(), vn, v1.plain(), v2.plain());
}

pub fn eval_coord<T: Number, const N: usize>(gl: &mut Gl, at: [T; N]) -> Outcome {
    match at.map(T::plain)[..] {
        [u, v] => gl.eval_coord_2([u, v]),
        _ => gl.eval_coord_1(at[0].plain()),
    }
    Ok(())
}

pub unsafe fn get_map_v<T: Number>(gl: &mut Gl, target: Raw, query: MapQuery, out: *mut T) -> Outcome {
    let numbers = map_numbers(gl, target, query)?;
    // SAFETY: the call writes as many numbers as the query has.
    unsafe { memory::write(out, numbers.into_iter().map(|it| T::answer(it.into(), it.round() as i32))) }
}

pub fn map_numbers(gl: &mut Gl, target: Raw, query: MapQuery) -> Outcome<Vec<f32>> {
    Ok(match Map1::from_raw(target.0) {
        Some(target) => gl.get_map_1(target, query),
        None => gl.get_map_2(Map2::from_enum(target.0)?, query),
    })
}
