//! Boxes within boxes.

use glam::Vec3;

use super::{
    Accelerator, Bounds, LEAF_TRIANGLES, Mesh, Ray, Search, Triangle, Walk, bounds_of, center, edges, stretch,
};

/// From this level on, nodes are halved by count, so that no mesh makes the tree a chain.
const HALVING_LEVEL: usize = 32;

/// An octree, or a binary bounding volume hierarchy. That divides the triangles and not space, so its boxes may
/// overlap.
pub struct BoxTree {
    pub(super) bounds: Bounds,
    /// A leaf has triangles, and another node has children.
    pub(super) triangles: Vec<Triangle>,
    pub(super) children: Vec<BoxTree>,
}

/// How many of the ordered triangles the first child should get. A ray that meets a box meets one inside it
/// as often as their areas say, so this minimises A₁·n₁ + A₂·n₂.
fn cheapest_count(triangles: &[Triangle]) -> usize {
    let grown = |bounds: &mut Bounds, triangle: &Triangle| {
        *bounds = bounds.union(Bounds::of(*triangle));
        Some(bounds.area())
    };
    let first: Vec<_> = triangles.iter().scan(Bounds::EMPTY, grown).collect();
    let last: Vec<_> = triangles.iter().rev().scan(Bounds::EMPTY, grown).collect();
    let cost = |count: usize| {
        let rest = triangles.len() - count;
        first[count - 1] * count as f32 + last[rest - 1] * rest as f32
    };
    (1..triangles.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(1)
}

impl BoxTree {
    /// A hierarchy that gives each child half of the triangles.
    pub fn median(mesh: &Mesh) -> Self {
        Self::grow(mesh.triangles().collect(), false, 0)
    }

    /// A hierarchy that splits by the surface area heuristic (MacDonald and Booth 1990).
    pub fn sah(mesh: &Mesh) -> Self {
        Self::grow(mesh.triangles().collect(), true, 0)
    }

    fn grow(mut triangles: Vec<Triangle>, by_area: bool, level: usize) -> Self {
        let bounds = bounds_of(&triangles);
        if triangles.len() <= LEAF_TRIANGLES {
            return Self { bounds, triangles, children: Vec::new() };
        }
        let axis = Bounds::of(triangles.iter().map(center)).size().max_position();
        triangles.sort_by(|a, b| center(a)[axis].total_cmp(&center(b)[axis]));
        let count =
            if by_area && level < HALVING_LEVEL { cheapest_count(&triangles) } else { triangles.len() / 2 };
        let rest = triangles.split_off(count);
        let children = [triangles, rest].map(|part| Self::grow(part, by_area, level + 1));
        Self { bounds, triangles: Vec::new(), children: children.into() }
    }

    fn visit(&self, ray: Ray, walk: &mut Walk) {
        walk.enter(ray, self.bounds, &self.triangles);
        let mut met: Vec<_> =
            self.children.iter().filter_map(|child| Some((stretch(ray, child.bounds)?[0], child))).collect();
        // The nearest goes first: a hit in it may spare the others.
        met.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (entry, child) in met {
            if !walk.ends_before(entry) {
                child.visit(ray, walk);
            }
        }
    }
}

impl Accelerator for BoxTree {
    fn cast(&self, ray: Ray) -> Search {
        Walk::unrecorded(self, ray)
    }

    fn follow(&self, ray: Ray, walk: &mut Walk) {
        if stretch(ray, self.bounds).is_some() {
            self.visit(ray, walk);
        }
    }

    fn outline(&self) -> Vec<(usize, [Vec3; 2])> {
        let below = self.children.iter().flat_map(Self::outline);
        edges(self.bounds, 0).chain(below.map(|(level, line)| (level + 1, line))).collect()
    }
}
