//! What a program can be asked.

use super::{
    programs::ProgramObject,
    shaders::{info_log, text_length},
};
use crate::{
    gl::Gl,
    glsl::{Linked, Message},
    types::*,
};

impl ProgramObject {
    fn result(&self) -> Option<&Linked> {
        self.executable.as_ref().filter(|_| self.linked).map(|executable| &executable.program.linked)
    }

    fn attributes(&self) -> impl Iterator<Item = &ActiveVariable> {
        self.result().into_iter().flat_map(|linked| linked.attributes.iter().map(|(active, _)| active))
    }

    fn uniforms(&self) -> impl Iterator<Item = &ActiveVariable> {
        let own = self.result().into_iter().flat_map(|linked| linked.uniforms.iter().map(|it| &it.active));
        own.chain(self.result().into_iter().flat_map(|linked| &linked.built_in_uniforms))
    }
}

fn longest_name<'a>(variables: impl Iterator<Item = &'a ActiveVariable>) -> Value {
    text_length(variables.map(|it| it.name.len()).max().unwrap_or(0))
}

fn nth<'a>(mut variables: impl Iterator<Item = &'a ActiveVariable>, index: u32) -> Outcome<ActiveVariable> {
    variables.nth(index as usize).cloned().ok_or_else(|| {
        Fault::new(
            GlError::InvalidValue,
            format_args!("none has the number {index}"),
            "Ask the program how many are active",
        )
    })
}

impl Gl {
    #[track_caller]
    fn ask_program<T>(
        &mut self,
        call: &'static str,
        name: u32,
        question: impl FnOnce(&ProgramObject) -> Outcome<T>,
    ) -> Option<T> {
        self.ask(call, |machine| question(machine.shared.lock().shading.program(name)?))
    }

    /// Whether there is a program of this name.
    #[doc(alias = "glIsProgram")]
    #[track_caller]
    pub fn is_program(&mut self, name: u32) -> bool {
        self.ask("glIsProgram", |machine| Ok(machine.shared.lock().shading.program(name).is_ok()))
            .unwrap_or(false)
    }

    /// One fact about a program, such as whether it has linked.
    #[doc(alias = "glGetProgramiv")]
    #[track_caller]
    pub fn get_program(&mut self, name: u32, parameter: ProgramParam) -> Value {
        self.ask_value("glGetProgramiv", |machine| {
            let shading = &mut machine.shared.lock().shading;
            let (deleted, program) = (shading.entry(name)?.deleted, shading.program(name)?);
            Ok(match parameter {
                ProgramParam::DeleteStatus => deleted.get(),
                ProgramParam::LinkStatus => program.linked.get(),
                ProgramParam::ValidateStatus => program.valid.get(),
                ProgramParam::InfoLogLength => text_length(info_log(&program.messages).len()),
                ProgramParam::AttachedShaders => Value::count(program.shaders.len()),
                ProgramParam::ActiveAttributes => Value::count(program.attributes().count()),
                ProgramParam::ActiveAttributeMaxLength => longest_name(program.attributes()),
                ProgramParam::ActiveUniforms => Value::count(program.uniforms().count()),
                ProgramParam::ActiveUniformMaxLength => longest_name(program.uniforms()),
            })
        })
    }

    /// What the last link or validation had to say. Each message prints as its entry in the info log.
    #[doc(alias = "glGetProgramInfoLog")]
    #[track_caller]
    pub fn get_program_info_log(&mut self, program: u32) -> Option<Vec<Message>> {
        self.ask_program("glGetProgramInfoLog", program, |program| Ok(program.messages.clone()))
    }

    /// The names of a program's shaders.
    #[doc(alias = "glGetAttachedShaders")]
    #[track_caller]
    pub fn get_attached_shaders(&mut self, program: u32) -> Option<Vec<u32>> {
        self.ask_program("glGetAttachedShaders", program, |program| Ok(program.shaders.clone()))
    }

    /// One of the attributes that a program reads, by its number from 0.
    #[doc(alias = "glGetActiveAttrib")]
    #[track_caller]
    pub fn get_active_attrib(&mut self, program: u32, index: u32) -> Option<ActiveVariable> {
        self.ask_program("glGetActiveAttrib", program, |program| nth(program.attributes(), index))
    }

    /// One of the uniforms that a program reads, by its number from 0. Those that are built in come last.
    #[doc(alias = "glGetActiveUniform")]
    #[track_caller]
    pub fn get_active_uniform(&mut self, program: u32, index: u32) -> Option<ActiveVariable> {
        self.ask_program("glGetActiveUniform", program, |program| nth(program.uniforms(), index))
    }

    /// The generic attribute that a name stands for, or -1 if the program does not read it.
    #[doc(alias = "glGetAttribLocation")]
    #[track_caller]
    pub fn get_attrib_location(&mut self, program: u32, name: &str) -> i32 {
        let location = self.ask("glGetAttribLocation", |machine| {
            let mut shared = machine.shared.lock();
            let attributes = &shared.shading.linked(program)?.program.linked.attributes;
            Ok(attributes.iter().find(|(active, _)| active.name == name).and_then(|(_, location)| *location))
        });
        location.flatten().map_or(-1, |location| location as i32)
    }
}
