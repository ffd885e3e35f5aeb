//! Takes a set-up from a running program, and gives one back to it.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use glam::Vec3;

use super::{Picture, Setup};
use crate::{
    Gl,
    app::{Glut, Knobs, Program, Runner, Theme, knobs::Stored, runner::FRAME},
    state::StateKey,
    ui::words::tr,
};

/// Timers and `idle` are replayed for at most this much of a set-up's time. A window also stops after the second.
const LONGEST_REPLAY: Duration = Duration::from_secs(3600);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// What a runner needs to take and restore set-ups.
#[derive(Default)]
pub(in crate::app) struct Restoring {
    /// A set-up is applied to every frame until the jobs have ended, since reading a file may reset knobs and cameras.
    setup: Option<Setup>,
    is_on_show: bool,
    /// Whether the last frame changed knobs that the set-up has since put back.
    is_stale: bool,
    warnings: Vec<String>,
    /// Where each dragged point started and where it is, or `None` if a knob follows it.
    points: BTreeMap<usize, Option<[Vec3; 2]>>,
    knobs_before_drag: Option<Stored>,
}

impl Restoring {
    pub fn yield_to_user(&mut self) {
        self.setup.take_if(|_| self.is_on_show);
    }

    pub fn before_frame(&mut self, program: &mut dyn Program, glut: &mut Glut) {
        self.knobs_before_drag = glut.drag.holds_point().then(|| Knobs::store(program));
        let Some(setup) = &self.setup else { return };
        self.is_on_show = true;
        Knobs::restore(program, &setup.knobs);
        let starts = self.points.iter().filter_map(|(&index, ends)| Some((index, (*ends)?[0])));
        glut.drag.wanted_points = starts.chain(setup.points.clone()).collect();
        glut.drag.wanted_cameras = setup.cameras.clone();
    }

    pub fn after_frame(&mut self, program: &mut dyn Program, glut: &mut Glut) {
        let knob_follows =
            self.knobs_before_drag.take().is_some_and(|before| before != Knobs::store(program));
        let mut is_unconfirmed = false;
        for (index, &[before, now]) in glut.drag.moves.iter().enumerate() {
            if before != now || self.points.contains_key(&index) {
                let known = self.points.entry(index).or_insert(Some([before, now]));
                *known = known.filter(|_| !(knob_follows && before != now)).map(|[start, _]| [start, now]);
                is_unconfirmed |= known.is_some() && before != now && self.setup.is_none();
            }
        }
        self.points.retain(|_, ends| ends.is_none_or(|[start, now]| start != now));
        // The next frame shows whether the program has kept the point where it was dragged.
        glut.post_redisplay_if(is_unconfirmed);
        if let Some(setup) = self.setup.take_if(|_| !glut.has_running_jobs()) {
            let drawn = Knobs::store(program);
            let warnings = Knobs::restore(program, &setup.knobs);
            self.warn(warnings);
            self.is_stale = Knobs::store(program) != drawn;
            glut.post_redisplay_if(self.is_stale);
        }
    }

    fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        self.warnings =
            indexmap::IndexSet::<_>::from_iter(self.warnings.drain(..).chain(warnings)).into_iter().collect();
    }
}

impl Runner {
    /// Starts a program in a set-up, and displays it.
    pub fn start_in(setup: &Setup, program: Box<dyn Program>, gl: &mut Gl) -> Self {
        let mut runner = Self::start(program, gl);
        runner.replay(gl, setup, Self::display);
        runner
    }

    /// Runs a new program up to the set-up's time, for what its timers and `idle` keep in no knob.
    pub(crate) fn replay(&mut self, gl: &mut Gl, setup: &Setup, mut display: impl FnMut(&mut Self, &mut Gl)) {
        self.glut.samples_grow_from = setup.time.as_secs_f32();
        self.restore(gl, setup);
        // As in a window, a first frame comes before any time passes. It may be what starts an animation.
        display(self, gl);
        if !setup.time.is_zero() {
            let (start, is_window) = (Instant::now(), self.glut.background_jobs.is_some());
            while self.glut.now + FRAME < setup.time.min(LONGEST_REPLAY)
                && !(is_window && start.elapsed() > LONGEST_WAIT)
            {
                self.tick(gl, self.glut.now + FRAME);
            }
            self.tick(gl, setup.time);
            display(self, gl);
            self.restore(gl, setup);
            display(self, gl);
        }
        if self.restoring.is_stale {
            display(self, gl);
        }
    }

    /// Has the next frame drawn in a set-up, except that the clock runs on.
    pub(crate) fn restore(&mut self, gl: &mut Gl, setup: &Setup) {
        gl.overrides_mut().clear();
        for (name, text) in &setup.overrides {
            match StateKey::named(name).and_then(|key| Some((key, key.parse(text)?))) {
                Some((key, value)) => gl.overrides_mut().set(key, value),
                None => self.restoring.warn([tr!("unknown-override", name = name, value = text)]),
            }
        }
        Knobs::restore(&mut *self.program, &setup.knobs);
        (self.restoring.setup, self.restoring.is_on_show) = (Some(setup.clone()), false);
        self.glut.post_redisplay();
    }

    /// The set-up of the last frame, with any knobs that have been set since.
    pub fn setup(&mut self, gl: &Gl, scene: &str) -> Setup {
        let moved = self.restoring.points.iter().filter_map(|(&index, ends)| Some((index, (*ends)?)));
        let mut setup = Setup {
            knobs: Knobs::store(&mut *self.program),
            cameras: self.glut.drag.cameras.clone(),
            points: moved.map(|(index, [_, now])| (index, now)).collect(),
            overrides: gl
                .overrides()
                .iter()
                .map(|(key, value)| (key.to_string(), key.print(value)))
                .collect(),
            time: self.glut.now,
            ..Setup::of(scene)
        };
        if let Some(waiting) = &self.restoring.setup {
            setup.knobs.add_changes(&Stored::default(), &waiting.knobs);
            setup.cameras.extend(waiting.cameras.iter().skip(setup.cameras.len()));
        }
        setup
    }

    /// The same for a file of the last frame.
    pub(crate) fn picture_setup(&mut self, gl: &Gl, scene: &str) -> Setup {
        let samples = self.glut.traced_samples.map(|[shown, _]| shown);
        let picture = Picture { size: gl.size(), scale: self.glut.scale, theme: Theme::current(), samples };
        Setup { picture: Some(picture), ..self.setup(gl, scene) }
    }

    /// What could not be restored of a set-up, since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.restoring.warnings)
    }
}
