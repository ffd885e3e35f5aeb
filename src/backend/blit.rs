//! Copies between framebuffers. Hosts differ in what they copy from a multisampled image, or within one
//! image, so such a copy passes through scratch buffers.

use glam::Vec4;
use glow::HasContext;

use super::{
    Backend, Frame, Glow, HostImage, RasterState, Rect, Region, RenderbufferId, Target, framebuffer::READ,
    split,
};
use crate::types::{ClearMask, Filter, GlEnum, Storage};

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
    pub fn in_place(rect: Rect, mask: ClearMask) -> Self {
        Self::moving(rect, rect.corner, mask)
    }

    pub fn moving(from: Rect, corner: [i32; 2], mask: ClearMask) -> Self {
        let corners = |[x, y]: [i32; 2]| [x, y, x + from.size[0], y + from.size[1]];
        Self { from: corners(from.corner), to: corners(corner), mask, filter: Filter::Nearest, scissor: None }
    }
}

/// A storage, a size and a number of samples.
type Shape = (Storage, [i32; 2], u8);

/// A buffer that is reused for as long as its shape suits.
#[derive(Clone, Copy)]
pub(super) struct Scratch {
    pub buffer: RenderbufferId,
    shape: Shape,
}

// The uses of scratch buffers.
const COLORS: usize = 0;
const DEPTHS: usize = 1;
pub(super) const JOINED: usize = 2;

impl Backend {
    pub(super) fn blit(&mut self, from: Frame, to: Frame, blit: Blit) {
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
            self.blit_between(gl, source, to.part(mask).target, &Blit { mask, ..blit });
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
                    RasterState { color_mask, ..RasterState::scissored(scissor) },
                    Some(Vec4::W),
                    None,
                    None,
                );
            }
        }
    }

    /// Binds a frame for reading `rect` at one sample a pixel.
    pub(super) fn read_from(&mut self, gl: &Glow, frame: &Frame, rect: Rect, mask: ClearMask) {
        let target =
            if frame.visual.samples > 0 { self.copy_to_scratch(gl, frame, rect, mask) } else { frame.target };
        self.attach(gl, READ, target);
    }

    pub(super) fn scratch_buffer(&mut self, index: usize, shape: Shape) -> HostImage {
        let old = self.scratch[index];
        let buffer = old.map_or_else(RenderbufferId::unique, |old| old.buffer);
        if old.is_none() {
            self.create_renderbuffer(buffer);
        }
        if old.is_none_or(|old| old.shape != shape) {
            self.store_renderbuffer(buffer, shape.0, shape.1, shape.2.into());
        }
        self.scratch[index] = Some(Scratch { buffer, shape });
        HostImage::Buffer(buffer)
    }

    fn copy_to_scratch(&mut self, gl: &Glow, frame: &Frame, rect: Rect, mask: ClearMask) -> Target {
        let color =
            frame.format().filter(|_| mask.contains(ClearMask::COLOR)).map(|it| self.caps.storage(it));
        let depths =
            mask.intersects(ClearMask::DEPTH | ClearMask::STENCIL).then_some(Storage::Depth24Stencil8);
        let [color, depths] = [(COLORS, color), (DEPTHS, depths)]
            .map(|(index, storage)| Some(self.scratch_buffer(index, (storage?, frame.size, 0))));
        let scratch = Target::of(color, depths);
        self.blit_between(gl, frame.target, scratch, &Blit::in_place(rect, mask));
        scratch
    }

    pub(super) fn blit_images(&mut self, from: Target, to: Target, blit: Blit) {
        let gl = &*self.enter();
        self.blit_between(gl, from, to, &blit);
    }

    pub(super) fn blit_between(&mut self, gl: &Glow, from: Target, to: Target, blit: &Blit) {
        self.attach(gl, READ, from);
        self.draw_to(gl, to);
        self.blit_bound(gl, blit);
    }

    pub(super) fn blit_bound(&mut self, gl: &Glow, blit: &Blit) {
        let Blit { from: [a, b, c, d], to: [e, f, g, h], mask, filter, scissor } = *blit;
        let raster = self.cache.raster.unwrap_or_default();
        self.set_raster(gl, &RasterState { region: Region { scissor, ..raster.region }, ..raster });
        // SAFETY: see the module's note.
        unsafe { gl.blit_framebuffer(a, b, c, d, e, f, g, h, mask.bits(), filter.raw()) };
    }
}
