//! Capabilities, hints, and the two stacks of attributes.

use super::{Gl, Machine};
use crate::{
    state::TexParams,
    types::{limits::*, *},
};

/// `GL_TEXTURE_BIT` also saves the parameters of the bound textures: by unit, then by target.
pub(super) type SavedTextures = Vec<TexParams>;

fn bindings() -> impl Iterator<Item = (usize, TextureTarget)> {
    (0..TEXTURE_UNITS).flat_map(|unit| TextureTarget::ALL.iter().map(move |&target| (unit, target)))
}

fn check_room(depth: usize) -> Outcome {
    ensure!(
        depth < ATTRIB_STACK_DEPTH,
        StackOverflow,
        "the attribute stack already holds its {ATTRIB_STACK_DEPTH} entries",
        "Match each push with a pop"
    );
    Ok(())
}

fn nothing_pushed() -> Fault {
    Fault::new(GlError::StackUnderflow, "the attribute stack is empty", "Match each pop with a push")
}

impl Machine {
    fn set_switch(&mut self, capability: Capability, on: bool) -> Outcome {
        let attributes = &mut self.state.attributes;
        if capability == Capability::ColorMaterial {
            attributes.track_color();
        }
        self.pipeline_stale |= std::mem::replace(attributes.switch(capability), on) != on;
        Ok(())
    }

    pub(super) fn enable(&mut self, capability: Capability) -> Outcome {
        self.set_switch(capability, true)
    }

    pub(super) fn disable(&mut self, capability: Capability) -> Outcome {
        self.set_switch(capability, false)
    }

    pub(super) fn hint(&mut self, target: HintTarget, mode: HintMode) -> Outcome {
        self.state.attributes.variable(target.raw()).expect("every hint has a row").set(&mode.get());
        Ok(())
    }

    pub(super) fn push_attrib(&mut self, mask: AttribMask) -> Outcome {
        check_room(self.own.attrib_stack.len())?;
        self.note_object_buffers();
        let attributes = &mut self.state.attributes;
        attributes.track_color();
        let mut textures = SavedTextures::new();
        if mask.contains(AttribMask::TEXTURE) {
            let mut shared = self.shared.lock();
            textures = std::mem::take(&mut self.own.spare_saved_textures);
            textures.clear();
            textures.extend(bindings().map(|(unit, target)| {
                let name = attributes.texturing.units[unit].bound[target.index()];
                shared.bound(&mut self.own.textures, target, name).texture.params
            }));
        }
        self.own.attrib_stack.push((mask, *attributes, textures));
        Ok(())
    }

    pub(super) fn pop_attrib(&mut self) -> Outcome {
        let (mask, mut saved, textures) = self.own.attrib_stack.pop().ok_or_else(nothing_pushed)?;
        self.edit().restore(&mut saved, mask);
        self.restore_object_buffers(&saved, mask);
        for ((unit, target), &params) in bindings().zip(&textures) {
            let name = &mut self.state.attributes.texturing.units[unit].bound[target.index()];
            if *name != 0
                && self.shared.lock().textures.get(*name).is_none_or(|it| it.texture.target != target)
            {
                // It was deleted in between.
                *name = 0;
            } else {
                let name = *name;
                self.set_texture_params(target, name, params);
            }
        }
        if !textures.is_empty() {
            self.own.spare_saved_textures = textures;
        }
        Ok(())
    }

    pub(super) fn push_client_attrib(&mut self, mask: ClientAttribMask) -> Outcome {
        check_room(self.own.client_attrib_stack.len())?;
        self.own.client_attrib_stack.push((mask, self.state.client.clone()));
        Ok(())
    }

    pub(super) fn pop_client_attrib(&mut self) -> Outcome {
        let (mask, saved) = self.own.client_attrib_stack.pop().ok_or_else(nothing_pushed)?;
        let client = &mut self.state.client;
        if mask.contains(ClientAttribMask::PIXEL_STORE) {
            (client.pack, client.unpack) = (saved.pack, saved.unpack);
        }
        if mask.contains(ClientAttribMask::VERTEX_ARRAY) {
            client.arrays = saved.arrays;
        }
        let shared = self.shared.lock();
        client.unbind_buffers(|name| shared.buffers.get(name).is_none());
        Ok(())
    }
}

impl Gl {
    /// Whether a capability is on.
    #[doc(alias = "glIsEnabled")]
    #[track_caller]
    pub fn is_enabled(&mut self, capability: impl Into<Capability>) -> bool {
        self.ask("glIsEnabled", |machine| Ok(*machine.state.attributes.switch(capability.into())))
            .unwrap_or(false)
    }
}
