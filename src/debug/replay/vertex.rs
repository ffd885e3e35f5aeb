//! One vertex on its way to the window, and its lighting term by term: OpenGL 2.1, sections 2.11 and 2.14.1.

use glam::{Vec2, Vec3, Vec4};

use super::{Draw, Survey};
use crate::{
    state::{LightSource, Material, transform_normal},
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

pub(crate) struct VertexStory {
    pub object: Vec4,
    pub eye: Vec4,
    pub clip: Vec4,
    pub device: Vec3,
    pub window: Vec3,
    pub normal: Vec3,
    pub eye_normal: Vec3,
    pub color: Vec4,
    pub tex_coord: Vec4,
    /// For the front, and under two-sided lighting for the back. As fixed function has it; empty if lighting is off.
    pub lighting: Vec<LightingSum>,
}

fn terms(light: Light, source: &LightSource, material: &Material, [position, n, v]: [Vec3; 3]) -> LightTerms {
    let is_local = source.position.w != 0.0;
    let towards = if is_local {
        source.position.truncate() / source.position.w - position
    } else {
        source.position.truncate()
    };
    let (l, d) = (towards.normalize_or_zero(), towards.length());
    let falloff =
        source.constant_attenuation + source.linear_attenuation * d + source.quadratic_attenuation * d * d;
    let attenuation = if is_local { falloff.recip() } else { 1.0 };
    let spot = match -l.dot(source.spot_direction.normalize_or_zero()) {
        _ if source.spot_cutoff == 180.0 => 1.0,
        cosine if cosine >= source.spot_cutoff.to_radians().cos() => {
            cosine.max(0.0).powf(source.spot_exponent)
        }
        _ => 0.0,
    };
    let (n_dot_l, n_dot_h) = (n.dot(l), n.dot((l + v).normalize_or_zero()));
    let highlight = if n_dot_l > 0.0 { n_dot_h.max(0.0).powf(material.shininess) } else { 0.0 };
    let product = |surface: Color, light: Color| attenuation * spot * (surface.0 * light.0).truncate();
    LightTerms {
        light,
        attenuation,
        spot,
        n_dot_l,
        n_dot_h,
        ambient: product(material.ambient, source.ambient),
        diffuse: product(material.diffuse, source.diffuse) * n_dot_l.max(0.0),
        specular: product(material.specular, source.specular) * highlight,
    }
}

impl Draw {
    /// The normal that lighting gets.
    pub fn eye_normal(&self, vertex: usize) -> Vec3 {
        let transform = &self.attributes.transform;
        let normal =
            transform_normal(&self.modelview, transform.rescale_normal, self.vertices[vertex][1].truncate());
        if transform.normalize { normal.normalize_or_zero() } else { normal }
    }

    pub fn story(&self, vertex: usize) -> VertexStory {
        let ([object, normal, color, tex_coord], clip) = (self.vertices[vertex], self.clip[vertex]);
        let (lighting, eye, eye_normal) =
            (&self.attributes.lighting, self.modelview * object, self.eye_normal(vertex));
        let position = eye.truncate() / eye.w;
        let v = if lighting.local_viewer { -position.normalize_or_zero() } else { Vec3::Z };
        let sum = |side: usize| {
            let (material, n) = (self.material(vertex, side), [eye_normal, -eye_normal][side]);
            let lights = Light::ALL.iter().zip(&lighting.lights).filter(|(_, source)| source.enabled);
            LightingSum {
                emission: material.emission.0.truncate(),
                scene_ambient: (material.ambient.0 * lighting.ambient.0).truncate(),
                lights: lights
                    .map(|(&light, source)| terms(light, source, &material, [position, n, v]))
                    .collect(),
            }
        };
        let has_back = lighting.two_sided && self.topology == Topology::Triangles;
        let sides = if lighting.enabled { 1 + usize::from(has_back) } else { 0 };
        VertexStory {
            object,
            eye,
            clip,
            device: clip.truncate() / clip.w,
            window: self.attributes.viewport.to_window(clip),
            normal: normal.truncate(),
            eye_normal,
            color,
            tex_coord,
            lighting: (0..sides).map(sum).collect(),
        }
    }
}

impl Survey {
    /// The numbers of the draw and of the vertex nearest to a place: among the corners of a primitive, if one is
    /// given, and otherwise among all that the scene has drawn into the framebuffer.
    pub fn nearest_vertex(
        &self,
        framebuffer: u32,
        at: Vec2,
        primitive: Option<(usize, usize)>,
    ) -> Option<(usize, usize)> {
        let distance = |(draw, vertex): (usize, usize)| {
            Some(((draw, vertex), self.draws[draw].window(vertex)?.truncate().distance(at)))
        };
        let vertices: Box<dyn Iterator<Item = (usize, usize)>> = match primitive {
            Some((draw, number)) => Box::new(
                self.draws[draw].primitives().nth(number)?.iter().map(move |&it| (draw, it as usize)),
            ),
            None => {
                let shown = self
                    .draws
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| it.is_scene && it.framebuffer == framebuffer);
                Box::new(
                    shown.flat_map(|(draw, it)| (0..it.vertices.len()).map(move |vertex| (draw, vertex))),
                )
            }
        };
        vertices.filter_map(distance).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(found, _)| found)
    }
}
