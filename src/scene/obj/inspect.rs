//! What a viewer shows of how a model is made: its edges, its normals and its winding.

use glam::Vec3;

use super::{Obj, Part};
use crate::cg::{Mesh, Vertex};

impl Obj {
    /// The edges of all faces, as lines.
    pub fn edges(&self) -> Part {
        let mut edges = Part::default();
        for Part { mesh, .. } in &self.parts {
            let first = edges.mesh.vertices.len();
            edges.mesh.vertices.extend(&mesh.vertices);
            edges.lines.extend(mesh.edges().into_iter().map(|ends| ends.map(|end| first + end)));
        }
        edges
    }

    /// A line of this length along the normal of each vertex.
    pub fn normals(&self, length: f32) -> Part {
        let starts =
            self.parts.iter().flat_map(|part| &part.mesh.vertices).filter(|it| it.normal != Vec3::ZERO);
        let ends =
            |&start: &Vertex| [start, Vertex { position: start.position + length * start.normal, ..start }];
        let vertices: Vec<_> = starts.flat_map(ends).collect();
        let lines = (0..vertices.len()).step_by(2).map(|start| [start, start + 1]).collect();
        Part { lines, ..Mesh { vertices, faces: Vec::new() }.into() }
    }

    /// Whether most faces run clockwise when seen from the side of their normals, as in a model that was
    /// mirrored on its way out of a left-handed program.
    pub(crate) fn is_clockwise(&self) -> bool {
        let votes = self.parts.iter().flat_map(|Part { mesh, .. }| {
            mesh.faces.iter().map(|face| mesh.area_vector(face).dot(mesh.vertices[face[0]].normal))
        });
        votes.map(|agreement| i64::from(agreement < 0.0) - i64::from(agreement > 0.0)).sum::<i64>() > 0
    }
}
