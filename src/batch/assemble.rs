//! Splits the ten modes into points, lines and triangles.
//!
//! Triangles keep the winding of their polygon. The provoking vertex, whose colour a flat primitive
//! takes, always comes last, because that is the only rule that ES has.

use crate::types::{Primitive, Topology};

/// The vertices of one `begin`/`end` pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Run {
    pub mode: Primitive,
    pub first: usize,
    pub count: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub corners: [usize; 3],
    /// Whether the edge from each corner to the next is one of the polygon's, and no diagonal.
    pub edges: [bool; 3],
    pub starts_polygon: bool,
}

impl Run {
    /// Leaves out the vertices that complete no primitive.
    #[inline]
    pub fn new(mode: Primitive, first: usize, count: usize) -> Self {
        let at_least = |least, usable| if count >= least { usable } else { 0 };
        let count = match mode {
            Primitive::Points => count,
            Primitive::Lines => count & !1,
            Primitive::LineLoop | Primitive::LineStrip => at_least(2, count),
            Primitive::Triangles => count - count % 3,
            Primitive::TriangleStrip | Primitive::TriangleFan | Primitive::Polygon => at_least(3, count),
            Primitive::Quads => count & !3,
            Primitive::QuadStrip => at_least(4, count & !1),
        };
        Self { mode, first, count }
    }

    /// Whether the host can draw the vertices as they are, without indices.
    #[inline]
    pub(super) fn is_in_order(self) -> bool {
        matches!(self.mode, Primitive::Points | Primitive::Lines | Primitive::Triangles)
    }

    /// Gives each line, and whether the stipple pattern starts anew with it.
    #[inline]
    pub(super) fn lines(self, mut each: impl FnMut([usize; 2], bool)) {
        let Self { mode, first, count } = self;
        let step = if mode == Primitive::Lines { 2 } else { 1 };
        for from in (first..first + count.saturating_sub(1)).step_by(step) {
            each([from, from + 1], step == 2 || from == first);
        }
        if mode == Primitive::LineLoop && count > 0 {
            each([first + count - 1, first], false);
        }
    }

    #[inline]
    pub(super) fn triangles(self, mut each: impl FnMut(Triangle)) {
        let Self { mode, first, count } = self;
        let whole = |corners| Triangle { corners, edges: [true; 3], starts_polygon: true };
        let mut quad = |[a, b, c, provoking]: [usize; 4]| {
            each(Triangle { corners: [a, b, provoking], edges: [true, false, true], starts_polygon: true });
            each(Triangle { corners: [b, c, provoking], edges: [true, true, false], starts_polygon: false });
        };
        let thirds = first + 2..first + count;
        match mode {
            Primitive::Quads => {
                (0..count / 4).map(|n| first + 4 * n).for_each(|i| quad([i, i + 1, i + 2, i + 3]))
            }
            Primitive::QuadStrip => thirds.step_by(2).for_each(|i| quad([i, i - 2, i - 1, i + 1])),
            Primitive::Triangles => thirds.step_by(3).for_each(|i| each(whole([i - 2, i - 1, i]))),
            Primitive::TriangleFan => thirds.for_each(|i| each(whole([first, i - 1, i]))),
            Primitive::TriangleStrip => thirds.for_each(|i| {
                let odd = (i - first) & 1;
                each(whole([i - 2 + odd, i - 1 - odd, i]));
            }),
            // A polygon takes the colour of its first vertex.
            _ => thirds.for_each(|i| {
                let starts_polygon = i == first + 2;
                let edges = [true, i + 1 == first + count, starts_polygon];
                each(Triangle { corners: [i - 1, i, first], edges, starts_polygon });
            }),
        }
    }

    /// GL does not say along which diagonal a quad is split, but it shows in the colours. Drivers take the
    /// one from the first corner, except for `flat` quads, whose last corner must be in both halves.
    #[inline]
    pub fn append_indices(self, indices: &mut Vec<u32>, flat: bool, index_of: impl Fn(usize) -> u32) {
        // Making room once and then writing is several times as fast as pushing each index.
        let start = indices.len();
        indices.resize(start + self.index_count(), 0);
        let mut slots = indices[start..].iter_mut();
        let mut put =
            |vertices: &[usize]| vertices.iter().zip(&mut slots).for_each(|(&it, slot)| *slot = index_of(it));
        let vertices = self.first..self.first + self.count;
        match self.mode.topology() {
            Topology::Points => vertices.for_each(|i| put(&[i])),
            Topology::Lines => self.lines(|ends, _| put(&ends)),
            Topology::Triangles if self.mode == Primitive::Quads && !flat => {
                vertices.step_by(4).for_each(|i| put(&[i, i + 1, i + 2, i, i + 2, i + 3]));
            }
            Topology::Triangles => self.triangles(|triangle| put(&triangle.corners)),
        }
    }

    #[inline]
    fn index_count(self) -> usize {
        match self.mode {
            _ if self.is_in_order() => self.count,
            Primitive::LineLoop => 2 * self.count,
            Primitive::LineStrip => 2 * self.count.saturating_sub(1),
            Primitive::Quads => self.count / 4 * 6,
            _ => 3 * self.count.saturating_sub(2),
        }
    }
}
