//! Textures: coordinates for a mesh, filters, height fields, noise, environments, baked occlusion and volumes.
//!
//! ```
//! use glclassic::cg::{Bvh, Mesh, Progress, texture::{Atlas, Occlusion}};
//!
//! let (ring, progress) = (Mesh::torus(0.4, 1.0, 12, 24), Progress::default());
//! let atlas = Atlas::new(&ring, 50.0, 3.0 / 32.0, &progress)?;
//! let shade = Occlusion::new(32, 8).bake(&atlas.mesh, &Bvh::new(&ring), &progress);
//! assert_eq!(shade.to_image().dimensions(), (32, 32));
//! # Ok::<(), glclassic::cg::geometry::MeshError>(())
//! ```

mod atlas;
pub mod environment;
mod height;
pub mod noise;
mod occlusion;
mod projection;
mod sampler;
pub mod volume;

pub use atlas::{Atlas, stretch};
pub use height::{HeightField, tangents};
pub use occlusion::Occlusion;
pub use projection::Projection;
pub use sampler::{Filtering, Footprint, Sampler};

pub use crate::raytracer::Texels;
