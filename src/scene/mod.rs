//! Helpers that keep scenes short, built on the public GL calls: a palette, shapes, textures, and a stage
//! to put them on.

pub mod palette;
pub mod shapes;
pub mod stage;
pub mod texture;
