//! Traversal of a half-edge mesh. A face or a hole is named by any of its sides, and an edge by either half.

use glam::Vec3;

use super::{EdgeKind, FaceId, Half, HalfEdgeMesh, NO_FACE, VertexId, cycle};

impl HalfEdgeMesh {
    pub(in super::super) fn vertices(&self) -> impl Iterator<Item = VertexId> {
        (0..self.vertex_slots()).map(VertexId).filter(|vertex| self.outgoing[vertex.0].is_some())
    }

    pub(in super::super) fn edges(&self) -> impl Iterator<Item = Half> {
        (0..self.links.len()).step_by(2).map(Half).filter(|&half| !self.is_removed(half))
    }

    pub(in super::super) fn faces(&self) -> impl Iterator<Item = Half> {
        self.faces.iter().flatten().copied()
    }

    /// The length of a table with a row for each [`VertexId`].
    pub(in super::super) fn vertex_slots(&self) -> usize {
        self.positions.len()
    }

    /// The same for each edge.
    pub(in super::super) fn edge_slots(&self) -> usize {
        self.edges.len()
    }

    /// A table with a row for each [`FaceId`].
    pub(in super::super) fn per_face<T: Default>(&self, row: impl Fn(Half) -> T) -> Vec<T> {
        self.faces.iter().map(|side| side.map(&row).unwrap_or_default()).collect()
    }

    #[inline]
    pub(in super::super) fn position(&self, vertex: VertexId) -> Vec3 {
        self.positions[vertex.0]
    }

    #[inline]
    pub(in super::super) fn to(&self, half: Half) -> VertexId {
        VertexId(self.links[half.0].to as usize)
    }

    #[inline]
    pub(in super::super) fn from(&self, half: Half) -> VertexId {
        self.to(half.twin())
    }

    #[inline]
    pub(in super::super) fn ends(&self, half: Half) -> [VertexId; 2] {
        [self.from(half), self.to(half)]
    }

    #[inline]
    pub(in super::super) fn next(&self, half: Half) -> Half {
        Half(self.links[half.0].next as usize)
    }

    #[inline]
    pub(super) fn previous(&self, half: Half) -> Half {
        Half(self.links[half.0].previous as usize)
    }

    #[inline]
    pub(in super::super) fn face(&self, half: Half) -> Option<FaceId> {
        Some(self.links[half.0].face).filter(|&face| face != NO_FACE).map(|face| FaceId(face as usize))
    }

    /// The corner that a side of a triangle does not touch.
    #[inline]
    pub(in super::super) fn opposite(&self, side: Half) -> VertexId {
        self.to(self.next(side))
    }

    #[inline]
    pub(in super::super) fn leaving(&self, vertex: VertexId) -> Half {
        self.outgoing[vertex.0].expect("the vertex has not been removed")
    }

    /// The half-edges that leave a vertex, clockwise.
    #[inline]
    pub(in super::super) fn spokes(&self, vertex: VertexId) -> impl Iterator<Item = Half> {
        cycle(self.leaving(vertex), |spoke| self.next(spoke.twin()))
    }

    pub(in super::super) fn neighbors(&self, vertex: VertexId) -> impl Iterator<Item = VertexId> {
        self.spokes(vertex).map(|spoke| self.to(spoke))
    }

    pub(in super::super) fn faces_at(&self, vertex: VertexId) -> impl Iterator<Item = Half> {
        self.spokes(vertex).filter(|&spoke| self.face(spoke).is_some())
    }

    pub(in super::super) fn sides(&self, first: Half) -> impl Iterator<Item = Half> {
        cycle(first, |side| self.next(side))
    }

    pub(in super::super) fn corners(&self, first: Half) -> impl Iterator<Item = VertexId> {
        self.sides(first).map(|side| self.from(side))
    }

    #[inline]
    pub(in super::super) fn triangle(&self, side: Half) -> [Vec3; 3] {
        [self.from(side), self.to(side), self.opposite(side)].map(|corner| self.position(corner))
    }

    #[inline]
    pub(in super::super) fn is_removed(&self, edge: Half) -> bool {
        self.edges[edge.edge()] == EdgeKind::Removed
    }

    #[inline]
    pub(in super::super) fn is_boundary(&self, edge: Half) -> bool {
        self.face(edge).is_none() || self.face(edge.twin()).is_none()
    }

    pub(in super::super) fn is_on_boundary(&self, vertex: VertexId) -> bool {
        self.face(self.leaving(vertex)).is_none()
    }

    /// Whether the surface ends or folds at an edge.
    pub(in super::super) fn is_sharp(&self, edge: Half) -> bool {
        self.edges[edge.edge()] == EdgeKind::Crease || self.is_boundary(edge)
    }

    /// The neighbours along sharp edges: none for a smooth vertex, two on a boundary or a crease.
    pub(in super::super) fn sharp_neighbors(&self, vertex: VertexId) -> Vec<VertexId> {
        self.spokes(vertex).filter(|&spoke| self.is_sharp(spoke)).map(|spoke| self.to(spoke)).collect()
    }

    pub(in super::super) fn vector(&self, half: Half) -> Vec3 {
        self.position(self.to(half)) - self.position(self.from(half))
    }

    pub(in super::super) fn midpoint(&self, edge: Half) -> Vec3 {
        self.position(self.from(edge)).midpoint(self.position(self.to(edge)))
    }

    /// A face's normal times its area.
    pub(in super::super) fn area_vector(&self, first: Half) -> Vec3 {
        let origin = self.position(self.from(first));
        let wedge = |side| (self.position(self.from(side)) - origin).cross(self.vector(side));
        self.sides(first).map(wedge).sum::<Vec3>() / 2.0
    }
}
