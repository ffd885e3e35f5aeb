//! Polygons, seed fills and triangles.

use std::f32::consts::TAU;

use fastrand::Rng;
use glclassic::{
    cg::raster::*,
    glam::{IVec2, UVec2, ivec2},
    prelude::*,
    testing::Offscreen,
};

use super::pixel;

const SIZE: UVec2 = UVec2::splat(24);

#[test]
fn the_rules_differ_in_the_middle_of_a_pentagram() {
    let star = [0.0, 2.0, 4.0, 1.0, 3.0].map(|corner| Vec2::from_angle(TAU * corner / 5.0));
    let verdicts = |x| [Rule::EvenOdd, Rule::NonZero].map(|rule| rule.contains(&star, vec2(x, 0.0)));
    // These rays all run through a corner.
    assert_eq!([0.0, 0.7, -2.0, 2.0].map(verdicts), [[false, true], [true; 2], [false; 2], [false; 2]]);
}

#[test]
fn scan_lines_equal_the_point_test_on_polygons_that_cross_themselves() {
    let (mut random, mut filled) = (Rng::with_seed(3), 0);
    for round in 0..240 {
        // Every corner is on a scan line. Coarse ones make level, repeated and overlapping edges.
        let (reach, scale) = [(14, 1), (2, 5), (16_000_000, 1)][round % 3];
        let polygon = Vec::from_iter((0..random.usize(..12)).map(|_| scale * pixel(&mut random, reach) + 12));
        let corners = Vec::from_iter(polygon.iter().map(|corner| corner.as_vec2()));
        for rule in [Rule::EvenOdd, Rule::NonZero] {
            let mut drawn = Canvas::filled(SIZE, 0);
            for row in scan_lines(&polygon, rule, 0..SIZE.y as i32) {
                let columns =
                    row.spans.iter().flat_map(|span| span.start.max(0)..span.end.min(SIZE.x as i32));
                columns.for_each(|x| drawn[ivec2(x, row.y)] += 1);
            }
            let tested = Canvas::from_fn(SIZE, |pixel| i32::from(rule.contains(&corners, pixel.as_vec2())));
            assert!(drawn == tested, "{rule:?} {polygon:?}");
            filled += drawn.values().iter().sum::<i32>();
        }
    }
    assert!(filled > 20_000, "{filled}");
}

#[test]
fn a_scan_line_crosses_the_largest_polygon_exactly() {
    let half = [IVec2::MIN, ivec2(i32::MAX, i32::MIN), IVec2::MAX];
    let rows = scan_lines(&half, Rule::EvenOdd, 5..7);
    assert_eq!(Vec::from_iter(rows.flat_map(|row| row.spans)), [5..i32::MAX, 6..i32::MAX]);
}

#[test]
fn a_seed_fill_reaches_what_repeated_growing_reaches() {
    let mut random = Rng::with_seed(4);
    for round in 0..30 {
        let (neighbors, reach) = [(Neighbors::Four, 1), (Neighbors::Eight, 2)][round % 2];
        let walls = Canvas::from_fn(UVec2::new(11, 8), |_| random.f32() < 0.4);
        let seed = pixel(&mut random, 4) + 4;
        let mut grown = Vec::from_iter(walls.pixels().filter(|&pixel| pixel == seed && !walls[pixel]));
        while let Some(next) = walls.pixels().find(|&pixel| {
            let touches = |&other: &IVec2| pixel.distance_squared(other) <= reach;
            !walls[pixel] && !grown.contains(&pixel) && grown.iter().any(touches)
        }) {
            grown.push(next);
        }
        let filled = Vec::from_iter(SeedFill::new(walls, seed, neighbors));
        assert!(filled.len() == grown.len() && grown.iter().all(|pixel| filled.contains(pixel)));
    }
}

#[test]
fn a_seed_fill_of_4096_squared_needs_only_a_small_stack() {
    let fill = SeedFill::new(Canvas::filled(UVec2::splat(4096), false), ivec2(7, 2000), Neighbors::Four);
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(|| fill.count());
    assert_eq!(thread.unwrap().join().unwrap(), 4096 * 4096);
}

fn inside(corners: [Vec2; 3], search: Search) -> Vec<Candidate> {
    Triangle::new(corners).scan(SIZE, search).filter(|test| test.inside).collect()
}

#[test]
fn a_triangle_has_gls_pixels_and_colours() {
    let (mut random, mut gl, mut covered) = (Rng::with_seed(5), Offscreen::new(SIZE.x, SIZE.y), 0);
    // GL's pixel centres lie at half-integers.
    gl.matrix_mode(MatrixMode::Projection);
    glu::ortho_2d(&mut gl, -0.5, SIZE.x as f32 - 0.5, -0.5, SIZE.y as f32 - 0.5);
    for round in 0..120 {
        let (reach, scale) = [(190, 1.0 / 16.0), (11, 1.0), (2, 5.0)][round % 3];
        let corners = [(); 3].map(|()| scale * pixel(&mut random, reach).as_vec2() + 11.0);
        let corners = corners.map(|corner| corner.max(Vec2::ZERO));
        let w = Vec3::from([(); 3].map(|()| f32::from(1_u8 << random.u8(..3))));
        gl.clear(ClearMask::COLOR);
        gl.primitive(Primitive::Triangles, |gl| {
            for corner in 0..3 {
                gl.color(Vec3::AXES[corner]);
                gl.vertex(corners[corner].extend(0.0).extend(1.0) * w[corner]);
            }
        });
        let (image, mut ours) = (gl.image(), Canvas::filled(SIZE, Vec3::ZERO));
        for test in inside(corners, Search::Box) {
            ours[test.pixel] = 255.0 * perspective_weights(test.weights, w);
            covered += 1;
        }
        let on_edge = |pixel| Triangle::new(corners).test(pixel).crosses.min_element() == 0.0;
        for pixel in ours.pixels().filter(|&pixel| !on_edge(pixel)) {
            let drawn = Vec4::from(image[(pixel.x as u32, SIZE.y - 1 - pixel.y as u32)].0.map(f32::from));
            assert!(ours[pixel].abs_diff_eq(drawn.truncate(), 2.0), "{pixel} of {corners:?}: {drawn}");
        }
    }
    assert!(covered > 3000, "{covered}");
}

#[test]
fn the_bounds_of_rows_hold_just_the_pixels_inside() {
    let mut random = Rng::with_seed(6);
    for round in 0..300 {
        let (reach, scale) = [(200, 0.1), (2, 6.0), (1000, 1e9), (2, 1e38)][round % 4];
        let corners = [(); 3].map(|()| scale * pixel(&mut random, reach).as_vec2() + 12.0);
        let rows = Vec::from_iter(Triangle::new(corners).scan(SIZE, Search::Rows));
        assert!(rows == inside(corners, Search::Box), "{corners:?}");
    }
    assert_eq!(inside([Vec2::ZERO, Vec2::splat(4.0), Vec2::splat(9.0)], Search::Box), []);
    assert_eq!(inside([Vec2::ONE; 3], Search::Box), []);
}

#[test]
fn triangles_that_share_edges_draw_each_pixel_once() {
    let mut random = Rng::with_seed(7);
    for round in 0..60 {
        // A fan about a pixel's centre that covers the canvas, with edges through many other centres.
        let (hub, far) = ((pixel(&mut random, 8) + 12).as_vec2(), [30.0, 31.3, 1e7][round % 3]);
        let rim = [(1, 0), (1, 1), (0, 1), (-1, 2), (-1, 0), (-1, -1), (0, -1), (2, -1), (1, 0)];
        let mut drawn = Canvas::filled(SIZE, 0);
        for pair in rim.map(|way| hub + far * IVec2::from(way).as_vec2()).windows(2) {
            let mut corners = [hub, pair[0], pair[1]];
            random.shuffle(&mut corners);
            inside(corners, Search::Box).iter().for_each(|test| drawn[test.pixel] += 1);
        }
        assert!(drawn == Canvas::filled(SIZE, 1), "{hub} {far}");
    }
}
