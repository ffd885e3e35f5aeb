//! Solids of revolution about the z axis, placed as GLUT places them.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::Mesh;

/// Turns a profile about z. For v from 0 to 1, it gives a point and its normal, both as (radius, z).
fn revolve(slices: usize, stacks: usize, profile: impl Fn(f32) -> (Vec2, Vec2)) -> Mesh {
    Mesh::surface(slices.max(3), stacks, |at| {
        // `fract` gives both sides of the seam the very same position.
        let outwards = Vec2::from_angle(TAU * at.x.fract());
        let turned = |flat: Vec2| (outwards * flat.x).extend(flat.y);
        let (point, normal) = profile(at.y);
        (turned(point), turned(normal))
    })
}

/// Turns a straight line about z. The outside lies to the right of the way from `from` to `to`.
fn band(from: [f32; 2], to: [f32; 2], slices: usize, stacks: usize) -> Mesh {
    let (from, to) = (Vec2::from(from), Vec2::from(to));
    let normal = (from - to).perp().normalize_or(Vec2::X);
    revolve(slices, stacks, |v| (from.lerp(to, v), normal))
}

impl Mesh {
    /// A sphere about the origin, with its poles on z.
    pub fn sphere(radius: f32, slices: usize, stacks: usize) -> Self {
        revolve(slices, stacks.max(2), |v| {
            let normal = Vec2::new((PI * v.min(1.0 - v)).sin(), -(PI * v).cos());
            (radius * normal, normal)
        })
    }

    /// A closed cone, with its base in the plane z = 0 and its tip at z = `height`.
    pub fn cone(radius: f32, height: f32, slices: usize, stacks: usize) -> Self {
        band([0.0, 0.0], [radius, 0.0], slices, 1).joined(band([radius, 0.0], [0.0, height], slices, stacks))
    }

    /// A closed cylinder from z = 0 to z = `height`.
    pub fn cylinder(radius: f32, height: f32, slices: usize, stacks: usize) -> Self {
        band([0.0, 0.0], [radius, 0.0], slices, 1)
            .joined(band([radius, 0.0], [radius, height], slices, stacks))
            .joined(band([radius, height], [0.0, height], slices, 1))
    }

    /// A tube of radius `tube`, bent round z into a circle of radius `ring`.
    pub fn torus(tube: f32, ring: f32, sides: usize, rings: usize) -> Self {
        revolve(rings, sides.max(3), |v| {
            let normal = Vec2::from_angle(TAU * v.fract());
            (ring * Vec2::X + tube * normal, normal)
        })
    }
}
