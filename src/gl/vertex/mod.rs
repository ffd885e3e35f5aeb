//! Vertices, arrays, transformation and lighting: chapter 2 of the specification.

pub(crate) mod array_draw;
pub(crate) mod array_host;
pub(crate) mod array_mesh;
pub(crate) mod array_reader;
pub(crate) mod arrays;
pub(crate) mod buffer_object;
pub(crate) mod buffers;
pub(crate) mod generic_attributes;
pub(crate) mod immediate;
pub(crate) mod lighting;
pub(crate) mod raster_pos;
pub(crate) mod transform;
