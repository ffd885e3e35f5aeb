//! Solid noise, and the patterns made of it. `glsl/textures/noise.frag` has the same functions for shaders.

use glam::{Vec3, Vec3Swizzles};

/// x mod 289 for a whole x. The half keeps rounding from tipping the quotient over.
fn wrap(x: f32) -> f32 {
    x - 289.0 * ((x + 0.5) / 289.0).floor()
}

/// Shuffles the numbers from 0 to 288 by (34x + 1)x mod 289 (McEwan and others, 2012). It is exact in a float.
fn permute(x: f32) -> f32 {
    wrap(wrap(34.0 * x + 1.0) * x)
}

/// The slope at a point of the lattice.
fn gradient(corner: Vec3) -> Vec3 {
    let hash = permute(permute(permute(corner.x) + corner.y) + corner.z);
    2.0 * ((hash + 0.5) * Vec3::new(0.819_173, 0.671_044, 0.549_7)).fract_gl() - 1.0
}

/// Perlin's gradient noise (1985, 2002): smooth, zero at whole coordinates, and nearly always within ±1.
/// It repeats every 289 units.
pub fn noise(point: Vec3) -> f32 {
    let (cell, f) = (point.floor().map(wrap), point.fract_gl());
    let fade = f * f * f * (f * (6.0 * f - 15.0) + 10.0);
    let mix = |axis: usize, at: &dyn Fn(f32) -> f32| at(0.0) * (1.0 - fade[axis]) + at(1.0) * fade[axis];
    let ramp = |corner: Vec3| gradient(cell + corner).dot(f - corner);
    mix(2, &|z| mix(1, &|y| mix(0, &|x| ramp(Vec3::new(x, y, z)))))
}

fn each_octave(point: Vec3, octaves: u32) -> impl Iterator<Item = f32> {
    // Each octave is turned and shifted, or all would be zero at the same points.
    let places =
        std::iter::successors(Some((point, 1.0)), |(at, gain)| Some((2.0 * at.yzx() + 0.37, gain / 2.0)));
    places.take(octaves as usize).map(|(at, gain)| gain * noise(at))
}

/// Σ noise(2ⁱ p) / 2ⁱ, which looks like clouds.
pub fn fractal_sum(point: Vec3, octaves: u32) -> f32 {
    each_octave(point, octaves).sum()
}

/// Σ |noise(2ⁱ p)| / 2ⁱ, which has creases.
pub fn turbulence(point: Vec3, octaves: u32) -> f32 {
    each_octave(point, octaves).map(f32::abs).sum()
}

/// Layers along x, stirred by turbulence: |sin(3x + amount · turbulence)|. It is 0 in a vein.
pub fn marble(point: Vec3, amount: f32, octaves: u32) -> f32 {
    (3.0 * point.x + amount * turbulence(point, octaves)).sin().abs()
}

/// Rings about the z axis, one to a unit, bent by noise: how far through its year a point has grown, from 0 to 1.
pub fn wood(point: Vec3, amount: f32, octaves: u32) -> f32 {
    (point.truncate().length() + amount * fractal_sum(point * Vec3::new(0.3, 0.3, 0.06), octaves))
        .rem_euclid(1.0)
}
