//! Copies between framebuffers. Hosts differ in what they copy from a multisampled image, or within one
//! image, so such a copy passes through scratch buffers.

use glam::Vec4;
use glow::HasContext;

use super::{
    Device, Frame, HostBuffer, HostImage, Pipeline, RasterState, Rect, Target, framebuffer::READ, split,
};
use crate::{
    render::shader::DESTINATION_UNIT,
    types::{BaseFormat, ClearMask, Filter, GlEnum, InternalFormat, Storage},
};

#[derive(Clone, Copy)]
pub(crate) struct Blit {
    /// Two opposite corners each.
    pub from: [i32; 4],
    pub to: [i32; 4],
    pub mask: ClearMask,
    pub filter: Filter,
    pub scissor: Option<[i32; 4]>,
}

impl Blit {
    pub(super) fn in_place(rect: Rect, mask: ClearMask) -> Self {
        Self::moving(rect, rect.corner, mask)
    }

    pub(super) fn moving(from: Rect, corner: [i32; 2], mask: ClearMask) -> Self {
        let corners = |[x, y]: [i32; 2]| [x, y, x + from.size[0], y + from.size[1]];
        Self { from: corners(from.corner), to: corners(corner), mask, filter: Filter::Nearest, scissor: None }
    }
}

/// A storage, a size and a number of samples.
type Shape = (Storage, [i32; 2], u8);

/// A buffer that is kept for as long as its shape suits.
#[derive(Clone, Copy)]
pub(super) struct Scratch {
    pub buffer: HostBuffer,
    shape: Shape,
}

// The uses of scratch buffers.
const COLORS: usize = 0;
const DEPTHS: usize = 1;
pub(super) const JOINED: usize = 2;

impl Device {
    /// Whether `blit` can copy this. ES copies nothing into a multisampled image.
    pub fn can_blit(&self, from: &Frame, to: &Frame, blit: &Blit) -> bool {
        let (caps, mask) = (&self.caps, blit.mask);
        let takes = |source: InternalFormat, format: InternalFormat| {
            let plain =
                matches!(source.base(), BaseFormat::Rgb | BaseFormat::Rgba) || source.base() == format.base();
            // ES turns sRGB into linear colours and back. A window may keep its colours in another order than we do.
            let [srgb, other] = [source, format].map(|it| caps.storage(it) == Storage::Srgb8Alpha8);
            let alike = caps.storage(source) == caps.storage(format) && !from.target.is_in_window();
            plain && (caps.is_core() || srgb == other) && (to.visual.samples == 0 || alike)
        };
        let colors =
            from.format().is_none_or(|source| to.formats.iter().flatten().all(|&it| takes(source, it)));
        let is_unpacked = from.target.is_unpacked() || to.target.is_unpacked();
        !(mask.intersects(ClearMask::DEPTH | ClearMask::STENCIL) && is_unpacked)
            && (colors || !mask.contains(ClearMask::COLOR))
            && (to.visual.samples == 0 || caps.is_core())
    }

    pub fn blit(&mut self, from: &Frame, to: &Frame, blit: &Blit) {
        let gl = &*self.enter();
        let resolves = from.visual.samples > 0 && to.visual.samples == 0;
        let within = from.target.images().any(|image| to.target.images().any(|other| image == other));
        for mask in
            split::masks(blit.mask, from.target.separate_stencil.or(to.target.separate_stencil).is_some())
        {
            let source = match resolves || (within && to.visual.samples == 0) {
                true => self.copy_to_scratch(gl, &from.part(mask), from.rect(), mask),
                false => from.part(mask).target,
            };
            self.blit_between(gl, source, to.part(mask).target, &Blit { mask, ..*blit });
        }
        let has_alpha = to.formats.iter().flatten().any(|format| format.has_alpha());
        if blit.mask.contains(ClearMask::COLOR)
            && has_alpha
            && from.format().is_some_and(|it| self.caps.pads_alpha(it))
        {
            let [x0, y0, x1, y1] = blit.to;
            let size = [x0.abs_diff(x1), y0.abs_diff(y1)].map(|side| side.min(i32::MAX as u32) as i32);
            let within = blit.scissor.map_or(to.rect(), Rect::from_array);
            if let Some(rect) = (Rect { corner: [x0.min(x1), y0.min(y1)], size }).intersect(within) {
                let (scissor, color_mask) = (Some(rect.to_array()), [false, false, false, true]);
                self.clear(
                    to.target,
                    RasterState { scissor, color_mask, ..Default::default() },
                    Some(Vec4::W),
                    None,
                    None,
                );
            }
        }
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
                self.delete_texture(old.texture);
            }
            let copy =
                self.destinations[at].map_or_else(|| self.create_image(size, storage), |(image, ..)| image);
            self.destinations[at] = Some((copy, storage, size));
            let (gl, from) = (&*self.enter(), Target::of(pipeline.target.colors[at], None));
            let to = Target::of(Some(HostImage::Texture(copy, 0)), None);
            self.blit_between(gl, from, to, &Blit::in_place(rect, ClearMask::COLOR));
            copy.texture.bind(gl, DESTINATION_UNIT + at);
        }
    }

    /// Binds a frame for reading `rect` at one sample a pixel.
    pub(super) fn read_from(&mut self, gl: &glow::Context, frame: &Frame, rect: Rect, mask: ClearMask) {
        let target =
            if frame.visual.samples > 0 { self.copy_to_scratch(gl, frame, rect, mask) } else { frame.target };
        self.attach(gl, READ, target);
    }

    pub(super) fn scratch_buffer(&mut self, gl: &glow::Context, index: usize, shape: Shape) -> HostImage {
        let old = self.scratch[index];
        let buffer = old.map_or_else(|| HostBuffer::new(gl), |old| old.buffer);
        if old.is_none_or(|old| old.shape != shape) {
            buffer.store(gl, shape.0, shape.1, shape.2.into());
        }
        self.scratch[index] = Some(Scratch { buffer, shape });
        HostImage::Buffer(buffer)
    }

    fn copy_to_scratch(&mut self, gl: &glow::Context, frame: &Frame, rect: Rect, mask: ClearMask) -> Target {
        let color =
            frame.format().filter(|_| mask.contains(ClearMask::COLOR)).map(|it| self.caps.storage(it));
        let depths =
            mask.intersects(ClearMask::DEPTH | ClearMask::STENCIL).then_some(Storage::Depth24Stencil8);
        let [color, depths] = [(COLORS, color), (DEPTHS, depths)]
            .map(|(index, storage)| Some(self.scratch_buffer(gl, index, (storage?, frame.size, 0))));
        let scratch = Target::of(color, depths);
        self.blit_between(gl, frame.target, scratch, &Blit::in_place(rect, mask));
        scratch
    }

    pub(super) fn blit_between(&mut self, gl: &glow::Context, from: Target, to: Target, blit: &Blit) {
        self.attach(gl, READ, from);
        self.draw_to(gl, to);
        self.blit_bound(gl, blit);
    }

    pub(super) fn blit_bound(&mut self, gl: &glow::Context, blit: &Blit) {
        let Blit { from: [a, b, c, d], to: [e, f, g, h], mask, filter, scissor } = *blit;
        self.set_raster(gl, &RasterState { scissor, ..self.known.raster.unwrap_or_default() });
        // SAFETY: see the module's note.
        unsafe { gl.blit_framebuffer(a, b, c, d, e, f, g, h, mask.bits(), filter.raw()) };
    }
}
