//! The primitives of a patch's grid, whose nodes are numbered row by row.

use super::{Batch, Run};
use crate::{
    shader::Patches,
    types::{PolygonMode, Primitive},
};

impl Batch {
    /// Gives the batch the indices that all its patches share.
    pub fn index_patches(&mut self, &Patches { mode, size: [width, height], .. }: &Patches) {
        let (indices, flat) = (&mut self.indices, self.flat);
        let mut add = |mode, count: u32, node: &dyn Fn(u32) -> u32| {
            Run::new(mode, 0, count as usize).append_renumbered(indices, flat, |at| node(at as u32));
        };
        match mode {
            PolygonMode::Point => add(Primitive::Points, width * height, &|at| at),
            PolygonMode::Line => {
                (0..height).for_each(|row| add(Primitive::LineStrip, width, &|at| row * width + at));
                (0..width).for_each(|column| add(Primitive::LineStrip, height, &|at| at * width + column));
            }
            PolygonMode::Fill => {
                // GL asks for quad strips. Drivers draw triangle strips, which differ only if they are flat.
                let strip = if flat { Primitive::QuadStrip } else { Primitive::TriangleStrip };
                (1..height).for_each(|row| add(strip, 2 * width, &|at| (row - 1 + at % 2) * width + at / 2));
            }
        }
    }
}
