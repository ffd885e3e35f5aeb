//! Three ways to draw a line.

use glam::{I64Vec2, IVec2};

use super::Plot;

/// A line between two pixels, which may be the same.
///
/// Its *major* axis is the one that it runs further along. Each algorithm draws both ends and one pixel for
/// each step along that axis, the one nearest to the ideal line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// The first pixel.
    pub from: IVec2,
    /// The last.
    pub to: IVec2,
}

impl Segment {
    /// The major axis and the minor one: 0 is x, and 1 is y.
    pub fn axes(self) -> [usize; 2] {
        let reach = self.delta().abs();
        if reach.x >= reach.y { [0, 1] } else { [1, 0] }
    }

    fn delta(self) -> I64Vec2 {
        self.to.as_i64vec2() - self.from.as_i64vec2()
    }

    /// The number of steps along the major axis, and how far each goes along the minor one.
    fn steps_and_slope(self) -> (i64, f64) {
        let [run, rise] = self.axes().map(|axis| self.delta()[axis]);
        (run.abs(), rise as f64 / run.abs().max(1) as f64)
    }

    /// The pixel so many steps along, and `across` from the start along the minor axis.
    fn pixel(self, step: i64, across: i64) -> IVec2 {
        let ([major, minor], mut pixel) = (self.axes(), self.from.as_i64vec2());
        pixel[major] += step * self.delta()[major].signum();
        pixel[minor] += across;
        pixel.as_ivec2()
    }

    fn nearest(self, step: i64, across: f64) -> Plot<f64> {
        let variable = f64::from(self.from[self.axes()[1]]) + across;
        Plot { pixel: self.pixel(step, (across + 0.5).floor() as i64), variable }
    }

    /// Rounds y = y₀ + m (x − x₀), with one product for each pixel. The variable is the minor coordinate
    /// before rounding.
    pub fn rounded(self) -> impl Iterator<Item = Plot<f64>> {
        let (steps, slope) = self.steps_and_slope();
        (0..=steps).map(move |step| self.nearest(step, slope * step as f64))
    }

    /// The digital differential analyser: y ← y + m, with one sum for each pixel. The variable is the minor
    /// coordinate before rounding. Its errors add up, and may move a pixel of a line longer than 100,000.
    pub fn dda(self) -> impl Iterator<Item = Plot<f64>> {
        let (steps, slope) = self.steps_and_slope();
        let mut across = 0.0;
        (0..=steps).map(move |step| {
            let plot = self.nearest(step, across);
            across += slope;
            plot
        })
    }

    /// Bresenham's algorithm, in whole numbers and exact at any length.
    ///
    /// The variable d is 2·|Δmajor| times the distance by which the line passes the midpoint between the next
    /// two candidates. If it is positive, the next step is diagonal. A tie goes to the greater coordinate, so a
    /// line has the same pixels from either end; the textbook's has not.
    pub fn bresenham(self) -> impl Iterator<Item = Plot<i64>> {
        let [run, rise] = self.axes().map(|axis| self.delta()[axis].abs());
        let side = self.delta()[self.axes()[1]].signum();
        let (mut across, mut d) = (0, 2 * rise - run);
        (0..=run).map(move |step| {
            let plot = Plot { pixel: self.pixel(step, across), variable: d };
            if d > 0 || (d == 0 && side > 0) {
                across += side;
                d -= 2 * run;
            }
            d += 2 * rise;
            plot
        })
    }

    /// How far along the major axis a pixel lies, from 0 to 1: the share that it takes of the last end's colour.
    pub fn share(self, pixel: IVec2) -> f32 {
        let along = Self { to: pixel, ..self }.delta()[self.axes()[0]];
        along.abs() as f32 / self.steps_and_slope().0.max(1) as f32
    }

    /// What a pixel becomes in a wide line: `width` pixels along the minor axis, as in GL. So a diagonal looks
    /// thinner than a level line, by √2.
    pub fn widened(self, pixel: IVec2, width: u8) -> impl Iterator<Item = IVec2> {
        let (across, width) = (IVec2::AXES[self.axes()[1]], i32::from(width));
        (0..width).map(move |copy| pixel.saturating_add(across * (copy - (width - 1) / 2)))
    }
}
