//! How much of each pixel a polygon covers: by samples, and exactly.
//!
//! As in [`raster`](super::raster), a pixel is the square of side 1 about a point with whole coordinates.

use glam::{UVec2, Vec2, vec2};

use super::{
    raster::{Canvas, Rule, clip::SutherlandHodgman, polygon_area},
    viewing::Rect,
};

/// Where a pixel's samples lie. It is cut into equal cells, with one sample in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// At the cell's centre. A level edge then passes a whole row of samples at once.
    Grid,
    /// Anywhere in the cell, by this seed.
    Jittered(u64),
}

impl Pattern {
    /// The offsets of `side` × `side` samples from a pixel's centre. A grid of one is point sampling.
    pub fn offsets(self, side: u32) -> Vec<Vec2> {
        let mut random =
            if let Self::Jittered(seed) = self { Some(fastrand::Rng::with_seed(seed)) } else { None };
        let mut within = || random.as_mut().map_or(0.5, fastrand::Rng::f32);
        let cells = (0..side).flat_map(|y| (0..side).map(move |x| UVec2::new(x, y).as_vec2()));
        cells.map(|cell| (cell + vec2(within(), within())) / side as f32 - 0.5).collect()
    }
}

/// The share of each pixel's samples that are inside a polygon.
pub fn supersampled(polygon: &[Vec2], size: UVec2, offsets: &[Vec2]) -> Canvas<f32> {
    Canvas::from_fn(size, |pixel| {
        let inside =
            offsets.iter().filter(|&&offset| Rule::NonZero.contains(polygon, pixel.as_vec2() + offset));
        inside.count() as f32 / offsets.len().max(1) as f32
    })
}

/// The area that is left of a polygon when it is clipped to each pixel. It must not cross itself.
pub fn area_sampled(polygon: &[Vec2], size: UVec2) -> Canvas<f32> {
    let clipped = |polygon: &[Vec2], window| SutherlandHodgman::new(window, polygon).finish();
    let rows = (0..size.y).map(|y| Rect::around(vec2(0.0, y as f32), vec2(size.x as f32, 0.5)));
    let strips = Vec::from_iter(rows.map(|row| clipped(polygon, row)));
    Canvas::from_fn(size, |pixel| {
        polygon_area(&clipped(&strips[pixel.y as usize], Rect::around(pixel.as_vec2(), Vec2::splat(0.5))))
            .abs()
    })
}
