//! Texture coordinates. They belong to the corners of faces and not to vertices, so a seam needs no cut.

use glam::Vec2;

use super::{Half, HalfEdgeMesh, VertexId};

impl HalfEdgeMesh {
    /// The texture coordinates of the corner where a side of a face starts.
    pub(in super::super) fn uv(&self, side: Half) -> Vec2 {
        self.uvs.get(side.0).copied().unwrap_or_default()
    }

    /// Does nothing in a mesh without texture coordinates.
    pub(super) fn set_uv(&mut self, side: Half, uv: Vec2) {
        if !self.uvs.is_empty() {
            self.uvs.resize(self.links.len(), Vec2::ZERO);
            self.uvs[side.0] = uv;
        }
    }

    /// Gives all corners at a vertex the same texture coordinates.
    pub(in super::super) fn set_uv_at(&mut self, vertex: VertexId, uv: Vec2) {
        for spoke in Vec::from_iter(self.spokes(vertex)) {
            self.set_uv(spoke, uv);
        }
    }

    pub(in super::super) fn has_uvs(&self) -> bool {
        !self.uvs.is_empty()
    }

    /// Flips and collapses make faces that cross seams, and no coordinates are right for those.
    pub(in super::super) fn without_uvs(mut self) -> Self {
        self.uvs = Vec::new();
        self
    }

    /// Whether a chart of the texture ends at an edge.
    pub(in super::super) fn is_seam(&self, edge: Half) -> bool {
        let differs = |side: Half| self.uv(side) != self.uv(self.next(side.twin()));
        self.is_boundary(edge) || differs(edge) || differs(edge.twin())
    }
}
