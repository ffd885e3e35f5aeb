//! The measures of light, integration by chance, and the rendering equation.

mod cornell;
mod monte_carlo;
mod radiometry;

use glclassic::app::Chapter;

/// The scenes of chapter 15.
pub const CHAPTER: Chapter =
    Chapter::new(15, "Path tracing", &[radiometry::SCENE, monte_carlo::SCENE, cornell::SCENE]);
