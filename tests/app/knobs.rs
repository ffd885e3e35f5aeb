//! Knobs take the same values from text and from clicks, and refuse others clearly.

use egui_kittest::kittest::Queryable;
use glclassic::app::{KnobError, prelude::*};

use crate::harness::{Clicker, Script, catalog};

#[derive(Clone)]
enum Step {
    Add(u8),
    Double,
}

/// Clears to a red that a list of steps computes, a green from a slider, and a blue from a choice.
#[derive(Default)]
struct Mixer {
    steps: Vec<Step>,
    green: u8,
    blue: u8,
    offset: Vec2,
}

impl Program for Mixer {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.list(
            "steps",
            &mut self.steps,
            &[("add", Step::Add(10)), ("double", Step::Double)],
            |knobs, step| {
                if let Step::Add(amount) = step {
                    knobs.slider("amount", amount, 0..=50);
                }
            },
        );
        knobs.slider("green level", &mut self.green, 0..=200);
        knobs.choice("blue", &mut self.blue, &[("none", 0), ("a lot", 255)]);
        knobs.group("Extra", |knobs| {
            knobs.vector("offset", &mut self.offset, -1.0..=1.0);
        });
        if knobs.button("forget") {
            *self = Self::default();
        }
    }

    fn display(&mut self, gl: &mut Gl, _: &mut Glut) {
        let red = self
            .steps
            .iter()
            .fold(0, |red, step| if let Step::Add(more) = step { red + more } else { 2 * red });
        gl.clear_color([red, self.green, self.blue]);
        gl.clear(ClearMask::COLOR);
        gl.swap_buffers();
    }
}

#[test]
fn text_sets_every_kind_of_knob() {
    let mut script = Script::new(Box::<Mixer>::default());
    let settings = [
        ("steps", "add,double,add"),
        ("steps.3.amount", "5"),
        ("green_level", "200"),
        ("blue", "a_lot"),
        ("extra.offset", "-1,0.5"),
    ];
    for (knob, value) in settings {
        script.set(knob, value);
        assert_eq!(script.knob(knob), value);
    }
    assert_eq!(script.pixel(0, 0), [25, 200, 255]);
    script.set("forget", "on");
    assert_eq!(script.pixel(0, 0), [0, 0, 0]);
}

#[test]
fn a_bad_value_changes_nothing_and_says_what_would_do() {
    let mut script = Script::new(Box::<Mixer>::default());
    let before = script.runner.knobs();
    let refused = [
        ("green_level", "201", "a whole number from 0 to 200"),
        ("green_level", "1.5", "a whole number"),
        ("blue", "some", "one of none, a_lot"),
        ("extra.offset", "0", "2 numbers from -1 to 1"),
        ("extra.offset", "0,NaN", "2 numbers"),
        ("steps", "add,halve", "of add, double"),
        ("steps", &"add,".repeat(17), "up to 16"),
        ("forget", "", "on or off"),
    ];
    for (knob, value, hint) in refused {
        let error = script.runner.set(knob, value).unwrap_err();
        assert!(matches!(error, KnobError::BadValue { .. }) && error.to_string().contains(hint), "{error}");
    }
    assert_eq!(
        script.runner.set("steps.1.amount", "1").unwrap_err().to_string(),
        "there is no knob named `steps.1.amount`; the knobs are steps, green_level, blue, extra.offset, forget"
    );
    assert_eq!(script.runner.knobs(), before);
}

#[test]
fn clicks_build_reorder_and_shorten_a_list() {
    let mut gallery = Clicker::of::<Mixer>();
    gallery.click("+ double");
    gallery.click("+ add");
    gallery.enter("amount", "30");
    gallery.enter("green level", "99");
    gallery.choose("blue", "a lot");
    assert_eq!(gallery.pixel(0.5, 0.5), [30, 99, 255]);
    for (button, red) in [("↑", 60), ("×", 30)] {
        gallery.0.get_all_by_label(button).next_back().unwrap().click();
        gallery.0.run();
        assert_eq!(gallery.pixel(0.5, 0.5)[0], red);
    }
    gallery.click("forget");
    assert_eq!(gallery.pixel(0.5, 0.5), [0, 0, 0]);
}

#[test]
fn every_scene_names_its_knobs_apart_and_takes_their_own_values_and_samples() {
    for entry in catalog().entries() {
        let mut script = Script::scene(&entry.name);
        let knobs = script.runner.knobs();
        for knob in &knobs {
            assert_eq!(knobs.iter().filter(|other| other.name == knob.name).count(), 1, "{}", knob.name);
            for value in knob.samples.iter().chain([&knob.value]) {
                let mut runner = glclassic::app::Runner::start(entry.scene.program(), &mut script.gl);
                assert_eq!(runner.set(&knob.name, value), Ok(()), "{}", entry.name);
            }
        }
    }
}
