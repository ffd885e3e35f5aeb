//! The names of objects.

use glclassic::{BufferTarget, Gl, GlError, TextureTarget};

use super::{
    memory,
    refusal::{Outcome, Refusal, not_negative, outside_primitive},
};

forward! {
    bind_texture(target: TextureTarget, name: u32);
    bind_buffer(target: BufferTarget, name: u32);
    is_texture(name: u32) -> u8;
    is_buffer(name: u32) -> u8;
    is_query(name: u32) -> u8;
}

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
        // No texture has this name, but the call is still out of place within a primitive.
        gl.prioritize_texture(0, 0.0);
    }
    // SAFETY: the call reads `count` of each.
    let pairs = unsafe { memory::elements(names, count)?.zip(memory::elements(priorities, count)?) };
    pairs.for_each(|(name, priority)| gl.prioritize_texture(name, priority));
    Ok(())
}

/// All are resident, and then GL writes no flags.
pub unsafe fn are_textures_resident(gl: &mut Gl, count: i32, names: *const u32, _: *mut u8) -> Outcome<u8> {
    outside_primitive(gl)?;
    // SAFETY: the call reads `count` names.
    match unsafe { memory::elements(names, not_negative(count)?) }?.find(|&name| !gl.is_texture(name)) {
        Some(name) => Err(Refusal::new(
            GlError::InvalidValue,
            format_args!("{name} names no texture"),
            "Call glBindTexture first",
        )),
        None => Ok(1),
    }
}
