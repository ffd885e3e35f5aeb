//! Filling a region outwards from one pixel.

use std::collections::VecDeque;

use glam::{IVec2, ivec2};

use super::Canvas;

/// Which pixels touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbors {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner. A fill then leaks through the diagonal steps of a line.
    Eight,
}

impl Neighbors {
    fn offsets(self) -> &'static [IVec2] {
        const ALL: [IVec2; 8] = [
            IVec2::X,
            IVec2::Y,
            IVec2::NEG_X,
            IVec2::NEG_Y,
            ivec2(1, 1),
            ivec2(-1, 1),
            ivec2(-1, -1),
            ivec2(1, -1),
        ];
        if self == Self::Four { &ALL[..4] } else { &ALL }
    }
}

/// Seed fill: an iterator over the pixels that can be reached from a seed, each once, the nearest first.
///
/// The textbook's calls itself once a pixel, and overflows the stack on any large region. This one keeps the
/// pixels that wait in a queue, which holds only the rim of what is filled.
#[derive(Clone, Debug)]
pub struct SeedFill {
    /// The walls, and the pixels that have joined the queue.
    closed: Canvas<bool>,
    queue: VecDeque<IVec2>,
    neighbors: Neighbors,
}

impl SeedFill {
    /// A fill that stops at the canvas's sides and where `walls` is true. A seed there fills nothing.
    pub fn new(walls: Canvas<bool>, seed: IVec2, neighbors: Neighbors) -> Self {
        let mut fill = Self { closed: walls, queue: VecDeque::new(), neighbors };
        fill.reach(seed);
        fill
    }

    /// The pixels that have been reached but not yet filled.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = IVec2> {
        self.queue.iter().copied()
    }

    fn reach(&mut self, pixel: IVec2) {
        if let Some(closed @ false) = self.closed.get_mut(pixel) {
            *closed = true;
            self.queue.push_back(pixel);
        }
    }
}

impl Iterator for SeedFill {
    type Item = IVec2;

    fn next(&mut self) -> Option<IVec2> {
        let pixel = self.queue.pop_front()?;
        for &offset in self.neighbors.offsets() {
            self.reach(pixel + offset);
        }
        Some(pixel)
    }
}
