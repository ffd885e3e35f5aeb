//! Bézier patches, and B-spline and NURBS surfaces.

mod patch;
mod spline;

pub use patch::BezierPatch;
pub use spline::SplineSurface;
