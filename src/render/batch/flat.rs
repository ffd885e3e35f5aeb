//! Flat quads and outlines.
//!
//! A quad is split along the diagonal from its first corner whatever the shade model, so that a flat and a smooth pass
//! get the same depths. Its first half then lacks the last corner, whose colour both halves must have. So that half ends
//! in a copy of the third corner which is shaded like the last. Each line of an outline ends in such a copy too.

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
        let [third, last] = [2, 5].map(|corner| self.indices[at + corner]);
        if way == FlatQuads::Turned {
            (self.indices[at + 2], self.indices[at + 3]) = (last, self.indices[at + 1]);
        } else {
            self.indices[at + 2] = self.shaded_like(way, third as usize, last as usize) as u32;
        }
    }

    /// Gives a vertex in the place of `vertex` with the colours of `model`: that one itself, or a new one.
    #[inline]
    pub(super) fn shaded_like(&mut self, way: FlatQuads, vertex: usize, model: usize) -> usize {
        let copy = self.len();
        let (extras, mut values) = (self.extra_attributes, self.vertices[vertex]);
        let [secondary, lit] =
            [Attribute::SECONDARY_COLOR, Attribute::LIT_POSITION].map(|it| extras.position(it));
        let (own, borrowed) = (vertex * extras.len(), model * extras.len());
        if way == FlatQuads::Borrowing {
            let shading = Attribute::NORMAL.0..=Attribute::COLOR.0;
            values[shading.clone()].copy_from_slice(&self.vertices[model][shading]);
            let is_alike = |place: usize| self.extras[own + place] == self.extras[borrowed + place];
            if values == self.vertices[vertex] && lit.is_none() && secondary.is_none_or(is_alike) {
                return vertex;
            }
        } else {
            self.flat_copies.push([copy, model]);
        }
        self.vertices.push(values);
        self.extras.extend_from_within(own..own + extras.len());
        if let Some(place) = secondary.filter(|_| way == FlatQuads::Borrowing) {
            self.extras[copy * extras.len() + place] = self.extras[borrowed + place];
        }
        if let Some(place) = lit {
            self.extras[copy * extras.len() + place] = self.vertices[model][Attribute::POSITION.0];
        }
        copy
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
        let quads = self.quads.iter().flat_map(|quads| quads.clone().step_by(6));
        self.with_copies(quads.map(|at| (at + 2, self.indices[at + 5])), lit_by_place)
    }

    /// Has the index in each of these places name a vertex that is shaded like the one beside it.
    pub(super) fn with_copies(&self, places: impl Iterator<Item = (usize, u32)>, lit_by_place: bool) -> Self {
        let (mut attributes, mut values, mut indices) =
            (self.attributes, self.values.clone(), self.indices.clone());
        if lit_by_place {
            attributes = widen(&mut values, attributes, Attribute::LIT_POSITION, Vec4::ZERO);
        }
        let shading = [Attribute::NORMAL, Attribute::COLOR, Attribute::SECONDARY_COLOR]
            .into_iter()
            .chain(Attribute::MATERIALS.iter());
        // Each place in the copy, and the place in the model that it takes its value from.
        let borrowed = shading.filter_map(|it| attributes.position(it)).map(|at| [at, at]);
        let borrowed =
            Vec::from_iter(borrowed.chain(attributes.position(Attribute::LIT_POSITION).map(|at| [at, 0])));
        for (at, model) in places {
            let ([vertex, model], copy) =
                ([indices[at], model].map(|it| it as usize * attributes.len()), values.len());
            if borrowed.iter().any(|[to, from]| values[vertex + to] != values[model + from]) {
                values.extend_from_within(vertex..vertex + attributes.len());
                borrowed.iter().for_each(|[to, from]| values[copy + to] = values[model + from]);
                indices[at] = (copy / attributes.len()) as u32;
            }
        }
        Self::of(self.topology, attributes, values, indices)
    }
}
