//! What a draw is made with.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    sync::Arc,
};

use glam::Vec4;

use super::{
    batch::{CpuState, ObjectTable},
    programs::PipelinePrograms,
    shader::{
        Key, ObjectLayout, Origin, Patches, ShadowMaps, Uniforms, UserProgram, Variant, Varyings, VertexPath,
    },
};
use crate::{
    backend::{RasterState, Region, SHADOW_UNIT, Target, TextureId},
    state::AttributeSet,
    types::Topology,
};

/// The state, reduced to what has an effect on a draw. It never changes once it has been drawn with.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pipeline {
    pub origin: Origin,
    pub topology: Topology,
    /// Present when the host evaluates maps.
    pub patches: Option<Patches>,
    pub key: Key,
    pub layout: ObjectLayout,
    /// Those that the shaders read.
    pub attributes: AttributeSet,
    pub uniforms: Uniforms,
    /// The program in use.
    pub program: Option<Arc<UserProgram>>,
    /// Those that the key looks up, if it does.
    pub shadow_maps: Option<Arc<ShadowMaps>>,
    /// Without the region, which is among the [`Inputs`].
    pub raster: RasterState,
    pub target: Target,
    pub target_size: [i32; 2],
    /// Present when the primitives have to be cut up on the CPU.
    pub cpu_state: Option<CpuState>,
    pub(super) memo: Memo,
}

/// What earlier draws with a pipeline have found out.
#[derive(Debug, Default)]
pub(super) struct Memo {
    varyings: OnceCell<Varyings>,
    pub programs: RefCell<PipelinePrograms>,
    /// The serial of its state in the queue, and its place there.
    pub state: Cell<Option<(u64, usize)>>,
}

/// A pipeline is copied to be changed, so nothing holds for the copy.
impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Pipeline {
    /// Puts a copy in the place of `shared`, for a change.
    pub fn fork(shared: &mut Rc<Self>) -> &mut Self {
        *shared = Rc::new(Self::clone(shared));
        Rc::get_mut(shared).expect("it is new")
    }

    /// Comes when it has been built anew. It takes over the programs of the pipeline `before` it, if they are the same.
    pub fn inherit_programs(&mut self, before: &Self) {
        self.memo = Memo::default();
        if (&self.key, self.topology) == (&before.key, before.topology) {
            self.memo.programs.clone_from(&before.memo.programs);
        }
    }

    /// The layout of its captured vertices.
    pub fn varyings(&self) -> &Varyings {
        self.memo.varyings.get_or_init(|| Varyings::new(&self.key))
    }

    /// The program in use, unless none of its stages is drawn with.
    pub fn user_program(&self) -> Option<&Arc<UserProgram>> {
        self.program.as_ref().filter(|_| self.key.program.is_some())
    }
}

/// The texture of each unit. Few units are in use, and the others cost no time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HostTextures {
    units: [Option<TextureId>; SHADOW_UNIT + 1],
    /// The units from this one on have none.
    end: usize,
}

impl HostTextures {
    #[inline]
    pub fn set(&mut self, unit: usize, texture: TextureId) {
        (self.units[unit], self.end) = (Some(texture), self.end.max(unit + 1));
    }

    pub fn has(&self, unit: usize) -> bool {
        self.units[unit].is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.end == 0
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = &Option<TextureId>> {
        self.units.iter().take(self.end)
    }
}

impl PartialEq for HostTextures {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.end == other.end && self.iter().zip(&other.units).all(|(one, other)| one == other)
    }
}

/// What changes from draw to draw under one pipeline.
#[derive(Debug, Default)]
pub(crate) struct Inputs {
    pub region: Region,
    pub textures: HostTextures,
    /// Those of the uniforms of the program in use.
    pub values: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Draw<'a> {
    pub pipeline: &'a Pipeline,
    pub inputs: &'a Inputs,
    pub objects: &'a ObjectTable,
    pub path: VertexPath,
    pub shape: Topology,
}

impl Draw<'_> {
    pub fn variant(&self) -> Variant {
        let key = self.pipeline.key;
        // Lines and triangles can share a program, unless it treats them differently.
        let alike =
            self.shape == Topology::Lines && !key.features.smooth_lines && !key.features.polygon_stipple;
        let shape = if alike { Topology::Triangles } else { self.shape };
        Variant { key, shape, path: self.path, variation: self.objects.variation }
    }

    #[inline]
    pub(super) fn first_object(&self) -> &[Vec4] {
        &self.objects.entries[..self.pipeline.layout.size()]
    }
}
