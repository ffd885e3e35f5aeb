//! A surface as GL colours it, for Whitted's tracer: OpenGL 2.1, sections 2.14.1 and 3.8 to 3.10.

use std::sync::Arc;

use glam::{BVec4A, Vec3, Vec4};

use super::{Edge, Map, world::SurfaceHit};
use crate::{
    math::{Fog, Lamp, Material},
    raytracer::Texels,
};

/// One of GL's lights. The lamp's own colour is the diffuse one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Light {
    pub lamp: Lamp,
    pub ambient: Vec3,
    pub specular: Vec3,
}

/// GL lights each draw on its own, so this belongs to the surface.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lighting {
    pub ambient: Vec3,
    pub lights: Vec<Light>,
    /// Without a local viewer, highlights are computed as if seen from +z.
    pub local_viewer: bool,
    /// Whether highlights are added after the texture.
    pub separate_specular: bool,
}

/// A material, with the emission and the alpha that GL's has besides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PhongSurface {
    pub material: Material,
    pub emission: Vec3,
    pub alpha: f32,
}

/// The front or the back of a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Side {
    pub phong: PhongSurface,
    /// Whether the vertices' colour stands in for the emission, the ambient, the diffuse and the specular one.
    pub tracks: [bool; 4],
    /// Whether it is lit with the normal reversed.
    pub reverses: bool,
    /// Rays pass through a side that is culled.
    pub is_culled: bool,
}

/// How a texel changes a colour: GL's texture functions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Combine {
    Modulate,
    /// The texel replaces the colour in these channels.
    Replace(BVec4A),
    Decal,
    /// The texel blends the colour towards this constant one.
    Blend(Vec4),
    Add,
}

/// How a surface lets through what lies behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Blend {
    Opaque,
    /// α·colour + (1 − α)·behind.
    Over,
    /// α·colour + behind.
    Glow,
    /// colour + behind.
    Add,
}

/// A surface that is lit by GL's equation, and may also mirror or refract.
#[derive(Clone, Debug)]
pub struct Finish {
    /// An unlit surface has `None`, and shows its vertices' colours.
    pub(crate) lighting: Option<Arc<Lighting>>,
    /// The front and the back.
    pub(crate) sides: [Side; 2],
    pub(crate) map: Option<(Map, Combine)>,
    /// The fog's equation and its colour. It thickens along −z.
    pub(crate) fog: Option<(Fog, Vec3)>,
    /// The alpha test: rays pass through where the alpha is less than this.
    pub(crate) least_alpha: f32,
    pub(crate) blend: Blend,
    /// Whether it covers what was added before it in the same place.
    pub(crate) wins_ties: bool,
    /// The surface is cut away on the negative side of any of these planes.
    pub(crate) clip_planes: Vec<Vec4>,
    pub(crate) mirror: f32,
    pub(crate) glass: Option<f32>,
}

impl Finish {
    /// A material under the ambient light and the lamps, alike on both sides.
    pub fn new(material: Material, ambient: Vec3, lamps: &[Lamp]) -> Self {
        let lights =
            lamps.iter().map(|&lamp| Light { lamp, ambient: Vec3::ZERO, specular: lamp.color }).collect();
        let phong = PhongSurface { material, emission: Vec3::ZERO, alpha: 1.0 };
        let lighting = Lighting { ambient, lights, local_viewer: true, separate_specular: true };
        let side = |reverses| Side { phong, tracks: [false; 4], reverses, is_culled: false };
        Self {
            lighting: Some(lighting.into()),
            sides: [false, true].map(side),
            map: None,
            fog: None,
            least_alpha: 0.0,
            blend: Blend::Opaque,
            wins_ties: false,
            clip_planes: Vec::new(),
            mirror: 0.0,
            glass: None,
        }
    }

    /// The same, times a repeating image.
    pub fn textured(self, texels: Texels) -> Self {
        let map = Map { texels: texels.into(), bilinear: false, edges: [Edge::Repeat; 2] };
        Self { map: Some((map, Combine::Modulate)), ..self }
    }

    /// The same, plus this share of what is seen in the mirror direction.
    pub fn mirroring(self, share: f32) -> Self {
        Self { mirror: share, ..self }
    }

    /// The same, plus the reflection and the refraction of a clear body with this index.
    pub fn refracting(self, index: f32) -> Self {
        Self { glass: Some(index), ..self }
    }
}

impl SurfaceHit<'_, Finish> {
    pub(super) fn side(&self) -> &Side {
        &self.surface.sides[usize::from(!self.is_front)]
    }

    pub(super) fn phong(&self) -> PhongSurface {
        let Side { mut phong, tracks, .. } = *self.side();
        let Material { ambient, diffuse, specular, .. } = &mut phong.material;
        for (color, is_tracked) in [&mut phong.emission, ambient, diffuse, specular].into_iter().zip(tracks) {
            *color = if is_tracked { self.color.truncate() } else { *color };
        }
        phong.alpha = if tracks[2] || self.surface.lighting.is_none() { self.color.w } else { phong.alpha };
        phong
    }

    pub(super) fn textured(&self, color: Vec4) -> Vec4 {
        let color = color.clamp(Vec4::ZERO, Vec4::ONE);
        let Some((map, combine)) = &self.surface.map else { return color };
        let texel = map.at(self.uv);
        match *combine {
            Combine::Modulate => color * texel,
            Combine::Replace(channels) => Vec4::select(channels, texel, color),
            Combine::Decal => color.lerp(texel, texel.w).with_w(color.w),
            Combine::Blend(other) => (color + texel * (other - color)).with_w(color.w * texel.w),
            Combine::Add => (color + texel).min(Vec4::ONE).with_w(color.w * texel.w),
        }
    }

    /// Unlit and glowing surfaces cast no shadow, because most are a sky, or a marker with a lamp inside it.
    pub(super) fn casts_shadow(&self) -> bool {
        self.surface.lighting.is_some() && self.phong().emission.max_element() < 0.5
    }

    /// The share of its own colour that is seen, and the share of what lies behind it.
    pub(super) fn shares(&self) -> (f32, f32) {
        let Finish { blend, least_alpha, .. } = *self.surface;
        let is_solid = blend == Blend::Opaque && least_alpha <= 0.0;
        let alpha = if is_solid { 1.0 } else { self.textured(Vec4::splat(self.phong().alpha)).w };
        let is_clipped = self.surface.clip_planes.iter().any(|plane| plane.dot(self.point.extend(1.0)) < 0.0);
        match blend {
            _ if self.side().is_culled || is_clipped || alpha < least_alpha => (0.0, 1.0),
            Blend::Opaque => (1.0, 0.0),
            Blend::Over => (alpha, 1.0 - alpha),
            Blend::Glow => (alpha, 1.0),
            Blend::Add => (1.0, 1.0),
        }
    }
}
