//! What a draw is made with.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    sync::Arc,
};

use glam::Vec4;

use super::{
    batch::{CpuStage, CpuState},
    programs::PipelinePrograms,
    shader::{
        Key, ObjectLayout, Origin, Patches, ShadowMaps, Uniforms, UserProgram, Variant, Variation, Varyings,
        VertexPath,
    },
};
use crate::{
    backend::{RasterState, Region, TEXTURE_SLOTS, Target, TextureId},
    state::AttributeSet,
    types::{Topology, Winding},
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
    pub cpu_stage: CpuStage,
    /// How the host can draw vertices that the CPU has not seen, if it can.
    pub host_path: Option<VertexPath>,
    /// The same for the edges of polygons, if those are all that shows, and they are shaded like any lines.
    pub outline_path: Option<VertexPath>,
    /// Whether the host can outline triangles by itself, as [`outlined`](Self::outlined) has it do.
    pub host_outlines: bool,
    pub(super) memo: Memo,
}

/// What earlier draws with a pipeline have found out.
#[derive(Debug, Default)]
pub(super) struct Memo {
    varyings: OnceCell<Varyings>,
    pub programs: RefCell<PipelinePrograms>,
    /// The serial of its state in the queue, and its place there.
    pub state: Cell<Option<(u64, usize)>>,
    /// Whether any of its draws has had highlights. The next ones then keep to that program.
    pub highlights: Cell<bool>,
    /// By whether they fill polygons, and whether those are seen from behind.
    shaded: [[OnceCell<Box<Pipeline>>; 2]; 2],
    outlined: OnceCell<Box<Pipeline>>,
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

    /// Present when vertices may have to be shaded before they are drawn, and the CPU can do that.
    pub fn cpu_stage(&self) -> Option<&CpuStage> {
        self.cpu_stage.is_used.then_some(&self.cpu_stage)
    }

    /// The layout of its captured vertices.
    pub fn varyings(&self) -> &Varyings {
        self.memo.varyings.get_or_init(|| Varyings::new(&self.key))
    }

    /// Its raster state for primitives that the CPU has clipped, culled and turned to their side.
    pub fn raster_after_cpu(&self, fills: bool, back: bool) -> RasterState {
        let polygon_offset = self.raster.polygon_offset.filter(|_| fills);
        let stencil = self.raster.stencil.map(|sides| [sides[usize::from(back)]; 2]);
        RasterState {
            cull: None,
            front_face: Winding::Ccw,
            clip_planes: 0,
            polygon_offset,
            stencil,
            ..self.raster
        }
    }

    /// The pipeline that draws what its [`CpuStage`] has shaded.
    #[inline]
    pub fn shaded(&self, stage: &CpuStage, fills: bool, back: bool) -> &Self {
        self.memo.shaded[usize::from(fills)][usize::from(back)].get_or_init(|| {
            Box::new(Self {
                key: stage.key,
                layout: ObjectLayout::new(&stage.key),
                attributes: stage.key.attributes(),
                uniforms: stage.uniforms.clone(),
                program: self.program.clone(),
                raster: if self.cpu_state.is_some() {
                    self.raster_after_cpu(fills, back)
                } else {
                    self.raster
                },
                target: self.target,
                ..Self::default()
            })
        })
    }

    /// Only for primitives that are triangles with all their edges, since the host would also draw a quad's diagonal.
    pub fn outlined(&self) -> &Self {
        self.memo.outlined.get_or_init(|| {
            let cull = self.cpu_state.and_then(|it| it.polygon.cull.then_some(it.polygon.cull_face));
            Box::new(Self { raster: RasterState { outlines: true, cull, ..self.raster }, ..self.clone() })
        })
    }

    /// The program in use, unless none of its stages is drawn with.
    pub fn user_program(&self) -> Option<&Arc<UserProgram>> {
        self.program.as_ref().filter(|_| self.key.program.is_some())
    }
}

/// The texture of each unit. Few units are in use, and the others cost no time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HostTextures {
    units: [Option<TextureId>; TEXTURE_SLOTS],
    /// The units from this one on have none.
    end: usize,
}

impl HostTextures {
    #[inline]
    pub fn set(&mut self, unit: usize, texture: TextureId) {
        (self.units[unit], self.end) = (Some(texture), self.end.max(unit + 1));
    }

    #[inline]
    pub fn get(&self, unit: usize) -> Option<TextureId> {
        self.units[unit]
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
    /// Those of the uniforms of the program in use. They are 0 for the ones that are in the tail.
    pub values: Vec<u32>,
    /// The end of the next object's row. It alone may change within a batch.
    pub tail: Vec<Vec4>,
}

#[derive(Clone, Copy)]
pub(crate) struct Draw<'a> {
    pub pipeline: &'a Pipeline,
    pub inputs: &'a Inputs,
    /// The rows of the table of objects.
    pub objects: &'a [Vec4],
    pub variation: Variation,
    pub path: VertexPath,
    /// What the fragments belong to, and what the host draws. A widened line is drawn as triangles.
    pub shape: Topology,
    pub topology: Topology,
}

impl Draw<'_> {
    pub fn variant(&self) -> Variant {
        let mut key = self.pipeline.key;
        // It reaches the shaders only through these.
        key.features.flat_polygons &= key.evaluator.is_some() || key.has_lit_position();
        // Lines and triangles can share a program, unless it treats them differently.
        let alike =
            self.shape == Topology::Lines && !key.features.smooth_lines && !key.features.polygon_stipple;
        let shape = if alike { Topology::Triangles } else { self.shape };
        Variant { key, shape, path: self.path, variation: self.variation }
    }

    /// The part of the first row that the shaders read from a uniform.
    #[inline]
    pub(super) fn first_object(&self) -> &[Vec4] {
        let layout = &self.pipeline.layout;
        if self.variation == self.variation.tabled(layout) { &[] } else { &self.objects[..layout.size()] }
    }

    /// The table of objects, if the shaders read it.
    #[inline]
    pub(super) fn table(&self) -> &[Vec4] {
        if self.variation.needs_table() { self.objects } else { &[] }
    }
}
