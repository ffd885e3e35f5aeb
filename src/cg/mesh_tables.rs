//! The two classic ways to write a mesh down.

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::{Mesh, corners};

/// A mesh as a face-vertex table and as a vertex-vertex table, over its distinct positions.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshTables {
    /// Each position once, in the order in which the faces use them.
    pub positions: Vec<Vec3>,
    /// The corners of each face.
    pub faces: Vec<Vec<usize>>,
    /// For each position, those that an edge joins it to, in rising order.
    pub neighbors: Vec<Vec<usize>>,
}

impl MeshTables {
    /// The tables of any mesh, manifold or not.
    pub fn new(mesh: &Mesh) -> Self {
        let (mut positions, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut number = |&index: &usize| {
            let position = mesh.vertices[index].position + 0.0;
            *numbers.entry(corners::key(position)).or_insert_with(|| {
                positions.push(position);
                positions.len() - 1
            })
        };
        let faces: Vec<Vec<_>> =
            mesh.faces.iter().map(|face| face.iter().map(&mut number).collect()).collect();
        let mut neighbors = vec![Vec::new(); positions.len()];
        for [a, b] in faces.iter().flat_map(|face| corners::edges(face)).filter(|[a, b]| a != b) {
            neighbors[a].push(b);
            neighbors[b].push(a);
        }
        for row in &mut neighbors {
            row.sort_unstable();
            row.dedup();
        }
        Self { positions, faces, neighbors }
    }

    /// How many parts there are that no edge joins.
    pub fn piece_count(&self) -> usize {
        let mut is_seen = vec![false; self.neighbors.len()];
        let starts_a_piece = |&start: &usize| {
            let (is_new, mut waiting) = (!is_seen[start], vec![start]);
            while let Some(vertex) = waiting.pop() {
                if !std::mem::replace(&mut is_seen[vertex], true) {
                    waiting.extend(&self.neighbors[vertex]);
                }
            }
            is_new
        };
        (0..self.neighbors.len()).filter(starts_a_piece).count()
    }

    /// How many edges there are.
    pub fn edge_count(&self) -> usize {
        self.neighbors.iter().map(Vec::len).sum::<usize>() / 2
    }
}
