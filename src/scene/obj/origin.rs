//! Models far from the origin, whose detail 32-bit floats cannot hold.

use glam::{DVec3, Vec3};

use crate::cg::Bounds;

/// From here on, floats lie about a centimetre apart, if the unit is a metre.
const MAP_DISTANCE: f32 = 1e5;
/// A model is far away at so many times its size. It is coarse if it spans fewer steps between floats.
const FAR: f32 = 1000.0;

fn distance(bounds: Bounds) -> f32 {
    bounds.min.abs().max(bounds.max.abs()).max_element()
}

/// A point near the middle of a model in map coordinates, and zero for any other model.
pub(super) fn choose(positions: &[[f64; 3]]) -> Vec3 {
    let rounded = positions.iter().map(|&position| DVec3::from(position).as_vec3());
    let bounds = Bounds::of(rounded.filter(|position| position.is_finite()));
    let is_map = distance(bounds) > MAP_DISTANCE.max(FAR * bounds.size().max_element());
    Some(bounds.center().round()).filter(|origin| is_map && origin.is_finite()).unwrap_or(Vec3::ZERO)
}

/// A warning if the model was moved to the origin, or if rounding shows in it.
pub(super) fn warning(origin: Vec3, bounds: Bounds) -> Option<String> {
    if origin != Vec3::ZERO {
        return Some(format!(
            "the model is too far from the origin for 32-bit floats, as in map coordinates, so {origin} is \
             taken from each position"
        ));
    }
    let (distance, size) = (distance(bounds), bounds.size().max_element());
    let step = distance.next_up() - distance;
    (size > 0.0 && size < FAR * step).then(|| {
        format!(
            "the model is so far from the origin for its size that 32-bit floats round it to steps of \
             {step:.1e}; export it nearer to the origin"
        )
    })
}
