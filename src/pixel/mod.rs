//! Converts images between a program's encodings and the three that GL works in: colours, depths and
//! indices.

mod addressing;
mod encoding;
mod pack;
mod texels;
mod transfer;
mod unpack;

pub(crate) use addressing::Addressing;
pub(crate) use encoding::{read_normalized, read_number};
pub(crate) use pack::Destination;
pub(crate) use texels::Texels;
pub(crate) use transfer::Transfer;
pub(crate) use unpack::Source;

/// A colour as the host stores it.
pub(crate) type Rgba8 = [u8; 4];

#[inline]
pub(crate) fn to_rgba8(color: glam::Vec4) -> Rgba8 {
    (color.clamp(glam::Vec4::ZERO, glam::Vec4::ONE) * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

#[inline]
pub(crate) fn from_rgba8(color: Rgba8) -> glam::Vec4 {
    crate::types::Color::from(color).0
}

#[inline]
fn to_rgba16(color: glam::Vec4) -> [u16; 4] {
    (color.clamp(glam::Vec4::ZERO, glam::Vec4::ONE) * 65535.0 + 0.5).to_array().map(|channel| channel as u16)
}

#[inline]
fn from_rgba16(color: [u16; 4]) -> glam::Vec4 {
    glam::Vec4::from(color.map(f32::from)) / 65535.0
}

/// The linear colour that is stored as the nearest 8 bits of this one when it is encoded as sRGB.
pub(crate) fn decode_srgb(color: glam::Vec4) -> glam::Vec4 {
    let decode = |it: f32| if it < 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
    from_rgba8(to_rgba8(color)).truncate().map(decode).extend(color.w)
}

/// A depth and a stencil value in one word, as `GL_UNSIGNED_INT_24_8` and the host store them.
#[inline]
pub(crate) fn depth_stencil(depth: f32, stencil: u32) -> u32 {
    ((f64::from(depth) * f64::from(0xFF_FFFF)).round() as u32) << 8 | stencil & 0xFF
}

#[inline]
pub(crate) fn depth_of(word: u32) -> f32 {
    (word >> 8) as f32 / 0xFF_FFFF as f32
}
