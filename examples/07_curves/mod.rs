//! Curves: how to describe them, and how to shape them with a few points.

mod bezier;
mod implicit;
mod interpolation;
mod nurbs;
mod plot;

use glclassic::app::Chapter;

/// The scenes of chapter 07.
pub const CHAPTER: Chapter =
    Chapter::new(7, "Curves", &[implicit::SCENE, interpolation::SCENE, bezier::SCENE, nurbs::SCENE]);
