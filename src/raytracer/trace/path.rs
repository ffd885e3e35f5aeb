//! Path tracing with light sampling, multiple importance sampling and Russian roulette. The names are those of
//! *Physically Based Rendering*.
//!
//! A shadow ray cannot find a lamp behind glass or in a mirror, and a bounce seldom does: each such find is a
//! speckle. So rough surfaces also aim caustic rays at the shiny balls, which find that light often and weigh little.

use std::sync::Arc;

use glam::Vec3;

use super::{
    Sampler, Sky, Substance, Tracer, World, balls::Ball, lights::Lights, substance::Scattering,
    world::SurfaceHit,
};
use crate::raytracer::{Ray, brdf};

/// Roulette spares a path's first bounces, which carry most of its light.
const SURE_BOUNCES: u32 = 3;

/// The caustic rays to a steradian, which is ten times the density of a matte bounce at its peak. More cost more
/// time than they save.
const CAUSTIC_DENSITY: f32 = 3.0;

/// How much a direction counts that was chosen with one density, and might have been with another.
fn power_heuristic(chosen: f32, other: f32) -> f32 {
    1.0 / (1.0 + (other / chosen).powi(2))
}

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
            Self::Both if light_pdf > 0.0 => power_heuristic(light_pdf, brdf_pdf),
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
    /// Whether rough surfaces aim extra rays at shiny spheres, to find the lamps in and behind them. That takes
    /// time and removes speckles. It is on by default, but [`Strategy::Brdf`] aims at nothing.
    pub caustic_rays: bool,
}

impl Default for PathSettings {
    fn default() -> Self {
        Self {
            strategy: Strategy::Both,
            least_bounces: 0,
            most_bounces: 64,
            roulette: true,
            caustic_rays: true,
        }
    }
}

/// The path tracer to use. Clones share their world.
#[derive(Clone)]
pub struct PathTracer {
    world: Arc<World<Substance>>,
    lights: Arc<Lights>,
    balls: Arc<[Ball]>,
    has_holes: bool,
    sky: Sky,
    settings: PathSettings,
}

impl PathTracer {
    /// A tracer for a world under a sky, with the default settings.
    pub fn new(world: impl Into<Arc<World<Substance>>>, sky: Sky) -> Self {
        let world = world.into();
        let has_holes = world.surfaces().iter().any(|surface| surface.has_holes);
        let (lights, balls) = (Lights::new(&world).into(), Ball::all(&world).into());
        Self { world, lights, balls, has_holes, sky, settings: PathSettings::default() }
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

    /// What a path takes from a surface that it has met after so many bounces: its glow, less the share that the
    /// last shadow ray has taken.
    fn emitted(&self, hit: &SurfaceHit<Substance>, ray: Ray, brdf_pdf: Option<f32>, bounces: u32) -> Vec3 {
        if hit.surface.emission == Vec3::ZERO || bounces < self.settings.least_bounces {
            return Vec3::ZERO;
        }
        let light_pdf = self.lights.pdf(hit, ray.direction);
        let taken = brdf_pdf.map_or(0.0, |pdf| self.settings.strategy.share_of_lights(light_pdf, pdf));
        (1.0 - taken) * hit.surface.emission
    }

    /// Whether a path that has bounced so often casts a shadow ray.
    fn aims_at_lamps(&self, bounces: u32) -> bool {
        let PathSettings { strategy, least_bounces, most_bounces, .. } = self.settings;
        strategy != Strategy::Brdf && (least_bounces..=most_bounces).contains(&(bounces + 1))
    }

    fn is_on_ball(&self, hit: &SurfaceHit<Substance>) -> bool {
        self.balls.iter().any(|ball| ball.is_at(hit))
    }

    /// The light that comes from the lamps by way of the balls, and leaves along `wo`. It is found by `density`
    /// caustic rays to a steradian.
    fn caustics(
        &self,
        hit: &SurfaceHit<Substance>,
        wo: Vec3,
        density: f32,
        bounces: u32,
        mut sampler: Sampler,
    ) -> Vec3 {
        let Scattering::Rough(brdf) = &hit.surface.scattering else { return Vec3::ZERO };
        let (from, to_local) = (hit.spawn_ray(wo).origin, brdf::frame(hit.normal_towards(wo)).transpose());
        let (wo, mut light) = (to_local * wo, Vec3::ZERO);
        for ball in self.balls.iter().filter(|ball| !ball.is_at(hit)) {
            let mut sampler = sampler.branch();
            for direction in ball.directions(from, density, sampler.pair()) {
                let (ray, wi) = (Ray::new(from, direction), to_local * direction);
                if wi.z > 0.0 {
                    let found = self.follow_caustic_ray(ray, ball, bounces + 1, sampler.branch());
                    let share = power_heuristic(density, brdf.pdf(wo, wi));
                    light += brdf.f(wo, wi) * found * (share * wi.z / density);
                }
            }
        }
        light * hit.tint().truncate()
    }

    /// The lamps' light along a short path, which ends at the first surface that is no ball.
    fn follow_caustic_ray(&self, mut ray: Ray, target: &Ball, first: u32, mut sampler: Sampler) -> Vec3 {
        let (mut light, mut beta, mut brdf_pdf) = (Vec3::ZERO, Vec3::ONE, None);
        for bounces in first..=self.settings.most_bounces {
            let Some(hit) = self.world.first_opaque(ray, f32::INFINITY, &mut sampler) else { break };
            // A ball that hides the target has rays of its own.
            if bounces == first && !target.is_at(&hit) {
                break;
            }
            light += beta * self.emitted(&hit, ray, brdf_pdf, bounces);
            if !self.is_on_ball(&hit) {
                break;
            }
            if self.aims_at_lamps(bounces) {
                light += beta * self.direct(&hit, -ray.direction, &mut sampler).unwrap_or_default();
            }
            let Some(bounce) = hit.scatter(-ray.direction, sampler.pair()) else { break };
            (ray, beta, brdf_pdf) = (bounce.ray, beta * bounce.weight, bounce.pdf);
        }
        light
    }
}

impl Tracer for PathTracer {
    fn radiance(&self, mut ray: Ray, mut far: f32, sampler: &mut Sampler) -> Vec3 {
        let PathSettings { strategy, least_bounces, most_bounces, roulette, caustic_rays } = self.settings;
        let aims_at_balls = caustic_rays && strategy != Strategy::Brdf && !self.balls.is_empty();
        // `beta` is the share of the light along the present ray that reaches the camera.
        let (mut light, mut beta, mut brdf_pdf) = (Vec3::ZERO, Vec3::ONE, None);
        // The density of the last surface's caustic rays. While the path goes where they might have gone, it keeps
        // only a share of the lamps' light.
        let (mut caustic_density, mut share) = (None, None);
        for bounces in 0..=most_bounces {
            let Some(hit) = self.world.first_opaque(ray, far, sampler) else {
                return light + f32::from(bounces >= least_bounces) * beta * self.sky.radiance(ray.direction);
            };
            let is_on_ball = self.is_on_ball(&hit);
            if let Some((pdf, density)) = brdf_pdf.zip(caustic_density.take())
                && is_on_ball
                && hit.is_front
            {
                share = Some(power_heuristic(pdf, density));
            }
            light += share.unwrap_or(1.0) * beta * self.emitted(&hit, ray, brdf_pdf, bounces);
            share = share.filter(|_| is_on_ball);

            if self.aims_at_lamps(bounces) {
                light += share.unwrap_or(1.0)
                    * beta
                    * self.direct(&hit, -ray.direction, sampler).unwrap_or_default();
            }
            if aims_at_balls && share.is_none() {
                // A dim path needs fewer rays to keep each one's light small.
                let density = CAUSTIC_DENSITY * beta.max_element().min(1.0);
                light += beta * self.caustics(&hit, -ray.direction, density, bounces, sampler.branch());
                caustic_density = Some(density);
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
