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
const MOST_OBJECT_ENTRIES: usize = 8 * TABLE_WIDTH;
/// From this many draws in a list on, one upload of their rows costs less than a uniform for each.
const BUSY_FROM: usize = 12;

#[derive(Default)]
pub(super) struct Queue {
    pub list: DrawList,
    /// Those of batches, and one for each instance of a mesh.
    pub vertices: Vec<[Vec4; 4]>,
    extras: Vec<Vec4>,
    indices: Vec<u32>,
    objects: Vec<Vec4>,
    /// The inputs of the batches without extras, by the attributes that they read and whether they read the table.
    shared_inputs: Vec<((AttributeSet, bool), Range<usize>)>,
    /// The serial of the latest state.
    serial: u64,
    /// The vertices that were drawn since the host was last flushed.
    pub unflushed: usize,
    /// How many draws the list has had, of which some may have been merged.
    draws: usize,
    /// A bit for each of the latest lists, set if it had many draws.
    were_busy: u8,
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
    per_instance: bool,
    source: impl FnOnce(usize) -> Source,
) -> Option<Input> {
    let stride = (size_of::<Vec4>() * stored.len()) as u32;
    let format = Format { size: 4, kind: DataType::Float, normalized: false, stride, per_instance };
    Some(Input::Array(source(size_of::<Vec4>() * stored.position(attribute)?), format))
}

/// The input for the rows of vertices that start at `offset` in the payload.
#[inline]
pub(super) fn row_input(offset: usize, per_instance: bool) -> Input {
    let stride = size_of::<[Vec4; 4]>() as u32;
    let format = Format { size: 1, kind: DataType::Float, normalized: false, stride, per_instance };
    Input::Array(Source::Payload { part: 0, offset: offset + size_of::<[f32; 7]>() }, format)
}

/// Drops the end of `items` from `start` on if it repeats the range `before`, and gives where those items now are.
#[inline(always)]
fn unless_repeated<T: PartialEq>(
    items: &mut Vec<T>,
    start: usize,
    before: Option<&Range<usize>>,
) -> Range<usize> {
    match before.filter(|before| items[(*before).clone()].iter().eq(&items[start..])) {
        Some(before) => {
            items.truncate(start);
            before.clone()
        }
        None => start..items.len(),
    }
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
                let place =
                    self.find_state(pipeline).unwrap_or_else(|| self.add_state(pipeline, &pipeline.raster));
                pipeline.memo.state.set(Some((self.list.states[place].serial, place)));
                place
            }
        }
    }

    /// Pipelines that differ only in their shaders or their primitives share a state.
    fn find_state(&self, pipeline: &Pipeline) -> Option<usize> {
        let mut latest = self.list.states.iter().enumerate().rev().take(4);
        let is_equal = |state: &DrawState| {
            self.list.state_uniforms[state.uniforms.clone()] == pipeline.uniforms.values
                && (&state.raster, &state.target) == (&pipeline.raster, &pipeline.target)
        };
        latest.find_map(|(place, state)| is_equal(state).then_some(place))
    }

    /// Whether draws come in such numbers that each should read its row from the table.
    #[inline]
    pub fn is_busy(&self) -> bool {
        self.draws >= BUSY_FROM || self.were_busy & 0xF != 0
    }

    /// Gives where the first of the rows now starts.
    #[inline]
    pub fn add_objects(&mut self, rows: &[Vec4]) -> f32 {
        if self.objects.len() % TABLE_WIDTH + rows.len() > TABLE_WIDTH {
            self.objects.resize(self.objects.len().next_multiple_of(TABLE_WIDTH), Vec4::ZERO);
        }
        append(&mut self.objects, rows).start as i32 as f32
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

    /// Gives each of the inputs the next location.
    #[inline]
    pub fn add_inputs(&mut self, inputs: impl Iterator<Item = Input>) -> Range<usize> {
        let DrawList { inputs: all, calls, .. } = &mut self.list;
        let start = all.len();
        inputs.for_each(|input| all.push(input));
        unless_repeated(all, start, calls.last().map(|last| &last.inputs))
    }

    /// The payload's first part has the common attributes and its second the extras, from these offsets on.
    pub fn add_batch_inputs(&mut self, draw: &Draw, batch: &Batch, offsets: [usize; 2]) -> Range<usize> {
        let (read, per_instance) = (draw.pipeline.attributes, draw.pipeline.patches.is_some());
        let input = |attribute| {
            let in_part = |part: usize, stored| {
                interleaved(stored, attribute, per_instance, |at| Source::Payload {
                    part,
                    offset: offsets[part] + at,
                })
            };
            in_part(0, COMMON)
                .or_else(|| in_part(1, batch.extra_attributes))
                .unwrap_or(Input::Constant(Vec4::W))
        };
        let row = draw.variation.has_row_input(read).then(|| row_input(offsets[0], per_instance));
        self.add_inputs(read.iter().map(input).chain(row))
    }

    /// Copies a small batch. Gives its inputs and its elements.
    #[inline]
    fn add_batch(&mut self, draw: &Draw, batch: &Batch) -> (Range<usize>, Elements) {
        let (first, read) = (self.vertices.len(), (draw.pipeline.attributes, draw.variation.needs_table()));
        let shift = Vec4::W * if read.1 { self.add_objects(draw.objects) } else { 0.0 };
        self.vertices.extend(
            batch
                .vertices
                .iter()
                .map(|&[position, normal, color, coords]| [position, normal + shift, color, coords]),
        );
        let (inputs, base) = match self.shared_inputs.iter().find(|shared| shared.0 == read) {
            _ if !batch.extra_attributes.is_empty() => {
                let extras = append(&mut self.extras, &batch.extras).start * size_of::<Vec4>();
                (self.add_batch_inputs(draw, batch, [first * size_of::<[Vec4; 4]>(), extras]), 0)
            }
            Some((_, inputs)) => (inputs.clone(), first),
            _ => {
                let inputs = self.add_batch_inputs(draw, batch, [0, 0]);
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
        self.were_busy = self.were_busy << 1 | u8::from(take(&mut self.draws) >= BUSY_FROM);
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

/// Which vertices a draw takes.
pub(super) struct Extent {
    pub mode: Primitive,
    pub elements: Elements,
    pub count: usize,
    pub instances: Range<usize>,
}

impl Extent {
    #[inline]
    pub fn of(shape: Topology, elements: Elements, count: usize) -> Self {
        Self { mode: mode_of(shape), elements, count, instances: 0..0 }
    }

    /// Makes a call take these too, if they follow its own, and says whether it has.
    #[inline(always)]
    fn extend(&self, call: &mut DrawCall) -> bool {
        if !(self.instances.is_empty() && call.instances.is_empty()) {
            let follows = (call.elements, call.count) == (self.elements, self.count)
                && call.instances.end == self.instances.start
                && !(call.instances.is_empty() || self.instances.is_empty());
            call.instances.end += if follows { self.instances.len() } else { 0 };
            return follows;
        }
        let follows = match (call.elements, self.elements) {
            _ if !matches!(self.mode, Primitive::Points | Primitive::Lines | Primitive::Triangles) => false,
            (Elements::From(first), Elements::From(next)) => first + call.count == next,
            (Elements::Indexed(kind, Source::Payload { part, offset }), next) => {
                next == Elements::Indexed(
                    kind,
                    Source::Payload { part, offset: offset + kind.size() * call.count },
                )
            }
            _ => false,
        };
        call.count += if follows { self.count } else { 0 };
        follows
    }
}

impl Device {
    /// Adds a call to the list, or merges it with the last one.
    #[inline(always)]
    pub(super) fn add_call(
        &mut self,
        (draw, program, state): (&Draw, ProgramId, usize),
        inputs: Range<usize>,
        range: Extent,
    ) {
        let DrawList { calls, textures, first_objects, user_uniforms, .. } = &mut self.queue.list;
        let start = textures.len();
        textures
            .extend(draw.inputs.textures.iter().enumerate().filter_map(|(unit, it)| Some((unit, (*it)?))));
        if !matches!(draw.pipeline.origin, Origin::Geometry | Origin::Bitmap) {
            textures.extend(self.image.map(|image| (IMAGE_UNIT, image)));
        }
        if draw.pipeline.key.copies_destination() {
            let copies = (DESTINATION_UNIT..).zip(self.destinations);
            textures.extend(copies.filter_map(|(unit, copy)| Some((unit, copy?.0.texture))));
        }
        let textures = unless_repeated(textures, start, calls.last().map(|last| &last.textures));
        let start = append(user_uniforms, &draw.inputs.values).start;
        let user_uniforms =
            unless_repeated(user_uniforms, start, calls.last().map(|last| &last.user_uniforms));
        let (first_object, region) = (append(first_objects, draw.first_object()), draw.inputs.region);
        self.queue.draws += 1;
        if let Some(last) = calls.last_mut().filter(|_| first_object.is_empty())
            && (last.program, last.state, last.mode, last.region) == (program, state, range.mode, region)
            && (&last.inputs, &last.textures, &last.user_uniforms) == (&inputs, &textures, &user_uniforms)
            && range.extend(last)
        {
            return;
        }
        self.stats.draws += 1;
        let Extent { mode, elements, count, instances } = range;
        calls.push(DrawCall {
            state,
            program,
            region,
            textures,
            inputs,
            first_object,
            user_uniforms,
            mode,
            elements,
            count,
            instances,
        });
    }

    /// The draw as one of many, if those are coming. It then differs from its neighbours in no uniform and no program.
    #[inline]
    pub(super) fn among_many<'a>(&self, draw: &Draw<'a>) -> Draw<'a> {
        // A software rasteriser reads the table for each vertex, which costs more than the draws that it saves.
        if !self.queue.is_busy() || draw.pipeline.layout.on_screen || self.caps.is_software {
            return *draw;
        }
        let (memo, mut variation) = (&draw.pipeline.memo, draw.variation.tabled(&draw.pipeline.layout));
        variation.highlights |= memo.highlights.get();
        memo.highlights.set(variation.highlights);
        Draw { variation, ..*draw }
    }

    /// Draws a batch, now or with the next ones. On failure, gives the shader compiler's log.
    pub fn draw_batch(&mut self, draw: &Draw, batch: &Batch) -> Result<(), String> {
        let is_small = batch.len() <= MOST_VERTICES_EACH
            && batch.indices.len() <= 8 * MOST_VERTICES_EACH
            && draw.objects.len() <= TABLE_WIDTH;
        if !is_small {
            return self.draw_batch_at_once(draw, batch, None);
        }
        let draw = &self.among_many(draw);
        let program = self.program_for(draw)?;
        let (inputs, elements) = self.queue.add_batch(draw, batch);
        let state = self.queue.state_of(draw.pipeline);
        self.add_call(
            (draw, program, state),
            inputs,
            Extent::of(draw.topology, elements, batch.element_count()),
        );
        self.count_vertices(batch.len());
        Ok(())
    }

    /// Ends every draw, and lets the host start once it has enough to do.
    #[inline]
    pub(super) fn count_vertices(&mut self, vertices: usize) {
        let queue = &mut self.queue;
        self.stats.vertices += vertices as u64;
        queue.unflushed += vertices;
        // A GPU draws this many in well under a millisecond.
        let enough = if self.caps.is_software { FULL } else { 64 * FULL };
        if queue.unflushed >= enough
            || queue.list.calls.len() >= MOST_DRAWS
            || queue.vertices.len() >= MOST_VERTICES
            || queue.objects.len() >= MOST_OBJECT_ENTRIES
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

    /// Whether it took no vertices from the queue.
    #[inline]
    pub fn was_last_draw_stored(&self) -> bool {
        let is_stored = |call: &DrawCall| {
            matches!(self.queue.list.inputs[call.inputs.start], Input::Array(Source::Buffer { .. }, _))
        };
        self.queue.list.calls.last().is_some_and(is_stored)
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
