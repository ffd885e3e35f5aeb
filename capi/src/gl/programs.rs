//! Shaders and programs, also under the names of `ARB_shader_objects`, which has one set of calls for both.

use std::{borrow::Cow, ffi::c_void};

use glclassic::{glsl::Message, *};

use super::{
    errors::{CallError, FromEnum, Outcome, Raw, not_negative, outside_primitive},
    memory,
    number::Number,
    queries::answer,
};

/// A null pointer is read as the empty name, which has the location -1.
unsafe fn name<'a>(pointer: *const u8) -> Cow<'a, str> {
    // SAFETY: the call reads a string.
    String::from_utf8_lossy(unsafe { memory::string(pointer) }.unwrap_or_default())
}

pub unsafe fn shader_source(
    gl: &mut Gl,
    shader: u32,
    count: i32,
    strings: *const *const u8,
    lengths: *const i32,
) -> Outcome {
    // The strings are not read if the safe API is going to refuse the shader's name.
    let count = not_negative(count)? * usize::from(gl.is_shader(shader));
    // SAFETY: the call reads `count` strings. Each has its length, or else ends in a NUL.
    let strings = unsafe {
        let mut lengths = memory::elements(lengths, if lengths.is_null() { 0 } else { count })?;
        let read = |string: *const u8| match lengths.next().and_then(|length| usize::try_from(length).ok()) {
            Some(length) => memory::bytes(string.cast::<c_void>(), length),
            None => memory::string(string),
        };
        memory::elements(strings, count)?.map(read).collect::<Outcome<Vec<_>>>()?
    };
    gl.shader_source_strings(shader, &strings);
    Ok(())
}

pub unsafe fn bind_attrib_location(gl: &mut Gl, program: u32, index: u32, text: *const u8) -> Outcome {
    // SAFETY: the call reads a string.
    gl.bind_attrib_location(program, index, unsafe { memory::string(text) }?);
    Ok(())
}

pub unsafe fn get_attrib_location(gl: &mut Gl, program: u32, text: *const u8) -> Outcome<i32> {
    // SAFETY: the call reads a string.
    Ok(gl.get_attrib_location(program, &unsafe { name(text) }))
}

pub unsafe fn get_uniform_location(gl: &mut Gl, program: u32, text: *const u8) -> Outcome<i32> {
    // SAFETY: the call reads a string.
    Ok(gl.get_uniform_location(program, &unsafe { name(text) }))
}

/// Writes a result for which the program may pass a null pointer.
unsafe fn write_optional<T>(out: *mut T, value: T) -> Outcome {
    // SAFETY: the call writes one value, unless the pointer is null.
    unsafe { memory::write(out, (!out.is_null()).then_some(value)) }
}

/// Writes as much of the text as fits before a NUL. A query that failed has no text, and writes nothing.
unsafe fn write_text(
    text: Option<impl AsRef<[u8]>>,
    capacity: usize,
    length: *mut i32,
    out: *mut u8,
) -> Outcome {
    let Some(text) = text else { return Ok(()) };
    let text = &text.as_ref()[..text.as_ref().len().min(capacity.saturating_sub(1))];
    // SAFETY: the call writes up to `capacity` bytes, and their number.
    unsafe {
        memory::write(out, text.iter().copied().chain([0]).take(capacity))?;
        write_optional(length, text.len() as i32)
    }
}

fn as_log(messages: Option<Vec<Message>>) -> Option<String> {
    Some(messages?.iter().map(|message| format!("{message}\n")).collect())
}

macro_rules! texts {
    ($($call:ident: |$gl:ident, $object:ident| $text:expr;)+) => {$(
        pub unsafe fn $call($gl: &mut Gl, $object: u32, capacity: i32, length: *mut i32, out: *mut u8) -> Outcome {
            let capacity = not_negative(capacity)?;
            // SAFETY: the call's contract is that of `write_text`.
            unsafe { write_text($text, capacity, length, out) }
        }
    )+};
}

texts! {
    get_shader_source: |gl, shader| gl.get_shader_source(shader);
    get_shader_info_log: |gl, shader| as_log(gl.get_shader_info_log(shader));
    get_program_info_log: |gl, program| as_log(gl.get_program_info_log(program));
    get_info_log: |gl, it| as_log(if gl.is_shader(it) { gl.get_shader_info_log(it) } else { gl.get_program_info_log(it) });
}

macro_rules! actives {
    ($($call:ident),+) => {$(
        #[expect(clippy::too_many_arguments, reason = "they are those of C")]
        pub unsafe fn $call(
            gl: &mut Gl, program: u32, index: u32, capacity: i32, length: *mut i32, count: *mut i32, kind: *mut u32,
            out: *mut u8,
        ) -> Outcome {
            let capacity = not_negative(capacity)?;
            let Some(active) = gl.$call(program, index) else { return Ok(()) };
            // SAFETY: the call writes a name as `write_text` does, a count and a type.
            unsafe {
                write_optional(count, active.count as i32)?;
                write_optional(kind, active.kind.raw())?;
                write_text(Some(active.name), capacity, length, out)
            }
        }
    )+};
}

actives!(get_active_attrib, get_active_uniform);

pub unsafe fn get_attached_shaders(
    gl: &mut Gl,
    program: u32,
    capacity: i32,
    count: *mut i32,
    out: *mut u32,
) -> Outcome {
    let capacity = not_negative(capacity)?;
    let Some(mut shaders) = gl.get_attached_shaders(program) else { return Ok(()) };
    shaders.truncate(capacity);
    // SAFETY: the call writes up to `capacity` names, and their number.
    unsafe { write_optional(count, shaders.len() as i32).and_then(|()| memory::write(out, shaders)) }
}

pub use get_attached_shaders as get_attached_objects;

pub fn delete_object(gl: &mut Gl, object: u32) -> Outcome {
    if gl.is_shader(object) {
        gl.delete_shader(object)
    } else {
        gl.delete_program(object)
    }
    Ok(())
}

pub fn get_handle(gl: &mut Gl, name: Raw) -> Outcome<u32> {
    match name.0 {
        consts::PROGRAM_OBJECT_ARB => Ok(gl.get(consts::CURRENT_PROGRAM).int() as u32),
        other => Err(CallError::unknown(other, "kind of handle")),
    }
}

pub unsafe fn get_object_parameter_v<T: Number>(gl: &mut Gl, object: u32, name: Raw, out: *mut T) -> Outcome {
    outside_primitive(gl)?;
    let constant = |kind: u32| [T::answer(kind.into(), kind as i32)];
    // SAFETY: the call writes one number.
    unsafe {
        match (gl.is_shader(object), name.0) {
            (true, consts::OBJECT_TYPE_ARB) => memory::write(out, constant(consts::SHADER_OBJECT_ARB)),
            (false, consts::OBJECT_TYPE_ARB) if gl.is_program(object) => {
                memory::write(out, constant(consts::PROGRAM_OBJECT_ARB))
            }
            (true, name) => answer(gl.get_shader(object, ShaderParam::from_enum(name)?), out),
            (false, name) => answer(gl.get_program(object, ProgramParam::from_enum(name)?), out),
        }
    }
}
