//! Packs charts into the unit square: each in its least box, tallest first, on the lowest spot that is free.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec2Swizzles};

use super::Chart;

const TURNS: u32 = 18;
/// Beyond so many charts they go on plain shelves, since a search for each would take too long.
const MOST_FITTED: usize = 1000;

/// Turns triangles to lie in their least box, with its long side level and a corner at the origin. Gives its size.
pub(super) fn align(triangles: &mut [[Vec2; 3]]) -> Vec2 {
    let size_after = |turn: Vec2| {
        let corners = triangles.iter().flatten().map(|&corner| turn.rotate(corner));
        let (low, high) =
            corners.fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(low, high), it| (low.min(it), high.max(it)));
        (turn, high - low)
    };
    let turns = (0..TURNS).map(|step| size_after(Vec2::from_angle(FRAC_PI_2 * step as f32 / TURNS as f32)));
    let (turn, size) =
        turns.min_by_key(|(_, size)| size.element_product().to_bits()).expect("there are turns");
    let (turn, size) = if size.x >= size.y { (turn, size) } else { (turn.perp(), size.yx()) };
    let low = triangles.iter().flatten().map(|&corner| turn.rotate(corner)).fold(Vec2::INFINITY, Vec2::min);
    triangles.iter_mut().flatten().for_each(|corner| *corner = turn.rotate(*corner) - low);
    size
}

/// The lower left corners of boxes in rows, if all fit into the unit square.
fn on_shelves(sizes: &[Vec2]) -> Option<Vec<Vec2>> {
    let (mut next, mut top) = (Vec2::ZERO, 0.0_f32);
    let place = |&size: &Vec2| {
        let at = if next.x + size.x > 1.0 { Vec2::new(0.0, top) } else { next };
        (next, top) = (at + Vec2::X * size.x, top.max(at.y + size.y));
        ((at + size).max_element() <= 1.0).then_some(at)
    };
    sizes.iter().map(place).collect()
}

/// The same, with each box dropped onto the skyline of those before it.
fn on_skyline(sizes: &[Vec2]) -> Option<Vec<Vec2>> {
    // The left end of each roof. The last one is the square's right wall.
    let mut roofs = vec![Vec2::ZERO, Vec2::new(1.0, f32::INFINITY)];
    let place = |&size: &Vec2| {
        let under =
            |first: usize| first..first + roofs[first..].partition_point(|it| it.x < roofs[first].x + size.x);
        let rest = |first: usize| roofs[under(first)].iter().fold(0.0, |most, roof| roof.y.max(most));
        let first = (0..roofs.len() - 1).min_by_key(|&first| rest(first).to_bits())?;
        let (at, covered) = (Vec2::new(roofs[first].x, rest(first)), under(first));
        let beyond = Vec2::new(at.x + size.x, roofs[covered.end.max(1) - 1].y);
        roofs.splice(covered, [at + Vec2::Y * size.y, beyond]);
        (at.y + size.y <= 1.0).then_some(at)
    };
    sizes.iter().map(place).collect()
}

/// Moves the charts apart, and scales them alike, as large as they fit.
pub(super) fn pack(charts: &mut [Chart], gutter: f32) {
    charts.sort_by(|a, b| b.size.y.total_cmp(&a.size.y));
    // The gutters alone take no more than a quarter of the square, so some scale fits.
    let gutter = gutter.max(1e-5).min(0.5 / (charts.len() as f32).sqrt());
    let arrange = if charts.len() > MOST_FITTED { on_shelves } else { on_skyline };
    let layout =
        |scale: f32| arrange(&Vec::from_iter(charts.iter().map(|chart| scale * chart.size + gutter)));

    let area: f64 = charts.iter().map(|chart| chart.size.as_dvec2().element_product()).sum();
    let mut scales = std::iter::successors(Some(area.sqrt().recip() as f32), |scale| Some(scale * 0.98));
    let (scale, corners) =
        scales.find_map(|scale| Some((scale, layout(scale)?))).expect("the scales have no end");
    for (chart, corner) in charts.iter_mut().zip(corners) {
        chart.corners.iter_mut().flatten().for_each(|it| *it = corner + gutter / 2.0 + scale * *it);
    }
}
