//! Where a path tracer's light comes from: the sky, and triangles that glow.

use glam::{Vec2, Vec3};

use super::{
    Substance, World,
    sampling::in_triangle,
    world::{SurfaceHit, measure},
};

/// The radiance of rays that meet nothing. It changes evenly with their y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// Straight up.
    pub zenith: Vec3,
    /// Straight down.
    pub nadir: Vec3,
}

impl Sky {
    /// The same all round.
    pub fn even(radiance: Vec3) -> Self {
        Self { zenith: radiance, nadir: radiance }
    }

    pub(super) fn radiance(&self, direction: Vec3) -> Vec3 {
        self.nadir.lerp(self.zenith, 0.5 + 0.5 * direction.y)
    }
}

#[derive(Clone, Copy)]
struct Emitter {
    corners: [Vec3; 3],
    normal: Vec3,
    gap: f32,
    radiance: Vec3,
    /// The summed power of the emitters before this one, and that sum with this one's added.
    totals: [f64; 2],
}

/// A point on a light, as seen from another.
pub(super) struct LightSample {
    pub direction: Vec3,
    /// How far a shadow ray has to be free.
    pub reach: f32,
    pub radiance: Vec3,
    /// The probability density of this direction, per steradian.
    pub pdf: f32,
}

/// The triangles that shadow rays aim at. Spheres, surfaces with holes and the sky are found by chance alone.
pub(super) struct Lights(Vec<Emitter>);

fn brightness(surface: &Substance) -> f32 {
    if surface.has_holes { 0.0 } else { surface.emission.element_sum() }
}

impl Lights {
    pub fn new(world: &World<Substance>) -> Self {
        let (mut emitters, mut total) = (Vec::new(), 0.0);
        for (corners, surface) in world.triangles(|surface| brightness(surface) > 0.0) {
            let (normal, gap, area) = measure(corners);
            if area > 0.0 {
                let totals = [total, total + f64::from(area) * f64::from(brightness(surface))];
                emitters.push(Emitter { corners, normal, gap, radiance: surface.emission, totals });
                total = totals[1];
            }
        }
        Self(emitters)
    }

    /// A triangle is chosen by its power, so the density per area is its brightness over the power of all.
    /// A patch dA covers the solid angle cos θ·dA / r².
    fn density(&self, brightness: f32, distance: f32, cosine: f32) -> f32 {
        let per_area = self.0.last().map_or(0.0, |last| f64::from(brightness) / last.totals[1]);
        (per_area * f64::from(distance).powi(2) / f64::from(cosine.abs().max(f32::MIN_POSITIVE))) as f32
    }

    pub fn sample(&self, from: Vec3, u: Vec2) -> Option<LightSample> {
        let chosen = f64::from(u.x) * self.0.last()?.totals[1];
        let Emitter { corners: [a, b, c], normal, gap, radiance, totals: [before, after] } =
            self.0[self.0.partition_point(|emitter| emitter.totals[1] < chosen)];
        // What is left of `u.x` serves again, which keeps evenly spread numbers even.
        let weights = in_triangle(u.with_x(((chosen - before) / (after - before)) as f32));
        let (direction, distance) =
            (weights.x * a + weights.y * b + weights.z * c - from).normalize_and_length();
        let cosine = direction.dot(normal);
        let pdf = self.density(radiance.element_sum(), distance, cosine);
        let reach = distance - (gap + 32.0 * f32::EPSILON * distance) / cosine.abs();
        (reach > 0.0 && pdf.is_normal()).then_some(LightSample { direction, reach, radiance, pdf })
    }

    /// The density with which [`sample`](Self::sample) would have chosen what a ray has met.
    pub fn pdf(&self, hit: &SurfaceHit<Substance>, direction: Vec3) -> f32 {
        let brightness = hit.triangle.map_or(0.0, |_| brightness(hit.surface));
        self.density(brightness, hit.t, hit.facing.dot(direction))
    }
}
