//! Path tracing with light sampling, multiple importance sampling and Russian roulette. The names are those of
//! *Physically Based Rendering*.

use std::sync::Arc;

use glam::Vec3;

use super::{
    Sampler, Sky, Substance, Tracer, World, lights::Lights, substance::Scattering, world::SurfaceHit,
};
use crate::raytracer::{Ray, brdf};

/// Roulette spares a path's first bounces, which carry most of its light.
const SURE_BOUNCES: u32 = 3;

/// How a path looks for light at a rough surface. All give the same picture in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// It follows the BRDF, and hopes to meet a lamp. That suits large lamps and glossy surfaces.
    Brdf,
    /// It aims a shadow ray at a lamp. That suits small lamps and matte surfaces.
    Lights,
    /// It does both, and weighs each by pdf² / (pdf₁² + pdf₂²) (Veach and Guibas 1995).
    Both,
}

impl Strategy {
    /// How much a direction counts if the lights chose it. If the BRDF did, it counts for the rest.
    fn share_of_lights(self, light_pdf: f32, brdf_pdf: f32) -> f32 {
        match self {
            Self::Lights if light_pdf > 0.0 => 1.0,
            Self::Both if light_pdf > 0.0 => 1.0 / (1.0 + (brdf_pdf / light_pdf).powi(2)),
            _ => 0.0,
        }
    }
}

/// Which paths are followed, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathSettings {
    /// Both, by default.
    pub strategy: Strategy,
    /// Light counts if it has bounced at least so often. With 0, lamps are seen.
    pub least_bounces: u32,
    /// Paths end after so many bounces; 64 by default. With 1 there is only direct light.
    pub most_bounces: u32,
    /// Whether dim paths end by chance, while the others count for more. That saves time and adds noise.
    pub roulette: bool,
}

impl Default for PathSettings {
    fn default() -> Self {
        Self { strategy: Strategy::Both, least_bounces: 0, most_bounces: 64, roulette: true }
    }
}

/// The path tracer to use. Clones share their world.
#[derive(Clone)]
pub struct PathTracer {
    world: Arc<World<Substance>>,
    lights: Arc<Lights>,
    has_holes: bool,
    sky: Sky,
    settings: PathSettings,
}

impl PathTracer {
    /// A tracer for a world under a sky, with the default settings.
    pub fn new(world: impl Into<Arc<World<Substance>>>, sky: Sky) -> Self {
        let world = world.into();
        let has_holes = world.surfaces().iter().any(|surface| surface.has_holes);
        Self { lights: Lights::new(&world).into(), world, has_holes, sky, settings: PathSettings::default() }
    }

    /// The same with other settings.
    pub fn with_settings(&self, settings: PathSettings) -> Self {
        Self { settings, ..self.clone() }
    }

    /// The light that comes straight from one point of one lamp, and leaves along `wo`.
    fn direct(&self, hit: &SurfaceHit<Substance>, wo: Vec3, sampler: &mut Sampler) -> Option<Vec3> {
        let Scattering::Rough(brdf) = &hit.surface.scattering else { return None };
        let from = hit.spawn_ray(wo).origin;
        let lamp = self.lights.sample(from, sampler.pair())?;
        let to_local = brdf::frame(hit.normal_towards(wo)).transpose();
        let (wo, wi, ray) = (to_local * wo, to_local * lamp.direction, Ray::new(from, lamp.direction));
        let is_blocked = wi.z <= 0.0
            || match self.has_holes {
                true => self.world.first_opaque(ray, lamp.reach, sampler).is_some(),
                false => self.world.blocks(ray, 0.0..lamp.reach),
            };
        (!is_blocked).then(|| {
            let share = self.settings.strategy.share_of_lights(lamp.pdf, brdf.pdf(wo, wi));
            brdf.f(wo, wi) * hit.tint().truncate() * lamp.radiance * (share * wi.z / lamp.pdf)
        })
    }
}

impl Tracer for PathTracer {
    fn radiance(&self, mut ray: Ray, mut far: f32, sampler: &mut Sampler) -> Vec3 {
        let PathSettings { strategy, least_bounces, most_bounces, roulette } = self.settings;
        // `beta` is the share of the light along the present ray that reaches the camera.
        let (mut light, mut beta, mut brdf_pdf) = (Vec3::ZERO, Vec3::ONE, None);
        for bounces in 0..=most_bounces {
            let counts = f32::from(bounces >= least_bounces);
            let Some(hit) = self.world.first_opaque(ray, far, sampler) else {
                return light + counts * beta * self.sky.radiance(ray.direction);
            };
            if hit.surface.emission != Vec3::ZERO {
                let light_pdf = self.lights.pdf(&hit, ray.direction);
                let taken = brdf_pdf.map_or(0.0, |brdf_pdf| strategy.share_of_lights(light_pdf, brdf_pdf));
                light += counts * (1.0 - taken) * beta * hit.surface.emission;
            }
            if strategy != Strategy::Brdf && (least_bounces..=most_bounces).contains(&(bounces + 1)) {
                light += beta * self.direct(&hit, -ray.direction, sampler).unwrap_or_default();
            }

            let Some(bounce) = hit.scatter(-ray.direction, sampler.pair()) else { break };
            (ray, far, beta, brdf_pdf) = (bounce.ray, f32::INFINITY, beta * bounce.weight, bounce.pdf);
            if beta == Vec3::ZERO {
                break;
            }
            if roulette && bounces >= SURE_BOUNCES {
                let survival = beta.max_element().min(1.0);
                if sampler.pair().x >= survival {
                    break;
                }
                beta /= survival;
            }
        }
        light
    }
}
