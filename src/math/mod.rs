//! The geometry and the lighting that GL, GLU and GLUT need. The course shows the same code, as part of [`cg`](crate::cg).

pub(crate) mod clip;
pub(crate) mod corners;
pub mod curve;
mod fog;
mod lighting;
mod mesh;
mod polyhedra;
pub mod surface;
mod teapot;

pub use fog::Fog;
pub(crate) use lighting::Reflection;
pub use lighting::{Lamp, Material, Spot};
pub use mesh::{Mesh, Vertex};
pub use teapot::teapot_patches;
