//! Framebuffer objects and renderbuffers.

use glclassic::{limits::DRAW_BUFFERS, *};

use super::{
    memory,
    number::Number,
    queries::answer,
    refusal::{FromEnum, Outcome, Raw, Refusal, not_negative, outside_primitive},
};

forward! {
    bind_framebuffer(target: FramebufferTarget, name: u32);
    is_framebuffer(name: u32) -> u8;
    is_renderbuffer(name: u32) -> u8;
    generate_mipmap(target: TextureTarget);
}

pub unsafe fn draw_buffers(gl: &mut Gl, count: i32, buffers: *const u32) -> Outcome {
    if not_negative(count)? > DRAW_BUFFERS {
        let reason = format_args!("a fragment has {DRAW_BUFFERS} colours at most, and not {count}");
        return Err(Refusal::new(GlError::InvalidValue, reason, "Draw in several passes"));
    }
    // SAFETY: the call reads `count` names.
    let buffers = unsafe { memory::elements(buffers, count as usize) }?.map(ColorBuffer::from_enum);
    gl.draw_buffers(&buffers.collect::<Outcome<Vec<_>>>()?);
    Ok(())
}

pub fn check_framebuffer_status(gl: &mut Gl, target: FramebufferTarget) -> Outcome<u32> {
    outside_primitive(gl).map(|()| gl.check_framebuffer_status(target).raw())
}

pub fn bind_renderbuffer(gl: &mut Gl, _: RenderbufferTarget, name: u32) -> Outcome {
    gl.bind_renderbuffer(name);
    Ok(())
}

pub fn renderbuffer_storage(
    gl: &mut Gl,
    _: RenderbufferTarget,
    internal: InternalFormat,
    width: i32,
    height: i32,
) -> Outcome {
    gl.renderbuffer_storage(internal, [width, height]);
    Ok(())
}

pub fn renderbuffer_storage_multisample(
    gl: &mut Gl,
    _: RenderbufferTarget,
    samples: i32,
    internal: InternalFormat,
    width: i32,
    height: i32,
) -> Outcome {
    gl.renderbuffer_storage_multisample(samples, internal, [width, height]);
    Ok(())
}

pub fn framebuffer_renderbuffer(
    gl: &mut Gl,
    target: FramebufferTarget,
    point: Attachment,
    kind: Raw,
    name: u32,
) -> Outcome {
    if name != 0 {
        RenderbufferTarget::from_enum(kind.0)?;
    }
    gl.framebuffer_renderbuffer(target, point, name);
    Ok(())
}

macro_rules! by_dimensions {
    ($($method:ident($($slice:ident)?);)+) => {$(
        pub fn $method(
            gl: &mut Gl, target: FramebufferTarget, point: Attachment, image: Raw, texture: u32, level: i32,
            $($slice: i32)?
        ) -> Outcome {
            // Texture 0 detaches, whatever its target is said to be.
            let image = if texture == 0 { ImageTarget::Texture2D } else { ImageTarget::from_enum(image.0)? };
            gl.$method(target, point, image, texture, level, $($slice)?);
            Ok(())
        }
    )+};
}

by_dimensions! {
    framebuffer_texture_1d();
    framebuffer_texture_2d();
    framebuffer_texture_3d(slice);
}

pub fn framebuffer_texture_layer(
    gl: &mut Gl,
    target: FramebufferTarget,
    point: Attachment,
    texture: u32,
    level: i32,
    slice: i32,
) -> Outcome {
    gl.framebuffer_texture_3d(target, point, ImageTarget::Texture3D, texture, level, slice);
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "they are GL's")]
pub fn blit_framebuffer(
    gl: &mut Gl,
    from_x0: i32,
    from_y0: i32,
    from_x1: i32,
    from_y1: i32,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    mask: u32,
    filter: Filter,
) -> Outcome {
    let mask = ClearMask::from_bits_retain(mask);
    gl.blit_framebuffer([from_x0, from_y0, from_x1, from_y1], [x0, y0, x1, y1], mask, filter);
    Ok(())
}

pub unsafe fn get_renderbuffer_parameter_v(
    gl: &mut Gl,
    _: RenderbufferTarget,
    name: Raw,
    out: *mut impl Number,
) -> Outcome {
    // SAFETY: the call's contract is that of `answer`.
    unsafe { answer(gl.get_renderbuffer_parameter(name.0), out) }
}

pub unsafe fn get_framebuffer_attachment_parameter_v(
    gl: &mut Gl,
    target: FramebufferTarget,
    Raw(point): Raw,
    name: Raw,
    out: *mut impl Number,
) -> Outcome {
    use consts::*;
    outside_primitive(gl)?;
    let binding =
        if target == FramebufferTarget::Read { READ_FRAMEBUFFER_BINDING } else { DRAW_FRAMEBUFFER_BINDING };
    let point = match point {
        _ if gl.get(binding).bool() => Attachment::from_enum(point)?,
        FRONT_LEFT => Attachment::Color0,
        BACK_LEFT => Attachment::Color1,
        // No window has these, or anything at the third place.
        FRONT_RIGHT | BACK_RIGHT | AUX0..=AUX3 => Attachment::Color2,
        DEPTH => Attachment::Depth,
        STENCIL => Attachment::Stencil,
        other => return Err(Refusal::unknown(other, "buffer of a window")),
    };
    // SAFETY: the call's contract is that of `answer`.
    unsafe { answer(gl.get_framebuffer_attachment_parameter(target, point, name.0), out) }
}

/// Comes before `glDrawBuffers`, outside the context.
pub unsafe fn before_selecting_buffers(count: i32, buffers: *const u32) {
    let count = usize::try_from(count).ok().filter(|&count| count <= glclassic::limits::DRAW_BUFFERS);
    // SAFETY: the call reads `count` names, unless it refuses that many.
    unsafe { memory::elements(buffers, count.unwrap_or(0)) }
        .into_iter()
        .flatten()
        .for_each(crate::winsys::before_selecting_buffer);
}
