use std::{collections::HashMap, f32::consts::PI};

use glclassic::{
    cg::{
        curve::{Knots, Spline},
        surface::SplineSurface,
    },
    glu::{DisplayMode, NurbsProperties, SamplingMatrices, SamplingMethod},
    prelude::*,
    testing::{Api, Offscreen, RgbaImage},
};

use crate::{shapes::*, system::*};

fn sampled(method: SamplingMethod, tolerance: f32) -> NurbsProperties {
    let mut it = NurbsProperties::default();
    (it.sampling_method, it.sampling_tolerance, it.parametric_tolerance) = (method, tolerance, tolerance);
    it.steps = [1.0 / tolerance; 2];
    it
}

/// The system draws a straight trim edge as one line in space, whatever the tolerance: so these come in parts.
fn holes() -> [Call; 4] {
    let in_parts = |call: Call| {
        let Call::Lines(corners) = call else { return call };
        let parts = corners
            .windows(2)
            .flat_map(|ends| (0..100).map(|part| ends[0] + (ends[1] - ends[0]) * part as f32 / 100.0));
        Call::Lines(parts.chain([corners[0]]).collect())
    };
    let triangle = polygon(&[[0.1, 0.1], [0.12, 0.6], [0.4, 0.15]]);
    [border(), circle([0.6, 0.55], -0.27), circle([0.6, 0.55], 0.12), triangle].map(in_parts)
}

/// Sampling within half a pixel on both sides may move an edge by one. So each pixel of one picture must have
/// its colour, to within `levels`, among its neighbours in the other.
#[track_caller]
fn assert_within_a_pixel(pictures: [RgbaImage; 2], levels: u8, label: &str) {
    assert!(
        pictures[1].pixels().filter(|pixel| pixel[0] > 0).count() > 100,
        "{label}: the reference is blank"
    );
    for [one, other] in [[0, 1], [1, 0]].map(|order| order.map(|index| &pictures[index])) {
        let strays = one.enumerate_pixels().filter(|&(x, y, pixel)| {
            let near = (0..9).filter_map(|at| {
                other.get_pixel_checked((x + at % 3).wrapping_sub(1), (y + at / 3).wrapping_sub(1))
            });
            !near
                .into_iter()
                .any(|near| (0..3).all(|channel| near[channel].abs_diff(pixel[channel]) <= levels))
        });
        assert_eq!(Vec::from_iter(strays.map(|(x, y, _)| (x, y))), [], "{label}");
    }
}

fn compare(pair: &mut Pair, properties: NurbsProperties, calls: &[Call], label: &str) {
    run(&mut pair.ours, properties, calls, None);
    assert_eq!(pair.system(|| run_system(properties, calls)), None);
    assert_within_a_pixel(pair.pictures(), 8, label);
}

#[test]
fn lit_surfaces_are_the_systems_with_and_without_trim_loops() {
    for (api, seed) in Api::ALL.into_iter().cycle().zip(0..8) {
        let mut pair = Pair::new(api);
        pair.both(stage);
        // This tests the side that a surface faces, and hides the slivers that the system turns over.
        pair.both(|gl| gl.enable(Capability::CullFace));
        let properties = sampled(SamplingMethod::PathLength, 3.0);
        compare(&mut pair, properties, &trimmed(sheet(seed), []), &format!("sheet {seed}"));
        compare(&mut pair, properties, &trimmed(sheet(seed), holes()), &format!("trimmed sheet {seed}"));
    }
}

#[test]
fn each_sampling_method_gives_the_systems_outline() {
    let mut pair = Pair::new(Api::Core);
    pair.both(stage);
    pair.both(|gl| gl.disable(Capability::Lighting));
    for (method, tolerance) in [
        (SamplingMethod::PathLength, 8.0),
        (SamplingMethod::ParametricError, 0.25),
        (SamplingMethod::DomainDistance, 0.02),
        (SamplingMethod::ObjectPathLength, 0.08),
        (SamplingMethod::ObjectParametricError, 0.002),
    ] {
        let properties = sampled(method, tolerance);
        compare(&mut pair, properties, &curve(&Spline::circle()), &format!("a circle by {method}"));
        compare(&mut pair, properties, &trimmed(sheet(9), []), &format!("a sheet by {method}"));
    }
}

#[test]
fn maps_with_knots_of_their_own_and_outlines_are_the_systems() {
    let mut pair = Pair::new(Api::Core);
    pair.both(stage);
    pair.both(|gl| gl.disable(Capability::Lighting));
    let colors =
        (0..6).map(|index| vec4(1.0 - index as f32 / 9.0, (index % 3) as f32 / 2.0, (index % 2) as f32, 1.0));
    let colors = SplineSurface::new([Knots::clamped(2, 3), Knots::clamped(2, 2)], Vec::from_iter(colors));
    let (mut calls, mut properties) = (trimmed(sheet(3), []), sampled(SamplingMethod::PathLength, 4.0));
    calls.insert(1, Call::Surface(colors, Map2::Color4));
    compare(&mut pair, properties, &calls, "colours");
    let collected = collect(&mut pair.ours, properties, &calls);
    assert!(
        collected.colors.len() == collected.normals.len()
            && collected.colors.contains(&vec4(1.0, 0.0, 0.0, 1.0))
    );
    assert!(!pair.ours.is_enabled(Map2::Color4) && pair.ours.get(consts::MAP2_GRID_SEGMENTS).int() == 1);

    pair.both(|gl| gl.color(Vec3::ONE));
    properties.display_mode = DisplayMode::OutlinePatch;
    compare(&mut pair, properties, &trimmed(sheet(3), []), "patches");
    compare(&mut pair, properties, &trimmed(sheet(3), holes()), "trimmed patches");
}

#[test]
fn the_circle_and_the_sphere_are_exact_and_within_each_tolerance() {
    let mut gl = Offscreen::new(400, 400);
    // In this view a unit is 200 pixels.
    for (unit, by_length, by_error) in [
        (200.0, SamplingMethod::PathLength, SamplingMethod::ParametricError),
        (1.0, SamplingMethod::ObjectPathLength, SamplingMethod::ObjectParametricError),
    ] {
        for share in [1.0, 0.2] {
            let (length, error) = (0.3 * share, 0.01 * share);
            let seen = |at: Vec3| if unit > 1.0 { at.with_z(0.0) } else { at };
            for calls in [curve(&Spline::circle()), trimmed(SplineSurface::sphere(), [])] {
                let it = collect(&mut gl, sampled(by_length, length * unit), &calls);
                assert!(it.normals.iter().all(|(at, _)| (at.length() - 1.0).abs() < 1e-5));
                let edges =
                    it.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).chain(it.lines);
                let longest = edges.map(|[from, to]| seen(to - from).length()).fold(0.0, f32::max);
                assert!((length / 3.0..=length).contains(&longest), "{by_length}: {longest} for {length}");

                let it = collect(&mut gl, sampled(by_error, error * unit), &calls);
                let edges =
                    it.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).chain(it.lines);
                let middles = edges.map(|[from, to]| from.midpoint(to));
                let furthest = middles.map(|at| seen(at.normalize() - at).length()).fold(0.0, f32::max);
                assert!((error / 8.0..=error).contains(&furthest), "{by_error}: {furthest} for {error}");
            }
        }
    }
    let sphere = collect(&mut gl, NurbsProperties::default(), &trimmed(SplineSurface::sphere(), []));
    assert!(sphere.normals.iter().all(|(at, normal)| at.abs_diff_eq(*normal, 5e-3)));
    assert!(sphere.triangles.iter().all(|&[a, b, c]| (b - a).cross(c - a).dot(a) >= 0.0));
}

#[test]
fn a_steep_weight_keeps_the_tolerance() {
    let points = [vec4(0.0, 0.0, 0.0, 1.0), 10.0 * vec4(1.0, 1.0, 0.0, 1.0), vec4(2.0, 0.0, 0.0, 1.0)];
    let calls = curve(&Spline::new(Knots::clamped(3, 3), points));
    let it = collect(&mut Offscreen::new(8, 8), sampled(SamplingMethod::ObjectPathLength, 0.05), &calls);
    assert!(it.lines.len() > 50 && it.lines.iter().all(|[from, to]| from.distance(*to) <= 0.05));
}

/// The length of the edges that only one triangle has, matched bit for bit. A crack or a T-junction adds to it.
fn open_length(triangles: &[[Vec3; 3]]) -> f32 {
    let mut edges = HashMap::new();
    for [from, to] in triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]) {
        let [start, end] = [from, to].map(|at| (at + 0.0).to_array().map(f32::to_bits));
        *edges.entry((start.min(end), start.max(end))).or_insert(0.0) +=
            from.distance(to) * start.cmp(&end) as i8 as f32;
    }
    edges.values().map(|length: &f32| length.abs()).sum()
}

#[test]
fn trimming_keeps_the_right_area_and_leaves_no_crack() {
    let mut gl = Offscreen::new(8, 8);
    // The first hole lies along the grid's lines, and the second touches them and runs through its nodes.
    let square = polygon(&[[0.25, 0.25], [0.25, 0.5], [0.625, 0.5], [0.625, 0.25]]);
    let diamond = polygon(&[[0.5, 0.25], [0.25, 0.5], [0.5, 0.75], [0.75, 0.5]]);
    let spike = polygon(&[[0.3, 0.25], [0.2, 0.45], [0.4, 0.45]]);
    let beyond = polygon(&[[-1.0, 0.5], [2.0, 0.5], [0.5, 9.0]]);
    for (loops, area, length) in [
        (vec![], 1.0, 4.0),
        (vec![border(), square], 1.0 - 0.09375, 5.25),
        (vec![border(), diamond], 0.875, 4.0 + 2.0_f32.sqrt()),
        (vec![border(), spike], 0.98, 4.2 + 0.2_f32.sqrt()),
        (vec![beyond], 0.5, 3.0),
        (vec![border(), circle([0.5, 0.5], -0.3), circle([0.5, 0.5], 0.2)], 1.0 - 0.05 * PI, 4.0 + PI),
    ] {
        for steps in [64.0, 77.0] {
            let (mut properties, calls) =
                (sampled(SamplingMethod::DomainDistance, 1.0 / steps), trimmed(flat(), loops.clone()));
            let triangles = collect(&mut gl, properties, &calls).triangles;
            let areas = triangles.iter().map(|&[a, b, c]| f64::from((b - a).cross(c - a).z) / 2.0);
            assert!(areas.clone().all(|area| area > -1e-8));
            assert!((areas.sum::<f64>() as f32 - area).abs() < 1e-4, "{loops:?}");
            assert!(
                (open_length(&triangles) - length).abs() < 1e-3,
                "{loops:?}: {}",
                open_length(&triangles)
            );
            properties.display_mode = DisplayMode::OutlinePolygon;
            assert!(collect(&mut gl, properties, &calls).lines.len() >= 2 * triangles.len());
        }
    }
}

#[test]
fn pieces_of_unlike_size_meet_without_a_crack() {
    let mut gl = Offscreen::new(300, 300);
    stage(&mut gl);
    let sphere = collect(&mut gl, NurbsProperties::default(), &trimmed(SplineSurface::sphere(), []));
    assert!(sphere.triangles.len() > 100 && open_length(&sphere.triangles) < 1e-4);

    // From inside, the sphere fills the view.
    gl.disable(Capability::Lighting);
    gl.load_identity();
    gl.rotate(40.0, [1.0, 2.0, 0.3]);
    let mut properties = NurbsProperties::default();
    properties.culling = true;
    run(&mut gl, properties, &trimmed(SplineSurface::sphere(), []), None);
    assert!(gl.image().pixels().all(|pixel| pixel[0] == 255));
    let triangles = collect(&mut gl, properties, &trimmed(SplineSurface::sphere(), [])).triangles;
    assert!(triangles.len() < 100_000, "what passes the eye took {} triangles", triangles.len());
}

#[test]
fn loaded_matrices_decide_sampling_and_culling() {
    let (mut gl, mut properties) = (Offscreen::new(8, 8), sampled(SamplingMethod::PathLength, 10.0));
    let mut count = |shift: f32, side: i32, culling: bool| {
        let modelview = Mat4::from_translation(Vec3::X * shift);
        properties.sampling_matrices =
            Some(SamplingMatrices { modelview, projection: Mat4::IDENTITY, viewport: [0, 0, side, side] });
        properties.culling = culling;
        collect(&mut gl, properties, &curve(&Spline::circle())).lines.len()
    };
    let whole = count(0.0, 1000, true);
    assert!(whole > 9 * count(0.0, 100, true));
    assert_eq!(
        [count(1.5, 1000, false), count(1.5, 1000, true), count(2.5, 1000, true)],
        [whole, whole / 2, 0]
    );
}

#[test]
fn a_display_list_holds_a_surface() {
    let mut gl = Offscreen::new(SIDE, SIDE);
    stage(&mut gl);
    for calls in [trimmed(sheet(1), []), trimmed(sheet(1), holes())] {
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        let blank = gl.image();
        gl.new_list(1, ListMode::CompileAndExecute);
        run(&mut gl, NurbsProperties::default(), &calls, None);
        gl.end_list();
        let direct = gl.image();
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        gl.call_list(1);
        assert!(direct != blank && direct == gl.image());
    }
}
