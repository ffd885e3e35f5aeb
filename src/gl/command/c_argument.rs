//! Each argument type as C sees it: in print, and as the value that a C function takes.

use std::fmt::{Debug, Formatter, Result};

use glam::{DVec4, Mat4};

use crate::types::*;

pub(crate) trait CArgument {
    fn write(&self, f: &mut Formatter) -> Result;
}

pub(crate) trait ToC {
    type Raw;

    /// A pointer that this gives lives as long as `self` and `scratch` do.
    fn to_c(&self, scratch: &mut Vec<Vec<u32>>) -> Self::Raw;
}

/// A number that C takes as a double.
pub(crate) struct Double(pub f32);
/// Room for this many numbers, which GL fills later.
pub(crate) struct Scratch(pub i32);
pub(crate) struct Null;
/// Text that C takes with a NUL at its end.
pub(crate) struct Quoted<'a>(pub &'a [u8]);
/// The same as a list of one string.
pub(crate) struct OneString<'a>(pub &'a [u8]);

/// Gives the address of a copy that has zeros after it.
fn store(bytes: &[u8], scratch: &mut Vec<Vec<u32>>) -> *const u8 {
    // The newest must stay the last: it is the buffer of selection or feedback.
    let copy = scratch.insert_mut(0, vec![0; bytes.len() / 4 + 1]);
    bytemuck::cast_slice_mut(copy)[..bytes.len()].copy_from_slice(bytes);
    copy.as_ptr().cast()
}

pub(crate) fn tex_env_target(name: TexEnvParam) -> EnumName {
    EnumName(name.raw_target())
}

macro_rules! c_arguments {
    ($($([$($generics:tt)+])? for $ty:ty: |$this:ident, $f:ident| $write:expr, |$scratch:pat_param| -> $raw:ty $to_c:block)+) => {$(
        impl<$($($generics)+)?> CArgument for $ty {
            fn write(&self, $f: &mut Formatter) -> Result {
                let $this = self;
                $write
            }
        }

        impl<$($($generics)+)?> ToC for $ty {
            type Raw = $raw;

            fn to_c(&self, $scratch: &mut Vec<Vec<u32>>) -> $raw {
                let $this = self;
                $to_c
            }
        }
    )+};
}

macro_rules! plain {
    ($($ty:ty),+) => { c_arguments! { $(for $ty: |number, f| write!(f, "{number}"), |_| -> $ty { *number })+ } };
}

macro_rules! masks {
    ($($ty:ty),+) => { c_arguments! { $(for $ty: |mask, f| write!(f, "{mask}"), |_| -> u32 { mask.bits() })+ } };
}

plain!(f32, i32, u16, u32, usize);
masks!(ClearMask, AttribMask, ClientAttribMask);

c_arguments! {
    [E: GlEnum] for E: |value, f| f.write_str(value.name()), |_| -> u32 { value.raw() }
    for EnumName: |name, f| write!(f, "{name}"), |_| -> u32 { name.0 }
    for bool: |on, f| f.write_str(if *on { "GL_TRUE" } else { "GL_FALSE" }), |_| -> u8 { (*on).into() }
    for Double: |number, f| write!(f, "{}", number.0), |_| -> f64 { number.0.into() }
    for Null: |_null, f| f.write_str("NULL"), |_| -> usize { 0 }
    for Mat4: |matrix, f| write_list(f, matrix.as_ref()), |_| -> *const f32 { matrix.as_ref().as_ptr() }
    for DVec4: |plane, f| write_list(f, plane.as_ref()), |_| -> *const f64 { plane.as_ref().as_ptr() }
    for Params: |params, f| write_list(f, &params.values.as_ref()[..params.len]),
        |_| -> *const f32 { params.values.as_ref().as_ptr() }
    [T: Debug] for Data<'_, T>: |items, f| write_list(f, items), |_| -> *const T { items.as_ptr() }
    for Pixels<'_>: |image, f| match image.offset {
        Some(offset) => write!(f, "buffer + {offset}"),
        None => f.write_str(if image.bytes.is_some() { "pixels" } else { "NULL" }),
    }, |_| -> *const u8 {
        image.bytes.as_ref().map_or(std::ptr::without_provenance(image.offset.unwrap_or(0)), |bytes| bytes.as_ptr())
    }
    for ArrayData: |data, f| write!(f, "pointer + {}", data.offset),
        |_| -> *const u8 { data.owned.as_ref().map_or(std::ptr::null(), |bytes| bytes.as_ptr()).wrapping_add(data.offset) }
    for Indices<'_>: |indices, f| write!(f, "{} indices", indices.count), |_| -> *const u8 {
        match &indices.source {
            IndexSource::Memory(bytes) => bytes.as_ptr(),
            IndexSource::Buffer { offset } => std::ptr::without_provenance(*offset),
        }
    }
    for Quoted<'_>: |text, f| write!(f, "{:?}", String::from_utf8_lossy(text.0)),
        |scratch| -> *const u8 { store(text.0, scratch) }
    for OneString<'_>: |text, f| write!(f, "{} bytes", text.0.len()),
        |scratch| -> *const u8 { store(&store(text.0, scratch).expose_provenance().to_ne_bytes(), scratch) }
    for UniformValue<'_>: |value, f| {
        f.write_str(value.kind.keyword())?;
        match value.kind.shape().0 {
            ScalarKind::Float => write_list(f, bytemuck::cast_slice::<_, f32>(value.words())),
            _ => write_list(f, bytemuck::cast_slice::<_, i32>(value.words())),
        }
    }, |_| -> *const u32 { value.words().as_ptr() }
    for Scratch: |size, f| write!(f, "buffer[{}]", size.0), |scratch| -> *mut u32 {
        scratch.push_mut(vec![0; size.0.max(0) as usize]).as_mut_ptr()
    }
}

fn write_list(f: &mut Formatter, items: &[impl Debug]) -> Result {
    const SHOWN: usize = 16;
    let mut list = f.debug_set();
    list.entries(items.iter().take(SHOWN));
    if items.len() > SHOWN { list.finish_non_exhaustive() } else { list.finish() }
}
