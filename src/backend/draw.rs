//! The one way to draw: a list of draw calls, which share one upload.

use std::ops::Range;

use glam::Vec4;
use glow::HasContext;

use super::{
    Backend, BufferId, Glow, Input, ProgramId, RasterState, Region, Source, Target, TextureId,
    framebuffer::DRAW, stream::host_size,
};
use crate::types::{DataType, GlEnum, Primitive};

/// The ranges in its calls and states point into its other vectors.
#[derive(Default)]
pub(crate) struct DrawList {
    pub calls: Vec<DrawCall>,
    pub states: Vec<DrawState>,
    /// The uniforms that hold GL's state.
    pub state_uniforms: Vec<Vec4>,
    /// Each with its unit.
    pub textures: Vec<(usize, TextureId)>,
    pub inputs: Vec<Input>,
    pub first_objects: Vec<Vec4>,
    /// The uniforms of users' programs.
    pub user_uniforms: Vec<u32>,
}

/// The part of a pipeline that the host needs.
pub(crate) struct DrawState {
    /// States with the same serial are equal.
    pub serial: u64,
    pub target: Target,
    /// Each call has a region of its own.
    pub raster: RasterState,
    pub uniforms: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Elements {
    /// Consecutive vertices, from this one on.
    From(usize),
    Indexed(DataType, Source),
}

/// Every vertex that it names must lie in all its arrays.
pub(crate) struct DrawCall {
    pub state: usize,
    pub program: ProgramId,
    pub region: Region,
    pub textures: Range<usize>,
    /// By location.
    pub inputs: Range<usize>,
    /// The first row of the table of objects, for a shader that reads no other.
    pub first_object: Range<usize>,
    pub user_uniforms: Range<usize>,
    /// One that hosts have.
    pub mode: Primitive,
    pub elements: Elements,
    pub count: usize,
    /// Empty for a draw without instances.
    pub instances: Range<usize>,
}

/// What is uploaded for a list of draws.
#[derive(Default)]
pub(crate) struct Geometry<'a> {
    /// These parts are laid one after the other.
    pub vertices: &'a [&'a [u8]],
    pub indices: &'a [u8],
    pub objects: &'a [Vec4],
    pub control_points: &'a [Vec4],
}

/// Where the vertices and the indices of a [`Geometry`] have been put.
struct Uploaded<'a> {
    parts: &'a [&'a [u8]],
    vertices: (BufferId, usize),
    indices: (BufferId, usize),
}

impl Uploaded<'_> {
    #[inline]
    fn locate(&self, (stream, start): (BufferId, usize), source: Source) -> (BufferId, usize) {
        match source {
            Source::Payload { part, offset } => {
                (stream, self.parts[..part].iter().fold(start + offset, |at, before| at + before.len()))
            }
            Source::Buffer { buffer, offset } => (buffer, offset),
        }
    }
}

impl Backend {
    pub(super) fn draw_list(&mut self, list: DrawList, geometry: &Geometry) -> DrawList {
        let gl = &*self.enter_to_draw();
        let Some(uploaded) = self.upload(gl, geometry) else {
            // The calls that made these draws may have returned, so the error waits for the program to ask.
            self.error.get_or_insert(glow::OUT_OF_MEMORY);
            return list;
        };
        let mut inputs = None;
        for call in &list.calls {
            self.set_state(gl, &list, call);
            let skipped = if self.caps.base_instance { 0 } else { call.instances.start };
            if inputs.replace((&call.inputs, skipped)) != Some((&call.inputs, skipped)) {
                self.set_inputs(gl, &list.inputs[call.inputs.clone()], &uploaded, skipped);
            }
            self.issue(gl, call, &uploaded);
        }
        list
    }

    pub(super) fn capture_list(
        &mut self,
        list: DrawList,
        mut outputs: Vec<Vec4>,
        geometry: &Geometry,
    ) -> (DrawList, Result<Vec<Vec4>, String>) {
        const TARGET: u32 = glow::TRANSFORM_FEEDBACK_BUFFER;
        let (gl, call, len) = (&*self.enter_to_draw(), &list.calls[0], size_of_val(&outputs[..]));
        let Some(uploaded) = self.upload(gl, geometry) else {
            return (list, Err("it has no memory for the vertices".into()));
        };
        self.set_state(gl, &list, call);
        self.set_inputs(gl, &list.inputs[call.inputs.clone()], &uploaded, 0);
        // SAFETY: see the module's note. The mapping is as long as `outputs`.
        unsafe {
            gl.bind_buffer_base(TARGET, 0, Some(self.streams.captured));
            gl.buffer_data_size(TARGET, host_size(len), glow::STREAM_READ);
            gl.enable(glow::RASTERIZER_DISCARD);
            gl.begin_transform_feedback(glow::POINTS);
            self.issue(gl, call, &uploaded);
            gl.end_transform_feedback();
            gl.disable(glow::RASTERIZER_DISCARD);
            let mapped = gl.waiting().map_buffer_range(TARGET, 0, host_size(len), glow::MAP_READ_BIT);
            if mapped.is_null() {
                return (list, Err("transform feedback cannot be read back".into()));
            }
            mapped.copy_to_nonoverlapping(outputs.as_mut_ptr().cast(), len);
            gl.unmap_buffer(TARGET);
        }
        (list, Ok(outputs))
    }

    #[inline]
    fn upload<'a>(&mut self, gl: &Glow, geometry: &Geometry<'a>) -> Option<Uploaded<'a>> {
        let (streams, cache) = (&mut self.streams, &mut self.cache);
        streams.objects.write(gl, &mut cache.textures, geometry.objects);
        streams.control_points.write(gl, &mut cache.textures, geometry.control_points);
        Some(Uploaded {
            parts: geometry.vertices,
            vertices: streams.vertices.write(gl, &mut cache.vertices, geometry.vertices)?,
            indices: streams.indices.write(gl, &mut cache.vertices, &[geometry.indices])?,
        })
    }

    /// The arrays that step with the instance start after so many `skipped` ones.
    #[inline]
    fn set_inputs(&mut self, gl: &Glow, inputs: &[Input], uploaded: &Uploaded, skipped: usize) {
        self.cache.vertices.set_inputs(gl, inputs, |source, format| {
            let (buffer, offset) = uploaded.locate(uploaded.vertices, source);
            (buffer, offset + if format.per_instance { skipped * format.stride as usize } else { 0 })
        });
    }

    #[inline(always)]
    fn set_state(&mut self, gl: &Glow, list: &DrawList, call: &DrawCall) {
        let state = &list.states[call.state];
        let is_new = self.cache.draw_state != Some(state.serial);
        if is_new && self.cache.targets[DRAW].as_ref() != Some(&state.target) {
            let target = self.joined_target(gl, state.target);
            self.draw_to(gl, target);
        }
        if is_new || self.cache.raster.as_ref().is_none_or(|known| known.region != call.region) {
            self.set_raster(gl, &RasterState { region: call.region, ..state.raster });
            self.cache.draw_state = Some(state.serial);
        }
        self.use_program(gl, list, call);
        for &(unit, texture) in &list.textures[call.textures.clone()] {
            self.cache.textures.bind(gl, unit, texture);
        }
    }

    #[inline]
    fn issue(&mut self, gl: &Glow, call: &DrawCall, uploaded: &Uploaded) {
        let (mode, count) = (call.mode.raw(), host_size(call.count));
        let start = host_size(match call.elements {
            Elements::From(first) => first,
            Elements::Indexed(_, source) => {
                let (buffer, offset) = uploaded.locate(uploaded.indices, source);
                self.cache.vertices.bind(gl, glow::ELEMENT_ARRAY_BUFFER, buffer);
                offset
            }
        });
        if self.cache.vertices.lacks_buffer {
            return self.cache.vertices.forget_buffers();
        }
        let first = if self.caps.base_instance { call.instances.start as u32 } else { 0 };
        // SAFETY: see the module's note, and the condition on `DrawCall`.
        unsafe {
            match (call.elements, host_size(call.instances.len()), first) {
                (Elements::From(_), 0, _) => gl.draw_arrays(mode, start, count),
                (Elements::From(_), many, 0) => gl.draw_arrays_instanced(mode, start, count, many),
                (Elements::From(_), many, first) => {
                    gl.draw_arrays_instanced_base_instance(mode, start, count, many, first)
                }
                (Elements::Indexed(kind, _), 0, _) => gl.draw_elements(mode, count, kind.raw(), start),
                (Elements::Indexed(kind, _), many, 0) => {
                    gl.draw_elements_instanced(mode, count, kind.raw(), start, many)
                }
                (Elements::Indexed(kind, _), many, first) => gl
                    .draw_elements_instanced_base_vertex_base_instance(
                        mode,
                        count,
                        kind.raw(),
                        start,
                        many,
                        0,
                        first,
                    ),
            }
        }
    }
}
