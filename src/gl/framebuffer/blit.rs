//! `glBlitFramebuffer`.

use glam::{IVec2, Vec2};

use super::objects::READ;
use crate::{
    backend::{Blit, Frame, Rect},
    gl::{
        Machine,
        raster::pixel_draw::{PixelPath, Placement},
    },
    pixel::Texels,
    types::*,
};

fn extent([x0, y0, x1, y1]: [i32; 4]) -> [u32; 2] {
    [x0.abs_diff(x1), y0.abs_diff(y1)]
}

impl Frame {
    fn buffers(&self) -> ClearMask {
        let mut buffers = ClearMask::empty();
        buffers.set(ClearMask::COLOR, self.target.colors.iter().any(Option::is_some));
        buffers.set(ClearMask::DEPTH, self.visual.depth);
        buffers.set(ClearMask::STENCIL, self.visual.stencil);
        buffers
    }
}

impl Machine {
    pub(crate) fn blit_framebuffer(
        &mut self,
        from: [i32; 4],
        to: [i32; 4],
        mask: ClearMask,
        filter: Filter,
    ) -> Outcome {
        let (source, destination) = (self.frame(READ)?, self.frame_to_change()?);
        ensure!(
            !filter.uses_mipmaps(),
            InvalidEnum,
            "a blit reads no mipmaps",
            "Pass GL_NEAREST or GL_LINEAR"
        );
        let depths = ClearMask::DEPTH | ClearMask::STENCIL;
        ensure!(
            (ClearMask::COLOR | depths).contains(mask),
            InvalidValue,
            "the mask has bits that name no buffer to copy",
            "Join only the bits of colour, depth and stencil"
        );
        ensure!(
            filter == Filter::Nearest || !mask.intersects(depths),
            InvalidOperation,
            "depths and stencil values cannot be filtered",
            "Pass GL_NEAREST"
        );
        let samples @ [read, drawn] = [source, destination].map(|frame| frame.visual.samples);
        ensure!(
            read == drawn || samples.contains(&0),
            InvalidOperation,
            "{read} samples a pixel cannot be copied to {drawn}",
            "Copy by way of a framebuffer without multisampling"
        );
        ensure!(
            samples == [0; 2] || extent(from) == extent(to),
            InvalidOperation,
            "a copy from or to a multisampled framebuffer cannot be stretched",
            "Copy at the same size first, and stretch that"
        );
        let (mask, scissor) =
            (mask & source.buffers() & destination.buffers(), self.state.attributes.scissor);
        if mask.is_empty() || extent(from).contains(&0) || extent(to).contains(&0) {
            return Ok(());
        }
        self.draw_batch();
        let blit = Blit { from, to, mask, filter, scissor: scissor.enabled.then_some(scissor.rect) };
        if !self.device.caps.can_blit(&source, &destination, &blit) {
            return self.blit_as_image(&source, &blit);
        }
        self.device.blit(source, destination, blit);
        Ok(())
    }

    /// Reads the pixels and draws them again, from the nearest and with one sample each.
    fn blit_as_image(&mut self, source: &Frame, blit: &Blit) -> Outcome {
        let corners = |[x0, y0, x1, y1]: [i32; 4]| [IVec2::new(x0, y0), IVec2::new(x1, y1)];
        let ([from, from_end], [to, to_end]) = (corners(blit.from), corners(blit.to).map(|it| it.as_vec2()));
        let [low, high] =
            [from.min(from_end), from.max(from_end)].map(|it| it.clamp(IVec2::ZERO, source.size.into()));
        let rect = Rect { corner: low.into(), size: (high - low).into() };
        if rect.area() == 0 {
            return Ok(());
        }
        check_memory(source.staging_bytes(rect))?;
        let zoom: Vec2 = (to_end - to) / (from_end.as_vec2() - from.as_vec2());
        let at = Placement { corner: to + (low.as_vec2() - from.as_vec2()) * zoom, zoom };
        for mask in [ClearMask::COLOR, ClearMask::DEPTH | ClearMask::STENCIL].map(|it| it & blit.mask) {
            if !mask.is_empty() {
                let texels: Texels = self.read_texels(source, rect, mask);
                self.draw_texels(texels, mask, rect.size, at, PixelPath::Scissor)?;
            }
        }
        Ok(())
    }
}
