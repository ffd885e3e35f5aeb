//! Cells that are cut into eight where they hold too much.

use super::{Bounds, BoxTree, LEAF_TRIANGLES, Mesh, Triangle, bounds_of};

const DEEPEST: usize = 6;

impl BoxTree {
    /// An octree (Glassner 1984). It divides space, so a triangle is listed in every leaf that its box reaches.
    pub fn octree(mesh: &Mesh) -> Self {
        let triangles: Vec<_> = mesh.triangles().collect();
        Self::cut(bounds_of(&triangles), triangles, 0)
    }

    fn cut(bounds: Bounds, triangles: Vec<Triangle>, level: usize) -> Self {
        if triangles.len() <= LEAF_TRIANGLES || level == DEEPEST {
            return Self { bounds, triangles, children: Vec::new() };
        }
        let boxes: Vec<_> = triangles.iter().map(|&triangle| (triangle, bounds_of(&[triangle]))).collect();
        let octant = |index| {
            let cell = Bounds::of([bounds.center(), bounds.corners()[index]]);
            let inside =
                boxes.iter().filter(|(_, it)| it.min.cmple(cell.max).all() && it.max.cmpge(cell.min).all());
            (cell, inside.map(|&(triangle, _)| triangle).collect::<Vec<_>>())
        };
        let octants: Vec<_> = (0..8).map(octant).filter(|(_, inside)| !inside.is_empty()).collect();
        // Triangles that are larger than the cell would only be copied.
        if octants.iter().map(|(_, inside)| inside.len()).sum::<usize>() > 4 * triangles.len() {
            return Self { bounds, triangles, children: Vec::new() };
        }
        let children = octants.into_iter().map(|(cell, inside)| Self::cut(cell, inside, level + 1)).collect();
        Self { bounds, triangles: Vec::new(), children }
    }
}
