//! Faces that repeat another. Exporters make a surface two-sided by writing each face again, backwards.

use std::hash::BuildHasher;

use glam::Vec3;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{faces::Faces, sides::sides_by_edge};
use crate::cg::{corners::key, geometry::weld::open_edges};

/// The corners from the least on, towards the lesser of its neighbours, and whether that is backwards.
fn canonical(face: &[usize]) -> (Vec<usize>, bool) {
    let mut cycle = face.to_vec();
    cycle.rotate_left((0..face.len()).min_by_key(|&corner| face[corner]).unwrap_or(0));
    let backwards = cycle[1] > cycle[face.len() - 1];
    if backwards {
        cycle[1..].reverse();
    }
    (cycle, backwards)
}

/// A hash of the exact corners of a face, in any order. It tells a copy from the other side of a solid so thin that
/// welding flattens it.
pub(super) fn fingerprint(corners: impl Iterator<Item = Vec3>) -> u64 {
    // The hash is nearly linear, so the sums of its plain values would often agree.
    let hash = |at| FxBuildHasher.hash_one(key(at));
    corners.map(hash).fold(0, |sum, hash| sum.wrapping_add(hash.wrapping_mul(hash.rotate_left(29) | 1)))
}

/// For each face, whether an earlier one has the same cycle of corners, in either direction. Where two solids
/// touch, each keeps its side of the wall.
pub(super) fn repeats(faces: &Faces, fingerprints: &[u64]) -> Vec<bool> {
    let mut seen = FxHashSet::with_capacity_and_hasher(faces.len(), FxBuildHasher);
    if fingerprints.iter().all(|&fingerprint| seen.insert(fingerprint)) {
        return vec![false; faces.len()];
    }
    let mut firsts = FxHashMap::with_capacity_and_hasher(faces.len(), FxBuildHasher);
    let (mut is_repeat, mut back_of) = (vec![true; faces.len()], vec![None; faces.len()]);
    for (face, (cycle, backwards)) in faces.iter().map(canonical).enumerate() {
        let (first, first_backwards) =
            *firsts.entry((cycle, fingerprints[face])).or_insert((face, backwards));
        is_repeat[face] = first != face;
        if backwards != first_backwards {
            back_of[first].get_or_insert(face);
        }
    }
    let mut is_copy = is_repeat.clone();
    back_of.iter().flatten().for_each(|&back| is_copy[back] = false);
    let originals = faces.iter().zip(&is_copy).filter(|(_, is_copy)| !**is_copy).map(|(face, _)| face);
    // A closed surface that is folded onto itself needs every layer to stay closed.
    if is_copy.contains(&true) && open_edges(faces.iter()).is_empty() && !open_edges(originals).is_empty() {
        return vec![false; faces.len()];
    }
    if back_of.iter().any(Option::is_some) {
        let backs = walls(faces, &is_repeat, &back_of).into_iter().filter_map(|face| back_of[face]);
        backs.for_each(|back| is_repeat[back] = false);
    }
    is_repeat
}

/// The faces of each two-sided sheet that lies between solids: it has no free rim, and it meets one-sided faces,
/// always in pairs.
fn walls(faces: &Faces, is_repeat: &[bool], back_of: &[Option<usize>]) -> Vec<usize> {
    let mut sides = sides_by_edge(faces);
    sides.retain(|side| !is_repeat[side.face()]);
    let mut neighbors = vec![Vec::new(); faces.len()];
    let (mut meets_solids, mut is_loose) = (vec![false; faces.len()], vec![false; faces.len()]);
    for sides in sides.chunk_by(|a, b| a.edge == b.edge) {
        let two_sided =
            Vec::from_iter(sides.iter().map(|side| side.face()).filter(|&it| back_of[it].is_some()));
        let Some(&first) = two_sided.first() else { continue };
        let one_sided = sides.len() - two_sided.len();
        meets_solids[first] |= one_sided > 0;
        is_loose[first] |= sides.len() == 1 || one_sided % 2 == 1;
        for &other in &two_sided[1..] {
            neighbors[first].push(other);
            neighbors[other].push(first);
        }
    }
    let (mut walls, mut seen) = (Vec::new(), vec![false; faces.len()]);
    for seed in (0..faces.len()).filter(|&face| meets_solids[face]) {
        let (mut sheet, mut reached) = (Vec::new(), vec![seed]);
        while let Some(face) = reached.pop() {
            if !std::mem::replace(&mut seen[face], true) {
                sheet.push(face);
                reached.extend(&neighbors[face]);
            }
        }
        if !sheet.iter().any(|&face| is_loose[face]) {
            walls.extend(sheet);
        }
    }
    walls
}
