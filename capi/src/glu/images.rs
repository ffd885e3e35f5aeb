//! Mipmaps and scaling. These calls return their errors.

use std::ffi::c_void;

use glclassic::{Gl, ImageTarget, InternalFormat, PixelLayout, Pixels, glu};

use super::{INVALID_VALUE, checked, parse_enum, refuse, unknown};
use crate::{
    current,
    gl::{memory, texture_images::internal_format},
};

/// An image in the program's memory. GLU knows no pixel buffers.
struct Image {
    layout: PixelLayout,
    pixels: *const c_void,
    /// 0 for a layout that the Rust GLU is going to refuse.
    span: usize,
}

impl Image {
    fn new<const N: usize>(
        call: &str,
        size: [i32; N],
        [format, kind]: [u32; 2],
        pixels: *const c_void,
        is_written: bool,
    ) -> Result<Self, u32> {
        let layout = PixelLayout::new(size, parse_enum(call, format)?, parse_enum(call, kind)?);
        if pixels.is_null() {
            return Err(refuse(
                call,
                INVALID_VALUE,
                "the pointer to an image is null. Check that its file was read",
            ));
        }
        let span = current::with(|gl| gl.raw_image_span(layout, is_written));
        Ok(Self { layout, pixels, span: span.filter(|&span| span <= isize::MAX as usize).unwrap_or(0) })
    }

    /// # Safety
    /// The program has an image of this layout there.
    unsafe fn bytes(&self) -> Option<&[u8]> {
        // SAFETY: the caller's promise.
        unsafe { memory::bytes(self.pixels, self.span) }.ok()
    }
}

/// # Safety
/// See the module's note.
unsafe fn build<const N: usize>(
    call: &'static str,
    target: u32,
    internal: i32,
    size: [i32; N],
    encoding: [u32; 2],
    pixels: *const c_void,
    work: impl FnOnce(&mut Gl, ImageTarget, InternalFormat, Pixels),
) -> i32 {
    let outcome = Image::new(call, size, encoding, pixels, false).and_then(|image| {
        let (target, internal): (ImageTarget, _) = (
            parse_enum(call, target)?,
            internal_format(internal).map_err(|_| unknown(call, internal as u32))?,
        );
        // SAFETY: the caller's promise.
        let pixels = Pixels::from_bytes(image.layout, unsafe { image.bytes() });
        let sides = size.map(|side| side.to_string()).join(", ");
        let [format, kind] = encoding.map(glclassic::EnumName);
        checked(|gl| {
            gl.raw_begin_call(
                call,
                &[format_args!("{target}, {internal}, {sides}, {format}, {kind}, pixels")],
            );
            work(gl, target, internal, pixels);
            gl.raw_end_call();
        })
    });
    outcome.err().unwrap_or(0) as i32
}

macro_rules! builders {
    ($($all:ident, $some:ident: $($side:ident)+;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $all(
            target: u32, internal: i32, $($side: i32,)+ format: u32, kind: u32, pixels: *const c_void,
        ) -> i32 {
            crate::calls::note(stringify!($all));
            let work = |gl: &mut Gl, target, internal, image: Pixels| glu::build_mipmaps(gl, target, internal, image);
            // SAFETY: see the module's note.
            unsafe { build(stringify!($all), target, internal, [$($side),+], [format, kind], pixels, work) }
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $some(
            target: u32, internal: i32, $($side: i32,)+ format: u32, kind: u32,
            level: i32, base: i32, last: i32, pixels: *const c_void,
        ) -> i32 {
            crate::calls::note(stringify!($some));
            let work = |gl: &mut Gl, target, internal, image: Pixels| {
                glu::build_mipmap_levels(gl, target, internal, image, level, base..=last)
            };
            // SAFETY: see the module's note.
            unsafe { build(stringify!($some), target, internal, [$($side),+], [format, kind], pixels, work) }
        }
    )*};
}

builders! {
    gluBuild1DMipmaps, gluBuild1DMipmapLevels: width;
    gluBuild2DMipmaps, gluBuild2DMipmapLevels: width height;
    gluBuild3DMipmaps, gluBuild3DMipmapLevels: width height depth;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gluScaleImage(
    format: u32,
    width: i32,
    height: i32,
    kind: u32,
    pixels: *const c_void,
    new_width: i32,
    new_height: i32,
    new_kind: u32,
    new_pixels: *mut c_void,
) -> i32 {
    crate::calls::note("gluScaleImage");
    let scale = || {
        let old = Image::new("gluScaleImage", [width, height], [format, kind], pixels, false)?;
        let new = Image::new("gluScaleImage", [new_width, new_height], [format, new_kind], new_pixels, true)?;
        // SAFETY: see the module's note. Programs scale in place, so the old image is copied first.
        let (copy, bytes) =
            unsafe { (old.bytes().unwrap_or_default().to_vec(), memory::bytes_mut(new_pixels, new.span)) };
        let image = Pixels::from_bytes(old.layout, Some(&copy));
        checked(|gl| glu::scale_image(gl, image, new.layout, bytes.unwrap_or_default()))
    };
    scale().err().unwrap_or(0) as i32
}
