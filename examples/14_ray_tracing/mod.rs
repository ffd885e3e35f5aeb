//! What a ray meets, what it leads to, and how to find that quickly.

mod acceleration;
mod intersections;
mod whitted;

use glclassic::app::Chapter;

/// The scenes of chapter 14.
pub const CHAPTER: Chapter =
    Chapter::new(14, "Ray tracing", &[intersections::SCENE, whitted::SCENE, acceleration::SCENE]);
