//! Long work: at once without a window, and under a progress bar in one.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use glclassic::app::prelude::*;

use crate::harness::{Clicker, Script, bytes, catalog};

/// Holds back the work for green.
static RELEASED: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
struct Slow {
    wanted: usize,
    color: Job<usize, Vec3>,
}

impl Program for Slow {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("color", &mut self.wanted, &[("red", 0), ("green", 1), ("blue", 2)]);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.color.update(glut, "Mixing", self.wanted, |wanted, progress| {
            progress.report(0.5);
            thread::sleep(Duration::from_millis(30));
            while wanted == 1 && !RELEASED.load(Ordering::Relaxed) {
                if progress.should_stop() {
                    return Vec3::ONE;
                }
                thread::sleep(Duration::from_millis(1));
            }
            Vec3::AXES[wanted]
        });
        gl.clear_color(self.color.result().copied().unwrap_or_default());
        gl.clear(ClearMask::COLOR);
        gl.swap_buffers();
    }
}

#[test]
fn without_a_window_the_first_frame_has_the_result() {
    let mut script = Script::new(Box::new(Slow::default()));
    assert_eq!(script.pixel(5, 5), bytes(Vec3::X));
    script.set("color", "blue");
    assert_eq!(script.pixel(5, 5), bytes(Vec3::Z));
}

#[test]
fn in_a_window_the_old_result_stays_under_a_bar_until_the_new_one_comes() {
    let mut clicker = Clicker::of::<Slow>();
    clicker.0.state_mut().0.work_in_background();
    let choose = |clicker: &mut Clicker, color| {
        for label in ["color", color] {
            clicker.click_while_busy(label);
        }
    };
    let wait_for = |clicker: &mut Clicker, color: Vec3| {
        for _ in 0..2000 {
            clicker.0.step();
            assert_ne!(clicker.pixel(0.5, 0.1), bytes(Vec3::ONE), "work that stopped early is dropped");
            if clicker.pixel(0.5, 0.1) == bytes(color) {
                return;
            }
            thread::sleep(Duration::from_millis(5));
        }
        panic!("{color} never came");
    };
    choose(&mut clicker, "green");
    assert!(clicker.shows("Mixing"));
    assert_eq!(clicker.pixel(0.5, 0.1), bytes(Vec3::X));
    choose(&mut clicker, "blue");
    wait_for(&mut clicker, Vec3::Z);
    choose(&mut clicker, "green");
    RELEASED.store(true, Ordering::Relaxed);
    wait_for(&mut clicker, Vec3::Y);
    clicker.0.run();
    assert!(!clicker.shows("Mixing"));
}

#[test]
fn scenes_that_bake_textures_draw_cleanly_meanwhile_and_reach_the_same_picture() {
    for entry in catalog().entries().iter().filter(|entry| entry.name.starts_with("10/")) {
        let mut clicker = Clicker::open(&catalog(), &entry.name, [800.0, 300.0], 1.0);
        let finished = clicker.image();
        clicker.0.state_mut().0.work_in_background();
        clicker.click_while_busy("Reset");
        let arrives = (0..20_000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            clicker.0.step();
            clicker.image() == finished
        });
        assert!(arrives, "{}", entry.name);
    }
}
