//! Faces as runs of one array of corners, since a vector for each would take longer to make than the half-edges do.

use std::ops::{Index, Range};

pub(super) struct Faces {
    pub corners: Vec<usize>,
    /// Where each face starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Default for Faces {
    fn default() -> Self {
        Self { corners: Vec::new(), starts: vec![0] }
    }
}

impl Faces {
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn push(&mut self, face: &[usize]) {
        self.corners.extend_from_slice(face);
        self.starts.push(self.corners.len());
    }

    pub fn range(&self, face: usize) -> Range<usize> {
        self.starts[face]..self.starts[face + 1]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[usize]> {
        (0..self.len()).map(|face| &self[face])
    }

    pub fn reverse(&mut self, face: usize) {
        let range = self.range(face);
        self.corners[range].reverse();
    }

    /// The same faces, with each corner replaced by its entry in a table.
    pub fn through(&self, table: &[usize]) -> Self {
        Self {
            corners: self.corners.iter().map(|&corner| table[corner]).collect(),
            starts: self.starts.clone(),
        }
    }
}

impl Index<usize> for Faces {
    type Output = [usize];

    fn index(&self, face: usize) -> &[usize] {
        &self.corners[self.range(face)]
    }
}
