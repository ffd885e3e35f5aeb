//! Flat quads.
//!
//! A quad is split along the diagonal from its first corner whatever the shade model, so that a flat and a smooth pass
//! get the same depths. Its first half then lacks the last corner, whose colour both halves must have. So that half ends
//! in a copy of the third corner which is shaded like the last.

use std::ops::Range;

use glam::Vec4;

use super::{Batch, Mesh, widen};
use crate::{
    render::shader::{Interpolation, Key, Varyings},
    state::Attribute,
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

    /// Gives the copies their flat varyings, in what the vertex stage made of the vertices.
    pub fn shade_copies(&self, shaded: &mut [Vec4], varyings: &Varyings) {
        let stride = varyings.stride();
        for (place, _) in (1..).zip(varyings.declared()).filter(|(_, it)| it.1 == Interpolation::Flat) {
            self.flat_copies
                .iter()
                .for_each(|[to, from]| shaded[to * stride + place] = shaded[from * stride + place]);
        }
    }
}

impl Mesh {
    /// The same mesh for a draw whose flat quads borrow their shading. Where they are `lit_by_place`, that takes an attribute.
    pub fn flattened(&self, lit_by_place: bool) -> Self {
        let (mut attributes, mut values, mut indices) =
            (self.attributes, self.values.clone(), self.indices.clone());
        if lit_by_place {
            attributes = widen(&mut values, attributes, Attribute::LIT_POSITION, Vec4::ZERO);
        }
        let shading = [Attribute::NORMAL, Attribute::COLOR, Attribute::SECONDARY_COLOR]
            .into_iter()
            .chain(Attribute::MATERIALS.iter());
        // Each place in the copy, and the place in the last corner that it takes its value from.
        let borrowed = shading.filter_map(|it| attributes.position(it)).map(|at| [at, at]);
        let borrowed =
            Vec::from_iter(borrowed.chain(attributes.position(Attribute::LIT_POSITION).map(|at| [at, 0])));
        for at in self.quads.iter().flat_map(|quads| quads.clone().step_by(6)) {
            let ([third, last], copy) =
                ([2, 5].map(|corner| indices[at + corner] as usize * attributes.len()), values.len());
            if borrowed.iter().any(|[to, from]| values[third + to] != values[last + from]) {
                values.extend_from_within(third..third + attributes.len());
                borrowed.iter().for_each(|[to, from]| values[copy + to] = values[last + from]);
                indices[at + 2] = (copy / attributes.len()) as u32;
            }
        }
        Self::of(self.topology, attributes, values, indices)
    }
}
