//! The ray tracer. The inspector traces any program's frame with it, and the course shows it as part of [`cg`](crate::cg).

pub mod brdf;
mod bvh;
mod progress;
pub(crate) mod ray;
mod texels;
pub mod trace;

pub use bvh::{Bvh, RayHit};
pub use progress::Progress;
pub use ray::{Bounds, Ray};
pub use texels::Texels;
