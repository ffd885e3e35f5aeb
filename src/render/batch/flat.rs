//! Flat quads.
//!
//! A quad is split along the diagonal from its first corner whatever the shade model, so that a flat and a smooth pass
//! get the same depths. Its first half then lacks the last corner, whose colour both halves must have. So that half ends
//! in a copy of the third corner which is shaded like the last.

use std::ops::Range;

use glam::Vec4;

use super::{Batch, COMMON, Mesh};
use crate::{
    render::shader::{Interpolation, Key, Varyings},
    state::{Attribute, Current},
};

/// How the copy gets the last corner's colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FlatQuads {
    /// It takes the attributes that they are made from.
    Borrowing,
    /// The vertices are captured, and it takes the colours themselves.
    Captured,
    /// There are too many varyings to capture. The quad takes the other diagonal, and needs no copy.
    Turned,
}

impl FlatQuads {
    pub fn of(key: &Key) -> Option<Self> {
        key.features.flat_polygons.then(|| match key.can_borrow_shading() {
            true => Self::Borrowing,
            false if Varyings::new(key).stride() <= Varyings::LARGEST => Self::Captured,
            false => Self::Turned,
        })
    }
}

impl Batch {
    /// Comes after quads were given these of the indices.
    #[inline]
    pub(super) fn shade_quads(&mut self, indices: Range<usize>) {
        if let Some(way) = self.flat {
            indices.step_by(6).for_each(|at| self.shade_quad(way, at));
        }
    }

    fn shade_quad(&mut self, way: FlatQuads, at: usize) {
        let (third, last, copy) = (self.indices[at + 2] as usize, self.indices[at + 5] as usize, self.len());
        if way == FlatQuads::Turned {
            (self.indices[at + 2], self.indices[at + 3]) = (last as u32, self.indices[at + 1]);
            return;
        }
        let (extras, mut vertex) = (self.extra_attributes, self.vertices[third]);
        let [secondary, lit] =
            [Attribute::SECONDARY_COLOR, Attribute::LIT_POSITION].map(|it| extras.position(it));
        let (own, borrowed) = (third * extras.len(), last * extras.len());
        if way == FlatQuads::Borrowing {
            let shading = Attribute::NORMAL.0..=Attribute::COLOR.0;
            vertex[shading.clone()].copy_from_slice(&self.vertices[last][shading]);
            let is_alike = |place: usize| self.extras[own + place] == self.extras[borrowed + place];
            if vertex == self.vertices[third] && lit.is_none() && secondary.is_none_or(is_alike) {
                return;
            }
        } else {
            self.flat_copies.push([copy, last]);
        }
        self.vertices.push(vertex);
        self.extras.extend_from_within(own..own + extras.len());
        if let Some(place) = secondary.filter(|_| way == FlatQuads::Borrowing) {
            self.extras[copy * extras.len() + place] = self.extras[borrowed + place];
        }
        if let Some(place) = lit {
            self.extras[copy * extras.len() + place] = self.vertices[last][Attribute::POSITION.0];
        }
        self.indices[at + 2] = copy as u32;
    }

    /// The corners of all triangles in their order, from what the vertex stage made of the vertices.
    pub fn flat_corners(&self, captured: &mut [Vec4], varyings: &Varyings, corners: &mut Vec<Vec4>) {
        let stride = varyings.stride();
        for (place, _) in (1..).zip(varyings.declared()).filter(|(_, it)| it.1 == Interpolation::Flat) {
            self.flat_copies
                .iter()
                .for_each(|[to, from]| captured[to * stride + place] = captured[from * stride + place]);
        }
        corners.clear();
        self.indices
            .iter()
            .for_each(|&at| corners.extend_from_slice(&captured[at as usize * stride..][..stride]));
    }
}

impl Mesh {
    /// The same mesh for a draw whose flat quads borrow their shading.
    pub fn flattened(&self) -> Self {
        let attributes = self.attributes.with(Attribute::LIT_POSITION);
        let (flat, extra_attributes) = (Some(FlatQuads::Borrowing), attributes.without(COMMON));
        let mut batch = Batch { flat, extra_attributes, ..Batch::default() };
        batch.push_mesh(self, &Current::default());
        let mut values = Vec::with_capacity(batch.len() * attributes.len());
        for (common, extras) in batch.vertices.iter().zip(batch.extras.chunks_exact(extra_attributes.len())) {
            values.extend(attributes.iter().filter_map(|it| common.get(it.0)).chain(extras));
        }
        Self::of(self.topology, attributes, values, batch.indices)
    }
}
