//! The sides of faces, which tell what lies next to what before there are half-edges.

use super::faces::Faces;

/// A side of a face, before it has a half-edge.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    /// The places of its ends, the lesser first.
    pub edge: [u32; 2],
    /// Whether it runs from the first of them to the second.
    pub forwards: bool,
    face: u32,
    /// The one that it starts at, among those of all faces.
    pub corner: u32,
}

impl Side {
    pub fn face(&self) -> usize {
        self.face as usize
    }
}

fn each_side(faces: &Faces, mut each: impl FnMut(Side)) {
    for face in 0..faces.len() {
        let range = faces.range(face);
        for corner in range.clone() {
            let [from, to] = [corner, if corner + 1 == range.end { range.start } else { corner + 1 }]
                .map(|at| faces.corners[at] as u32);
            each(Side {
                edge: [from.min(to), from.max(to)],
                forwards: from < to,
                face: face as u32,
                corner: corner as u32,
            });
        }
    }
}

/// All sides, with those of one edge together. They are counted into their places by their first end.
pub(super) fn sides_by_edge(faces: &Faces) -> Vec<Side> {
    let mut next = vec![0_u32; faces.corners.iter().max().map_or(0, |last| last + 1)];
    each_side(faces, |side| next[side.edge[0] as usize] += 1);
    next.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
    let mut sides = vec![Side::default(); faces.corners.len()];
    each_side(faces, |side| {
        sides[next[side.edge[0] as usize] as usize] = side;
        next[side.edge[0] as usize] += 1;
    });
    sides
        .chunk_by_mut(|a, b| a.edge[0] == b.edge[0])
        .for_each(|sides| sides.sort_by_key(|side| side.edge[1]));
    sides
}
