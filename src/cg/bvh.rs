//! Ray casting against a mesh, through a bounding volume hierarchy.

mod nearby;

use std::ops::Range;

use glam::Vec3;

use super::{Bounds, Mesh, Ray, Vertex, ray::Probe};

const LEAF_TRIANGLES: usize = 4;
const BINS: usize = 16;
/// Below this depth, nodes are halved by count. So no tree is deeper than `DEEPEST`, whatever the mesh.
const SAH_DEPTH: usize = 32;
const DEEPEST: usize = SAH_DEPTH + 32;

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
        let ([a, b, c], Vec3 { x, y, z }) = (self.corners.map(|index| mesh.vertices[index]), self.weights);
        Vertex {
            position: x * a.position + y * b.position + z * c.position,
            normal: (x * a.normal + y * b.normal + z * c.normal).normalize_or_zero(),
            uv: x * a.uv + y * b.uv + z * c.uv,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Triangle {
    positions: [Vec3; 3],
    face: usize,
    corners: [usize; 3],
}

impl Triangle {
    fn bounds(&self) -> Bounds {
        Bounds::of(self.positions)
    }

    fn hit(&self, probe: &Probe) -> Option<RayHit> {
        let (t, weights) = probe.triangle(self.positions)?;
        Some(RayHit { t, face: self.face, corners: self.corners, weights })
    }
}

#[derive(Clone, Debug)]
struct Node {
    bounds: Bounds,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Triangles(Range<usize>),
    Children([usize; 2]),
}

/// A mesh's triangles in nested boxes, split by the surface area heuristic. It takes O(n log n) to build, and
/// a ray about O(log n).
///
/// It is watertight: a ray through an edge or a vertex of a closed mesh hits it. Both sides of a face count.
#[derive(Clone, Debug)]
pub struct Bvh {
    triangles: Vec<Triangle>,
    /// The root is the last.
    nodes: Vec<Node>,
}

impl Bvh {
    /// The hierarchy over a mesh's faces, less those with a corner that is not finite.
    pub fn new(mesh: &Mesh) -> Self {
        let mut triangles = Vec::new();
        for (face, indices) in mesh.faces.iter().enumerate() {
            for last in 2..indices.len() {
                let corners = [indices[0], indices[last - 1], indices[last]];
                let positions = corners.map(|index| mesh.vertices[index].position);
                triangles.push(Triangle { positions, face, corners });
            }
        }
        triangles.retain(|triangle| triangle.positions.iter().all(|position| position.is_finite()));
        let mut bvh = Self { triangles, nodes: Vec::new() };
        bvh.build(0..bvh.triangles.len(), 0);
        bvh
    }

    fn build(&mut self, range: Range<usize>, depth: usize) -> usize {
        let triangles = &mut self.triangles[range.clone()];
        let node = if triangles.len() <= LEAF_TRIANGLES {
            let bounds = Bounds::of(triangles.iter().flat_map(|triangle| triangle.positions));
            Node { bounds, content: Content::Triangles(range) }
        } else {
            let middle = range.start + split(triangles, depth < SAH_DEPTH);
            let children = [range.start..middle, middle..range.end].map(|half| self.build(half, depth + 1));
            let [left, right] = children.map(|child| self.nodes[child].bounds);
            Node { bounds: left.union(right), content: Content::Children(children) }
        };
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// The box round the whole mesh.
    pub fn bounds(&self) -> Bounds {
        self.nodes[self.nodes.len() - 1].bounds
    }

    /// The first hit with t in `reach`. A ray that leaves the surface should start a little above 0.
    pub fn cast(&self, ray: Ray, reach: Range<f32>) -> Option<RayHit> {
        self.search(ray, reach, false)
    }

    /// Whether there is any hit with t in `reach`, which is quicker to tell. Shadow rays ask this.
    pub fn blocks(&self, ray: Ray, reach: Range<f32>) -> bool {
        self.search(ray, reach, true).is_some()
    }

    fn search(&self, ray: Ray, mut reach: Range<f32>, any_will_do: bool) -> Option<RayHit> {
        let (probe, mut nearest) = (Probe::new(ray), None);
        // Nodes yet to be visited, each with the t at which the ray enters it.
        let (mut stack, mut height) = ([(self.nodes.len() - 1, reach.start); DEEPEST + 1], 1);
        while height > 0 {
            height -= 1;
            let (node, entry) = stack[height];
            match &self.nodes[node].content {
                _ if entry > reach.end => {}
                Content::Triangles(range) => {
                    for hit in self.triangles[range.clone()].iter().filter_map(|it| it.hit(&probe)) {
                        if reach.contains(&hit.t) {
                            (reach.end, nearest) = (hit.t, Some(hit));
                        }
                    }
                    if any_will_do && nearest.is_some() {
                        break;
                    }
                }
                Content::Children(children) => {
                    let [a, b] = children
                        .map(|child| (child, probe.enters(self.nodes[child].bounds, reach.start, reach.end)));
                    // The nearer one goes on top: a hit in it may spare the other.
                    for (child, entry) in if a.1 < b.1 { [b, a] } else { [a, b] } {
                        if let Some(entry) = entry {
                            stack[height] = (child, entry);
                            height += 1;
                        }
                    }
                }
            }
        }
        nearest
    }
}

/// Orders the triangles along the axis on which their centres spread most, and gives the size of the first
/// part, which is neither none nor all.
fn split(triangles: &mut [Triangle], by_area: bool) -> usize {
    let centers = Bounds::of(triangles.iter().map(|triangle| triangle.bounds().center()));
    let axis = centers.size().max_position();
    let along = |triangle: &Triangle| triangle.bounds().center()[axis];
    let per_length = BINS as f32 / centers.size()[axis];
    let bin_of =
        |triangle: &Triangle| (((along(triangle) - centers.min[axis]) * per_length) as usize).min(BINS - 1);

    let mut bins = [(Bounds::EMPTY, 0); BINS];
    for triangle in triangles.iter() {
        let (bounds, count) = &mut bins[bin_of(triangle)];
        (*bounds, *count) = (bounds.union(triangle.bounds()), *count + 1);
    }
    // A ray that meets the node meets a part as often as its area says, and then tests its triangles.
    let sweep = |so_far: &mut (Bounds, usize), bin: &(Bounds, usize)| {
        *so_far = (so_far.0.union(bin.0), so_far.1 + bin.1);
        Some((so_far.0.area() * so_far.1 as f32, so_far.1))
    };
    let mut from_right: Vec<_> = bins[1..].iter().rev().scan((Bounds::EMPTY, 0), sweep).collect();
    from_right.reverse();
    let cuts = bins.iter().scan((Bounds::EMPTY, 0), sweep).zip(from_right);
    let cheapest = cuts
        .filter(|(left, right)| by_area && left.1 > 0 && right.1 > 0)
        .min_by(|a, b| (a.0.0 + a.1.0).total_cmp(&(b.0.0 + b.1.0)));

    let count = cheapest.map_or(triangles.len() / 2, |((_, count), _)| count);
    triangles.select_nth_unstable_by(count, |a, b| along(a).total_cmp(&along(b)));
    count
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(Bvh::new(&Mesh::default()).cast(ray, ANYWHERE), None);
    }

    #[test]
    fn it_finds_what_testing_every_triangle_finds() {
        let (bvh, mut random) = (Bvh::new(&Mesh::teapot(4)), fastrand::Rng::with_seed(1));
        let mut hits = 0;
        for _ in 0..400 {
            let ray = Ray::new(2.0 * point(&mut random), point(&mut random));
            let probe = Probe::new(ray);
            let all = bvh.triangles.iter().filter_map(|triangle| Some(triangle.hit(&probe)?.t));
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
                    for target in [a, b, a.lerp(b, random.f32()), mesh.center(face)] {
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
