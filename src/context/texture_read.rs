//! Reads the images of textures, and what is known about them.

use super::{Gl, Machine, texture_image::Place};
use crate::{pixel::Rgba8, types::*};

impl Machine {
    fn get_tex_image(
        &mut self,
        place: Place,
        format: PixelFormat,
        kind: PixelType,
        bytes: &mut [u8],
    ) -> Outcome {
        ensure!(!place.target.is_proxy(), InvalidEnum, "a proxy has no texels", "Name the texture itself");
        ensure!(
            format != PixelFormat::ColorIndex,
            InvalidEnum,
            "textures hold no colour indices",
            "Pass a colour or depth format"
        );
        // The format and the type must go together even where there is no image.
        self.destination(PixelLayout::new([0], format, kind), &mut [])?;
        let Some(level) = self.level_at(place) else { return Ok(()) };
        level.check_format(format)?;
        let (borders, size) = (level.borders(place.target), level.size_with_borders(place.target));
        let layout = PixelLayout { size, dimensions: place.target.texture().dimensions(), format, kind };
        let destination = self
            .destination(layout, bytes)?
            .part(borders.map(|it| it as usize), level.size.map(|it| it as usize));
        if level.size.contains(&0) {
            return Ok(());
        }

        self.before_texture_change();
        self.with_texture(place.target.texture(), |object, _| _ = object.edit());
        let address = self.address(place);
        if level.is_depth() {
            destination.put_depths(self.device.read_texture_depths(address, level.size).into_iter());
            return Ok(());
        }
        let mut colors = self.device.read_texture_colors(address, level.size);
        // Table 6.1: luminance and intensity come back as red alone.
        let keep = |[r, g, b, a]: Rgba8| match level.internal.base() {
            BaseFormat::Luminance | BaseFormat::Intensity => [r, 0, 0, 255],
            BaseFormat::LuminanceAlpha => [r, 0, 0, a],
            other => other.expand([r, g, b, a], 0, 255),
        };
        colors.iter_mut().for_each(|color| *color = keep(*color));
        if matches!(format, PixelFormat::Luminance | PixelFormat::LuminanceAlpha) {
            // A texel's luminance is its red, and not the sum that `read_pixels` gives.
            colors.iter_mut().for_each(|color| color[1..3].fill(0));
        }
        destination.put_colors(&colors, None);
        Ok(())
    }

    fn get_tex_level_parameter(&mut self, place: Place, name: u32) -> Outcome<Value> {
        use {BaseFormat as Base, consts::*};
        let level = self.level_at(place);
        let side = |axis: usize| level.map_or(0, |level| level.size_with_borders(place.target)[axis]);
        let bits = |count, formats: &[Base]| {
            if level.is_some_and(|it| formats.contains(&it.internal.base())) { count } else { 0 }
        };
        let number = match name {
            TEXTURE_WIDTH => side(0),
            TEXTURE_HEIGHT => side(1),
            TEXTURE_DEPTH => side(2),
            TEXTURE_BORDER => level.map_or(0, |level| level.border),
            TEXTURE_INTERNAL_FORMAT => {
                level.map_or(1, |level| match level.internal.name().contains("COMPRESSED") {
                    true => level.internal.base().raw() as i32,
                    false => level.internal.raw() as i32,
                })
            }
            TEXTURE_RED_SIZE | TEXTURE_GREEN_SIZE | TEXTURE_BLUE_SIZE => bits(8, &[Base::Rgb, Base::Rgba]),
            TEXTURE_ALPHA_SIZE => bits(8, &[Base::Alpha, Base::LuminanceAlpha, Base::Rgba]),
            TEXTURE_LUMINANCE_SIZE => bits(8, &[Base::Luminance, Base::LuminanceAlpha]),
            TEXTURE_INTENSITY_SIZE => bits(8, &[Base::Intensity]),
            TEXTURE_DEPTH_SIZE => bits(24, &[Base::DepthComponent]),
            TEXTURE_COMPRESSED => 0,
            TEXTURE_COMPRESSED_IMAGE_SIZE => {
                return Err(Fault::new(
                    GlError::InvalidOperation,
                    "no image is kept compressed",
                    "Ask for GL_TEXTURE_COMPRESSED first",
                ));
            }
            _ => return Err(super::get::unknown_name(name)),
        };
        Ok(number.get())
    }
}

impl Gl {
    /// Writes a level of the bound texture into `bytes`, as the pack state says.
    #[doc(alias = "glGetTexImage")]
    #[track_caller]
    pub fn get_tex_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: i32,
        format: PixelFormat,
        kind: PixelType,
        bytes: &mut [u8],
    ) {
        self.ask("glGetTexImage", |machine| {
            machine.get_tex_image(machine.place(target.into(), level, None)?, format, kind, bytes)
        });
    }

    /// A property of one image, such as [`consts::TEXTURE_WIDTH`].
    #[doc(alias = "glGetTexLevelParameteriv")]
    #[track_caller]
    pub fn get_tex_level_parameter(
        &mut self,
        target: impl Into<ImageTarget>,
        level: i32,
        name: u32,
    ) -> Value {
        self.ask_value("glGetTexLevelParameter", |machine| {
            machine.get_tex_level_parameter(machine.place(target.into(), level, None)?, name)
        })
    }
}
