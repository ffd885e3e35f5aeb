//! From state and vertices to packets.

pub(crate) mod batch;
mod blending;
pub(crate) mod shader;
