//! What dot and cross products measure: angles, projections, areas, and sides of a line.

use glam::{Vec2, Vec3};

/// The angle θ in a·b = |a||b| cos θ and |a×b| = |a||b| sin θ, in degrees. A zero vector has none.
///
/// It uses both products, because the cosine alone loses small angles to rounding.
pub fn angle(a: Vec3, b: Vec3) -> Option<f32> {
    let (a, b) = (a.try_normalize()?, b.try_normalize()?);
    Some(a.cross(b).length().atan2(a.dot(b)).to_degrees())
}

/// The part of `a` that lies along `b`: (a·b / b·b) b. There is none along the zero vector.
pub fn projection(a: Vec3, b: Vec3) -> Option<Vec3> {
    b.try_normalize().map(|unit| a.dot(unit) * unit)
}

/// The area of a triangle, ½ (b − a) × (c − a): positive if `c` lies to the left of the way from `a` to `b`.
pub fn signed_area(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    // In doubles, so that the difference of two nearly equal products keeps its sign.
    let [a, b, c] = [a, b, c].map(|corner| corner.as_dvec2());
    ((b - a).perp_dot(c - a) / 2.0) as f32
}

/// A coordinate system in the plane. Its axes need be neither perpendicular nor of unit length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its origin, in the world.
    pub origin: Vec2,
    /// Its first axis.
    pub u: Vec2,
    /// Its second axis.
    pub v: Vec2,
}

impl Frame {
    /// The point with the coordinates (s, t) in this frame: origin + s u + t v.
    pub fn to_world(&self, local: Vec2) -> Vec2 {
        self.origin + local.x * self.u + local.y * self.v
    }

    /// A point's coordinates in this frame, by Cramer's rule. Parallel axes give none.
    pub fn to_local(&self, world: Vec2) -> Option<Vec2> {
        let offset = world - self.origin;
        let areas = Vec2::new(offset.perp_dot(self.v), self.u.perp_dot(offset));
        Some(areas / self.u.perp_dot(self.v)).filter(|local| local.is_finite())
    }
}

/// The line ax + by + c = 0, with a² + b² = 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// (a, b), which points to the positive side.
    pub normal: Vec2,
    /// c, the signed distance of the origin.
    pub offset: f32,
}

impl Line {
    /// The line through two different points. Its positive side is to the left of the way from `p` to `q`.
    pub fn through(p: Vec2, q: Vec2) -> Option<Self> {
        let normal = (q - p).perp().try_normalize()?;
        Some(Self { normal, offset: -normal.dot(p) })
    }

    /// ax + by + c: how far a point lies on the positive side.
    pub fn signed_distance(&self, point: Vec2) -> f32 {
        self.normal.dot(point) + self.offset
    }

    /// The line's nearest point.
    pub fn foot(&self, point: Vec2) -> Vec2 {
        point - self.signed_distance(point) * self.normal
    }
}

/// What two segments have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intersection {
    /// Nothing.
    Apart,
    /// One point, where they cross or touch.
    Point(Vec2),
    /// A stretch of the line that both lie on.
    Overlap([Vec2; 2]),
}

/// Intersects two segments, ends included.
///
/// They meet unless one has both ends on the same side of the other, which [`signed_area`] tells without a
/// division. The crossing divides ab in the ratio of the areas cda and cdb.
pub fn intersect_segments([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Intersection {
    let one_side = |first: f32, second: f32| first.min(second) > 0.0 || first.max(second) < 0.0;
    let (at_a, at_b) = (signed_area(c, d, a), signed_area(c, d, b));
    if one_side(at_a, at_b) || one_side(signed_area(a, b, c), signed_area(a, b, d)) {
        return Intersection::Apart;
    }
    if at_a != at_b {
        return Intersection::Point(a.lerp(b, at_a / (at_a - at_b)));
    }
    // All four lie on one line, along which points are ordered by x and then by y.
    let before = |p: Vec2, q: Vec2| p.to_array() < q.to_array();
    let sorted = |p, q| if before(q, p) { (q, p) } else { (p, q) };
    let ((a, b), (c, d)) = (sorted(a, b), sorted(c, d));
    match (sorted(a, c).1, sorted(b, d).0) {
        (start, end) if before(start, end) => Intersection::Overlap([start, end]),
        (start, end) if start == end => Intersection::Point(start),
        _ => Intersection::Apart,
    }
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::{Intersection::*, *};

    #[test]
    fn angles_and_projections_match_closed_forms() {
        let diagonal = angle(Vec3::ONE, Vec3::X).unwrap();
        assert!((diagonal - (1.0 / 3.0_f32.sqrt()).acos().to_degrees()).abs() < 1e-4);
        assert_eq!(angle(Vec3::X, -2.0 * Vec3::X), Some(180.0));
        assert!((angle(Vec3::X, vec3(1.0, 1e-5, 0.0)).unwrap().to_radians() - 1e-5).abs() < 1e-9);
        assert!(
            projection(vec3(5.0, 0.0, 7.0), vec3(3.0, 4.0, 0.0)).unwrap().distance(vec3(1.8, 2.4, 0.0))
                < 1e-5
        );
        assert_eq!((angle(Vec3::X, Vec3::ZERO), projection(Vec3::X, Vec3::ZERO)), (None, None));
    }

    #[test]
    fn an_area_is_positive_anticlockwise() {
        let [a, b, c] = [vec2(1.0, 1.0), vec2(5.0, 1.0), vec2(2.0, 4.0)];
        assert_eq!([signed_area(a, b, c), signed_area(a, c, b), signed_area(a, b, b)], [6.0, -6.0, 0.0]);
    }

    #[test]
    fn a_skew_frame_converts_both_ways() {
        let frame = Frame { origin: vec2(1.0, -1.0), u: vec2(2.0, 0.0), v: vec2(1.0, 4.0) };
        assert_eq!(frame.to_world(vec2(3.0, 0.5)), vec2(7.5, 1.0));
        assert_eq!(frame.to_local(vec2(7.5, 1.0)), Some(vec2(3.0, 0.5)));
        assert_eq!(Frame { v: -frame.u, ..frame }.to_local(Vec2::ONE), None);
    }

    #[test]
    fn a_line_equation_gives_distances() {
        // 3x + 4y = 12
        let line = Line::through(vec2(0.0, 3.0), vec2(4.0, 0.0)).unwrap();
        assert!(line.normal.extend(line.offset).distance(vec3(0.6, 0.8, -2.4)) < 1e-6);
        assert!((line.signed_distance(vec2(7.0, 4.0)) - 5.0).abs() < 1e-5);
        assert!(line.foot(vec2(7.0, 4.0)).distance(vec2(4.0, 0.0)) < 1e-5);
        assert_eq!(Line::through(Vec2::ONE, Vec2::ONE), None);
    }

    #[test]
    fn segments_cross_touch_overlap_or_miss_in_any_order() {
        let cases = [
            ("crossing", [[0, 0], [4, 4], [0, 2], [2, 0]], Point(vec2(1.0, 1.0))),
            ("short of crossing", [[0, 0], [4, 4], [4, 0], [3, 1]], Apart),
            ("an end on the other", [[0, 0], [4, 0], [1, 0], [1, 3]], Point(vec2(1.0, 0.0))),
            ("an end on the other's line", [[0, 0], [4, 0], [5, 0], [5, 3]], Apart),
            ("a corner", [[0, 0], [4, 0], [4, 0], [5, 3]], Point(vec2(4.0, 0.0))),
            ("parallel", [[0, 0], [4, 2], [0, 1], [4, 3]], Apart),
            ("in line with a gap", [[0, 0], [1, 1], [2, 2], [3, 3]], Apart),
            ("end to end", [[0, 0], [1, 1], [1, 1], [3, 3]], Point(vec2(1.0, 1.0))),
            ("upright overlap", [[2, 0], [2, 3], [2, 1], [2, 5]], Overlap([vec2(2.0, 1.0), vec2(2.0, 3.0)])),
            ("nested", [[0, 4], [4, 0], [1, 3], [2, 2]], Overlap([vec2(1.0, 3.0), vec2(2.0, 2.0)])),
            ("a point on a segment", [[0, 0], [4, 2], [2, 1], [2, 1]], Point(vec2(2.0, 1.0))),
            ("a point beside a segment", [[0, 0], [4, 2], [2, 2], [2, 2]], Apart),
            ("two points", [[0, 0], [0, 0], [2, 2], [2, 2]], Apart),
        ];
        for (name, ends, expected) in cases {
            let [a, b, c, d] = ends.map(|[x, y]| vec2(x as f32, y as f32));
            for (first, second) in [([a, b], [c, d]), ([b, a], [c, d]), ([c, d], [a, b]), ([d, c], [b, a])] {
                assert_eq!(intersect_segments(first, second), expected, "{name}");
            }
        }
    }
}
