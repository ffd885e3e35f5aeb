//! The rendering equation, as it is written.

use std::sync::Arc;

use glam::Vec3;

use super::{Sampler, Sky, Substance, Tracer, World};
use crate::raytracer::Ray;

/// The chance that a path goes on after a bounce.
const SURVIVAL: f32 = 0.9;

/// A path tracer with no tricks: L = Lₑ + ∫ f·Lᵢ·cos θ dω, from one sample of the integral. It finds light only by
/// running into it, so small lamps make it noisy. [`PathTracer`](super::PathTracer) converges to the same picture.
pub struct SimpleTracer {
    world: Arc<World<Substance>>,
    sky: Sky,
}

impl SimpleTracer {
    /// A tracer for a world under a sky.
    pub fn new(world: impl Into<Arc<World<Substance>>>, sky: Sky) -> Self {
        Self { world: world.into(), sky }
    }
}

impl Tracer for SimpleTracer {
    fn radiance(&self, ray: Ray, far: f32, sampler: &mut Sampler) -> Vec3 {
        let Some(hit) = self.world.first_opaque(ray, far, sampler) else {
            return self.sky.radiance(ray.direction);
        };
        let emitted = hit.surface.emission;
        match hit.scatter(-ray.direction, sampler.pair()) {
            // Paths that survive count for more, to make up for those that end here.
            Some(bounce) if sampler.pair().x < SURVIVAL => {
                emitted + bounce.weight * self.radiance(bounce.ray, f32::INFINITY, sampler) / SURVIVAL
            }
            _ => emitted,
        }
    }
}
