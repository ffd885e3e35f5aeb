//! Copies from the framebuffer into textures.

use super::{
    Machine,
    texture_image::{Converted, Place, padded},
    transform::check_size,
};
use crate::{
    device::Rect,
    pixel::{from_rgba8, to_rgba8},
    state::Level,
    types::*,
};

impl Machine {
    pub(super) fn copy_tex_image(
        &mut self,
        place: Place,
        internal: InternalFormat,
        from: Rect,
        border: i32,
    ) -> Outcome {
        ensure!(!place.target.is_proxy(), InvalidEnum, "a proxy has no texels", "Name the texture itself");
        if let Some(new) = self.admit_level(place, internal, padded(from.size, 1), border)? {
            self.check_readable(new)?;
            // Programs that copy in every frame then reuse the host's memory.
            if self.level_at(place) != Some(new) {
                self.define(place, new, None);
            }
            self.copy_tex_sub_image(place, new.borders(place.target).map(|border| -border), from)?;
        }
        Ok(())
    }

    fn check_readable(&self, level: Level) -> Outcome {
        self.check_has_buffer(
            1,
            if level.is_depth() { PixelFormat::DepthComponent } else { PixelFormat::Rgba },
        )
    }

    pub(super) fn copy_tex_sub_image(&mut self, place: Place, at: [i32; 3], from: Rect) -> Outcome {
        check_size(from.size[0], from.size[1])?;
        let (level, skipped, size) = self.admit_part(place, at, padded(from.size, 1))?;
        self.check_readable(level)?;
        let (surface_rect, visual) = self.drawables[1].shape();
        let wanted = Rect {
            corner: [0, 1].map(|axis| from.corner[axis].saturating_add(skipped[axis])),
            size: [size[0], size[1]],
        };
        let Some(rect) = wanted.intersect(surface_rect).filter(|_| size[2] > 0) else { return Ok(()) };
        let to =
            [at[0] + (rect.corner[0] - from.corner[0]), at[1] + (rect.corner[1] - from.corner[1]), at[2]];

        self.draw_batch();
        self.pipeline_stale = true;
        let (address, transfer) = (self.address(place), self.transfer());
        let changes = if level.is_depth() { transfer.changes_depths() } else { transfer.changes_colors() };
        if !changes && self.device.can_copy(&self.drawables[1].lock().surface, level.is_depth()) {
            let buffers = (!level.is_depth()).then(|| self.read_buffers(visual));
            self.device.copy_to_image(address, to, &self.drawables[1].lock().surface, buffers, rect);
        } else {
            let converted = if level.is_depth() {
                Converted::depths(
                    self.read_depths(rect).into_iter().map(|depth| self.transfer().depth(depth)),
                )
            } else {
                let colors = self.read_colors(rect).into_iter();
                Converted::Colors(
                    colors.map(|color| to_rgba8(self.transfer().color(from_rgba8(color)))).collect(),
                )
            };
            self.device.update_image(address, to, padded(rect.size, 1), converted.texels());
        }
        self.update_mipmaps(place, level);
        Ok(())
    }
}
