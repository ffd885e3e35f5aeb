//! From even points of the unit square to directions.

use std::f32::consts::{FRAC_1_PI, TAU};

use glam::{Vec2, Vec3};

use super::{above, half_vector};

/// Fibonacci's lattice, which covers the unit square more evenly than random points do.
pub(crate) fn lattice(count: usize) -> impl Iterator<Item = Vec2> {
    let golden = (5.0_f64.sqrt() - 1.0) / 2.0;
    (0..count).map(move |i| Vec2::new((i as f32 + 0.5) / count as f32, (i as f64 * golden).fract() as f32))
}

/// A direction with the density [`power_pdf`]. The exponent 1 suits a diffuse surface.
pub(super) fn sample_power(exponent: f32, u: Vec2) -> Vec3 {
    let cosine = (1.0 - u.x).powf((exponent + 1.0).recip());
    ((1.0 - cosine * cosine).sqrt() * Vec2::from_angle(TAU * u.y)).extend(cosine)
}

/// (n + 1)/2π · cosⁿθ on the hemisphere.
pub(super) fn power_pdf(exponent: f32, cosine: f32) -> f32 {
    if cosine > 0.0 { (exponent + 1.0) / TAU * cosine.powf(exponent) } else { 0.0 }
}

/// The density of `wi`, from that of the half vector which `wo` was reflected about.
pub(super) fn reflected_pdf(wo: Vec3, wi: Vec3, pdf: impl FnOnce(Vec3) -> f32) -> f32 {
    let wm = half_vector(wo, wi);
    pdf(wm) / (4.0 * wo.dot(wm))
}

/// The chance that a model's diffuse lobe is sampled, and not its glossy one.
#[derive(Clone, Copy)]
pub(super) struct Lobes(f32);

impl Lobes {
    /// Chances in proportion to what each lobe reflects.
    pub fn weighing(diffuse: Vec3, glossy: Vec3) -> Self {
        Self(diffuse.element_sum() / (diffuse + glossy).element_sum().max(f32::MIN_POSITIVE))
    }

    /// `u.x` picks the lobe, and is then stretched to serve again.
    pub fn sample(self, u: Vec2, glossy: impl FnOnce(Vec2) -> Vec3) -> Vec3 {
        let stretched = |x: f32| u.with_x(x.min(1.0_f32.next_down()));
        if u.x < self.0 {
            sample_power(1.0, stretched(u.x / self.0))
        } else {
            glossy(stretched((u.x - self.0) / (1.0 - self.0)))
        }
    }

    pub fn pdf(self, wo: Vec3, wi: Vec3, glossy: impl FnOnce() -> f32) -> f32 {
        above(wo, wi, || self.0 * wi.z * FRAC_1_PI + (1.0 - self.0) * glossy())
    }
}
