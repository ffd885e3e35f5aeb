//! Logic ops and blending in the fragment shader, for where the host's own are missing or would be wrong.

use crate::types::{BaseFormat, BlendEquation, BlendFactor, LogicOp, Storage, limits::DRAW_BUFFERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MergeOp {
    Logic(LogicOp),
    /// The factors of source and destination, and the equations: of the colour, and then of the alpha.
    Blend([BlendFactor; 4], [BlendEquation; 2]),
}

/// How the shader gets the colour that a buffer already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Destination {
    /// The result does not depend on it.
    Unread,
    /// By `GL_EXT_shader_framebuffer_fetch`.
    Fetched,
    /// From a copy, which is renewed between any two primitives that may overlap.
    Copied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Merge {
    pub op: MergeOp,
    pub destination: Destination,
    /// Of each draw buffer that has an image.
    pub formats: [Option<(BaseFormat, Storage)>; DRAW_BUFFERS],
}
