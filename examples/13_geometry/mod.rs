//! Other ways to hold a shape, and the processing of meshes.

mod comparison;
mod fractals;
mod points;
mod remesh;
mod sdf;
mod simplify;
mod subject;

use glclassic::app::Chapter;

/// The scenes of chapter 13.
pub const CHAPTER: Chapter = Chapter::new(
    13,
    "Geometry",
    &[sdf::SCENE, fractals::SCENE, points::SCENE, simplify::SCENE, remesh::SCENE],
);
