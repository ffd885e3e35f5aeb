//! A mistake gets GLU's error and a diagnostic that names the place, and draws nothing.

use glclassic::{
    GluError::*,
    cg::{curve::Knots, surface::SplineSurface},
    glu::{NurbsProperties, Quadric},
    prelude::*,
    testing::{Api, Offscreen},
};

use crate::{
    shapes::{Call::*, *},
    system::Pair,
};

#[track_caller]
fn assert_refused(gl: &mut Offscreen, error: GluError, words: &str, calls: impl FnOnce(&mut Gl)) {
    gl.set_strict(false);
    calls(gl);
    let diagnostics = gl.take_diagnostics();
    assert!(diagnostics.len() == 1 && diagnostics[0].reason.contains(words), "{words}: {diagnostics:#?}");
    assert!(
        diagnostics[0].problem == Problem::Glu(error)
            && diagnostics[0].location.unwrap().file().starts_with("tests")
    );
    assert_eq!([glu::get_error(gl), glu::get_error(gl)], [Some(error), None]);
    assert!(gl.get_error().is_none() && gl.image().pixels().all(|pixel| pixel[0] == 0), "{words}");
}

fn line(knots: &[f32], points: usize, order: i32) -> Vec<Call> {
    let points = (0..points).map(|index| vec4(index as f32 / 4.0, 0.1, 0.0, 1.0)).collect();
    vec![BeginCurve, Curve { knots: knots.into(), points, order, target: Map1::Vertex3 }, EndCurve]
}

#[test]
fn bad_knots_and_calls_out_of_order_get_the_systems_errors() {
    let mut pair = Pair::new(Api::Core);
    let sheet = || Surface(flat(), Map2::Vertex4);
    for (calls, error, words) in [
        (
            line(&[0.0, 0.0, 0.7, 0.4, 1.0, 1.0], 4, 2),
            DecreasingKnots,
            "knot 3 is 0.4, which is less than the 0.7",
        ),
        (line(&[0.0, 0.0, 1.0, 1.0], 1, 3), TooFewKnots, "order 3 needs at least 6 knots"),
        (line(&[0.0, 1.0, 1.0, 2.0], 2, 2), EmptyKnotRange, "from knot 1 to knot 2"),
        (line(&[0.0, 0.0, 1.0, 1.0, 1.0, 2.0, 2.0], 5, 2), KnotMultiplicity, "from knot 2 on"),
        (line(&[0.0; 70], 35, 35), UnsupportedOrder, "the order is 35"),
        (vec![BeginCurve, BeginCurve], CurveNotEnded, "a curve has not ended"),
        (vec![EndCurve], CurveNotBegun, "no curve"),
        (vec![BeginSurface, BeginSurface], SurfaceNotEnded, "has not ended"),
        (vec![EndSurface], SurfaceNotBegun, "no surface"),
        (vec![BeginTrim], TrimOutsideSurface, "no surface"),
        (vec![BeginSurface, sheet(), EndTrim, EndSurface], TrimNotBegun, "no trim loop"),
        (vec![BeginSurface, sheet(), BeginTrim, BeginTrim], TrimNotEnded, "another trim loop"),
        (vec![BeginSurface, sheet(), BeginTrim, EndSurface], TrimOpenAtEnd, "a trim loop has not ended"),
        (vec![BeginSurface, sheet(), border(), EndSurface], PwlOutsideTrim, "no trim loop"),
        (
            vec![BeginSurface, sheet(), BeginTrim, EndTrim, EndSurface],
            InvalidTrim,
            "trim loop 0 has no curve",
        ),
    ] {
        let properties = NurbsProperties::default();
        assert_refused(&mut pair.ours, error, words, |gl| run(gl, properties, &calls, None));
        assert_eq!(pair.system(|| run_system(properties, &calls)), Some(error.raw()), "{words}");
    }
}

/// The system draws nonsense or nothing for these, and seldom says so.
#[test]
fn wrong_counts_and_bad_loops_are_named() {
    let gl = &mut Offscreen::new(32, 32);
    let hole = |x: f32| circle([x, 0.5], -0.2);
    let open = Lines(vec![vec2(0.2, 0.2), vec2(0.2, 0.8), vec2(0.8, 0.5)]);
    let bow_tie = polygon(&[[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]]);
    let later = Knots::new(2, [2.0, 2.0, 3.0, 3.0]).unwrap();
    let apart = Surface(SplineSurface::new([later, Knots::clamped(1, 1)], [Vec4::ONE; 2]), Map2::Color4);
    for (calls, error, words) in [
        (line(&[0.0, 0.0, 0.5, 1.0, 1.0], 2, 2), WrongPointCount, "5 knots of order 2 take 3 control points"),
        (line(&[0.0, 0.0, 0.5, 1.0, 1.0], 4, 2), WrongPointCount, "but the slice holds 16"),
        (line(&[0.0, 0.0, f32::NAN, 1.0, 1.0], 3, 2), InvalidKnot, "knot 2 is NaN"),
        (
            vec![BeginSurface, Surface(flat(), Map2::Normal), EndSurface],
            WrongPointCount,
            "no map gives positions",
        ),
        (vec![BeginSurface, Surface(flat(), Map2::Vertex3), apart, EndSurface], NoCommonDomain, "along u"),
        (
            trimmed(flat(), [border(), open]),
            UnconnectedTrim,
            "trim loop 1 is open: its curve 0 ends at [0.8, 0.5]",
        ),
        (trimmed(flat(), [hole(0.5)]), MisorientedTrim, "trim loop 0 runs clockwise"),
        (
            trimmed(flat(), [border(), circle([0.5, 0.5], 0.2)]),
            MisorientedTrim,
            "trim loop 1 runs anticlockwise",
        ),
        (
            trimmed(flat(), [border(), hole(0.4), hole(0.6)]),
            IntersectingTrims,
            "trim loop 1 crosses loop 2 at [0.5000",
        ),
        (trimmed(flat(), [bow_tie]), IntersectingTrims, "trim loop 0 crosses itself"),
        (trimmed(flat(), [Lines(vec![Vec2::ONE])]), InvalidTrim, "in trim loop 0"),
    ] {
        assert_refused(gl, error, words, |gl| run(gl, NurbsProperties::default(), &calls, None));
    }
    let mut properties = NurbsProperties::default();
    properties.steps[1] = 0.0;
    assert_refused(gl, InvalidProperty, "GLU_V_STEP is 0", |gl| {
        run(gl, properties, &trimmed(flat(), []), None)
    });
}

#[test]
fn a_mistake_spoils_only_its_own_shape() {
    let mut gl = Offscreen::new(32, 32);
    gl.set_strict(false);
    run(&mut gl, NurbsProperties::default(), &[line(&[1.0, 0.0], 1, 1), trimmed(flat(), [])].concat(), None);
    assert_eq!(gl.take_diagnostics().len(), 1);
    gl.assert_pixel(24, 24, [255, 255, 255]);
}

#[test]
fn bad_quadrics_and_images_are_named() {
    let (gl, quadric) = (&mut Offscreen::new(32, 32), Quadric::default());
    assert_refused(gl, InvalidValue, "the radius -1", |gl| quadric.sphere(gl, -1.0, 8, 8));
    assert_refused(gl, InvalidValue, "1×8 faces", |gl| quadric.cylinder(gl, 1.0, 1.0, 1.0, 1, 8));
    assert_refused(gl, InvalidValue, "from radius 2 to radius 1", |gl| quadric.disk(gl, 2.0, 1.0, 8, 1));
    assert_refused(gl, OutOfMemory, "more than 16777216", |gl| quadric.sphere(gl, 1.0, i32::MAX, i32::MAX));

    let (target, internal) = (ImageTarget::Texture2D, InternalFormat::Rgb);
    let image = |size| Pixels::new::<u8, 2>(size, PixelFormat::Rgb, &[0; 75]);
    assert_refused(gl, InvalidOperation, "takes 79 bytes", |gl| {
        glu::build_mipmaps(gl, target, internal, image([5, 5]))
    });
    assert_refused(gl, InvalidValue, "is empty", |gl| {
        glu::build_mipmaps(gl, target, internal, image([0, 4]))
    });
    assert_refused(gl, InvalidValue, "the levels 0..=2", |gl| {
        glu::build_mipmap_levels(gl, target, internal, image([4, 4]), 0, 1..=3);
    });
    let huge = PixelLayout::new([i32::MAX; 2], PixelFormat::Rgb, PixelType::UnsignedByte);
    assert_refused(gl, OutOfMemory, "more than", |gl| glu::scale_image(gl, image([4, 4]), huge, &mut [0; 4]));
}
