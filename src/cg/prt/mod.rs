//! Precomputed radiance transfer for matte surfaces (Sloan, Kautz and Snyder 2002).
//!
//! A point sends out ∫ L·T dω, where L is the [`Environment`] and T = V·cos θ/π is the point's [`Transfer`],
//! with V = 0 in the directions that are blocked. If L ≈ Σ lₖ·Bₖ in a [`Basis`], that is Σ lₖ·tₖ. The
//! tₖ = ∫ T·Bₖ dω are baked once, and only the lₖ change with the light.
//!
//! ```
//! use glclassic::{cg::{Bvh, Mesh, Progress, prt::{Basis, Environment, Transfer}}, glam::Vec3};
//!
//! let (ring, progress) = (Mesh::torus(0.4, 1.0, 6, 12), Progress::default());
//! let basis = Basis::harmonics(16);
//! let transfer = Transfer::bake(&ring.vertices, &Bvh::new(&ring), &progress).project(&basis, &progress);
//!
//! let sky = Environment::from_fn(|w| Vec3::splat(w.x.max(0.0)));
//! let radiance = transfer.relight(&basis.project(&sky, 90.0));
//! assert_eq!(radiance.len(), ring.vertices.len());
//! ```

mod basis;
mod environment;
mod gaussians;
mod harmonics;
#[cfg(test)]
mod tests;
mod transfer;
mod wavelets;

pub use basis::Basis;
pub use environment::Environment;
use glam::Vec3;
pub use transfer::{Transfer, TransferImage};

/// One lₖ·Bₖ of an environment's expansion.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Term {
    /// k, the number of the function in its basis.
    pub function: usize,
    /// lₖ, for red, green and blue.
    pub coefficient: Vec3,
}

/// A function on the sphere: the cells where it is not 0, each with its value.
type Function = Vec<(usize, f32)>;
