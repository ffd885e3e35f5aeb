//! Turns clipped primitives into ones that any host can draw: dashes for a stippled line, and triangles for
//! a wide or smooth one.

use std::ops::Range;

use glam::{Vec2, Vec3Swizzles, Vec4};

use super::{ClippedPrimitive, CpuState, ShadedVertex};
use crate::{
    render::shader::Varyings,
    types::{Topology, limits::LINE_WIDTH},
};

/// Takes primitives that are ready for the rasteriser.
pub(crate) trait Sink<const N: usize> {
    /// The corners are those of a `shape`, except that a widened line has the four of a strip.
    fn emit(&mut self, shape: Topology, back: bool, corners: &[&ShadedVertex<N>]);
}

/// The corners of a widened line's two triangles.
pub(super) const STRIP: [u32; 6] = [0, 1, 2, 2, 1, 3];

/// Vertices with all their varyings.
#[derive(Default)]
pub(crate) struct Expanded {
    pub stride: usize,
    pub values: Vec<Vec4>,
    /// Each stretch of vertices with what it shows and whether that is a back face, in the order of drawing.
    pub spans: Vec<(Topology, bool, Range<usize>)>,
}

impl<const N: usize> Sink<N> for Expanded {
    fn emit(&mut self, shape: Topology, back: bool, corners: &[&ShadedVertex<N>]) {
        let (first, order) =
            (self.values.len() / self.stride, &STRIP[..if corners.len() == 4 { 6 } else { corners.len() }]);
        order
            .iter()
            .for_each(|&at| self.values.extend_from_slice(&corners[at as usize].values[..self.stride]));
        match self.spans.last_mut() {
            Some((last, was_back, range)) if (*last, *was_back) == (shape, back) => range.end += order.len(),
            _ => self.spans.push((shape, back, first..first + order.len())),
        }
    }
}

pub(crate) struct Expander<'a, S, const N: usize> {
    cpu_state: &'a CpuState,
    varyings: &'a Varyings,
    output: &'a mut S,
    /// The pixels drawn since the stipple pattern started.
    stipple_count: usize,
}

impl<'a, S: Sink<N>, const N: usize> Expander<'a, S, N> {
    pub fn new(cpu_state: &'a CpuState, varyings: &'a Varyings, output: &'a mut S) -> Self {
        Self { cpu_state, varyings, output, stipple_count: 0 }
    }

    #[inline]
    pub fn add(&mut self, piece: ClippedPrimitive<N>) {
        match piece {
            ClippedPrimitive::Point(corner) => self.emit(Topology::Points, &[corner]),
            ClippedPrimitive::Polygon(corners) => {
                corners[1..]
                    .windows(2)
                    .for_each(|pair| self.emit(Topology::Triangles, &[&pair[0], &pair[1], &corners[0]]));
            }
            ClippedPrimitive::Line { ends, restarts_stipple } if self.cpu_state.line.stipple => {
                self.dashes(ends, restarts_stipple)
            }
            ClippedPrimitive::Line { ends, .. } => self.line(ends),
        }
    }

    #[inline(always)]
    fn emit(&mut self, shape: Topology, corners: &[&ShadedVertex<N>]) {
        self.output.emit(shape, corners[0].back && self.cpu_state.two_sided_stencil, corners);
    }

    #[inline]
    fn window(&self, corner: &ShadedVertex<N>) -> Vec2 {
        self.cpu_state.volume.viewport.to_window(corner.clip()).xy()
    }

    /// Whether a line is a true rectangle, and not a stack of pixel columns.
    fn is_rectangular(&self) -> bool {
        self.cpu_state.multisampled || self.cpu_state.line.smooth
    }

    fn dashes(&mut self, ends: [&ShadedVertex<N>; 2], restart: bool) {
        const NUDGE: f32 = 1.0 / 128.0;
        let span = self.window(ends[1]) - self.window(ends[0]);
        let length = if self.is_rectangular() { span.length() } else { span.abs().max_element() };
        // A length that is whole but for rounding must not count one pixel more.
        let pixels = -floor(Vec2::splat(1.0 / 256.0 - length)).x as usize;
        let start = if restart { 0 } else { self.stipple_count };
        self.stipple_count = start + pixels;

        let (pattern, factor) =
            (self.cpu_state.line.stipple_pattern as u16, self.cpu_state.line.stipple_factor as usize);
        // Each bit of the pattern has a cell of pixels.
        let mut cell = start / factor;
        if pattern == 0 {
            return;
        }
        loop {
            let rest = |cell: usize| pattern.rotate_right(cell as u32 % 16);
            cell += rest(cell).trailing_zeros() as usize;
            let on = (cell * factor).saturating_sub(start);
            if on >= pixels {
                break;
            }
            cell += if pattern == u16::MAX { pixels } else { rest(cell).trailing_ones() as usize };
            let off = (cell * factor - start).min(pixels);
            // A cut exactly on a pixel's centre would leave it to rounding which dash has that pixel.
            let share = |pixel: usize| ((pixel as f32).min(length) - NUDGE) / length;
            self.line([&along(ends, share(on)), &along(ends, share(off))]);
        }
    }

    #[inline(always)]
    fn line(&mut self, ends: [&ShadedVertex<N>; 2]) {
        if self.cpu_state.widens_lines { self.wide_line(ends) } else { self.emit(Topology::Lines, &ends) }
    }

    fn wide_line(&mut self, ends: [&ShadedVertex<N>; 2]) {
        let [from, to] = [self.window(ends[0]), self.window(ends[1])];
        if from != to {
            let [a, b, c, d] = if self.is_rectangular() {
                self.rectangle(ends, to - from)
            } else {
                self.columns(ends, [from, to])
            };
            self.emit(Topology::Lines, &[&a, &b, &c, &d]);
        }
    }

    #[inline(always)]
    fn moved(&self, corner: &ShadedVertex<N>, pixels: Vec2) -> ShadedVertex<N> {
        let [_, _, width, height] = self.cpu_state.volume.viewport.rect;
        let shift = pixels * 2.0 / Vec2::new(width as f32, height as f32) * corner.clip().w;
        let mut moved = ShadedVertex { source: None, ..*corner };
        moved.values[0] += shift.extend(0.0).extend(0.0);
        moved
    }

    /// A smooth line gets half a pixel of rim, and the distances from which its coverage follows.
    fn rectangle(&self, ends: [&ShadedVertex<N>; 2], span: Vec2) -> [ShadedVertex<N>; 4] {
        let (direction, length) = span.normalize_and_length();
        let rim = if self.cpu_state.multisampled { 0.0 } else { 0.5 };
        let half = self.cpu_state.line.width.min(LINE_WIDTH) / 2.0 + rim;
        [(0, -half), (0, half), (1, -half), (1, half)].map(|(end, across)| {
            let outward = if end == 0 { -rim } else { rim };
            let mut corner = self.moved(ends[end], direction * outward + direction.perp() * across);
            if let Some(extra) = self.varyings.extra {
                let (from_start, w) = (end as f32 * length + outward, corner.clip().w);
                let fog = corner.values[extra].x;
                corner.values[extra] = Vec4::new(fog, across * w, from_start * w, (length - from_start) * w);
            }
            corner
        })
    }

    /// An aliased wide line is a thin one with each pixel repeated along the minor axis.
    fn columns(&self, ends: [&ShadedVertex<N>; 2], window: [Vec2; 2]) -> [ShadedVertex<N>; 4] {
        let span = window[1] - window[0];
        let major = usize::from(span.y.abs() > span.x.abs());
        // The diamond-exit rule: a line has the pixel whose diamond it starts in, but not the one it ends in.
        let moved_end = |end: usize| {
            let centre = floor(window[end]) + 0.5;
            let in_diamond = (window[end] - centre).abs().element_sum() < 0.5;
            let shift = if in_diamond {
                centre[major] - 0.25 * span[major].signum() - window[end][major]
            } else {
                0.0
            };
            self.moved(ends[end], span * (shift / span[major]))
        };
        let [from, to] = [moved_end(0), moved_end(1)];
        let mut across = Vec2::ZERO;
        across[1 - major] = ((self.cpu_state.line.width + 0.5) as i32 as f32).clamp(1.0, LINE_WIDTH) / 2.0;
        [
            self.moved(&from, -across),
            self.moved(&from, across),
            self.moved(&to, -across),
            self.moved(&to, across),
        ]
    }
}

/// The corner that lies the share `t` of the way along the line on screen.
#[inline]
fn along<const N: usize>([from, to]: [&ShadedVertex<N>; 2], t: f32) -> ShadedVertex<N> {
    let (from_w, to_w) = (from.clip().w, to.clip().w);
    from.lerp(to, t * from_w / (t * from_w + (1.0 - t) * to_w))
}

/// For places on screen. The processors that x86-64 starts from have no instruction for it, and the library call is slow.
#[inline]
fn floor(place: Vec2) -> Vec2 {
    let whole = place.as_ivec2().as_vec2();
    whole - Vec2::from(whole.cmpgt(place))
}
