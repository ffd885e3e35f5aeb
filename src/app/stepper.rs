//! Play, pause, step and reset, alike in every scene that steps.

use super::{Glut, Key, Knobs, Sidebar};
use crate::scene::palette;

/// A place in a run of steps, such as those of an iterator.
///
/// It keeps the *share* of the run that is done, so a finished run stays finished when a dragged point makes
/// it longer. A scene hands it its knobs and keys, and asks it in `display` how many steps to take.
#[derive(Clone, Debug)]
pub struct Stepper {
    progress: f64,
    /// The single steps asked for since the last frame. Only a frame knows how long the run is.
    pending: i32,
    playing: bool,
    looping: bool,
    speed: f32,
    /// The time of the last frame, if that was played.
    played_at: Option<f32>,
}

impl Stepper {
    /// One that is paused at a share of its run, from 0 to 1.
    pub fn paused_at(progress: f64) -> Self {
        let progress = progress.clamp(0.0, 1.0);
        Self { progress, pending: 0, playing: false, looping: false, speed: 1.0, played_at: None }
    }

    /// One that plays from a share of its run, and starts again at the end.
    pub fn looping_from(progress: f64) -> Self {
        Self { playing: true, looping: true, ..Self::paused_at(progress) }
    }

    /// Declares `play`, `step`, `back`, `reset`, `progress` and `speed`. Call it after the scene's own knobs.
    pub fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.heading("Steps");
        knobs.toggle("play", &mut self.playing);
        if knobs.button("step") {
            self.step(1);
        }
        if knobs.button("back") {
            self.step(-1);
        }
        if knobs.button("reset") {
            self.go_to(0.0);
        }
        if knobs.slider("progress", &mut self.progress, 0.0..=1.0) {
            self.go_to(self.progress);
        }
        knobs.log_slider("speed", &mut self.speed, 0.1..=10.0);
    }

    /// Space plays and pauses, → and ← step, Home resets, and End finishes.
    pub fn keyboard(&mut self, glut: &mut Glut, key: Key) {
        match key {
            Key::Char(' ') => self.playing = !self.playing,
            Key::Right => self.step(1),
            Key::Left => self.step(-1),
            Key::Home => self.go_to(0.0),
            Key::End => self.go_to(1.0),
            _ => return,
        }
        glut.post_redisplay();
    }

    fn step(&mut self, by: i32) {
        (self.pending, self.playing) = (self.pending.saturating_add(by), false);
    }

    fn go_to(&mut self, progress: f64) {
        (self.progress, self.pending, self.playing, self.played_at) = (progress, 0, false, None);
    }

    /// Returns how many of `total` steps are done, and says so in the sidebar. Call it once in each `display`.
    /// Playing takes `per_second` steps a second, times the knob `speed`.
    pub fn advance(
        &mut self,
        glut: &mut Glut,
        sidebar: &mut Sidebar,
        total: usize,
        per_second: f32,
    ) -> usize {
        let done = self.count(glut.time(), total, per_second);
        if self.playing {
            glut.post_redisplay();
        }
        let state = if self.playing { "playing" } else { "paused" };
        sidebar.card(palette::INK, format!("step {done} of {total}, {state}"));
        sidebar.details(|sidebar| sidebar.line(palette::MUTED, "keys: Space ← → Home End"));
        done
    }

    fn count(&mut self, now: f32, total: usize, per_second: f32) -> usize {
        let length = total.max(1) as f64;
        if self.pending != 0 {
            let done = (self.progress * length).round() + f64::from(std::mem::take(&mut self.pending));
            self.progress = (done / length).clamp(0.0, 1.0);
        }
        match self.played_at.filter(|_| self.playing) {
            Some(before) => {
                self.progress += f64::from((now - before) * per_second * self.speed) / length;
                self.progress = if self.looping { self.progress.fract() } else { self.progress.min(1.0) };
                self.playing = self.progress < 1.0;
            }
            None if self.playing && self.progress == 1.0 => self.progress = 0.0,
            None => {}
        }
        self.played_at = self.playing.then_some(now);
        (self.progress * total as f64).round() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_single_and_stop_at_both_ends() {
        let mut stepper = Stepper::paused_at(0.0);
        let done = [-1, 1, 1, 1, 1, -1].map(|by| {
            stepper.step(by);
            stepper.count(0.0, 3, 1.0)
        });
        assert_eq!(done, [0, 1, 2, 3, 3, 2]);
        assert_eq!(stepper.count(0.0, 0, 1.0), 0);
    }

    #[test]
    fn playing_follows_the_clock_but_not_through_a_pause() {
        let mut stepper = Stepper::paused_at(0.0);
        let frames = [(true, 5.0), (true, 6.0), (false, 7.0), (true, 50.0), (true, 52.0), (true, 99.0)];
        let done = frames.map(|(playing, now)| {
            stepper.playing = playing;
            stepper.count(now, 20, 4.0)
        });
        assert_eq!((done, stepper.playing), ([0, 4, 4, 4, 12, 20], false));
        stepper.playing = true;
        assert_eq!(stepper.count(100.0, 20, 4.0), 0, "a finished run is played from its start");
    }

    #[test]
    fn a_loop_starts_again() {
        let mut stepper = Stepper::looping_from(0.5);
        assert_eq!([0.0, 2.0, 3.0].map(|now| stepper.count(now, 20, 4.0)), [10, 18, 2]);
    }
}
