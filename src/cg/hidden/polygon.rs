//! Flat, convex polygons in space.

use glam::{DVec3, DVec4, Vec3};

use crate::cg::{clip, corners::edges};

/// A corner lies in a plane if it is nearer than this share of its coordinates: some roundings of an `f32`.
const THICKNESS: f64 = 4e-6;

#[derive(Clone, Debug)]
pub(super) struct Polygon {
    /// Its place in the user's list.
    pub index: usize,
    pub corners: Vec<DVec3>,
    /// Polygons in one plane have the very same numbers here, so that their depths tie exactly.
    pub plane: DVec4,
}

/// The signed distance from a plane, which is 0 within its thickness.
pub(super) fn height(plane: DVec4, point: DVec3) -> f64 {
    let height = plane.dot(point.extend(1.0));
    if height.abs() <= THICKNESS * point.abs().max_element() { 0.0 } else { height }
}

/// The part of a convex polygon where a linear function is not negative.
pub(super) fn cut(corners: &[DVec3], height: impl Fn(DVec3) -> f64) -> Vec<DVec3> {
    clip::polygon(corners, height, |[from, to], [start, end]| (to * start - from * end) / (start - end))
}

impl Polygon {
    /// The polygons of a list that have an area, in their order.
    pub fn all(list: &[Vec<Vec3>]) -> Vec<Self> {
        let mut sized = Vec::from_iter(list.iter().enumerate().filter_map(|(index, corners)| {
            let corners = Vec::from_iter(corners.iter().map(|corner| corner.as_dvec3()));
            let first = *corners.first()?;
            let area: DVec3 = edges(&corners).map(|[a, b]| (a - first).cross(b - first)).sum();
            let normal = area.try_normalize()?;
            Some((area.length(), Self { index, corners, plane: normal.extend(-normal.dot(first)) }))
        }));
        // The larger a polygon, the better its corners fix its plane.
        sized.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut polygons: Vec<Self> = Vec::new();
        for (_, mut polygon) in sized {
            let holds = |plane: &DVec4| polygon.corners.iter().all(|&corner| height(*plane, corner) == 0.0);
            polygon.plane = polygons.iter().map(|larger| larger.plane).find(holds).unwrap_or(polygon.plane);
            polygons.push(polygon);
        }
        polygons.sort_by_key(|polygon| polygon.index);
        polygons
    }

    /// How far along a segment it is met, from 0 to 1.
    pub fn hit(&self, [from, to]: [DVec3; 2]) -> Option<f64> {
        let [start, end] = [from, to].map(|point| self.plane.dot(point.extend(1.0)));
        let (t, direction) = (start / (start - end), to - from);
        // The ray is inside if it passes all edges on the same hand.
        let hands = || edges(&self.corners).map(|[a, b]| (a - from).cross(b - from).dot(direction));
        let inside = || hands().all(|hand| hand >= 0.0) || hands().all(|hand| hand <= 0.0);
        ((0.0..=1.0).contains(&t) && inside()).then_some(t)
    }
}
