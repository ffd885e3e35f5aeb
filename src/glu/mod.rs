//! GLU, the utility library, on the calls of [`Gl`](crate::Gl).
//!
//! A bad call draws nothing, latches GLU's error for [`get_error`], and leaves a
//! [`Diagnostic`](crate::Diagnostic) that names the place.

mod error;
mod image;
mod mipmap;
mod nurbs;
mod quadric;
mod tessellator;
mod view;

pub use error::{Error, error_string, get_error};
pub use image::scale_image;
pub(crate) use mipmap::with_default_unpacking;
pub use mipmap::{build_mipmap_levels, build_mipmaps};
pub use nurbs::{
    DisplayMode, Nurbs, NurbsCallbacks, NurbsProperties, SamplingMatrices, SamplingMethod, Trim,
};
pub use quadric::{DrawStyle, Normals, Orientation, Quadric};
pub use tessellator::{TessVertex, Tessellation, Tessellator, WindingRule};
pub use view::{look_at, ortho_2d, perspective, pick_matrix, project, un_project};
