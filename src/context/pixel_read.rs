//! Reads the framebuffer.

use super::{Gl, Machine};
use crate::{device::Rect, pixel::Rgba8, types::*};

impl Machine {
    /// `role` is 0 for the framebuffer that is drawn to, and 1 for the one that is read.
    pub(super) fn check_has_buffer(&self, role: usize, format: PixelFormat) -> Outcome {
        let visual = self.drawables[role].shape().1;
        let has = match format {
            PixelFormat::DepthComponent => visual.depth,
            PixelFormat::StencilIndex => visual.stencil,
            PixelFormat::ColorIndex => role == 0,
            _ => true,
        };
        ensure!(
            has,
            InvalidOperation,
            "the framebuffer has no buffer of {format}",
            "Ask for one when the window is made, as GLUT_DEPTH and GLUT_STENCIL do"
        );
        Ok(())
    }

    /// Here and below, `rect` lies within the framebuffer.
    pub(super) fn read_colors(&mut self, rect: Rect) -> Vec<Rgba8> {
        self.draw_batch();
        let surface = &self.drawables[1].lock().surface;
        self.device.read_colors(surface, self.read_buffers(surface.visual), rect)
    }

    pub(super) fn read_depths(&mut self, rect: Rect) -> Vec<f32> {
        self.draw_batch();
        self.device.read_depths(&self.drawables[1].lock().surface, rect)
    }

    pub(super) fn read_stencil(&mut self, rect: Rect) -> Vec<u8> {
        self.draw_batch();
        self.device.read_stencil(&self.drawables[1].lock().surface, rect)
    }

    fn read_pixels(&mut self, corner: [i32; 2], layout: PixelLayout, bytes: &mut [u8]) -> Outcome {
        let destination = self.destination(layout, bytes)?;
        self.check_has_buffer(1, layout.format)?;
        let wanted = Rect { corner, size: [layout.size[0], layout.size[1]] };
        let Some(rect) = wanted.intersect(self.drawables[1].shape().0).filter(|_| layout.size[2] > 0) else {
            return Ok(());
        };
        let [x, y] = [0, 1].map(|axis| rect.corner[axis].abs_diff(corner[axis]) as usize);
        let destination = destination.part([x, y, 0], [rect.size[0] as usize, rect.size[1] as usize, 1]);
        match layout.format {
            PixelFormat::DepthComponent => {
                destination
                    .put_depths(self.read_depths(rect).into_iter().map(|depth| self.transfer().depth(depth)));
            }
            PixelFormat::StencilIndex => {
                destination.put_indices(
                    self.read_stencil(rect).into_iter().map(|value| self.transfer().stencil(value.into())),
                );
            }
            _ => destination.put_colors(&self.read_colors(rect), Some(self.transfer())),
        }
        Ok(())
    }
}

impl Gl {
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
            PixelLayout::new(size, format, T::pixel_type()),
            bytemuck::cast_slice_mut(channels),
        );
    }

    /// Like [`read_pixels`](Self::read_pixels), for any encoding.
    #[track_caller]
    pub fn read_pixels_as(&mut self, corner: [i32; 2], layout: PixelLayout, bytes: &mut [u8]) {
        self.ask("glReadPixels", |machine| machine.read_pixels(corner, layout, bytes));
    }
}
