//! A rough surface as many small mirrors.

use std::f32::consts::{FRAC_1_PI, PI, TAU};

use glam::{Vec2, Vec3};

use super::{
    Brdf, Fresnel, above, half_vector, reflect,
    sampling::{Lobes, reflected_pdf},
};

/// How the mirrors' normals are spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Distribution {
    /// Gaussian slopes (Beckmann and Spizzichino 1963).
    Beckmann,
    /// A longer tail, which puts a glow round highlights (Trowbridge and Reitz 1975; Walter et al. 2007).
    Ggx,
}

impl Distribution {
    /// At a roughness of 1, the slope that the share `u` of the surface stays below.
    pub(super) fn slope(self, u: f32) -> f32 {
        match self {
            Self::Beckmann => (-(-u).ln_1p()).sqrt(),
            Self::Ggx => (u / (1.0 - u)).sqrt(),
        }
    }
}

/// How the mirrors hide each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Masking {
    /// Each is a side of a V-shaped groove (Torrance and Sparrow 1967).
    VCavities,
    /// Their heights have nothing to do with their slopes (Smith 1967).
    Smith,
}

/// f = D·G·F / (4·cos θₒ·cos θᵢ) (Cook and Torrance 1982), over a diffuse body that gets the light which
/// Fresnel's term lets in and out again.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CookTorrance {
    /// The body's albedo. A metal has none.
    pub diffuse: Vec3,
    /// The roughness, above 0: about the mirrors' mean slope.
    pub alpha: f32,
    /// The kind of D.
    pub distribution: Distribution,
    /// The kind of G.
    pub masking: Masking,
    /// The kind of F.
    pub fresnel: Fresnel,
}

fn tan_squared(w: Vec3) -> f32 {
    w.truncate().length_squared() / (w.z * w.z)
}

impl CookTorrance {
    /// A surface whose colour is all in its highlights, with GGX and Smith's masking.
    pub fn metal(fresnel: Fresnel, alpha: f32) -> Self {
        Self { diffuse: Vec3::ZERO, alpha, distribution: Distribution::Ggx, masking: Masking::Smith, fresnel }
    }

    /// A coloured body under white highlights, with the index of glass.
    pub fn plastic(diffuse: Vec3, alpha: f32) -> Self {
        Self { diffuse, ..Self::metal(Fresnel::GLASS, alpha) }
    }

    /// D: the area of the mirrors whose normal is `wm`, per steradian and unit of surface. ∫ D·cos θ dω = 1.
    pub fn d(&self, wm: Vec3) -> f32 {
        let (alpha2, cos2) = (self.alpha * self.alpha, wm.z * wm.z);
        above(wm, wm, || match self.distribution {
            // With cos⁴θ in the exponent, the horizon gives 0 and not 0/0.
            Distribution::Beckmann => (-tan_squared(wm) / alpha2 - 4.0 * wm.z.ln()).exp() / (PI * alpha2),
            Distribution::Ggx => alpha2 / (PI * (alpha2 * cos2 + wm.truncate().length_squared()).powi(2)),
        })
    }

    /// G: of the mirrors that send `wi` along `wo`, the share that is both lit and seen.
    pub fn g(&self, wo: Vec3, wi: Vec3) -> f32 {
        let wm = half_vector(wo, wi);
        above(wo, wi, || match self.masking {
            Masking::VCavities => (2.0 * wm.z * wo.z.min(wi.z) / wo.dot(wm)).min(1.0),
            Masking::Smith => self.g1(wo) * self.g1(wi),
        })
    }

    /// Smith's share that is seen from one direction. For Beckmann it is the fit of Walter et al. (2007).
    fn g1(&self, w: Vec3) -> f32 {
        let slope2 = self.alpha * self.alpha * tan_squared(w);
        let a = slope2.sqrt().recip().min(1.6);
        match self.distribution {
            Distribution::Beckmann => (a * (3.535 + 2.181 * a) / (1.0 + a * (2.276 + 2.577 * a))).min(1.0),
            Distribution::Ggx => 2.0 / (1.0 + (1.0 + slope2).sqrt()),
        }
    }

    fn lobes(&self, wo: Vec3) -> Lobes {
        // A plastic's highlight reflects little but is bright, so it gets more than its share.
        Lobes::weighing(self.diffuse, self.fresnel.reflectance(wo.z).max(Vec3::splat(0.25)))
    }
}

impl Brdf for CookTorrance {
    fn f(&self, wo: Vec3, wi: Vec3) -> Vec3 {
        above(wo, wi, || {
            let (wm, fresnel) = (half_vector(wo, wi), |cosine| self.fresnel.reflectance(cosine));
            let body = self.diffuse * FRAC_1_PI * (1.0 - fresnel(wo.z)) * (1.0 - fresnel(wi.z));
            body + self.d(wm) * self.g(wo, wi) * fresnel(wo.dot(wm)) / (4.0 * wo.z * wi.z)
        })
    }

    fn sample_wi(&self, wo: Vec3, u: Vec2) -> Vec3 {
        self.lobes(wo).sample(u, |u| {
            let slope = self.alpha * self.distribution.slope(u.x) * Vec2::from_angle(TAU * u.y);
            reflect(wo, slope.extend(1.0).normalize())
        })
    }

    fn pdf(&self, wo: Vec3, wi: Vec3) -> f32 {
        self.lobes(wo).pdf(wo, wi, || reflected_pdf(wo, wi, |wm| self.d(wm) * wm.z))
    }
}
