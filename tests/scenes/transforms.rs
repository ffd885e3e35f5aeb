//! Chapter 03. The closed forms are tested beside the functions, in `cg`.

use glclassic::{
    app::{Event, prelude::*},
    cg::transform::{self, EulerAngles, Step},
    testing::{Api, Oracle, Tolerance},
};

use crate::{
    measure::{assert_same, driver_matrix},
    session::Session,
};

/// An empty context beside the driver.
fn oracle(label: &str) -> Oracle {
    // SAFETY: nothing is drawn.
    unsafe { Oracle::new(label, Api::Core, [1, 1], Visual::default()) }
}

#[test]
fn vectors_survive_degenerate_input() {
    let mut scene = Session::new("03/vectors", Api::Core, "a=0,0,0");
    for knobs in [
        "a=1,0,0 b=-2,0,0",
        "b=0,0,0",
        "topic=frame o=0,0 o+u=1,1 o+v=2,2",
        "topic=line p=1,1 q=1,1",
        "topic=segments a=-2,0 b=1,0 c=0,0 d=3,0",
    ] {
        scene.show(knobs);
        scene.gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn a_dragged_end_snaps_onto_the_other_segment() {
    let mut scene =
        Session::new("03/vectors", Api::Core, "topic=segments snap_to_grid=on a=-4,2 b=4,2 c=0,0 d=0,-3");
    // The picture is 360 pixels wide, and shows 9.4 units.
    let pixel = |at: Vec2| vec2(180.0, 225.0) + at * 360.0 / 9.4;
    let before = scene.show("");
    let dragged = scene.drag(pixel(Vec2::ZERO), pixel(vec2(1.1, 1.9)));
    assert!(dragged != before && dragged == scene.show("c=1,2"));
}

#[test]
fn the_last_call_acts_first_on_the_driver() {
    for (knobs, expected) in [
        ("steps=translate,rotate steps.1.by=3,0 steps.2.angle=90", vec3(3.0, 1.0, 0.0)),
        ("steps=rotate,translate steps.2.by=3,0 steps.1.angle=90", vec3(0.0, 4.0, 0.0)),
        ("steps=rotate,translate steps.2.by=3,0 applied=1", vec3(4.0, 0.0, 0.0)),
    ] {
        let matrix =
            driver_matrix(&mut Session::new("03/affine", Api::Core, knobs).gl, consts::MODELVIEW_MATRIX);
        assert!(matrix.transform_point3(Vec3::X).distance(expected) < 1e-5, "{knobs}");
    }
}

#[test]
fn the_letter_stays_in_view_when_the_calls_are_reordered() {
    let knobs = "steps=scale,rotate,translate steps.1.by=2.3,1.8 steps.2.angle=80 steps.3.by=3.5,-5.5";
    let image = Session::new("03/affine", Api::Core, knobs).show("");
    let color = glclassic::scene::palette::series(0).to_array().map(|it| (it * 255.0).round() as u8);
    let letter =
        image.enumerate_pixels().filter(|(x, _, pixel)| *x < image.width() * 6 / 10 && pixel.0[..3] == color);
    assert!(letter.count() > 100);
}

#[test]
fn the_listed_calls_keep_two_decimals() {
    assert!(Session::new("03/affine", Api::Core, "steps.3.by=0.75,2").says("glScalef(0.75, 2, 1)"));
}

#[test]
fn composed_steps_are_the_drivers_ctm() {
    let mut scene = Session::new(
        "03/affine",
        Api::Core,
        "steps=shear,translate,reflect,rotate,scale steps.1.by=0.5,-0.25 steps.2.by=1,-2 steps.3.angle=30 \
         steps.4.angle=-70 steps.5.by=1.5,-0.5 pivot=0.5,1",
    );
    let steps = [
        Step::Shear(vec2(0.5, -0.25)),
        Step::Translate(vec2(1.0, -2.0)),
        Step::Reflect(30.0),
        Step::Rotate(-70.0),
        Step::Scale(vec2(1.5, -0.5)),
    ];
    assert_same(
        transform::compose(&steps, vec2(0.5, 1.0)),
        driver_matrix(&mut scene.gl, consts::MODELVIEW_MATRIX),
    );
    scene.gl.assert_matches_driver(Tolerance::default());
}

#[test]
fn seven_motions_make_the_drivers_rotation() {
    let (mut gl, mut random) = (oracle("any axis"), fastrand::Rng::with_seed(3));
    let mut vector = || Vec3::ZERO.map(|_| 6.0 * random.f32() - 3.0);
    let upright = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
    for axis in upright.chain((0..50).map(|_| vector())).collect::<Vec<_>>() {
        let (p, angle) = (vector(), 60.0 * vector().x);
        gl.load_identity();
        gl.translate(p);
        gl.rotate(angle, axis);
        gl.translate(-p);
        let motions = transform::unfold_rotation(p, p + axis, angle).unwrap();
        let product = motions.iter().rev().map(|motion| motion.matrix()).product();
        assert_same(product, driver_matrix(&mut gl, consts::MODELVIEW_MATRIX));
    }
}

#[test]
fn euler_angles_are_three_rotations_on_the_driver() {
    let mut gl = oracle("Euler angles");
    gl.rotate(40.0, Vec3::Y);
    gl.rotate(-25.0, Vec3::X);
    gl.rotate(110.0, Vec3::Z);
    let angles = EulerAngles { yaw: 40.0, pitch: -25.0, roll: 110.0 };
    assert_same(angles.matrix(), driver_matrix(&mut gl, consts::MODELVIEW_MATRIX));
}

#[test]
fn each_stage_of_a_rotation_is_drawn_as_the_driver_draws_it() {
    let mut scene = Session::new("03/axis", Api::Core, "");
    for knobs in ["steps=0", "steps=3.5", "p=1,1,1 q=1,1,1", "rotation=euler_angles", "pitch=90"] {
        scene.show(knobs);
        scene.gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn the_arm_matches_the_driver_and_pops_all_that_it_pushes() {
    let mut scene = Session::new("03/hierarchy", Api::Core, "");
    let mut last = scene.gl.image();
    for knobs in
        ["turn=120", "shoulder=-40", "elbow=60", "wrist=50", "twist=90", "grip=50", "stack_at=forearm"]
    {
        scene.show(knobs);
        scene.gl.assert_matches_driver(Tolerance::default());
        assert_eq!(scene.gl.driver_get(consts::MODELVIEW_STACK_DEPTH), [1.0]);
        assert!(std::mem::replace(&mut last, scene.gl.image()) != last, "{knobs} changed nothing");
    }
}

#[test]
fn the_stack_follows_the_walk_through_the_calls() {
    let mut scene = Session::new("03/hierarchy", Api::Core, "");
    assert!(scene.says("25→          draw right finger") && scene.says("6 right finger = hand·T·R"));
    let top = |scene: &Session| {
        let mut texts = scene.runner.text_boxes().iter().map(|it| it.text.clone());
        texts.find(|text| text.starts_with("top of the stack")).unwrap()
    };
    scene.show("call=0");
    let mut tops = vec![top(&scene)];
    // One more press than there are calls must do no harm.
    for _ in 0..31 {
        scene.runner.send(&mut scene.gl, Event::KeyDown(Key::Right));
        scene.show("");
        tops.push(top(&scene));
    }
    // Each push copies the top, and its pop brings that back.
    for (push, pop) in [(1, 30), (4, 29), (8, 28), (12, 27), (17, 21), (22, 26)] {
        assert_eq!([&tops[push], &tops[pop]], [&tops[push - 1]; 2]);
        assert_ne!(tops[pop - 1], tops[pop]);
    }
    assert!(scene.says("30→") && !scene.says("2 base"));
    assert!(scene.show("stack_at=forearm") == scene.show("call=11 step=on step=on back=on back=on"));
    assert!(scene.says("draw forearm") && scene.says("4 forearm = upper arm·T·R"));
}
