//! The names of objects.

use glclassic::{Gl, GlError};

use super::{
    errors::{CallError, Outcome, not_negative, outside_primitive},
    memory,
};

macro_rules! objects {
    ($($generate:ident => $generate_one:ident, $delete:ident;)+) => {$(
        pub unsafe fn $generate(gl: &mut Gl, count: i32, names: *mut u32) -> Outcome {
            outside_primitive(gl)?;
            // SAFETY: the call writes `count` names.
            unsafe { memory::write(names, (0..not_negative(count)?).map(|_| gl.$generate_one())) }
        }

        pub unsafe fn $delete(gl: &mut Gl, count: i32, names: *const u32) -> Outcome {
            // SAFETY: the call reads `count` names.
            gl.$delete(&Vec::from_iter(unsafe { memory::elements(names, not_negative(count)?) }?));
            Ok(())
        }
    )+};
}

objects! {
    gen_textures => gen_texture, delete_textures;
    gen_buffers => gen_buffer, delete_buffers;
    gen_queries => gen_query, delete_queries;
    gen_framebuffers => gen_framebuffer, delete_framebuffers;
    gen_renderbuffers => gen_renderbuffer, delete_renderbuffers;
}

pub unsafe fn prioritize_textures(
    gl: &mut Gl,
    count: i32,
    names: *const u32,
    priorities: *const f32,
) -> Outcome {
    let count = not_negative(count)?;
    if count == 0 {
        // This changes no texture, but still raises the error between glBegin and glEnd.
        gl.prioritize_texture(0, 0.0);
    }
    // SAFETY: the call reads `count` of each.
    let pairs = unsafe { memory::elements(names, count)?.zip(memory::elements(priorities, count)?) };
    pairs.for_each(|(name, priority)| gl.prioritize_texture(name, priority));
    Ok(())
}

/// Every texture is resident, and in that case GL leaves the array of flags alone.
pub unsafe fn are_textures_resident(gl: &mut Gl, count: i32, names: *const u32, _: *mut u8) -> Outcome<u8> {
    outside_primitive(gl)?;
    // SAFETY: the call reads `count` names.
    match unsafe { memory::elements(names, not_negative(count)?) }?.find(|&name| !gl.is_texture(name)) {
        Some(name) => Err(CallError::new(
            GlError::InvalidValue,
            format_args!("{name} names no texture"),
            "Call glBindTexture first",
        )),
        None => Ok(1),
    }
}
