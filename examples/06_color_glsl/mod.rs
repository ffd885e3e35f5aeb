//! Colour, and the language that shaders are written in.

mod glsl;
mod models;
mod spectrum;

use glclassic::app::Chapter;

/// The scenes of chapter 6.
pub const CHAPTER: Chapter =
    Chapter::new(6, "Colour and GLSL", &[spectrum::SCENE, models::SCENE, glsl::SCENE]);
