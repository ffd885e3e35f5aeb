//! OpenGL 1.0–2.1 with GLU and GLUT, rebuilt over core OpenGL 3.3 and OpenGL ES 3.0.
//!
//! [`Gl`] is the context. Its methods are GL's calls in Rust's spelling, and a search of these pages for
//! a C name, such as `glVertex3f`, finds them.

#![warn(missing_docs)]

// Each module imports only from those before it.
pub mod cg;

#[macro_use]
mod types;

mod state;

mod pixel;

mod command;

pub mod glsl;

mod shader;

mod batch;

mod device;

mod context;

pub mod glu;

#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod files;

#[cfg(all(target_os = "linux", feature = "app"))]
#[doc(hidden)]
pub mod playback;

#[cfg(feature = "testing")]
pub mod testing;

#[cfg(feature = "app")]
pub mod scene;

#[cfg(feature = "app")]
mod inspector;

#[cfg(feature = "app")]
pub mod app;

#[doc(hidden)]
pub use command::Class as CallClass;
#[doc(hidden)]
pub use context::{AttribGroups, Drawable, ShareGroup};
pub use context::{BuildError, Embedded, Gl, Hit};
pub use device::{Host, HostError, Stats, Visual};
#[cfg(feature = "testing")]
pub use image;
pub use types::*;
pub use {bytemuck, glam, glow};

#[cfg(all(doctest, feature = "app"))]
#[doc = include_str!("../docs/porting.md")]
struct PortingManual;

/// Everything that a program draws with.
pub mod prelude {
    pub use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec3, vec4};

    pub use crate::{Gl, Visual, glu, types::*};
}
