//! Every chapter, for the `glclassic` command and the tests.

#[path = "../02_opengl/mod.rs"]
pub mod opengl;

/// The course, in order.
pub const CHAPTERS: &[glclassic::app::Chapter] = &[opengl::CHAPTER];
