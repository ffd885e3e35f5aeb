//! What lies inside a polygon, which may cross itself: point by point, and by scan lines.
//!
//! An edge holds its lower end and not its upper one, and a span its left end and not its right one. So a
//! vertex on a scan line counts rightly, a level edge never counts, and two polygons that share an edge share
//! no pixel.

use std::{cmp::Reverse, ops::Range};

use glam::{IVec2, Vec2};

use crate::cg::{corners::edges, vectors::signed_area};

/// Which points of a polygon that crosses itself are inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Those from which a ray crosses an odd number of edges.
    EvenOdd,
    /// Those that the outline winds round, either way.
    NonZero,
}

impl Rule {
    /// Whether a winding number means inside. It is odd just when the number of crossings is.
    pub fn admits(self, winding: i32) -> bool {
        match self {
            Self::EvenOdd => winding % 2 != 0,
            Self::NonZero => winding != 0,
        }
    }

    /// Whether a point is inside a polygon.
    pub fn contains(self, polygon: &[Vec2], point: Vec2) -> bool {
        self.admits(crossings(polygon, point).map(|crossing| crossing.direction).sum())
    }
}

/// Where an edge crosses a ray.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// How far along the x axis that is.
    pub x: f32,
    /// 1 if the edge runs up, and −1 if it runs down. The sum of these is the winding number.
    pub direction: i32,
}

/// The crossings of the ray that runs right from a point, in the order of the edges.
pub fn crossings(polygon: &[Vec2], point: Vec2) -> impl Iterator<Item = Crossing> {
    edges(polygon).filter_map(move |[from, to]| {
        let (low, high, direction) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let area = (low.y <= point.y && point.y < high.y).then(|| signed_area(low, high, point))?;
        (area > 0.0).then(|| Crossing { x: point.x + 2.0 * area / (high.y - low.y), direction })
    })
}

/// The shoelace formula: positive if the polygon runs anticlockwise. Each part counts by its winding number.
pub fn polygon_area(polygon: &[Vec2]) -> f32 {
    edges(polygon).map(|[from, to]| signed_area(polygon[0], from, to)).sum()
}

/// An edge that crosses the present scan line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActiveEdge {
    /// The corner that it starts from.
    pub index: usize,
    /// 1 if it runs up, and −1 if it runs down.
    pub direction: i32,
    /// The first scan line that it no longer crosses.
    pub top: i32,
    dx: i64,
    dy: i64,
    /// It crosses at `numerator` / `dy`. A fraction stays exact, where a sum of slopes would drift.
    numerator: i128,
}

impl ActiveEdge {
    /// Where it crosses the scan line.
    pub fn x(&self) -> f64 {
        self.numerator as f64 / self.dy as f64
    }

    /// What each scan line adds to that: 1/m.
    pub fn increment(&self) -> f64 {
        self.dx as f64 / self.dy as f64
    }

    /// The first pixel that is not left of it.
    fn ceiling(&self) -> i32 {
        -(-self.numerator).div_euclid(self.dy.into()) as i32
    }
}

/// One row of a polygon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScanLine {
    /// Its height.
    pub y: i32,
    /// The active edge table, from left to right.
    pub edges: Vec<ActiveEdge>,
    /// The runs of pixels that are inside.
    pub spans: Vec<Range<i32>>,
}

/// Scan-line fill, from the bottom up, over those of `rows` that the polygon reaches.
pub fn scan_lines(polygon: &[IVec2], rule: Rule, rows: Range<i32>) -> impl Iterator<Item = ScanLine> + use<> {
    // The edge table: each edge with the row where it becomes active, the lowest last.
    let mut waiting = Vec::new();
    for (index, [from, to]) in edges(polygon).enumerate() {
        let (low, high, direction) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let first = low.y.max(rows.start);
        if first < high.y {
            let [dx, dy] = (high.as_i64vec2() - low.as_i64vec2()).to_array();
            let skipped = i128::from(first) - i128::from(low.y);
            let numerator = i128::from(low.x) * i128::from(dy) + skipped * i128::from(dx);
            waiting.push((first, ActiveEdge { index, direction, top: high.y, dx, dy, numerator }));
        }
    }
    waiting.sort_by_key(|&(first, _)| Reverse(first));
    let bottom = waiting.last().map_or(rows.end, |&(first, _)| first);
    let top = waiting.iter().map(|(_, edge)| edge.top).max().map_or(rows.end, |top| top.min(rows.end));

    let mut active: Vec<ActiveEdge> = Vec::new();
    (bottom..top).map(move |y| {
        active.retain(|edge| y < edge.top);
        active.iter_mut().for_each(|edge| edge.numerator += i128::from(edge.dx));
        while let Some((_, edge)) = waiting.pop_if(|(first, _)| *first == y) {
            active.push(edge);
        }
        // Edges that cross each other change places, so the order is made anew.
        active.sort_by(|a, b| (a.numerator * i128::from(b.dy)).cmp(&(b.numerator * i128::from(a.dy))));

        let (mut winding, mut spans) = (0, Vec::new());
        for pair in active.windows(2) {
            winding += pair[0].direction;
            let span = pair[0].ceiling()..pair[1].ceiling();
            if rule.admits(winding) && !span.is_empty() {
                spans.push(span);
            }
        }
        ScanLine { y, edges: active.clone(), spans }
    })
}
