//! Models far from the origin, whose detail 32-bit floats cannot hold.

use std::{fmt::Write, path::Path};

use glam::Vec3;

use super::{
    ObjError,
    text::{any_number, for_each_statement},
};
use crate::cg::Bounds;

/// From here on, floats lie about a centimetre apart, if the unit is a metre.
const MAP_DISTANCE: f32 = 1e5;
/// A model is far away at so many times its size, and coarse if it spans fewer floats.
const FAR: f32 = 1000.0;

fn distance(bounds: Bounds) -> f32 {
    bounds.min.abs().max(bounds.max.abs()).max_element()
}

/// A point near the middle of a model, if that is in map coordinates.
pub(super) fn of_map(bounds: Bounds) -> Option<Vec3> {
    let is_map = distance(bounds) > MAP_DISTANCE.max(FAR * bounds.size().max_element());
    Some(bounds.center().round()).filter(|origin| is_map && origin.is_finite())
}

/// A warning, if rounding shows in a model.
pub(super) fn coarseness(bounds: Bounds) -> Option<String> {
    let (distance, size) = (distance(bounds), bounds.size().max_element());
    let step = distance.next_up() - distance;
    (size > 0.0 && size < FAR * step).then(|| {
        format!(
            "the model is so far from the origin for its size that 32-bit floats round it to steps of \
             {step:.1e}; export it nearer to the origin"
        )
    })
}

/// The statements of a good file, with `origin` taken from each position before that is rounded.
pub(super) fn moved(path: &Path, text: &str, origin: Vec3) -> Result<String, ObjError> {
    let mut moved = String::with_capacity(text.len());
    for_each_statement(path, text, |statement| {
        moved.push_str(statement.keyword);
        if statement.keyword == "v" {
            let mut numbers = Vec::from_iter(statement.data.split_ascii_whitespace().filter_map(any_number));
            let weight = if numbers.len() == 4 { numbers.remove(3) } else { 1.0 };
            for (number, origin) in numbers.iter_mut().zip(origin.as_dvec3().to_array()) {
                *number = *number / weight - origin;
            }
            numbers.iter().for_each(|&number| _ = write!(moved, " {}", number as f32));
        } else {
            moved.extend([" ", statement.rest]);
        }
        moved.push('\n');
        Ok(())
    })?;
    Ok(moved)
}
