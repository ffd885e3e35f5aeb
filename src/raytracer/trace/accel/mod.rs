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

impl Search {
    fn test(&mut self, ray: Ray, triangles: &[Triangle]) {
        for &corners in triangles {
            self.tests += 1;
            if let Some((t, _)) = intersect::triangle(ray, corners)
                && t >= 0.0
                && !self.ends_before(t)
            {
                self.nearest = Some(t);
            }
        }
    }

    /// Whether nothing from `t` on can be nearer. A hit beyond the cell in which it was found does not end
    /// the search, for the cells between may hold a nearer one.
    fn ends_before(&self, t: f32) -> bool {
        self.nearest.is_some_and(|nearest| nearest < t)
    }
}

/// Triangles, arranged for rays.
pub trait Accelerator: Send + Sync {
    /// Looks for the ray's first hit.
    fn cast(&self, ray: Ray) -> Search;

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
        let mut search = Search::default();
        search.test(ray, &self.0);
        search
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
