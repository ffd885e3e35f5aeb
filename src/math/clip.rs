//! Clips polygons and segments against planes. `cg::raster::clip` has the same algorithms step by step, as taught.

use glam::Vec4;

use super::corners;

/// The part of a polygon where the signed `distance` is not negative, by Sutherland and Hodgman's method.
/// `crossing` makes the new corner on an edge that crosses the plane, from the edge's ends and their distances.
pub(crate) fn polygon<P: Copy, D: Copy + Default + PartialOrd>(
    polygon: &[P],
    distance: impl Fn(P) -> D,
    mut crossing: impl FnMut([P; 2], [D; 2]) -> P,
) -> Vec<P> {
    let (mut inside, zero) = (Vec::new(), D::default());
    for [from, to] in corners::edges(polygon) {
        let (start, end) = (distance(from), distance(to));
        inside.extend((start >= zero).then_some(from));
        if (start < zero && end > zero) || (start > zero && end < zero) {
            inside.push(crossing([from, to], [start, end]));
        }
    }
    inside
}

/// The part of a segment that is on the positive side of all planes, by Liang and Barsky's method.
pub(crate) fn segment([from, to]: [Vec4; 2], planes: &[Vec4]) -> Option<[Vec4; 2]> {
    let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
    for plane in planes {
        let (start, end) = (plane.dot(from), plane.dot(to));
        match (start >= 0.0, end >= 0.0) {
            (true, true) => {}
            (false, false) => return None,
            (false, true) => enter = enter.max(start / (start - end)),
            (true, false) => leave = leave.min(start / (start - end)),
        }
    }
    (enter <= leave).then(|| [from.lerp(to, enter), from.lerp(to, leave)])
}
