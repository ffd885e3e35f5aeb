//! What a surface does to light, for the path tracers.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};

use super::{Map, Sampler, World, world::SurfaceHit};
use crate::raytracer::{
    Ray, brdf,
    brdf::{Brdf, Fresnel, Lambert},
};

#[derive(Clone)]
pub(super) enum Scattering {
    Rough(Arc<dyn Brdf + Send + Sync>),
    Mirror(Fresnel),
    Glass(f32),
}

/// A surface as physics has it. Both of its sides are alike.
#[derive(Clone)]
pub struct Substance {
    pub(super) scattering: Scattering,
    /// The radiance that it gives off.
    pub(crate) emission: Vec3,
    /// It multiplies what is reflected, as the vertices' colours do.
    pub(crate) map: Option<Map>,
    /// Whether rays may pass where the alpha of the map or of the vertices is below 1.
    pub(crate) has_holes: bool,
}

impl Substance {
    fn new(scattering: Scattering) -> Self {
        Self { scattering, emission: Vec3::ZERO, map: None, has_holes: false }
    }

    /// One that scatters by a BRDF.
    pub fn rough(brdf: impl Brdf + Send + Sync + 'static) -> Self {
        Self::new(Scattering::Rough(Arc::new(brdf)))
    }

    /// One that scatters this share of the light evenly.
    pub fn matte(albedo: Vec3) -> Self {
        Self::rough(Lambert { albedo })
    }

    /// A smooth one that only reflects.
    pub fn mirror(fresnel: Fresnel) -> Self {
        Self::new(Scattering::Mirror(fresnel))
    }

    /// The smooth boundary of a clear body with this index of refraction.
    pub fn glass(index: f32) -> Self {
        Self::new(Scattering::Glass(index))
    }

    /// The same, giving off this radiance.
    pub fn glowing(self, emission: Vec3) -> Self {
        Self { emission, ..self }
    }
}

/// Snell's law: where light from `wo` goes behind a surface whose unit normal `n` is on the side of `wo`.
/// `eta` is the index behind it over the index before, so sin θₒ = η·sin θₜ. Where no angle solves that, all
/// light is reflected.
pub(super) fn refract(wo: Vec3, n: Vec3, eta: f32) -> Option<Vec3> {
    let along = (wo.dot(n) * n - wo) / eta;
    let cos_squared = 1.0 - along.length_squared();
    (cos_squared > 0.0).then(|| along - cos_squared.sqrt() * n)
}

/// The next stretch of a path.
pub(super) struct Bounce {
    pub ray: Ray,
    /// f·cos θ / pdf.
    pub weight: Vec3,
    /// This is `None` for a mirror or glass, whose direction is not drawn from a density.
    pub pdf: Option<f32>,
}

impl SurfaceHit<'_, Substance> {
    pub(super) fn tint(&self) -> Vec4 {
        self.surface.map.as_ref().map_or(self.color, |map| self.color * map.at(self.uv))
    }

    /// Chooses where the light that leaves along `wo` has come from.
    pub(super) fn scatter(&self, wo: Vec3, u: Vec2) -> Option<Bounce> {
        let n = self.normal_towards(wo);
        let mirrored = self.spawn_ray(brdf::reflect(wo, n));
        let (ray, weight, pdf) = match &self.surface.scattering {
            Scattering::Rough(brdf) => {
                let frame = brdf::frame(n);
                let sample = brdf.sample_f(frame.transpose() * wo, u)?;
                (self.spawn_ray(frame * sample.wi), sample.weight(), Some(sample.pdf))
            }
            Scattering::Mirror(fresnel) => (mirrored, fresnel.reflectance(wo.dot(n)), None),
            // Each way is taken as often as it carries light. Radiance changes by η² on the way in and back on
            // the way out, so that is left out.
            &Scattering::Glass(index) => {
                let eta = if self.is_front { index } else { index.recip() };
                let passes = u.x >= Fresnel::Dielectric(eta).reflectance(wo.dot(n)).x;
                let bent = refract(wo, n, eta).filter(|_| passes);
                (bent.map_or(mirrored, |bent| self.spawn_behind(bent)), Vec3::ONE, None)
            }
        };
        let ray = Ray::new(ray.origin, ray.direction.normalize());
        Some(Bounce { ray, weight: weight * self.tint().truncate(), pdf })
    }
}

impl World<Substance> {
    /// The first hit that stops the ray. A surface with holes stops it with a probability of its alpha.
    pub(super) fn first_opaque(
        &self,
        ray: Ray,
        far: f32,
        sampler: &mut Sampler,
    ) -> Option<SurfaceHit<'_, Substance>> {
        self.hits(ray, 0.0..far).find(|hit| !hit.surface.has_holes || sampler.pair().x < hit.tint().w)
    }
}
