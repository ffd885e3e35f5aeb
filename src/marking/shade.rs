//! Colours as a marker sees them: how far apart two are, and what one is called.

use color_spaces::{FromColor, Hsv, LinSrgb, Oklab, Srgb};
use glam::{Vec3, Vec4};

use crate::words::tr;

/// Oklab spreads out the near-blacks, which no screen in a lit room does. So this much light is added to each colour.
const FLARE: f32 = 0.01;
/// The differences of lightness, chroma and hue that each still make only another shade of the same colour.
const OTHER_SHADE: Vec3 = Vec3::new(0.19, 0.11, 0.065);

/// Oklab's three coordinates, and the chroma.
#[derive(Clone, Copy, Default)]
pub struct Shade(Vec4);

impl Shade {
    pub fn of(color: [u8; 3]) -> Self {
        let linear: LinSrgb = Srgb::from(color).into_linear();
        let Oklab { l, a, b } = Oklab::from_color(linear * (1.0 - FLARE) + FLARE);
        Self::from(Vec3::new(l, a, b))
    }

    pub fn lab(self) -> Vec3 {
        self.0.truncate()
    }

    /// Up to 1 for two shades of one colour.
    pub fn distance(self, other: Self) -> f32 {
        let squares = (self.0 - other.0) * (self.0 - other.0);
        let hue = (squares.y + squares.z - squares.w).max(0.0);
        Vec3::new(squares.x, squares.w, hue).dot((OTHER_SHADE * OTHER_SHADE).recip()).sqrt()
    }
}

impl From<Vec3> for Shade {
    fn from(lab: Vec3) -> Self {
        Self(lab.extend((lab.y * lab.y + lab.z * lab.z).sqrt()))
    }
}

/// The colour's everyday name.
pub fn name(color: [u8; 3]) -> String {
    let hsv = Hsv::from_color(Srgb::from(color).into_format::<f32>());
    let name = match (hsv.hue.into_positive_degrees() as u32, hsv.saturation, hsv.value) {
        (_, _, ..0.12) => "black",
        (_, ..0.15, 0.85..) => "white",
        (_, ..0.15, _) => "grey",
        (12..45, _, ..0.7) => "brown",
        (15..45, ..) => "orange",
        (45..70, ..) => "yellow",
        (70..165, ..) => "green",
        (165..192, ..) => "cyan",
        (192..260, ..) => "blue",
        (260..315, ..) => "purple",
        (315..345, ..) | (_, ..0.45, 0.8..) => "pink",
        _ => "red",
    };
    tr!(&format!("color-{name}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shades_of_one_colour_are_near_and_neighbouring_colours_are_not() {
        let distance = |a, b| Shade::of(a).distance(Shade::of(b));
        let shades = [
            ([0, 255, 0], [0, 204, 0]),
            ([0, 153, 0], [25, 178, 51]),
            ([0; 3], [25; 3]),
            ([255; 3], [220; 3]),
        ];
        shades.into_iter().for_each(|(a, b)| assert!(distance(a, b) < 1.0, "{a:?} {b:?}"));
        let colors = [
            ([255, 0, 0], [255, 128, 0]),
            ([255, 255, 0], [255, 165, 0]),
            ([255; 3], [128; 3]),
            ([0, 255, 0], [0, 255, 255]),
        ];
        colors.into_iter().for_each(|(a, b)| assert!(distance(a, b) > 1.5, "{a:?} {b:?}"));
        assert_eq!([[140, 70, 20], [255, 128, 0], [30, 60, 255]].map(name), ["brown", "orange", "blue"]);
    }
}
