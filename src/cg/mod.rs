//! The course's algorithms, on the CPU. Nothing here knows of GL.

#[cfg(feature = "app")]
pub mod animation;
#[cfg(feature = "app")]
pub mod brdf;
#[cfg(feature = "app")]
mod bvh;
#[cfg(feature = "app")]
pub mod color;
pub(crate) mod corners;
#[cfg(feature = "app")]
pub mod coverage;
pub mod curve;
#[cfg(feature = "app")]
pub mod fourier;
#[cfg(feature = "app")]
pub mod fractal;
#[cfg(feature = "app")]
pub mod geometry;
#[cfg(feature = "app")]
pub mod hidden;
#[cfg(feature = "app")]
pub mod light_stage;
#[cfg(feature = "app")]
mod lighting;
#[cfg(feature = "app")]
pub mod lsystem;
mod mesh;
#[cfg(feature = "app")]
mod mesh_tables;
#[cfg(feature = "app")]
mod normals;
#[cfg(feature = "app")]
mod point_cloud;
mod polyhedra;
#[cfg(feature = "app")]
mod progress;
#[cfg(feature = "app")]
pub mod prt;
#[cfg(feature = "app")]
pub mod raster;
#[cfg(feature = "app")]
mod ray;
mod round_solids;
#[cfg(feature = "app")]
pub(crate) mod shadow;
#[cfg(feature = "app")]
pub mod shape_grammar;
pub mod surface;
mod teapot;
#[cfg(feature = "app")]
pub mod texture;
#[cfg(feature = "app")]
pub mod trace;
#[cfg(feature = "app")]
pub mod transform;
#[cfg(feature = "app")]
pub mod vectors;
#[cfg(feature = "app")]
pub mod viewing;
#[cfg(feature = "app")]
mod visibility;

#[cfg(feature = "app")]
pub use bvh::{Bvh, RayHit};
#[cfg(feature = "app")]
pub use lighting::{Lamp, Material, Spot};
pub use mesh::{Mesh, Vertex};
#[cfg(feature = "app")]
pub use mesh_tables::MeshTables;
#[cfg(feature = "app")]
pub use normals::Weighting;
#[cfg(feature = "app")]
pub use point_cloud::Spread;
#[cfg(feature = "app")]
pub use progress::Progress;
#[cfg(feature = "app")]
pub use ray::{Bounds, Ray};
pub use teapot::teapot_patches;
#[cfg(feature = "app")]
pub use visibility::{Fog, depth_resolution, sort_back_to_front};
