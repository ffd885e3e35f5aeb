//! The accumulation buffer. It lives in our memory, because bare ES cannot draw into floats.

use glam::{IVec2, Vec2, Vec4};

use super::objects::{DRAW, READ};
use crate::{
    backend::Rect,
    gl::{
        Machine,
        raster::pixel_draw::{PixelPath, Placement},
    },
    pixel::{Texels, from_rgba8, to_rgba8},
    types::*,
};

impl Machine {
    /// The part of the buffer that operations reach.
    fn accum_rect(&self) -> Option<Rect> {
        let (whole, scissor) = (self.drawables[0].shape().0, &self.state.attributes.scissor);
        whole.intersect(if scissor.enabled { Rect::from_array(scissor.rect) } else { whole })
    }

    /// Visits the pixels of `rect`, row by row.
    fn each_accumulated(&self, rect: Rect, check: impl FnMut(&mut Vec4)) {
        let contents = &mut *self.drawables[0].lock();
        contents.accum.resize(contents.surface.rect().area(), Vec4::ZERO);
        let [x, y, width, height] = rect.to_array().map(|number| number as usize);
        let rows = contents.accum.chunks_exact_mut(contents.surface.size[0] as usize).skip(y).take(height);
        rows.flat_map(|row| &mut row[x..x + width]).for_each(check);
    }

    fn check_accum_memory(&self) -> Outcome {
        let contents = self.drawables[0].lock();
        check_memory(
            size_of::<Vec4>() * (contents.surface.rect().area().saturating_sub(contents.accum.len())),
        )
    }

    pub(crate) fn clear_accumulation(&mut self) -> Outcome {
        self.check_accum_memory()?;
        if let Some(rect) = self.accum_rect() {
            self.each_accumulated(rect, |sum| *sum = self.state.attributes.accum.clear.0);
        }
        Ok(())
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
        self.check_accum_memory()?;
        match op {
            AccumOp::Add => self.each_accumulated(rect, |sum| *sum += value),
            AccumOp::Mult => self.each_accumulated(rect, |sum| *sum *= value),
            AccumOp::Load | AccumOp::Accum => {
                let frame = self.window_frame(READ);
                let mut colors = self.read_texels(&frame, rect, ClearMask::COLOR).into_colors().into_iter();
                let old_share = f32::from(op == AccumOp::Accum);
                self.each_accumulated(rect, |sum| {
                    *sum = *sum * old_share + value * colors.next().map_or(Vec4::ZERO, from_rgba8)
                });
            }
            AccumOp::Return => {
                let mut colors = Vec::with_capacity(rect.area());
                self.each_accumulated(rect, |sum| colors.push(to_rgba8(*sum * value)));
                let at = Placement { corner: IVec2::from(rect.corner).as_vec2(), zoom: Vec2::ONE };
                self.draw_texels(
                    Texels::Colors(colors.into()),
                    ClearMask::COLOR,
                    rect.size,
                    at,
                    PixelPath::Masks,
                )?;
            }
        }
        Ok(())
    }
}
