//! The half-edge structure: a mesh that knows what lies next to what.

mod build;
mod edit;
mod faces;
mod repeats;
mod sides;
mod uvs;
mod walk;

pub use build::Repairs;
pub(super) use edit::MOST_SPOKES;
use glam::{Vec2, Vec3};

use crate::cg::{Mesh, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct VertexId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FaceId(pub usize);

/// One direction of an edge. The two halves of edge e are numbered 2e and 2e + 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Half(usize);

impl Half {
    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn edge(self) -> usize {
        self.0 / 2
    }
}

/// The numbers have 32 bits, since most algorithms spend their time waiting for these.
#[derive(Clone, Copy, Debug)]
struct Links {
    to: u32,
    next: u32,
    previous: u32,
    /// The face on its left. Half-edges without one run round the holes.
    face: u32,
}

const NO_FACE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
enum EdgeKind {
    Smooth,
    Crease,
    Removed,
}

/// A manifold surface, perhaps with holes and in several parts. Each edge is a pair of opposite half-edges,
/// and each half-edge knows its end, its face and its neighbours round that face.
///
/// It holds the shape and the texture coordinates, but no normals.
#[derive(Clone, Debug, Default)]
pub struct HalfEdgeMesh {
    positions: Vec<Vec3>,
    /// A half-edge that leaves each vertex: the one along a hole, if there is one. Removed vertices have none.
    outgoing: Vec<Option<Half>>,
    links: Vec<Links>,
    /// The texture coordinates at the start of each half-edge, in its face. It is empty if the mesh has none.
    uvs: Vec<Vec2>,
    edges: Vec<EdgeKind>,
    /// A half-edge of each face. Removed faces have none.
    faces: Vec<Option<Half>>,
    repairs: Repairs,
}

/// What a surface is made of, whatever its shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Topology {
    /// V.
    pub vertices: usize,
    /// E.
    pub edges: usize,
    /// F.
    pub faces: usize,
    /// The loops of edges that have a face on one side only. A closed surface has none.
    pub holes: usize,
    /// The connected pieces.
    pub parts: usize,
}

impl Topology {
    /// χ = V − E + F, which is 2 for each part, less 2 for each handle and 1 for each hole.
    pub fn euler_characteristic(&self) -> isize {
        (self.vertices + self.faces) as isize - self.edges as isize
    }
}

impl HalfEdgeMesh {
    /// The faces over shared vertices, with normals weighted by angle. Each side of a crease or of a seam in the
    /// texture has its own.
    pub fn to_mesh(&self) -> Mesh {
        let normals = self.per_face(|side| self.area_vector(side).normalize_or_zero());
        let (mut vertices, mut index_at_start) = (Vec::new(), vec![0; self.links.len()]);
        for vertex in self.vertices() {
            // A face lies before its spoke, so a smooth sector ends with a sharp one.
            let mut spokes: Vec<_> = self.faces_at(vertex).collect();
            let first_sector = spokes.iter().position(|&spoke| self.is_sharp(spoke)).map_or(0, |end| end + 1);
            spokes.rotate_left(first_sector);
            for sector in spokes.split_inclusive(|&spoke| self.is_sharp(spoke)) {
                let mut sum = Vec3::ZERO;
                for &spoke in sector {
                    let angle = angle(self.vector(spoke), -self.vector(self.previous(spoke)));
                    sum += self.face(spoke).map_or(Vec3::ZERO, |face| angle * normals[face.0]);
                }
                let (position, normal) = (self.position(vertex), sum.normalize_or(Vec3::Z));
                let first = vertices.len();
                for &spoke in sector {
                    let vertex = Vertex { position, normal, uv: self.uv(spoke) };
                    // The last faces of a ring meet the first.
                    let known = [first, vertices.len().max(first + 1) - 1]
                        .into_iter()
                        .find(|&at| vertices.get(at) == Some(&vertex));
                    index_at_start[spoke.0] = known.unwrap_or_else(|| {
                        vertices.push(vertex);
                        vertices.len() - 1
                    });
                }
            }
        }
        let indices = |first| self.sides(first).map(|side| index_at_start[side.0]).collect();
        Mesh { vertices, faces: self.faces().map(indices).collect() }
    }

    /// The ends of the boundary edges and the creases.
    pub fn sharp_edges(&self) -> Vec<[Vec3; 2]> {
        let sharp = self.edges().filter(|&edge| self.is_sharp(edge));
        sharp.map(|edge| self.ends(edge).map(|end| self.position(end))).collect()
    }

    /// Where each vertex away from the boundary is, and how many edges meet there. A regular one has six in a
    /// mesh of triangles and four in one of quads; the others are called extraordinary.
    pub fn valences(&self) -> Vec<(Vec3, usize)> {
        let inner = self.vertices().filter(|&vertex| !self.is_on_boundary(vertex));
        inner.map(|vertex| (self.position(vertex), self.spokes(vertex).count())).collect()
    }

    /// The angle at each corner of each face, in degrees.
    pub fn angles(&self) -> Vec<f32> {
        let sides = self.faces().flat_map(|first| self.sides(first));
        sides.map(|side| angle(-self.vector(side), self.vector(self.next(side))).to_degrees()).collect()
    }

    /// Counts its elements, holes and parts.
    pub fn topology(&self) -> Topology {
        let (mut holes, mut on_known_hole) = (0, vec![false; self.vertex_slots()]);
        let (mut parts, mut in_known_part) = (0, vec![false; self.vertex_slots()]);
        for vertex in self.vertices() {
            if self.is_on_boundary(vertex) && !on_known_hole[vertex.0] {
                holes += 1;
                self.corners(self.leaving(vertex)).for_each(|corner| on_known_hole[corner.0] = true);
            }
            parts += usize::from(!in_known_part[vertex.0]);
            let mut reached = vec![vertex];
            while let Some(vertex) = reached.pop() {
                if !std::mem::replace(&mut in_known_part[vertex.0], true) {
                    reached.extend(self.neighbors(vertex));
                }
            }
        }
        let (vertices, edges, faces) = (self.vertices().count(), self.edges().count(), self.faces().count());
        Topology { vertices, edges, faces, holes, parts }
    }

    /// How many triangles the faces amount to.
    pub fn triangle_count(&self) -> usize {
        self.faces().map(|side| self.sides(side).count() - 2).sum()
    }

    /// What [`new`](Self::new) had to change to make a manifold.
    pub fn repairs(&self) -> Repairs {
        self.repairs
    }

    /// Makes creases of just those edges where the normal turns by more than `degrees`. Subdivision and
    /// remeshing keep creases sharp.
    pub fn with_creases(mut self, degrees: f32) -> Self {
        let normals = self.per_face(|side| self.area_vector(side).normalize_or_zero());
        for edge in self.edges().collect::<Vec<_>>() {
            let [left, right] = [edge, edge.twin()].map(|half| self.face(half).map(|face| normals[face.0]));
            // A face without area has no normal, and makes no crease.
            let turn = left.zip(right).map_or(0.0, |(a, b)| angle(a, b));
            self.edges[edge.edge()] =
                if turn > degrees.to_radians() { EdgeKind::Crease } else { EdgeKind::Smooth };
        }
        self
    }
}

/// The angle between two vectors, or 0 if one has no length.
pub(super) fn angle(a: Vec3, b: Vec3) -> f32 {
    // Adding zero turns −0 into 0.
    a.cross(b).length().atan2(a.dot(b) + 0.0)
}

/// The half-edges from `first` until `step` comes back to it.
fn cycle(first: Half, step: impl Fn(Half) -> Half) -> impl Iterator<Item = Half> {
    std::iter::successors(Some(first), move |&half| Some(step(half)).filter(|&next| next != first))
}

#[cfg(test)]
impl HalfEdgeMesh {
    /// Checks that all links agree, and that the faces round each vertex form one fan.
    pub(super) fn assert_manifold(&self) {
        for half in self.edges().flat_map(|edge| [edge, edge.twin()]) {
            let next = self.next(half);
            assert!(!self.is_removed(next) && self.from(half) != self.to(half));
            assert_eq!((self.previous(next), self.from(next)), (half, self.to(half)));
            assert_eq!(self.face(next), self.face(half));
            assert!(self.face(half).or(self.face(half.twin())).is_some());
        }
        for (face, side) in self.faces.iter().enumerate().filter_map(|(face, side)| Some((face, (*side)?))) {
            assert!(self.face(side) == Some(FaceId(face)) && self.sides(side).count() >= 3);
        }
        for vertex in self.vertices() {
            assert!(self.position(vertex).is_finite());
            assert!(self.spokes(vertex).all(|spoke| self.from(spoke) == vertex));
            assert!(self.spokes(vertex).skip(1).all(|spoke| self.face(spoke).is_some()));
        }
        let spokes: usize = self.vertices().map(|vertex| self.spokes(vertex).count()).sum();
        assert_eq!(spokes, 2 * self.edges().count());
    }
}
