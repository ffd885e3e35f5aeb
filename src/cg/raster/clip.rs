//! Cutting lines and polygons down to a window. What lies on the window's border is kept.
//!
//! The work is done in doubles, so ends that lie a billion windows away still give the right crossing.

use std::{iter, mem};

use glam::{DVec2, Vec2};

use crate::cg::viewing::Rect;

/// A side of the window. As a number it is its bit in an [`outcode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The least x.
    Left = 1,
    /// The greatest x.
    Right = 2,
    /// The least y.
    Bottom = 4,
    /// The greatest y.
    Top = 8,
}

impl Side {
    /// All four, in the order that the clippers take them.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Bottom, Self::Top];

    /// The coordinate that it limits: 0 is x, and 1 is y.
    pub fn axis(self) -> usize {
        usize::from(matches!(self, Self::Bottom | Self::Top))
    }

    /// The value of that coordinate along it.
    pub fn limit(self, Rect { from, to }: Rect) -> f32 {
        (if self.inwards() > 0.0 { from.min(to) } else { from.max(to) })[self.axis()]
    }

    fn inwards(self) -> f64 {
        if matches!(self, Self::Left | Self::Bottom) { 1.0 } else { -1.0 }
    }

    /// How far a point lies on its inner side.
    fn clearance(self, window: Rect, point: DVec2) -> f64 {
        self.inwards() * (point[self.axis()] - f64::from(self.limit(window)))
    }

    /// Where it meets a line that is not parallel to it.
    fn crossing(self, window: Rect, [from, to]: [DVec2; 2]) -> DVec2 {
        let (axis, limit) = (self.axis(), f64::from(self.limit(window)));
        let mut crossing = from + (to - from) * (limit - from[axis]) / (to[axis] - from[axis]);
        crossing[axis] = limit;
        crossing
    }
}

fn outside(window: Rect, point: DVec2) -> u8 {
    Side::ALL.into_iter().filter(|side| side.clearance(window, point) < 0.0).map(|side| side as u8).sum()
}

/// The bits of the sides that a point lies beyond.
pub fn outcode(window: Rect, point: Vec2) -> u8 {
    outside(window, point.as_dvec2())
}

/// A round of [`cohen_sutherland`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OutcodeStep {
    /// The outcodes of the two ends before it.
    pub codes: [u8; 2],
    /// The side that cut off an end. The last round has none: it accepts or rejects.
    pub cut: Option<Side>,
    /// What is left of the line.
    pub line: Option<[Vec2; 2]>,
}

/// Accepts a line whose outcodes are both 0, and rejects one whose outcodes share a bit. Otherwise it moves an
/// end to a side that it lies beyond, and tries again.
pub fn cohen_sutherland(window: Rect, line: [Vec2; 2]) -> impl Iterator<Item = OutcodeStep> {
    let whole = line.map(|end| end.as_dvec2());
    // Each side cuts once. At a corner, rounding could else send an end from one to the other for ever.
    let (mut ends, mut used, mut over) = (whole, 0, false);
    iter::from_fn(move || {
        if over {
            return None;
        }
        let codes = ends.map(|end| outside(window, end) & !used);
        let rejected = codes[0] & codes[1] != 0;
        let end = usize::from(codes[0] == 0);
        let cut = Side::ALL.into_iter().find(|&side| !rejected && codes[end] & side as u8 != 0);
        match cut {
            Some(side) => (ends[end], used) = (side.crossing(window, whole), used | side as u8),
            None => over = true,
        }
        Some(OutcodeStep { codes, cut, line: (!rejected).then(|| ends.map(|end| end.as_vec2())) })
    })
}

/// A side's part in [`liang_barsky`]. The line is on its inner side where t·p ≤ q.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParameterStep {
    /// The side.
    pub side: Side,
    /// Negative if the line enters there, positive if it leaves, and 0 if it runs parallel.
    pub p: f64,
    /// How far the line's start lies on the inner side.
    pub q: f64,
    /// The latest entry and the earliest exit so far.
    pub range: [f64; 2],
    /// What is left of the line.
    pub line: Option<[Vec2; 2]>,
}

/// Narrows the range of t in P₀ + t (P₁ − P₀) from 0 to 1, side by side, and stops if it is empty.
pub fn liang_barsky(window: Rect, line: [Vec2; 2]) -> impl Iterator<Item = ParameterStep> {
    let [from, to] = line.map(|end| end.as_dvec2());
    Side::ALL.into_iter().scan(Some([0.0_f64, 1.0]), move |left, side| {
        let [enter, leave] = (*left)?;
        let (p, q) = (side.inwards() * (from - to)[side.axis()], side.clearance(window, from));
        let range = match p {
            0.0 => [enter, leave],
            ..0.0 => [enter.max(q / p), leave],
            _ => [enter, leave.min(q / p)],
        };
        *left = (range[0] <= range[1] && (p != 0.0 || q >= 0.0)).then_some(range);
        let line = left.map(|range| range.map(|t| from.lerp(to, t).as_vec2()));
        Some(ParameterStep { side, p, q, range, line })
    })
}

/// An edge's meeting with a side in [`SutherlandHodgman`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EdgeStep {
    /// The side.
    pub side: Side,
    /// The edge.
    pub edge: [Vec2; 2],
    /// Which of its ends are on the inner side. If they differ, the crossing is put out; then the second end,
    /// if it is inside.
    pub inside: [bool; 2],
}

/// Clips a polygon by one side after another: an iterator over each edge against each side.
///
/// The result is one polygon. Where a concave one falls into parts, edges along the border join them, and
/// enclose no area.
#[derive(Clone, Debug)]
pub struct SutherlandHodgman {
    window: Rect,
    side: usize,
    /// The number of the input's edges that have met this side.
    done: usize,
    input: Vec<DVec2>,
    output: Vec<DVec2>,
}

impl SutherlandHodgman {
    /// Stands before the first edge and the first side.
    pub fn new(window: Rect, polygon: &[Vec2]) -> Self {
        let input = polygon.iter().map(|corner| corner.as_dvec2()).collect();
        Self { window, side: 0, done: 0, input, output: Vec::new() }
    }

    /// The polygon that the present side is cutting.
    pub fn input(&self) -> Vec<Vec2> {
        self.input.iter().map(|corner| corner.as_vec2()).collect()
    }

    /// The corners that the present side has put out so far.
    pub fn output(&self) -> Vec<Vec2> {
        self.output.iter().map(|corner| corner.as_vec2()).collect()
    }

    /// Takes the remaining steps, and returns the clipped polygon.
    pub fn finish(mut self) -> Vec<Vec2> {
        self.by_ref().for_each(drop);
        self.output()
    }
}

impl Iterator for SutherlandHodgman {
    type Item = EdgeStep;

    fn next(&mut self) -> Option<EdgeStep> {
        if self.done == self.input.len() {
            if self.side + 1 == Side::ALL.len() || self.output.is_empty() {
                return None;
            }
            (self.input, self.side, self.done) = (mem::take(&mut self.output), self.side + 1, 0);
        }
        let side = Side::ALL[self.side];
        let edge = [self.done, (self.done + 1) % self.input.len()].map(|corner| self.input[corner]);
        let inside = edge.map(|end| side.clearance(self.window, end) >= 0.0);
        if inside[0] != inside[1] {
            self.output.push(side.crossing(self.window, edge));
        }
        if inside[1] {
            self.output.push(edge[1]);
        }
        self.done += 1;
        Some(EdgeStep { side, edge: edge.map(|end| end.as_vec2()), inside })
    }
}
