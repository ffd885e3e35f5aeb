//! The numbers that Monte Carlo integration draws, and the directions that they are turned into.

use std::f32::consts::{FRAC_1_PI, TAU};

use glam::{Vec2, Vec3};

use crate::raytracer::{
    brdf,
    brdf::{Brdf, Lambert},
};

/// How successive samples are spread over the unit square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequence {
    /// Independently. The error of a mean falls as 1/√N.
    Random,
    /// Each into the gaps that the others have left, so the error falls faster: Sobol's points, with Owen's
    /// scrambling done by a hash (Burley 2020).
    Sobol,
}

/// The numbers of one sample. They depend on nothing but the arguments of [`new`](Self::new).
#[derive(Clone, Debug)]
pub struct Sampler {
    sequence: Sequence,
    /// The same in all samples of a stream, and new for each pair of numbers.
    state: u64,
    index: u32,
}

/// SplitMix64's step from one state to the next.
const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64's finaliser: each bit of the result depends on all bits of `x`.
pub(super) fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// Flips each bit by a hash of those below it (Laine and Karras 2011), and reverses the bits. A binary fraction
/// that is given backwards thus comes out scrambled, with its strata whole.
fn scrambled(backwards: u32, seed: u64) -> u32 {
    let mut x = backwards.wrapping_add(seed as u32);
    x ^= x.wrapping_mul(0x6c50_b47c);
    x ^= x.wrapping_mul(0xb82f_1e52);
    x ^= x.wrapping_mul(0xc7af_e638);
    x ^= x.wrapping_mul(0x8d22_f6e6);
    x.reverse_bits()
}

/// The bits times Pascal's triangle modulo 2, which is Sobol's second coordinate backwards.
fn pascal(mut x: u32) -> u32 {
    x ^= (x & 0xaaaa_aaaa) >> 1;
    x ^= (x & 0xcccc_cccc) >> 2;
    x ^= (x & 0xf0f0_f0f0) >> 4;
    x ^= (x & 0xff00_ff00) >> 8;
    x ^ x >> 16
}

impl Sampler {
    /// Sample number `index` of a stream. Streams have nothing to do with each other.
    pub fn new(sequence: Sequence, stream: u64, index: u32) -> Self {
        Self { sequence, state: mix(stream), index }
    }

    /// The numbers for a side path. However many that draws, the later pairs of this one stay evenly spread.
    pub(super) fn branch(&mut self) -> Self {
        self.state = self.state.wrapping_add(STEP);
        Self::new(self.sequence, !self.state, self.index)
    }

    /// The next point of [0, 1)².
    pub fn pair(&mut self) -> Vec2 {
        self.state = self.state.wrapping_add(STEP);
        let seed = mix(self.state);
        let (x, y) = match self.sequence {
            Sequence::Random => {
                let bits = mix(seed ^ u64::from(self.index));
                (bits as u32, (bits >> 32) as u32)
            }
            Sequence::Sobol => {
                // Each pair takes the points in an order of its own, so that pairs are not correlated.
                let index = scrambled(self.index.reverse_bits(), mix(seed));
                (scrambled(index, seed), scrambled(pascal(index), seed >> 32))
            }
        };
        Vec2::new((x >> 8) as f32, (y >> 8) as f32) / (1 << 24) as f32
    }
}

/// A way to choose directions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Directions {
    /// Evenly, within a cone. With 90° that is a hemisphere, and with 180° the sphere.
    Cone {
        /// Its unit axis.
        axis: Vec3,
        /// The angle between the axis and the rim.
        degrees: f32,
    },
    /// In proportion to the cosine of the angle from a unit normal.
    Cosine(Vec3),
}

impl Directions {
    /// Turns a point of [0, 1)² into a unit vector.
    pub fn sample(self, u: Vec2) -> Vec3 {
        match self {
            // Slices of a sphere that are equally thick have equal areas.
            Self::Cone { axis, degrees } => {
                let drop = u.x * super::radiometry::cone_solid_angle(degrees) / TAU;
                let across = (drop * (2.0 - drop)).max(0.0).sqrt() * Vec2::from_angle(TAU * u.y);
                brdf::frame(axis) * across.extend(1.0 - drop)
            }
            Self::Cosine(normal) => brdf::frame(normal) * Lambert { albedo: Vec3::ONE }.sample_wi(Vec3::Z, u),
        }
    }

    /// The density of that choice, per steradian.
    pub fn pdf(self, direction: Vec3) -> f32 {
        match self {
            Self::Cone { axis, degrees } if direction.dot(axis) >= degrees.to_radians().cos() => {
                super::radiometry::cone_solid_angle(degrees).recip()
            }
            Self::Cone { .. } => 0.0,
            Self::Cosine(normal) => direction.dot(normal).max(0.0) * FRAC_1_PI,
        }
    }

    /// The estimates of ∫ f dω after 1, 2, 3… samples: the mean of f / pdf. They are right on average if
    /// the density is above 0 wherever f is.
    pub fn estimates(
        self,
        sequence: Sequence,
        seed: u64,
        f: impl Fn(Vec3) -> f32,
    ) -> impl Iterator<Item = f32> {
        (0..u32::MAX).scan(0.0, move |sum, index| {
            let direction = self.sample(Sampler::new(sequence, seed, index).pair());
            let pdf = self.pdf(direction);
            *sum += if pdf > 0.0 { f64::from(f(direction) / pdf) } else { 0.0 };
            Some((*sum / f64::from(index + 1)) as f32)
        })
    }
}

/// Turns a point of [0, 1)² into the weights of a triangle's corners, evenly over its area.
pub(super) fn in_triangle(u: Vec2) -> Vec3 {
    let root = u.x.sqrt();
    Vec3::new(1.0 - root, root * (1.0 - u.y), root * u.y)
}
