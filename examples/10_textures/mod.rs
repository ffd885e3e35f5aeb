//! Textures: where they go on a surface, how they are filtered, and what they can hold besides colour.

mod atlas;
mod bump;
mod environment;
mod filtering;
mod kit;
mod mapping;
mod pictures;
mod solid;
mod volume;

use glclassic::app::Chapter;

/// The scenes of chapter 10.
pub const CHAPTER: Chapter = Chapter::new(
    10,
    "Textures",
    &[
        mapping::SCENE,
        atlas::SCENE,
        filtering::SCENE,
        environment::SCENE,
        bump::SCENE,
        solid::SCENE,
        volume::SCENE,
    ],
);
