//! Converts images between a program's encodings and the three that GL works in: colours, depths and
//! indices.

mod addressing;
mod encoding;
mod pack;
mod transfer;
mod unpack;

pub(crate) use addressing::Addressing;
pub(crate) use encoding::{read_normalized, read_number};
pub(crate) use pack::Destination;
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
