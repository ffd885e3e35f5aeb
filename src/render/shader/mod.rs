//! From state to shader text.
//!
//! A [`Key`] holds the state that changes the shaders' code, and [`Uniforms`] the state that they read.
//! The code itself is in `glsl/`; this module only writes the `#define`s that specialise it, and
//! puts the translation of a user's program in the place of the fixed stages.

mod built_in_state;
mod key;
mod layout;
mod merge;
mod patches;
mod per_object;
mod prelude;
mod program;
mod shadow_maps;
mod source;
#[cfg(test)]
mod tests;
mod uniforms;

pub(crate) use key::{
    CoordKey, Key, Origin, Outputs, TextureInUse, TexturesInUse, Variant, Variation, VertexPath,
};
pub(crate) use layout::{Interpolation, ObjectLayout, Varyings};
pub(crate) use merge::{Destination, Merge, MergeOp};
pub(crate) use patches::{EvaluatorKey, Patches, append_maps};
pub(crate) use per_object::PerObject;
pub(crate) use program::{InUse, Needs, ProgramKey, UserProgram};
pub(crate) use shadow_maps::{LightMaps, ShadowKey, ShadowMaps};
pub(crate) use source::specialized;
pub(crate) use uniforms::Uniforms;
