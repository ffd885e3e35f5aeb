//! The accumulation buffer.

use glam::{IVec2, Vec2, Vec4};

use super::objects::{DRAW, READ};
use crate::{
    backend::Rect,
    gl::{
        Machine,
        raster::pixel_draw::{PixelPath, Placement},
    },
    render::AccumStep,
    types::*,
};

impl Machine {
    /// The part of the buffer that operations reach.
    fn accum_rect(&self) -> Option<Rect> {
        let (whole, scissor) = (self.drawables[0].shape().0, &self.state.attributes.scissor);
        whole.intersect(if scissor.enabled { Rect::from_array(scissor.rect) } else { whole })
    }

    fn accumulate(&mut self, step: AccumStep) -> Outcome {
        self.device.accumulate(&mut self.drawables[DRAW].lock().surface, step)
    }

    /// The batch must have been drawn.
    pub(crate) fn clear_accumulation(&mut self) -> Outcome {
        let added = self.state.attributes.accum.clear.0;
        self.accum_rect().map_or(Ok(()), |rect| {
            self.accumulate(AccumStep { rect, sum_share: 0.0, color_share: 0.0, added })
        })
    }

    pub(crate) fn accum(&mut self, op: AccumOp, value: f32) -> Outcome {
        ensure!(
            self.frame(DRAW)?.visual.accum,
            InvalidOperation,
            "the framebuffer has no accumulation buffer",
            "Ask for one when the window is made, as GLUT_ACCUM does"
        );
        ensure!(
            self.drawables[DRAW].is(&self.drawables[READ]) && self.own.framebuffers.bound[READ].is_none(),
            InvalidOperation,
            "drawing and reading go to different drawables",
            "Make one drawable current for both"
        );
        let Some(rect) = self.accum_rect().filter(|_| self.own.selection.mode == RenderMode::Render) else {
            return Ok(());
        };
        self.draw_batch();
        let step = AccumStep { rect, sum_share: 1.0, color_share: 0.0, added: Vec4::ZERO };
        match op {
            AccumOp::Add => self.accumulate(AccumStep { added: Vec4::splat(value), ..step }),
            AccumOp::Mult => self.accumulate(AccumStep { sum_share: value, ..step }),
            AccumOp::Load | AccumOp::Accum => {
                let frame = self.window_frame(READ);
                if !self.device.copy_image(&frame, rect, ClearMask::COLOR) {
                    let texels = self.read_texels(&frame, rect, ClearMask::COLOR);
                    self.device.set_image(rect.size, &texels);
                }
                self.accumulate(AccumStep {
                    sum_share: (op == AccumOp::Accum).into(),
                    color_share: value,
                    ..step
                })
            }
            AccumOp::Return => {
                self.device.set_image_to_sums(&self.drawables[DRAW].lock().surface, rect, value);
                let at = Placement { corner: IVec2::from(rect.corner).as_vec2(), zoom: Vec2::ONE };
                self.draw_images(ClearMask::COLOR, rect.size, at, PixelPath::Masks)
            }
        }
    }
}
