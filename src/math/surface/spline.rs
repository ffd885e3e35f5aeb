//! B-spline surfaces. With homogeneous control points they are NURBS.

use glam::{Vec2, Vec4};

use super::BezierPatch;
use crate::math::curve::{Knots, Point, Spline};

/// A net of control points, with knots along u and along v.
#[derive(Clone, Debug, PartialEq)]
pub struct SplineSurface<P> {
    knots: [Knots; 2],
    points: Vec<P>,
}

impl<P: Point> SplineSurface<P> {
    /// The surface on these knots, with its points in rows along u.
    ///
    /// # Panics
    /// Unless there are as many points as the knots [take](Knots::point_count).
    #[track_caller]
    pub fn new(knots: [Knots; 2], points: impl Into<Vec<P>>) -> Self {
        let (points, needed): (Vec<P>, _) = (points.into(), knots[0].point_count() * knots[1].point_count());
        assert_eq!(points.len(), needed, "the points given, and those that the knots take");
        Self { knots, points }
    }

    /// The knots along u and along v.
    pub fn knots(&self) -> &[Knots; 2] {
        &self.knots
    }

    /// The control points, row by row.
    pub fn points(&self) -> &[P] {
        &self.points
    }

    fn rows(&self) -> impl Iterator<Item = Spline<P>> {
        self.points.chunks(self.knots[0].point_count()).map(|row| Spline::new(self.knots[0].clone(), row))
    }

    /// The curve along v through one point from each row.
    fn across(&self, points: impl Iterator<Item = P>) -> Spline<P> {
        Spline::new(self.knots[1].clone(), Vec::from_iter(points))
    }

    /// One row's points, by their column.
    fn row(&self, row: usize) -> impl Fn(usize) -> P {
        move |column| self.points[row * self.knots[0].point_count() + column]
    }

    /// The point at (u, v).
    pub fn point(&self, at: Vec2) -> P {
        self.knots[1].sum(at.y, |row| self.knots[0].sum(at.x, self.row(row)))
    }

    /// The derivatives along u and along v.
    pub fn partials(&self, at: Vec2) -> [P; 2] {
        let [u, v] = &self.knots;
        [v.sum(at.y, |row| u.slope(at.x, self.row(row))), v.slope(at.y, |row| u.sum(at.x, self.row(row)))]
    }

    /// The Bézier patches between the breaks along u and along v, in rows along u. The breaks are as for
    /// [`Spline::bezier_pieces`], and patches that meet share their edge bit for bit.
    #[doc(hidden)]
    pub fn bezier_patches(&self, [along_u, along_v]: [&[f32]; 2]) -> Vec<BezierPatch<P>> {
        let [width, height] = self.knots.each_ref().map(Knots::order);
        let [across, up] = [along_u, along_v].map(|breaks| breaks.len().saturating_sub(1));
        let rows = Vec::from_iter(self.rows().map(|row| row.bezier_pieces(along_u).concat()));
        let split_column = |u| self.across(rows.iter().map(|row| row[u])).bezier_pieces(along_v);
        let columns = Vec::from_iter((0..across * width).map(split_column));
        let patch = |index: usize| {
            let (columns, piece) = (&columns[index % across * width..], index / across);
            BezierPatch::new(width, (0..width * height).map(|at| columns[at % width][piece][at / width]))
        };
        (0..across * up).map(patch).collect()
    }
}

impl SplineSurface<Vec4> {
    /// The exact surface that a rational profile, with x as its radius, makes as it turns about y. u goes
    /// round from 0 to 1, and v follows the profile. One that rises faces outwards.
    pub fn revolution(profile: &Spline<Vec4>) -> Self {
        let circle = Spline::circle();
        let turned = |at: Vec4, by: Vec4| Vec4::new(at.x * by.x, at.y * by.w, -at.x * by.y, at.w * by.w);
        let points =
            profile.points().iter().flat_map(|&at| circle.points().iter().map(move |&by| turned(at, by)));
        Self::new([circle.knots().clone(), profile.knots().clone()], Vec::from_iter(points))
    }

    /// The unit sphere: half a circle, turned about y.
    pub fn sphere() -> Self {
        let circle = Spline::circle();
        let half = Vec::from_iter(circle.points()[..5].iter().map(|at| Vec4::new(at.y, -at.x, 0.0, at.w)));
        let knots = Knots::new(3, [0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 1.0]).expect("these knots ascend");
        Self::revolution(&Spline::new(knots, half))
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec3, vec2};

    use super::*;
    use crate::math::curve::{project, project_derivative};

    fn samples() -> impl Iterator<Item = Vec2> {
        (0..121).map(|index| vec2((index % 11) as f32, (index / 11) as f32) / 10.0)
    }

    #[test]
    fn the_sphere_is_exact_and_its_tangents_are_tangent() {
        let sphere = SplineSurface::sphere();
        for at in samples() {
            let point = sphere.point(at);
            assert!((project(point).length() - 1.0).abs() < 1e-6);
            let tangents = sphere.partials(at).map(|partial| project_derivative(point, partial));
            assert!(
                tangents[1].length() > 2.0 && tangents.iter().all(|it| it.dot(project(point)).abs() < 1e-5)
            );
        }
    }

    #[test]
    fn normals_point_outwards_even_at_the_poles_of_a_sphere_far_from_the_origin() {
        let (sphere, center) = (SplineSurface::sphere(), Vec3::new(7.3, -11.1, 5.7));
        let moved = Vec::from_iter(sphere.points.iter().map(|&at| at + center.extend(0.0) * at.w));
        let [along_u, along_v] = sphere.knots.each_ref().map(Knots::breaks);
        for patch in SplineSurface::new(sphere.knots, moved).bezier_patches([&along_u, &along_v]) {
            for at in samples() {
                assert!(
                    patch.rational_normal(at).abs_diff_eq(project(patch.point(at)) - center, 5e-3),
                    "{at}"
                );
            }
        }
    }

    #[test]
    fn patches_are_the_surface_and_share_their_edges() {
        let knots = [Knots::uniform(4, 6), Knots::clamped(3, 4)];
        let points = (0..24).map(|index| (index as f32 * 1.9).sin());
        let [along_u, along_v] = knots.each_ref().map(Knots::breaks);
        let surface = SplineSurface::new(knots, Vec::from_iter(points));
        let patches = surface.bezier_patches([&along_u, &along_v]);
        for (index, at) in (0..6).flat_map(|index| samples().map(move |at| (index, at))) {
            let whole = (vec2((index % 3) as f32, (index / 3) as f32) + at) / vec2(3.0, 2.0);
            assert!((patches[index].point(at) - surface.point(whole)).abs() < 1e-5);
        }
        for at in samples() {
            assert_eq!(patches[3].point(at.with_x(1.0)), patches[4].point(at.with_x(0.0)));
            assert_eq!(patches[1].point(at.with_y(1.0)), patches[4].point(at.with_y(0.0)));
        }
    }
}
