//! Holds back small draws, so that many share one upload. Every other use of the host sends them first.

use std::{ops::Range, rc::Rc};

use bytemuck::cast_slice;
use glam::Vec4;
use glow::HasContext;

use super::{
    Device, Draw, Pipeline, attributes::Interleaved, draw::host_mode, pipeline::HostTextures,
    program::SharedProgram, stream::host_size,
};
use crate::{
    render::{
        batch::{Batch, COMMON, append_shifted},
        shader::TABLE_WIDTH,
    },
    state::AttributeSet,
    types::Topology,
};

/// A larger batch is worth an upload of its own more than another copy.
const MOST_VERTICES_EACH: usize = 512;
const MOST_VERTICES: usize = 4096;
const MOST_DRAWS: usize = 128;

/// The ranges are in the queue's vectors.
struct Waiting {
    pipeline: Rc<Pipeline>,
    program: SharedProgram,
    textures: HostTextures,
    values: Range<usize>,
    first_object: Range<usize>,
    shape: Topology,
    /// Where its vertices and its extras start, if it has extras. Its numbers then count from there.
    own_arrays: Option<(usize, usize, AttributeSet)>,
    is_indexed: bool,
    /// Of its indices, or else of its vertices.
    range: Range<usize>,
}

#[derive(Default)]
pub(super) struct Queue {
    draws: Vec<Waiting>,
    vertices: Vec<[Vec4; 4]>,
    extras: Vec<Vec4>,
    indices: Vec<u32>,
    table: Vec<Vec4>,
    first_objects: Vec<Vec4>,
    values: Vec<u32>,
}

#[inline(always)]
fn append<T: Copy>(to: &mut Vec<T>, items: &[T]) -> Range<usize> {
    if !items.is_empty() {
        to.extend_from_slice(items);
    }
    to.len() - items.len()..to.len()
}

impl Queue {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.draws.is_empty()
    }

    fn is_full(&self) -> bool {
        self.draws.len() >= MOST_DRAWS || self.vertices.len() >= MOST_VERTICES
    }

    #[inline]
    fn push(&mut self, draw: &Draw, program: SharedProgram, batch: &Batch) {
        let first = append(&mut self.vertices, &batch.vertices).start;
        if draw.objects.variation.needs_table() {
            if self.table.len() % TABLE_WIDTH + draw.objects.entries.len() > TABLE_WIDTH {
                self.table.resize(self.table.len().next_multiple_of(TABLE_WIDTH), Vec4::ZERO);
            }
            let shift = append(&mut self.table, &draw.objects.entries).start as f32;
            self.vertices[first..].iter_mut().for_each(|[_, normal, ..]| normal.w += shift);
        }
        let own_arrays = (!batch.extra_attributes.is_empty())
            .then(|| (first, append(&mut self.extras, &batch.extras).start, batch.extra_attributes));
        let base = if own_arrays.is_some() { 0 } else { first };
        let (is_indexed, first_index) = (!batch.indices.is_empty(), self.indices.len());
        append_shifted(&mut self.indices, &batch.indices, base);
        self.draws.push(Waiting {
            pipeline: draw.pipeline.clone(),
            program,
            textures: draw.inputs.textures,
            values: append(&mut self.values, &draw.inputs.values),
            first_object: append(&mut self.first_objects, draw.first_object()),
            shape: draw.shape,
            own_arrays,
            is_indexed,
            range: if is_indexed { first_index..self.indices.len() } else { base..base + batch.len() },
        });
    }

    fn clear(&mut self) {
        let Self { draws, vertices, extras, indices, table, first_objects, values } = self;
        draws.clear();
        vertices.clear();
        indices.clear();
        values.clear();
        [extras, table, first_objects].into_iter().for_each(Vec::clear);
    }
}

impl Device {
    /// Draws a batch, now or with the next ones. On failure, gives the shader compiler's log.
    pub fn draw_batch(&mut self, draw: &Draw, batch: &Batch) -> Result<(), String> {
        let is_small = batch.len() <= MOST_VERTICES_EACH
            && batch.indices.len() <= 8 * MOST_VERTICES_EACH
            && draw.objects.entries.len() <= TABLE_WIDTH;
        if !is_small {
            return self.draw_batch_at_once(draw, batch);
        }
        let program = self.program_for(draw)?;
        self.queue.push(draw, program, batch);
        self.count_draw(batch.len());
        if self.queue.is_full() {
            self.hand_over();
        }
        Ok(())
    }

    pub fn has_waiting_draws(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Sends the draws that are waiting.
    #[inline]
    pub fn submit(&mut self) {
        if !self.queue.is_empty() {
            self.enter_to_draw();
        }
    }

    /// For a context that is going away, perhaps after the driver has.
    pub fn drop_waiting_draws(&mut self) {
        self.queue.clear();
    }

    pub(super) fn send_queue(&mut self, gl: &glow::Context) {
        let mut queue = std::mem::take(&mut self.queue);
        if self.draw_waiting(gl, &queue).is_err() {
            // The calls that made these draws have returned, so the error waits for the program to ask.
            self.error.get_or_insert(glow::OUT_OF_MEMORY);
        }
        queue.clear();
        self.queue = queue;
    }

    fn draw_waiting(&mut self, gl: &glow::Context, queue: &Queue) -> Result<(), String> {
        let common: &[u8] = cast_slice(&queue.vertices);
        let (store, vertices_at) = self.streams.vertices.write(
            gl,
            &mut self.known.vertices,
            &[common, cast_slice(&queue.extras)],
        )?;
        let indices_at = match &queue.indices[..] {
            [] => 0,
            indices => self.streams.indices.write(gl, &mut self.known.vertices, &[cast_slice(indices)])?.1,
        };
        if !queue.table.is_empty() {
            self.streams.objects.write(gl, &mut self.known.unit, &queue.table);
        }
        let mut pointed = None;
        for draw in &queue.draws {
            let inputs = (&draw.textures, &queue.values[draw.values.clone()]);
            self.apply(
                gl,
                (&draw.pipeline, &draw.program),
                inputs,
                &queue.first_objects[draw.first_object.clone()],
            );
            let read = draw.pipeline.attributes;
            if pointed.replace((read, draw.own_arrays)) != Some((read, draw.own_arrays)) {
                let (first, first_extra, attributes) = draw.own_arrays.unwrap_or_default();
                let offset = vertices_at + first * size_of::<[Vec4; 4]>();
                let extras_at = vertices_at + common.len() + first_extra * size_of::<Vec4>();
                let state = &mut self.known.vertices;
                let common = state.point_at(gl, Interleaved { store, offset, attributes: COMMON }, read);
                let extras = state.point_at(gl, Interleaved { store, offset: extras_at, attributes }, read);
                state.enable(gl, common.union(extras));
            }
            let (mode, count) = (host_mode(draw.shape), draw.range.len() as i32);
            // SAFETY: see the module's note. Every index names one of the vertices that were just sent.
            unsafe {
                if draw.is_indexed {
                    let offset = indices_at + draw.range.start * size_of::<u32>();
                    gl.draw_elements(mode, count, glow::UNSIGNED_INT, host_size(offset));
                } else {
                    gl.draw_arrays(mode, draw.range.start as i32, count);
                }
            }
        }
        Ok(())
    }
}
