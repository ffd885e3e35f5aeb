//! The usual case of the calls that come once for each vertex, in a few instructions and without a stack frame.
//!
//! Each returns `None` if it has done nothing, and the call then takes the slow path.

use glclassic::Gl;

use super::{
    memory::is_in_first_page,
    number::Number,
    vertices::{channels, coords},
};

#[inline(always)]
pub fn vertex<T: Number, const N: usize>(gl: &mut Gl, numbers: [T; N]) -> Option<()> {
    gl.raw_try_vertex(coords(numbers)).then_some(())
}

#[inline(always)]
pub fn normal<T: Number>(gl: &mut Gl, numbers: [T; 3]) -> Option<()> {
    gl.raw_try_normal(channels(numbers).0.truncate()).then_some(())
}

#[inline(always)]
pub fn color<T: Number, const N: usize>(gl: &mut Gl, numbers: [T; N]) -> Option<()> {
    gl.raw_try_color(channels(numbers)).then_some(())
}

#[inline(always)]
pub fn tex_coord<T: Number, const N: usize>(gl: &mut Gl, numbers: [T; N]) -> Option<()> {
    gl.raw_try_tex_coord(coords(numbers)).then_some(())
}

/// # Safety
/// `pointer` is null, or `N` elements can be read there.
#[inline(always)]
pub unsafe fn array<T, const N: usize>(pointer: *const T) -> Option<[T; N]> {
    // SAFETY: the caller's promise.
    (!is_in_first_page(pointer)).then(|| unsafe { pointer.cast::<[T; N]>().read_unaligned() })
}
