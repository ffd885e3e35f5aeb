//! Helpers that keep scenes short, built on the public GL calls: a palette, shapes, textures, and a stage
//! to put them on.

mod exhibit;
pub mod palette;
pub mod shapes;
pub mod stage;
pub mod texture;

pub use exhibit::Exhibit;
