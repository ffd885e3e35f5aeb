//! Reads the images of textures, and what is known about them.

use super::image::Place;
use crate::{
    gl::{Gl, Machine},
    types::*,
};

impl Machine {
    pub(crate) fn get_tex_image(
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
        ensure!(
            format != PixelFormat::DepthStencil || level.internal.has_stencil(),
            InvalidOperation,
            "the texture holds no stencil values",
            "Pass GL_DEPTH_COMPONENT"
        );
        let size = level.size_with_borders(place.target);
        let layout = PixelLayout { size, dimensions: place.target.texture().dimensions(), format, kind };
        let destination = self.destination(layout, bytes)?;
        if level.size.contains(&0) {
            return Ok(());
        }

        self.check_texel_memory(level, size)?;
        self.before_texture_change();
        self.with_texture(place.target.texture(), |object, _| _ = object.edit());
        let address = self.address(place);
        let storage = self.device.caps.storage(level.internal);
        let mut texels = self.device.read_texture(address, level.size, storage, format.buffers());
        if level.border > 0 {
            texels = self.with_border(place, level, texels);
        }
        // A texel's luminance is its red, and not the sum that `read_pixels` gives.
        let luminous = matches!(format, PixelFormat::Luminance | PixelFormat::LuminanceAlpha);
        let seen_as = if luminous { BaseFormat::LuminanceAlpha } else { BaseFormat::Rgba };
        destination.put(texels.read_as(level.internal.base()).read_as(seen_as), None);
        Ok(())
    }

    fn get_tex_level_parameter(&mut self, place: Place, name: u32) -> Outcome<Value> {
        use consts::*;
        let level = self.level_at(place);
        let side = |axis: usize| level.map_or(0, |level| level.size_with_borders(place.target)[axis]);
        let bits = self.bits_of(level.map(|level| level.internal));
        let kind = |bits: usize| {
            level.filter(|_| bits > 0).map_or(NONE, |it| it.internal.best_storage().component_type()) as i32
        };
        let number = match name {
            TEXTURE_WIDTH => side(0),
            TEXTURE_HEIGHT => side(1),
            TEXTURE_DEPTH => side(2),
            TEXTURE_BORDER => level.map_or(0, |level| level.border),
            TEXTURE_INTERNAL_FORMAT => level.map_or(1, |level| level.internal.uncompressed().raw() as i32),
            TEXTURE_RED_SIZE | TEXTURE_GREEN_SIZE | TEXTURE_BLUE_SIZE => bits.rgb as i32,
            TEXTURE_ALPHA_SIZE => bits.alpha as i32,
            TEXTURE_LUMINANCE_SIZE => bits.luminance as i32,
            TEXTURE_INTENSITY_SIZE => bits.intensity as i32,
            TEXTURE_DEPTH_SIZE => bits.depth as i32,
            TEXTURE_STENCIL_SIZE => bits.stencil as i32,
            TEXTURE_RED_TYPE_ARB | TEXTURE_GREEN_TYPE_ARB | TEXTURE_BLUE_TYPE_ARB => kind(bits.rgb),
            TEXTURE_ALPHA_TYPE_ARB => kind(bits.alpha),
            TEXTURE_LUMINANCE_TYPE_ARB => kind(bits.luminance),
            TEXTURE_INTENSITY_TYPE_ARB => kind(bits.intensity),
            TEXTURE_DEPTH_TYPE_ARB => kind(bits.depth),
            TEXTURE_COMPRESSED => 0,
            TEXTURE_COMPRESSED_IMAGE_SIZE => {
                return Err(Fault::new(
                    GlError::InvalidOperation,
                    "no image is stored compressed",
                    "Ask for GL_TEXTURE_COMPRESSED first",
                ));
            }
            _ => return Err(crate::gl::query::get::unknown_name(name)),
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
