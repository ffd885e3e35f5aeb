//! Surfaces and solids, and the ways to model them.

mod bezier;
mod csg;
mod lsystem;
mod nurbs;
mod obj;
mod shape_grammar;
mod subdivision;
mod sweep;

use glclassic::app::Chapter;

/// The scenes of chapter 08.
pub const CHAPTER: Chapter = Chapter::new(
    8,
    "Surfaces",
    &[
        bezier::SCENE,
        nurbs::SCENE,
        sweep::SCENE,
        obj::SCENE,
        csg::SCENE,
        lsystem::SCENE,
        shape_grammar::SCENE,
        subdivision::SCENE,
    ],
);
