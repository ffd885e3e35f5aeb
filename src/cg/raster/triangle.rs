//! Triangles as hardware draws them: three cross products for each pixel.

use std::ops::Range;

use glam::{DVec3, I64Vec2, IVec2, UVec2, Vec2, Vec3, ivec2};

/// Corners are rounded to so many places in a pixel. All that follows is in whole numbers, and exact.
const SUBPIXELS: i64 = 256;
/// Coordinates are clamped to this, so that no product overflows.
const FURTHEST: f64 = 1e15;

/// Which pixels are put to the inside test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// All in the bounding box, of which about half or more are outside.
    Box,
    /// In each row, only those between the edges.
    Rows,
}

/// A pixel that has been tested.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where it is.
    pub pixel: IVec2,
    /// For each corner, the cross product of the opposite edge with the way from its start to the pixel.
    pub crosses: Vec3,
    /// Those over their sum: the barycentric coordinates on the screen.
    pub weights: Vec3,
    /// Whether the pixel belongs to the triangle.
    pub inside: bool,
}

/// A triangle that may run either way round.
///
/// A pixel whose centre is on an edge belongs to it only if that is a left edge or a level one at the bottom.
/// So triangles that share an edge draw each pixel there once, and one without area draws none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triangle {
    corners: [I64Vec2; 3],
    /// The one opposite each corner.
    edges: [Edge; 3],
    /// Twice the area.
    whole: i128,
}

/// A cross product as ax + by + c in the pixel's coordinates, positive towards the inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Edge {
    a: i128,
    b: i128,
    c: i128,
}

impl Edge {
    fn new(from: I64Vec2, to: I64Vec2) -> Self {
        let [[x, y], [dx, dy]] = [from, to - from].map(|vector| vector.to_array().map(i128::from));
        Self { a: -dy * i128::from(SUBPIXELS), b: dx * i128::from(SUBPIXELS), c: dy * x - dx * y }
    }

    fn at(self, pixel: IVec2) -> i128 {
        self.a * i128::from(pixel.x) + self.b * i128::from(pixel.y) + self.c
    }

    /// By how much a pixel passes the test, which it fails below 0.
    fn margin(self, pixel: IVec2) -> i128 {
        let owns_ties = (self.a, self.b) > (0, 0);
        self.at(pixel) - i128::from(!owns_ties)
    }

    /// The part of a row's columns that passes the test.
    fn narrowed(self, y: i32, Range { start, end }: Range<i32>) -> Range<i32> {
        let margin = self.margin(ivec2(0, y));
        let within = |x: i128| x.clamp(start.into(), end.into()) as i32;
        match self.a {
            1.. => within(-margin.div_euclid(self.a))..end,
            ..0 => start..within(margin.div_euclid(-self.a) + 1),
            0 => start..if margin < 0 { start } else { end },
        }
    }
}

impl Triangle {
    /// Rounds the corners to 1/256 of a pixel, and sets up the edges. Coordinates stop at ±10¹⁵.
    pub fn new(corners: [Vec2; 3]) -> Self {
        let fixed = |number: f64| (number.clamp(-FURTHEST, FURTHEST) * SUBPIXELS as f64).round();
        let corners = corners.map(|corner| corner.as_dvec2().map(fixed).as_i64vec2());
        let [p, q, r] = corners;
        let opposite = [(q, r), (r, p), (p, q)];
        let whole: i128 = opposite.iter().map(|&(from, to)| Edge::new(from, to).c).sum();
        let edges =
            opposite.map(|(from, to)| if whole < 0 { Edge::new(to, from) } else { Edge::new(from, to) });
        Self { corners, edges, whole: whole.abs() }
    }

    /// Tests one pixel.
    pub fn test(&self, pixel: IVec2) -> Candidate {
        let crosses = DVec3::from(self.edges.map(|edge| edge.at(pixel) as f64));
        Candidate {
            pixel,
            crosses: (crosses / (SUBPIXELS * SUBPIXELS) as f64).as_vec3(),
            weights: (crosses / self.whole.max(1) as f64).as_vec3(),
            inside: self.edges.iter().all(|edge| edge.margin(pixel) >= 0),
        }
    }

    /// Tests the pixels of a picture of this size that the search leaves, row by row.
    pub fn scan(self, size: UVec2, search: Search) -> impl Iterator<Item = Candidate> {
        let [p, q, r] = self.corners;
        let [columns, rows] = [0, 1].map(|axis| {
            let column = |place: i64| place.div_euclid(SUBPIXELS).clamp(0, size[axis].into()) as i32;
            column(p.min(q).min(r)[axis] + SUBPIXELS - 1)..column(p.max(q).max(r)[axis] + SUBPIXELS)
        });
        rows.flat_map(move |y| {
            let columns = match search {
                Search::Box => columns.clone(),
                Search::Rows => self.edges.iter().fold(columns.clone(), |left, edge| edge.narrowed(y, left)),
            };
            columns.map(move |x| self.test(ivec2(x, y)))
        })
    }
}

/// The barycentric coordinates on the surface, from those on the screen and each corner's w.
///
/// Perspective does change them. What is linear on the screen is a value over w, and 1/w itself.
pub fn perspective_weights(on_screen: Vec3, w: Vec3) -> Vec3 {
    on_screen / w / (on_screen / w).element_sum()
}
