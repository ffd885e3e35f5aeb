//! From light to three numbers, and the models that arrange those.
//!
//! *sRGB* here is what a screen is given: red, green and blue from 0 to 1, after the gamma curve. White is D65.

mod model;
mod observer;
mod spectrum;

use color_spaces::{LinSrgb, Srgb, Xyz, convert::FromColorUnclamped};
use glam::{Vec2, Vec3};
pub use model::ColorModel;
pub use observer::matching;
pub use spectrum::Spectrum;

/// x = X / (X + Y + Z) and y = Y / (X + Y + Z): a colour without its brightness. Black has none.
pub fn chromaticity(xyz: Vec3) -> Option<Vec2> {
    Some(xyz.truncate() / xyz.element_sum()).filter(|xy| xy.is_finite())
}

/// How much of each of sRGB's primaries makes a colour. A negative amount means that no screen can show it.
pub fn linear_rgb(xyz: Vec3) -> Vec3 {
    LinSrgb::from_color_unclamped(Xyz::new(xyz.x, xyz.y, xyz.z)).into_components().into()
}

/// The sRGB that stands in for a colour. One that is too pure gets white added, and one too bright is dimmed.
pub fn displayable(xyz: Vec3) -> Vec3 {
    let rgb = linear_rgb(xyz);
    let rgb = rgb - rgb.min_element().min(0.0);
    let rgb = rgb / rgb.max_element().max(1.0);
    Srgb::<f32>::from_linear(LinSrgb::new(rgb.x, rgb.y, rgb.z)).into_components().into()
}
