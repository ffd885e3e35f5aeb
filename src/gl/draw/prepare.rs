//! Decides before each primitive whether the batch can go on, with as little work as the changes allow.

use std::rc::Rc;

use super::pipeline_key::PipelineKey;
use crate::{
    backend::{Rect, Region},
    gl::{Machine, special::lists::RESIDENT_VERTICES},
    render::{
        Pipeline,
        batch::{COMMON, FlatQuads},
        shader::{Origin, Patches, PerObject},
    },
    state::{Attribute, Attributes, Dirty, Pack},
    types::{Outcome, RenderMode, Topology},
};

impl Machine {
    /// Changes state through the setters of its rows.
    #[inline]
    pub(crate) fn set(&mut self, change: impl FnOnce(&mut Attributes) -> Dirty) -> Outcome {
        let dirty = change(&mut self.state.attributes);
        self.mark(dirty);
        Ok(())
    }

    #[inline]
    pub(crate) fn mark(&mut self, dirty: Dirty) {
        self.dirty |= dirty;
        self.own.attrib_stack.dirtied |= dirty;
    }

    /// Drops all pipelines, after a change that is no row's.
    #[inline]
    pub(crate) fn invalidate(&mut self) {
        self.mark(Dirty::all());
    }

    /// Gets the batch ready for more vertices: ends it first if the state has really changed.
    #[inline]
    pub(crate) fn prepare(&mut self, origin: Origin, topology: Topology) -> Outcome {
        self.prepare_for(origin, topology, None)
    }

    /// The pipeline that results has no patches if the vertices have to come back to the CPU.
    #[inline]
    pub(crate) fn prepare_for(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<Patches>,
    ) -> Outcome {
        let known = &*self.pipeline;
        if (known.origin, known.topology) != (origin, topology) || known.patches != patches {
            self.dirty |= Dirty::BINDINGS;
        }
        if !self.dirty.is_empty() {
            self.update_pipeline(origin, topology, patches.as_ref())?;
        }
        if self.object_stale {
            self.push_object();
        }
        Ok(())
    }

    #[inline(never)]
    fn update_pipeline(&mut self, origin: Origin, topology: Topology, patches: Option<&Patches>) -> Outcome {
        if !self.is_window_marked {
            self.mark_window_changed();
        }
        if self.dirty.contains(Dirty::TEXTURE_MATRIX) {
            for (drawn, stack) in self.texture_matrices.iter_mut().zip(&self.state.matrices.texture) {
                if *drawn != stack.top {
                    (*drawn, self.dirty) = (stack.top, self.dirty | Dirty::TEXTURING);
                }
            }
        }
        self.pipelines.evict(self.dirty);
        if self.dirty.contains(Dirty::KEY) {
            self.state_bits = self.state.attributes.packed();
        }
        if self.dirty.contains(Dirty::FRAMEBUFFER) {
            self.changes.forget_textures();
        }
        let is_current = !self.dirty.intersects(self.pipeline_reads | Dirty::KEY | Dirty::BINDINGS);
        let pipeline = if is_current && self.take_inputs() {
            None
        } else {
            Some(self.find_pipeline(origin, topology, patches)?).filter(|it| !Rc::ptr_eq(it, &self.pipeline))
        };
        self.spare_inputs.region = self.region(pipeline.as_ref().unwrap_or(&self.pipeline));
        let frequent = self.changes.frequent;
        // A software rasteriser reads a row for each vertex, which costs more than the draws that it saves.
        if !self.device.caps.is_software && (!is_current || self.dirty.contains(Dirty::UNIFORMS)) {
            self.fill_tail(pipeline.as_deref());
        }
        self.dirty = if self.changes.frequent == frequent { Dirty::NONE } else { Dirty::BINDINGS };
        self.observers.state_was_set = true;
        // A row also depends on state that is no matrix or material, such as GL_RESCALE_NORMAL.
        self.object_stale = true;
        let (old, new) = (&self.inputs, &self.spare_inputs);
        self.observers.last_change = Some(match &pipeline {
            _ if new.textures != old.textures => "another texture",
            Some(new) if self.observers.explains_changes => {
                new.difference(&self.pipeline).unwrap_or("a new state")
            }
            Some(_) => "a new state",
            None if new.region != old.region => "another viewport or scissor box",
            None if new.values != old.values => "other values of uniforms",
            None => {
                std::mem::swap(&mut self.inputs.tail, &mut self.spare_inputs.tail);
                self.follow_shade_model();
                return Ok(());
            }
        });
        self.batch_breaks |= 1;
        self.end_batch();
        std::mem::swap(&mut self.inputs, &mut self.spare_inputs);
        if let Some(pipeline) = pipeline {
            self.pipeline = pipeline;
            self.fit_batch_to_pipeline();
        }
        self.follow_shade_model();
        Ok(())
    }

    #[inline]
    pub(super) fn wanted_in_rows(&self) -> PerObject {
        // Another context could delete a texture that is left in a slot.
        let textures = PerObject::TEXTURING | PerObject::TEXTURE;
        self.changes.frequent - if self.shared.has_several_members() { textures } else { PerObject::empty() }
    }

    #[inline]
    fn follow_shade_model(&mut self) {
        if self.pipeline.key.per_object.contains(PerObject::SHADE_MODEL) {
            let is_flat = self.changes.switches.contains(PerObject::SHADE_MODEL);
            self.batch.flat =
                (is_flat && self.pipeline.topology == Topology::Triangles).then_some(FlatQuads::Borrowing);
        }
    }

    #[inline]
    fn region(&self, pipeline: &Pipeline) -> Region {
        let overridden = self.inspection.overridden(&self.state.attributes);
        let Attributes { viewport, scissor, .. } = overridden.as_deref().unwrap_or(&self.state.attributes);
        let whole = Rect { corner: [0, 0], size: pipeline.target_size };
        Region {
            viewport: if pipeline.origin == Origin::Geometry { viewport.rect } else { whole.to_array() },
            scissor: scissor.enabled.then_some(scissor.rect),
        }
    }

    /// Fills the spare inputs for the same pipeline, unless new values of uniforms may call for another.
    #[inline]
    fn take_inputs(&mut self) -> bool {
        self.spare_inputs.textures = self.inputs.textures;
        if !self.dirty.contains(Dirty::UNIFORMS) {
            self.spare_inputs.values.clone_from(&self.inputs.values);
            self.spare_inputs.tail.clone_from(&self.inputs.tail);
            return true;
        }
        let mut shared = self.shared.lock();
        let is_ours =
            |program| self.pipeline.program.as_ref().is_some_and(|it| std::sync::Arc::ptr_eq(it, program));
        match shared.shading.running(self.own.program) {
            Some(running) if running.state_uniforms.is_empty() && is_ours(&running.program) => {
                self.spare_inputs.values.clone_from(&running.values);
                !self.shared.has_several_members()
            }
            _ => false,
        }
    }

    /// Overrides can set any state, and observers, feedback and shadows read more than a key tells.
    #[inline]
    pub(super) fn is_cacheable(&self, patches: Option<&Patches>) -> bool {
        patches.is_none()
            && self.own.selection.mode != RenderMode::Feedback
            && !self.observers.see_draws
            && self.own.shadow_maps.is_none()
            && self.inspection.overrides.is_empty()
    }

    /// Also fills the spare inputs.
    #[inline]
    fn find_pipeline(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<&Patches>,
    ) -> Outcome<Rc<Pipeline>> {
        let key = if self.is_cacheable(patches) { self.pipeline_key(origin, topology) } else { None };
        if let Some(entry) = key.as_ref().and_then(|key| self.pipelines.get(key)) {
            self.pipeline_reads = entry.reads;
            return Ok(entry.pipeline.clone());
        }
        self.add_pipeline(origin, topology, patches.copied(), key)
    }

    #[inline(never)]
    fn add_pipeline(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<Patches>,
        key: Option<PipelineKey>,
    ) -> Outcome<Rc<Pipeline>> {
        self.build_spare_pipeline(origin, topology, patches)?;
        self.device.count_pipeline();
        let built = &mut self.spare_pipeline;
        let mut reads = Dirty::GROUPS;
        if key.is_some() && built.program.is_none() {
            reads = self.state.attributes.groups_in_use() | Dirty::FRAMEBUFFER;
            reads.set(Dirty::LIGHTING, built.key.lighting.is_some() || reads.contains(Dirty::LIGHTING));
            reads.set(Dirty::POINTS, built.key.features.points);
            reads.set(Dirty::VIEWPORT, built.key.features.points || built.cpu_state.is_some());
        }
        let entry = self.pipelines.insert(key, built, &self.pipeline, reads);
        // A pipeline without a key may have uniforms that follow any switch.
        self.pipeline_reads = entry.reads | if key.is_some() { Dirty::NONE } else { Dirty::SCISSOR };
        Ok(entry.pipeline.clone())
    }

    /// Whether so many vertices are better drawn from the host's memory than copied into the batch.
    #[inline]
    pub(crate) fn is_worth_a_draw(&self, vertices: usize) -> bool {
        // While each draw has a state of its own, copying saves no draw. Fewer vertices than this are still faster in the queue.
        const ALONE_FROM: usize = 48;
        let is_alone = self.batch_breaks & 0b111 == 0b111 || self.batch.len() == 0;
        vertices
            >= if is_alone && self.device.was_last_draw_stored() { ALONE_FROM } else { RESIDENT_VERTICES }
    }

    #[inline]
    pub(crate) fn fit_batch_to_pipeline(&mut self) {
        let Pipeline { key, attributes, cpu_state, .. } = &*self.pipeline;
        let extras = attributes.without(COMMON);
        let has_edges = cpu_state.is_some() && self.pipeline.topology == Topology::Triangles;
        self.batch.extra_attributes = if has_edges { extras.with(Attribute::EDGE_FLAG) } else { extras };
        self.batch.flat = FlatQuads::of(key);
        self.batch.stores_runs = cpu_state.is_some();
        self.batch.fills = cpu_state.as_ref().is_some_and(|cpu_state| cpu_state.only_fills());
    }

    #[inline(never)]
    pub(crate) fn push_object(&mut self) {
        self.object_stale = false;
        let overridden = self.inspection.overridden(&self.state.attributes);
        let attributes = overridden.as_deref().unwrap_or(&self.state.attributes);
        let matrices = [&self.state.matrices.projection.top, &self.state.matrices.modelview.top];
        let vertices = self.batch.len();
        self.batch.objects.push(&self.pipeline.layout, matrices, (attributes, &self.inputs.tail), vertices);
    }
}
