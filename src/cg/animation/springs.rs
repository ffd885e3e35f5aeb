//! Masses on springs, and three ways to step them through time.

use std::iter;

use glam::Vec3;

/// A point with a mass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Where it starts, at rest.
    pub position: Vec3,
    /// It must be positive.
    pub mass: f32,
    /// Whether it is held in place.
    pub pinned: bool,
}

/// It pulls its ends together with the force `stiffness` · (length − `rest_length`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    /// The indices of two particles.
    pub ends: [usize; 2],
    /// The length at which it does nothing.
    pub rest_length: f32,
    /// Hooke's k.
    pub stiffness: f32,
}

/// Particles, the springs between them, and the world that they are in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// The particles.
    pub particles: Vec<Particle>,
    /// The springs.
    pub springs: Vec<Spring>,
    /// At first 9.8 down y.
    pub gravity: Vec3,
    /// The air slows each particle by this times its velocity. At first it is 0.
    pub damping: f32,
}

impl Body {
    /// Particles of mass 1, and slack springs between pairs of them.
    fn joined(
        positions: Vec<Vec3>,
        pins: &[usize],
        pairs: impl Iterator<Item = [usize; 2]>,
        stiffness: f32,
    ) -> Self {
        let spring = |[a, b]: [usize; 2]| Spring {
            ends: [a, b],
            rest_length: positions[a].distance(positions[b]),
            stiffness,
        };
        let particle = |(index, &position)| Particle { position, mass: 1.0, pinned: pins.contains(&index) };
        Self {
            particles: positions.iter().enumerate().map(particle).collect(),
            springs: pairs.map(spring).collect(),
            gravity: 9.8 * Vec3::NEG_Y,
            damping: 0.0,
        }
    }

    /// A straight chain of springs, pinned at `from`. Each particle has the mass 1.
    pub fn rope(from: Vec3, to: Vec3, links: usize, stiffness: f32) -> Self {
        let positions = (0..=links).map(|joint| from.lerp(to, joint as f32 / links.max(1) as f32));
        Self::joined(positions.collect(), &[0], (0..links).map(|link| [link, link + 1]), stiffness)
    }

    /// A flat sheet of `cells` × `cells`, with springs along their sides and diagonals. Its particles run row by
    /// row, each row `across`, and have the mass 1. Both ends of the first row are pinned.
    pub fn cloth(corner: Vec3, across: Vec3, along: Vec3, cells: usize, stiffness: f32) -> Self {
        let nodes = (0..=cells).flat_map(|row| (0..=cells).map(move |column| (column, row)));
        let position =
            |(column, row)| corner + (across * column as f32 + along * row as f32) / cells.max(1) as f32;
        let pairs = nodes.clone().flat_map(|(x, y)| {
            let (right, below) = ((x + 1, y), (x, y + 1));
            [[(x, y), right], [(x, y), below], [(x, y), (x + 1, y + 1)], [right, below]]
        });
        let pairs = pairs.filter(|ends| ends.iter().all(|&(column, row)| column.max(row) <= cells));
        let pairs = pairs.map(|ends| ends.map(|(column, row)| row * (cells + 1) + column));
        Self::joined(nodes.map(position).collect(), &[0, cells], pairs, stiffness)
    }

    fn accelerations(&self, Moment { positions, velocities }: &Moment) -> Vec<Vec3> {
        let mut forces = vec![Vec3::ZERO; positions.len()];
        for &Spring { ends: [a, b], rest_length, stiffness } in &self.springs {
            let way = positions[b] - positions[a];
            let pull = stiffness * (way - rest_length * way.normalize_or_zero());
            forces[a] += pull;
            forces[b] -= pull;
        }
        let acceleration = |((particle, force), velocity): ((&Particle, Vec3), &Vec3)| {
            if particle.pinned {
                Vec3::ZERO
            } else {
                force / particle.mass + self.gravity - self.damping * velocity
            }
        };
        self.particles.iter().zip(forces).zip(velocities).map(acceleration).collect()
    }

    /// The energy of motion, of height above the start, and of the springs. Only damping should change it.
    pub fn energy(&self, Moment { positions, velocities }: &Moment) -> f32 {
        let particles =
            self.particles.iter().zip(positions).zip(velocities).map(|((particle, at), velocity)| {
                particle.mass * (velocity.length_squared() / 2.0 - self.gravity.dot(at - particle.position))
            });
        let springs = self.springs.iter().map(|&Spring { ends: [a, b], rest_length, stiffness }| {
            stiffness * (positions[a].distance(positions[b]) - rest_length).powi(2) / 2.0
        });
        particles.chain(springs).sum()
    }
}

/// The state of a [`Body`] at one time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// Where each particle is.
    pub positions: Vec<Vec3>,
    /// How fast each goes.
    pub velocities: Vec<Vec3>,
}

/// A way to take a step of the time h. For a mass on a spring, ω = √(k/m).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Integrator {
    /// x += h·v and v += h·a, both from the old state. Each step multiplies the energy by 1 + ω²h².
    ExplicitEuler,
    /// v += h·a, and then x += h·v with the new v. It is stable while ωh < 2.
    SemiImplicitEuler,
    /// Half a step of v, a whole one of x, and the other half of v. It is as stable, and right to second order.
    Verlet,
}

fn advance(values: &mut [Vec3], rates: &[Vec3], time: f32) {
    values.iter_mut().zip(rates).for_each(|(value, rate)| *value += time * rate);
}

impl Integrator {
    /// The body at rest, and then after each step of `h`. It ends only if it blows up beyond what a number holds.
    ///
    /// # Panics
    /// If a spring names a particle that the body does not have.
    pub fn run(self, body: &Body, h: f32) -> impl Iterator<Item = Moment> {
        let positions = Vec::from_iter(body.particles.iter().map(|particle| particle.position));
        let start = Moment { velocities: vec![Vec3::ZERO; positions.len()], positions };
        iter::successors(Some(start), move |last| {
            let next = self.step(body, last.clone(), h);
            next.positions.iter().chain(&next.velocities).all(|vector| vector.is_finite()).then_some(next)
        })
    }

    fn step(self, body: &Body, mut now: Moment, h: f32) -> Moment {
        let accelerations = body.accelerations(&now);
        match self {
            Self::ExplicitEuler => {
                advance(&mut now.positions, &now.velocities, h);
                advance(&mut now.velocities, &accelerations, h);
            }
            Self::SemiImplicitEuler => {
                advance(&mut now.velocities, &accelerations, h);
                advance(&mut now.positions, &now.velocities, h);
            }
            Self::Verlet => {
                advance(&mut now.velocities, &accelerations, h / 2.0);
                advance(&mut now.positions, &now.velocities, h);
                let accelerations = body.accelerations(&now);
                advance(&mut now.velocities, &accelerations, h / 2.0);
            }
        }
        now
    }
}
