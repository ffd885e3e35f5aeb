//! The cache of shader variants that the host has linked.

use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use super::{
    Device, Draw,
    shader::{self, InUse, Key, UserProgram, Variant, Variation, VertexPath},
};
use crate::{
    backend::{ProgramId, Uniform},
    types::Topology,
};

/// Past this many the cache starts anew, so that a program that wanders through states stays small.
const MOST_PROGRAMS: usize = 1024;

struct Entry {
    /// On failure, the compiler's log.
    program: Result<ProgramId, String>,
    user: Option<Weak<UserProgram>>,
}

#[derive(Default)]
pub(super) struct ProgramCache {
    variants: FxHashMap<Variant, Entry>,
    free: Vec<ProgramId>,
    places: usize,
    /// Counts the deletions, each of which outdates all [`PipelinePrograms`].
    generation: u64,
}

/// The latest programs of one pipeline, each in the slot of its tag. They spare each draw the hashing of its key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PipelinePrograms {
    generation: u64,
    slots: [Option<(usize, ProgramId)>; SLOTS],
}

const SLOTS: usize = 11;

impl Draw<'_> {
    /// It tells apart the variants of a pipeline.
    #[inline]
    fn tag(&self) -> usize {
        3 * self.path as usize + self.shape as usize + 16 * self.variation.number()
    }
}

impl Device {
    fn link(&mut self, source: crate::backend::ProgramSource) -> Result<ProgramId, String> {
        let program = self.programs.free.pop().unwrap_or_else(|| {
            self.programs.places += 1;
            ProgramId(self.programs.places - 1)
        });
        self.link_program(program, source).map(|()| program).inspect_err(|_| self.programs.free.push(program))
    }

    fn unlink(&mut self, program: ProgramId) {
        self.delete_program(program);
        self.programs.free.push(program);
    }

    /// Links a user's program as it would draw triangles in GL's first state. On failure, gives the host's log.
    pub fn try_to_link(&mut self, program: &UserProgram) -> Result<(), String> {
        let (mut key, shape) = (Key::default(), Topology::Triangles);
        let in_use = InUse { program, values: &program.linked.values };
        key.adopt(in_use, (&Default::default(), &Default::default()), shape, true);
        let variant = Variant { key, shape, path: VertexPath::Direct, variation: Variation::default() };
        self.link(shader::specialized(&variant, Some(program), self.caps.dialect)).map(|it| self.unlink(it))
    }

    /// On failure, gives the compiler's log.
    #[inline]
    pub(super) fn program_for(&mut self, draw: &Draw) -> Result<ProgramId, String> {
        let (known, tag) = (draw.pipeline.memo.programs.borrow(), draw.tag());
        let slot = known.slots[tag % SLOTS]
            .filter(|slot| slot.0 == tag && known.generation == self.programs.generation);
        drop(known);
        slot.map_or_else(|| self.find_program(draw), |(_, program)| Ok(program))
    }

    #[inline(never)]
    fn find_program(&mut self, draw: &Draw) -> Result<ProgramId, String> {
        let variant = draw.variant();
        let program = match self.programs.variants.get(&variant) {
            Some(entry) => entry.program.clone(),
            None => self.compile(draw, variant),
        }?;
        let (known, generation) = (&mut *draw.pipeline.memo.programs.borrow_mut(), self.programs.generation);
        if known.generation != generation {
            *known = PipelinePrograms { generation, ..Default::default() };
        }
        known.slots[draw.tag() % SLOTS] = Some((draw.tag(), program));
        Ok(program)
    }

    fn compile(&mut self, draw: &Draw, variant: Variant) -> Result<ProgramId, String> {
        // The variants of users' programs go when those have been deleted or linked anew.
        let is_full = self.programs.variants.len() >= MOST_PROGRAMS;
        let is_unwanted =
            |entry: &Entry| is_full || entry.user.as_ref().is_some_and(|it| it.strong_count() == 0);
        let unwanted = self.programs.variants.extract_if(|_, entry| is_unwanted(entry));
        for program in Vec::from_iter(unwanted.flat_map(|(_, entry)| entry.program)) {
            self.unlink(program);
            self.programs.generation += 1;
        }

        let user = draw.pipeline.user_program();
        let mut source = shader::specialized(&variant, user.map(|it| &**it), self.caps.dialect);
        source.state_uniforms = draw.pipeline.uniforms.layout();
        source.user_uniforms.extend(user.iter().flat_map(|it| &it.linked.uniforms).filter_map(|it| {
            Some(Uniform { name: it.host_name.clone()?, kind: it.active.kind, words: it.range() })
        }));
        self.stats.programs += 1;
        let program = self.link(source);
        self.programs
            .variants
            .insert(variant, Entry { program: program.clone(), user: user.map(Arc::downgrade) });
        program
    }
}
