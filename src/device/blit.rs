//! Copies between framebuffers. Hosts differ in what they copy from a multisampled image, or within one
//! image, so such a copy passes through scratch buffers.

use glow::HasContext;

use super::{Device, Frame, HostBuffer, HostImage, RasterState, Rect, Target, framebuffer::READ};
use crate::types::{BaseFormat, ClearMask, Filter, GlEnum, Storage};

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

/// A buffer of one sample a pixel, which is kept for as long as its format and size suit.
#[derive(Clone, Copy)]
pub(super) struct Scratch {
    pub buffer: HostBuffer,
    shape: (Storage, [i32; 2]),
}

impl Device {
    /// Whether `blit` can copy this. ES copies nothing into a multisampled image.
    pub fn can_blit(&self, from: &Frame, to: &Frame, blit: &Blit) -> bool {
        let plain = from.format.is_none_or(|it| matches!(it.base(), BaseFormat::Rgb | BaseFormat::Rgba));
        let alike = from.format.map(|it| it.storage()) == to.format.map(|it| it.storage());
        let colors = blit.mask.contains(ClearMask::COLOR);
        let copies_depths = blit.mask.intersects(ClearMask::DEPTH | ClearMask::STENCIL);
        // A window may keep its colours in another order than we do.
        let (alike, is_unpacked) =
            (alike && !from.target.is_in_window(), from.target.is_unpacked() || to.target.is_unpacked());
        !(copies_depths && is_unpacked)
            && (plain || !colors)
            && (to.visual.samples == 0 || (self.caps.is_core() && (alike || !colors)))
    }

    pub fn blit(&mut self, from: &Frame, to: &Frame, blit: &Blit) {
        let gl = &*self.enter();
        let resolves = from.visual.samples > 0 && to.visual.samples == 0;
        let within = from.target.images().any(|image| to.target.images().any(|other| image == other));
        let source = match resolves || (within && to.visual.samples == 0) {
            true => self.copy_to_scratch(gl, from, from.rect(), blit.mask),
            false => from.target,
        };
        self.blit_between(gl, source, to.target, blit);
    }

    /// Binds a frame for reading `rect` at one sample a pixel.
    pub(super) fn read_from(&mut self, gl: &glow::Context, frame: &Frame, rect: Rect, mask: ClearMask) {
        let target =
            if frame.visual.samples > 0 { self.copy_to_scratch(gl, frame, rect, mask) } else { frame.target };
        self.attach(gl, READ, target);
    }

    fn copy_to_scratch(&mut self, gl: &glow::Context, frame: &Frame, rect: Rect, mask: ClearMask) -> Target {
        let color = frame.format.filter(|_| mask.contains(ClearMask::COLOR)).map(|format| format.storage());
        let depths =
            mask.intersects(ClearMask::DEPTH | ClearMask::STENCIL).then_some(Storage::Depth24Stencil8);
        let [color, depths] = [(0, color), (1, depths)].map(|(index, storage)| {
            let (shape, old) = ((storage?, frame.size), self.scratch[index]);
            let buffer = old.map_or_else(|| HostBuffer::new(gl), |old| old.buffer);
            if old.is_none_or(|old| old.shape != shape) {
                buffer.store(gl, shape.0, shape.1, 0);
            }
            self.scratch[index] = Some(Scratch { buffer, shape });
            Some(HostImage::Buffer(buffer))
        });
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
