//! First steps: the state machine, the ten primitives, and GLUT's callbacks.

mod callbacks;
mod hello;
mod primitives;

use glclassic::app::Chapter;

/// The scenes of chapter 02.
pub const CHAPTER: Chapter = Chapter::new(2, "OpenGL", &[hello::SCENE, primitives::SCENE, callbacks::SCENE]);
