//! From any faces to a manifold: seams are welded, faces turned to agree, and what is left over is cut apart.

use std::fmt;

use glam::{Vec2, Vec3};

use super::{
    Half, HalfEdgeMesh, VertexId,
    faces::Faces,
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

/// Splits a face that comes to a place twice into loops of its vertices that do not, and adds those with an inside.
/// `depth_of` has a row for each place, and like `path` it is left as empty as it was.
fn add_simple_loops(
    face: &[usize],
    place_of: &[usize],
    (depth_of, path): (&mut [Option<u32>], &mut Vec<usize>),
    loops: &mut Faces,
) {
    let mut close = |path: &mut Vec<usize>, depth_of: &mut [Option<u32>], depth: usize| {
        if path.len() - depth >= 3 {
            loops.push(&path[depth..]);
        }
        path.drain(depth..).for_each(|vertex| depth_of[place_of[vertex]] = None);
    };
    for &vertex in face {
        if let Some(depth) = depth_of[place_of[vertex]] {
            close(path, depth_of, depth as usize);
        }
        depth_of[place_of[vertex]] = Some(path.len() as u32);
        path.push(vertex);
    }
    close(path, depth_of, 0);
}

/// The faces that run against the greater number in their part.
fn faces_to_flip(face_count: usize, sides: &[Side]) -> Vec<usize> {
    if !sides.array_windows().any(|[a, b]| (a.edge, a.forwards) == (b.edge, b.forwards)) {
        return Vec::new();
    }
    let mut neighbors = vec![Vec::new(); face_count];
    for sides in sides.chunk_by(|a, b| a.edge == b.edge) {
        if let [a, b] = sides {
            let disagree = a.forwards == b.forwards;
            neighbors[a.face()].push((b.face(), disagree));
            neighbors[b.face()].push((a.face(), disagree));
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
fn sort_round_edge(sides: &mut [Side], places: &[Vec3], normal: impl Fn(usize) -> Vec3) {
    let [from, to] = sides[0].edge.map(|place| places[place as usize]);
    let axis = (to - from).normalize_or(Vec3::Z);
    let (x, y) = axis.any_orthonormal_pair();
    let angle = |side: &Side| {
        let into_face = normal(side.face()).cross(if side.forwards { axis } else { -axis });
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

        let (mut corners, mut depth_of, mut path) = (Faces::default(), vec![None; places.len()], Vec::new());
        // The mesh's face that each loop is a part of.
        let (mut wholes, mut fingerprints) = (Vec::new(), Vec::new());
        for (whole, face) in mesh.faces.iter().enumerate() {
            add_simple_loops(face, &place_of, (&mut depth_of, &mut path), &mut corners);
            built.repairs.dropped_faces += usize::from(corners.len() == wholes.len());
            wholes.resize(corners.len(), whole);
            fingerprints
                .resize(corners.len(), fingerprint(face.iter().map(|&index| mesh.vertices[index].position)));
        }
        if wholes.is_empty() {
            return Err(MeshError::NoFaces);
        }

        let mut faces = corners.through(&place_of);
        let is_repeat = repeats(&faces, &fingerprints);
        if is_repeat.contains(&true) {
            let (all, all_wholes) = (std::mem::take(&mut corners), std::mem::take(&mut wholes));
            for face in (0..all.len()).filter(|&face| !is_repeat[face]) {
                corners.push(&all[face]);
                wholes.push(all_wholes[face]);
            }
            (built.repairs.repeated_faces, faces) = (all.len() - corners.len(), corners.through(&place_of));
        }

        let (mut sides, mut is_flipped) = (sides_by_edge(&faces), vec![false; faces.len()]);
        for face in faces_to_flip(faces.len(), &sides) {
            faces.reverse(face);
            corners.reverse(face);
            is_flipped[face] = true;
            built.repairs.flipped_faces += 1;
        }
        if built.repairs.flipped_faces > 0 {
            sides = sides_by_edge(&faces);
        }

        // For now, half-edges end at places. `add_vertices` then gives them vertices.
        let normal = |face: usize| {
            mesh.area_vector(&mesh.faces[wholes[face]]) * if is_flipped[face] { -1.0 } else { 1.0 }
        };
        let mut halves = vec![Half(0); sides.len()];
        built.links.reserve(sides.len() + sides.len() / 8);
        for sides in sides.chunk_by_mut(|a, b| a.edge == b.edge) {
            let [from, to] = sides[0].edge.map(|place| VertexId(place as usize));
            let mut add_edge = |pair: [Option<Side>; 2]| {
                let forwards = built.add_edge(from, to);
                for side in pair.into_iter().flatten() {
                    halves[side.corner as usize] = if side.forwards { forwards } else { forwards.twin() };
                }
            };
            match sides {
                [a, b] if a.forwards != b.forwards => add_edge([Some(*a), Some(*b)]),
                _ => {
                    if sides.len() > 2 {
                        sort_round_edge(sides, &places, normal);
                    }
                    let pairs = twins(sides);
                    pairs.iter().copied().for_each(add_edge);
                    built.repairs.cut_edges += usize::from(pairs.len() > 1);
                }
            }
        }
        if mesh.vertices.iter().any(|vertex| vertex.uv != Vec2::ZERO) {
            built.uvs = vec![Vec2::ZERO; built.links.len()];
            halves
                .iter()
                .zip(&corners.corners)
                .for_each(|(side, &index)| built.uvs[side.0] = mesh.vertices[index].uv);
        }
        for sides in (0..faces.len()).map(|face| &halves[faces.range(face)]) {
            built.chain(sides);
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
            self.change_cycle(
                first,
                |mesh, spoke| mesh.next(spoke.twin()),
                |mesh, spoke| {
                    mesh.set_end(spoke.twin(), vertex);
                    has_vertex[spoke.0] = true;
                },
            );
            self.leave_along_hole(vertex);
        }
    }
}
