//! The textures that samplers can be given: each picture for each target.

use crate::app::prelude::*;

const SIDE: i32 = 64;
const SQUARES: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Picture {
    Checks,
    /// Red, green and blue grow with s, t and r.
    Coordinates,
}

impl Picture {
    pub const NAMED: [(&str, Self); 2] = [("checks", Self::Checks), ("coordinates", Self::Coordinates)];

    fn color(self, at: Vec3) -> Vec3 {
        match self {
            Self::Checks => [palette::INK, palette::BLUE][(at * SQUARES).floor().element_sum() as usize % 2],
            Self::Coordinates => at,
        }
    }

    /// The texture's name, which lies far from those that `gen_texture` hands out.
    fn name(self, target: TextureTarget) -> u32 {
        target.raw() << 8 | self as u32
    }
}

pub(super) fn create(gl: &mut Gl) {
    for (&target, (_, picture)) in
        TextureTarget::ALL.iter().flat_map(|it| Picture::NAMED.map(|named| (it, named)))
    {
        gl.bind_texture(target, picture.name(target));
        gl.tex_parameter(target, TexParam::MinFilter, Filter::Linear);
        let place = |index: i32| {
            vec3((index % SIDE) as f32, (index / SIDE % SIDE) as f32, (index / SIDE / SIDE) as f32)
        };
        let colors =
            (0..SIDE.pow(target.dimensions() as u32)).map(|index| picture.color(place(index) / SIDE as f32));
        let bytes = Vec::from_iter(colors.flat_map(|color| (color * 255.0).round().as_u8vec3().to_array()));
        let (internal, format) = (InternalFormat::Rgb, PixelFormat::Rgb);
        for &image in ImageTarget::ALL.iter().filter(|it| it.texture() == target && !it.is_proxy()) {
            match target {
                TextureTarget::Texture1D => {
                    gl.tex_image_1d(image, 0, internal, Pixels::new([SIDE], format, &bytes))
                }
                TextureTarget::Texture3D => {
                    gl.tex_image_3d(image, 0, internal, Pixels::new([SIDE; 3], format, &bytes))
                }
                _ => gl.tex_image_2d(image, 0, internal, Pixels::new([SIDE; 2], format, &bytes)),
            }
        }
        gl.bind_texture(target, 0);
    }
}

/// Shows the user's image, or else the checks again, to the `sampler2D`s that are set to checks.
pub(super) fn replace_checks(gl: &mut Gl, image: Option<&texture::RgbaImage>) {
    create(gl);
    if let Some(image) = image {
        gl.bind_texture(TextureTarget::Texture2D, Picture::Checks.name(TextureTarget::Texture2D));
        texture::fill(gl, image, Filter::LinearMipmapLinear);
    }
}

pub(super) fn bind(gl: &mut Gl, unit: TextureUnit, target: TextureTarget, picture: Option<Picture>) {
    gl.active_texture(unit);
    gl.bind_texture(target, picture.map_or(0, |picture| picture.name(target)));
    gl.active_texture(TextureUnit::T0);
}
