//! The draws that are not copied into the queue: large batches, patches, meshes in the host's memory, and vertices
//! that go to the CPU and back. On failure, each gives the shader compiler's log.

use std::mem::take;

use bytemuck::cast_slice;
use glam::Vec4;

use super::{
    Device, Draw, Pipeline,
    batch::{Batch, Mesh},
    queue::{interleaved, mode_of},
};
use crate::{
    backend::{
        Blit, BufferId, Elements, Geometry, HostImage, ImageAddress, Input, RasterState, Rect, Source,
        Target, TextureId,
    },
    pixel::Texels,
    state::{AttributeSet, Current},
    types::{ClearMask, DataType, Primitive, Storage, TextureTarget, Topology},
};

/// The vertices and the indices of a mesh in the host's memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HostMesh {
    buffers: [BufferId; 2],
    attributes: AttributeSet,
}

pub(super) const PAYLOAD: Source = Source::Payload { part: 0, offset: 0 };

impl Draw<'_> {
    /// The table of objects, if the shaders read it.
    fn table(&self) -> &[Vec4] {
        if self.objects.variation.needs_table() { &self.objects.entries } else { &[] }
    }
}

impl Device {
    /// With a number of `nodes`, each vertex stands for a patch: an instance of the batch's indices.
    pub fn draw_batch_at_once(
        &mut self,
        draw: &Draw,
        batch: &Batch,
        nodes: Option<usize>,
    ) -> Result<(), String> {
        let program = self.program_for(draw)?;
        self.submit();
        let elements = match nodes {
            Some(_) => Elements::Instanced(PAYLOAD, batch.len()),
            None if batch.indices.is_empty() => Elements::From(0),
            None => Elements::Indexed(DataType::UnsignedInt, PAYLOAD),
        };
        let inputs = self.queue.add_batch_inputs(draw.pipeline.attributes, batch, [0, 0]);
        let state = self.queue.state_of(draw.pipeline);
        self.add_call((draw, program, state), inputs, (elements, batch.element_count()));
        self.submit_with(&Geometry {
            vertices: &[cast_slice(&batch.vertices), cast_slice(&batch.extras)],
            indices: cast_slice(&batch.indices),
            objects: draw.table(),
            control_points: &batch.control_points,
        });
        self.count_vertices(nodes.unwrap_or(1) * batch.len());
        Ok(())
    }

    /// `current` supplies the attributes that the mesh lacks.
    pub fn draw_mesh(
        &mut self,
        draw: &Draw,
        mesh: &Mesh,
        host: HostMesh,
        current: &Current,
    ) -> Result<(), String> {
        let (program, HostMesh { buffers: [buffer, indices], attributes }) = (self.program_for(draw)?, host);
        let inputs = self.queue.add_inputs(draw.pipeline.attributes, |attribute| {
            interleaved(attributes, attribute, |offset| Source::Buffer { buffer, offset })
                .unwrap_or_else(|| Input::Constant(current[attribute]))
        });
        let elements =
            Elements::Indexed(DataType::UnsignedInt, Source::Buffer { buffer: indices, offset: 0 });
        let state = self.queue.state_of(draw.pipeline);
        self.add_call((draw, program, state), inputs, (elements, mesh.indices.len()));
        self.end_draw_from_buffers(mesh.len());
        Ok(())
    }

    /// Such a draw stays in the queue, unless another context could change its buffers meanwhile.
    #[inline]
    pub(super) fn end_draw_from_buffers(&mut self, vertices: usize) {
        if self.peers.are_several() {
            self.submit();
        }
        self.count_vertices(vertices);
    }

    /// Draws vertices of `stride` values each, which have been through the vertex stage.
    pub fn draw_shaded(
        &mut self,
        draw: &Draw,
        raster: &RasterState,
        topology: Topology,
        (values, stride): (&[Vec4], usize),
    ) -> Result<(), String> {
        let (program, all, count) =
            (self.program_for(draw)?, AttributeSet::first(stride), values.len() / stride);
        self.submit();
        let input = |attribute| interleaved(all, attribute, |offset| Source::Payload { part: 0, offset });
        let inputs = self.queue.add_inputs(all, |attribute| input(attribute).expect("all are stored"));
        let state = self.queue.add_state(draw.pipeline, raster);
        self.add_call((draw, program, state), inputs, (Elements::From(0), count)).mode = mode_of(topology);
        self.submit_with(&Geometry {
            vertices: &[cast_slice(values)],
            objects: draw.table(),
            ..Geometry::default()
        });
        self.count_vertices(count);
        Ok(())
    }

    /// Fills `captured` with what the vertex stage makes of the batch: each vertex's position and varyings.
    pub fn capture(&mut self, draw: &Draw, batch: &Batch, captured: &mut Vec<Vec4>) -> Result<(), String> {
        let program = self.program_for(draw)?;
        self.submit();
        let inputs = self.queue.add_batch_inputs(draw.pipeline.attributes, batch, [0, 0]);
        let state =
            self.queue.add_state(draw.pipeline, &RasterState { clip_planes: 0, ..draw.pipeline.raster });
        self.add_call((draw, program, state), inputs, (Elements::From(0), batch.len())).mode =
            Primitive::Points;
        captured.resize(batch.len() * draw.pipeline.varyings().stride(), Vec4::ZERO);
        let (vertices, list) =
            (&[cast_slice(&batch.vertices), cast_slice(&batch.extras)], take(&mut self.queue.list));
        let geometry = Geometry { vertices, objects: draw.table(), ..Geometry::default() };
        let (list, outputs) = self.capture_list(list, take(captured), &geometry);
        self.queue.recycle(list);
        outputs.map(|outputs| *captured = outputs)
    }

    /// Gives nothing if the host has no memory for it.
    pub fn new_mesh(&mut self, mesh: &Mesh) -> Option<HostMesh> {
        let buffers =
            [cast_slice(&mesh.values), cast_slice(&mesh.indices)].map(|bytes| self.buffer_with(bytes));
        let [Some(vertices), Some(indices)] = buffers else {
            buffers.into_iter().flatten().for_each(|buffer| self.free_buffer(buffer));
            return None;
        };
        self.publish();
        Some(HostMesh { buffers: [vertices, indices], attributes: mesh.attributes })
    }

    pub fn free_mesh(&mut self, mesh: HostMesh) {
        mesh.buffers.into_iter().for_each(|buffer| self.free_buffer(buffer));
    }

    /// Sets the image that the next draw of a pixel rectangle shows.
    pub fn set_image(&mut self, [width, height]: [i32; 2], pixels: &Texels) {
        let storage = if matches!(pixels, Texels::Floats(_)) { Storage::Rgba32f } else { Storage::Rgba8 };
        let texture = self.image.unwrap_or_else(TextureId::unique);
        if self.image.replace(texture).is_none() {
            self.create_texture(texture, TextureTarget::Texture2D);
        }
        self.define_image(
            ImageAddress { texture, face: 0, level: 0 },
            [width, height, 1],
            storage,
            Some(pixels),
        );
    }

    /// Renews a part of the copies from which a pipeline's shader reads its colour buffers.
    pub fn copy_destination(&mut self, pipeline: &Pipeline, rect: Rect) {
        let (size, formats) =
            (pipeline.target_size, pipeline.key.features.merge.map(|it| it.formats).unwrap_or_default());
        let Some(rect) = rect.intersect(Rect { corner: [0, 0], size }) else { return };
        for (at, storage) in formats.into_iter().enumerate().filter_map(|(at, format)| Some((at, format?.1)))
        {
            if let Some((old, ..)) = self.destinations[at].take_if(|&mut (_, a, b)| (a, b) != (storage, size))
            {
                self.free_texture(old.texture);
            }
            let copy =
                self.destinations[at].map_or_else(|| self.new_image(size, storage), |(image, ..)| image);
            self.destinations[at] = Some((copy, storage, size));
            let from = Target::of(pipeline.target.colors[at], None);
            let to = Target::of(Some(HostImage::Texture(copy, 0)), None);
            self.blit_images(from, to, Blit::in_place(rect, ClearMask::COLOR));
        }
    }
}
