//! From any faces to a manifold: seams are welded, faces turned to agree, and what is left over is cut apart.

use std::fmt;

use glam::{Vec2, Vec3};

use super::{
    Half, HalfEdgeMesh, VertexId, cycle,
    repeats::{fingerprint, repeats},
    sides::{Side, sides_by_edge},
};
use crate::cg::{
    Mesh,
    geometry::{MeshError, weld::Welded},
};

/// What had to change to make a manifold of a mesh. All is zero for a clean one, with seams or without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repairs {
    /// Faces that were left out, because they had fewer than three distinct corners.
    pub dropped_faces: usize,
    /// Faces that were left out, because another has the same corners, as in a two-sided mesh.
    pub repeated_faces: usize,
    /// Faces that were turned over to agree with the rest of their part.
    pub flipped_faces: usize,
    /// Edges that were cut apart, because more than two faces met there, or two that could not agree.
    pub cut_edges: usize,
    /// Vertices that were added where surfaces only touched, so that each has its own.
    pub added_vertices: usize,
}

impl fmt::Display for Repairs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            ("faces dropped", self.dropped_faces),
            ("repeated faces dropped", self.repeated_faces),
            ("faces flipped", self.flipped_faces),
            ("edges cut", self.cut_edges),
            ("vertices added", self.added_vertices),
        ];
        let made =
            counts.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("{what}: {count}"));
        out.write_str(&made.reduce(|all, next| format!("{all}, {next}")).unwrap_or("none".into()))
    }
}

/// Splits a face that comes to a place twice into loops of its vertices that do not, and keeps those with an inside.
/// `depth_of` has a row for each place, and is left as empty as it was.
fn simple_loops(face: &[usize], place_of: &[usize], depth_of: &mut [Option<usize>]) -> Vec<Vec<usize>> {
    let (mut loops, mut path) = (Vec::new(), Vec::<usize>::new());
    for &vertex in face {
        if let Some(depth) = depth_of[place_of[vertex]] {
            path[depth..].iter().for_each(|&vertex| depth_of[place_of[vertex]] = None);
            loops.push(path.split_off(depth));
        }
        depth_of[place_of[vertex]] = Some(path.len());
        path.push(vertex);
    }
    path.iter().for_each(|&vertex| depth_of[place_of[vertex]] = None);
    loops.push(path);
    loops.retain(|vertices| vertices.len() >= 3);
    loops
}

/// The faces that run against the greater number in their part.
fn faces_to_flip(face_count: usize, sides: &[Side]) -> Vec<usize> {
    let mut neighbors = vec![Vec::new(); face_count];
    for sides in sides.chunk_by(|a, b| a.edge == b.edge) {
        if let [a, b] = sides {
            let disagree = a.forwards == b.forwards;
            neighbors[a.face].push((b.face, disagree));
            neighbors[b.face].push((a.face, disagree));
        }
    }
    let (mut to_flip, mut seen) = (Vec::new(), vec![false; face_count]);
    for seed in 0..face_count {
        let (mut camps, mut reached) = ([Vec::new(), Vec::new()], vec![(seed, false)]);
        while let Some((face, against_seed)) = reached.pop() {
            if !std::mem::replace(&mut seen[face], true) {
                camps[usize::from(against_seed)].push(face);
                reached.extend(neighbors[face].iter().map(|&(next, turn)| (next, against_seed ^ turn)));
            }
        }
        to_flip.extend(&camps[usize::from(camps[1].len() <= camps[0].len())]);
    }
    to_flip
}

/// Sorts the sides of an edge anticlockwise about it. A wedge of solid then starts at a side that runs
/// backwards, and ends at one that runs forwards.
fn sort_round_edge(sides: &mut [Side], places: &[Vec3], normals: &[Vec3]) {
    let [from, to] = sides[0].edge.map(|place| places[place]);
    let axis = (to - from).normalize_or(Vec3::Z);
    let (x, y) = axis.any_orthonormal_pair();
    let angle = |side: &Side| {
        let into_face = normals[side.face].cross(if side.forwards { axis } else { -axis });
        // Adding zero turns −0 into 0, so that faces in one plane have one angle.
        (into_face.dot(y) + 0.0).atan2(into_face.dot(x))
    };
    sides.sort_by(|a, b| angle(a).total_cmp(&angle(b)).then(b.forwards.cmp(&a.forwards)));
}

/// Matches the sides round an edge like brackets in a circle, as `[forwards, backwards]`.
fn twins(sides: &[Side]) -> Vec<[Option<Side>; 2]> {
    let (mut pairs, mut open, mut unopened) = (Vec::new(), Vec::new(), Vec::new());
    for &side in sides {
        if !side.forwards {
            open.push(side);
        } else if let Some(opening) = open.pop() {
            pairs.push([Some(side), Some(opening)]);
        } else {
            unopened.push(side);
        }
    }
    pairs.extend(unopened.into_iter().map(|side| [Some(side), open.pop()]));
    pairs.extend(open.into_iter().map(|side| [None, Some(side)]));
    pairs
}

impl HalfEdgeMesh {
    /// Finds out which faces are neighbours. Vertices at one place become one, and each face keeps its texture
    /// coordinates. A mesh that is no manifold is made one, and [`repairs`](Self::repairs) tells how; solids that touch stay closed.
    pub fn new(mesh: &Mesh) -> Result<Self, MeshError> {
        let Welded { places, place_of } = Welded::new(mesh)?;
        let mut built = Self::default();

        let (mut corners, mut normals, mut depth_of) = (Vec::new(), Vec::new(), vec![None; places.len()]);
        let mut fingerprints = Vec::new();
        for face in &mesh.faces {
            let loops = simple_loops(face, &place_of, &mut depth_of);
            built.repairs.dropped_faces += usize::from(loops.is_empty());
            corners.extend(loops);
            normals.resize(corners.len(), mesh.area_vector(face));
            fingerprints
                .resize(corners.len(), fingerprint(face.iter().map(|&index| mesh.vertices[index].position)));
        }
        let faces =
            Vec::from_iter(corners.iter().map(|face| face.iter().map(|&index| place_of[index]).collect()));
        if faces.is_empty() {
            return Err(MeshError::NoFaces);
        }

        let is_repeat = repeats(&faces, &fingerprints);
        let all = faces.into_iter().zip(corners).zip(normals).zip(&is_repeat);
        let ((mut faces, mut corners), mut normals): ((Vec<_>, Vec<_>), Vec<_>) =
            all.filter(|(_, is_repeat)| !**is_repeat).map(|(face, _)| face).unzip();
        built.repairs.repeated_faces = is_repeat.len() - faces.len();

        for face in faces_to_flip(faces.len(), &sides_by_edge(&faces)) {
            faces[face].reverse();
            corners[face].reverse();
            normals[face] *= -1.0;
            built.repairs.flipped_faces += 1;
        }

        // For now, half-edges end at places. `add_vertices` then gives them vertices.
        let mut halves: Vec<_> = faces.iter().map(|face| vec![Half(0); face.len()]).collect();
        for sides in sides_by_edge(&faces).chunk_by_mut(|a, b| a.edge == b.edge) {
            if sides.len() > 2 {
                sort_round_edge(sides, &places, &normals);
            }
            let pairs = twins(sides);
            built.repairs.cut_edges += usize::from(pairs.len() > 1);
            for pair in pairs {
                let forwards = built.add_edge(VertexId(sides[0].edge[0]), VertexId(sides[0].edge[1]));
                for side in pair.into_iter().flatten() {
                    halves[side.face][side.corner] = if side.forwards { forwards } else { forwards.twin() };
                }
            }
        }
        if mesh.vertices.iter().any(|vertex| vertex.uv != Vec2::ZERO) {
            built.uvs = vec![Vec2::ZERO; built.links.len()];
        }
        for (sides, corners) in halves.into_iter().zip(corners) {
            sides.iter().zip(corners).for_each(|(&side, index)| built.set_uv(side, mesh.vertices[index].uv));
            built.chain(&sides);
            built.chain(&[sides[sides.len() - 1], sides[0]]);
            built.add_face(sides[0]);
        }
        built.chain_holes();
        built.add_vertices(&places);
        Ok(built)
    }

    /// Leads each half-edge without a face to the one that leaves the same fan of faces at its other side.
    fn chain_holes(&mut self) {
        for arriving in (0..self.links.len()).map(Half) {
            if self.face(arriving).is_none() {
                let mut leaving = arriving.twin();
                while self.face(leaving).is_some() {
                    leaving = self.previous(leaving).twin();
                }
                self.chain(&[arriving, leaving]);
            }
        }
    }

    /// Gives each fan of faces a vertex of its own.
    fn add_vertices(&mut self, places: &[Vec3]) {
        let (mut has_vertex, mut is_taken) = (vec![false; self.links.len()], vec![false; places.len()]);
        for first in (0..self.links.len()).map(Half) {
            if has_vertex[first.0] {
                continue;
            }
            let (VertexId(place), vertex) = (self.from(first), VertexId(self.vertex_slots()));
            self.repairs.added_vertices += usize::from(std::mem::replace(&mut is_taken[place], true));
            self.positions.push(places[place]);
            self.outgoing.push(Some(first));
            for spoke in cycle(first, |spoke| self.next(spoke.twin())).collect::<Vec<_>>() {
                self.links[spoke.twin().0].to = vertex;
                has_vertex[spoke.0] = true;
            }
            self.leave_along_hole(vertex);
        }
    }
}
