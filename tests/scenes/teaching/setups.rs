//! Whatever a user does to a scene, its set-up gives the same picture back.

use std::{fs, time::Duration};

use glclassic::{
    app::{Button, Entry, Event, Key, Runner, Setup},
    glam::{Vec2, vec2},
    testing::Offscreen,
};

use super::{entries, start};

const SIZE: [u32; 2] = [320, 200];

fn drag(runner: &mut Runner, gl: &mut Offscreen, button: Button, from: Vec2, by: Vec2) {
    for event in [
        Event::MouseMove(from),
        Event::MouseDown(button),
        Event::MouseMove(from + by),
        Event::MouseUp(button),
    ] {
        runner.send(gl, event);
    }
    runner.display(gl);
}

fn meddle(runner: &mut Runner, gl: &mut Offscreen) {
    for handle in runner.handles().into_iter().step_by(3).take(4) {
        drag(runner, gl, Button::Left, handle, vec2(9.0, -6.0));
    }
    drag(runner, gl, Button::Left, vec2(20.0, 30.0), vec2(30.0, 12.0));
    drag(runner, gl, Button::Middle, vec2(20.0, 30.0), vec2(4.0, 5.0));
    drag(runner, gl, Button::Left, vec2(90.0, 90.0), Vec2::ZERO);
    [Event::Wheel(1.0), Event::KeyDown(Key::Left), Event::KeyDown(Key::Char(' '))]
        .into_iter()
        .for_each(|it| runner.send(gl, it));
    runner.display(gl);
    runner.advance(gl, Duration::from_millis(200));
}

/// Writes the set-up to a file, and draws what is read back.
fn fault(entry: &Entry, runner: &mut Runner, gl: &mut Offscreen, twin: &mut Offscreen) -> Option<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    runner.setup(gl, &entry.name).write(&file).unwrap();
    let (text, setup) = (fs::read_to_string(&file).unwrap(), Setup::read(&file).unwrap());
    let mut restored = start(entry, &setup, twin);
    let (warnings, [old, new]) = (restored.take_warnings(), [gl.image(), twin.image()]);
    // The other half of 02/callbacks counts the calls of this run.
    let compared = old.enumerate_pixels().filter(|(x, ..)| entry.name != "02/callbacks" || *x >= SIZE[0] / 2);
    let wrong = compared.filter(|&(x, y, pixel)| new[(x, y)] != *pixel).count();
    // Points that are stored by their order would open wrongly once a scene had changed that.
    let is_right = warnings.is_empty() && wrong == 0 && !text.contains("[points]");
    (!is_right).then(|| format!("{wrong} pixels differ, {warnings:?}\n{text}"))
}

#[test]
fn a_setup_brings_back_knobs_cameras_points_steps_and_time() {
    let (mut gl, mut twin, mut faults) =
        (Offscreen::new(SIZE[0], SIZE[1]), Offscreen::new(SIZE[0], SIZE[1]), Vec::new());
    for entry in entries() {
        let mut runner = start(&entry, &Setup::of(&entry.name), &mut gl);
        meddle(&mut runner, &mut gl);
        faults.extend(fault(&entry, &mut runner, &mut gl, &mut twin));
        // The first choice is most often the scene's topic, which may have points of its own.
        let mut counts = vec![0, runner.handles().len()];
        let choice =
            runner.knobs().into_iter().find(|knob| knob.accepts.starts_with("one of") && counts[1] > 0);
        for (knob, value) in
            choice.iter().flat_map(|knob| knob.samples.iter().take(6).map(move |value| (knob, value)))
        {
            runner.set(&knob.name, value).unwrap();
            runner.display(&mut gl);
            if !counts.contains(&runner.handles().len()) {
                counts.push(runner.handles().len());
                meddle(&mut runner, &mut gl);
                faults.extend(fault(&entry, &mut runner, &mut gl, &mut twin));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_probe_stays_on_its_object_in_a_picture_of_another_shape() {
    let (mut gl, entries) = (Offscreen::new(600, 450), entries());
    for (link, mark) in
        [("14/whitted?pixel=0.84,0.56", "reflected"), ("08/obj?model=knot&pointer=0.3,0.2", "|")]
    {
        let setup = Setup::from_link(link).unwrap();
        let entry = entries.iter().find(|entry| entry.name == setup.scene()).unwrap();
        let [narrow, wide] = [[640, 560], [1000, 560]].map(|size| {
            gl.resize(size);
            let runner = start(entry, &setup, &mut gl);
            Vec::from_iter(
                runner.text_boxes().iter().map(|it| it.text.clone()).filter(|it| it.contains(mark)),
            )
        });
        assert!(!narrow.is_empty() && narrow == wide, "{narrow:?} {wide:?}");
    }
}
