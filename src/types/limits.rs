//! The limits that are the same on every host. Sizes of textures and viewports are the host's: ask
//! [`Gl::get`](crate::Gl::get) for those.

/// `GL_MAX_LIGHTS`
pub const LIGHTS: usize = 8;
/// `GL_MAX_CLIP_PLANES`
pub const CLIP_PLANES: usize = 6;
/// `GL_MAX_TEXTURE_UNITS`
pub const TEXTURE_UNITS: usize = 8;
/// `GL_MAX_DRAW_BUFFERS`
pub const DRAW_BUFFERS: usize = 4;
/// `GL_MAX_COLOR_ATTACHMENTS`
pub const COLOR_ATTACHMENTS: usize = 8;
/// `GL_MAX_MODELVIEW_STACK_DEPTH` and `GL_MAX_PROJECTION_STACK_DEPTH`
pub const MATRIX_STACK_DEPTH: usize = 32;
/// `GL_MAX_TEXTURE_STACK_DEPTH`
pub const TEXTURE_STACK_DEPTH: usize = 10;
/// `GL_MAX_ATTRIB_STACK_DEPTH` and `GL_MAX_CLIENT_ATTRIB_STACK_DEPTH`
pub const ATTRIB_STACK_DEPTH: usize = 16;
/// `GL_MAX_NAME_STACK_DEPTH`
pub const NAME_STACK_DEPTH: usize = 64;
/// `GL_MAX_LIST_NESTING`
pub const LIST_NESTING: usize = 64;
/// `GL_MAX_PIXEL_MAP_TABLE`
pub const PIXEL_MAP_SIZE: usize = 256;
/// `GL_MAX_EVAL_ORDER`
pub const EVAL_ORDER: usize = 30;
/// The widest line, in pixels.
pub const LINE_WIDTH: f32 = 255.0;
/// `GL_MAX_TEXTURE_LOD_BIAS`
pub const LOD_BIAS: f32 = 16.0;
/// The most bytes in one buffer object, texture image or renderbuffer. More gets `GL_OUT_OF_MEMORY`.
pub const OBJECT_BYTES: usize = 1 << 30;
/// The most vertices in one array draw or evaluator mesh. More gets `GL_OUT_OF_MEMORY`.
pub const DRAW_VERTICES: usize = 1 << 24;
