//! The two classic ways to write a mesh down.

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::Mesh;

/// A mesh as a face-vertex table and as a vertex-vertex table, over its distinct positions.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshTables {
    /// Each position once, in the order in which the faces use them.
    pub positions: Vec<Vec3>,
    /// The corners of each face.
    pub faces: Vec<Vec<usize>>,
    /// For each position, those that an edge joins it to, in rising order.
    pub neighbours: Vec<Vec<usize>>,
}

impl MeshTables {
    /// The tables of any mesh, manifold or not.
    pub fn new(mesh: &Mesh) -> Self {
        let (mut positions, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut number = |&index: &usize| {
            // Adding zero turns −0 into 0.
            let position = mesh.vertices[index].position + 0.0;
            *numbers.entry(position.to_array().map(f32::to_bits)).or_insert_with(|| {
                positions.push(position);
                positions.len() - 1
            })
        };
        let faces: Vec<Vec<_>> =
            mesh.faces.iter().map(|face| face.iter().map(&mut number).collect()).collect();
        let mut neighbours = vec![Vec::new(); positions.len()];
        for (&a, &b) in
            faces.iter().flat_map(|face| face.iter().zip(face.iter().cycle().skip(1))).filter(|(a, b)| a != b)
        {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        for row in &mut neighbours {
            row.sort_unstable();
            row.dedup();
        }
        Self { positions, faces, neighbours }
    }

    /// How many edges there are.
    pub fn edges(&self) -> usize {
        self.neighbours.iter().map(Vec::len).sum::<usize>() / 2
    }
}
