//! The values that the next vertex takes, and the raster position.

use std::ops::{Index, IndexMut};

use glam::Vec4;

use super::Rows;
use crate::types::{
    Color, Kind, Value, Variable, consts,
    limits::{TEXTURE_UNITS, VERTEX_ATTRIBS},
};

/// One thing that a vertex carries. Its location on the host is its place among those that a draw reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attribute(pub usize);

impl Attribute {
    pub const POSITION: Self = Self(0);
    pub const NORMAL: Self = Self(1);
    pub const COLOR: Self = Self(2);
    pub const TEX_COORD: Self = Self(3);
    pub const SECONDARY_COLOR: Self = Self(3 + TEXTURE_UNITS);
    pub const FOG_COORD: Self = Self(4 + TEXTURE_UNITS);
    pub const EDGE_FLAG: Self = Self(5 + TEXTURE_UNITS);
    pub const INDEX: Self = Self(6 + TEXTURE_UNITS);
    /// Where a corner of a flat quad is lit. It is all zeros for a vertex that is lit in its own place.
    pub const LIT_POSITION: Self = Self(7 + TEXTURE_UNITS);
    /// Generic attribute 0 has an array of its own, but otherwise it is the position.
    pub const GENERIC: Self = Self(8 + TEXTURE_UNITS);
    pub const COUNT: usize = Self::GENERIC.0 + VERTEX_ATTRIBS;

    /// A display list's vertices can also carry materials, which have no current values or arrays. The front's emission,
    /// ambient, diffuse and specular colour and its shininess come first, and then the back's.
    pub const MATERIALS: AttributeSet = AttributeSet(((1 << 10) - 1) << Self::COUNT);
    pub const COUNT_WITH_MATERIALS: usize = Self::COUNT + 10;

    pub const fn material(side: usize, property: usize) -> Self {
        Self(Self::COUNT + 5 * side + property)
    }

    /// The side and the property, if it is part of a material.
    #[inline]
    pub fn as_material(self) -> Option<[usize; 2]> {
        self.0.checked_sub(Self::COUNT).map(|at| [at / 5, at % 5])
    }

    pub const fn generic(index: usize) -> Self {
        Self(Self::GENERIC.0 + index)
    }

    #[inline]
    pub const fn tex_coord(unit: usize) -> Self {
        Self(Self::TEX_COORD.0 + unit)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct AttributeSet(u64);

impl AttributeSet {
    /// The attributes numbered below `count`.
    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// Bit i stands for the attribute numbered i.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits as u64)
    }

    #[inline]
    pub fn with(self, attribute: Attribute) -> Self {
        Self(self.0 | 1 << attribute.0)
    }

    #[inline]
    pub fn contains(self, attribute: Attribute) -> bool {
        self.0 >> attribute.0 & 1 == 1
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn materials(self) -> Self {
        Self(self.0 & Attribute::MATERIALS.0)
    }

    /// Its materials, as the lowest bits.
    #[inline]
    pub fn material_bits(self) -> usize {
        (self.0 >> Attribute::COUNT) as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many members come before this one, if it is a member.
    #[inline]
    pub fn position(self, attribute: Attribute) -> Option<usize> {
        self.contains(attribute).then(|| Self(self.0 & Self::first(attribute.0).0).len())
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Attribute> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Attribute(self.0.trailing_zeros() as usize))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Attribute> for AttributeSet {
    fn from_iter<I: IntoIterator<Item = Attribute>>(attributes: I) -> Self {
        attributes.into_iter().fold(Self::default(), Self::with)
    }
}

rows! {
    RasterPosition {
        NONE {
            /// Window x, y and z, and clip w.
            window: Vec4 = Vec4::W => CURRENT_RASTER_POSITION,
            valid: bool = true => CURRENT_RASTER_POSITION_VALID,
            distance: f32 = 0.0 => CURRENT_RASTER_DISTANCE,
            color: Color = Color(Vec4::ONE) => CURRENT_RASTER_COLOR,
            secondary_color: Color = Color(Vec4::W) => CURRENT_RASTER_SECONDARY_COLOR,
            index: f32 = 1.0 => CURRENT_RASTER_INDEX,
            tex_coords: [Vec4; TEXTURE_UNITS] = [Vec4::W; TEXTURE_UNITS],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Current {
    values: [Vec4; Attribute::COUNT],
    pub raster: RasterPosition,
}

impl Default for Current {
    fn default() -> Self {
        let mut current = Self { values: [Vec4::W; Attribute::COUNT], raster: RasterPosition::default() };
        current[Attribute::NORMAL] = Vec4::Z;
        current[Attribute::COLOR] = Vec4::ONE;
        current[Attribute::EDGE_FLAG] = Vec4::X;
        current[Attribute::INDEX] = Vec4::X;
        current[Attribute::LIT_POSITION] = Vec4::ZERO;
        current
    }
}

impl Index<Attribute> for Current {
    type Output = Vec4;

    #[inline]
    fn index(&self, attribute: Attribute) -> &Vec4 {
        &self.values[attribute.0]
    }
}

impl IndexMut<Attribute> for Current {
    #[inline]
    fn index_mut(&mut self, attribute: Attribute) -> &mut Vec4 {
        &mut self.values[attribute.0]
    }
}

impl Rows for Current {
    fn get(&self, name: u32) -> Option<Value> {
        Some(match name {
            consts::CURRENT_COLOR => Color(self[Attribute::COLOR]).get(),
            consts::CURRENT_SECONDARY_COLOR => Color(self[Attribute::SECONDARY_COLOR]).get(),
            consts::CURRENT_NORMAL => self[Attribute::NORMAL].truncate().get().of_kind(Kind::Normalized),
            consts::CURRENT_FOG_COORD => self[Attribute::FOG_COORD].x.get(),
            consts::CURRENT_INDEX => self[Attribute::INDEX].x.get(),
            consts::EDGE_FLAG => (self[Attribute::EDGE_FLAG].x != 0.0).get(),
            _ => return self.raster.get(name),
        })
    }

    /// Vertices take the current values as they are made, so only the raster position can be overridden.
    fn variable(&mut self, name: u32) -> Option<&mut dyn Variable> {
        self.raster.variable(name)
    }
}

/// Where new vertices take their attributes from.
pub(crate) trait AttributeSource {
    fn attribute(&self, attribute: Attribute) -> Vec4;
}

impl AttributeSource for Current {
    #[inline(always)]
    fn attribute(&self, attribute: Attribute) -> Vec4 {
        self[attribute]
    }
}

impl AttributeSource for RasterPosition {
    #[inline(always)]
    fn attribute(&self, attribute: Attribute) -> Vec4 {
        match attribute {
            Attribute::COLOR => self.color.0,
            Attribute::SECONDARY_COLOR => self.secondary_color.0,
            Attribute::FOG_COORD => Vec4::splat(self.distance),
            _ => self
                .tex_coords
                .as_slice()
                .get(attribute.0.wrapping_sub(Attribute::TEX_COORD.0))
                .copied()
                .unwrap_or(Vec4::W),
        }
    }
}
