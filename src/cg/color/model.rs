//! Four sets of coordinates for the colours of sRGB.

use color_spaces::{FromColor, Hsv, Lab, Srgb};
use glam::{Vec2, Vec3, Vec4, vec3, vec4};

/// A way to give a colour as numbers. Only CMYK has a fourth; for the others it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColorModel {
    /// The red, green and blue light that is added to black, from 0 to 1.
    Rgb,
    /// The cyan, magenta, yellow and black ink on white, from 0 to 1. The inks are ideal, and black replaces as
    /// much of the others as it can.
    Cmyk,
    /// The hue in degrees, and the saturation and value from 0 to 1.
    Hsv,
    /// CIE L\*a\*b\*: the lightness from 0 to 100, green to red, and blue to yellow. Equal distances look about equal.
    Lab,
}

impl ColorModel {
    /// An sRGB colour's coordinates.
    pub fn coordinates(self, rgb: Vec3) -> Vec4 {
        let (color, value) = (Srgb::new(rgb.x, rgb.y, rgb.z), rgb.max_element());
        match self {
            Self::Rgb => rgb.extend(0.0),
            Self::Cmyk if value == 0.0 => Vec4::W,
            Self::Cmyk => (1.0 - rgb / value).extend(1.0 - value),
            Self::Hsv => {
                let Hsv { hue, saturation, value, .. } = Hsv::from_color(color);
                vec4(hue.into_positive_degrees(), saturation, value, 0.0)
            }
            Self::Lab => Vec3::from(Lab::from_color(color).into_components()).extend(0.0),
        }
    }

    /// The sRGB colour with these coordinates. A Lab colour that lies outside sRGB is clamped to it.
    pub fn rgb(self, coordinates: Vec4) -> Vec3 {
        let Vec3 { x, y, z } = coordinates.truncate();
        match self {
            Self::Rgb => coordinates.truncate(),
            Self::Cmyk => (1.0 - coordinates.truncate()) * (1.0 - coordinates.w),
            Self::Hsv => Srgb::from_color(Hsv::new_srgb(x, y, z)).into_components().into(),
            Self::Lab => Srgb::from_color(Lab::new(x, y, z)).into_components().into(),
        }
    }

    /// Where coordinates lie in the model's solid, which is about 1 high and centred on the origin: a cube, a
    /// cube for each amount of black, a cone on its tip, and for Lab a shape of its own.
    pub fn place(self, coordinates: Vec4) -> Vec3 {
        let Vec3 { x, y, z } = coordinates.truncate();
        let upright = |height: f32, across: Vec2| vec3(across.x, height - 0.5, -across.y);
        match self {
            Self::Rgb | Self::Cmyk => coordinates.truncate() - 0.5,
            Self::Hsv => upright(z, 0.7 * y * z * Vec2::from_angle(x.to_radians())),
            Self::Lab => upright(x / 100.0, Vec2::new(y, z) / 150.0),
        }
    }
}
