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
mod prelude;
mod program;
mod shadow_maps;
mod source;
#[cfg(test)]
mod tests;
mod uniforms;

pub(crate) use key::{
    CoordKey, Key, Origin, Outputs, Route, TextureInUse, TexturesInUse, Variant, Variation,
};
pub(crate) use layout::{Interpolation, ObjectLayout, TABLE_WIDTH, Varyings};
pub(crate) use merge::{Destination, Merge, MergeOp};
pub(crate) use patches::{EvaluatorKey, Patches, append_maps};
pub(crate) use prelude::Dialect;
pub(crate) use program::{InUse, Needs, ProgramKey, UserProgram};
pub(crate) use shadow_maps::{LightMaps, ShadowKey, ShadowMaps};
pub(crate) use source::{ProgramSource, copy, readback, specialized};
pub(crate) use uniforms::{UniformName, Uniforms};

use crate::types::limits::TEXTURE_UNITS;

/// The host's texture unit that holds shadow maps. The first eight are the program's.
pub(crate) const SHADOW_UNIT: usize = TEXTURE_UNITS;
/// The host's texture unit that holds the table of objects.
pub(crate) const TABLE_UNIT: usize = SHADOW_UNIT + 1;
/// The host's texture unit that holds the image of `glDrawPixels`, or the control points of `glEvalMesh`.
pub(crate) const IMAGE_UNIT: usize = TABLE_UNIT + 1;
/// The first of the host's texture units that hold copies of the colour buffers, one for each draw buffer.
pub(crate) const DESTINATION_UNIT: usize = IMAGE_UNIT + 1;
