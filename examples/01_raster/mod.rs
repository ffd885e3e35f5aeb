//! From shapes to pixels: what GL does after the last matrix.

mod board;
mod clipping;
mod conics;
mod fill;
mod lines;
mod triangle;

use glclassic::app::Chapter;

/// The scenes of chapter 01.
pub const CHAPTER: Chapter = Chapter::new(
    1,
    "Rasterising",
    &[lines::SCENE, conics::SCENE, fill::SCENE, clipping::SCENE, triangle::SCENE],
);
