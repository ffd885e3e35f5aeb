//! GLU, the utility library, on the public calls of [`Gl`](crate::Gl).

mod mipmap;
mod view;

pub use mipmap::build_2d_mipmaps;
pub use view::{look_at, ortho_2d, perspective, pick_matrix, project, un_project};
