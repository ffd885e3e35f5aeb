//! Garland and Heckbert's simplification: collapse the edge that moves the surface least, again and again.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Add};

use glam::{DMat3, DVec3, Vec3};

use super::{
    HalfEdgeMesh,
    half_edge::{Half, MOST_SPOKES, VertexId},
};
use crate::cg::Progress;

/// How much more it costs to move a boundary sideways than to leave a face.
const BOUNDARY_WEIGHT: f64 = 4.0;
/// A slight pull towards an edge's middle. It decides where planes leave the point open, as on a flat face.
const PULL: f64 = 1e-6;

/// A weighted sum of squared distances to planes: Q(p) = pᵀAp + 2b·p + c.
#[derive(Clone, Copy)]
struct Quadric {
    a: DMat3,
    b: DVec3,
    c: f64,
}

impl Quadric {
    const ZERO: Self = Self { a: DMat3::ZERO, b: DVec3::ZERO, c: 0.0 };

    fn plane(point: DVec3, normal: DVec3, weight: f64) -> Self {
        let (d, weighted) = (-normal.dot(point), weight * normal);
        let a = DMat3::from_cols(weighted * normal.x, weighted * normal.y, weighted * normal.z);
        Self { a, b: weighted * d, c: weight * d * d }
    }

    fn at(&self, point: DVec3) -> f64 {
        point.dot(self.a * point + 2.0 * self.b) + self.c
    }

    /// The sum of the planes' weights.
    fn weight(&self) -> f64 {
        self.a.x_axis.x + self.a.y_axis.y + self.a.z_axis.z
    }

    /// The point where it is least, which solves Ap = −b.
    fn minimum_near(&self, point: DVec3) -> DVec3 {
        let pulled = self.a / self.weight() + PULL * DMat3::IDENTITY;
        let step = pulled.inverse() * (self.a * point + self.b) / self.weight();
        if step.is_finite() { point - step } else { point }
    }
}

impl Add for Quadric {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { a: self.a + other.a, b: self.b + other.b, c: self.c + other.c }
    }
}

struct Simplifier {
    mesh: HalfEdgeMesh,
    /// The quadrics are about this point of the mesh, lest rounding swamp those of a distant one.
    origin: DVec3,
    quadrics: Vec<Quadric>,
    /// The edges by the bits of their cost, which order as the costs do, each with the time it was queued.
    queue: BinaryHeap<Reverse<(u64, Half, usize)>>,
    collapses: usize,
    /// When each vertex last changed. Older entries of its edges are void.
    changed_at: Vec<usize>,
    /// Whether one of a vertex's edges was refused, and should be tried again when a neighbour changes.
    is_waiting: Vec<bool>,
}

impl Simplifier {
    fn new(mesh: HalfEdgeMesh) -> Self {
        let origin = mesh.vertices().next().map_or(DVec3::ZERO, |vertex| mesh.position(vertex).as_dvec3());
        let mut quadrics = vec![Quadric::ZERO; mesh.vertex_slots()];
        for side in mesh.faces().flat_map(|first| mesh.sides(first)) {
            let [a, b, c] = mesh.triangle(side).map(|corner| corner.as_dvec3() - origin);
            let (area, [from, to]) = ((b - a).cross(c - a) / 2.0, mesh.ends(side));
            quadrics[from.0] = quadrics[from.0] + Quadric::plane(a, area.normalize_or_zero(), area.length());
            if mesh.is_boundary(side) {
                let outwards = (b - a).cross(area).normalize_or_zero();
                let fence = Quadric::plane(a, outwards, BOUNDARY_WEIGHT * a.distance_squared(b));
                [from, to].iter().for_each(|end| quadrics[end.0] = quadrics[end.0] + fence);
            }
        }
        let (changed_at, is_waiting) = (vec![0; quadrics.len()], vec![false; quadrics.len()]);
        Self { mesh, origin, quadrics, queue: BinaryHeap::new(), collapses: 0, changed_at, is_waiting }
    }

    /// Where an edge's ends would best meet, and the cost of that.
    fn plan(&self, edge: Half) -> (Vec3, f64) {
        let ends = self.mesh.ends(edge);
        let [a, b] = ends.map(|end| self.mesh.position(end).as_dvec3() - self.origin);
        let (quadric, middle) = (self.quadrics[ends[0].0] + self.quadrics[ends[1].0], a.midpoint(b));
        // Planes that are almost parallel may meet far away.
        let best = middle + (quadric.minimum_near(middle) - middle).clamp_length_max(2.0 * a.distance(b));
        // Among edges that cost nothing, the short ones go first.
        let cost = quadric.at(best).max(0.0) + 1e-9 * quadric.weight() * a.distance_squared(b);
        ((best + self.origin).as_vec3(), cost)
    }

    fn enqueue(&mut self, edge: Half) {
        self.queue.push(Reverse((self.plan(edge).1.to_bits(), edge, self.collapses)));
    }

    fn renew(&mut self, vertex: VertexId) {
        (self.changed_at[vertex.0], self.is_waiting[vertex.0]) = (self.collapses, false);
        for spoke in self.mesh.spokes(vertex).take(MOST_SPOKES).collect::<Vec<_>>() {
            self.enqueue(spoke);
        }
    }

    /// Collapses the cheapest edge that may go, and tells how many triangles went with it.
    fn collapse_cheapest(&mut self) -> Option<usize> {
        loop {
            let Reverse((_, edge, queued_at)) = self.queue.pop()?;
            let [removed, survivor] = self.mesh.ends(edge);
            if self.mesh.is_removed(edge)
                || self.changed_at[removed.0].max(self.changed_at[survivor.0]) > queued_at
            {
                continue;
            }
            let (position, _) = self.plan(edge);
            if !self.mesh.can_collapse(edge) || self.mesh.collapse_folds(edge, position) {
                (self.is_waiting[removed.0], self.is_waiting[survivor.0]) = (true, true);
                continue;
            }
            let triangles = if self.mesh.is_boundary(edge) { 1 } else { 2 };
            self.mesh.collapse(edge);
            self.mesh.move_to(survivor, position);
            self.quadrics[survivor.0] = self.quadrics[survivor.0] + self.quadrics[removed.0];
            self.collapses += 1;
            let waiting = self.mesh.neighbors(survivor).filter(|neighbor| self.is_waiting[neighbor.0]);
            for vertex in waiting.chain([survivor]).collect::<Vec<_>>() {
                self.renew(vertex);
            }
            return Some(triangles);
        }
    }
}

impl HalfEdgeMesh {
    /// The surface in at most `triangles` triangles, by quadric edge collapse. It keeps its parts, holes and
    /// handles, and no triangle turns over, so it has more where those rules allow no further collapse.
    pub fn simplified(&self, triangles: usize, progress: &Progress) -> Self {
        let mut mesh = self.clone().without_uvs();
        mesh.triangulate();
        let (at_first, edges) = (mesh.triangle_count(), Vec::from_iter(mesh.edges()));
        let (mut simplifier, mut left) = (Simplifier::new(mesh), at_first);
        edges.into_iter().for_each(|edge| simplifier.enqueue(edge));
        while left > triangles
            && !progress.should_stop()
            && let Some(gone) = simplifier.collapse_cheapest()
        {
            left -= gone;
            progress.report((at_first - left) as f32 / (at_first - triangles) as f32);
        }
        simplifier.mesh
    }
}
