//! Cells that are cut into eight where they hold too much (Glassner 1984).

use glam::Vec3;

use super::{
    Accelerator, Bounds, LEAF_TRIANGLES, Mesh, Ray, Search, Triangle, bounds_of, corner, edges, stretch,
};

const DEEPEST: usize = 6;

/// An octree. A triangle is listed in every leaf that its box reaches.
pub struct Octree {
    bounds: Bounds,
    /// A leaf has triangles, and another node has children.
    triangles: Vec<Triangle>,
    children: Vec<Octree>,
}

impl Octree {
    /// The tree over a mesh.
    pub fn new(mesh: &Mesh) -> Self {
        let triangles: Vec<_> = mesh.triangles().collect();
        Self::grow(bounds_of(&triangles), triangles, 0)
    }

    fn grow(bounds: Bounds, triangles: Vec<Triangle>, level: usize) -> Self {
        if triangles.len() <= LEAF_TRIANGLES || level == DEEPEST {
            return Self { bounds, triangles, children: Vec::new() };
        }
        let boxes: Vec<_> = triangles.iter().map(|&triangle| (triangle, bounds_of(&[triangle]))).collect();
        let octant = |index| {
            let cell = Bounds::of([bounds.center(), corner(bounds, index)]);
            let inside =
                boxes.iter().filter(|(_, it)| it.min.cmple(cell.max).all() && it.max.cmpge(cell.min).all());
            (cell, inside.map(|&(triangle, _)| triangle).collect::<Vec<_>>())
        };
        let octants: Vec<_> = (0..8).map(octant).filter(|(_, inside)| !inside.is_empty()).collect();
        // Triangles that are larger than the cell would only be copied.
        if octants.iter().map(|(_, inside)| inside.len()).sum::<usize>() > 4 * triangles.len() {
            return Self { bounds, triangles, children: Vec::new() };
        }
        let children =
            octants.into_iter().map(|(cell, inside)| Self::grow(cell, inside, level + 1)).collect();
        Self { bounds, triangles: Vec::new(), children }
    }

    fn visit(&self, ray: Ray, search: &mut Search) {
        search.steps += 1;
        search.test(ray, &self.triangles);
        let mut met: Vec<_> =
            self.children.iter().filter_map(|child| Some((stretch(ray, child.bounds)?[0], child))).collect();
        met.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (entry, child) in met {
            if !search.ends_before(entry) {
                child.visit(ray, search);
            }
        }
    }
}

impl Accelerator for Octree {
    fn cast(&self, ray: Ray) -> Search {
        let mut search = Search::default();
        if stretch(ray, self.bounds).is_some() {
            self.visit(ray, &mut search);
        }
        search
    }

    fn outline(&self) -> Vec<(usize, [Vec3; 2])> {
        let below = self.children.iter().flat_map(Self::outline).map(|(level, line)| (level + 1, line));
        edges(self.bounds, 0).chain(below).collect()
    }
}
