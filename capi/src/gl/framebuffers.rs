//! Framebuffer objects and renderbuffers.

use glclassic::{limits::DRAW_BUFFERS, *};

use super::{
    errors::{CallError, FromEnum, Outcome, Raw, not_negative, outside_primitive},
    memory,
    number::Number,
    queries::answer,
};

pub unsafe fn draw_buffers(gl: &mut Gl, count: i32, buffers: *const u32) -> Outcome {
    if not_negative(count)? > DRAW_BUFFERS {
        let reason = format_args!("a fragment has {DRAW_BUFFERS} colours at most, and not {count}");
        return Err(CallError::new(GlError::InvalidValue, reason, "Draw in several passes"));
    }
    // SAFETY: the call reads `count` names.
    let buffers = unsafe { memory::elements(buffers, count as usize) }?.map(ColorBuffer::from_enum);
    gl.draw_buffers(&buffers.collect::<Outcome<Vec<_>>>()?);
    Ok(())
}

pub fn check_framebuffer_status(gl: &mut Gl, target: FramebufferTarget) -> Outcome<u32> {
    outside_primitive(gl).map(|()| gl.check_framebuffer_status(target).raw())
}

adapters! {
    bind_renderbuffer(_: RenderbufferTarget, name: u32) => bind_renderbuffer(name);
    renderbuffer_storage(_: RenderbufferTarget, internal: InternalFormat, width: i32, height: i32)
        => renderbuffer_storage(internal, [width, height]);
    renderbuffer_storage_multisample(
        _: RenderbufferTarget, samples: i32, internal: InternalFormat, width: i32, height: i32
    ) => renderbuffer_storage_multisample(samples, internal, [width, height]);
    framebuffer_texture_1d(target: FramebufferTarget, point: Attachment, image: Raw, texture: u32, level: i32)
        => framebuffer_texture_1d(target, point, image_target(image, texture)?, texture, level);
    framebuffer_texture_2d(target: FramebufferTarget, point: Attachment, image: Raw, texture: u32, level: i32)
        => framebuffer_texture_2d(target, point, image_target(image, texture)?, texture, level);
    framebuffer_texture_3d(target: FramebufferTarget, point: Attachment, image: Raw, texture: u32, level: i32, z: i32)
        => framebuffer_texture_3d(target, point, image_target(image, texture)?, texture, level, z);
    framebuffer_texture_layer(target: FramebufferTarget, point: Attachment, texture: u32, level: i32, z: i32)
        => framebuffer_texture_3d(target, point, ImageTarget::Texture3D, texture, level, z);
    blit_framebuffer(
        from_x0: i32, from_y0: i32, from_x1: i32, from_y1: i32, x0: i32, y0: i32, x1: i32, y1: i32,
        mask: u32, filter: Filter
    ) => blit_framebuffer(
        [from_x0, from_y0, from_x1, from_y1], [x0, y0, x1, y1], ClearMask::from_bits_retain(mask), filter
    );
}

/// Texture 0 detaches, so its target is not checked.
fn image_target(image: Raw, texture: u32) -> Outcome<ImageTarget> {
    if texture == 0 { Ok(ImageTarget::Texture2D) } else { ImageTarget::from_enum(image.0) }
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
        // No window has these buffers, so they map to an attachment that is always empty.
        FRONT_RIGHT | BACK_RIGHT | AUX0..=AUX3 => Attachment::Color2,
        DEPTH => Attachment::Depth,
        STENCIL => Attachment::Stencil,
        other => return Err(CallError::unknown(other, "buffer of a window")),
    };
    // SAFETY: the call's contract is that of `answer`.
    unsafe { answer(gl.get_framebuffer_attachment_parameter(target, point, name.0), out) }
}

/// Tells the window system of the buffers that `glDrawBuffers` is about to select.
pub unsafe fn before_selecting_buffers(count: i32, buffers: *const u32) {
    let count = usize::try_from(count).ok().filter(|&count| count <= DRAW_BUFFERS);
    // SAFETY: the call reads `count` names, unless it refuses that many.
    unsafe { memory::elements(buffers, count.unwrap_or(0)) }
        .into_iter()
        .flatten()
        .for_each(crate::winsys::before_selecting_buffer);
}
