//! Ray casting against a mesh, through a bounding volume hierarchy that is eight wide: a ray is tested against
//! eight boxes, or eight triangles, at once, with the widest instructions that the processor has. `trace::accel` has the
//! plain binary one.

mod build;
mod nearby;
mod traverse;

use std::ops::Range;

use fearless_simd::Level;
use glam::Vec3;

use super::{Bounds, Ray};
use crate::math::{Mesh, Vertex};

/// The children of a node, and the most triangles in a leaf.
const WIDTH: usize = 8;
/// Below this depth, nodes are divided evenly by count. So no tree is deeper than `DEEPEST`, whatever the mesh.
const SAH_DEPTH: usize = 24;
const DEEPEST: usize = SAH_DEPTH + 11;

/// A number for each child or triangle.
type Lanes = [f32; WIDTH];

/// Where a ray meets a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The ray's parameter there.
    pub t: f32,
    /// The index of the face.
    pub face: usize,
    /// The indices of the three vertices round the point.
    pub corners: [usize; 3],
    /// Their barycentric weights.
    pub weights: Vec3,
}

impl RayHit {
    /// The position, normal and texture coordinates there, given the mesh that was hit.
    pub fn vertex(&self, mesh: &Mesh) -> Vertex {
        Vertex::interpolated(self.corners.map(|index| mesh.vertices[index]), self.weights)
    }
}

#[derive(Clone, Copy)]
struct LeafHit {
    t: f32,
    weights: Vec3,
    leaf: usize,
    lane: usize,
}

/// The index of a node or, with the top bit set, of a leaf.
#[derive(Clone, Copy, Debug)]
struct Link(u32);

impl Link {
    const LEAF: u32 = 1 << 31;

    fn leaf(self) -> Option<usize> {
        (self.0 >= Self::LEAF).then_some((self.0 & !Self::LEAF) as usize)
    }
}

/// Up to eight children, one to a lane. An unused lane has the empty box, which no ray meets.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node {
    /// For each axis, the boxes' lower and upper sides.
    sides: [[Lanes; 2]; 3],
    links: [Link; WIDTH],
}

impl Node {
    fn children(&self) -> impl Iterator<Item = (Link, Bounds)> {
        let corner = |lane: usize, side: usize| Vec3::from(self.sides.map(|axis| axis[side][lane]));
        (0..WIDTH)
            .map(move |lane| (self.links[lane], Bounds { min: corner(lane, 0), max: corner(lane, 1) }))
            .filter(|(_, bounds)| *bounds != Bounds::EMPTY)
    }
}

/// Where a triangle comes from in the mesh.
#[derive(Clone, Copy, Debug)]
struct Source {
    face: u32,
    corners: [u32; 3],
}

/// Up to eight triangles, one to a lane. An unused lane repeats the last.
#[derive(Clone, Debug)]
#[repr(C, align(32))]
struct Leaf {
    /// For each axis, the coordinates of the three corners.
    coordinates: [[Lanes; 3]; 3],
    count: usize,
}

impl Leaf {
    fn triangle(&self, lane: usize) -> [Vec3; 3] {
        let [x, y, z] = &self.coordinates;
        let corner = |k: usize| Vec3::new(x[k][lane], y[k][lane], z[k][lane]);
        [corner(0), corner(1), corner(2)]
    }
}

/// A mesh's triangles in nested boxes, split by the surface area heuristic. It takes O(n log n) to build, on
/// all cores, and a ray about O(log n).
///
/// It is watertight: a ray through an edge or a vertex of a closed mesh hits it. Both sides of a face count.
#[derive(Clone, Debug)]
pub struct Bvh {
    bounds: Bounds,
    /// This is `None` for a mesh without triangles.
    root: Option<Link>,
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
    /// By leaf and lane. They lie apart, since a ray needs only one of them.
    sources: Vec<[Source; WIDTH]>,
    level: Level,
}

impl Bvh {
    /// The hierarchy over a mesh's faces, less those with a corner that is not finite.
    pub fn new(mesh: &Mesh) -> Self {
        build::build(mesh)
    }

    /// The hierarchy over lines or points, which it takes as triangles without area.
    pub(crate) fn of_segments(segments: impl Iterator<Item = [Vec3; 2]>) -> Self {
        let vertex = |position| Vertex { position, normal: Vec3::Z, uv: Default::default() };
        let vertices = Vec::from_iter(segments.flatten().map(vertex));
        let faces = (0..vertices.len()).step_by(2).map(|start| vec![start, start + 1, start]).collect();
        Self::new(&Mesh { vertices, faces })
    }

    /// The box round the whole mesh.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn on_mesh(&self, LeafHit { t, weights, leaf, lane }: LeafHit) -> RayHit {
        let Source { face, corners } = self.sources[leaf][lane];
        RayHit { t, face: face as usize, corners: corners.map(|index| index as usize), weights }
    }

    /// The first hit with t in `reach`. A ray that leaves the surface should start a little above 0.
    pub fn cast(&self, ray: Ray, reach: Range<f32>) -> Option<RayHit> {
        let mut nearest = None;
        self.search(ray, reach, |hit| nearest.insert(hit).t);
        nearest.map(|hit| self.on_mesh(hit))
    }

    /// Whether there is any hit with t in `reach`, which is quicker to tell. Shadow rays ask this.
    pub fn blocks(&self, ray: Ray, reach: Range<f32>) -> bool {
        let mut is_blocked = false;
        self.search(ray, reach, |_| {
            is_blocked = true;
            f32::NEG_INFINITY
        });
        is_blocked
    }

    /// Every hit with t in `reach`, in no order.
    pub(super) fn hits(&self, ray: Ray, reach: Range<f32>) -> Vec<RayHit> {
        let (mut hits, end) = (Vec::new(), reach.end);
        self.search(ray, reach, |hit| {
            hits.push(self.on_mesh(hit));
            end
        });
        hits
    }
}

#[cfg(test)]
mod tests {
    use super::{super::ray::Probe, *};

    const ANYWHERE: Range<f32> = 0.0..f32::INFINITY;

    fn point(random: &mut fastrand::Rng) -> Vec3 {
        Vec3::from([(); 3].map(|()| 2.0 * random.f32() - 1.0))
    }

    #[test]
    fn a_hit_on_a_cube_has_its_closed_form() {
        let cube = Mesh::cube(2.0);
        let (bvh, ray) = (Bvh::new(&cube), Ray::new([0.25, 0.5, 5.0], [0.0, 0.0, -2.0]));
        let hit = bvh.cast(ray, ANYWHERE).unwrap();
        assert_eq!((hit.t, hit.vertex(&cube).normal), (2.0, Vec3::Z));
        assert!(hit.vertex(&cube).position.abs_diff_eq(Vec3::new(0.25, 0.5, 1.0), 1e-6));
        assert_eq!(bvh.cast(ray, 2.5..9.0).map(|hit| hit.t), Some(3.0));
        assert_eq!([0.0..1.9, 0.0..2.1, 3.1..9.0].map(|reach| bvh.blocks(ray, reach)), [false, true, false]);
        assert_eq!(bvh.cast(Ray::new(Vec3::ZERO, Vec3::ZERO), ANYWHERE), None);
        assert_eq!(bvh.cast(Ray::new(Vec3::NAN, Vec3::X), ANYWHERE), None);
        assert_eq!(Bvh::new(&Mesh::default()).cast(ray, ANYWHERE), None);
    }

    #[test]
    fn it_finds_what_testing_every_triangle_finds() {
        let mesh = Mesh::teapot(4);
        let (bvh, mut random) = (Bvh::new(&mesh), fastrand::Rng::with_seed(1));
        let mut hits = 0;
        for _ in 0..400 {
            let ray = Ray::new(2.0 * point(&mut random), point(&mut random));
            let probe = Probe::new(ray);
            let all = mesh.triangles().filter_map(|corners| Some(probe.triangle(corners)?.0));
            let nearest = all.filter(|t| ANYWHERE.contains(t)).reduce(f32::min);
            assert_eq!(bvh.cast(ray, ANYWHERE).map(|hit| hit.t), nearest);
            assert_eq!(bvh.blocks(ray, ANYWHERE), nearest.is_some());
            hits += usize::from(nearest.is_some());
        }
        assert!(hits > 30, "{hits}");
    }

    #[test]
    fn no_ray_escapes_through_an_edge_or_a_vertex() {
        let mut random = fastrand::Rng::with_seed(2);
        for mesh in [Mesh::sphere(1.0, 40, 20), Mesh::cube(2.0), Mesh::icosahedron()] {
            let bvh = Bvh::new(&mesh);
            for face in &mesh.faces {
                let [a, b] = [face[0], face[1]].map(|index| mesh.vertices[index].position);
                for origin in [Vec3::ZERO, 0.4 * point(&mut random), 0.4 * point(&mut random)] {
                    for target in [a, b, a.lerp(b, random.f32()), mesh.face_center(face)] {
                        assert!(bvh.blocks(Ray::new(origin, target - origin), ANYWHERE), "{origin} {target}");
                    }
                }
            }
        }
    }

    #[test]
    fn piles_of_equal_triangles_and_huge_ranges_of_size_stay_shallow() {
        let mut mesh = Mesh::default();
        for power in (-60..60).chain([0; 500]) {
            let mut piece = Mesh::tetrahedron();
            piece.vertices.iter_mut().for_each(|vertex| vertex.position *= 2.0_f32.powi(power));
            mesh = mesh.joined(piece);
        }
        let hit = Bvh::new(&mesh).cast(Ray::new(Vec3::ZERO, [0.3, 0.5, 0.1]), ANYWHERE).unwrap();
        assert!(hit.face < 4);
    }
}
