//! Reads and writes the program's memory. C promises no alignment here, and a null pointer gets an error.

use std::{
    borrow::Cow,
    ffi::{CStr, c_void},
    slice,
};

use glclassic::GlError;

use super::errors::{CallError, Outcome};

#[inline(always)]
fn check<T>(pointer: *const T, count: usize) -> Outcome {
    if is_in_first_page(pointer) && count > 0 {
        return Err(refuse(pointer.addr()));
    }
    Ok(())
}

/// No system maps the first page, so a pointer into it is null, or an offset into a buffer that was not bound.
#[inline(always)]
pub fn is_in_first_page<T>(pointer: *const T) -> bool {
    pointer.addr() < 4096
}

#[cold]
fn refuse(address: usize) -> CallError {
    match address {
        0 => CallError::new(GlError::InvalidValue, "the pointer is null", "Pass the address of the values"),
        _ => CallError::new(
            GlError::InvalidValue,
            format_args!("{address} is no address"),
            "If it is an offset, call glBindBuffer first",
        ),
    }
}

/// # Safety
/// `pointer` is null, or `N` elements can be read there.
#[inline(always)]
pub unsafe fn array<T, const N: usize>(pointer: *const T) -> Outcome<[T; N]> {
    check(pointer, N)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { pointer.cast::<[T; N]>().read_unaligned() })
}

/// # Safety
/// `pointer` is null, or `count` elements can be read there while the iterator is used.
#[inline]
pub unsafe fn elements<T>(pointer: *const T, count: usize) -> Outcome<impl Iterator<Item = T> + Clone> {
    check(pointer, count)?;
    // SAFETY: the caller's promise.
    Ok((0..count).map(move |index| unsafe { pointer.add(index).read_unaligned() }))
}

/// Copies the elements only if they are not aligned.
///
/// # Safety
/// `pointer` is null, or `count` elements can be read there for `'a`.
#[inline]
pub unsafe fn slice<'a, T: Copy>(pointer: *const T, count: usize) -> Outcome<Cow<'a, [T]>> {
    // SAFETY: the caller's promise.
    unsafe {
        Ok(match pointer.is_aligned() && !is_in_first_page(pointer) {
            true => slice::from_raw_parts(pointer, count).into(),
            false => elements(pointer, count)?.collect(),
        })
    }
}

/// # Safety
/// `pointer` is null, or all of `items` can be written there.
pub unsafe fn write<T>(pointer: *mut T, items: impl IntoIterator<Item = T>) -> Outcome {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        // SAFETY: the caller's promise.
        check(pointer, 1).map(|()| unsafe { pointer.add(index).write_unaligned(item) })
    })
}

/// # Safety
/// `pointer` is null, or `count` bytes can be read there for `'a`.
pub unsafe fn bytes<'a>(pointer: *const c_void, count: usize) -> Outcome<&'a [u8]> {
    check(pointer, count)?;
    // SAFETY: the caller's promise.
    Ok(if count == 0 { &[] } else { unsafe { slice::from_raw_parts(pointer.cast(), count) } })
}

/// # Safety
/// `pointer` is null, or `count` bytes there are the caller's alone for `'a`.
pub unsafe fn bytes_mut<'a>(pointer: *mut c_void, count: usize) -> Outcome<&'a mut [u8]> {
    check(pointer, count)?;
    // SAFETY: the caller's promise.
    Ok(if count == 0 { &mut [] } else { unsafe { slice::from_raw_parts_mut(pointer.cast(), count) } })
}

/// # Safety
/// `pointer` is null, or bytes up to a NUL can be read there for `'a`.
pub unsafe fn string<'a>(pointer: *const u8) -> Outcome<&'a [u8]> {
    check(pointer, 1)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { CStr::from_ptr(pointer.cast()) }.to_bytes())
}
