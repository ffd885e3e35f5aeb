//! How surfaces reflect light. `glsl/materials/brdf.glsl` has the same functions for shaders.
//!
//! The names are those of *Physically Based Rendering*: `wo` points to the eye and `wi` to the light. Both are
//! unit vectors that leave the surface, in a [`frame`] where its normal is z.
//!
//! ```
//! use glclassic::{cg::brdf::{self, Brdf, CookTorrance, Fresnel}, glam::{Vec3, vec2}};
//!
//! let gold = CookTorrance::metal(Fresnel::GOLD, 0.2);
//! let to_world = brdf::frame(Vec3::Y);
//! let wo = to_world.transpose() * Vec3::new(0.6, 0.8, 0.0);
//! let bounce = gold.sample_f(wo, vec2(0.3, 0.7)).unwrap();
//! assert!((to_world * bounce.wi).y > 0.0 && bounce.weight().x > bounce.weight().z);
//! ```

mod empirical;
mod fresnel;
mod microfacet;
mod sampling;
#[cfg(test)]
mod tests;

pub use empirical::{BlinnPhong, Lambert, Phong, Ward};
pub use fresnel::Fresnel;
use glam::{Mat3, Vec2, Vec3};
pub use microfacet::{CookTorrance, Distribution, Masking};
pub(crate) use sampling::lattice;

/// A bidirectional reflectance distribution function, with a way to sample it. All are 0 below the surface.
pub trait Brdf {
    /// The radiance that leaves along `wo`, for each unit of irradiance that comes from `wi`.
    fn f(&self, wo: Vec3, wi: Vec3) -> Vec3;

    /// Turns a point of [0, 1)² into a direction, more often where f·cos θ is great. It may point into the
    /// surface; [`sample_f`](Self::sample_f) leaves those out.
    fn sample_wi(&self, wo: Vec3, u: Vec2) -> Vec3;

    /// The density of [`sample_wi`](Self::sample_wi) above the surface, per steradian.
    fn pdf(&self, wo: Vec3, wi: Vec3) -> f32;

    /// The direction for `u`, with f and its density. `None` is a sample too, which carries no light.
    fn sample_f(&self, wo: Vec3, u: Vec2) -> Option<Sample> {
        let wi = self.sample_wi(wo, u);
        let pdf = self.pdf(wo, wi);
        (pdf > 0.0).then(|| Sample { wi, f: self.f(wo, wi), pdf })
    }

    /// The share of the light from `wo` that is reflected, ∫ f·cos θ dω, from evenly spread samples.
    fn rho(&self, wo: Vec3, samples: usize) -> Vec3 {
        let weights = lattice(samples).filter_map(|u| self.sample_f(wo, u)).map(|sample| sample.weight());
        weights.sum::<Vec3>() / samples.max(1) as f32
    }
}

/// A direction that [`Brdf::sample_f`] chose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// Where the light comes from.
    pub wi: Vec3,
    /// The BRDF's value there.
    pub f: Vec3,
    /// The density of that choice, which is above 0.
    pub pdf: f32,
}

impl Sample {
    /// f·cos θ / pdf, which a path's throughput is multiplied by.
    pub fn weight(&self) -> Vec3 {
        self.f * self.wi.z / self.pdf
    }
}

/// A rotation that takes z to a unit normal. Its transpose brings directions into the surface's frame.
pub fn frame(normal: Vec3) -> Mat3 {
    let tangent = normal.any_orthonormal_vector();
    Mat3::from_cols(tangent, normal.cross(tangent), normal)
}

/// Where a mirror with the unit normal `n` sends `w`: 2(w·n)n − w.
pub fn reflect(w: Vec3, n: Vec3) -> Vec3 {
    2.0 * w.dot(n) * n - w
}

/// The normal of the mirror that would send `wi` along `wo`.
pub fn half_vector(wo: Vec3, wi: Vec3) -> Vec3 {
    (wo + wi).normalize_or_zero()
}

/// The value, if both directions are above the surface, and else 0.
fn above<T: Default>(wo: Vec3, wi: Vec3, value: impl FnOnce() -> T) -> T {
    if wo.z > 0.0 && wi.z > 0.0 { value() } else { T::default() }
}
