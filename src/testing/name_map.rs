//! Replays the calls on shaders and programs, for which a driver chooses its own names and locations.

use std::{ffi::c_void, mem::transmute};

use rustc_hash::FxHashMap;

use super::oracle::{Driver, call};
use crate::{
    gl::command::Command,
    types::{GlEnum, ScalarKind, UniformValue},
};

#[derive(Default)]
pub(super) struct NameMap {
    objects: FxHashMap<u32, u32>,
    /// The driver's uniform locations, by our name of the program and our location.
    locations: FxHashMap<(u32, i32), i32>,
    in_use: u32,
}

/// Stands for a name that was never created. No driver hands out one so high.
const UNKNOWN: u32 = 1 << 30;

impl NameMap {
    fn translate(&mut self, command: &mut Command) {
        let rename = |name: &mut u32| {
            *name = self.objects.get(name).copied().unwrap_or(UNKNOWN * u32::from(*name != 0))
        };
        match command {
            Command::UseProgram { program } => {
                self.in_use = *program;
                rename(program);
            }
            Command::AttachShader { program, shader } | Command::DetachShader { program, shader } => {
                [program, shader].into_iter().for_each(rename);
            }
            Command::ShaderSource { shader: name, .. }
            | Command::CompileShader { shader: name }
            | Command::DeleteShader { shader: name }
            | Command::BindAttribLocation { program: name, .. }
            | Command::LinkProgram { program: name }
            | Command::ValidateProgram { program: name }
            | Command::DeleteProgram { program: name } => rename(name),
            _ => {}
        }
    }

    /// Replays a command that creates or uses a name of the driver's choice, and returns true. In any other command it
    /// replaces our names with the driver's, and returns false.
    ///
    /// # Safety
    /// The driver is current.
    pub unsafe fn translate_or_replay(&mut self, command: &mut Command, driver: &mut Driver) -> bool {
        self.translate(command);
        // SAFETY: the caller's promise, and each signature is the registry's.
        unsafe {
            match command {
                Command::CreateShader { stage, name } => {
                    self.objects.insert(*name, call!(driver.glCreateShader(stage.raw() => u32) -> u32));
                }
                Command::CreateProgram { name } => {
                    _ = self.objects.insert(*name, call!(driver.glCreateProgram() -> u32))
                }
                Command::FoundUniform { program, name, location } => {
                    let (text, theirs) = ([&name[..], b"\0"].concat(), self.objects[program]);
                    let found =
                        call!(driver.glGetUniformLocation(theirs => u32, text.as_ptr() => *const u8) -> i32);
                    self.locations.insert((*program, *location), found);
                }
                Command::Uniform { location, value } => {
                    let unknown = if *location == -1 { -1 } else { UNKNOWN as i32 };
                    let location = self.locations.get(&(self.in_use, *location)).copied();
                    set_uniform(driver, location.unwrap_or(unknown), value);
                }
                _ => return false,
            }
        }
        true
    }
}

/// # Safety
/// The driver is current.
unsafe fn set_uniform(driver: &mut Driver, location: i32, value: &UniformValue) {
    type Vectors = unsafe extern "system" fn(i32, i32, *const u32);
    type Matrices = unsafe extern "system" fn(i32, i32, u8, *const u32);
    let (scalar, columns, rows) = value.kind.shape();
    let suffix = match columns {
        1 => format!("{rows}{}", if scalar == ScalarKind::Float { 'f' } else { 'i' }),
        _ => format!("Matrix{}f", &value.kind.keyword()["mat".len()..]),
    };
    let (function, count, words) =
        (driver.load(&format!("glUniform{suffix}v")), value.count() as i32, value.words().as_ptr());
    // SAFETY: the caller's promise. These are the signatures of both kinds, and `count` values are there.
    unsafe {
        match columns {
            1 => transmute::<*const c_void, Vectors>(function)(location, count, words),
            _ => transmute::<*const c_void, Matrices>(function)(location, count, 0, words),
        }
    }
}
