//! What a draw is made with, and how the host is brought into that state.

use std::{rc::Rc, sync::Arc};

use glam::Vec4;

use super::{
    Device, HostTexture, RasterState, Target,
    program::{Compiled, SharedProgram},
};
use crate::{
    render::{
        batch::{ObjectTable, Rules},
        shader::{
            IMAGE_UNIT, Key, ObjectLayout, Origin, Patches, Route, SHADOW_UNIT, ShadowMaps, Uniforms,
            UserProgram, Variant,
        },
    },
    state::AttributeSet,
    types::Topology,
};

/// The state, boiled down to what has an effect. It never changes once it is drawn with, so its address tells
/// whether the host has it already.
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
    pub raster: RasterState,
    pub target: Target,
    pub target_size: [i32; 2],
    /// Present when the primitives have to be cut up on the CPU.
    pub rules: Option<Rules>,
    pub(super) compiled: Compiled,
}

impl Pipeline {
    /// Puts a copy in the place of `shared`, for a change.
    pub fn fork(shared: &mut Rc<Self>) -> &mut Self {
        *shared = Rc::new(Self::clone(shared));
        Rc::get_mut(shared).expect("it is new")
    }

    /// Comes when it has been built anew. It knows the programs of the pipeline `before` it, if they are the same.
    pub fn succeed(&mut self, before: &Self) {
        self.compiled = Compiled::default();
        if (&self.key, self.topology) == (&before.key, before.topology) {
            self.compiled.learn_from(&before.compiled);
        }
    }

    /// The program in use, unless none of its stages is drawn with.
    pub fn user_program(&self) -> Option<&Arc<UserProgram>> {
        self.program.as_ref().filter(|_| self.key.program.is_some())
    }
}

/// The texture of each unit. Few units are in use, and the others cost no time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HostTextures {
    units: [Option<HostTexture>; SHADOW_UNIT + 1],
    /// The units from this one on have none.
    end: usize,
}

impl HostTextures {
    #[inline]
    pub fn set(&mut self, unit: usize, texture: HostTexture) {
        (self.units[unit], self.end) = (Some(texture), self.end.max(unit + 1));
    }

    pub fn has(&self, unit: usize) -> bool {
        self.units[unit].is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.end == 0
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = &Option<HostTexture>> {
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
    pub textures: HostTextures,
    /// Those of the uniforms of the program in use.
    pub values: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Draw<'a> {
    pub pipeline: &'a Rc<Pipeline>,
    pub inputs: &'a Inputs,
    pub objects: &'a ObjectTable,
    pub route: Route,
    pub shape: Topology,
}

impl Draw<'_> {
    pub fn variant(&self) -> Variant {
        let key = self.pipeline.key;
        // Lines and triangles can share a program, unless it treats them differently.
        let alike =
            self.shape == Topology::Lines && !key.features.smooth_lines && !key.features.polygon_stipple;
        let shape = if alike { Topology::Triangles } else { self.shape };
        Variant { key, shape, route: self.route, variation: self.objects.variation }
    }

    #[inline]
    pub(super) fn first_object(&self) -> &[Vec4] {
        &self.objects.entries[..self.pipeline.layout.size()]
    }
}

impl Device {
    /// Sets all that a draw needs but its vertices and its table.
    #[inline]
    pub(super) fn apply(
        &mut self,
        gl: &glow::Context,
        (pipeline, program): (&Rc<Pipeline>, &SharedProgram),
        (textures, values): (&HostTextures, &[u32]),
        first_object: &[Vec4],
    ) {
        self.use_program(gl, program, pipeline, values, first_object);
        for (unit, wanted) in textures.iter().enumerate() {
            if let Some(texture) = wanted.filter(|_| self.known.textures.units[unit] != *wanted) {
                self.known.textures.set(unit, texture);
                texture.bind_on(gl, unit, &mut self.known.unit);
            }
        }
        if self.known.pipeline.as_ref().is_some_and(|known| Rc::ptr_eq(known, pipeline)) {
            return;
        }
        if !matches!(pipeline.origin, Origin::Geometry | Origin::Bitmap) {
            self.image.bind_on(gl, IMAGE_UNIT, &mut self.known.unit);
        }
        if self.known.targets[super::framebuffer::DRAW].as_ref() != Some(&pipeline.target) {
            let target = self.joined_target(gl, pipeline.target);
            self.draw_to(gl, target);
        }
        self.set_raster(gl, &pipeline.raster);
        self.known.pipeline = Some(pipeline.clone());
    }
}
