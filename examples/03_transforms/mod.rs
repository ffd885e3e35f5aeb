//! Vectors, and the matrices that move them.

mod affine;
mod axis;
mod hierarchy;
mod vectors;

use glclassic::app::Chapter;

/// The scenes of chapter 03.
pub const CHAPTER: Chapter =
    Chapter::new(3, "Transforms", &[vectors::SCENE, affine::SCENE, axis::SCENE, hierarchy::SCENE]);
