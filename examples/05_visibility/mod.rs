//! What hides what: culling, the depth buffer, transparency and fog.

mod blending;
mod culling;
mod depth;

use glclassic::app::Chapter;

/// The scenes of chapter 05.
pub const CHAPTER: Chapter = Chapter::new(5, "Visibility", &[culling::SCENE, depth::SCENE, blending::SCENE]);
