//! First steps: the state machine, the ten primitives, GLUT's callbacks, and picking.

mod callbacks;
mod event_loop;
mod hello;
mod picking;
mod primitives;

use glclassic::app::Chapter;

/// The scenes of chapter 02.
pub const CHAPTER: Chapter =
    Chapter::new(2, "OpenGL", &[hello::SCENE, primitives::SCENE, callbacks::SCENE, picking::SCENE]);
