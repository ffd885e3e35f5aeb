//! The measures of light: flux Φ in watts, intensity I = dΦ/dω, irradiance E = dΦ/dA, and radiance
//! L = d²Φ / (dω·dA·cos θ).

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::intersect::clip;
use crate::{math::corners, raytracer::brdf::frame};

/// A disc is taken for a polygon with so many corners, which has 99.99% of its area.
const CORNERS: usize = 256;

/// The steradians within so many degrees of an axis: 2π·(1 − cos θ).
pub fn cone_solid_angle(degrees: f32) -> f32 {
    2.0 * TAU * (degrees.to_radians() / 2.0).sin().powi(2)
}

/// The steradians that a triangle covers as seen from `eye`: the area of its shadow on the unit sphere there
/// (Van Oosterom and Strackee 1983).
pub fn solid_angle(corners: [Vec3; 3], eye: Vec3) -> f32 {
    let [a, b, c] = corners.map(|corner| (corner - eye).as_dvec3().normalize_or_zero());
    2.0 * a.dot(b.cross(c)).abs().atan2(1.0 + a.dot(b) + b.dot(c) + c.dot(a)) as f32
}

/// The irradiance at a point with a unit normal, from a convex polygon of radiance 1. It is half the sum of
/// the angles that the edges span, each times the cosine between the normal and that of the edge's plane
/// (Lambert 1760).
pub fn polygon_irradiance(polygon: &[Vec3], point: Vec3, normal: Vec3) -> f32 {
    let above = clip(polygon, normal.extend(-normal.dot(point)));
    let edge = |[from, to]: [Vec3; 2]| {
        let (from, to) = ((from - point).as_dvec3(), (to - point).as_dvec3());
        let across = from.cross(to);
        across.length().atan2(from.dot(to)) * across.normalize_or_zero().dot(normal.as_dvec3())
    };
    (corners::edges(&above).map(edge).sum::<f64>().abs() / 2.0) as f32
}

/// A round lamp that shines from one side, and looks as bright from every angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiscLight {
    /// Its middle.
    pub center: Vec3,
    /// The unit vector that it faces along.
    pub normal: Vec3,
    /// Its radius.
    pub radius: f32,
    /// Φ, all that it gives off.
    pub flux: f32,
}

impl DiscLight {
    /// Points round its rim.
    pub fn rim(&self) -> Vec<Vec3> {
        let around = |corner| Vec2::from_angle(TAU * corner as f32 / CORNERS as f32).extend(0.0);
        (0..CORNERS).map(|corner| self.center + self.radius * (frame(self.normal) * around(corner))).collect()
    }

    /// L = Φ / πA, at any distance.
    pub fn radiance(&self) -> f32 {
        self.flux / (PI * self.radius).powi(2)
    }

    /// I = Φ/π · cos θ along a unit direction.
    pub fn intensity(&self, direction: Vec3) -> f32 {
        self.flux / PI * direction.dot(self.normal).max(0.0)
    }

    /// The steradians that it covers as seen from a point.
    pub fn solid_angle(&self, eye: Vec3) -> f32 {
        let rim = self.rim();
        (0..CORNERS).map(|k| solid_angle([self.center, rim[k], rim[(k + 1) % CORNERS]], eye)).sum()
    }

    /// E = ∫ L·cos θ dω at a point with a unit normal.
    pub fn irradiance(&self, point: Vec3, normal: Vec3) -> f32 {
        let is_in_front = (point - self.center).dot(self.normal) > 0.0;
        if is_in_front { self.radiance() * polygon_irradiance(&self.rim(), point, normal) } else { 0.0 }
    }

    /// E = I·cos θ / r², the cosine and inverse-square laws. They take the lamp for a point.
    pub fn far_irradiance(&self, point: Vec3, normal: Vec3) -> f32 {
        let (towards, distance) = (self.center - point).normalize_and_length();
        if distance == 0.0 {
            return 0.0;
        }
        self.intensity(-towards) * towards.dot(normal).max(0.0) / (distance * distance)
    }
}
