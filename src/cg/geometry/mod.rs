//! Geometry processing: subdivision, simplification, remeshing, set operations and implicit surfaces.
//!
//! What needs to know a face's neighbours works on a [`HalfEdgeMesh`]:
//!
//! ```
//! use glclassic::cg::{Mesh, Progress, geometry::{HalfEdgeMesh, Scheme}};
//!
//! let progress = Progress::default();
//! let pebble = HalfEdgeMesh::new(&Mesh::cube(2.0))?.subdivided(Scheme::CatmullClark, 3, &progress)?;
//! assert_eq!(pebble.topology().faces, 6 * 64);
//! assert_eq!(pebble.simplified(100, &progress).to_mesh().faces.len(), 100);
//! # Ok::<(), glclassic::cg::geometry::MeshError>(())
//! ```

mod csg;
mod deviation;
mod error;
pub mod field;
mod half_edge;
mod marching_cubes;
mod remesh;
mod simplify;
mod subdivision;
mod weld;

#[cfg(test)]
mod tests;

pub use csg::{Combined, Operation, combine};
pub use deviation::Deviation;
use error::within_cap;
pub use error::{LARGEST_COORDINATE, MOST_CELLS, MOST_CURVE_POINTS, MOST_TRIANGLES, MeshError};
pub use half_edge::{HalfEdgeMesh, Repairs, Topology};
pub use marching_cubes::marching_cubes;
pub use subdivision::{Scheme, chaikin};
pub(super) use weld::Welded;
