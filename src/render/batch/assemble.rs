//! Splits the ten modes into points, lines and triangles.
//!
//! Triangles keep the winding of their polygon. The provoking vertex, whose colour a flat primitive
//! takes, comes last, because that is the only rule that ES has. `flat` sees to the half of a quad that lacks it.

use crate::types::Primitive;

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
    pub provoking: usize,
    /// Whether the edge from each corner to the next is one of the polygon's, and no diagonal.
    pub edges: [bool; 3],
    pub starts_polygon: bool,
}

impl Triangle {
    /// The parts of a split polygon start at their last corner, which makes its outline one unbroken path.
    #[inline]
    pub fn outline_order(&self, mode: Primitive) -> [usize; 3] {
        if self.edges == [true; 3] && mode != Primitive::Polygon { [0, 1, 2] } else { [2, 0, 1] }
    }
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

    /// With `fills`, quads are split as for the host. Otherwise they get the diagonal that drivers outline and report them by.
    #[inline]
    pub(super) fn triangles(self, fills: bool, mut each: impl FnMut(Triangle)) {
        let Self { mode, first, count } = self;
        let part = |corners, provoking, edges, starts_polygon| Triangle {
            corners,
            provoking,
            edges,
            starts_polygon,
        };
        let whole = |corners: [usize; 3]| part(corners, corners[2], [true; 3], true);
        let mut quad = |[a, b, c, last]: [usize; 4]| {
            if fills && mode == Primitive::Quads {
                each(part([a, b, c], last, [true, true, false], true));
                each(part([a, c, last], last, [false, true, true], false));
            } else {
                each(part([a, b, last], last, [true, false, true], true));
                each(part([b, c, last], last, [true, true, false], false));
            }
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
                each(part([i - 1, i, first], first, edges, starts_polygon));
            }),
        }
    }

    /// GL does not say along which diagonal a quad is split, but it shows in the colours. Drivers take the
    /// one from the first corner.
    #[inline]
    pub fn append_indices(self, indices: &mut Vec<u32>) {
        /// Each repeat of a pattern is a step further than the last.
        #[inline(always)]
        fn repeat<const N: usize>(run: Run, indices: &mut Vec<u32>, pattern: [u32; N], step: [u32; N]) {
            let (count, mut next) = (run.index_count(), pattern.map(|index| run.first as u32 + index));
            let end = indices.len() + count;
            indices.extend((0..count.div_ceil(N)).flat_map(|_| {
                let after = std::array::from_fn(|at| next[at].wrapping_add(step[at]));
                std::mem::replace(&mut next, after)
            }));
            indices.truncate(end);
        }
        match self.mode {
            Primitive::Points | Primitive::Lines | Primitive::Triangles => {
                indices.extend(self.first as u32..(self.first + self.count) as u32)
            }
            Primitive::LineStrip | Primitive::LineLoop => {
                repeat(self, indices, [0, 1, 1, 2], [2; 4]);
                if self.mode == Primitive::LineLoop && self.count > 0 {
                    *indices.last_mut().expect("the loop has lines") = self.first as u32;
                }
            }
            Primitive::TriangleStrip => repeat(self, indices, [0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5], [4; 12]),
            Primitive::TriangleFan => repeat(self, indices, [0, 1, 2], [0, 1, 1]),
            Primitive::Polygon => repeat(self, indices, [1, 2, 0], [1, 1, 0]),
            Primitive::Quads => repeat(self, indices, [0, 1, 2, 0, 2, 3], [4; 6]),
            Primitive::QuadStrip => repeat(self, indices, [2, 0, 3, 0, 1, 3], [2; 6]),
        }
    }

    /// The same, for vertices that `index_of` gives their numbers.
    #[inline]
    pub fn append_renumbered(self, indices: &mut Vec<u32>, index_of: impl Fn(usize) -> u32) {
        let start = indices.len();
        self.append_indices(indices);
        indices[start..].iter_mut().for_each(|index| *index = index_of(*index as usize));
    }

    #[inline]
    pub fn index_count(self) -> usize {
        match self.mode {
            _ if self.is_in_order() => self.count,
            Primitive::LineLoop => 2 * self.count,
            Primitive::LineStrip => 2 * self.count.saturating_sub(1),
            Primitive::Quads => self.count / 4 * 6,
            _ => 3 * self.count.saturating_sub(2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::{GlEnum, Topology};

    #[test]
    fn the_indices_name_the_primitives_that_are_cut_up() {
        for (&mode, count) in Primitive::ALL.iter().flat_map(|mode| (0..12).map(move |count| (mode, count))) {
            let (run, mut indices, mut cut) = (Run::new(mode, 5, count), vec![99], vec![99]);
            run.append_indices(&mut indices);
            match mode.topology() {
                Topology::Points => cut.extend(5..5 + count),
                Topology::Lines => run.lines(|ends, _| cut.extend(ends)),
                Topology::Triangles => run.triangles(true, |triangle| cut.extend(triangle.corners)),
            }
            assert_eq!(Vec::from_iter(indices.into_iter().map(|it| it as usize)), cut, "{count} of {mode}");
        }
    }
}
