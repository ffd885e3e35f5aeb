//! The course's algorithms, on the CPU. Nothing here knows of GL.

pub mod animation;
pub mod color;
pub mod coverage;
pub mod curve;
pub mod fourier;
pub mod fractal;
pub mod geometry;
pub mod hidden;
pub mod light_stage;
pub mod lsystem;
mod mesh_tables;
mod normals;
mod point_cloud;
pub mod prt;
pub mod raster;
mod round_solids;
pub(crate) mod shadow;
pub mod shape_grammar;
pub mod surface;
pub mod texture;
pub mod transform;
pub mod vectors;
pub mod viewing;
mod visibility;

pub use mesh_tables::MeshTables;
pub use normals::Weighting;
pub use point_cloud::Spread;
pub use visibility::{depth_resolution, sort_back_to_front};

pub(crate) use crate::math::{clip, corners};
pub use crate::{
    math::{Fog, Lamp, Material, Mesh, Spot, Vertex, teapot_patches},
    raytracer::{Bounds, Bvh, Progress, Ray, RayHit, brdf, trace},
};
