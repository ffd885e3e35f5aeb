//! Lines, circles and ellipses.

use std::{collections::HashSet, f64::consts::TAU};

use fastrand::Rng;
use glclassic::{
    cg::raster::*,
    glam::{DVec2, IVec2, ivec2},
};

use super::pixel;

fn pixels<V>(plots: impl Iterator<Item = Plot<V>>) -> Vec<IVec2> {
    plots.map(|plot| plot.pixel).collect()
}

/// Every short line, the one of no length too, and long ones near the origin and at the ends of the numbers.
fn lines() -> impl Iterator<Item = Segment> {
    let mut random = Rng::with_seed(1);
    let short = (0..169).map(|index| Segment { from: IVec2::ZERO, to: ivec2(index % 13, index / 13) - 6 });
    short.chain((0..150).map(move |index| {
        let middle = [IVec2::ZERO, ivec2(i32::MAX - 200, i32::MIN + 200)][index % 2];
        Segment { from: middle + pixel(&mut random, 200), to: middle + pixel(&mut random, 200) }
    }))
}

/// Asserts that each pixel is one step further along the longer axis, and at most half a pixel from the line.
fn assert_follows(line: Segment, pixels: &[IVec2]) {
    let from_start = |pixel: IVec2| pixel.as_i64vec2() - line.from.as_i64vec2();
    let delta = from_start(line.to);
    let major = usize::from(delta.y.abs() > delta.x.abs());
    for (step, &pixel) in pixels.iter().enumerate() {
        assert_eq!(from_start(pixel)[major], step as i64 * delta[major].signum(), "{line:?}");
        assert!(2 * delta.perp_dot(from_start(pixel)).abs() <= delta[major].abs(), "{pixel} of {line:?}");
    }
}

#[test]
fn a_line_has_both_ends_and_the_nearest_pixel_of_each_major_step() {
    for line in lines() {
        for pixels in [pixels(line.rounded()), pixels(line.dda()), pixels(line.bresenham())] {
            assert_eq!((pixels.first(), pixels.last()), (Some(&line.from), Some(&line.to)));
            assert_follows(line, &pixels);
        }
    }
    let longest = Segment { from: IVec2::MIN, to: ivec2(i32::MAX, 12_345) };
    assert_follows(longest, &pixels(longest.bresenham().take(500)));
}

#[test]
fn bresenham_draws_the_same_pixels_from_either_end() {
    for line in lines() {
        let mut back = pixels(Segment { from: line.to, to: line.from }.bresenham());
        back.reverse();
        assert_eq!(back, pixels(line.bresenham()));
    }
}

#[test]
fn decision_variables_are_the_implicit_functions_at_the_midpoints() {
    for Plot { pixel, variable, .. } in (Segment { from: IVec2::ZERO, to: ivec2(18, 11) }).bresenham() {
        assert_eq!(variable, i64::from(2 * 11 * (pixel.x + 1) - 18 * (2 * pixel.y + 1)));
    }
    for Plot { pixel, variable, .. } in midpoint_circle(37) {
        assert_eq!(4 * variable, (2 * pixel + ivec2(2, -1)).length_squared() - 4 * 37 * 37 - 1);
    }
    for step in midpoint_ellipse(23, 14) {
        let twice = 2 * step.pixel + if step.region == Region::Shallow { ivec2(2, -1) } else { ivec2(1, -2) };
        assert_eq!(
            step.decision,
            i64::from((twice * ivec2(14, 23)).length_squared() - 4 * 23 * 23 * 14 * 14)
        );
    }
}

#[test]
fn colours_run_from_end_to_end_and_widths_go_across() {
    let line = Segment { from: ivec2(1, 9), to: ivec2(2, 5) };
    assert_eq!(
        Vec::from_iter(line.bresenham().map(|plot| line.share(plot.pixel))),
        [0.0, 0.25, 0.5, 0.75, 1.0]
    );
    assert_eq!(Vec::from_iter(line.widened(line.from, 3)), [ivec2(0, 9), ivec2(1, 9), ivec2(2, 9)]);
    assert_eq!(Segment { to: line.from, ..line }.share(line.from), 0.0);
}

/// Asserts that the pixels are distinct, symmetric and in one piece, reach the four ends of the axes, and each
/// have the ellipse within a pixel along a row or a column.
fn assert_is_ellipse(pixels: Vec<IVec2>, a: u16, b: u16) {
    let (radii, mut set) = (ivec2(a.into(), b.into()), HashSet::<IVec2>::from_iter(pixels.iter().copied()));
    assert_eq!(set.len(), pixels.len(), "{radii}");
    assert!(set.contains(&radii.with_x(0)) && set.contains(&radii.with_y(0)), "{radii}");
    for &pixel in &pixels {
        assert!(set.contains(&-pixel) && set.contains(&ivec2(-pixel.x, pixel.y)), "{radii}");
        assert!(pixel.abs().cmple(radii).all(), "{pixel} of {radii}");
        let (at, radii) = (pixel.abs().as_dvec2(), radii.as_dvec2());
        let miss = |u: usize, v: usize| (radii[u] * (1.0 - (at[v] / radii[v]).powi(2)).sqrt() - at[u]).abs();
        assert!(a == 0 || b == 0 || miss(0, 1).min(miss(1, 0)) < 1.0, "{pixel} of {radii}");
    }
    let mut reached = vec![pixels[0]];
    while let Some(pixel) = reached.pop() {
        reached.extend((0..9).filter_map(|near| set.take(&(pixel + ivec2(near % 3, near / 3) - 1))));
    }
    assert!(set.is_empty(), "{radii} is in pieces");
}

#[test]
fn circles_are_symmetric_connected_and_within_a_pixel() {
    for radius in (0..40).chain([1000]) {
        let pixels = Vec::from_iter(midpoint_circle(radius).flat_map(|plot| mirrored_8(plot.pixel)));
        assert_is_ellipse(pixels, radius, radius);
    }
    let off = |plot: Plot<i32>| (plot.pixel.as_dvec2().length() - f64::from(u16::MAX)).abs();
    assert!(midpoint_circle(u16::MAX).map(off).all(|off| off < 0.5));
}

#[test]
fn ellipses_are_too_however_thin() {
    let mut random = Rng::with_seed(2);
    let small = (0..256).map(|index| (index % 16, index / 16));
    let thin = (0..4).flat_map(|short| [(short, 100), (100, short)]);
    for (a, b) in small.chain(thin).chain((0..40).map(|_| (random.u16(..200), random.u16(..60)))) {
        assert_is_ellipse(midpoint_ellipse(a, b).flat_map(|step| mirrored_4(step.pixel)).collect(), a, b);
    }
    let last = midpoint_ellipse(u16::MAX, u16::MAX - 1).last().unwrap();
    assert_eq!(last.pixel, ivec2(u16::MAX.into(), 0));
}

#[test]
fn the_textbook_would_stop_short_at_100_by_1() {
    // The curve falls below y = ½ at x = 50√3 = 86.6.
    let tip = midpoint_ellipse(100, 1).filter(|step| step.region == Region::Tip);
    assert!(tip.map(|step| step.pixel).eq((88..=100).map(|x| ivec2(x, 0))));
}

#[test]
fn each_recurrence_drifts_as_its_determinant_says() {
    let angle = TAU / 90.0;
    let end = |recurrence| polar_circle(10.0, 90, recurrence).last().unwrap();
    assert!((end(Recurrence::SmallAngle).length() - 10.0 * (1.0 + angle * angle).powi(45)).abs() < 1e-9);
    assert!(end(Recurrence::Rotation).abs_diff_eq(10.0 * DVec2::X, 1e-9));
    for point in polar_circle(10.0, 90, Recurrence::InPlace) {
        assert!((point.length_squared() - angle * point.x * point.y - 100.0).abs() < 1e-9);
    }
}
