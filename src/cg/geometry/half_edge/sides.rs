//! The sides of faces, which tell what lies next to what before there are half-edges.

/// A side of a face, before it has a half-edge.
#[derive(Clone, Copy)]
pub(super) struct Side {
    /// The places of its ends, the lesser first.
    pub edge: [usize; 2],
    /// Whether it runs from the first of them to the second.
    pub forwards: bool,
    pub face: usize,
    pub corner: usize,
}

/// All sides, with those of one edge together.
pub(super) fn sides_by_edge(faces: &[Vec<usize>]) -> Vec<Side> {
    let mut sides = Vec::new();
    for (face, places) in faces.iter().enumerate() {
        for (corner, &from) in places.iter().enumerate() {
            let to = places[(corner + 1) % places.len()];
            sides.push(Side { edge: [from.min(to), from.max(to)], forwards: from < to, face, corner });
        }
    }
    sides.sort_by_key(|side| side.edge);
    sides
}
