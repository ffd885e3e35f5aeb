//! Copies from the framebuffer into textures.

use super::image::{Place, padded};
use crate::{
    backend::Rect,
    gl::{Machine, vertex::transform::check_size},
    types::*,
};

impl Machine {
    pub(crate) fn copy_tex_image(
        &mut self,
        place: Place,
        internal: InternalFormat,
        from: Rect,
        border: i32,
    ) -> Outcome {
        ensure!(!place.target.is_proxy(), InvalidEnum, "a proxy has no texels", "Name the texture itself");
        if let Some(new) = self.admit_level(place, internal, padded(from.size, 1), border)? {
            self.frame_to_read(new.buffers())?;
            // Programs that copy in every frame then reuse the host's memory.
            if self.level_at(place) != Some(new) {
                self.define(place, new, None)?;
            }
            self.copy_tex_sub_image(place, new.borders(place.target).map(|border| -border), from)?;
        }
        Ok(())
    }

    pub(crate) fn copy_tex_sub_image(&mut self, place: Place, at: [i32; 3], from: Rect) -> Outcome {
        check_size(from.size[0], from.size[1])?;
        let (level, skipped, size) = self.admit_part(place, at, padded(from.size, 1))?;
        let (buffers, storage) = (level.buffers(), self.device.caps.storage(level.internal));
        let frame = self.frame_to_read(buffers)?;
        let to = |rect: Rect| {
            [at[0] + (rect.corner[0] - from.corner[0]), at[1] + (rect.corner[1] - from.corner[1]), at[2]]
        };
        if let Some(rect) = from.intersect(frame.rect()).filter(|_| level.border > 0) {
            self.check_texel_memory(level, padded(rect.size, 1))?;
            let texels = self.read_texels(&frame, rect, buffers).transferred(self.transfer(), storage);
            self.store_border(place, level, to(rect), padded(rect.size, 1), texels);
        }
        let wanted = Rect {
            corner: [0, 1].map(|axis| from.corner[axis].saturating_add(skipped[axis])),
            size: [size[0], size[1]],
        };
        let Some(rect) = wanted.intersect(frame.rect()).filter(|_| size[2] > 0) else { return Ok(()) };
        let to = to(rect);

        self.draw_batch();
        self.invalidate();
        let (address, transfer) = (self.address(place), self.transfer());
        let changes = match level.is_depth() {
            true => transfer.changes_depths() || transfer.changes_stencil(),
            false => transfer.changes_colors(),
        };
        if !changes && self.device.caps.can_copy(&frame, level.internal) {
            let whole = if level.is_depth() { ClearMask::DEPTH | ClearMask::STENCIL } else { buffers };
            self.device.copy_to_image(address, to, frame, whole, rect);
        } else {
            self.check_texel_memory(level, padded(rect.size, 1))?;
            let texels = self.read_texels(&frame, rect, buffers).transferred(self.transfer(), storage);
            self.device.update_image(address, to, padded(rect.size, 1), storage, &texels);
        }
        self.update_mipmaps(place, level)
    }
}
