//! The two stacks of attributes. A push costs as much as the groups that it names.

use super::Machine;
use crate::{
    state::{Attributes, TexParams},
    types::{limits::*, *},
};

/// A capability, and the unit that was active.
type Switch = (Capability, TextureUnit);

#[derive(Clone)]
struct Entry {
    mask: AttribMask,
    /// Only the groups of the mask are filled in.
    attributes: Attributes,
    /// The switches that have changed since, with the values that they had.
    switched: Vec<(Switch, bool)>,
    /// `GL_TEXTURE_BIT` also saves the parameters of the bound textures: by unit, then by target.
    textures: Vec<TexParams>,
}

#[derive(Clone, Default)]
pub(super) struct AttribStack {
    /// Those past the depth are kept for their room.
    entries: Vec<Entry>,
    depth: usize,
    /// Since the entries from this one on were pushed, pipelines have changed only in their choices.
    settled: usize,
}

impl AttribStack {
    pub fn depth(&self) -> usize {
        self.depth
    }

    #[inline]
    pub fn unsettle(&mut self) {
        self.settled = self.depth;
    }

    /// Comes when a switch has changed from `before`.
    #[inline]
    pub fn note(&mut self, switch: Switch, before: bool) {
        if let Some(top) = self.entries[..self.depth].last_mut()
            && top.switched.iter().all(|(known, _)| *known != switch)
        {
            top.switched.push((switch, before));
        }
    }
}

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
    pub(super) fn push_attrib(&mut self, mask: AttribMask) -> Outcome {
        check_room(self.own.attrib_stack.depth)?;
        self.note_object_buffers();
        let (attributes, stack) = (&mut self.state.attributes, &mut self.own.attrib_stack);
        attributes.track_color();
        if stack.depth == stack.entries.len() {
            stack.entries.push(Entry {
                mask,
                attributes: *attributes,
                switched: Vec::new(),
                textures: Vec::new(),
            });
        }
        let entry = &mut stack.entries[stack.depth];
        stack.depth += 1;
        entry.mask = mask;
        entry.attributes.copy_groups(attributes, mask);
        entry.switched.clear();
        entry.textures.clear();
        if mask.contains(AttribMask::TEXTURE) {
            let mut shared = self.shared.lock();
            entry.textures.extend(bindings().map(|(unit, target)| {
                let name = attributes.texturing.units[unit].bound[target.index()];
                shared.bound(&mut self.own.textures, target, name).texture.params
            }));
        }
        Ok(())
    }

    pub(super) fn pop_attrib(&mut self) -> Outcome {
        let stack = &mut self.own.attrib_stack;
        stack.depth = stack.depth.checked_sub(1).ok_or_else(nothing_pushed)?;
        let (depth, is_settled) = (stack.depth, stack.depth >= stack.settled);
        if is_settled { self.choose() } else { self.edit() }.track_color();

        // Going through the setters would transform lights and planes a second time.
        let (attributes, stack) = (&mut self.state.attributes, &mut self.own.attrib_stack);
        let mask = stack.entries[depth].mask;
        attributes.copy_groups(&stack.entries[depth].attributes, mask);
        let active = attributes.texturing.active;
        // Backwards, since a switch that is no unit's may have been noted under several.
        for at in (0..stack.entries[depth].switched.len()).rev().filter(|_| mask.contains(AttribMask::ENABLE))
        {
            let ((capability, unit), before) = stack.entries[depth].switched[at];
            attributes.texturing.active = unit;
            *attributes.switch(capability) = before;
        }
        attributes.texturing.active = active;
        for at in 0..stack.entries[depth].switched.len() {
            let (switch, before) = stack.entries[depth].switched[at];
            stack.note(switch, before);
        }
        self.restore_object_buffers(&self.own.attrib_stack.entries[depth].attributes, mask);
        if mask.contains(AttribMask::TEXTURE) {
            self.restore_textures(depth);
        }
        Ok(())
    }

    fn restore_textures(&mut self, depth: usize) {
        for (at, (unit, target)) in bindings().enumerate() {
            let params = self.own.attrib_stack.entries[depth].textures[at];
            let name = &mut self.state.attributes.texturing.units[unit].bound[target.index()];
            if *name != 0
                && self.shared.lock().textures.get(*name).is_none_or(|it| it.texture.target != target)
            {
                // It was deleted in between.
                *name = 0;
            } else if *name != 0 || self.own.textures.unnamed[target.index()].texture.params != params {
                let name = *name;
                self.set_texture_params(target, name, params);
            }
        }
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
