//! What hides what: culling, the depth buffer and its rivals, sampling, transparency and fog.

mod algorithms;
mod aliasing;
mod blending;
mod culling;
mod depth;
mod enlarged;
mod frequency;

use glclassic::app::Chapter;

/// The scenes of chapter 05.
pub const CHAPTER: Chapter = Chapter::new(
    5,
    "Visibility",
    &[culling::SCENE, depth::SCENE, algorithms::SCENE, aliasing::SCENE, frequency::SCENE, blending::SCENE],
);
