//! Circles and ellipses about the origin.

use std::{f64::consts::TAU, iter};

use glam::{DVec2, IVec2, dvec2, ivec2};

use super::Plot;

/// How a point of a circle follows from the one before, an angle ε further on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recurrence {
    /// x′ = x − εy, y′ = y + εx. Each step lengthens the radius by √(1 + ε²), so it spirals outwards.
    SmallAngle,
    /// x′ = x − εy, y′ = y + εx′. It keeps areas, and so stays on an ellipse near the circle.
    InPlace,
    /// x′ = x cos ε − y sin ε, y′ = x sin ε + y cos ε. Only rounding makes it drift.
    Rotation,
}

/// The point (radius, 0), and `steps` more that go once round.
pub fn polar_circle(radius: f64, steps: u32, recurrence: Recurrence) -> impl Iterator<Item = DVec2> {
    let angle = TAU / f64::from(steps);
    let (sin, cos) = angle.sin_cos();
    let next = move |&DVec2 { x, y }: &DVec2| {
        Some(match recurrence {
            Recurrence::SmallAngle => dvec2(x - angle * y, y + angle * x),
            Recurrence::InPlace => dvec2(x - angle * y, y + angle * (x - angle * y)),
            Recurrence::Rotation => dvec2(x * cos - y * sin, x * sin + y * cos),
        })
    };
    iter::successors(Some(dvec2(radius, 0.0)), next).take(steps as usize + 1)
}

/// The eighth of a circle from its top to the diagonal. [`mirrored_8`] gives the rest.
///
/// The variable d is x² + y² − r² − ¼ at the midpoint (x + 1, y − ½). If it is negative, that point is inside,
/// and the next pixel lies east; otherwise it lies south-east.
pub fn midpoint_circle(radius: u16) -> impl Iterator<Item = Plot<i32>> {
    let top = Plot { pixel: ivec2(0, radius.into()), variable: 1 - i32::from(radius) };
    let next = |&Plot { pixel: IVec2 { x, y }, variable: d }: &Plot<i32>| {
        Some(if d < 0 {
            Plot { pixel: ivec2(x + 1, y), variable: d + 2 * x + 3 }
        } else {
            Plot { pixel: ivec2(x + 1, y - 1), variable: d + 2 * (x - y) + 5 }
        })
    };
    iter::successors(Some(top), next).take_while(|plot| plot.pixel.x <= plot.pixel.y)
}

/// A part of an ellipse's quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// The slope is under 1: each step goes east, and the midpoint is (x + 1, y − ½).
    Shallow,
    /// The slope is over 1: each step goes south, and the midpoint is (x + ½, y − 1).
    Steep,
    /// The rest of the x axis. The textbook stops on reaching that, and so cuts the tips off a flat ellipse.
    Tip,
}

/// A pixel of an ellipse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EllipseStep {
    /// Where it is.
    pub pixel: IVec2,
    /// The part that it is in.
    pub region: Region,
    /// 4 (b²x² + a²y² − a²b²) at the region's midpoint: negative inside. It is 0 in the tip.
    pub decision: i64,
}

/// The quarter of an ellipse from (0, b) to (a, 0). [`mirrored_4`] gives the rest.
pub fn midpoint_ellipse(a: u16, b: u16) -> impl Iterator<Item = EllipseStep> {
    let (a, b) = (i64::from(a), i64::from(b));
    let (aa, bb) = (a * a, b * b);
    let (mut x, mut y, mut region) = (0, b, Region::Shallow);
    let mut d = 4 * bb - 4 * aa * b + aa;
    iter::from_fn(move || {
        // The textbook asks only for the slope, and then turns south too early on a flat ellipse such as 6 × 2.
        if region == Region::Shallow && d >= 0 && aa * (2 * y - 1) <= 2 * bb * (x + 1) {
            region = Region::Steep;
            d -= bb * (4 * x + 3) + aa * (4 * y - 3);
        }
        let step =
            (x <= a).then_some(EllipseStep { pixel: ivec2(x as i32, y as i32), region, decision: d })?;
        if y == 0 {
            (x, d, region) = (x + 1, 0, Region::Tip);
        } else if region == Region::Shallow {
            if d >= 0 {
                y -= 1;
                d -= 8 * aa * y;
            }
            x += 1;
            d += 4 * bb * (2 * x + 1);
        } else {
            if d < 0 {
                x += 1;
                d += 8 * bb * x;
            }
            y -= 1;
            d -= 4 * aa * (2 * y - 1);
        }
        Some(step)
    })
}

/// A pixel and its images in both axes, each once.
pub fn mirrored_4(pixel: IVec2) -> impl Iterator<Item = IVec2> {
    let both_signs = |value: i32| [value, -value].into_iter().take(if value == 0 { 1 } else { 2 });
    both_signs(pixel.x).flat_map(move |x| both_signs(pixel.y).map(move |y| ivec2(x, y)))
}

/// A pixel and its images in both axes and both diagonals, each once.
pub fn mirrored_8(pixel: IVec2) -> impl Iterator<Item = IVec2> {
    let swapped = (pixel.x.abs() != pixel.y.abs()).then_some(ivec2(pixel.y, pixel.x));
    iter::once(pixel).chain(swapped).flat_map(mirrored_4)
}
