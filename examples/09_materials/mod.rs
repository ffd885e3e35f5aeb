//! How surfaces reflect light, and how that is measured.

mod brdf;
mod capture;
mod fresnel;
mod lobe;
pub mod medallion;
pub mod studio;
pub mod surface;

use glclassic::app::Chapter;

/// The scenes of chapter 9.
pub const CHAPTER: Chapter = Chapter::new(9, "Materials", &[brdf::SCENE, fresnel::SCENE, capture::SCENE]);
