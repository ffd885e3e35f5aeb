//! Parametric surfaces: Bézier patches, B-spline and NURBS surfaces, and sweeps.
//!
//! A patch or a spline surface is a curve of [curves](super::curve). Its control points come in rows, and
//! each row runs along u. Its front is the side of ∂/∂u × ∂/∂v.

mod sweep;

pub use sweep::{extrusion_frames, frenet_frames, parallel_frames, revolution_frames, sweep};

pub use crate::math::surface::*;
