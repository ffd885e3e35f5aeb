//! Geometry that is assembled once and drawn many times: the compiled form of a display list's vertices.

use std::{ops::Range, sync::OnceLock};

use glam::{Vec3, Vec4};

use super::Run;
use crate::{
    state::{Attribute, AttributeSet, Current},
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
    corners: OnceLock<[Vec3; 2]>,
}

impl Mesh {
    pub(super) fn of(
        topology: Topology,
        attributes: AttributeSet,
        values: Vec<Vec4>,
        indices: Vec<u32>,
    ) -> Self {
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

    /// The least and the greatest corner of the box round it.
    pub fn corners(&self) -> [Vec3; 2] {
        *self.corners.get_or_init(|| {
            let places = self.values.iter().step_by(self.attributes.len()).map(|it| it.truncate() / it.w);
            places.fold([Vec3::INFINITY, Vec3::NEG_INFINITY], |[min, max], it| [min.min(it), max.max(it)])
        })
    }
}

/// Builds a mesh from primitives whose vertices all have the same attributes.
pub(crate) struct MeshBuilder(Mesh);

impl MeshBuilder {
    pub fn new(topology: Topology, attributes: AttributeSet) -> Self {
        Self(Mesh { topology, attributes: attributes.with(Attribute::POSITION), ..Mesh::default() })
    }

    pub fn takes(&self, topology: Topology, attributes: AttributeSet) -> bool {
        (self.0.topology, self.0.attributes) == (topology, attributes.with(Attribute::POSITION))
    }

    pub fn push(&mut self, current: &Current) {
        self.0.values.extend(self.0.attributes.iter().map(|attribute| current[attribute]));
    }

    pub fn close(&mut self, mode: Primitive) {
        let (first, stride) = (self.0.len(), self.0.attributes.len());
        let run = Run::new(mode, first, self.0.values.len() / stride - first);
        self.0.values.truncate((first + run.count) * stride);
        self.0.add_run(run, |at| at as u32);
        self.0.vertices += run.count;
    }

    /// The mesh of one primitive, which takes all the vertices so far in the order of `elements`.
    pub fn finish_indexed(self, mode: Primitive, elements: Vec<u32>) -> Mesh {
        let (mut mesh, run) = (self.0, Run::new(mode, 0, elements.len()));
        mesh.add_run(run, |at| elements[at]);
        Mesh { vertices: mesh.values.len() / mesh.attributes.len(), elements, ..mesh }
    }

    pub fn finish(self) -> Mesh {
        self.0
    }
}
