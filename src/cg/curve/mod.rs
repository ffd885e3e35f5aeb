//! Curves: Hermite and Catmull–Rom, Bézier, B-splines and NURBS, and the contours of functions.
//!
//! A curve is a weighted sum of control points, which may be numbers or vectors of any size. A *rational*
//! curve is the same sum over [`weighted`] points, divided by its last coordinate with [`project`].

mod hermite;
mod implicit;

pub use hermite::{catmull_rom, hermite};
pub use implicit::marching_squares;

pub use crate::math::curve::*;
