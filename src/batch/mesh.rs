//! Geometry that is assembled once and drawn many times: the compiled form of a display list's vertices.

use glam::Vec4;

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
    pub runs: Vec<Run>,
    /// For smooth and for flat shading. Both are equally long.
    pub indices: [Vec<u32>; 2],
}

impl Mesh {
    #[inline]
    pub fn len(&self) -> usize {
        self.runs.last().map_or(0, |run| run.first + run.count)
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
        for (indices, flat) in self.0.indices.iter_mut().zip([false, true]) {
            run.append_indices(indices, flat, |vertex| vertex as u32);
        }
        self.0.runs.push(run);
    }

    pub fn finish(self) -> Mesh {
        self.0
    }
}
