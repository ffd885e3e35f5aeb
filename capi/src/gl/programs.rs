//! Shaders and programs, also under the names of `ARB_shader_objects`, which has one set of calls for both.

use std::{borrow::Cow, ffi::c_void};

use glclassic::{glsl::Message, *};

use super::{
    memory,
    number::Number,
    queries::answer,
    refusal::{FromEnum, Outcome, Raw, Refusal, not_negative, outside_primitive},
};

forward! {
    create_shader(stage: ShaderStage) -> u32;
    compile_shader(shader: u32);
    delete_shader(shader: u32);
    is_shader(name: u32) -> u8;
    create_program() -> u32;
    attach_shader(program: u32, shader: u32);
    detach_shader(program: u32, shader: u32);
    link_program(program: u32);
    validate_program(program: u32);
    use_program(program: u32);
    delete_program(program: u32);
    is_program(name: u32) -> u8;
}

/// Null names nothing, and so has the location -1.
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
    // What the safe API is going to refuse is not read.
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

/// Writes a result that the program need not ask for.
unsafe fn offer<T>(out: *mut T, value: T) -> Outcome {
    // SAFETY: the call writes one value, unless the pointer is null.
    unsafe { memory::write(out, (!out.is_null()).then_some(value)) }
}

/// Writes as much as fits beside a NUL. A refused query has no text, and writes nothing.
unsafe fn give_text(text: Option<impl AsRef<[u8]>>, room: usize, length: *mut i32, out: *mut u8) -> Outcome {
    let Some(text) = text else { return Ok(()) };
    let text = &text.as_ref()[..text.as_ref().len().min(room.saturating_sub(1))];
    // SAFETY: the call writes up to `room` bytes, and their number.
    unsafe {
        memory::write(out, text.iter().copied().chain([0]).take(room))?;
        offer(length, text.len() as i32)
    }
}

fn as_log(messages: Option<Vec<Message>>) -> Option<String> {
    Some(messages?.iter().map(|message| format!("{message}\n")).collect())
}

macro_rules! texts {
    ($($call:ident: |$gl:ident, $object:ident| $text:expr;)+) => {$(
        pub unsafe fn $call($gl: &mut Gl, $object: u32, room: i32, length: *mut i32, out: *mut u8) -> Outcome {
            let room = not_negative(room)?;
            // SAFETY: the call's contract is that of `give_text`.
            unsafe { give_text($text, room, length, out) }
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
            gl: &mut Gl, program: u32, index: u32, room: i32, length: *mut i32, count: *mut i32, kind: *mut u32, out: *mut u8,
        ) -> Outcome {
            let room = not_negative(room)?;
            let Some(active) = gl.$call(program, index) else { return Ok(()) };
            // SAFETY: the call writes a name as `give_text` does, a count and a type.
            unsafe {
                offer(count, active.count as i32)?;
                offer(kind, active.kind.raw())?;
                give_text(Some(active.name), room, length, out)
            }
        }
    )+};
}

actives!(get_active_attrib, get_active_uniform);

pub unsafe fn get_attached_shaders(
    gl: &mut Gl,
    program: u32,
    room: i32,
    count: *mut i32,
    out: *mut u32,
) -> Outcome {
    let room = not_negative(room)?;
    let Some(mut shaders) = gl.get_attached_shaders(program) else { return Ok(()) };
    shaders.truncate(room);
    // SAFETY: the call writes up to `room` names, and their number.
    unsafe { offer(count, shaders.len() as i32).and_then(|()| memory::write(out, shaders)) }
}

pub use get_attached_shaders as get_attached_objects;

pub fn delete_object(gl: &mut Gl, object: u32) -> Outcome {
    if gl.is_shader(object) { delete_shader(gl, object) } else { delete_program(gl, object) }
}

pub fn get_handle(gl: &mut Gl, name: Raw) -> Outcome<u32> {
    match name.0 {
        consts::PROGRAM_OBJECT_ARB => Ok(gl.get(consts::CURRENT_PROGRAM).int() as u32),
        other => Err(Refusal::unknown(other, "kind of handle")),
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
