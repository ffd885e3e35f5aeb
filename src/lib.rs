//! OpenGL 1.0–2.1 with GLU and GLUT, rebuilt over core OpenGL 3.3 and OpenGL ES 3.0.
//!
//! [`Gl`] is the context. Its methods are GL's calls in Rust's spelling, and a search of these pages for
//! a C name, such as `glVertex3f`, finds them.

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "app"),
    allow(dead_code, unused_imports, reason = "the modules that use them are left out")
)]

// The scenes name this crate as a user's program does.
extern crate self as glclassic;

// Each module imports only from those before it.
mod math;

#[macro_use]
mod types;

mod words;

mod state;

mod pixel;

pub mod glsl;

mod backend;

mod render;

mod gl;

mod embedding;

pub mod glu;

mod debug;

#[cfg(feature = "testing")]
#[doc(hidden)]
#[macro_use]
pub mod files;

#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod platform;

#[cfg(feature = "testing")]
pub mod testing;

#[cfg(feature = "glut")]
#[doc(hidden)]
pub mod glut;

#[cfg(all(target_os = "linux", feature = "glut"))]
#[doc(hidden)]
pub mod playback;

#[cfg(feature = "inspector")]
#[doc(hidden)]
pub mod capture;

#[cfg(feature = "inspector")]
mod raytracer;

#[cfg(feature = "inspector")]
mod ui;

#[cfg(feature = "inspector")]
#[doc(hidden)]
pub mod inspector;

#[cfg(feature = "app")]
pub mod cg;

#[cfg(feature = "app")]
pub mod scene;

#[cfg(feature = "app")]
pub mod app;

#[cfg(all(target_os = "linux", feature = "app"))]
mod marking;

#[cfg(all(target_os = "linux", feature = "app"))]
mod coursework;

#[cfg(feature = "app")]
mod cli;

#[cfg(all(feature = "course", not(test)))]
#[doc(hidden)]
#[path = "../examples/chapters/mod.rs"]
pub mod chapters;

pub use backend::{Host, HostError, Stats, Visual};
pub use bytemuck;
pub use embedding::Embedded;
#[doc(hidden)]
pub use gl::{AttribGroups, Drawable, ShareGroup, command::Class as CallClass};
pub use gl::{BuildError, Gl, Hit};
pub use glam;
pub use glow;
#[cfg(feature = "testing")]
pub use image;
pub use state::Capability;
pub use types::*;
#[doc(hidden)]
pub use words::{Advice, Language};

#[cfg(all(doctest, feature = "app"))]
#[doc = include_str!("../docs/porting.md")]
struct PortingManual;

/// Everything that a program draws with.
pub mod prelude {
    pub use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec3, vec4};

    pub use crate::{Gl, Visual, glu, state::Capability, types::*};
}
