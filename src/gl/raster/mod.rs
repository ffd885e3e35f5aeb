//! Points, lines, polygons and pixel rectangles: chapter 3 of the specification.

pub(crate) mod pixel_buffers;
pub(crate) mod pixel_draw;
pub(crate) mod pixel_read;
pub(crate) mod pixel_state;
pub(crate) mod primitives;
