//! Lights, materials and fog.

use glam::{Vec3, Vec4};

use crate::types::{
    Color, ColorControl, Face, FogMode, FogSource, MaterialParam, ShadeModel, limits::LIGHTS,
};

const BLACK: Color = Color(Vec4::W);
const fn grey(level: f32) -> Color {
    Color(Vec4::new(level, level, level, 1.0))
}

rows! {
    /// Position and direction are in eye space.
    LightSource {
        enabled: bool = false,
        ambient: Color = BLACK => AMBIENT,
        diffuse: Color = BLACK => DIFFUSE,
        specular: Color = BLACK => SPECULAR,
        position: Vec4 = Vec4::Z => POSITION,
        spot_direction: Vec3 = Vec3::NEG_Z => SPOT_DIRECTION,
        spot_exponent: f32 = 0.0 => SPOT_EXPONENT,
        spot_cutoff: f32 = 180.0 => SPOT_CUTOFF,
        constant_attenuation: f32 = 1.0 => CONSTANT_ATTENUATION,
        linear_attenuation: f32 = 0.0 => LINEAR_ATTENUATION,
        quadratic_attenuation: f32 = 0.0 => QUADRATIC_ATTENUATION,
    }

    Material {
        emission: Color = BLACK => EMISSION,
        ambient: Color = grey(0.2) => AMBIENT,
        diffuse: Color = grey(0.8) => DIFFUSE,
        specular: Color = BLACK => SPECULAR,
        shininess: f32 = 0.0 => SHININESS,
        color_indexes: Vec3 = Vec3::new(0.0, 1.0, 1.0) => COLOR_INDEXES,
    }

    Lighting {
        enabled: bool = false => LIGHTING,
        per_pixel: bool = false => PER_PIXEL_LIGHTING_GLCLASSIC,
        shade_model: ShadeModel = ShadeModel::Smooth => SHADE_MODEL,
        ambient: Color = grey(0.2) => LIGHT_MODEL_AMBIENT,
        local_viewer: bool = false => LIGHT_MODEL_LOCAL_VIEWER,
        two_sided: bool = false => LIGHT_MODEL_TWO_SIDE,
        color_control: ColorControl = ColorControl::SingleColor => LIGHT_MODEL_COLOR_CONTROL,
        color_material: bool = false => COLOR_MATERIAL,
        tracked_face: Face = Face::FrontAndBack => COLOR_MATERIAL_FACE,
        tracked_color: MaterialParam = MaterialParam::AmbientAndDiffuse => COLOR_MATERIAL_PARAMETER,
        /// Front, then back.
        materials: [Material; 2] = Default::default(),
        lights: [LightSource; LIGHTS] = std::array::from_fn(LightSource::numbered),
    }

    Fog {
        enabled: bool = false => FOG,
        color_sum: bool = false => COLOR_SUM,
        mode: FogMode = FogMode::Exp => FOG_MODE,
        color: Color = Color(Vec4::ZERO) => FOG_COLOR,
        density: f32 = 1.0 => FOG_DENSITY,
        start: f32 = 0.0 => FOG_START,
        end: f32 = 1.0 => FOG_END,
        index: f32 = 0.0 => FOG_INDEX,
        source: FogSource = FogSource::FragmentDepth => FOG_COORD_SRC,
    }
}

impl LightSource {
    /// Only the first light starts out white.
    fn numbered(index: usize) -> Self {
        let color = if index == 0 { grey(1.0) } else { BLACK };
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
