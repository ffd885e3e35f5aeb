//! Bézier curves, B-splines and NURBS.

mod bezier;
mod knots;
mod spline;

use std::ops::{Add, Mul, Sub};

pub use bezier::{bernstein, bezier, bezier_derivative, de_casteljau, split_bezier};
pub(super) use bezier::{bernstein_slope, bernstein_sum};
use glam::{Vec3, Vec4};
pub use knots::{KnotError, Knots};
pub use spline::Spline;

/// What can be a control point: `f32`, `Vec2`, `Vec3` or `Vec4`.
pub trait Point: Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> {}

impl<P: Copy + Default + Add<Output = P> + Sub<Output = P> + Mul<f32, Output = P>> Point for P {}

/// Gives exactly `from` at 0 and exactly `to` at 1.
fn lerp<P: Point>(from: P, to: P, t: f32) -> P {
    from * (1.0 - t) + to * t
}

/// A rational curve's control point: (wx, wy, wz, w).
pub fn weighted(point: Vec3, weight: f32) -> Vec4 {
    point.extend(1.0) * weight
}

/// The point that homogeneous coordinates stand for.
pub fn project(point: Vec4) -> Vec3 {
    point.truncate() / point.w
}

/// The derivative of a rational curve, from those homogeneous coordinates and theirs: the quotient rule.
pub fn project_derivative(point: Vec4, derivative: Vec4) -> Vec3 {
    (derivative.truncate() - project(point) * derivative.w) / point.w
}
