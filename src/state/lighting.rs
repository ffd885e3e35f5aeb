//! What follows from the state of lights, materials and fog.

use super::table::{Fog, LightSource, Lighting, Material, grey};
use crate::types::{Color, Face, MaterialParam};

impl LightSource {
    /// Only the first light starts out white.
    pub(super) fn numbered(index: usize) -> Self {
        let color = grey(if index == 0 { 1.0 } else { 0.0 });
        Self { diffuse: color, specular: color, ..Self::default() }
    }
}

impl Fog {
    /// How fast linear fog thickens.
    pub fn steepness(&self) -> f32 {
        if self.end == self.start { 1.0 } else { 1.0 / (self.end - self.start) }
    }
}

impl Material {
    #[inline]
    pub fn set_color(&mut self, name: MaterialParam, color: Color) {
        match name {
            MaterialParam::Emission => self.emission = color,
            MaterialParam::Ambient => self.ambient = color,
            MaterialParam::Diffuse => self.diffuse = color,
            MaterialParam::Specular => self.specular = color,
            MaterialParam::AmbientAndDiffuse => (self.ambient, self.diffuse) = (color, color),
            MaterialParam::Shininess | MaterialParam::ColorIndexes => {}
        }
    }
}

impl Lighting {
    /// The material colours that follow the current colour.
    #[inline]
    pub fn tracked(&self) -> Option<(Face, MaterialParam)> {
        self.color_material.then_some((self.tracked_face, self.tracked_color))
    }
}
