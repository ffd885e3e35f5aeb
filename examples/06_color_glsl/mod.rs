//! The language that shaders are written in.

mod glsl;

use glclassic::app::Chapter;

/// The scenes of chapter 6.
pub const CHAPTER: Chapter = Chapter::new(6, "Colour and GLSL", &[glsl::SCENE]);
