//! GL's vocabulary: enums that keep their numeric values, argument types, query results and errors.

#[macro_use]
mod gl_enum;

mod arguments;
mod arrays;
mod diagnostic;
mod fragment;
mod geometry;
mod lighting;
pub mod limits;
mod pixels;
mod switches;
mod texture;
mod value;

pub use arguments::{Color, Coords, Data, Params};
pub use arrays::*;
pub use diagnostic::{Diagnostic, GlError, Problem};
pub(crate) use diagnostic::{Fault, Outcome, ensure};
pub use fragment::*;
pub use geometry::*;
pub use gl_enum::GlEnum;
pub(crate) use gl_enum::EnumName;
pub use lighting::*;
pub use pixels::*;
pub use switches::*;
pub use texture::*;
pub(crate) use value::{Kind, Variable};
pub use value::Value;

/// GL's constants without their `GL_` prefix, as [`Gl::get`](crate::Gl::get) takes them.
pub mod consts {
    include!(concat!(env!("OUT_DIR"), "/constants.rs"));

    /// Our own capability, from a range that Khronos has given to nobody.
    pub const PER_PIXEL_LIGHTING_GLCLASSIC: u32 = 0x000C_1A00;
}
