//! Self-similar shapes: each is a few smaller copies of itself.

use glam::{IVec3, Vec2, Vec3};

use super::{Mesh, Vertex};

/// A level with more pieces than this is refused.
pub const MOST_PIECES: usize = 200_000;

/// A shape that is the union of n copies of itself, each 1/r as large.
///
/// Level 0 is one solid piece about the origin, and each level replaces every piece by its copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fractal {
    /// Sierpiński's triangle, with sides of 1: three halves.
    Triangle,
    /// Sierpiński's carpet, the unit square: eight thirds.
    Carpet,
    /// Vicsek's cross, in the unit square: five thirds.
    Cross,
    /// Sierpiński's tetrahedron, with edges of 1: four halves.
    Tetrahedron,
    /// Menger's sponge, the unit cube: twenty thirds.
    Sponge,
}

/// A level that is past [`MOST_PIECES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("level {level} has more than {MOST_PIECES} pieces; the deepest is {deepest}")]
#[non_exhaustive]
pub struct TooDeep {
    /// The level that was asked for.
    pub level: u32,
    /// The last one that is made.
    pub deepest: u32,
}

impl Fractal {
    /// 2 for the shapes in the plane z = 0, and 3 for the solids.
    pub fn space(self) -> u32 {
        if matches!(self, Self::Tetrahedron | Self::Sponge) { 3 } else { 2 }
    }

    /// How many times larger the shape is than a copy.
    pub fn ratio(self) -> u32 {
        if matches!(self, Self::Triangle | Self::Tetrahedron) { 2 } else { 3 }
    }

    /// Where the centres of the copies lie.
    pub fn copies(self) -> Vec<Vec3> {
        let cells = (0..27).map(|cell| IVec3::new(cell % 3, cell / 3 % 3, cell / 9) - 1);
        let thirds = |keeps: fn(IVec3, i32) -> bool| {
            cells
                .filter(|&cell| keeps(cell, cell.length_squared()))
                .map(|cell| cell.as_vec3() / 3.0)
                .collect()
        };
        match self {
            Self::Triangle | Self::Tetrahedron => {
                self.corners().into_iter().map(|corner| corner / 2.0).collect()
            }
            Self::Carpet => thirds(|cell, off_center| cell.z == 0 && off_center > 0),
            Self::Cross => thirds(|cell, off_center| cell.z == 0 && off_center < 2),
            Self::Sponge => thirds(|_, off_center| off_center > 1),
        }
    }

    /// log n / log r: the power of its size by which its bulk grows.
    pub fn dimension(self) -> f32 {
        (self.copies().len() as f32).log(self.ratio() as f32)
    }

    /// The last level within [`MOST_PIECES`].
    pub fn deepest(self) -> u32 {
        MOST_PIECES.ilog(self.copies().len())
    }

    /// The corners of level 0. Those of a flat piece run anticlockwise.
    fn corners(self) -> Vec<Vec3> {
        let ring = |count: u8, radius: f32, first: f32| {
            (0..count).map(move |at| {
                radius * Vec2::from_angle((first + 360.0 * f32::from(at) / f32::from(count)).to_radians())
            })
        };
        let triangle = ring(3, 3.0_f32.sqrt().recip(), 90.0);
        let height = (2.0_f32 / 3.0).sqrt();
        match self {
            Self::Triangle => triangle.map(|corner| corner.extend(0.0)).collect(),
            Self::Tetrahedron => triangle
                .map(|at| Vec3::new(at.x, -height / 4.0, -at.y))
                .chain([0.75 * height * Vec3::Y])
                .collect(),
            _ => ring(4, 0.5_f32.sqrt(), 45.0).map(|corner| corner.extend(0.0)).collect(),
        }
    }

    fn piece(self) -> Mesh {
        let vertex = |position: Vec3| Vertex { position, normal: Vec3::Z, uv: position.truncate() + 0.5 };
        let vertices: Vec<_> = self.corners().into_iter().map(vertex).collect();
        match self {
            Self::Sponge => Mesh::cube(1.0),
            Self::Tetrahedron => {
                Mesh { vertices, faces: [[2, 1, 0], [0, 1, 3], [1, 2, 3], [2, 0, 3]].map(Vec::from).into() }
                    .faceted()
            }
            _ => Mesh { faces: vec![(0..vertices.len()).collect()], vertices },
        }
    }

    /// The nˡᵉᵛᵉˡ pieces of a level, each with all its faces.
    pub fn mesh(self, level: u32) -> Result<Mesh, TooDeep> {
        if level > self.deepest() {
            return Err(TooDeep { level, deepest: self.deepest() });
        }
        let copy = |whole: &Mesh, center: Vec3| {
            let mut copy = whole.clone();
            copy.vertices.iter_mut().for_each(|it| it.position = center + it.position / self.ratio() as f32);
            copy
        };
        let next = |whole, _| {
            self.copies().into_iter().map(|at| copy(&whole, at)).fold(Mesh::default(), Mesh::joined)
        };
        Ok((0..level).fold(self.piece(), next))
    }
}
