//! A trial is one run of the solution, with the moments at which a submission's run has to look the same.

use std::{ops::RangeInclusive, sync::Arc};

use glam::Vec2;

use super::{
    drawing::Drawing,
    objects::Form,
    outcome::Check,
    runs::{Program, Run, Stop},
};
use crate::{capture::series::Schedule, words::tr};

/// The seconds at which a program that is left alone is looked at. They are no multiples of one another, so that no
/// periodic motion is caught always in one pose.
const TIMES: [f32; 5] = [0.02, 0.31, 0.87, 1.93, 3.4];
pub const FRAME: f32 = 1.0 / 60.0;
/// Frames that stay for longer are the steps of a show, such as a traffic light's, and no animation.
const SLOWEST_ANIMATION: f32 = 0.12;
/// A show is searched for its steps at this interval or a longer one, so many times. So many of them are compared.
const SEARCH: (f32, usize) = (0.25, 60);
const MOST_STEPS: usize = 8;
/// Right programs differ by this much time in whether they move before they first draw, and by this share in their
/// speed, as a timer of 16 ms does from 60 frames a second.
const LEAD: f32 = 0.04;
pub const DRIFT: f32 = 0.06;
/// What moves by more pixels between two frames has jumped.
const LONGEST_STEP: f32 = 12.0;

pub struct Moment {
    pub frame: u32,
    pub time: f32,
    /// The numbers of the solution's shots that a right program may show then.
    pub nearby: RangeInclusive<usize>,
    /// What a thing in the wrong place counts against, and the words for when that is, unless it is the start.
    pub occasion: Option<(Check, String)>,
}

pub struct Trial {
    pub script: String,
    pub moments: Vec<Moment>,
    pub run: Run,
    /// Whether its moments are times, and not frames.
    pub is_timed: bool,
}

/// A submission's frame may fall between two of the solution's, so what moves gets half a step of slack.
pub fn allow_for_motion(run: &mut Run, moments: &[Moment]) {
    let shots = run.shots.clone();
    for nearby in moments.iter().map(|it| it.nearby.clone()).filter(|it| it.start() < it.end()) {
        for number in nearby.clone() {
            let next = &shots[if number == *nearby.end() { number - 1 } else { number + 1 }].drawing;
            let mut drawing = Drawing::clone(&shots[number].drawing);
            if drawing.objects.len() == next.objects.len() && drawing.objects != next.objects {
                for (object, next) in drawing.objects.iter_mut().zip(&next.objects) {
                    object.step = object.distance(next, Vec2::ZERO).min(LONGEST_STEP);
                    object.slack +=
                        (object.step / 2.0).min(if object.style.form == Form::Points { 1.0 } else { 6.0 });
                }
                run.shots[number].drawing = Arc::new(drawing);
            }
        }
    }
}

impl Trial {
    /// The solution with no input.
    pub fn at_rest(solution: &dyn Program, base: &Schedule) -> Result<Self, Stop> {
        // Four frames tell how long each lasts.
        let usual = Self::animation(solution, &Schedule { frames: vec![4], ..base.clone() }, FRAME)?;
        let (period, shots) = (usual.run.summary.period, &usual.run.shots);
        // A window that the program resizes at its start gets its final size at once.
        let size = shots[shots.len() - 1].drawing.size;
        let base = &Schedule { size: Some(size.map(|side| side as u32)), ..base.clone() };
        match period {
            Some(period) if period > SLOWEST_ANIMATION || usual.run.steps().count() <= MOST_STEPS => {
                Self::show(solution, base, SEARCH.0.max(period / 4.0))
            }
            Some(period) if 1.1 * period > LEAD => Self::animation(solution, base, period),
            _ if size != usual.size() => Self::animation(solution, base, FRAME),
            _ => Ok(usual),
        }
    }

    /// That of the solution's window at the start.
    pub fn size(&self) -> [usize; 2] {
        self.run.shots[0].drawing.size
    }

    /// A solution whose frames are `period` apart.
    fn animation(solution: &dyn Program, base: &Schedule, period: f32) -> Result<Self, Stop> {
        let times = TIMES.map(|time| time * (period / FRAME / 2.0).max(1.0));
        let windows = times.map(|time| (time, LEAD.max(1.1 * period) + DRIFT * time));
        let steps = |(time, reach): (f32, f32)| {
            (-100..=100).map(move |it| (time + reach * it as f32 / 100.0).max(0.0))
        };
        let run = solution
            .run(&Schedule { times: windows.into_iter().flat_map(steps).collect(), ..base.clone() }, "")?;
        Ok(Self::timed(run, &windows))
    }

    /// A solution that goes on drawing, but seldom changes its picture. It is looked at in the middle of each step.
    fn show(solution: &dyn Program, base: &Schedule, interval: f32) -> Result<Self, Stop> {
        let times = Vec::from_iter((0..SEARCH.1).map(|it| TIMES[0] + it as f32 * interval));
        let run = solution.run(&Schedule { times: times.clone(), ..base.clone() }, "")?;
        let picture = |time: &f32| run.shots[run.at_time(*time)].drawing.colors();
        let steps = Vec::from_iter(times.chunk_by(|a, b| picture(a) == picture(b)));
        // A slow motion has a step at nearly every time of the search.
        let steps = steps.iter().step_by((steps.len() / 20).max(1)).take(MOST_STEPS);
        let middles = steps.map(|it| it[(it.len() - 1) / 2].min(it[0] + 4.0 * interval));
        let windows = Vec::from_iter(middles.map(|time| (time, DRIFT * time)));
        Ok(Self::timed(run, &windows))
    }

    /// Each of the `windows` is a time, and how far from that a right program may be.
    fn timed(mut run: Run, windows: &[(f32, f32)]) -> Self {
        // A second is enough to show that a submission does not stand still.
        let (changes, still) = (run.changes(), [(TIMES[0], 0.0), (TIMES[2], 0.0)]);
        let moment = |(number, &(time, reach)): (usize, &(f32, f32))| Moment {
            frame: if changes { run.shots[run.at_time(time)].stamp.frame } else { 1 + (time / FRAME) as u32 },
            time,
            nearby: run.at_time(time - reach)..=run.at_time(time + reach),
            occasion: (number > 0)
                .then(|| (Check::Motion, tr!("after-seconds", seconds = format!("{time:.1}")))),
        };
        let moments = Vec::from_iter(if changes { windows } else { &still }.iter().enumerate().map(moment));
        allow_for_motion(&mut run, &moments);
        Self { script: String::new(), moments, run, is_timed: true }
    }
}
