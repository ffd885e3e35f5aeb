//! Reads the framebuffer.

use crate::{
    backend::{Frame, Rect},
    gl::{Gl, Machine, context::observers::Event, framebuffer::objects::READ},
    pixel::Texels,
    types::*,
};

impl PixelFormat {
    /// The buffers whose values it holds.
    pub(crate) fn buffers(self) -> ClearMask {
        match self {
            Self::DepthComponent => ClearMask::DEPTH,
            Self::StencilIndex => ClearMask::STENCIL,
            Self::DepthStencil => ClearMask::DEPTH | ClearMask::STENCIL,
            _ => ClearMask::COLOR,
        }
    }
}

impl Frame {
    /// What a part of it takes in our memory, with room for one converted copy.
    pub(crate) fn staging_bytes(&self, rect: Rect) -> usize {
        let largest = self.formats.iter().flatten().map(|it| it.best_storage().staging_bytes()).max();
        2 * largest.unwrap_or(4) * rect.area()
    }

    pub(crate) fn check_has(&self, buffers: ClearMask) -> Outcome {
        for (buffer, has, name) in [
            (ClearMask::DEPTH, self.visual.depth, "depth"),
            (ClearMask::STENCIL, self.visual.stencil, "stencil"),
        ] {
            ensure!(
                has || !buffers.contains(buffer),
                InvalidOperation,
                "the framebuffer has no {name} buffer",
                "Attach one, or ask for one when the window is made, as GLUT_DEPTH and GLUT_STENCIL do"
            );
        }
        Ok(())
    }
}

impl Machine {
    /// The frame that is read, if these buffers can be read from it.
    pub(crate) fn frame_to_read(&mut self, buffers: ClearMask) -> Outcome<Frame> {
        let frame = self.frame(READ)?;
        self.notify(Event::Read);
        ensure!(
            frame.visual.samples == 0 || self.own.framebuffers.bound[READ].is_none(),
            InvalidOperation,
            "a multisampled framebuffer object cannot be read",
            "Copy it with glBlitFramebuffer to one without multisampling"
        );
        ensure!(
            frame.format().is_some() || !buffers.contains(ClearMask::COLOR),
            InvalidOperation,
            "no image is attached where colours are read from",
            "Name an attachment that has one with glReadBuffer"
        );
        frame.check_has(buffers)?;
        ensure!(
            !buffers.intersects(ClearMask::DEPTH | ClearMask::STENCIL)
                || self.device.caps.can_read_depths(&frame),
            InvalidOperation,
            "the host cannot read depths or stencil values of this framebuffer's format",
            "Give the framebuffer that glclassic is embedded in a buffer of GL_DEPTH24_STENCIL8"
        );
        Ok(frame)
    }

    /// `rect` lies within the frame. `buffers` are the colours, or else depths, stencil values or both.
    pub(crate) fn read_texels(&mut self, frame: &Frame, rect: Rect, buffers: ClearMask) -> Texels<'static> {
        self.draw_batch();
        match frame.format().filter(|_| buffers == ClearMask::COLOR) {
            Some(format) => self.device.read_colors(*frame, rect).read_as(format.base()),
            None => Texels::Depths(self.device.read_depths(*frame, rect, buffers)),
        }
    }

    pub(crate) fn read_pixels(&mut self, corner: [i32; 2], layout: PixelLayout, bytes: &mut [u8]) -> Outcome {
        let destination = self.destination(layout, bytes)?;
        ensure!(
            layout.format != PixelFormat::ColorIndex,
            InvalidOperation,
            "the framebuffer holds no colour indices",
            "Pass GL_RGBA"
        );
        let frame = self.frame_to_read(layout.format.buffers())?;
        let wanted = Rect { corner, size: [layout.size[0], layout.size[1]] };
        let Some(rect) = wanted.intersect(frame.rect()).filter(|_| layout.size[2] > 0) else { return Ok(()) };
        let [x, y] = [0, 1].map(|axis| rect.corner[axis].abs_diff(corner[axis]) as usize);
        let destination = destination.part([x, y, 0], [rect.size[0] as usize, rect.size[1] as usize, 1]);
        check_memory(frame.staging_bytes(rect))?;
        destination.put(self.read_texels(&frame, rect, layout.format.buffers()), Some(self.transfer()));
        Ok(())
    }
}

impl Gl {
    /// How images are unpacked, and how they are packed.
    pub(crate) fn pixel_stores(&self) -> (PixelStore, PixelStore) {
        (self.machine.state.client.unpack, self.machine.state.client.pack)
    }

    /// Reads the rectangle with this lower left corner and size, from its bottom row up, as the pack state
    /// says. Pixels outside the framebuffer are left as they are.
    #[doc(alias = "glReadPixels")]
    #[track_caller]
    pub fn read_pixels<T: Channel>(
        &mut self,
        corner: [i32; 2],
        size: [i32; 2],
        format: PixelFormat,
        channels: &mut [T],
    ) {
        self.read_pixels_as(
            corner,
            PixelLayout::new(size, format, T::TYPE),
            bytemuck::cast_slice_mut(channels),
        );
    }

    /// Like [`read_pixels`](Self::read_pixels), for any encoding.
    #[track_caller]
    pub fn read_pixels_as(&mut self, corner: [i32; 2], layout: PixelLayout, bytes: &mut [u8]) {
        self.ask("glReadPixels", |machine| machine.read_pixels(corner, layout, bytes));
    }
}
