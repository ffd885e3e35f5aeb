//! `GL_GENERATE_MIPMAP`: a change to the base level makes the others anew.

use glam::Vec4;

use super::{
    Machine,
    texture_image::{Converted, Place},
};
use crate::{
    pixel::{from_rgba8, to_rgba8},
    state::Level,
    types::*,
};

/// The means of blocks of 2×2 texels.
fn halve(texels: &[Vec4], [width, height, _]: [i32; 3]) -> Vec<Vec4> {
    let at = |x: i32, y: i32| texels[(y.min(height - 1) * width + x.min(width - 1)) as usize];
    let corners = |side: i32| (0..(side / 2).max(1)).map(|index| 2 * index);
    let mean = |x, y| (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1)) / 4.0;
    corners(height).flat_map(|y| corners(width).map(move |x| mean(x, y))).collect()
}

impl Machine {
    pub(super) fn update_mipmaps(&mut self, place: Place, base: Level) {
        let (Place { target, level }, faces) = (place, 0..place.target.texture().faces());
        let (params, has_all_faces) = self.with_texture(target.texture(), |object, _| {
            (object.texture.params, faces.clone().all(|face| object.texture.level(face, level) == Some(base)))
        });
        let wanted = params.generate_mipmap && level == params.base_level && target != ImageTarget::Rectangle;
        if !wanted || base.size.contains(&0) {
            return;
        }
        let smaller =
            (level + 1..=params.max_level).zip(std::iter::successors(base.halved(), |it| it.halved()));
        // The host derives a cube's levels only once all its faces are there, and none from depths.
        if base.is_depth() || !has_all_faces {
            return self.derive_levels(place, base, smaller);
        }
        self.with_texture(target.texture(), |object, device| {
            object.send_parameters(device, base.internal.base());
            let host = object.host(device);
            device.generate_mipmaps(host);
            for (number, image) in smaller {
                faces.clone().for_each(|face| object.edit().set_level(face, number, Some(image)));
            }
        });
    }

    /// Filters one flat image on the CPU.
    fn derive_levels(&mut self, place: Place, base: Level, smaller: impl Iterator<Item = (i32, Level)>) {
        // Reading an image changes the parameters that the host has.
        self.with_texture(place.target.texture(), |object, _| _ = object.edit());
        let (address, mut size) = (self.address(place), base.size);
        let mut texels: Vec<Vec4> = match base.is_depth() {
            true => self.device.read_texture_depths(address, size).into_iter().map(Vec4::splat).collect(),
            false => self.device.read_texture_colors(address, size).into_iter().map(from_rgba8).collect(),
        };
        for (level, image) in smaller {
            (texels, size) = (halve(&texels, size), image.size);
            let converted = match base.is_depth() {
                true => Converted::depths(texels.iter().map(|texel| texel.x)),
                false => Converted::Colors(texels.iter().copied().map(to_rgba8).collect()),
            };
            self.define(Place { level, ..place }, image, Some(converted.texels()));
        }
    }
}
