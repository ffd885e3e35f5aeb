//! GL's lighting equation, and how often it is evaluated.

mod frequency;
mod lights;
mod probe;

use glclassic::app::Chapter;

/// The scenes of chapter 11.
pub const CHAPTER: Chapter = Chapter::new(11, "Shading", &[lights::SCENE, frequency::SCENE]);
