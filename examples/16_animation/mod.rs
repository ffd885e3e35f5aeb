//! Motion: posed by hand, and simulated.

mod close_up;
mod keyframes;
mod springs;

use glclassic::app::Chapter;

/// The scenes of chapter 16.
pub const CHAPTER: Chapter = Chapter::new(16, "Animation", &[keyframes::SCENE, springs::SCENE]);
