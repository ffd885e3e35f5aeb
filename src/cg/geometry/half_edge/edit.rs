//! The four local edits that all the algorithms are made of. None of them changes V − E + F.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3};

use super::{EdgeKind, FaceId, Half, HalfEdgeMesh, Links, NO_FACE, VertexId, cycle};

/// No collapse starts or ends at a vertex with more edges, so that each takes a bounded time. The hub of a
/// great fan loses its edges as the rim collapses.
pub const MOST_SPOKES: usize = 64;

impl HalfEdgeMesh {
    /// Adds an edge that is not yet linked to any other, and returns the half from `from` to `to`.
    pub(super) fn add_edge(&mut self, from: VertexId, to: VertexId) -> Half {
        let half = Half(self.links.len());
        self.links.extend([to, from].map(|to| Links {
            to: to.0 as u32,
            next: half.0 as u32,
            previous: half.0 as u32,
            face: NO_FACE,
        }));
        self.edges.push(EdgeKind::Smooth);
        half
    }

    /// Makes each half-edge lead to the one after it.
    #[inline]
    pub(super) fn chain(&mut self, halves: &[Half]) {
        for pair in halves.windows(2) {
            self.links[pair[0].0].next = pair[1].0 as u32;
            self.links[pair[1].0].previous = pair[0].0 as u32;
        }
    }

    #[inline]
    pub(super) fn set_end(&mut self, half: Half, to: VertexId) {
        self.links[half.0].to = to.0 as u32;
    }

    #[inline]
    fn set_face(&mut self, half: Half, face: Option<FaceId>) {
        self.links[half.0].face = face.map_or(NO_FACE, |face| face.0 as u32);
    }

    /// Changes each half-edge from `first` on, until `step` comes back to it. The change must not alter the steps.
    #[inline]
    pub(super) fn change_cycle(
        &mut self,
        first: Half,
        step: impl Fn(&Self, Half) -> Half,
        mut change: impl FnMut(&mut Self, Half),
    ) {
        let mut half = first;
        loop {
            change(self, half);
            half = step(self, half);
            if half == first {
                break;
            }
        }
    }

    /// Gives a half-edge to a face or a hole.
    fn assign(&mut self, side: Half, face: Option<FaceId>) {
        self.set_face(side, face);
        if let Some(face) = face {
            self.faces[face.0] = Some(side);
        }
    }

    /// Makes a new face of a loop of half-edges.
    pub(super) fn add_face(&mut self, first: Half) {
        let face = FaceId(self.faces.len());
        self.faces.push(Some(first));
        self.change_cycle(first, Self::next, |mesh, side| mesh.set_face(side, Some(face)));
    }

    fn replace_outgoing(&mut self, vertex: VertexId, old: Half, new: Half) {
        if self.outgoing[vertex.0] == Some(old) {
            self.outgoing[vertex.0] = Some(new);
        }
    }

    /// Restores the rule that a vertex on a hole leaves along it.
    pub(super) fn leave_along_hole(&mut self, vertex: VertexId) {
        let along_hole = self.spokes(vertex).find(|&spoke| self.face(spoke).is_none());
        self.outgoing[vertex.0] = along_hole.or(self.outgoing[vertex.0]);
    }
}

impl HalfEdgeMesh {
    pub(in super::super) fn move_to(&mut self, vertex: VertexId, position: Vec3) {
        self.positions[vertex.0] = position;
    }

    /// Puts a new vertex into an edge. `first` then ends there.
    pub(in super::super) fn split_edge(&mut self, first: Half, position: Vec3) -> VertexId {
        let (middle, end) = (VertexId(self.vertex_slots()), self.to(first));
        let second = self.add_edge(middle, end);
        let halfway = |side| self.uv(side).midpoint(self.uv(self.next(side)));
        let uvs = [
            (second, halfway(first)),
            (second.twin(), self.uv(first.twin())),
            (first.twin(), halfway(first.twin())),
        ];
        uvs.into_iter().for_each(|(side, uv)| self.set_uv(side, uv));
        self.positions.push(position);
        self.outgoing.push(Some(if self.face(first).is_none() { second } else { first.twin() }));
        self.edges[second.edge()] = self.edges[first.edge()];
        self.set_end(first, middle);
        self.set_face(second, self.face(first));
        self.set_face(second.twin(), self.face(first.twin()));
        self.chain(&[first, second, self.next(first)]);
        self.chain(&[self.previous(first.twin()), second.twin(), first.twin()]);
        self.replace_outgoing(end, first.twin(), second.twin());
        middle
    }

    /// Cuts the `count` sides that follow `side` off its face, as a new face. Returns the half-edge that takes
    /// their place.
    pub(in super::super) fn split_face(&mut self, side: Half, count: usize) -> Half {
        let (first, last) = (self.next(side), (0..count).fold(side, |side, _| self.next(side)));
        let cut = self.add_edge(self.to(side), self.to(last));
        self.set_uv(cut, self.uv(first));
        self.set_uv(cut.twin(), self.uv(self.next(last)));
        self.chain(&[side, cut, self.next(last)]);
        self.chain(&[last, cut.twin(), first]);
        self.assign(cut, self.face(side));
        self.add_face(cut.twin());
        cut
    }

    /// Splits each face into a fan of triangles.
    pub(in super::super) fn triangulate(&mut self) {
        for first in self.faces().collect::<Vec<_>>() {
            let last = self.previous(first);
            for _ in 3..self.sides(first).count() {
                self.split_face(last, 2);
            }
        }
    }

    fn are_neighbors(&self, a: VertexId, b: VertexId) -> bool {
        // The shorter ring settles it.
        self.neighbors(a).zip(self.neighbors(b)).any(|(of_a, of_b)| of_a == b || of_b == a)
    }

    /// Whether the edge lies between two triangles, and their other diagonal is not an edge already.
    pub(in super::super) fn can_flip(&self, edge: Half) -> bool {
        let [left, right] = [edge, edge.twin()].map(|side| self.opposite(side));
        !self.is_boundary(edge) && left != right && !self.are_neighbors(left, right)
    }

    /// Replaces an edge by the other diagonal of its two triangles.
    pub(in super::super) fn flip(&mut self, edge: Half) {
        let [left, right] = [edge, edge.twin()].map(|side| [side, self.next(side), self.previous(side)]);
        for ([side, after, before], [_, across, _]) in [(left, right), (right, left)] {
            self.replace_outgoing(self.to(before), side, across);
            self.set_end(side, self.to(after));
            self.chain(&[side, before, across, side]);
            self.assign(across, self.face(side));
        }
    }

    /// The link condition of Dey and others: a collapse in a mesh of triangles keeps its topology if the
    /// edge's ends have no common neighbour but the corners opposite it.
    pub(in super::super) fn can_collapse(&self, edge: Half) -> bool {
        let [a, b] = self.ends(edge);
        let (mut of_a, mut of_b) = (ArrayVec::<_, MOST_SPOKES>::new(), ArrayVec::<_, MOST_SPOKES>::new());
        if self.neighbors(a).any(|it| of_a.try_push(it).is_err())
            || self.neighbors(b).any(|it| of_b.try_push(it).is_err())
        {
            return false;
        }
        let valences = [of_a.len(), of_b.len()];
        let [left, right] = [edge, edge.twin()].map(|side| self.face(side).map(|_| self.opposite(side)));
        let pinches_boundary = !self.is_boundary(edge) && self.is_on_boundary(a) && self.is_on_boundary(b);
        let is_lone_triangle = valences == [2, 2];
        let is_tetrahedron = valences == [3, 3] && !self.is_boundary(edge);
        let is_doubled = of_a.iter().filter(|&&neighbor| neighbor == b).count() > 1;
        !(pinches_boundary || is_lone_triangle || is_tetrahedron || is_doubled || left == right)
            && of_a
                .iter()
                .all(|&neighbor| !of_b.contains(&neighbor) || [left, right].contains(&Some(neighbor)))
    }

    /// Whether collapsing an edge to `position` would turn a triangle over, or leave one without area.
    pub(in super::super) fn collapse_folds(&self, edge: Half, position: Vec3) -> bool {
        let position = position.as_dvec3();
        [edge, edge.twin()].into_iter().any(|first| {
            let moved = self.position(self.from(first)).as_dvec3();
            // The face before the first spoke vanishes, and so does the one before the second.
            let mut spokes = cycle(first, |spoke| self.next(spoke.twin())).skip(1);
            let mut c = spokes.next().map_or(moved, |spoke| self.position(self.to(spoke)).as_dvec3());
            spokes.any(|spoke| {
                let b = self.position(self.to(spoke)).as_dvec3();
                let (before, after) = ((b - moved).cross(c - moved), (b - position).cross(c - position));
                let (product, areas) = (before.dot(after), before.length_squared() * after.length_squared());
                c = b;
                // The normal may turn by up to 78°.
                (product <= 0.0 || product * product <= 0.04 * areas)
                    && before != DVec3::ZERO
                    && self.face(spoke).is_some()
            })
        })
    }

    /// Merges the start of a half-edge into its end. The triangles on both sides vanish.
    pub(in super::super) fn collapse(&mut self, half: Half) {
        let [removed, survivor] = self.ends(half);
        self.change_cycle(
            half,
            |mesh, spoke| mesh.next(spoke.twin()),
            |mesh, spoke| mesh.set_end(spoke.twin(), survivor),
        );
        self.outgoing[removed.0] = None;
        self.outgoing[survivor.0] = Some(self.next(half));
        self.edges[half.edge()] = EdgeKind::Removed;
        let remains = [half, half.twin()].map(|side| {
            self.chain(&[self.previous(side), self.next(side)]);
            self.next(side)
        });
        for side in remains {
            if let Some(face) = self.face(side) {
                self.remove_two_sided(face, side);
            }
        }
        self.leave_along_hole(survivor);
    }

    /// Removes a face that has two sides left, and with it the edge of `side`.
    fn remove_two_sided(&mut self, face: FaceId, side: Half) {
        let (survivor, outer) = (self.next(side), side.twin());
        self.chain(&[self.previous(outer), survivor, self.next(outer)]);
        self.assign(survivor, self.face(outer));
        self.replace_outgoing(self.to(side), outer, survivor);
        self.replace_outgoing(self.from(side), side, survivor.twin());
        if self.edges[side.edge()] == EdgeKind::Crease {
            self.edges[survivor.edge()] = EdgeKind::Crease;
        }
        self.edges[side.edge()] = EdgeKind::Removed;
        self.faces[face.0] = None;
    }
}
