//! The draws that are not copied into the queue: large batches, patches, meshes in the host's memory, and vertices
//! that go to the CPU and back. On failure, each gives the shader compiler's log.

use std::mem::take;

use bytemuck::cast_slice;
use glam::Vec4;

use super::{
    Device, Draw, Pipeline,
    batch::{Batch, COMMON},
    queue::{Extent, interleaved, row_input},
};
use crate::{
    backend::{
        Blit, Elements, Frame, Geometry, HostImage, ImageAddress, Input, RasterState, Rect, Source, Target,
        TextureId,
    },
    pixel::Texels,
    state::{Attribute, AttributeSet, Current},
    types::{ClearMask, DataType, Storage, TextureTarget, Topology},
};

pub(super) const PAYLOAD: Source = Source::Payload { part: 0, offset: 0 };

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
        let elements = if batch.indices.is_empty() {
            Elements::From(0)
        } else {
            Elements::Indexed(DataType::UnsignedInt, PAYLOAD)
        };
        let instances = 0..nodes.map_or(0, |_| batch.len());
        let inputs = self.queue.add_batch_inputs(draw, batch, [0, 0]);
        let state = self.queue.state_of(draw.pipeline);
        let extent = Extent { instances, ..Extent::of(draw.topology, elements, batch.element_count()) };
        self.add_call((draw, program, state), inputs, extent);
        self.submit_with(&Geometry {
            vertices: &[cast_slice(&batch.vertices), cast_slice(&batch.extras)],
            indices: cast_slice(&batch.indices),
            objects: draw.table(),
            control_points: &batch.control_points,
        });
        self.count_vertices(nodes.unwrap_or(1) * batch.len());
        Ok(())
    }

    /// Queues a draw whose arrays are in the host's memory. `current` supplies the attributes that have none.
    #[inline]
    pub(super) fn draw_stored(
        &mut self,
        draw: &Draw,
        (stored, current): (impl Fn(Attribute) -> Option<Input>, &Current),
        mut extent: Extent,
        vertices: usize,
    ) -> Result<(), String> {
        let (read, instanced) = (draw.pipeline.attributes, self.among_many(draw));
        let is_instance = instanced.variation.has_row_input(read);
        let draw = if is_instance { &instanced } else { draw };
        let (program, queue) = (self.program_for(draw)?, &mut self.queue);
        let state = queue.state_of(draw.pipeline);
        if is_instance {
            // An instance is stored as a vertex without a position.
            let (at, row) = (queue.vertices.len(), queue.add_objects(draw.objects));
            let normal = current[Attribute::NORMAL].with_w(row);
            queue.vertices.push([Vec4::W, normal, current[Attribute::COLOR], current[Attribute::TEX_COORD]]);
            extent.instances = at..at + 1;
        }
        let of_instance =
            |attribute| interleaved(COMMON, attribute, true, |offset| Source::Payload { part: 0, offset });
        let input = |attribute| {
            stored(attribute)
                .or_else(|| of_instance(attribute).filter(|_| is_instance))
                .unwrap_or_else(|| Input::Constant(current[attribute]))
        };
        let attributes = read.union(draw.variation.vertex_materials).iter();
        let inputs = queue.add_inputs(attributes.map(input).chain(is_instance.then(|| row_input(0, true))));
        self.add_call((draw, program, state), inputs, extent);
        // Another context could change the buffers while the draw is in the queue.
        if self.peers.are_several() {
            self.submit();
        }
        self.count_vertices(vertices);
        Ok(())
    }

    /// Draws vertices of `stride` values each, which have been through the vertex stage.
    pub fn draw_shaded(
        &mut self,
        draw: &Draw,
        raster: &RasterState,
        (values, stride): (&[Vec4], usize),
    ) -> Result<(), String> {
        let (program, all, count) =
            (self.program_for(draw)?, AttributeSet::first(stride), values.len() / stride);
        self.submit();
        let input =
            |attribute| interleaved(all, attribute, false, |offset| Source::Payload { part: 0, offset });
        let inputs = self.queue.add_inputs(all.iter().filter_map(input));
        let state = self.queue.add_state(draw.pipeline, raster);
        self.add_call((draw, program, state), inputs, Extent::of(draw.topology, Elements::From(0), count));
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
        let inputs = self.queue.add_batch_inputs(draw, batch, [0, 0]);
        let state =
            self.queue.add_state(draw.pipeline, &RasterState { clip_planes: 0, ..draw.pipeline.raster });
        self.add_call(
            (draw, program, state),
            inputs,
            Extent::of(Topology::Points, Elements::From(0), batch.len()),
        );
        captured.resize(batch.len() * draw.pipeline.varyings().stride(), Vec4::ZERO);
        let (vertices, list) =
            (&[cast_slice(&batch.vertices), cast_slice(&batch.extras)], take(&mut self.queue.list));
        let geometry = Geometry { vertices, objects: draw.table(), ..Geometry::default() };
        let (list, outputs) = self.capture_list(list, take(captured), &geometry);
        self.queue.recycle(list);
        outputs.map(|outputs| *captured = outputs)
    }

    /// Gives the device's image, which the next draw of a pixel rectangle shows, a new shape and new texels.
    pub(super) fn define_own_image(
        &mut self,
        [width, height]: [i32; 2],
        storage: Storage,
        texels: Option<&Texels>,
    ) -> ImageAddress {
        let image = ImageAddress { texture: self.image.unwrap_or_else(TextureId::unique), face: 0, level: 0 };
        if self.image.replace(image.texture).is_none() {
            self.create_texture(image.texture, TextureTarget::Texture2D);
        }
        self.define_image(image, [width, height, 1], storage, texels);
        image
    }

    pub fn set_image(&mut self, size: [i32; 2], pixels: &Texels) {
        let storage = if matches!(pixels, Texels::Floats(_)) { Storage::Rgba32f } else { Storage::Rgba8 };
        self.define_own_image(size, storage, Some(pixels));
    }

    /// Makes the device's image a part of a frame, if the host can do that by itself, and says whether it has. Depths and
    /// stencil values become the bytes of their words.
    pub fn copy_image(&mut self, frame: &Frame, rect: Rect, buffers: ClearMask) -> bool {
        if buffers != ClearMask::COLOR {
            let is_ours = self.caps.can_copy_depths(frame);
            if is_ours {
                let image = self.define_own_image(rect.size, Storage::Rgba8, None);
                self.copy_depths_as_colors(image, *frame, rect, buffers);
            }
            return is_ours;
        }
        let Some(format) = frame.format().filter(|&it| self.caps.can_copy(frame, it)) else { return false };
        let storage = match self.caps.storage(format) {
            Storage::Rgba8 if !format.has_alpha() => Storage::Rgb8,
            storage if self.caps.pads_alpha(format) || storage.is_float() => return false,
            storage => storage,
        };
        let image = self.define_own_image(rect.size, storage, None);
        self.copy_to_image(image, [0; 3], *frame, buffers, rect);
        true
    }

    /// Copies the device's image, of bytes, to a corner in a pipeline's target.
    pub fn blit_image(&mut self, pipeline: &Pipeline, place: Rect, scissor: Option<[i32; 4]>) {
        let image =
            self.image.map(|texture| HostImage::Texture(ImageAddress { texture, face: 0, level: 0 }, 0));
        let whole = Blit::moving(Rect { corner: [0, 0], ..place }, place.corner, ClearMask::COLOR);
        self.blit_images(Target::of(image, None), pipeline.target, Blit { scissor, ..whole });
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
