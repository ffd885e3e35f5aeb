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

/// The positions that may be map coordinates, in full precision. tobj would round them to 32 bits, so in place of
/// each it gets an infinite x, with the position's number here in y and z.
#[derive(Default)]
pub(super) struct FarPositions(Vec<DVec3>);

impl FarPositions {
    /// What tobj is to store for a position. One that is not finite becomes NaN.
    pub fn encode(&mut self, position: DVec3) -> DVec3 {
        if !position.as_vec3().is_finite() {
            return DVec3::NAN;
        }
        if position.abs().max_element() < f64::from(MAP_DISTANCE) / 2.0 {
            return position;
        }
        let number = self.0.len();
        self.0.push(position);
        DVec3::new(f64::INFINITY, (number >> 16) as f64, (number & 0xFFFF) as f64)
    }

    pub fn decode(&self, stored @ [x, high, low]: [f32; 3]) -> DVec3 {
        if x.is_infinite() { self.0[(high as usize) << 16 | low as usize] } else { Vec3::from(stored).into() }
    }

    /// A point near the middle of a model in map coordinates, and zero for any other model.
    pub fn origin(&self, drawn: impl Iterator<Item = [f32; 3]>) -> Vec3 {
        if self.0.is_empty() {
            return Vec3::ZERO;
        }
        let bounds = Bounds::of(drawn.map(|position| self.decode(position).as_vec3()));
        let is_map = distance(bounds) > MAP_DISTANCE.max(FAR * bounds.size().max_element());
        Some(bounds.center().round()).filter(|origin| is_map && origin.is_finite()).unwrap_or(Vec3::ZERO)
    }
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
