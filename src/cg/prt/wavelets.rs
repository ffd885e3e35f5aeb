//! Haar's wavelets on the grid of cells.

use super::{
    Function,
    environment::{SIDE, SOLID_ANGLE},
};

/// The constant, and then for each square of a quadtree the three differences between its quarters: left and
/// right, below and above, and crosswise.
pub(super) fn functions() -> Vec<Function> {
    let mut functions = vec![wavelet(0, SIDE, [false, false])];
    for size in (1..=SIDE.ilog2()).rev().map(|level| 1 << level) {
        let starts = || (0..SIDE).step_by(size);
        for corner in starts().flat_map(|row| starts().map(move |column| row * SIDE + column)) {
            let kinds = [[true, false], [false, true], [true, true]];
            functions.extend(kinds.map(|flips| wavelet(corner, size, flips)));
        }
    }
    functions
}

/// Over a square of cells, it changes sign halfway across, halfway up, both or never.
fn wavelet(corner: usize, size: usize, [across, up]: [bool; 2]) -> Function {
    let height = 1.0 / (size as f32 * SOLID_ANGLE.sqrt());
    let entry = |index: usize| {
        let (column, row) = (index % size, index / size);
        let negative = (across && column >= size / 2) != (up && row >= size / 2);
        (corner + row * SIDE + column, if negative { -height } else { height })
    };
    (0..size * size).map(entry).collect()
}
