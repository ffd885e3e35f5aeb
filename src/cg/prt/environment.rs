//! Light from far away, on a grid over the sphere.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::Term;

pub(super) const SIDE: usize = Environment::SIDE;
pub(super) const CELLS: usize = SIDE * SIDE;
/// The solid angle of each cell, in steradians.
pub(super) const SOLID_ANGLE: f32 = 4.0 * PI / CELLS as f32;

/// The direction at a place `within` a cell. Even steps in y cut a sphere into bands of equal area.
pub(super) fn direction(cell: usize, within: Vec2) -> Vec3 {
    let at = (Vec2::new((cell % SIDE) as f32, (cell / SIDE) as f32) + within) / SIDE as f32;
    let y = 2.0 * at.y - 1.0;
    let around = (1.0 - y * y).sqrt() * Vec2::from_angle(TAU * at.x);
    Vec3::new(around.y, y, around.x)
}

/// Nine directions that stand for a cell in its mean.
pub(super) fn spread_over(cell: usize) -> [Vec3; 9] {
    std::array::from_fn(|i| direction(cell, (Vec2::new((i % 3) as f32, (i / 3) as f32) + 0.5) / 3.0))
}

/// The cell that lies so many columns further round y.
pub(super) fn shifted(cell: usize, columns: usize) -> usize {
    cell - cell % SIDE + (cell + columns) % SIDE
}

/// The two of `steps` even steps round the circle that an angle lies between, each with its weight.
pub(super) fn between_steps(degrees: f32, steps: usize) -> [(usize, f32); 2] {
    let at = degrees.rem_euclid(360.0) / 360.0 * steps as f32;
    [(at as usize % steps, 1.0 - at.fract()), ((at as usize + 1) % steps, at.fract())]
}

/// The radiance from all directions, in cells of equal solid angle. Rows run from −y up to +y, and columns
/// round y, from +z towards +x.
#[derive(Clone, Debug, PartialEq)]
pub struct Environment {
    pub(super) cells: Vec<Vec3>,
}

impl Environment {
    /// The number of rows, and of columns.
    pub const SIDE: usize = 32;

    /// Takes each cell's mean of a function of the unit direction.
    pub fn from_fn(radiance: impl Fn(Vec3) -> Vec3) -> Self {
        let mean = |cell| spread_over(cell).map(&radiance).iter().sum::<Vec3>() / 9.0;
        Self { cells: (0..CELLS).map(mean).collect() }
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Vec3] {
        &self.cells
    }

    /// The same light, turned about y.
    pub fn turned(&self, degrees: f32) -> Self {
        let steps = between_steps(-degrees, SIDE);
        let mix = |cell| steps.iter().map(|&(step, weight)| weight * self.cells[shifted(cell, step)]).sum();
        Self { cells: (0..CELLS).map(mix).collect() }
    }

    /// A term for each cell, which relights a transfer [as it was baked](super::Transfer::bake).
    pub fn terms(&self) -> Vec<Term> {
        self.cells.iter().enumerate().map(|(function, &coefficient)| Term { function, coefficient }).collect()
    }
}
