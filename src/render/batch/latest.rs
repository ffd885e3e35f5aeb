//! Shows the batch to observers, draw by draw.

use glam::Vec4;

use super::Batch;
use crate::types::Primitive;

/// The primitives of one draw.
pub(crate) struct Drawn<'a> {
    /// The position, the normal, the colour and the first texture coordinate of each.
    pub vertices: &'a [[Vec4; 4]],
    /// Where they start in the batch.
    pub first: usize,
    /// One, two or three for each point, line or triangle.
    pub indices: Vec<u32>,
}

impl Batch {
    /// The vertices that have come since [`mark`](Self::mark).
    pub fn latest_vertices(&self) -> &[[Vec4; 4]] {
        &self.vertices[self.seen[0]..]
    }

    /// The same with their primitives, in the order in which they are drawn.
    pub fn latest(&self) -> Drawn<'_> {
        let [first, first_index, first_run] = self.seen;
        let (mut indices, local) = (Vec::new(), |vertex: usize| (vertex - first) as u32);
        if self.stores_runs {
            for run in &self.runs[first_run..] {
                match run.mode {
                    Primitive::Quads => {
                        run.triangles(self.fills, |triangle| indices.extend(triangle.corners.map(local)))
                    }
                    _ => run.append_renumbered(&mut indices, local),
                }
            }
        } else if self.indices.is_empty() {
            indices.extend((first..self.len()).map(local));
        } else {
            indices.extend(self.indices[first_index..].iter().map(|&vertex| local(vertex as usize)));
        }
        Drawn { vertices: self.latest_vertices(), first, indices }
    }

    pub fn mark(&mut self) {
        // Vertices without indices get one each, should a later draw need any.
        let indices = if self.indices.is_empty() { self.len() } else { self.indices.len() };
        self.seen = [self.len(), indices, self.runs.len()];
    }
}
