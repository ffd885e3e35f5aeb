//! Subdivision: Chaikin's for curves, Loop's for triangles, and Catmull and Clark's for any faces.

use glam::Vec3;

use super::{
    HalfEdgeMesh, MOST_CURVE_POINTS, MeshError,
    half_edge::{Half, VertexId},
    within_cap,
};
use crate::cg::Progress;

/// Cuts the corners of a polygon `levels` times, at ¼ and ¾ of each side. The limit is the quadratic
/// B-spline. An open polygon keeps its two ends.
pub fn chaikin(points: &[Vec3], closed: bool, levels: u32) -> Result<Vec<Vec3>, MeshError> {
    let mut points = points.to_vec();
    if points.len() < 2 {
        return Ok(points);
    }
    if points.len().saturating_mul(2_usize.saturating_pow(levels)) > MOST_CURVE_POINTS {
        return Err(MeshError::TooMany { what: "points", most: MOST_CURVE_POINTS });
    }
    for _ in 0..levels {
        let (first, last) = (points[0], points[points.len() - 1]);
        let sides = points.iter().zip(points[1..].iter().chain(closed.then_some(&first)));
        let cuts = sides.flat_map(|(&a, &b)| [a.lerp(b, 0.25), a.lerp(b, 0.75)]);
        points =
            if closed { cuts.collect() } else { [first].into_iter().chain(cuts).chain([last]).collect() };
    }
    Ok(points)
}

/// A rule that refines a mesh towards a smooth surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scheme {
    /// Splits each triangle into four. Other faces are first split into triangles.
    Loop,
    /// Splits each face of n sides into n quads. On a regular grid, the limit is the bicubic B-spline.
    CatmullClark,
}

pub(super) fn mean(points: impl Iterator<Item = Vec3>) -> Vec3 {
    let (sum, count) = points.fold((Vec3::ZERO, 0.0), |(sum, count), point| (sum + point, count + 1.0));
    sum / count
}

impl HalfEdgeMesh {
    /// The mesh after `levels` steps of a scheme. Boundaries and creases become cubic B-splines, and a vertex
    /// where three of them meet stays where it is.
    pub fn subdivided(&self, scheme: Scheme, levels: u32, progress: &Progress) -> Result<Self, MeshError> {
        let triangles_after_one_step = match scheme {
            Scheme::Loop => 4 * self.triangle_count(),
            Scheme::CatmullClark => 2 * self.faces().map(|side| self.sides(side).count()).sum::<usize>(),
        };
        if levels > 0 {
            within_cap(triangles_after_one_step.saturating_mul(4_usize.saturating_pow(levels - 1)))?;
        }
        let mut mesh = self.clone();
        for left in (1..=levels).rev().take_while(|_| !progress.should_stop()) {
            progress.report(0.25_f32.powi(left as i32));
            match scheme {
                Scheme::Loop => mesh.loop_step(),
                Scheme::CatmullClark => mesh.catmull_clark_step(),
            }
        }
        Ok(mesh)
    }

    fn loop_step(&mut self) {
        self.triangulate();
        let vertex_rule = |mesh: &Self, vertex| {
            let n = mesh.spokes(vertex).count() as f32;
            let beta = if n == 3.0 { 3.0 / 16.0 } else { 3.0 / (8.0 * n) };
            let neighbors: Vec3 = mesh.neighbors(vertex).map(|neighbor| mesh.position(neighbor)).sum();
            (1.0 - n * beta) * mesh.position(vertex) + beta * neighbors
        };
        let edge_rule = |mesh: &Self, edge: Half| {
            let ([a, b, c], [_, _, d]) = (mesh.triangle(edge), mesh.triangle(edge.twin()));
            3.0 / 8.0 * (a + b) + 1.0 / 8.0 * (c + d)
        };
        for mut side in self.refine_edges(vertex_rule, edge_rule) {
            for _corner in 0..3 {
                side = self.split_face(side, 2);
            }
        }
    }

    fn catmull_clark_step(&mut self) {
        let face_points = self.per_face(|side| mean(self.corners(side).map(|corner| self.position(corner))));
        let face_point = |mesh: &Self, side| face_points[mesh.face(side).expect("a side has a face").0];
        let vertex_rule = |mesh: &Self, vertex| {
            let n = mesh.spokes(vertex).count() as f32;
            let faces = mean(mesh.spokes(vertex).map(|spoke| face_point(mesh, spoke)));
            let edges = mean(mesh.spokes(vertex).map(|spoke| mesh.midpoint(spoke)));
            (faces + 2.0 * edges + (n - 3.0) * mesh.position(vertex)) / n
        };
        let edge_rule = |mesh: &Self, edge: Half| {
            (2.0 * mesh.midpoint(edge) + face_point(mesh, edge) + face_point(mesh, edge.twin())) / 4.0
        };
        for side in self.refine_edges(vertex_rule, edge_rule) {
            let (corners, center) = (self.sides(side).count() / 2, face_point(self, side));
            let to_center = self.split_face(side, 2);
            self.split_edge(to_center, center);
            for _ in 2..corners {
                self.split_face(to_center, 3);
            }
        }
    }

    /// What the schemes share: moves the old vertices, and puts a new one into each edge. The rules are for
    /// where the surface is smooth. Returns a side of each face that ends at a new vertex.
    fn refine_edges(
        &mut self,
        vertex_rule: impl Fn(&Self, VertexId) -> Vec3,
        edge_rule: impl Fn(&Self, Half) -> Vec3,
    ) -> Vec<Half> {
        let vertex_point = |vertex| match self.sharp_neighbors(vertex)[..] {
            [] | [_] => vertex_rule(self, vertex),
            [a, b] => 3.0 / 4.0 * self.position(vertex) + 1.0 / 8.0 * (self.position(a) + self.position(b)),
            _ => self.position(vertex),
        };
        let edge_point = |edge| if self.is_sharp(edge) { self.midpoint(edge) } else { edge_rule(self, edge) };
        let vertex_points: Vec<_> = self.vertices().map(|vertex| (vertex, vertex_point(vertex))).collect();
        let edge_points: Vec<_> = self.edges().map(|edge| (edge, edge_point(edge))).collect();

        let first_new = VertexId(self.vertex_slots());
        for (vertex, point) in vertex_points {
            self.move_to(vertex, point);
        }
        for (edge, point) in edge_points {
            self.split_edge(edge, point);
        }
        self.faces().map(|side| if self.to(side) >= first_new { side } else { self.next(side) }).collect()
    }
}
