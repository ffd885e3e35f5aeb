//! The three clippers.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use glclassic::{
    cg::{
        raster::{clip::*, polygon_area},
        viewing::Rect,
    },
    prelude::*,
};

use super::pixel;

const WINDOW: Rect = Rect { from: vec2(-2.0, -1.0), to: vec2(2.0, 1.0) };

fn by_both(window: Rect, line: [Vec2; 2]) -> [Option<[Vec2; 2]>; 2] {
    [cohen_sutherland(window, line).last().unwrap().line, liang_barsky(window, line).last().unwrap().line]
}

#[test]
fn the_line_clippers_agree() {
    let (mut random, mut kept) = (Rng::with_seed(8), 0);
    for round in 0..9000 {
        // Coarse lines have no length, run along a side, or touch a corner; windows are mirrored or flat.
        let (reach, scale) = [(4, 1.0), (4000, 0.001), (4000, 0.001)][round % 3];
        let [from, to, start, mut end] = [(); 4].map(|()| scale * pixel(&mut random, reach).as_vec2());
        if round % 3 == 2 {
            end *= 1e9;
        }
        let (window, line) = (Rect { from, to }, if random.bool() { [start, end] } else { [end, start] });
        match by_both(window, line) {
            [Some(one), Some(other)] => {
                kept += 1;
                for (one, other) in one.into_iter().zip(other) {
                    assert!(one.abs_diff_eq(other, 1e-4), "{line:?} in {window:?}: {one} and {other}");
                    assert!(one.abs_diff_eq(one.clamp(from.min(to), from.max(to)), 1e-4));
                }
            }
            [one, other] => assert_eq!(one, other, "{line:?} in {window:?}"),
        }
    }
    assert!((2000..7000).contains(&kept), "{kept}");
}

#[test]
fn known_lines_are_cut_at_known_points() {
    let cases = [
        ([[-4.0, -4.0], [4.0, 4.0]], Some([[-1.0, -1.0], [1.0, 1.0]])),
        ([[1e9, 1.0], [-1e9, 1.0]], Some([[2.0, 1.0], [-2.0, 1.0]])),
        ([[0.0, 3.0], [4.0, -1.0]], Some([[2.0, 1.0]; 2])),
        ([[0.5, 0.5]; 2], Some([[0.5, 0.5]; 2])),
        ([[3.0, 0.5]; 2], None),
        ([[0.0, 3.1], [4.0, -1.0]], None),
    ];
    for (line, expected) in cases {
        let expected = expected.map(|ends| ends.map(Vec2::from));
        for clipped in by_both(WINDOW, line.map(Vec2::from)) {
            assert_eq!(clipped.map(|ends| ends.map(|end| (end * 1e4).round() / 1e4)), expected);
        }
    }
}

fn clipped_area(window: Rect, polygon: &[Vec2]) -> f32 {
    polygon_area(&SutherlandHodgman::new(window, polygon).finish())
}

#[test]
fn clipped_areas_match_closed_forms() {
    let disc = Vec::from_iter((0..2000).map(|corner| 2.0 * Vec2::from_angle(TAU * corner as f32 / 2000.0)));
    let arch =
        [[-1.5, 0.0], [-1.0, 0.0], [-1.0, 2.0], [1.0, 2.0], [1.0, 0.0], [1.5, 0.0], [1.5, 3.0], [-1.5, 3.0]];
    let cases: [(&[Vec2], f32); 7] = [
        (&disc, 4.0 * PI / 3.0 + 2.0 * 3.0_f32.sqrt()),
        (&arch.map(Vec2::from), 1.0),
        (&WINDOW.corners(), 8.0),
        (&[vec2(-1e9, -1e9), vec2(1e9, -1e9), vec2(1e9, 1e9)], 4.0),
        (&[vec2(2.0, 0.0), vec2(5.0, 0.0), vec2(2.0, 4.0)], 0.0),
        (&[Vec2::ZERO], 0.0),
        (&[], 0.0),
    ];
    for (polygon, area) in cases {
        assert!((clipped_area(WINDOW, polygon) - area).abs() < 1e-3, "{area}");
    }

    let mut random = Rng::with_seed(9);
    for _ in 0..500 {
        let [a, b, c, d] = [(); 4].map(|()| pixel(&mut random, 5).as_vec2());
        let overlap = (a.max(b).min(c.max(d)) - a.min(b).max(c.min(d))).max(Vec2::ZERO);
        let area = clipped_area(Rect { from: a, to: b }, &Rect { from: c, to: d }.corners());
        assert_eq!(area.abs(), overlap.element_product());
    }
}

#[test]
fn the_four_quarters_of_any_polygon_add_up() {
    let mut random = Rng::with_seed(10);
    for _ in 0..300 {
        let polygon = Vec::from_iter((0..random.usize(3..10)).map(|_| pixel(&mut random, 6).as_vec2()));
        let from = pixel(&mut random, 5).as_vec2();
        let quarters = Rect::around(Vec2::ZERO, Vec2::splat(6.0)).corners().map(|to| Rect { from, to });
        let sum: f32 = quarters.into_iter().map(|window| clipped_area(window, &polygon)).sum();
        assert!((sum - polygon_area(&polygon)).abs() < 1e-3, "{polygon:?}");
    }
}
