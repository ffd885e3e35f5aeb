//! Ray tracing and path tracing.
//!
//! A [`World`] holds shapes, a [`Tracer`] finds the light along one ray through it, and a [`Film`] takes the
//! mean over each pixel of a [`Shot`].
//!
//! ```
//! use std::sync::Arc;
//! use glclassic::{cg::{Progress, trace::*}, glam::{Mat4, Vec3}};
//!
//! let mut shapes = Shapes::default();
//! shapes.sphere(Vec3::new(0.0, 0.0, -0.5), 0.4, Substance::matte(Vec3::splat(0.5)));
//! let tracer = PathTracer::new(World::new(shapes), Sky::even(Vec3::ONE));
//! let camera = Camera::new(Mat4::IDENTITY, Mat4::IDENTITY);
//! let mut film = Film::new(Shot::new(Arc::new(tracer), camera, [16, 16]));
//! film.expose(4, &Progress::default());
//! assert!((film.picture().light[(8, 8)][0] - 0.5).abs() < 1e-3);
//! ```

pub mod accel;
mod balls;
mod camera;
mod film;
mod finish;
pub mod intersect;
mod lights;
mod map;
mod path;
pub mod radiometry;
mod refinement;
mod sampling;
mod simple;
mod substance;
#[cfg(test)]
mod tests;
mod whitted;
mod world;

pub use camera::Camera;
pub use film::{Film, Picture, PixelFilter, Shot, Tracer};
pub use finish::Finish;
pub(crate) use finish::{Blend, Combine, Light, Lighting, PhongSurface, Side};
pub use lights::Sky;
pub(crate) use map::{Edge, Map};
pub use path::{PathSettings, PathTracer, Strategy};
pub(crate) use refinement::Refinement;
pub use sampling::{Directions, Sampler, Sequence};
pub use simple::SimpleTracer;
pub use substance::Substance;
use substance::refract;
pub use whitted::{RayKind, Segment, Whitted};
pub use world::{Shapes, World};
