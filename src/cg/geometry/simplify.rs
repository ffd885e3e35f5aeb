//! Garland and Heckbert's simplification: collapse the edge that moves the surface least, again and again.

use std::ops::Add;

use glam::{DVec3, Vec3, Vec3Swizzles};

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
#[derive(Clone, Copy, Default)]
struct Quadric {
    /// A is symmetric. These are its diagonal, and then its entries yz, zx and xy.
    diagonal: DVec3,
    mixed: DVec3,
    b: DVec3,
    c: f64,
}

/// The product of a symmetric matrix and a vector.
#[inline]
fn times(diagonal: DVec3, mixed: DVec3, vector: DVec3) -> DVec3 {
    diagonal * vector + mixed.zxy() * vector.yzx() + mixed.yzx() * vector.zxy()
}

impl Quadric {
    /// The normal's length is the square root of the plane's weight.
    #[inline]
    fn plane(point: DVec3, normal: DVec3) -> Self {
        let d = -normal.dot(point);
        Self { diagonal: normal * normal, mixed: normal.yzx() * normal.zxy(), b: normal * d, c: d * d }
    }

    #[inline]
    fn at(&self, point: DVec3) -> f64 {
        point.dot(times(self.diagonal, self.mixed, point) + 2.0 * self.b) + self.c
    }

    /// The sum of the planes' weights.
    #[inline]
    fn weight(&self) -> f64 {
        self.diagonal.element_sum()
    }

    /// The way from a point to where it is least, which solves Ap = −b by Cramer's rule.
    #[inline]
    fn descent(&self, point: DVec3) -> DVec3 {
        let (diagonal, mixed) = (self.diagonal + PULL * self.weight(), self.mixed);
        let minors = diagonal.yzx() * diagonal.zxy() - mixed * mixed;
        let mixed_minors = mixed.yzx() * mixed.zxy() - diagonal * mixed;
        let determinant = times(diagonal, mixed, DVec3::new(minors.x, mixed_minors.z, mixed_minors.y)).x;
        let step =
            times(minors, mixed_minors, times(self.diagonal, mixed, point) + self.b) * (-1.0 / determinant);
        if step.element_sum().is_finite() { step } else { DVec3::ZERO }
    }
}

impl Add for Quadric {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (diagonal, mixed) = (self.diagonal + other.diagonal, self.mixed + other.mixed);
        Self { diagonal, mixed, b: self.b + other.b, c: self.c + other.c }
    }
}

/// Edges by the first bits of their cost, which order as the costs do. Costs within a fifth of each other are as good as
/// equal, and a heap that told them apart would take most of the time.
struct Queue {
    buckets: Vec<Vec<Half>>,
    /// Those before it are empty.
    lowest: usize,
}

impl Queue {
    const SHIFT: u32 = f64::MANTISSA_DIGITS - 1 - 2;

    fn bucket(cost: f64) -> usize {
        (cost.abs().to_bits() >> Self::SHIFT) as usize
    }

    fn push(&mut self, edge: Half, bucket: usize) {
        self.buckets[bucket].push(edge);
        self.lowest = self.lowest.min(bucket);
    }

    /// The cheapest edges, and their bucket.
    fn pop_all(&mut self) -> Option<(Vec<Half>, usize)> {
        self.lowest += self.buckets[self.lowest..].iter().position(|bucket| !bucket.is_empty())?;
        Some((std::mem::take(&mut self.buckets[self.lowest]), self.lowest))
    }
}

struct Simplifier {
    mesh: HalfEdgeMesh,
    /// The quadrics are about this point of the mesh, lest rounding swamp those of a distant one.
    origin: DVec3,
    quadrics: Vec<Quadric>,
    /// A collapse only adds planes to the edges round it, so their costs are worked out anew when their turn has come.
    queue: Queue,
    /// Whether one of a vertex's edges was refused, and should be tried again when a neighbour changes.
    is_waiting: Vec<bool>,
    is_refused: Vec<bool>,
}

impl Simplifier {
    fn new(mesh: HalfEdgeMesh) -> Self {
        let origin = mesh.vertices().next().map_or(DVec3::ZERO, |vertex| mesh.position(vertex).as_dvec3());
        let mut quadrics = vec![Quadric::default(); mesh.vertex_slots()];
        for first in mesh.faces() {
            let [a, b, c] = mesh.triangle(first).map(|corner| corner.as_dvec3() - origin);
            let area = (b - a).cross(c - a) / 2.0;
            let plane = Quadric::plane(a, area / area.length().sqrt().max(f64::MIN_POSITIVE));
            for side in mesh.sides(first) {
                let [from, to] = mesh.ends(side);
                quadrics[from.0] = quadrics[from.0] + plane;
                if mesh.is_boundary(side) {
                    let [a, b] = [from, to].map(|end| mesh.position(end).as_dvec3() - origin);
                    let fence =
                        Quadric::plane(a, (b - a).cross(area.normalize_or_zero()) * BOUNDARY_WEIGHT.sqrt());
                    [from, to].iter().for_each(|end| quadrics[end.0] = quadrics[end.0] + fence);
                }
            }
        }
        let queue =
            Queue { buckets: vec![Vec::new(); Queue::bucket(f64::from_bits(u64::MAX)) + 1], lowest: 0 };
        let (is_waiting, is_refused) = (vec![false; quadrics.len()], vec![false; mesh.edge_slots()]);
        Self { mesh, origin, quadrics, queue, is_waiting, is_refused }
    }

    /// Where an edge's ends would best meet, and the bucket for the cost of that.
    #[inline]
    fn plan(&self, edge: Half) -> (Vec3, usize) {
        let [from, to] = self.mesh.ends(edge);
        let (a, b) = (
            self.mesh.position(from).as_dvec3() - self.origin,
            self.mesh.position(to).as_dvec3() - self.origin,
        );
        let (quadric, middle, squared) =
            (self.quadrics[from.0] + self.quadrics[to.0], a.midpoint(b), a.distance_squared(b));
        // Planes that are almost parallel may meet far away.
        let step = quadric.descent(middle);
        let is_far = step.length_squared() > 4.0 * squared;
        let best = middle + if is_far { step.clamp_length_max(2.0 * squared.sqrt()) } else { step };
        // Among edges that cost nothing, the short ones go first.
        let cost = quadric.at(best).max(0.0) + 1e-9 * quadric.weight() * squared;
        ((best + self.origin).as_vec3(), Queue::bucket(cost))
    }

    /// Queues the refused edges of a vertex again.
    fn retry(&mut self, vertex: VertexId) {
        self.is_waiting[vertex.0] = false;
        for spoke in self.mesh.spokes(vertex).take(MOST_SPOKES) {
            if std::mem::take(&mut self.is_refused[spoke.edge()]) {
                self.queue.push(spoke, self.plan(spoke).1);
            }
        }
    }

    /// Collapses an edge if it still belongs in this bucket and may go, and tells how many triangles went with it.
    fn try_to_collapse(&mut self, edge: Half, bucket: usize) -> usize {
        if self.mesh.is_removed(edge) {
            return 0;
        }
        let ([removed, survivor], (position, due)) = (self.mesh.ends(edge), self.plan(edge));
        if due > bucket {
            self.queue.push(edge, due);
            return 0;
        }
        if !self.mesh.can_collapse(edge) || self.mesh.collapse_folds(edge, position) {
            (self.is_waiting[removed.0], self.is_waiting[survivor.0]) = (true, true);
            self.is_refused[edge.edge()] = true;
            return 0;
        }
        let triangles = if self.mesh.is_boundary(edge) { 1 } else { 2 };
        self.mesh.collapse(edge);
        self.mesh.move_to(survivor, position);
        self.quadrics[survivor.0] = self.quadrics[survivor.0] + self.quadrics[removed.0];
        self.is_waiting[survivor.0] |= self.is_waiting[removed.0];
        let waiting =
            self.mesh.neighbors(survivor).chain([survivor]).filter(|vertex| self.is_waiting[vertex.0]);
        Vec::from_iter(waiting).into_iter().for_each(|vertex| self.retry(vertex));
        triangles
    }
}

impl HalfEdgeMesh {
    /// The surface in at most `triangles` triangles, by quadric edge collapse. It keeps its parts, holes and
    /// handles, and no triangle turns over, so it has more where those rules allow no further collapse.
    pub fn simplified(&self, triangles: usize, progress: &Progress) -> Self {
        let mut mesh = self.clone().without_uvs();
        mesh.triangulate();
        let at_first = mesh.faces().count();
        let (mut simplifier, mut left) = (Simplifier::new(mesh), at_first);
        for edge in simplifier.mesh.edges() {
            simplifier.queue.push(edge, simplifier.plan(edge).1);
        }
        while left > triangles
            && let Some((edges, bucket)) = simplifier.queue.pop_all()
        {
            for edges in edges.chunks(1024) {
                if progress.should_stop() {
                    return simplifier.mesh;
                }
                for &edge in edges {
                    left -= if left > triangles { simplifier.try_to_collapse(edge, bucket) } else { 0 };
                }
                progress.report((at_first - left) as f32 / (at_first - triangles) as f32);
            }
        }
        simplifier.mesh
    }
}
