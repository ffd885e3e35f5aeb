//! The primitives of a patch's grid, whose nodes are numbered row by row.

use super::{Batch, FlatQuads, Run};
use crate::{
    render::shader::Patches,
    types::{PolygonMode, Primitive},
};

impl Batch {
    /// Gives the batch the indices that all its patches share.
    pub fn index_patches(&mut self, &Patches { mode, size: [width, height], .. }: &Patches) {
        let (indices, flat) = (&mut self.indices, self.flat);
        let mut add = |mode, count: u32, node: &dyn Fn(u32) -> u32| {
            Run::new(mode, 0, count as usize).append_renumbered(indices, |at| node(at as u32));
        };
        match mode {
            PolygonMode::Point => add(Primitive::Points, width * height, &|at| at),
            PolygonMode::Line => {
                (0..height).for_each(|row| add(Primitive::LineStrip, width, &|at| row * width + at));
                (0..width).for_each(|column| add(Primitive::LineStrip, height, &|at| at * width + column));
            }
            // A patch cannot be captured, so its halves must really share their provoking corner.
            PolygonMode::Fill if flat.is_some_and(|way| way != FlatQuads::Borrowing) => {
                (1..height).for_each(|row| {
                    add(Primitive::QuadStrip, 2 * width, &|at| (row - 1 + at % 2) * width + at / 2)
                })
            }
            // The triangles of the strips that drivers draw, turned to end in one corner for `glsl/evaluators.glsl`.
            PolygonMode::Fill => {
                for first in (1..height).map(|row| (row - 1) * width) {
                    let (start, cells) = (indices.len(), width as usize - 1);
                    indices.resize(start + 6 * cells, 0);
                    for (cell, corner) in indices[start..].as_chunks_mut().0.iter_mut().zip(first + 1..) {
                        let [before, above] = [corner - 1, corner + width];
                        *cell = [before, above - 1, corner, above - 1, above, corner];
                    }
                }
            }
        }
    }
}
