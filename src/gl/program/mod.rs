//! Shader and program objects, and their uniforms: sections 2.15 and 3.11 of the specification.

pub(crate) mod programs;
pub(crate) mod queries;
pub(crate) mod shaders;
pub(crate) mod state_uniforms;
pub(crate) mod uniforms;
