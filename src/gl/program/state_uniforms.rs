//! Uniforms that follow GL's switches, which GLSL cannot see: `uniform bool glclassic_LIGHTING`.

use super::programs::Executable;
use crate::{
    gl::command::Command,
    glsl::Linked,
    render::Inputs,
    state::{Attributes, StateKey, listing},
    types::*,
};

const PREFIX: &str = "glclassic_";

#[derive(Clone, Copy)]
pub(crate) struct StateUniform {
    key: StateKey,
    /// Its place among the program's uniforms.
    uniform: usize,
}

impl StateUniform {
    /// Of a name that several lights or units have, the first is meant.
    pub fn all_of(linked: &Linked) -> Vec<Self> {
        let state_uniform = |(uniform, active): (usize, &ActiveVariable)| {
            let is_whole = matches!(active.kind, VariableType::Bool | VariableType::Int);
            let name = format!("GL_{}", active.name.strip_prefix(PREFIX).filter(|_| is_whole)?);
            let mut variables = listing().iter().flat_map(|group| &group.variables);
            variables.find(|(known, _)| *known == name).map(|&(_, key)| Self { key, uniform })
        };
        linked.uniforms.iter().map(|it| &it.active).enumerate().filter_map(state_uniform).collect()
    }

    /// What lets a driver that replays the log find it.
    pub fn found(self, program: u32, linked: &Linked) -> Command<'static> {
        let uniform = &linked.uniforms[self.uniform];
        let name = Data::from(uniform.active.name.as_str()).to_static();
        Command::FoundUniform { program, name, location: uniform.location as i32 }
    }
}

impl Executable {
    /// Comes before a draw, which is the last call in the log.
    pub fn update_state_uniforms(
        &mut self,
        attributes: &Attributes,
        inputs: &mut Inputs,
        mut log: Option<&mut Vec<Command>>,
    ) {
        for &StateUniform { key, uniform } in &self.state_uniforms {
            let uniform = &self.program.linked.uniforms[uniform];
            let mut value = key.read(attributes).map_or(0, |value| value.int());
            // As in fixed function, an incomplete texture counts as off.
            if matches!(key, StateKey::Unit(0, name) if TextureTarget::from_raw(name).is_some()) {
                value &= i32::from(inputs.textures.get(0).is_some());
            }
            if uniform.active.kind == VariableType::Bool {
                value = (value != 0).into();
            }
            inputs.values[uniform.offset] = value as u32;
            if std::mem::replace(&mut self.values[uniform.offset], value as u32) != value as u32
                && let Some(log) = &mut log
            {
                let set = Command::Uniform { location: uniform.location as i32, value: value.into() };
                log.insert(log.len().saturating_sub(1), set);
            }
        }
    }
}
