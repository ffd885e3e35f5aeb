//! The images of textures.

#![expect(clippy::too_many_arguments, reason = "they are GL's")]

use std::{ffi::c_void, ptr};

use glclassic::{limits::OBJECT_BYTES, *};

use super::{
    pixels::{destination, source},
    refusal::{FromEnum, Outcome, Raw, Refusal},
};

/// GL 1.0 gave the number of channels here.
pub fn internal_format(raw: i32) -> Outcome<InternalFormat> {
    match raw {
        1 => Ok(InternalFormat::Luminance),
        2 => Ok(InternalFormat::LuminanceAlpha),
        3 => Ok(InternalFormat::Rgb),
        4 => Ok(InternalFormat::Rgba),
        _ => InternalFormat::from_raw(raw as u32).ok_or_else(|| {
            let reason = format_args!("{} is no internal format of OpenGL 2.1", EnumName(raw as u32));
            Refusal::new(GlError::InvalidValue, reason, "Pass one such as GL_RGBA8")
        }),
    }
}

/// Lists do not record a proxy's calls, and so not their errors either.
fn formats(
    gl: &Gl,
    target: ImageTarget,
    internal: i32,
    [format, kind]: [Raw; 2],
) -> Outcome<(InternalFormat, (PixelFormat, PixelType))> {
    let parse =
        || Ok((internal_format(internal)?, (FromEnum::from_enum(format.0)?, FromEnum::from_enum(kind.0)?)));
    parse().map_err(
        |refusal: Refusal| if gl.raw_largest_side(target).is_none() { refusal.at_once() } else { refusal },
    )
}

/// Programs try sizes out with a pointer to nothing, so only an image that may fit is read.
unsafe fn texels<'a, const N: usize>(
    gl: &mut Gl,
    target: ImageTarget,
    size: [i32; N],
    (format, kind): (PixelFormat, PixelType),
    pixels: *const c_void,
) -> Outcome<Pixels<'a>> {
    let within_border = size.map(|side| side.saturating_sub(2).max(1));
    let may_fit =
        gl.raw_largest_side(target).is_some_and(|limit| within_border.iter().all(|&side| side <= limit))
            && 4 * within_border.iter().map(|&side| side as u64).product::<u64>() <= OBJECT_BYTES as u64;
    // SAFETY: the call's contract is that of `source`.
    unsafe { source(gl, PixelLayout::new(size, format, kind), if may_fit { pixels } else { ptr::null() }) }
}

macro_rules! by_dimensions {
    ($(
        $whole:ident, $part:ident, $copy_part:ident, $compressed:ident, $compressed_part:ident:
        [$($offset:ident),+] => $at:expr, [$($side:ident),+], copies [$($copied:ident),+] => $copied_size:expr;
    )+) => {$(
        pub unsafe fn $whole(
            gl: &mut Gl, target: ImageTarget, level: i32, internal: i32, $($side: i32,)+ border: i32,
            format: Raw, kind: Raw, pixels: *const c_void,
        ) -> Outcome {
            let (internal, encoding) = formats(gl, target, internal, [format, kind])?;
            // SAFETY: the call's contract is that of `texels`.
            let image = unsafe { texels(gl, target, [$($side),+], encoding, pixels) }?;
            gl.$whole(target, level, internal, image.with_border(border));
            Ok(())
        }

        pub unsafe fn $part(
            gl: &mut Gl, target: ImageTarget, level: i32, $($offset: i32,)+ $($side: i32,)+
            format: PixelFormat, kind: PixelType, pixels: *const c_void,
        ) -> Outcome {
            // SAFETY: the call's contract is that of `texels`.
            let image = unsafe { texels(gl, target, [$($side),+], (format, kind), pixels) }?;
            gl.$part(target, level, $at, image);
            Ok(())
        }

        pub fn $copy_part(
            gl: &mut Gl, target: ImageTarget, level: i32, $($offset: i32,)+ x: i32, y: i32, $($copied: i32),+
        ) -> Outcome {
            gl.$copy_part(target, level, $at, [x, y], $copied_size);
            Ok(())
        }

        #[allow(unused_variables, reason = "the format alone refuses the call")]
        pub fn $compressed(
            _: &mut Gl, _: Raw, _: i32, format: Raw, $($side: i32,)+ _: i32, _: i32, _: *const c_void
        ) -> Outcome {
            Err(not_compressed(format))
        }

        #[allow(unused_variables, reason = "the format alone refuses the call")]
        pub fn $compressed_part(
            _: &mut Gl, _: Raw, _: i32, $($offset: i32,)+ $($side: i32,)+ format: Raw, _: i32, _: *const c_void
        ) -> Outcome {
            Err(not_compressed(format))
        }
    )+};
}

by_dimensions! {
    tex_image_1d, tex_sub_image_1d, copy_tex_sub_image_1d, compressed_tex_image_1d, compressed_tex_sub_image_1d:
        [left] => left, [width], copies [width] => width;
    tex_image_2d, tex_sub_image_2d, copy_tex_sub_image_2d, compressed_tex_image_2d, compressed_tex_sub_image_2d:
        [left, bottom] => [left, bottom], [width, height], copies [width, height] => [width, height];
    tex_image_3d, tex_sub_image_3d, copy_tex_sub_image_3d, compressed_tex_image_3d, compressed_tex_sub_image_3d:
        [left, bottom, slice] => [left, bottom, slice], [width, height, depth],
        copies [width, height] => [width, height];
}

pub fn copy_tex_image_1d(
    gl: &mut Gl,
    target: ImageTarget,
    level: i32,
    internal: InternalFormat,
    x: i32,
    y: i32,
    width: i32,
    border: i32,
) -> Outcome {
    gl.copy_tex_image_1d(target, level, internal, [x, y], width, border);
    Ok(())
}

pub fn copy_tex_image_2d(
    gl: &mut Gl,
    target: ImageTarget,
    level: i32,
    internal: InternalFormat,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    border: i32,
) -> Outcome {
    gl.copy_tex_image_2d(target, level, internal, [x, y], [width, height], border);
    Ok(())
}

pub unsafe fn get_tex_image(
    gl: &mut Gl,
    target: ImageTarget,
    level: i32,
    format: PixelFormat,
    kind: PixelType,
    pixels: *mut c_void,
) -> Outcome {
    let layout = gl.raw_level_layout(target, level, format, kind);
    // SAFETY: the call's contract is that of `destination`.
    unsafe { destination(gl, layout, pixels) }
        .map(|bytes| gl.get_tex_image(target, level, format, kind, bytes))
}

/// GL 2.1 itself has only the generic formats, which these calls do not take.
fn not_compressed(format: Raw) -> Refusal {
    Refusal::unknown(format.0, "specific compressed format")
}

pub fn get_compressed_tex_image(gl: &mut Gl, target: ImageTarget, _: i32, _: *mut c_void) -> Outcome {
    gl.raw_largest_side(target).ok_or_else(|| Refusal::unknown(target.raw(), "target with texels"))?;
    Err(Refusal::new(GlError::InvalidOperation, "no image is stored compressed", "Call glGetTexImage"))
}
