//! Surfaces and solids, and the ways to model them.

mod csg;
mod subdivision;

use glclassic::app::Chapter;

/// The scenes of chapter 08.
pub const CHAPTER: Chapter = Chapter::new(8, "Surfaces", &[csg::SCENE, subdivision::SCENE]);
