//! One vertex on its way to the window, and its lighting term by term: OpenGL 2.1, sections 2.11 and 2.14.1.

use glam::{Vec2, Vec3, Vec4};

use super::{Draw, FrameGeometry};
use crate::{state::LightingSum, types::*};

pub(crate) struct VertexTrace {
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

impl Draw {
    /// The normal that lighting gets.
    pub fn eye_normal(&self, vertex: usize) -> Vec3 {
        self.attributes.eye_normal(&self.modelview, self.vertices[vertex][1].truncate())
    }

    pub fn trace_vertex(&self, vertex: usize) -> VertexTrace {
        let ([object, normal, color, tex_coord], clip) = (self.vertices[vertex], self.clip[vertex]);
        let (lighting, eye, eye_normal) =
            (&self.attributes.lighting, self.modelview * object, self.eye_normal(vertex));
        let sum = |side: usize| {
            lighting.illuminate(&self.material(vertex, side), eye, [eye_normal, -eye_normal][side])
        };
        let has_back = lighting.two_sided && self.topology == Topology::Triangles;
        let sides = if lighting.enabled { 1 + usize::from(has_back) } else { 0 };
        VertexTrace {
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

impl FrameGeometry {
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
