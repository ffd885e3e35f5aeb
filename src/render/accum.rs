//! The accumulation buffer on the host: two images, of which each operation reads one and draws the other.

use glam::{IVec2, Vec4};

use super::{Device, Surface};
use crate::{
    backend::{Fullscreen, ImageAddress, Rect, TextureId},
    pixel::Texels,
    types::{Outcome, Storage, TextureTarget},
};

#[derive(Debug, Default)]
pub(crate) struct Accumulation {
    /// They are made when they are first needed. The first has the sums, unless all are the same.
    images: Option<[ImageAddress; 2]>,
    is_varied: bool,
    everywhere: Vec4,
}

/// Within `rect`, each sum becomes `sum_share` of itself, and gains `color_share` of the device's image, and `added`.
pub(crate) struct AccumStep {
    pub rect: Rect,
    pub sum_share: f32,
    pub color_share: f32,
    pub added: Vec4,
}

/// The sums, row by row, or a single one that stands for all.
pub(crate) type SavedSums = Vec<Vec4>;

impl Surface {
    fn accum_inputs(&self, AccumStep { rect, sum_share, color_share, added }: AccumStep) -> [Vec4; 4] {
        let [corner, size] = [rect.corner, rect.size].map(|it| IVec2::from(it).as_vec2());
        let shares =
            Vec4::new(sum_share, color_share, self.accum.is_varied.into(), (!self.visual.alpha).into());
        [(corner, corner + size).into(), shares, added, self.accum.everywhere]
    }

    fn sums(&self) -> Option<TextureId> {
        self.accum.images.map(|[sums, _]| sums.texture)
    }
}

impl Device {
    fn accum_images(&mut self, surface: &mut Surface) -> Outcome<[ImageAddress; 2]> {
        if let Some(images) = surface.accum.images {
            return Ok(images);
        }
        let images = [(); 2].map(|()| ImageAddress { texture: TextureId::unique(), face: 0, level: 0 });
        let ([width, height], bytes) = (surface.size, 2 * Storage::FloatBits.bytes() * surface.rect().area());
        surface.accum.images = Some(images);
        let made = self.allocating(bytes, |device| {
            for image in images {
                device.create_texture(image.texture, TextureTarget::Texture2D);
                device.define_image(image, [width, height, 1], Storage::FloatBits, None);
            }
        });
        made.map(|()| images).inspect_err(|_| self.delete_accumulation(surface))
    }

    pub fn accumulate(&mut self, surface: &mut Surface, step: AccumStep) -> Outcome {
        if step.rect == surface.rect() && (step.sum_share, step.color_share) == (0.0, 0.0) {
            (surface.accum.is_varied, surface.accum.everywhere) = (false, step.added);
            return Ok(());
        }
        let [old, new] = self.accum_images(surface)?;
        let textures = [self.image.filter(|_| step.color_share != 0.0), Some(old.texture)];
        self.cover(new, surface.size, Fullscreen::Accumulate, surface.accum_inputs(step), textures);
        (surface.accum.images, surface.accum.is_varied) = (Some([new, old]), true);
        Ok(())
    }

    /// Makes the device's image a part of the sums, times `factor`.
    pub fn set_image_to_sums(&mut self, surface: &Surface, rect: Rect, factor: f32) {
        let image = self.define_own_image(rect.size, Storage::Rgba8, None);
        let inputs =
            surface.accum_inputs(AccumStep { rect, sum_share: factor, color_share: 0.0, added: Vec4::ZERO });
        self.cover(image, rect.size, Fullscreen::Return, inputs, [None, surface.sums()]);
    }

    pub fn delete_accumulation(&mut self, surface: &mut Surface) {
        std::mem::take(&mut surface.accum)
            .images
            .into_iter()
            .flatten()
            .for_each(|it| self.delete_texture(it.texture));
    }

    pub fn save_sums(&mut self, surface: &Surface) -> SavedSums {
        match surface.accum.images.filter(|_| surface.accum.is_varied) {
            Some([sums, _]) => self.read_float_bits(sums, surface.size),
            None => vec![surface.accum.everywhere],
        }
    }

    /// Without saved sums, or without memory for them, it is cleared.
    pub fn load_sums(&mut self, surface: &mut Surface, saved: Option<&SavedSums>) {
        (surface.accum.is_varied, surface.accum.everywhere) = (false, saved.map_or(Vec4::ZERO, |all| all[0]));
        if let Some(all) = saved.filter(|all| all.len() > 1 && all.len() == surface.rect().area())
            && let Ok([sums, _]) = self.accum_images(surface)
        {
            let [width, height] = surface.size;
            self.update_image(
                sums,
                [0; 3],
                [width, height, 1],
                Storage::FloatBits,
                &Texels::Floats(all.clone()),
            );
            surface.accum.is_varied = true;
        }
    }
}
