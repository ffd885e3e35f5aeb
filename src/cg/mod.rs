//! The course's algorithms, on the CPU. Nothing here knows of GL.

mod bezier;
mod mesh;
mod polyhedra;
mod round_solids;
mod teapot;

pub use bezier::BezierPatch;
pub use mesh::{Mesh, Vertex};
pub use teapot::teapot_patches;
