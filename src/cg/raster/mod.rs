//! From shapes to pixels: lines, conics, fills, clipping and triangles.
//!
//! Pixel centres lie at whole numbers here, and y runs up. GL's lie at half-integers, so the point p of this
//! module is p + ½ in a GL window. Each algorithm is an iterator over its steps.

mod canvas;
pub mod clip;
mod conic;
mod line;
mod polygon;
mod seed;
mod triangle;

pub use canvas::Canvas;
pub use conic::{
    EllipseStep, Recurrence, Region, midpoint_circle, midpoint_ellipse, mirrored_4, mirrored_8, polar_circle,
};
use glam::IVec2;
pub use line::Segment;
pub use polygon::{ActiveEdge, Crossing, Rule, ScanLine, crossings, polygon_area, scan_lines};
pub use seed::{Neighbors, SeedFill};
pub use triangle::{Candidate, Search, Triangle, perspective_weights};

/// A pixel that an algorithm draws.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot<V> {
    /// Where it is.
    pub pixel: IVec2,
    /// The number that the algorithm holds there.
    pub variable: V,
}
