//! Real spherical harmonics, with their pole on y.

use std::f64::consts::{PI, SQRT_2};

use glam::Vec3;

use super::{
    Function,
    environment::{CELLS, spread_over},
};

/// Yₗᵐ at a unit direction, where `index` = l(l + 1) + m.
pub(super) fn harmonic(index: usize, w: Vec3) -> f32 {
    let l = index.isqrt();
    let m = index as f64 - (l * (l + 1)) as f64;
    let angle = m.abs() * f64::from(w.x.atan2(w.z));
    let around = if m == 0.0 { 1.0 } else { SQRT_2 * if m > 0.0 { angle.cos() } else { angle.sin() } };
    (around * legendre(l, m.abs() as usize, w.y.into())) as f32
}

/// Pₗᵐ(y) with its normalising factor. That is part of the recurrence, so no factorial overflows.
fn legendre(l: usize, m: usize, y: f64) -> f64 {
    let diagonal = (1..=m).map(|k| (1.0 + 0.5 / k as f64) * (1.0 - y * y)).product::<f64>();
    let (mut before, mut value) = (0.0, (diagonal / (4.0 * PI)).sqrt());
    let step = |l: usize| ((l * l - m * m) as f64 / (4.0 * (l * l) as f64 - 1.0)).sqrt();
    for band in m..l {
        (before, value) = (value, (y * value - step(band) * before) / step(band + 1));
    }
    value
}

/// A harmonic's mean in each cell.
pub(super) fn function(index: usize) -> Function {
    let mean = |cell| spread_over(cell).map(|w| harmonic(index, w)).iter().sum::<f32>() / 9.0;
    (0..CELLS).map(|cell| (cell, mean(cell))).collect()
}
