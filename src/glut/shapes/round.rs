//! Solids of revolution about z. All but the torus are drawn clockwise, as seen from +z.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::{Shape, Style};
use crate::{Primitive, math::Vertex};

/// A run of a shape's vertices that forms rings. The last vertex of a ring lies on its first.
#[derive(Clone, Copy)]
struct Grid {
    first: usize,
    slices: usize,
    stacks: usize,
}

impl Grid {
    fn at(self, ring: usize, column: usize) -> usize {
        self.first + ring * (self.slices + 1) + column
    }

    fn clockwise(self) -> impl Iterator<Item = usize> {
        (1..=self.slices).rev()
    }
}

impl Shape {
    /// Adds the vertices of a profile. For v from 0 to 1, that gives a point and its normal, both as (radius, z).
    fn revolve(&mut self, slices: usize, stacks: usize, profile: impl Fn(f32) -> [Vec2; 2]) -> Grid {
        let grid = Grid { first: self.vertices.len(), slices, stacks };
        let turns = (0..=slices).map(|column| column as f32 / slices as f32);
        // `fract` gives both sides of the seam the very same position.
        let columns = Vec::from_iter(turns.map(|u| (u, Vec2::from_angle(TAU * u.fract()))));
        for v in (0..=stacks).map(|ring| ring as f32 / stacks as f32) {
            let flat = profile(v);
            self.vertices.extend(columns.iter().map(|&(u, outwards)| {
                let [position, normal] = flat.map(|flat| (outwards * flat.x).extend(flat.y));
                Vertex { position, normal, uv: vec2(u, v) }
            }));
        }
        grid
    }

    fn add_strip(&mut self, grid: Grid, stack: usize) {
        let rungs =
            (0..=grid.slices).rev().map(|column| [stack, stack + 1].map(|ring| grid.at(ring, column)));
        self.add(Primitive::TriangleStrip, rungs.flatten());
    }

    fn add_ring(&mut self, grid: Grid, ring: usize) {
        self.add(Primitive::LineLoop, grid.clockwise().map(|column| grid.at(ring, column)));
    }

    fn add_cap(&mut self, slices: usize, from: Vec2, to: Vec2, normal: Vec2) {
        let grid = self.revolve(slices, 1, |v| [from.lerp(to, v), normal]);
        self.add_strip(grid, 0);
    }

    /// The base and the side of a cone or a cylinder. A wire one leaves out its top ring.
    fn tube(
        style: Style,
        radius: f32,
        top: Vec2,
        normal: Vec2,
        [slices, stacks]: [usize; 2],
    ) -> (Self, Grid) {
        let (mut shape, rim) = (Self::default(), Vec2::X * radius);
        if style == Style::Solid {
            shape.add_cap(slices, Vec2::ZERO, rim, Vec2::NEG_Y);
        }
        let grid = shape.revolve(slices, stacks, |v| [rim.lerp(top, v), normal]);
        if style == Style::Solid {
            (0..stacks).for_each(|stack| shape.add_strip(grid, stack));
        } else {
            let lines = grid.clockwise().map(|column| [0, stacks].map(|ring| grid.at(ring, column)));
            shape.add(Primitive::Lines, lines.flatten());
            (0..stacks).for_each(|ring| shape.add_ring(grid, ring));
        }
        (shape, grid)
    }

    pub fn sphere(style: Style, radius: f32, slices: usize, stacks: usize) -> Self {
        let mut shape = Self::default();
        if slices < 1 || stacks < 2 {
            return shape;
        }
        let grid = shape.revolve(slices, stacks, |v| {
            let normal = vec2((PI * v.min(1.0 - v)).sin(), -(PI * v).cos());
            [radius * normal, normal]
        });
        if style == Style::Solid {
            (0..stacks).rev().for_each(|stack| shape.add_strip(grid, stack));
        } else {
            for column in grid.clockwise() {
                shape.add(Primitive::LineStrip, (0..=stacks).rev().map(|ring| grid.at(ring, column)));
            }
            (1..stacks).rev().for_each(|ring| shape.add_ring(grid, ring));
        }
        shape
    }

    pub fn cone(style: Style, radius: f32, height: f32, slices: usize, stacks: usize) -> Self {
        if slices < 1 || stacks < 1 {
            return Self::default();
        }
        let normal = vec2(height, radius).normalize_or(Vec2::X);
        Self::tube(style, radius, Vec2::Y * height, normal, [slices, stacks]).0
    }

    pub fn cylinder(style: Style, radius: f32, height: f32, slices: usize, stacks: usize) -> Self {
        if slices < 1 || stacks < 1 {
            return Self::default();
        }
        let top = vec2(radius, height);
        let (mut shape, side) = Self::tube(style, radius, top, Vec2::X, [slices, stacks]);
        match style {
            Style::Solid => shape.add_cap(slices, top, Vec2::Y * height, Vec2::Y),
            Style::Wire => shape.add_ring(side, side.stacks),
        }
        shape
    }

    pub fn torus(style: Style, tube: f32, ring: f32, sides: usize, rings: usize) -> Self {
        let mut shape = Self::default();
        if sides < 2 || rings < 2 {
            return shape;
        }
        let grid = shape.revolve(rings, sides, |v| {
            let normal = Vec2::from_angle(TAU * v.fract());
            [ring * Vec2::X + tube * normal, normal]
        });
        let downwards = (1..=sides).rev();
        if style == Style::Solid {
            for side in downwards {
                let rungs = (0..=rings).map(|column| [side, side - 1].map(|side| grid.at(side, column)));
                shape.add(Primitive::TriangleStrip, rungs.flatten());
            }
        } else {
            for column in 0..rings {
                shape.add(Primitive::LineLoop, downwards.clone().map(|side| grid.at(side, column)));
            }
            downwards.for_each(|side| shape.add(Primitive::LineLoop, (0..rings).map(|it| grid.at(side, it))));
        }
        shape
    }
}
