//! What fixed-function lighting can show of an MTL material.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use image::RgbaImage;

/// How a part of a model looks. The default is a matt light grey.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// Its name in the files.
    pub name: String,
    /// `Kd`. It is the ambient colour too, for exporters write anything from black to white as `Ka`.
    pub diffuse: Vec3,
    /// `Ks`
    pub specular: Vec3,
    /// `Ke`, unless that is the factor of a `map_Ke`.
    pub emission: Vec3,
    /// `Ns`, brought into GL's range.
    pub shininess: f32,
    /// `d`, or 1 − `Tr`.
    pub opacity: f32,
    /// `map_Kd`, with `map_d` as its alpha.
    pub texture: Option<TextureMap>,
}

/// An image, and how texture coordinates are mapped to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextureMap {
    /// The picture, top row first. Materials that name the same file share it.
    pub image: Arc<RgbaImage>,
    /// The option `-s`, which multiplies the coordinates.
    pub scale: Vec2,
    /// The option `-o`, which is then added.
    pub offset: Vec2,
    /// The option `-clamp on`. Otherwise the image repeats.
    pub clamped: bool,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            diffuse: Vec3::splat(0.8),
            specular: Vec3::splat(0.15),
            emission: Vec3::ZERO,
            shininess: 32.0,
            opacity: 1.0,
            texture: None,
        }
    }
}
