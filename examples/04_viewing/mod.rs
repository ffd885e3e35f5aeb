//! From the world to the screen: windows, cameras and projections.

mod camera;
mod pipeline;
mod props;
mod window;

use glclassic::app::Chapter;

/// The scenes of chapter 04.
pub const CHAPTER: Chapter = Chapter::new(4, "Viewing", &[window::SCENE, camera::SCENE, pipeline::SCENE]);
