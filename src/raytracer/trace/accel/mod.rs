//! Five ways to spare a ray most of the triangles, written to be read, and counted as they work.
//! [`Bvh`](crate::raytracer::Bvh) is the one that is written to be fast.

mod boxes;
mod grid;
mod octree;
mod planes;

pub use boxes::BoxTree;
use glam::Vec3;
pub use grid::Grid;
pub use planes::PlaneTree;

use super::intersect;
use crate::{
    math::Mesh,
    raytracer::{Bounds, Ray},
};

/// A tree's cell is split while it holds more triangles than this.
const LEAF_TRIANGLES: usize = 8;

/// One ray's search: what it has found, and what that has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Search {
    /// The least t ≥ 0 at which the ray meets a triangle.
    pub nearest: Option<f32>,
    /// How many triangles were tested.
    pub tests: u32,
    /// How many cells or nodes were visited.
    pub steps: u32,
}

/// A search, with all that it has looked at.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Walk {
    /// Its result and its counts.
    pub search: Search,
    /// The edges of the boxes and planes on its way down.
    pub nodes: Vec<[Vec3; 2]>,
    /// The edges of the boxes whose triangles it has tested.
    pub leaves: Vec<[Vec3; 2]>,
    /// Those triangles. One that lies in several cells may come several times.
    pub tested: Vec<[Vec3; 3]>,
    is_recorded: bool,
}

impl Walk {
    /// Follows a ray through a structure.
    pub fn new(structure: &dyn Accelerator, ray: Ray) -> Self {
        let mut walk = Self { is_recorded: true, ..Self::default() };
        structure.follow(ray, &mut walk);
        walk
    }

    fn unrecorded(structure: &impl Accelerator, ray: Ray) -> Search {
        let mut walk = Self::default();
        structure.follow(ray, &mut walk);
        walk.search
    }

    /// Enters a box, which is a leaf if it has triangles.
    fn enter(&mut self, ray: Ray, bounds: Bounds, triangles: &[Triangle]) {
        self.search.steps += 1;
        if self.is_recorded {
            let lines = if triangles.is_empty() { &mut self.nodes } else { &mut self.leaves };
            lines.extend(edges(bounds, 0).map(|(_, ends)| ends));
        }
        self.test(ray, triangles);
    }

    fn test(&mut self, ray: Ray, triangles: &[Triangle]) {
        if self.is_recorded {
            self.tested.extend(triangles);
        }
        for &corners in triangles {
            self.search.tests += 1;
            if let Some((t, _)) = intersect::triangle(ray, corners)
                && t >= 0.0
                && !self.ends_before(t)
            {
                self.search.nearest = Some(t);
            }
        }
    }

    /// Whether nothing from `t` on can be nearer. A hit beyond the cell in which it was found does not end
    /// the search, for the cells between may hold a nearer one.
    fn ends_before(&self, t: f32) -> bool {
        self.search.nearest.is_some_and(|nearest| nearest < t)
    }
}

/// Triangles, arranged for rays.
pub trait Accelerator: Send + Sync {
    /// Looks for the ray's first hit.
    fn cast(&self, ray: Ray) -> Search;

    /// The same, leaving what it looks at in `walk`.
    #[doc(hidden)]
    fn follow(&self, ray: Ray, walk: &mut Walk) {
        walk.search = self.cast(ray);
    }

    /// The lines that show its cells, boxes or planes, each with its level. The root's is 0.
    fn outline(&self) -> Vec<(usize, [Vec3; 2])>;
}

type Triangle = [Vec3; 3];

/// No structure at all: every ray tests every triangle.
pub struct BruteForce(Vec<Triangle>);

impl BruteForce {
    /// The mesh's triangles.
    pub fn new(mesh: &Mesh) -> Self {
        Self(mesh.triangles().collect())
    }
}

impl Accelerator for BruteForce {
    fn cast(&self, ray: Ray) -> Search {
        Walk::unrecorded(self, ray)
    }

    fn follow(&self, ray: Ray, walk: &mut Walk) {
        walk.test(ray, &self.0);
    }

    fn outline(&self) -> Vec<(usize, [Vec3; 2])> {
        Vec::new()
    }
}

/// The box round the triangles, with a margin for rounding.
fn bounds_of(triangles: &[Triangle]) -> Bounds {
    let Bounds { min, max } = Bounds::of(triangles.iter().flatten().copied());
    let margin = 1e-5 * min.abs().max(max.abs()).max_element();
    if triangles.is_empty() {
        Bounds::of([Vec3::ZERO])
    } else {
        Bounds { min: min - margin, max: max + margin }
    }
}

/// The stretch of the ray that is in the box and not behind its origin.
fn stretch(ray: Ray, bounds: Bounds) -> Option<[f32; 2]> {
    intersect::cuboid(ray, bounds)
        .filter(|[_, exit]| *exit >= 0.0)
        .map(|[entry, exit]| [entry.max(0.0), exit])
}

/// Three times the triangle's centroid, which sorts as the centroid does.
fn center([a, b, c]: &Triangle) -> Vec3 {
    a + b + c
}

fn edges(bounds: Bounds, level: usize) -> impl Iterator<Item = (usize, [Vec3; 2])> {
    let corners = bounds.corners();
    Bounds::edges().map(move |ends| (level, ends.map(|index| corners[index])))
}

#[cfg(test)]
mod tests {
    use glam::Mat4;

    use super::*;

    fn all(mesh: &Mesh) -> [(&'static str, Box<dyn Accelerator>); 6] {
        [
            ("grid", Box::new(Grid::new(mesh, 16))),
            ("octree", Box::new(BoxTree::octree(mesh))),
            ("kd-tree", Box::new(PlaneTree::kd(mesh))),
            ("BSP tree", Box::new(PlaneTree::bsp(mesh))),
            ("median", Box::new(BoxTree::median(mesh))),
            ("SAH", Box::new(BoxTree::sah(mesh))),
        ]
    }

    #[test]
    fn each_finds_what_brute_force_finds_with_a_fraction_of_its_tests() {
        let slab = Mesh::cube(1.0).transformed(Mat4::from_scale(Vec3::new(4.0, 0.2, 4.0)));
        let (mesh, mut random) = (Mesh::teapot(3).joined(slab), fastrand::Rng::with_seed(1));
        let mut point = || Vec3::from([(); 3].map(|()| 2.0 * random.f32() - 1.0));
        let mut rays: Vec<_> = (0..600).map(|_| Ray::new(1.5 * point(), point())).collect();
        rays.extend((0..150).map(|index| Ray::new(point(), Vec3::AXES[index % 3] * point().x)));
        let brute_force = BruteForce::new(&mesh);
        let expected: Vec<_> = rays.iter().map(|&ray| brute_force.cast(ray)).collect();
        assert!(expected.iter().filter(|search| search.nearest.is_some()).count() > 300);

        let tests = all(&mesh).map(|(name, structure)| {
            let found: Vec<_> = rays.iter().map(|&ray| structure.cast(ray)).collect();
            for ((found, expected), ray) in found.iter().zip(&expected).zip(&rays) {
                assert_eq!(found.nearest, expected.nearest, "{name}: {ray:?}");
            }
            for (&ray, found) in rays.iter().zip(&found).take(50) {
                let walk = Walk::new(&*structure, ray);
                let hits = walk.tested.iter().filter_map(|&it| Some(intersect::triangle(ray, it)?.0));
                let nearest = hits.filter(|&t| t >= 0.0).reduce(f32::min);
                assert_eq!((walk.tested.len() as u32, nearest), (found.tests, found.nearest), "{name}");
            }
            let tests = found.iter().map(|search| search.tests).sum::<u32>() / rays.len() as u32;
            assert!(tests < expected[0].tests / 10, "{name}: {tests}");
            tests
        });
        assert!(tests[5] < tests[4], "the heuristic does not beat the median: {tests:?}");
    }

    #[test]
    fn an_empty_mesh_a_flat_one_and_a_pile_of_equal_faces_are_taken() {
        let sheet = Mesh::surface(4, 4, |uv| (uv.extend(0.0), Vec3::Z));
        let pile =
            vec![Mesh::surface(1, 1, |uv| (uv.extend(0.0), Vec3::Z)); 40].into_iter().reduce(Mesh::joined);
        for (mesh, expected) in [(Mesh::default(), None), (sheet, Some(2.0)), (pile.unwrap(), Some(2.0))] {
            for (name, structure) in all(&mesh) {
                assert_eq!(structure.cast(Ray::new([0.5, 0.25, 2.0], -Vec3::Z)).nearest, expected, "{name}");
            }
        }
    }
}
