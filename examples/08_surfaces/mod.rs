//! Surfaces and solids, and the ways to model them.

mod csg;
mod lsystem;
mod obj;
mod shape_grammar;
mod subdivision;

use glclassic::app::Chapter;

/// The scenes of chapter 08.
pub const CHAPTER: Chapter = Chapter::new(
    8,
    "Surfaces",
    &[obj::SCENE, csg::SCENE, lsystem::SCENE, shape_grammar::SCENE, subdivision::SCENE],
);
