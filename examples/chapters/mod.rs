//! Every chapter, for the `glclassic` command and the tests.

#[path = "../02_opengl/mod.rs"]
pub mod opengl;
#[path = "../11_shading/mod.rs"]
pub mod shading;
#[path = "../03_transforms/mod.rs"]
pub mod transforms;
#[path = "../04_viewing/mod.rs"]
pub mod viewing;
#[path = "../05_visibility/mod.rs"]
pub mod visibility;

/// The course, in order.
pub const CHAPTERS: &[glclassic::app::Chapter] =
    &[opengl::CHAPTER, transforms::CHAPTER, viewing::CHAPTER, visibility::CHAPTER, shading::CHAPTER];
