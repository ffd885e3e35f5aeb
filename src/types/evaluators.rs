//! Enums and arguments of evaluators.

use glam::{Vec2, Vec3, Vec4};

use super::Data;

gl_enum! {
    /// What a curve's control points are. `enable` takes it too.
    Map1 {
        Color4 = MAP1_COLOR_4, Index = MAP1_INDEX, Normal = MAP1_NORMAL, TextureCoord1 = MAP1_TEXTURE_COORD_1,
        TextureCoord2 = MAP1_TEXTURE_COORD_2, TextureCoord3 = MAP1_TEXTURE_COORD_3,
        TextureCoord4 = MAP1_TEXTURE_COORD_4, Vertex3 = MAP1_VERTEX_3, Vertex4 = MAP1_VERTEX_4,
    }

    /// What a patch's control points are. `enable` takes it too.
    Map2 {
        Color4 = MAP2_COLOR_4, Index = MAP2_INDEX, Normal = MAP2_NORMAL, TextureCoord1 = MAP2_TEXTURE_COORD_1,
        TextureCoord2 = MAP2_TEXTURE_COORD_2, TextureCoord3 = MAP2_TEXTURE_COORD_3,
        TextureCoord4 = MAP2_TEXTURE_COORD_4, Vertex3 = MAP2_VERTEX_3, Vertex4 = MAP2_VERTEX_4,
    }

    /// What can be asked of a map: its control points, its orders or its domain.
    MapQuery { Coeff = COEFF, Order = ORDER, Domain = DOMAIN }
}

numbered!(Map1, Map2);

/// How many numbers a control point has, by the target's index.
pub(crate) const MAP_SIZES: [usize; 9] = [4, 1, 3, 1, 2, 3, 4, 3, 4];

macro_rules! targets {
    ($($target:ident),+) => {$(
        impl $target {
            /// How many numbers each control point has.
            pub fn size(self) -> usize {
                MAP_SIZES[self.index()]
            }
        }

    )+};
}

targets!(Map1, Map2);

/// One direction of a map. It converts from a tuple in C's order: `(u1, u2, stride, order)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapAxis {
    /// The parameter at the first control point.
    pub from: f32,
    /// The parameter at the last.
    pub to: f32,
    /// How many numbers lie from the start of one point to that of the next.
    pub stride: i32,
    /// How many points there are: the degree plus 1.
    pub order: i32,
}

impl From<(f32, f32, i32, i32)> for MapAxis {
    fn from((from, to, stride, order): (f32, f32, i32, i32)) -> Self {
        Self { from, to, stride, order }
    }
}

/// Control points may be given as vectors.
macro_rules! control_points {
    ($($vector:ty),+) => {$(
        impl<'a> From<&'a [$vector]> for Data<'a, f32> {
            fn from(points: &'a [$vector]) -> Self {
                bytemuck::cast_slice::<_, f32>(points).into()
            }
        }

        impl<'a, const N: usize> From<&'a [$vector; N]> for Data<'a, f32> {
            fn from(points: &'a [$vector; N]) -> Self {
                points.as_slice().into()
            }
        }

        impl<'a> From<&'a Vec<$vector>> for Data<'a, f32> {
            fn from(points: &'a Vec<$vector>) -> Self {
                points.as_slice().into()
            }
        }
    )+};
}

control_points!(Vec2, Vec3, Vec4);
