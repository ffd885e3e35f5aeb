//! Collects draws into a list, so that many small ones share one upload. Any other packet sends the list first.

use std::{mem::take, ops::Range};

use bytemuck::cast_slice;
use glam::Vec4;

use super::{
    Device, Draw, Pipeline,
    batch::{Batch, COMMON, FULL, append_shifted},
    shader::Origin,
};
use crate::{
    backend::{
        DESTINATION_UNIT, DrawCall, DrawList, DrawState, Elements, Format, Geometry, IMAGE_UNIT, Input,
        ProgramId, RasterState, Source, TABLE_WIDTH,
    },
    state::{Attribute, AttributeSet},
    types::{DataType, Primitive, Topology},
};

/// A larger batch is worth an upload of its own more than another copy.
const MOST_VERTICES_EACH: usize = 512;
const MOST_VERTICES: usize = 4096;
const MOST_DRAWS: usize = 128;

#[derive(Default)]
pub(super) struct Queue {
    pub list: DrawList,
    vertices: Vec<[Vec4; 4]>,
    extras: Vec<Vec4>,
    indices: Vec<u32>,
    objects: Vec<Vec4>,
    /// The inputs of the batches without extras, by the attributes that they read.
    shared_inputs: Vec<(AttributeSet, Range<usize>)>,
    /// The serial of the latest state.
    serial: u64,
    /// The vertices that were drawn since the host was last flushed.
    pub unflushed: usize,
}

#[inline(always)]
fn append<T: Copy>(to: &mut Vec<T>, items: &[T]) -> Range<usize> {
    if !items.is_empty() {
        to.extend_from_slice(items);
    }
    to.len() - items.len()..to.len()
}

#[inline]
pub(super) fn mode_of(topology: Topology) -> Primitive {
    [Primitive::Points, Primitive::Lines, Primitive::Triangles][topology as usize]
}

/// The input for an attribute, if it is among the `stored` ones. Those are interleaved `vec4`s.
#[inline]
pub(super) fn interleaved(
    stored: AttributeSet,
    attribute: Attribute,
    source: impl FnOnce(usize) -> Source,
) -> Option<Input> {
    let stride = (size_of::<Vec4>() * stored.len()) as u32;
    let format = Format { size: 4, kind: DataType::Float, normalized: false, stride };
    Some(Input::Array(source(size_of::<Vec4>() * stored.position(attribute)?), format))
}

impl Queue {
    /// Copies a pipeline into the list, unless it is there already.
    #[inline]
    pub fn state_of(&mut self, pipeline: &Pipeline) -> usize {
        match pipeline.memo.state.get() {
            Some((serial, place)) if self.list.states.get(place).is_some_and(|it| it.serial == serial) => {
                place
            }
            _ => {
                let place = self.add_state(pipeline, &pipeline.raster);
                pipeline.memo.state.set(Some((self.serial, place)));
                place
            }
        }
    }

    pub fn add_state(&mut self, pipeline: &Pipeline, raster: &RasterState) -> usize {
        self.serial += 1;
        let uniforms = append(&mut self.list.state_uniforms, &pipeline.uniforms.values);
        self.list.states.push(DrawState {
            serial: self.serial,
            target: pipeline.target,
            raster: *raster,
            uniforms,
        });
        self.list.states.len() - 1
    }

    /// Gives each attribute that is `read` the next location.
    #[inline]
    pub fn add_inputs(&mut self, read: AttributeSet, input: impl FnMut(Attribute) -> Input) -> Range<usize> {
        let start = self.list.inputs.len();
        self.list.inputs.extend(read.iter().map(input));
        start..self.list.inputs.len()
    }

    /// The payload's first part has the common attributes and its second the extras, from these offsets on.
    pub fn add_batch_inputs(
        &mut self,
        read: AttributeSet,
        batch: &Batch,
        offsets: [usize; 2],
    ) -> Range<usize> {
        self.add_inputs(read, |attribute| {
            let in_part = |part: usize, stored| {
                interleaved(stored, attribute, |at| Source::Payload { part, offset: offsets[part] + at })
            };
            in_part(0, COMMON)
                .or_else(|| in_part(1, batch.extra_attributes))
                .unwrap_or(Input::Constant(Vec4::W))
        })
    }

    /// Copies a small batch. Gives its inputs and its elements.
    #[inline]
    fn add_batch(&mut self, draw: &Draw, batch: &Batch) -> (Range<usize>, Elements) {
        let (first, read) = (append(&mut self.vertices, &batch.vertices).start, draw.pipeline.attributes);
        if draw.objects.variation.needs_table() {
            if self.objects.len() % TABLE_WIDTH + draw.objects.entries.len() > TABLE_WIDTH {
                self.objects.resize(self.objects.len().next_multiple_of(TABLE_WIDTH), Vec4::ZERO);
            }
            let shift = append(&mut self.objects, &draw.objects.entries).start as f32;
            self.vertices[first..].iter_mut().for_each(|[_, normal, ..]| normal.w += shift);
        }
        let (inputs, base) = match self.shared_inputs.iter().find(|shared| shared.0 == read) {
            _ if !batch.extra_attributes.is_empty() => {
                let extras = append(&mut self.extras, &batch.extras).start * size_of::<Vec4>();
                (self.add_batch_inputs(read, batch, [first * size_of::<[Vec4; 4]>(), extras]), 0)
            }
            Some((_, inputs)) => (inputs.clone(), first),
            _ => {
                let inputs = self.add_batch_inputs(read, batch, [0, 0]);
                (self.shared_inputs.push_mut((read, inputs)).1.clone(), first)
            }
        };
        if batch.indices.is_empty() {
            return (inputs, Elements::From(base));
        }
        let source = Source::Payload { part: 0, offset: size_of_val(&self.indices[..]) };
        append_shifted(&mut self.indices, &batch.indices, base);
        (inputs, Elements::Indexed(DataType::UnsignedInt, source))
    }

    /// Takes back a list that has been run.
    #[inline]
    pub fn recycle(&mut self, list: DrawList) {
        self.list = list;
        self.shared_inputs.clear();
        let DrawList { calls, states, state_uniforms, textures, inputs, first_objects, user_uniforms } =
            &mut self.list;
        calls.clear();
        textures.clear();
        inputs.clear();
        first_objects.clear();
        user_uniforms.clear();
        // Large draws come one to a list, and often have the same state.
        if states.len() > 1 {
            states.clear();
            state_uniforms.clear();
        }
    }
}

impl Device {
    /// Adds a call to the list, and gives it for changes.
    #[inline(always)]
    pub(super) fn add_call(
        &mut self,
        (draw, program, state): (&Draw, ProgramId, usize),
        inputs: Range<usize>,
        (elements, count): (Elements, usize),
    ) -> &mut DrawCall {
        let list = &mut self.queue.list;
        let start = list.textures.len();
        list.textures
            .extend(draw.inputs.textures.iter().enumerate().filter_map(|(unit, it)| Some((unit, (*it)?))));
        if !matches!(draw.pipeline.origin, Origin::Geometry | Origin::Bitmap) {
            list.textures.extend(self.image.map(|image| (IMAGE_UNIT, image)));
        }
        if draw.pipeline.key.copies_destination() {
            let copies = (DESTINATION_UNIT..).zip(self.destinations);
            list.textures.extend(copies.filter_map(|(unit, copy)| Some((unit, copy?.0.texture))));
        }
        self.stats.draws += 1;
        list.calls.push_mut(DrawCall {
            state,
            program,
            region: draw.inputs.region,
            textures: start..list.textures.len(),
            inputs,
            first_object: append(&mut list.first_objects, draw.first_object()),
            user_uniforms: append(&mut list.user_uniforms, &draw.inputs.values),
            mode: mode_of(draw.shape),
            elements,
            count,
        })
    }

    /// Draws a batch, now or with the next ones. On failure, gives the shader compiler's log.
    pub fn draw_batch(&mut self, draw: &Draw, batch: &Batch) -> Result<(), String> {
        let is_small = batch.len() <= MOST_VERTICES_EACH
            && batch.indices.len() <= 8 * MOST_VERTICES_EACH
            && draw.objects.entries.len() <= TABLE_WIDTH;
        if !is_small {
            return self.draw_batch_at_once(draw, batch, None);
        }
        let program = self.program_for(draw)?;
        let (inputs, elements) = self.queue.add_batch(draw, batch);
        let state = self.queue.state_of(draw.pipeline);
        self.add_call((draw, program, state), inputs, (elements, batch.element_count()));
        self.count_vertices(batch.len());
        Ok(())
    }

    /// Ends every draw, and lets the host start once it has enough to do.
    #[inline]
    pub(super) fn count_vertices(&mut self, vertices: usize) {
        let queue = &mut self.queue;
        self.stats.vertices += vertices as u64;
        queue.unflushed += vertices;
        if queue.unflushed >= FULL
            || queue.list.calls.len() >= MOST_DRAWS
            || queue.vertices.len() >= MOST_VERTICES
        {
            self.kick();
        }
    }

    /// Lets the host draw what it has, while we gather more. A GPU's driver knows best when to start, and a flush makes
    /// one that works in tiles store and load the whole picture. A software rasteriser would wait for the frame's end.
    pub fn kick(&mut self) {
        self.queue.unflushed = 0;
        if self.caps.is_software { self.flush() } else { self.submit() }
    }

    pub fn has_queued_vertices(&self) -> bool {
        !self.queue.vertices.is_empty()
    }

    /// Sends the draws that are queued.
    #[inline]
    pub fn submit(&mut self) {
        if !self.queue.list.calls.is_empty() {
            self.submit_queued();
        }
    }

    #[inline(never)]
    fn submit_queued(&mut self) {
        let Queue { vertices, extras, indices, objects, .. } = &mut self.queue;
        let (mut vertices, mut extras, mut indices, mut objects) =
            (take(vertices), take(extras), take(indices), take(objects));
        let parts = [cast_slice(&vertices), cast_slice(&extras)];
        self.submit_with(&Geometry {
            vertices: &parts,
            indices: cast_slice(&indices),
            objects: &objects,
            control_points: &[],
        });
        vertices.clear();
        extras.clear();
        indices.clear();
        objects.clear();
        let queue = &mut self.queue;
        (queue.vertices, queue.extras, queue.indices, queue.objects) = (vertices, extras, indices, objects);
    }

    /// Sends the list with geometry that is not the queue's.
    #[inline]
    pub(super) fn submit_with(&mut self, geometry: &Geometry) {
        let list = take(&mut self.queue.list);
        let list = self.draw_list(list, geometry);
        self.queue.recycle(list);
    }

    /// For a context that is going away, perhaps after the driver has.
    pub fn drop_queued_draws(&mut self) {
        self.queue.list.calls.clear();
    }
}
