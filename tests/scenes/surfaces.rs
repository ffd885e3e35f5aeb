//! Chapters 8 to 10 in an upright window and in the light theme, and their state as knobs.

use glclassic::{
    app::{Catalog, Event, Runner, Theme},
    glam::{Vec2, Vec3, vec2},
    scene::palette,
    testing::{Api, Offscreen},
};

use crate::{
    measure::bounds_of,
    session::{SIZE, Session},
};

fn start_upright(name: &str) -> (Offscreen, Runner) {
    let mut gl = Offscreen::new(390, 700);
    let program = Catalog::new(glclassic::chapters::CHAPTERS).find(name).unwrap().scene.program();
    let mut runner = Runner::start(program, &mut gl);
    runner.display(&mut gl);
    (gl, runner)
}

fn values(runner: &mut Runner) -> Vec<(String, String)> {
    runner.knobs().into_iter().map(|knob| (knob.name, knob.value)).collect()
}

#[test]
fn dragged_points_are_restored_from_the_knobs() {
    // Each area, from the upper left corner, has handles of the colour, and the leftmost is dragged.
    let whole = [Vec2::new(0.0, 50.0), vec2(360.0, 450.0)];
    let inset = [vec2(380.0, 0.0), vec2(600.0, 170.0)];
    let cases = [
        ("08/bezier", "", palette::INK, whole),
        ("08/nurbs", "", palette::INK, whole),
        ("08/nurbs", "", palette::ORANGE, inset),
        ("08/nurbs", "", palette::YELLOW, inset),
        ("08/sweep", "", palette::INK, inset),
        ("08/sweep", "sweep=path", palette::INK, whole),
        ("08/subdivision", "topic=curve", palette::YELLOW, whole),
    ];
    for (name, settings, color, [min, max]) in cases {
        let mut session = Session::new(name, Api::Core, settings);
        let (image, before) = (session.gl.image(), values(&mut session.runner));
        let within = |at: Vec2| at.cmpge(min).all() && at.cmplt(max).all();
        let left = bounds_of(&image, color, within)[0].x;
        let top = bounds_of(&image, color, |at| within(at) && at.x == left)[0].y;
        let handle = vec2(left + 7.0, SIZE[1] as f32 - top);
        let dragged = session.drag(handle, handle + 12.0);

        let changed = values(&mut session.runner).into_iter().filter(|knob| !before.contains(knob));
        let saved = String::from_iter(changed.map(|(knob, value)| format!(" {knob}={value}")));
        assert!(!saved.is_empty(), "{name}: no handle at {handle}");
        let restored = Session::new(name, Api::Core, &format!("{settings}{saved}")).gl.image();
        assert!(restored == dragged && restored != image, "{name}{saved}");
    }
}

#[test]
fn a_retaken_sphere_map_is_a_knob() {
    let mut session = Session::new("10/environment", Api::Core, "model=cube");
    session.drag(vec2(100.0, 300.0), vec2(150.0, 300.0));
    let retaken = session.show("retake_sphere_map=on");
    assert!(session.show("taken_from=14,7") != retaken && session.show("taken_from=-6,7") == retaken);
}

#[test]
fn the_pointer_stays_on_the_model_above_a_sidebar() {
    let (mut gl, mut runner) = start_upright("08/obj");
    // The picture is the upper 390 by 385 pixels, and the lighthouse is in its middle.
    for at in [vec2(195.0, 192.5), vec2(5.0, 5.0), vec2(195.0, 600.0)] {
        runner.send(&mut gl, Event::MouseMove(at));
        runner.display(&mut gl);
        assert!(values(&mut runner).contains(&("pointer".into(), "0,0".into())), "{at}");
    }
}

#[test]
fn both_samplers_fill_an_upright_floor_and_follow_the_theme() {
    let (mut gl, mut runner) = start_upright("10/filtering");
    for sampler in ["shaders", "cpu"] {
        runner.set("sampler", sampler).unwrap();
        for theme in [Theme::Light, Theme::Dark] {
            theme.make_current();
            runner.display(&mut gl);
            let is_sky = |y| {
                let [red, green, blue, ..] = gl.image()[(20, y)].0.map(f32::from);
                Vec3::new(red, green, blue).abs_diff_eq(255.0 * palette::themed(palette::BACKGROUND), 1.0)
            };
            assert_eq!([50, 85, 425].map(is_sky), [true, false, false], "{sampler} {theme:?}");
        }
    }
}
