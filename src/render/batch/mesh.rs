//! Geometry that is assembled once and drawn many times: the compiled form of a display list's vertices.

use std::{ops::Range, sync::OnceLock};

use glam::{Mat4, Vec3, Vec4};

use super::Run;
use crate::{
    state::{Attribute, AttributeSet},
    types::{Primitive, Topology},
};

#[derive(Debug, Default)]
pub(crate) struct Mesh {
    pub topology: Topology,
    /// What each vertex has of its own. The rest is current when the mesh is drawn.
    pub attributes: AttributeSet,
    pub values: Vec<Vec4>,
    /// How many vertices `values` holds.
    vertices: usize,
    /// Where primitives share vertices, the vertex at each place of `runs`. Otherwise empty.
    pub elements: Vec<u32>,
    pub runs: Vec<Run>,
    pub indices: Vec<u32>,
    /// The stretches of `indices` that split separate quads.
    pub quads: Vec<Range<usize>>,
    /// The box round it, and whether every position has a w above 0.
    bounds: OnceLock<([Vec3; 2], bool)>,
}

impl Mesh {
    pub fn of(topology: Topology, attributes: AttributeSet, values: Vec<Vec4>, indices: Vec<u32>) -> Self {
        Self {
            topology,
            attributes,
            vertices: values.len() / attributes.len(),
            values,
            indices,
            ..Self::default()
        }
    }

    /// Adds the one primitive of a mesh that has the same attributes and topology, and says whether it has.
    pub fn join(&mut self, other: &Self) -> bool {
        let suits = (self.topology, self.attributes) == (other.topology, other.attributes);
        if suits {
            let (first, base) = (self.elements.len(), self.vertices as u32);
            self.elements.extend(other.elements.iter().map(|element| base + element));
            self.values.extend_from_slice(&other.values);
            self.vertices += other.vertices;
            self.add_run(Run { first, ..other.runs[0] }, |at| base + other.elements[at - first]);
        }
        suits
    }

    fn add_run(&mut self, run: Run, index_of: impl Fn(usize) -> u32) {
        let start = self.indices.len();
        self.runs.push_mut(run).append_renumbered(&mut self.indices, index_of);
        if run.mode == Primitive::Quads {
            let start = self.quads.pop_if(|before| before.end == start).map_or(start, |before| before.start);
            self.quads.push(start..self.indices.len());
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.vertices
    }

    fn bounds(&self) -> &([Vec3; 2], bool) {
        self.bounds.get_or_init(|| {
            let positions = || self.values.iter().step_by(self.attributes.len());
            let places = positions().map(|it| it.truncate() / it.w);
            let ends = places
                .fold([Vec3::INFINITY, Vec3::NEG_INFINITY], |[min, max], it| [min.min(it), max.max(it)]);
            (ends, positions().all(|it| it.w > 0.0))
        })
    }

    /// The corners of the box round it, through a matrix.
    pub fn corners(&self, matrix: &Mat4) -> [Vec4; 8] {
        let (ends, _) = self.bounds();
        std::array::from_fn(|at| {
            *matrix * Vec4::new(ends[at & 1].x, ends[at >> 1 & 1].y, ends[at >> 2].z, 1.0)
        })
    }

    /// Whether its primitives lie within that box. Those that pass through infinity do not.
    pub fn is_bounded(&self) -> bool {
        self.bounds().1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.values[..]) + size_of_val(&self.indices[..]) + size_of_val(&self.runs[..])
    }

    /// Adds a primitive of vertices that have its attributes, and leaves `values` empty.
    pub fn add_primitive(&mut self, mode: Primitive, values: &mut Vec<Vec4>) {
        let run = Run::new(mode, self.vertices, values.len() / self.attributes.len());
        values.truncate(run.count * self.attributes.len());
        if self.values.is_empty() && run.count > 256 {
            std::mem::swap(&mut self.values, values)
        } else {
            self.values.append(values)
        }
        self.add_run(run, |at| at as u32);
        self.vertices += run.count;
    }

    /// Takes out an attribute if it is the same in all vertices, and gives its value.
    pub fn take_constant(&mut self, attribute: Attribute) -> Option<Vec4> {
        let (place, stride, mut at) = (self.attributes.position(attribute)?, self.attributes.len(), 0..);
        let value = *self.values.get(place)?;
        self.values[place..].iter().step_by(stride).all(|&other| other == value).then(|| {
            self.values.retain(|_| at.next().is_some_and(|at| at % stride != place));
            self.attributes = self.attributes.without(AttributeSet::default().with(attribute));
            value
        })
    }
}

/// Gives vertices that have these `attributes` one more, and gives the new set.
pub(crate) fn widen(
    values: &mut Vec<Vec4>,
    attributes: AttributeSet,
    attribute: Attribute,
    value: Vec4,
) -> AttributeSet {
    let wider = attributes.with(attribute);
    if let Some(place) = wider.position(attribute).filter(|_| !values.is_empty()) {
        let mut all = Vec::with_capacity(values.len() / attributes.len() * wider.len());
        for (before, after) in values.chunks_exact(attributes.len()).map(|vertex| vertex.split_at(place)) {
            all.extend(before.iter().chain([&value]).chain(after));
        }
        *values = all;
    }
    wider
}

impl Mesh {
    /// The mesh of one primitive, which takes its vertices in the order of `elements`.
    pub fn indexed(mode: Primitive, attributes: AttributeSet, values: Vec<Vec4>, elements: Vec<u32>) -> Self {
        let mut mesh = Self::of(mode.topology(), attributes, values, Vec::new());
        mesh.add_run(Run::new(mode, 0, elements.len()), |at| elements[at]);
        Self { elements, ..mesh }
    }
}
