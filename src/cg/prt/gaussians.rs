//! An environment as a mixture of spherical Gaussians, e^(λ(μ·ω − 1)).

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{
    Environment, Function,
    environment::{CELLS, SIDE, SOLID_ANGLE, direction, shifted},
};

const ROUNDS: usize = 24;
/// A lobe that is sharper would fall between the cells.
const SHARPEST: f32 = 250.0;
/// A lobe ends where it has fallen to e to this power.
const TAIL: f32 = -5.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lobe {
    /// μ.
    axis: Vec3,
    /// λ.
    sharpness: f32,
    /// Its integral over the sphere.
    pub power: Vec3,
}

fn centers() -> Vec<Vec3> {
    (0..CELLS).map(|cell| direction(cell, Vec2::splat(0.5))).collect()
}

/// Fits lobes by expectation and maximisation (Banerjee et al. 2005): each cell shares its light among the
/// lobes by their heights in each colour, and then each lobe takes the mean and the spread of what it got.
pub(super) fn fit(environment: &Environment, count: usize) -> Vec<Lobe> {
    let light =
        Vec::from_iter(centers().into_iter().zip(environment.cells.iter().map(|it| it.max(Vec3::ZERO))));
    let mut lobes = seeds(&light, count);
    let mut heights = vec![Vec3::ZERO; count];
    for _ in 0..ROUNDS {
        let peaks = Vec::from_iter(lobes.iter().map(Lobe::peak));
        let mut sums = vec![(Vec3::ZERO, Vec3::ZERO); count];
        for &(w, radiance) in &light {
            for ((height, lobe), peak) in heights.iter_mut().zip(&lobes).zip(&peaks) {
                // Far from all lobes, the floor still gives the light to some.
                *height = (peak * lobe.exponent(w).exp()).max(Vec3::splat(1e-30));
            }
            let whole: Vec3 = heights.iter().sum();
            for ((power, moment), height) in sums.iter_mut().zip(&heights) {
                let share = radiance * (height / whole * SOLID_ANGLE);
                *power += share;
                *moment += share.element_sum() * w;
            }
        }
        lobes = sums.into_iter().map(|(power, moment)| Lobe::with_moments(power, moment)).collect();
    }
    lobes
}

/// Starts each lobe at a cell that is bright, and far from the lobes before it.
fn seeds(light: &[(Vec3, Vec3)], count: usize) -> Vec<Lobe> {
    let mut gaps = vec![4.0_f32; CELLS];
    let next = |_| {
        let merit = |cell: usize| light[cell].1.element_sum() * gaps[cell];
        let axis = light[(0..CELLS).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(0)].0;
        gaps.iter_mut().zip(light).for_each(|(gap, (w, _))| *gap = gap.min(w.distance_squared(axis)));
        Lobe { axis, sharpness: 2.0 * count as f32, power: Vec3::ONE }
    };
    (0..count).map(next).collect()
}

impl Lobe {
    fn with_moments(power: Vec3, moment: Vec3) -> Self {
        let r = (moment.length() / power.element_sum().max(f32::MIN_POSITIVE)).min(0.999);
        let sharpness = (r * (3.0 - r * r) / (1.0 - r * r)).clamp(1e-3, SHARPEST);
        Self { axis: moment.normalize_or(Vec3::Y), sharpness, power }
    }

    fn exponent(&self, w: Vec3) -> f32 {
        self.sharpness * (self.axis.dot(w) - 1.0)
    }

    fn peak(&self) -> Vec3 {
        self.power * self.sharpness / (TAU * -(-2.0 * self.sharpness).exp_m1())
    }

    /// Its shape, with an integral of 1, at even steps round y. They lie closer than it is wide, so a mix of
    /// two neighbours stands for the turns between them.
    pub fn turns(&self) -> Vec<Function> {
        let exponents = centers().into_iter().map(|w| self.exponent(w)).enumerate();
        let shape: Function = exponents.filter(|it| it.1 > TAIL).map(|(cell, it)| (cell, it.exp())).collect();
        let integral = SOLID_ANGLE * shape.iter().map(|it| it.1).sum::<f32>();
        let widths = TAU * self.axis.with_y(0.0).length() * self.sharpness.sqrt();
        let steps = (widths as usize).next_power_of_two().clamp(8, SIDE);
        let turned =
            |columns| shape.iter().map(|&(cell, it)| (shifted(cell, columns), it / integral)).collect();
        (0..SIDE).step_by(SIDE / steps).map(turned).collect()
    }
}
