//! Helpers that keep scenes short, built on the public GL calls: a palette, shapes, models, textures,
//! shadows, and a stage to put them on.

pub mod assets;
mod exhibit;
mod model;
pub mod obj;
mod shadows;
pub mod stage;
pub mod texture;

pub use exhibit::Exhibit;
pub use model::Model;
pub use shadows::{Caster, ShadowMap, Shadows};

pub use crate::{glut::shapes, ui::palette};
