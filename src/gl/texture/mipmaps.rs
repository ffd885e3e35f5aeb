//! Makes the smaller levels of a texture from its base level: on request, or under `GL_GENERATE_MIPMAP`.

use glam::Vec4;

use super::image::Place;
use crate::{backend::ImageAddress, gl::Machine, pixel::Texels, state::Level, types::*};

/// The means of blocks of 2×2 texels.
fn halve(texels: &[Vec4], [width, height, _]: [i32; 3]) -> Vec<Vec4> {
    let at = |x: i32, y: i32| texels[(y.min(height - 1) * width + x.min(width - 1)) as usize];
    let corners = |side: i32| (0..(side / 2).max(1)).map(|index| 2 * index);
    let mean = |x, y| (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1)) / 4.0;
    corners(height).flat_map(|y| corners(width).map(move |x| mean(x, y))).collect()
}

impl Machine {
    pub(crate) fn generate_mipmap(&mut self, target: TextureTarget) -> Outcome {
        ensure!(
            target != TextureTarget::Rectangle,
            InvalidEnum,
            "a rectangle has no mipmaps",
            "Use GL_TEXTURE_2D"
        );
        let level = self.with_texture(target, |object, _| object.texture.params.base_level);
        let place = Place { target: target.into(), level };
        let base = self.level_at(place).filter(|&base| self.has_all_faces(place, base)).ok_or_else(|| {
            let reason =
                format_args!("the texture has no image at level {level}, or faces that differ there");
            Fault::new(GlError::InvalidOperation, reason, "Call glTexImage first")
        })?;
        ensure!(
            !base.internal.has_stencil(),
            InvalidOperation,
            "stencil values cannot be filtered",
            "Use a texture of GL_DEPTH_COMPONENT"
        );
        self.before_texture_change();
        self.derive_levels(place, base)?;
        self.derive_borders(target, 0..target.faces());
        Ok(())
    }

    /// Comes after a change to an image.
    pub(crate) fn update_mipmaps(&mut self, place: Place, image: Level) -> Outcome {
        let params = self.with_texture(place.target.texture(), |object, _| object.texture.params);
        if params.generate_mipmap
            && place.level == params.base_level
            && place.target != ImageTarget::Rectangle
        {
            self.derive_levels(place, image)?;
            self.derive_borders(place.target.texture(), [place.target.face()]);
        }
        Ok(())
    }

    fn derive_borders(&mut self, target: TextureTarget, faces: impl IntoIterator<Item = usize>) {
        self.with_texture(target, |object, _| {
            let texture = object.edit();
            for face in faces {
                let (first, last) = (texture.params.base_level, texture.params.max_level);
                let base =
                    texture.level(face, first).filter(|base| base.border > 0 && !base.size.contains(&0));
                let levels = (first..=last).zip(std::iter::successors(base, |it| it.halved()));
                levels.skip(1).for_each(|(level, _)| texture.derive_border(face, level));
            }
        });
    }

    fn has_all_faces(&mut self, Place { target, level }: Place, image: Level) -> bool {
        self.with_texture(target.texture(), |object, _| {
            (0..target.texture().faces()).all(|face| object.texture.level(face, level) == Some(image))
        })
    }

    fn derive_levels(&mut self, place: Place, base: Level) -> Outcome {
        let target = place.target.texture();
        // Both ways change the parameters that the host has.
        let last = self.with_texture(target, |object, _| {
            object.saved = None;
            object.edit().params.max_level
        });
        if base.size.contains(&0) {
            return Ok(());
        }
        let smaller = (place.level + 1..=last).zip(std::iter::successors(base.halved(), |it| it.halved()));
        // The host derives a cube's levels only once all its faces are there, and none from depths.
        if base.is_depth() || !self.has_all_faces(place, base) {
            return self.filter_on_cpu(place, base, smaller);
        }
        self.with_texture(target, |object, device| {
            let texture = object.host(device);
            for ((level, image), face) in
                smaller.flat_map(|it| (0..target.faces()).map(move |face| (it, face)))
            {
                // Mesa derives nothing while one of the levels has another format.
                if object.texture.level(face, level).is_some_and(|old| old != image) {
                    device.define_image(
                        ImageAddress { texture, face, level },
                        image.size,
                        device.caps.storage(image.internal),
                        None,
                    );
                }
                object.edit().set_level(face, level, Some(image));
            }
            object.send_parameters(device, base.internal, [place.level, last]);
            device.generate_mipmaps(texture);
        });
        Ok(())
    }

    /// The image is a flat one.
    fn filter_on_cpu(
        &mut self,
        place: Place,
        base: Level,
        smaller: impl Iterator<Item = (i32, Level)>,
    ) -> Outcome {
        check_memory(2 * size_of::<Vec4>() * base.size[0] as usize * base.size[1] as usize)?;
        let (address, storage, mut size) =
            (self.address(place), self.device.caps.storage(base.internal), base.size);
        let mut texels = self.device.read_texture(address, size, storage, ClearMask::DEPTH).into_floats();
        for (level, image) in smaller {
            (texels, size) = (halve(&texels, size), image.size);
            self.define(
                Place { level, ..place },
                image,
                Some(&Texels::from_floats(storage, texels.iter().copied())),
            )?;
        }
        Ok(())
    }
}
