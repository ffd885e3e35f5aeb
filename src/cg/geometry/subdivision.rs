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

/// What the rules average: a value at the start of each half-edge.
#[derive(Clone, Copy)]
enum Channel {
    Position,
    Uv,
}

impl HalfEdgeMesh {
    fn at(&self, channel: Channel, half: Half) -> Vec3 {
        match channel {
            Channel::Position => self.position(self.from(half)),
            Channel::Uv => self.uv(half).extend(0.0),
        }
    }

    fn at_end(&self, channel: Channel, half: Half) -> Vec3 {
        self.at(channel, self.next(half))
    }

    fn halfway(&self, channel: Channel, half: Half) -> Vec3 {
        self.at(channel, half).midpoint(self.at_end(channel, half))
    }

    /// The mesh after `levels` steps of a scheme. Boundaries and creases become cubic B-splines, and a vertex
    /// where three of them meet stays where it is.
    ///
    /// Texture coordinates follow the same rules within a chart. Its seams and boundaries keep their course in the
    /// texture, so that no face comes to show a neighbouring chart.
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
        let vertex_rule = |mesh: &Self, channel, vertex, own: Vec3| {
            let n = mesh.spokes(vertex).count() as f32;
            let beta = if n == 3.0 { 3.0 / 16.0 } else { 3.0 / (8.0 * n) };
            let neighbors: Vec3 = mesh.spokes(vertex).map(|spoke| mesh.at_end(channel, spoke)).sum();
            (1.0 - n * beta) * own + beta * neighbors
        };
        let edge_rule = |mesh: &Self, channel, edge: Half| {
            let [a, b] = [edge, edge.twin()].map(|side| mesh.at(channel, side));
            let [c, d] = [edge, edge.twin()].map(|side| mesh.at_end(channel, mesh.next(side)));
            3.0 / 8.0 * (a + b) + 1.0 / 8.0 * (c + d)
        };
        for mut side in self.refine_edges(vertex_rule, edge_rule) {
            for _corner in 0..3 {
                side = self.split_face(side, 2);
            }
        }
    }

    fn catmull_clark_step(&mut self) {
        let face_points = [Channel::Position, Channel::Uv]
            .map(|channel| self.per_face(|first| mean(self.sides(first).map(|side| self.at(channel, side)))));
        let face_point = |mesh: &Self, channel, side| {
            face_points[channel as usize][mesh.face(side).expect("a side has a face").0]
        };
        let vertex_rule = |mesh: &Self, channel: Channel, vertex, own: Vec3| {
            let n = mesh.spokes(vertex).count() as f32;
            let faces = mean(mesh.spokes(vertex).map(|spoke| face_point(mesh, channel, spoke)));
            let edges = mean(mesh.spokes(vertex).map(|spoke| mesh.halfway(channel, spoke)));
            (faces + 2.0 * edges + (n - 3.0) * own) / n
        };
        let edge_rule = |mesh: &Self, channel: Channel, edge: Half| {
            let [left, right] = [edge, edge.twin()].map(|side| face_point(mesh, channel, side));
            (2.0 * mesh.halfway(channel, edge) + left + right) / 4.0
        };
        for side in self.refine_edges(vertex_rule, edge_rule) {
            let [center, uv] =
                [Channel::Position, Channel::Uv].map(|channel| face_point(self, channel, side));
            let corners = self.sides(side).count() / 2;
            let to_center = self.split_face(side, 2);
            let center = self.split_edge(to_center, center);
            self.set_uv_at(center, uv.truncate());
            for _ in 2..corners {
                self.split_face(to_center, 3);
            }
        }
    }

    /// What the schemes share: moves the old vertices, and puts a new one into each edge. The rules are for
    /// where the surface is smooth. Returns a side of each face that ends at a new vertex.
    fn refine_edges(
        &mut self,
        vertex_rule: impl Fn(&Self, Channel, VertexId, Vec3) -> Vec3,
        edge_rule: impl Fn(&Self, Channel, Half) -> Vec3,
    ) -> Vec<Half> {
        let vertex_point = |channel, vertex| {
            let own = self.at(channel, self.leaving(vertex));
            let sharp = self.spokes(vertex).filter(|&spoke| self.is_sharp(spoke));
            match Vec::from_iter(sharp.map(|spoke| self.at_end(channel, spoke)))[..] {
                [] | [_] => vertex_rule(self, channel, vertex, own),
                [a, b] => 3.0 / 4.0 * own + 1.0 / 8.0 * (a + b),
                _ => own,
            }
        };
        let edge_point = |channel, edge| {
            if self.is_sharp(edge) { self.halfway(channel, edge) } else { edge_rule(self, channel, edge) }
        };
        // On a seam, the old corners keep their coordinates, and `split_edge` puts the new ones halfway.
        let in_chart = |edge| self.has_uvs() && !self.is_seam(edge);
        let vertex_points = Vec::from_iter(self.vertices().map(|vertex| {
            let uv = self.spokes(vertex).all(in_chart).then(|| vertex_point(Channel::Uv, vertex));
            (vertex, vertex_point(Channel::Position, vertex), uv)
        }));
        let edge_points = Vec::from_iter(self.edges().map(|edge| {
            (edge, edge_point(Channel::Position, edge), in_chart(edge).then(|| edge_point(Channel::Uv, edge)))
        }));

        let first_new = VertexId(self.vertex_slots());
        for (vertex, point, uv) in vertex_points {
            self.move_to(vertex, point);
            uv.into_iter().for_each(|uv| self.set_uv_at(vertex, uv.truncate()));
        }
        for (edge, point, uv) in edge_points {
            let middle = self.split_edge(edge, point);
            uv.into_iter().for_each(|uv| self.set_uv_at(middle, uv.truncate()));
        }
        self.faces().map(|side| if self.to(side) >= first_new { side } else { self.next(side) }).collect()
    }
}
