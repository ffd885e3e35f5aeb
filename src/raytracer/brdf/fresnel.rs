//! How much light a smooth surface reflects.

use glam::{Vec3, vec3};

/// A smooth surface, as Fresnel's equations see it. Vectors are for red, green and blue.
///
/// The metals' indices are those at 650, 550 and 450 nm in the refractiveindex.info database: aluminium from Rakić
/// (1995), and the others from Johnson and Christy (1972, 1974).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fresnel {
    /// F = F₀ + (1 − F₀)(1 − cos θ)⁵, from the reflectance F₀ head-on (Schlick 1994).
    Schlick(Vec3),
    /// An insulator, by the index of refraction behind the surface over that before it. Below 1, as on the way
    /// out of glass, there is total reflection.
    Dielectric(f32),
    /// A metal, with the index η + ik.
    Conductor {
        /// η.
        eta: Vec3,
        /// k, which tells how fast it absorbs.
        k: Vec3,
    },
}

impl Fresnel {
    /// η = 1.33.
    pub const WATER: Self = Self::Dielectric(1.33);
    /// η = 1.5, like most plastics.
    pub const GLASS: Self = Self::Dielectric(1.5);
    /// η = 2.42.
    pub const DIAMOND: Self = Self::Dielectric(2.42);
    /// Yellow, for it absorbs blue.
    pub const GOLD: Self = Self::Conductor { eta: vec3(0.16, 0.42, 1.38), k: vec3(3.6, 2.47, 1.92) };
    /// Red, for it absorbs green as well.
    pub const COPPER: Self = Self::Conductor { eta: vec3(0.24, 1.01, 1.24), k: vec3(3.63, 2.58, 2.39) };
    /// Nearly white. It dips near 80°, which Schlick's curve cannot.
    pub const ALUMINIUM: Self = Self::Conductor { eta: vec3(1.56, 1.02, 0.63), k: vec3(7.71, 6.63, 5.45) };
    /// Grey, with a deeper dip.
    pub const IRON: Self = Self::Conductor { eta: vec3(2.91, 2.95, 2.58), k: vec3(3.09, 2.93, 2.77) };

    /// The share of unpolarised light that is reflected, at the angle from the normal that has this cosine.
    pub fn reflectance(self, cos_theta: f32) -> Vec3 {
        let cosine = cos_theta.abs().min(1.0);
        match self {
            Self::Schlick(f0) => f0 + (1.0 - f0) * (1.0 - cosine).powi(5),
            Self::Dielectric(eta) => Vec3::splat(dielectric(cosine, eta)),
            Self::Conductor { eta, k } => [0, 1, 2].map(|band| conductor(cosine, eta[band], k[band])).into(),
        }
    }

    /// Schlick's approximation of it, which agrees head-on and at grazing.
    pub fn schlick(self) -> Self {
        Self::Schlick(self.reflectance(1.0))
    }
}

fn dielectric(cos_i: f32, eta: f32) -> f32 {
    let sin2_t = (1.0 - cos_i * cos_i) / (eta * eta);
    if sin2_t >= 1.0 {
        return 1.0;
    }
    let cos_t = (1.0 - sin2_t).sqrt();
    let r_s = (cos_i - eta * cos_t) / (cos_i + eta * cos_t);
    let r_p = (eta * cos_i - cos_t) / (eta * cos_i + cos_t);
    (r_s * r_s + r_p * r_p) / 2.0
}

/// The same without complex numbers: a + ib is (η + ik)·cos θₜ.
fn conductor(cos_i: f32, eta: f32, k: f32) -> f32 {
    let (cos2, sin2) = (cos_i * cos_i, 1.0 - cos_i * cos_i);
    let real = eta * eta - k * k - sin2;
    let a2_b2 = real.hypot(2.0 * eta * k);
    let cross = 2.0 * cos_i * ((a2_b2 + real) / 2.0).sqrt();
    let ratio = |sum: f32, cross: f32| (sum - cross) / (sum + cross).max(f32::MIN_POSITIVE);
    let s = ratio(a2_b2 + cos2, cross);
    let p = s * ratio(cos2 * a2_b2 + sin2 * sin2, cross * sin2);
    (s + p) / 2.0
}
