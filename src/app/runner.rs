//! GLUT's main loop without the loop: it turns events and the passing of time into callbacks.

use std::{path::Path, time::Duration};

use super::{Button, Event, Glut, Knob, KnobError, Knobs, Program};
use crate::{Gl, Visual};

/// One sixtieth of a second, rounded up so that sixty frames reach a timer of one second.
pub(super) const FRAME: Duration = Duration::from_nanos(16_666_667);

/// Runs a [`Program`] on any context. A window feeds it real input and time; a test feeds it a script.
///
/// ```no_run
/// # use glclassic::{app::*, testing::Offscreen};
/// # fn test(program: Box<dyn Program>) {
/// let mut gl = Offscreen::new(320, 240);
/// let mut runner = Runner::start(program, &mut gl);
/// runner.send(&mut gl, Event::KeyDown(Key::Left));
/// runner.advance(&mut gl, std::time::Duration::from_secs(2));
/// gl.assert_pixel(160, 120, [255, 0, 0]);
/// # }
/// ```
pub struct Runner {
    program: Box<dyn Program>,
    pub(crate) glut: Glut,
    visual: Visual,
    held: Vec<Button>,
    frames: u64,
}

impl Runner {
    /// Gives `gl` the program's buffers, and calls `init` and `reshape`. Nothing is displayed yet.
    pub fn start(program: Box<dyn Program>, gl: &mut Gl) -> Self {
        Self::start_at_scale(program, gl, 1.0)
    }

    /// The same on a screen with `scale` pixels to a point.
    pub(crate) fn start_at_scale(program: Box<dyn Program>, gl: &mut Gl, scale: f32) -> Self {
        let mut runner =
            Self { visual: program.visual(), program, glut: Glut::new(), held: Vec::new(), frames: 0 };
        gl.set_visual(runner.visual);
        (runner.glut.size, runner.glut.scale) = (gl.size(), scale);
        runner.program.init(gl, &mut runner.glut);
        runner.reshape(gl);
        runner
    }

    /// Changes the size in pixels and the pixels to a point, and calls `reshape` if either is new.
    pub fn resize(&mut self, gl: &mut Gl, size: [u32; 2], scale: f32) {
        if (size, scale) != (self.glut.size, self.glut.scale) {
            gl.resize(size);
            (self.glut.size, self.glut.scale) = (size, scale);
            self.reshape(gl);
        }
    }

    pub(super) fn reshape(&mut self, gl: &mut Gl) {
        let [width, height] = self.glut.size;
        self.program.reshape(gl, &mut self.glut, width as i32, height as i32);
        self.glut.post_redisplay();
    }

    /// Calls the callback that the event belongs to.
    pub fn send(&mut self, gl: &mut Gl, event: Event) {
        let Self { program, glut, held, .. } = self;
        let mouse = glut.mouse();
        match event {
            Event::KeyDown(key) => program.keyboard(gl, glut, key),
            Event::KeyUp(key) => program.keyboard_up(gl, glut, key),
            Event::Modifiers(modifiers) => glut.modifiers = modifiers,
            Event::MouseMove(at) => {
                glut.redisplay |= glut.pointer.moved(at);
                if held.is_empty() {
                    program.passive_motion(gl, glut, at)
                } else {
                    program.motion(gl, glut, at)
                }
            }
            Event::MouseDown(button) if !glut.menus.contains_key(&button) && !held.contains(&button) => {
                held.push(button);
                glut.pointer.pressed(button, glut.scale);
                program.mouse(gl, glut, button, true, mouse);
            }
            Event::MouseUp(button) if held.contains(&button) => {
                held.retain(|&other| other != button);
                glut.pointer.released(button);
                program.mouse(gl, glut, button, false, mouse);
            }
            Event::MouseDown(_) | Event::MouseUp(_) => {}
            Event::Wheel(notches) => {
                glut.redisplay |= glut.pointer.scrolled(notches);
                program.wheel(gl, glut, notches, mouse);
            }
            Event::Menu(value) => program.menu(gl, glut, value),
        }
    }

    /// Sets the clock, and calls the timers that have run out and then `idle`.
    pub(super) fn tick(&mut self, gl: &mut Gl, now: Duration) {
        self.follow_visual(gl);
        self.glut.now = now;
        // Taken out first, so that a timer that sets itself again at once waits for the next frame.
        let due = self.glut.timers.partition_point(|&(due, _)| due <= now);
        for (_, value) in self.glut.timers.drain(..due).collect::<Vec<_>>() {
            self.program.timer(gl, &mut self.glut, value);
        }
        if self.glut.idle {
            self.program.idle(gl, &mut self.glut);
        }
    }

    /// Lets time pass in frames of 1/60 s, with their timers and `idle`. Then it displays once, if asked to.
    pub fn advance(&mut self, gl: &mut Gl, time: Duration) {
        let end = self.glut.now + time;
        while self.glut.now < end {
            self.tick(gl, end.min(self.glut.now + FRAME));
        }
        self.follow_visual(gl);
        if self.glut.redisplay {
            self.display(gl);
        }
    }

    /// Calls `display` now, asked for or not.
    pub fn display(&mut self, gl: &mut Gl) {
        self.follow_visual(gl);
        self.glut.redisplay = false;
        self.glut.pointer.begin_frame();
        gl.raw_begin_display();
        self.program.display(gl, &mut self.glut);
        gl.raw_end_display();
        self.glut.pointer.end_frame();
        self.glut.text.end_frame(gl);
        self.frames += 1;
    }

    fn follow_visual(&mut self, gl: &mut Gl) {
        let wanted = self.program.visual();
        if wanted != self.visual {
            self.visual = wanted;
            gl.set_visual(wanted);
            self.glut.post_redisplay();
        }
    }

    /// How long the program can be left alone, or `None` if only input will wake it.
    #[doc(hidden)]
    pub fn next_wake(&self) -> Option<Duration> {
        if self.glut.redisplay || self.glut.idle {
            return Some(Duration::ZERO);
        }
        self.glut.timers.first().map(|&(due, _)| due.saturating_sub(self.glut.now))
    }

    /// How often `display` has run.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// The knobs that the program declares at present.
    pub fn knobs(&mut self) -> Vec<Knob> {
        Knobs::describe(&mut *self.program)
    }

    /// Sets a knob from text, as `--set name=value` does.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), KnobError> {
        self.glut.post_redisplay();
        Knobs::set(&mut *self.program, name, value)
    }

    /// Gives files to the [file knobs](Knobs::file) that take their kinds, as dropping them on the window does.
    /// If none takes any, that is [reported](Glut::report_error).
    pub fn drop_files(&mut self, paths: &[&Path]) {
        self.glut.post_redisplay();
        self.glut.error = Knobs::drop_files(&mut *self.program, paths).err();
    }

    /// The last error that the program has [reported](Glut::report_error) since this was asked.
    pub fn take_error(&mut self) -> Option<String> {
        self.glut.error.take()
    }

    pub(super) fn show_knobs(&mut self, ui: &mut egui::Ui) {
        self.glut.redisplay |= Knobs::show(&mut *self.program, ui);
    }

    pub(super) fn show_panels(&mut self, ui: &mut egui::Ui) {
        self.glut.redisplay |= self.program.panels(ui);
    }

    pub(super) fn restarted(&self) -> Option<Box<dyn Program>> {
        self.program.restarted()
    }

    /// Whether the program has seen a button go down and not yet come up.
    pub(super) fn is_dragging(&self) -> bool {
        !self.held.is_empty()
    }
}
