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
/// The most vertices in one primitive, array draw or evaluator mesh. More gets `GL_OUT_OF_MEMORY`.
pub const DRAW_VERTICES: usize = 1 << 24;
/// The most bytes that one display list takes. More gets `GL_OUT_OF_MEMORY`.
pub const LIST_BYTES: usize = 3 << 30;

/// `GL_MAX_VERTEX_ATTRIBS`
pub const VERTEX_ATTRIBS: usize = 16;
/// `GL_MAX_VARYING_FLOATS`
pub const VARYING_FLOATS: usize = 56;
/// `GL_MAX_VERTEX_UNIFORM_COMPONENTS` and `GL_MAX_FRAGMENT_UNIFORM_COMPONENTS`: what fits beside our own on any
/// host. A program with more links if its host has the room.
pub const UNIFORM_COMPONENTS: usize = 512;
/// The most samplers in one program. They share the [`TEXTURE_UNITS`].
pub const SAMPLERS: usize = 16;
/// The most bytes in one shader's source.
pub const SHADER_BYTES: usize = 1 << 20;
/// The most characters in a name of GLSL.
pub const NAME_LENGTH: usize = 1024;
/// The deepest that a statement goes, counting brackets, operators in a row and branches.
#[doc(hidden)]
pub const SHADER_NESTING: usize = 1000;
/// The most tokens that the macros of one shader take in and give out.
#[doc(hidden)]
pub const MACRO_TOKENS: usize = 1 << 19;
/// The deepest that macros lie in the arguments of macros.
#[doc(hidden)]
pub const MACRO_NESTING: usize = 64;
/// The deepest that structs lie in structs.
#[doc(hidden)]
pub const STRUCT_NESTING: usize = 32;
/// The most numbers in one variable.
#[doc(hidden)]
pub const VARIABLE_SIZE: usize = 1 << 16;
/// The most numbers in all the constant expressions of one shader.
#[doc(hidden)]
pub const CONSTANT_NUMBERS: usize = 1 << 22;
/// The most functions of one name.
#[doc(hidden)]
pub const OVERLOADS: usize = 256;
/// The most calls in a stage, once every function is written out where it is called, as hosts do.
#[doc(hidden)]
pub const INLINED_CALLS: usize = 1 << 16;
