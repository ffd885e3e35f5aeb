//! Decides before each primitive whether the batch can go on, with as little work as the changes allow.

use std::{collections::VecDeque, rc::Rc};

use rustc_hash::FxHashMap;

use super::pipeline_key::Choices;
use crate::{
    backend::Pipeline,
    gl::{Machine, special::lists::RESIDENT_VERTICES},
    render::{
        batch::{COMMON, FlatQuads},
        shader::{Origin, Patches},
    },
    state::{Attribute, Attributes},
    types::{Outcome, RenderMode, Topology},
};

/// Past these the pipelines that are kept start anew, so that a state that never repeats costs little.
const MOST_PIPELINES: usize = 48;
const MOST_CHOICES: usize = 256;

/// What has been set since the batch's pipeline was last found to be right. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(crate) enum Stale {
    Nothing,
    /// The values of the program's uniforms, other than samplers.
    Values,
    Choices,
    All,
}

/// The pipelines since state other than [`Choices`] was set. No two are equal, so their addresses tell them apart.
#[derive(Default)]
pub(crate) struct Pipelines {
    distinct: Vec<Rc<Pipeline>>,
    chosen: FxHashMap<Choices, usize>,
    /// All that were ever shared, oldest first. They are used again, so that a warm frame allocates nothing.
    pool: VecDeque<Rc<Pipeline>>,
}

impl Pipelines {
    fn forget(&mut self) {
        self.distinct.clear();
        self.chosen.clear();
    }

    /// Leaves any pipeline in the place of `built`.
    fn share(&mut self, built: &mut Pipeline) -> Rc<Pipeline> {
        let idle = self.pool.iter().position(|it| Rc::strong_count(it) == 1);
        let mut shared = idle.and_then(|place| self.pool.remove(place)).unwrap_or_default();
        std::mem::swap(Rc::get_mut(&mut shared).expect("it is idle"), built);
        self.pool.push_back(shared.clone());
        shared
    }

    /// Lets the host free the variants of programs that are gone.
    pub fn let_go_of_programs(&mut self) {
        self.forget();
        self.pool.clear();
    }
}

impl Machine {
    /// The state, for a change that may alter how things are drawn.
    #[inline]
    pub(crate) fn edit(&mut self) -> &mut Attributes {
        self.invalidate();
        &mut self.state.attributes
    }

    /// The state, for a change of [`Choices`] alone.
    #[inline]
    pub(crate) fn choose(&mut self) -> &mut Attributes {
        self.stale = self.stale.max(Stale::Choices);
        &mut self.state.attributes
    }

    /// Has the next pipeline built from the state.
    #[inline]
    pub(crate) fn invalidate(&mut self) {
        self.stale = Stale::All;
        self.own.attrib_stack.unsettle();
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
            self.choose();
        }
        if self.stale != Stale::Nothing {
            self.update_pipeline(origin, topology, patches.as_ref())?;
        }
        if self.object_stale {
            self.push_object();
        }
        Ok(())
    }

    #[inline(never)]
    fn update_pipeline(&mut self, origin: Origin, topology: Topology, patches: Option<&Patches>) -> Outcome {
        let pipeline = if self.stale == Stale::Values && self.take_values() {
            None
        } else {
            Some(self.find_pipeline(origin, topology, patches)?).filter(|it| !Rc::ptr_eq(it, &self.pipeline))
        };
        (self.stale, self.observers.state_was_set) = (Stale::Nothing, true);
        // A row also depends on state that is no matrix or material, such as GL_RESCALE_NORMAL.
        self.object_stale = true;
        let (old, new) = (&self.inputs, &self.spare_inputs);
        self.observers.last_change = Some(match &pipeline {
            _ if new.textures != old.textures => "another texture",
            Some(new) if self.observers.explains_changes => {
                new.difference(&self.pipeline).unwrap_or("a new state")
            }
            Some(_) => "a new state",
            None if new.values != old.values => "other values of uniforms",
            None => return Ok(()),
        });
        self.switches |= 1;
        self.end_batch();
        std::mem::swap(&mut self.inputs, &mut self.spare_inputs);
        if let Some(pipeline) = pipeline {
            self.pipeline = pipeline;
            self.fit_batch_to_pipeline();
        }
        Ok(())
    }

    /// Fills the spare inputs, unless more than the values of uniforms may have changed.
    #[inline]
    fn take_values(&mut self) -> bool {
        let mut shared = self.shared.lock();
        let is_ours =
            |program| self.pipeline.program.as_ref().is_some_and(|it| std::sync::Arc::ptr_eq(it, program));
        match shared.shading.running(self.own.program) {
            Some(running) if running.followers.is_empty() && is_ours(&running.program) => {
                self.spare_inputs.values.clone_from(&running.values);
                self.spare_inputs.textures = self.inputs.textures;
                !self.shared.has_several_members()
            }
            _ => false,
        }
    }

    /// Also fills the spare inputs.
    #[inline]
    fn find_pipeline(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<&Patches>,
    ) -> Outcome<Rc<Pipeline>> {
        // Overrides set any state, and observers, feedback and shadows read more than the choices tell.
        let is_plain = patches.is_none()
            && self.own.selection.mode != RenderMode::Feedback
            && !self.observers.see_draws
            && self.own.shadow_maps.is_none()
            && self.inspection.overrides.is_empty();
        let kept = &mut self.pipelines;
        if self.stale == Stale::All
            || kept.distinct.len() >= MOST_PIPELINES
            || kept.chosen.len() >= MOST_CHOICES
        {
            kept.forget();
        }
        // After an edit, another one is likelier than a return to these choices.
        let choices =
            if is_plain && self.stale != Stale::All { self.choices(origin, topology) } else { None };
        if let Some(&place) = choices.as_ref().and_then(|choices| self.pipelines.chosen.get(choices)) {
            return Ok(self.pipelines.distinct[place].clone());
        }
        self.keep_new_pipeline(origin, topology, patches.copied(), choices)
    }

    #[inline(never)]
    fn keep_new_pipeline(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<Patches>,
        choices: Option<Choices>,
    ) -> Outcome<Rc<Pipeline>> {
        self.build_spare_pipeline(origin, topology, patches)?;
        let (built, kept) = (&mut self.spare_pipeline, &mut self.pipelines);
        let place =
            kept.distinct.iter().position(|kept| built.difference(kept).is_none()).unwrap_or_else(|| {
                let pipeline = match built.difference(&self.pipeline) {
                    None => self.pipeline.clone(),
                    Some(_) => {
                        built.succeed(&self.pipeline);
                        kept.share(built)
                    }
                };
                kept.distinct.push(pipeline);
                kept.distinct.len() - 1
            });
        kept.chosen.extend(choices.map(|choices| (choices, place)));
        Ok(kept.distinct[place].clone())
    }

    /// Whether so many vertices are better drawn from the host's memory than copied into the batch.
    #[inline]
    pub(crate) fn is_worth_a_draw(&self, vertices: usize) -> bool {
        // While each draw has a state of its own, copying saves no draw. Fewer vertices than this are still faster in the queue.
        const ALONE_FROM: usize = 48;
        let is_alone = self.switches & 0b111 == 0b111 && !self.device.has_waiting_draws();
        vertices >= if is_alone { ALONE_FROM } else { RESIDENT_VERTICES }
    }

    #[inline]
    pub(crate) fn fit_batch_to_pipeline(&mut self) {
        let Pipeline { key, attributes, rules, .. } = &*self.pipeline;
        let extras = attributes.without(COMMON);
        let has_edges = rules.is_some() && self.pipeline.topology == Topology::Triangles;
        self.batch.extra_attributes = if has_edges { extras.with(Attribute::EDGE_FLAG) } else { extras };
        self.batch.flat = FlatQuads::of(key);
        self.batch.keeps_runs = rules.is_some();
        self.batch.fills = rules.as_ref().is_some_and(|rules| rules.only_fills());
    }

    #[inline(never)]
    pub(crate) fn push_object(&mut self) {
        self.object_stale = false;
        let overridden = self.inspection.overridden(&self.state.attributes);
        let attributes = overridden.as_deref().unwrap_or(&self.state.attributes);
        let matrices = [&self.state.matrices.projection.top, &self.state.matrices.modelview.top];
        let vertices = self.batch.len();
        self.batch.objects.push(&self.pipeline.layout, matrices, attributes, vertices);
    }
}
