//! Finds out which state a program changes between its objects, and puts that state at the end of their rows.
//!
//! Shaders that read it there do more work and have to be compiled, so only frames with many such changes get them.

use glam::Vec4;

use crate::{
    backend::{TEXTURE_SLOTS, TextureId},
    gl::Machine,
    glsl::Linked,
    render::{HostTextures, Inputs, Pipeline, shader::PerObject},
    types::ShadeModel,
};

/// From this many changes in a frame on, a kind of state goes to the rows.
const OFTEN: i32 = 32;
const KINDS: usize = PerObject::all().bits().count_ones() as usize;

#[derive(Default)]
pub(crate) struct Changes {
    /// Of each kind in this frame: those that rows help with, less those that they make dearer.
    counts: [i32; KINDS],
    /// The kinds that changed often in each of the latest frames.
    frames: [PerObject; 8],
    has_swapped: bool,
    /// Those of any of the frames.
    pub frequent: PerObject,
    /// The switches that were last drawn with, and the last texture.
    pub switches: PerObject,
    texture: Option<TextureId>,
    slots: Slots,
}

impl Changes {
    #[inline]
    fn count(&mut self, mut kinds: PerObject, step: i32) {
        while !kinds.is_empty() {
            let place = kinds.bits().trailing_zeros();
            let (kind, count) = (PerObject::from_bits_retain(1 << place), &mut self.counts[place as usize]);
            *count = count.saturating_add(step);
            if *count >= OFTEN {
                self.frequent |= kind;
            }
            kinds -= kind;
        }
    }

    /// A clear of the colours stands for a swap in programs that never swap.
    pub fn end_frame(&mut self, by_swap: bool) {
        self.has_swapped |= by_swap;
        if self.has_swapped && !by_swap {
            return;
        }
        let counts = PerObject::all().iter().zip(std::mem::take(&mut self.counts));
        self.frames.rotate_right(1);
        self.frames[0] = counts.filter_map(|(kind, count)| (count >= OFTEN).then_some(kind)).collect();
        self.frequent = self.frames.into_iter().collect();
    }

    /// Comes when textures may have been deleted or changed, or are drawn into.
    #[inline]
    pub fn forget_textures(&mut self) {
        self.slots.count = 0;
    }
}

/// The textures that the objects of a draw choose among.
#[derive(Default)]
struct Slots {
    textures: HostTextures,
    count: usize,
    /// A bit for each that the batch may use.
    used: u32,
    /// They are replaced in turn.
    next: usize,
}

impl Slots {
    fn reset(&mut self, count: usize, blank: TextureId) {
        *self = Self { count, ..Self::default() };
        (0..count).for_each(|slot| self.textures.set(slot, blank));
    }

    /// Gives nothing if the batch uses all slots for other textures.
    #[inline]
    fn place(&mut self, texture: TextureId) -> Option<usize> {
        let slot = (0..self.count).find(|&slot| self.textures.get(slot) == Some(texture)).or_else(|| {
            let mut in_turn = (self.next..self.count).chain(0..self.next);
            let free = in_turn.find(|slot| self.used >> slot & 1 == 0)?;
            self.next = free + 1;
            self.textures.set(free, texture);
            Some(free)
        })?;
        self.used |= 1 << slot;
        Some(slot)
    }
}

const _: () = assert!(TEXTURE_SLOTS <= u32::BITS as usize);

/// Moves the small uniforms from the values to the tail.
#[inline]
fn move_uniforms(linked: &Linked, Inputs { values, tail, .. }: &mut Inputs) {
    for uniform in linked.uniforms.iter().filter(|it| it.row_entry.is_some()) {
        for column in values[uniform.range()].chunks_exact_mut(uniform.active.kind.shape().2) {
            let words = std::array::from_fn(|at| column.get_mut(at).map_or(0, std::mem::take));
            tail.push(Vec4::from_array(words.map(f32::from_bits)));
        }
    }
}

impl Machine {
    /// Fills the tail of the spare inputs, which have their textures and values anew. `pipeline` is the next one, unless
    /// the batch's stays.
    #[inline]
    pub(crate) fn fill_tail(&mut self, pipeline: Option<&Pipeline>) {
        let (stays, pipeline) = (pipeline.is_none(), pipeline.unwrap_or(&self.pipeline));
        let (changes, old, new) = (&mut self.changes, &mut self.inputs, &mut self.spare_inputs);
        // Nothing joins a draw from the host's memory but more of the same mesh.
        let could_join = stays && (self.batch.len() > 0 || self.own.lists.is_repeating());
        new.tail.clear();
        if let Some(program) = &pipeline.program {
            if pipeline.key.per_object.contains(PerObject::UNIFORMS) {
                move_uniforms(&program.linked, new);
            }
            if could_join && (new.tail != old.tail || new.values != old.values) {
                changes.count(PerObject::UNIFORMS, 1);
            }
            return;
        }

        let (lighting, texture) = (&self.state.attributes.lighting, new.textures.get(0));
        let (mut switches, is_flat) = (PerObject::empty(), lighting.shade_model == ShadeModel::Flat);
        switches.set(PerObject::LIGHTING, lighting.enabled);
        switches.set(PerObject::SHADE_MODEL, is_flat);
        switches.set(PerObject::TEXTURING, texture.is_some());
        let flipped = switches ^ std::mem::replace(&mut changes.switches, switches);
        changes.count(flipped, 1);
        if texture.is_some_and(|it| changes.texture.replace(it) != texture) {
            // After each binding, a host looks at all the textures of the program.
            changes.count(PerObject::TEXTURE, if could_join { 1 } else { -1 });
        }
        if pipeline.key.per_object.is_empty() {
            return;
        }

        let (slots, mut slot) = (&mut changes.slots, None);
        if let Some(count) = pipeline.key.per_object.slots() {
            let mut joins = stays && slots.count == count;
            if slots.count != count {
                slots.reset(count, self.device.blank_texture());
            } else if !stays || self.batch.len() == 0 {
                slots.used = 0;
            }
            slot = texture.and_then(|texture| {
                slots.place(texture).or_else(|| {
                    (slots.used, joins) = (0, false);
                    slots.place(texture)
                })
            });
            new.textures = slots.textures;
            if joins {
                // No slot that the batch uses has changed, so it goes on with the new ones.
                old.textures = new.textures;
            }
        }
        new.tail.push(Vec4::new(
            lighting.enabled.into(),
            0.0,
            is_flat.into(),
            slot.map_or(-1.0, |it| it as f32),
        ));
    }
}
