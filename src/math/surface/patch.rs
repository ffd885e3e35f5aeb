//! Bézier patches of any order, and their normals.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};

use crate::math::curve::{
    Point, bernstein_slope, bernstein_sum, bezier, bezier_derivative, project_derivative,
};

/// Tangents span no plane if their cross product is less than this share of their squared lengths.
const DEGENERATE: f32 = 1e-4;
/// How far towards the middle the normal is then taken.
const STEP_INSIDE: f32 = 2e-3;

/// A surface over the unit square. Its clones share their control points.
#[derive(Clone, Debug, PartialEq)]
pub struct BezierPatch<P = Vec3> {
    order: [usize; 2],
    points: Arc<[P]>,
}

impl<P: Point> BezierPatch<P> {
    /// The patch whose points come in rows of `columns`.
    ///
    /// # Panics
    /// Unless they fill one or more whole rows.
    #[track_caller]
    pub fn new(columns: usize, points: impl IntoIterator<Item = P>) -> Self {
        let points = Arc::from_iter(points);
        let count = points.len();
        assert!(count > 0 && count.is_multiple_of(columns), "{count} points make no rows of {columns}");
        Self { order: [columns, count / columns], points }
    }

    /// How many control points it has along u and along v.
    pub fn order(&self) -> [usize; 2] {
        self.order
    }

    /// The control points, row by row.
    pub fn points(&self) -> &[P] {
        &self.points
    }

    /// One row of them, counted from 0.
    pub fn row(&self, v: usize) -> &[P] {
        &self.points[v * self.order[0]..][..self.order[0]]
    }

    /// The point at (u, v).
    pub fn point(&self, at: Vec2) -> P {
        bernstein_sum(self.order[1], at.y, |v| bezier(self.row(v), at.x))
    }

    /// The derivatives along u and along v.
    pub fn partials(&self, at: Vec2) -> [P; 2] {
        let [columns, rows] = self.order;
        // Differences come first, so that an edge whose points are all the same gives exactly zero.
        [
            bernstein_sum(rows, at.y, |v| bezier_derivative(self.row(v), at.x)),
            bernstein_sum(columns, at.x, |u| bernstein_slope(rows, at.y, |v| self.row(v)[u])),
        ]
    }
}

impl BezierPatch<Vec3> {
    /// The unit normal, ∂/∂u × ∂/∂v. Where an edge has shrunk to a point, that product vanishes, and the
    /// normal is taken a small step inside. It is zero only if the patch has no area there either.
    pub fn normal(&self, at: Vec2) -> Vec3 {
        normal(at, |at| self.partials(at))
    }
}

impl BezierPatch<Vec4> {
    /// The unit normal of the rational patch, also at a pole.
    pub fn rational_normal(&self, at: Vec2) -> Vec3 {
        normal(at, |at| {
            let point = self.point(at);
            self.partials(at).map(|partial| project_derivative(point, partial))
        })
    }
}

/// At a rational patch's pole one tangent is not zero but rounding noise, so it is judged against the other.
fn normal(at: Vec2, tangents: impl Fn(Vec2) -> [Vec3; 2]) -> Vec3 {
    let [along_u, along_v] = tangents(at);
    let cross = along_u.cross(along_v);
    if cross.length() > DEGENERATE * (along_u.length_squared() + along_v.length_squared()) {
        return cross.normalize_or_zero();
    }
    let [along_u, along_v] = tangents(at.lerp(Vec2::splat(0.5), STEP_INSIDE));
    along_u.cross(along_v).normalize_or_zero()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_of_any_order_reproduces_a_saddle_and_its_normal() {
        // z = xy is bilinear, so evenly spaced samples of it are its control points.
        let saddle = |x: f32, y: f32| Vec3::new(x, y, x * y);
        let shares = |count: usize| (0..count).map(move |index| index as f32 / (count - 1) as f32);
        for [columns, rows] in [[2, 2], [4, 4], [3, 30]] {
            let points = shares(rows).flat_map(|y| shares(columns).map(move |x| saddle(x, y)));
            let (patch, at) = (BezierPatch::new(columns, points), Vec2::new(0.2, 0.7));
            assert!(patch.point(at).abs_diff_eq(saddle(0.2, 0.7), 1e-6));
            assert!(patch.normal(at).abs_diff_eq(Vec3::new(-0.7, -0.2, 1.0).normalize(), 1e-6));
        }
    }
}
