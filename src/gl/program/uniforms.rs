//! The values of a program's uniforms.

use crate::{
    gl::{Gl, Machine},
    glsl::{Linked, Uniform},
    state::Dirty,
    types::{limits::TEXTURE_UNITS, *},
};

#[inline]
fn locate(linked: &Linked, location: i32) -> Outcome<(&Uniform, usize)> {
    usize::try_from(location).ok().and_then(|location| linked.uniform_at(location)).ok_or_else(|| {
        let reason = format_args!("the program has no uniform at location {location}");
        Fault::new(
            GlError::InvalidOperation,
            reason,
            "Ask glGetUniformLocation after linking, for the program in use",
        )
    })
}

#[inline]
fn check_fits(uniform: &Uniform, value: &UniformValue) -> Outcome {
    let (name, kind) = (&uniform.active.name, uniform.active.kind);
    let ((scalar, columns, rows), given) = (kind.shape(), value.kind.shape());
    if kind == value.kind && value.words().len() == kind.size() && kind.target().is_none() {
        return Ok(());
    }
    let (wanted, offered, count) = (kind.keyword(), value.kind.keyword(), value.count());
    ensure!(
        (columns, rows) == (given.1, given.2) && (scalar == given.0 || scalar == ScalarKind::Bool),
        InvalidOperation,
        "the uniform {name} is a {wanted}, but the value is a {offered}",
        "Use the call whose suffix is of the uniform's type; a sampler takes glUniform1i"
    );
    ensure!(
        count <= 1 || uniform.is_array(),
        InvalidOperation,
        "{name} is no array, but gets {count} values",
        "Pass one"
    );
    if kind.target().is_some() {
        for unit in value.words().iter().take(uniform.active.count).map(|&word| word as i32) {
            ensure!(
                (0..TEXTURE_UNITS as i32).contains(&unit),
                InvalidValue,
                "there is no texture unit {unit} for {name}",
                "Pass the number of the unit, such as 0: neither GL_TEXTURE0 nor the name of a texture"
            );
        }
    }
    Ok(())
}

impl Machine {
    pub(crate) fn uniform(&mut self, location: i32, value: UniformValue) -> Outcome {
        let mut shared = self.shared.lock();
        let Some(executable) = shared.shading.running(self.own.program) else {
            return Err(Fault::new(
                GlError::InvalidOperation,
                "no program is in use",
                "Call glUseProgram first",
            ));
        };
        if location == -1 {
            return Ok(());
        }
        let (uniform, element) = locate(&executable.program.linked, location)?;
        check_fits(uniform, &value)?;
        let is_bool = uniform.active.kind.shape().0 == ScalarKind::Bool;
        let dirty = if uniform.active.kind.target().is_some() { Dirty::BINDINGS } else { Dirty::UNIFORMS };
        let slots = &mut executable.values[uniform.range()][element * value.kind.size()..];
        let is_float = value.kind.shape().0 == ScalarKind::Float;
        for (slot, &word) in slots.iter_mut().zip(value.words()) {
            let is_true = if is_float { f32::from_bits(word) != 0.0 } else { word != 0 };
            let word = if is_bool { is_true.into() } else { word };
            if std::mem::replace(slot, word) != word {
                self.dirty |= dirty;
            }
        }
        Ok(())
    }

    /// The call is only for the log, where it lets a replay find the driver's own location.
    pub(crate) fn found_uniform(&mut self, _: u32, _: Data<u8>, _: i32) -> Outcome {
        Ok(())
    }
}

impl Gl {
    /// Where a uniform is set, or -1 if the program does not read it. Name elements and fields as GLSL does:
    /// `lights[1].color`.
    #[doc(alias = "glGetUniformLocation")]
    #[track_caller]
    pub fn get_uniform_location(&mut self, program: u32, name: &str) -> i32 {
        let found = self.ask("glGetUniformLocation", |machine| {
            Ok(machine.shared.lock().shading.linked(program)?.program.linked.uniform_location(name))
        });
        let Some(location) = found.flatten().map(|location| location as i32) else { return -1 };
        if self.machine.log.is_some() {
            self.found_uniform(program, name, location);
        }
        location
    }

    /// Sets a uniform of the program in use by its name. One that the program does not read is ignored.
    #[track_caller]
    pub fn set_uniform<'a>(&mut self, name: &str, value: impl Into<UniformValue<'a>>) {
        let program = self.machine.own.program;
        let location = if program == 0 { -1 } else { self.get_uniform_location(program, name) };
        self.uniform(location, value);
    }

    /// The value at one location of a program.
    #[doc(alias = "glGetUniformfv", alias = "glGetUniformiv")]
    #[track_caller]
    pub fn get_uniform(&mut self, program: u32, location: i32) -> Value {
        self.ask_value("glGetUniform", |machine| {
            let mut shared = machine.shared.lock();
            let executable = shared.shading.linked(program)?;
            let (uniform, element) = locate(&executable.program.linked, location)?;
            let kind = uniform.active.kind;
            let words = executable.values[uniform.range()][element * kind.size()..][..kind.size()].iter();
            Ok(match kind.shape().0 {
                ScalarKind::Float => Value::new(Kind::Float, words.map(|&word| f32::from_bits(word))),
                ScalarKind::Int => Value::new(Kind::Int, words.map(|&word| word as i32)),
                ScalarKind::Bool => Value::new(Kind::Bool, words.copied()),
            })
        })
    }
}
