//! What a light cannot see: shadow maps, and transfer that is computed beforehand.

mod area_light;
mod comparison;
mod perspective_map;
mod props;
mod prt;
mod shadow_map;
mod still_life;

use glclassic::app::Chapter;

/// The scenes of chapter 12.
pub const CHAPTER: Chapter =
    Chapter::new(12, "Shadows", &[shadow_map::SCENE, area_light::SCENE, perspective_map::SCENE, prt::SCENE]);
