//! Botsch and Kobbelt's remeshing: split, collapse, flip and relax, until all edges are about equally long.

use std::collections::BinaryHeap;

use glam::Vec3;

use super::{
    HalfEdgeMesh, MeshError,
    half_edge::{Half, VertexId, angle},
    subdivision::mean,
    within_cap,
};
use crate::cg::{Bvh, Progress};

/// A boundary or a crease that bends by more has a corner there.
const CORNER: f32 = 35.0_f32.to_radians();
/// A flip removes a wider angle, whatever the valences say.
const TOO_WIDE: f32 = 140.0_f32.to_radians();

impl HalfEdgeMesh {
    /// The surface in nearly equilateral triangles with edges of about `length`, after so many `rounds`; ten
    /// are enough. It keeps its parts, holes and handles, its boundaries and creases, and their corners.
    pub fn remeshed(&self, length: f32, rounds: u32, progress: &Progress) -> Result<Self, MeshError> {
        if !(length.is_finite() && length > 0.0) {
            return Err(MeshError::NotPositive { what: "edge length" });
        }
        let mut mesh = self.clone().without_uvs();
        mesh.triangulate();
        let original = mesh.to_mesh();
        within_cap((original.area() / (3.0_f32.sqrt() / 4.0 * length * length)) as usize)?;
        let (surface, sharp_lines) = (Bvh::new(&original), Bvh::of_segments(mesh.sharp_edges().into_iter()));
        for round in (0..rounds).take_while(|_| !progress.should_stop()) {
            progress.report(round as f32 / rounds as f32);
            mesh.split_longer_than(4.0 / 3.0 * length)?;
            mesh.collapse_shorter_than(4.0 / 5.0 * length, 4.0 / 3.0 * length);
            mesh.flip_towards_regular();
            mesh.relax_on(&surface, &sharp_lines);
        }
        Ok(mesh)
    }

    /// Halving the longest edge first makes no triangle much thinner than it was.
    fn split_longer_than(&mut self, longest: f32) -> Result<(), MeshError> {
        let entry = |mesh: &Self, edge| {
            let length = mesh.vector(edge).length();
            // Far from the origin, there may be no number between an edge's ends.
            let has_middle = mesh.ends(edge).iter().all(|&end| mesh.position(end) != mesh.midpoint(edge));
            (length > longest && has_middle).then_some((length.to_bits(), edge))
        };
        let mut queue: BinaryHeap<_> = self.edges().filter_map(|edge| entry(self, edge)).collect();
        let mut triangles = self.triangle_count();
        while let Some((_, edge)) = queue.pop() {
            let middle = self.split_edge(edge, self.midpoint(edge));
            for spoke in self.faces_at(middle).collect::<Vec<_>>() {
                self.split_face(self.next(self.next(self.next(spoke))), 2);
                triangles += 1;
            }
            within_cap(triangles)?;
            queue.extend(self.spokes(middle).filter_map(|spoke| entry(self, spoke)));
        }
        Ok(())
    }

    /// Whether sharp lines end, meet or bend at a vertex.
    fn is_corner(&self, vertex: VertexId) -> bool {
        let here = self.position(vertex);
        match self.sharp_neighbors(vertex)[..] {
            [] => false,
            [a, b] => angle(here - self.position(a), self.position(b) - here) > CORNER,
            _ => true,
        }
    }

    /// Whether the start of a half-edge can slide to its end, and leave the sharp lines where they are.
    fn may_slide(&self, half: Half) -> bool {
        let start = self.from(half);
        self.sharp_neighbors(start).is_empty() || (self.is_sharp(half) && !self.is_corner(start))
    }

    fn collapse_shorter_than(&mut self, shortest: f32, longest: f32) {
        // Each pass takes the short edges first and leaves a changed vertex alone, so a fine mesh thins evenly.
        loop {
            let mut edges: Vec<_> =
                self.edges().filter(|&edge| self.vector(edge).length() < shortest).collect();
            edges.sort_by_cached_key(|&edge| self.vector(edge).length().to_bits());
            let (mut has_changed, mut collapses) = (vec![false; self.vertex_slots()], 0);
            for &edge in &edges {
                if !self.is_removed(edge)
                    && self.ends(edge).iter().all(|end| !has_changed[end.0])
                    && let Some(survivor) = self.try_collapse(edge, longest)
                {
                    has_changed[survivor.0] = true;
                    collapses += 1;
                }
            }
            if collapses <= edges.len() / 32 {
                break;
            }
        }
    }

    fn try_collapse(&mut self, edge: Half, longest: f32) -> Option<VertexId> {
        if !self.can_collapse(edge) {
            return None;
        }
        let (half, position) = match [edge, edge.twin()].map(|half| self.may_slide(half)) {
            [true, true] => (edge, self.midpoint(edge)),
            [true, _] => (edge, self.position(self.to(edge))),
            [_, true] => (edge.twin(), self.position(self.from(edge))),
            _ => return None,
        };
        let [removed, survivor] = self.ends(half);
        let is_far = |neighbor| self.position(neighbor).distance(position) > longest;
        if self.neighbors(removed).chain(self.neighbors(survivor)).any(is_far)
            || self.collapse_folds(half, position)
        {
            return None;
        }
        self.collapse(half);
        self.move_to(survivor, position);
        Some(survivor)
    }

    /// Flips the edges that bring their four vertices closer to one triangle for each 60° about them.
    fn flip_towards_regular(&mut self) {
        let mut excess = vec![0; self.vertex_slots()];
        for vertex in self.vertices() {
            let corner = |side| {
                let [a, b, c] = self.triangle(side);
                angle(b - a, c - a).to_degrees()
            };
            let around = if self.sharp_neighbors(vertex).is_empty() {
                360.0
            } else {
                self.faces_at(vertex).map(corner).sum()
            };
            excess[vertex.0] = self.faces_at(vertex).count() as i64 - (around / 60.0).round() as i64;
        }
        for edge in self.edges().filter(|&edge| !self.is_sharp(edge)).collect::<Vec<_>>() {
            let ([a, b], [c, d]) = (self.ends(edge), [edge, edge.twin()].map(|side| self.opposite(side)));
            // This is when the sum of the four squares falls.
            let evens_out = excess[a.0] + excess[b.0] - excess[c.0] - excess[d.0] > 2;
            let widest = |[p, q]: [VertexId; 2], corners: [VertexId; 2]| {
                let angle_at =
                    |at| angle(self.position(p) - self.position(at), self.position(q) - self.position(at));
                angle_at(corners[0]).max(angle_at(corners[1]))
            };
            let (now, flipped) = (widest([a, b], [c, d]), widest([c, d], [a, b]));
            let helps = if now.max(flipped) > TOO_WIDE { flipped < now } else { evens_out };
            if helps && !self.flip_folds(edge) && self.can_flip(edge) {
                self.flip(edge);
                for (vertex, change) in [(a, -1), (b, -1), (c, 1), (d, 1)] {
                    excess[vertex.0] += change;
                }
            }
        }
    }

    /// Whether the triangles on the other diagonal would meet at more than 60°.
    fn flip_folds(&self, edge: Half) -> bool {
        let ([a, b, c], [_, _, d]) = (self.triangle(edge), self.triangle(edge.twin()));
        let [left, right] = [(d - a).cross(c - a), (c - b).cross(d - b)].map(Vec3::normalize_or_zero);
        left.dot(right) < 0.5
    }

    /// The way from an inner vertex to the centre of gravity of its triangles, within its tangent plane.
    fn step_to_middle(&self, vertex: VertexId) -> Vec3 {
        let (mut normal, mut moment, mut area) = (Vec3::ZERO, Vec3::ZERO, f32::MIN_POSITIVE);
        for [a, b, c] in self.spokes(vertex).map(|side| self.triangle(side)) {
            let across = (b - a).cross(c - a);
            normal += across;
            moment += across.length() * ((b - a) + (c - a)) / 3.0;
            area += across.length();
        }
        let (step, normal) = (moment / area, normal.normalize_or_zero());
        step - step.dot(normal) * normal
    }

    /// Moves each vertex towards the middle of its surroundings, along the surface or along its sharp line.
    fn relax_on(&mut self, surface: &Bvh, sharp_lines: &Bvh) {
        for vertex in self.vertices().collect::<Vec<_>>() {
            let (here, along_line) = (self.position(vertex), self.sharp_neighbors(vertex));
            let moved = if along_line.is_empty() {
                surface.nearest(here + self.step_to_middle(vertex))
            } else if self.is_corner(vertex) {
                None
            } else {
                sharp_lines.nearest(mean(along_line.into_iter().map(|neighbor| self.position(neighbor))))
            };
            self.move_to(vertex, moved.unwrap_or(here));
        }
    }
}
