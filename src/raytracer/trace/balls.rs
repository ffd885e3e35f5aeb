//! The shiny spheres that make caustics, and the directions that are aimed at them.

use glam::{Vec2, Vec3};

use super::{Directions, Substance, World, radiometry, substance::Scattering, world::SurfaceHit};

/// The turn from one seed of a sunflower to the next, as a share of the circle.
const GOLDEN_TURN: f32 = 0.618_034;

/// Whether a surface shows an image of a lamp. A matte one's density peaks at only 1/π.
fn is_shiny(surface: &Substance) -> bool {
    match &surface.scattering {
        Scattering::Rough(brdf) => brdf.pdf(Vec3::Z, Vec3::Z) > 1.0,
        Scattering::Mirror(_) | Scattering::Glass(_) => true,
    }
}

/// A true sphere that is glass, a mirror or glossy.
pub(super) struct Ball {
    center: Vec3,
    radius: f32,
    /// Its place among the world's spheres.
    index: usize,
}

impl Ball {
    /// Those that are worth aiming at. Without a lamp, none is.
    pub fn all(world: &World<Substance>) -> Vec<Self> {
        let has_lamp = world.surfaces().iter().any(|surface| surface.emission != Vec3::ZERO);
        let shiny = world.spheres().enumerate().filter(|(_, (.., surface))| has_lamp && is_shiny(surface));
        shiny.map(|(index, (center, radius, _))| Self { center, radius, index }).collect()
    }

    pub fn is_at(&self, hit: &SurfaceHit<Substance>) -> bool {
        hit.sphere == Some(self.index)
    }

    /// Directions that cover the ball evenly, with `density` to a steradian on average: where 0.3 are due, there
    /// is one for three in ten values of `u`. From within the ball there are none.
    pub fn directions(&self, from: Vec3, density: f32, u: Vec2) -> impl Iterator<Item = Vec3> {
        let (axis, distance) = (self.center - from).normalize_and_length();
        let degrees = if distance > self.radius { (self.radius / distance).asin().to_degrees() } else { 0.0 };
        let due = density * radiometry::cone_solid_angle(degrees);
        // A sunflower's spiral leaves no gaps, however many points it has.
        (0..(due - u.x).ceil() as u32).map(move |step| {
            let point = u + step as f32 * Vec2::new(1.0, GOLDEN_TURN);
            Directions::Cone { axis, degrees }.sample(Vec2::new(point.x / due, point.y.fract()))
        })
    }
}
