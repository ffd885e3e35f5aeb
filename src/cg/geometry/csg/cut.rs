//! One triangle in its own plane: where others meet it, and the convex pieces that they cut it into.

use std::ops::{Add, Mul, Sub};

use glam::{DVec2, DVec3};

use crate::cg::{clip, corners::edges};

pub type Line = [DVec2; 2];

/// How another triangle meets this one.
pub enum Contact {
    None,
    Across(Line),
    /// Where they overlap, they lie within the tolerance of each other. These are the other's sides.
    Coplanar([Line; 3]),
}

/// A triangle, with coordinates in which it lies anticlockwise in the plane z = 0.
pub struct Frame {
    pub corners: [DVec2; 3],
    pub normal: DVec3,
    origin: DVec3,
    axes: [DVec3; 2],
    tolerance: f64,
}

/// How far a point lies to the left of a line.
fn left_of([from, to]: Line, point: DVec2) -> f64 {
    (to - from).normalize().perp_dot(point - from)
}

/// The part of a convex polygon where `level` is not below zero. Corners within `slack` of zero count as zero.
fn clipped<P>(polygon: &[P], slack: f64, level: impl Fn(P) -> f64) -> Vec<P>
where
    P: Copy + Add<Output = P> + Sub<Output = P> + Mul<f64, Output = P>,
{
    let snapped = |corner| Some(level(corner)).filter(|level| level.abs() > slack).unwrap_or(0.0);
    clip::polygon(polygon, snapped, |[from, to], [start, end]| from + (to - from) * (start / (start - end)))
}

/// The part of a line to the left of another, if it reaches further than `slack` from it.
fn part_left_of(border: Line, [from, to]: Line, slack: f64) -> Option<Line> {
    let (start, end) = (left_of(border, from), left_of(border, to));
    let or_crossing =
        |point, level: f64| if level < 0.0 { from.lerp(to, start / (start - end)) } else { point };
    (start.max(end) > slack).then(|| [or_crossing(from, start), or_crossing(to, end)])
}

/// A point well inside a convex polygon. Its uneven weights keep it off the diagonals and middle lines of a
/// symmetric model, where a ray would graze an edge.
pub fn inner_point(polygon: &[DVec2]) -> DVec2 {
    let weight = |corner: usize| 2.0 + (corner as f64 + 1.0).sin();
    let sum: DVec2 = polygon.iter().enumerate().map(|(corner, &point)| weight(corner) * point).sum();
    sum / (0..polygon.len()).map(weight).sum::<f64>()
}

/// Whether a triangle is so thin that it has no plane of its own.
fn is_sliver([a, b, c]: [DVec3; 3], tolerance: f64) -> bool {
    (b - a).cross(c - a).length() <= tolerance * a.distance(b).max(b.distance(c)).max(c.distance(a))
}

impl Frame {
    pub fn new(corners: [DVec3; 3], tolerance: f64) -> Option<Self> {
        let [a, b, c] = corners;
        (!is_sliver(corners, tolerance / 2.0)).then(|| {
            let (x, normal) = ((b - a).normalize(), (b - a).cross(c - a).normalize());
            let axes = [x, normal.cross(x)];
            let corners = corners.map(|corner| axes.map(|axis| axis.dot(corner - a)).into());
            Self { corners, normal, origin: a, axes, tolerance }
        })
    }

    fn local(&self, point: DVec3) -> DVec3 {
        [self.axes[0], self.axes[1], self.normal].map(|axis| axis.dot(point - self.origin)).into()
    }

    pub fn in_space(&self, point: DVec2) -> DVec3 {
        self.origin + point.x * self.axes[0] + point.y * self.axes[1]
    }

    pub fn weights(&self, point: DVec2) -> DVec3 {
        let areas = areas(self.corners, point);
        areas / areas.element_sum()
    }

    /// If another triangle lies over or under a point: how high, and +1 if it faces the same way or else −1.
    pub fn over(&self, point: DVec2, other: [DVec3; 3]) -> Option<(f64, i32)> {
        let other = other.map(|corner| self.local(corner));
        let areas = areas(other.map(DVec3::truncate), point);
        let height = areas.dot(other.map(|corner| corner.z).into()) / areas.element_sum();
        (areas.min_element() > 0.0 || areas.max_element() < 0.0).then(|| (height, areas.x.signum() as i32))
    }

    pub fn contact(&self, other: [DVec3; 3]) -> Contact {
        let other = other.map(|corner| self.local(corner));
        let heights = DVec3::from(other.map(|corner| corner.z));
        if heights.min_element() > self.tolerance || heights.max_element() < -self.tolerance {
            return Contact::None;
        }
        let [a, b, c] = other;
        if (b - a).cross(c - a).normalize_or_zero().z.abs() > 0.9 && !is_sliver(other, self.tolerance / 2.0) {
            let within =
                |part: Vec<DVec3>, side| clipped(&part, 0.0, |point| left_of(side, point.truncate()));
            let overlap = edges(&self.corners).fold(other.to_vec(), within);
            if overlap.is_empty() {
                return Contact::None;
            } else if overlap.iter().all(|point| point.z.abs() <= self.tolerance) {
                return Contact::Coplanar([[a, b], [b, c], [c, a]].map(|side| side.map(DVec3::truncate)));
            }
        }
        // Two triangles agree on whether their common edge crosses the plane, so the lines join up.
        let crossing = edges(&other).filter(|[from, to]| (from.z > 0.0) != (to.z > 0.0));
        let mut ends = crossing.map(|[from, to]| from.lerp(to, from.z / (from.z - to.z)).truncate());
        ends.next().zip(ends.next()).map_or(Contact::None, |ends| Contact::Across(ends.into()))
    }

    /// Splits the triangle along one line, and each half along the lines that reach into it, until none is left.
    pub fn pieces(&self, lines: Vec<Line>) -> Vec<Vec<DVec2>> {
        let slack = self.tolerance;
        let within = |line| edges(&self.corners).try_fold(line, |line, side| part_left_of(side, line, slack));
        let lines: Vec<_> = lines.into_iter().filter_map(within).collect();
        let (mut pieces, mut open) = (Vec::new(), vec![(self.corners.to_vec(), lines)]);
        while let Some((polygon, mut lines)) = open.pop() {
            if lines.is_empty() {
                pieces.push(polygon);
                continue;
            }
            // Lines come in spatial order, so the middle one makes halves of about equal work.
            let [from, to] = lines.remove(lines.len() / 2);
            let both_ways = [[from, to], [to, from]];
            let reaches = |border| polygon.iter().any(|&corner| left_of(border, corner) > slack);
            if from.distance(to) > slack / 8.0 && both_ways.into_iter().all(reaches) {
                open.extend(both_ways.map(|border| {
                    let inside = lines.iter().filter_map(|&line| part_left_of(border, line, slack));
                    (clipped(&polygon, slack, |point| left_of(border, point)), inside.collect())
                }));
            } else {
                open.push((polygon, lines));
            }
        }
        pieces
    }
}

/// Twice the signed areas between a point and the side opposite each corner.
fn areas(corners: [DVec2; 3], point: DVec2) -> DVec3 {
    let [a, b, c] = corners.map(|corner| corner - point);
    DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b))
}
