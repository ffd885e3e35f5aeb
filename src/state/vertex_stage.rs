//! The fixed vertex stage on the CPU: OpenGL 2.1, sections 2.11 and 2.14.1. It serves the raster position, the
//! inspector, and primitives that the CPU cuts up. Other draws use the same equations in `glsl/`.

use glam::{Mat4, Vec3, Vec4};

use super::{Attributes, LightSource, Lighting, Material, normal_matrix, normal_scale, table::Unit};
use crate::{
    math::{Lamp, Reflection, Spot},
    types::*,
};

/// What one light adds. The three colours have been multiplied by the attenuation and the spot factor.
pub(crate) struct LightTerms {
    pub light: Light,
    pub attenuation: f32,
    pub spot: f32,
    pub n_dot_l: f32,
    pub n_dot_h: f32,
    pub ambient: Vec3,
    pub diffuse: Vec3,
    pub specular: Vec3,
}

pub(crate) struct LightingSum {
    pub emission: Vec3,
    pub scene_ambient: Vec3,
    pub lights: Vec<LightTerms>,
}

impl LightingSum {
    /// Before it is clamped.
    pub fn total(&self) -> Vec3 {
        let lights = self.lights.iter().map(|it| it.ambient + it.diffuse + it.specular);
        self.emission + self.scene_ambient + lights.sum::<Vec3>()
    }
}

impl LightSource {
    pub fn lamp(&self) -> Lamp {
        let (direction, cutoff, exponent) = (self.spot_direction, self.spot_cutoff, self.spot_exponent);
        Lamp {
            position: if self.position.w == 0.0 { self.position } else { self.position / self.position.w },
            color: Vec3::ONE,
            attenuation: Vec3::new(
                self.constant_attenuation,
                self.linear_attenuation,
                self.quadratic_attenuation,
            ),
            spot: (cutoff != 180.0).then_some(Spot { direction, cutoff, exponent }),
        }
    }
}

impl Lighting {
    /// The position and the normal are in eye space.
    #[inline]
    fn terms(&self, material: &Material, eye: Vec4, n: Vec3) -> impl Iterator<Item = LightTerms> {
        let position = eye.truncate() / eye.w;
        let v = if self.local_viewer { -position.normalize_or_zero() } else { Vec3::Z };
        let terms = move |(&light, source): (&Light, &LightSource)| {
            let (l, attenuation, spot) = source.lamp().incidence(position);
            let Reflection { n_dot_l, n_dot_h, lambert, highlight } =
                Reflection::new([n, l, v], material.shininess);
            let product =
                |surface: Color, light: Color| attenuation * spot * (surface.0 * light.0).truncate();
            LightTerms {
                light,
                attenuation,
                spot,
                n_dot_l,
                n_dot_h,
                ambient: product(material.ambient, source.ambient),
                diffuse: product(material.diffuse, source.diffuse) * lambert,
                specular: product(material.specular, source.specular) * highlight,
            }
        };
        Light::ALL.iter().zip(&self.lights).filter(|(_, source)| source.enabled).map(terms)
    }

    /// The sum before any light is added.
    #[inline]
    fn unlit(&self, material: &Material) -> LightingSum {
        let scene_ambient = (material.ambient.0 * self.ambient.0).truncate();
        LightingSum { emission: material.emission.0.truncate(), scene_ambient, lights: Vec::new() }
    }

    pub fn illuminate(&self, material: &Material, eye: Vec4, n: Vec3) -> LightingSum {
        LightingSum { lights: self.terms(material, eye, n).collect(), ..self.unlit(material) }
    }

    /// The primary and the secondary colour of a lit vertex.
    pub fn colors(&self, material: &Material, eye: Vec4, normal: Vec3) -> [Color; 2] {
        let (mut primary, mut secondary) = (self.unlit(material).total(), Vec3::ZERO);
        for light in self.terms(material, eye, normal) {
            (primary, secondary) = (primary + light.ambient + light.diffuse, secondary + light.specular);
        }
        if self.color_control != ColorControl::SeparateSpecularColor {
            primary += std::mem::take(&mut secondary);
        }
        [primary.extend(material.diffuse.0.w), secondary.extend(1.0)].map(|it| Color(it).clamped())
    }

    /// The material of the front (0) or the back (1), with the vertex's colour where `glColorMaterial` asks for it.
    pub fn tracking(&self, mut material: Material, side: usize, color: Vec4) -> Material {
        if let Some((_, name)) = self.tracked().filter(|it| it.0.sides().contains(&side)) {
            material.set_color(name, Color(color));
        }
        material
    }
}

impl Attributes {
    /// The normal that lighting and generated coordinates get.
    pub fn eye_normal(&self, modelview: &Mat4, normal: Vec3) -> Vec3 {
        let matrix = normal_matrix(modelview);
        let normal = matrix * normal * normal_scale(&matrix, self.transform.rescale_normal);
        if self.transform.normalize { normal.normalize_or_zero() } else { normal }
    }
}

impl Unit {
    /// The `given` texture coordinates, with generated ones where that is enabled.
    pub fn tex_coords(&self, mut given: Vec4, [object, eye]: [Vec4; 2], normal: impl Fn() -> Vec3) -> Vec4 {
        let reflection = || {
            let (u, n) = (eye.truncate().normalize_or_zero(), normal());
            u - 2.0 * n.dot(u) * n
        };
        for (coord, (mode, generator)) in self.generated().into_iter().zip(&self.generators).enumerate() {
            given[coord] = match mode {
                None => continue,
                Some(TexGenMode::ObjectLinear) => generator.object_plane.dot(object),
                Some(TexGenMode::EyeLinear) => generator.eye_plane.dot(eye),
                Some(TexGenMode::NormalMap) => normal()[coord],
                Some(TexGenMode::ReflectionMap) => reflection()[coord],
                Some(TexGenMode::SphereMap) => {
                    (reflection() + Vec3::Z).normalize_or_zero()[coord] / 2.0 + 0.5
                }
            };
        }
        given
    }
}
