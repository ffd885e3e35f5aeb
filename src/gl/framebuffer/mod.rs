//! Per-fragment operations and framebuffers: chapter 4 of the specification.

pub(crate) mod accum;
pub(crate) mod blit;
pub(crate) mod color_buffers;
pub(crate) mod completeness;
pub(crate) mod fragment_ops;
pub(crate) mod objects;
pub(crate) mod occlusion;
pub(crate) mod queries;
pub(crate) mod renderbuffers;
