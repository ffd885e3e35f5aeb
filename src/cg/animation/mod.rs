//! Motion: set by keyframes, or worked out from masses and springs.

mod keyframes;
mod springs;

pub use keyframes::{Easing, Keyframe, Path, Pose, Track, Turning, slerp};
pub use springs::{Body, Integrator, Moment, Particle, Spring};
