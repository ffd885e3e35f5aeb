//! A trial is one run of the solution, with the moments at which a submission's run has to look the same.

use std::{ops::RangeInclusive, sync::Arc};

use glam::Vec2;
use rayon::prelude::*;

use super::{
    assignment::Assignment,
    drawing::Drawing,
    objects::Form,
    outcome::Check,
    probes,
    runs::{Program, Run, Stop},
};
use crate::{capture::series::Schedule, words::tr};

/// The seconds at which a program that is left alone is looked at. They are no multiples of one another, so that no
/// periodic motion is caught always in one pose.
const TIMES: [f32; 5] = [0.02, 0.31, 0.87, 1.93, 3.4];
pub const FRAME: f32 = 1.0 / 60.0;
/// A solution with slower frames is watched for longer, up to this many times as long.
const MOST_STRETCH: f32 = 4.0;
/// Frames that stay for longer are the steps of a show, and no animation.
const SLOWEST_ANIMATION: f32 = 0.12;
/// Right programs differ by this much time in whether they move before they first draw, and by this share in their
/// speed, as a timer of 16 ms does from 60 frames a second.
const LEAD: f32 = 0.04;
const DRIFT: f32 = 0.06;
/// The frames between two probes, and between input and the look at its effect.
const PROBE_FRAMES: u32 = 8;
const REACTION_FRAMES: u32 = 3;
/// What moves by more pixels between two frames has jumped.
const LONGEST_STEP: f32 = 12.0;
const MOST_REACTIONS: usize = 12;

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
fn allow_for_motion(run: &mut Run, moments: &[Moment]) {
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
        let usual = Self::paced(solution, &Schedule { frames: vec![4], ..base.clone() }, FRAME)?;
        let (period, sizes) =
            (usual.run.summary.period.unwrap_or(FRAME), usual.run.shots.iter().map(|it| it.drawing.size));
        if 1.1 * period <= LEAD && sizes.clone().all(|it| it == usual.size()) {
            return Ok(usual);
        }
        // A window that the program resizes at its start gets its final size at once.
        let size = sizes.last().map(|it| it.map(|side| side as u32));
        Self::paced(solution, &Schedule { size, ..base.clone() }, period.max(FRAME))
    }

    /// That of the solution's window at the start.
    pub fn size(&self) -> [usize; 2] {
        self.run.shots[0].drawing.size
    }

    /// `period` is the time between its frames.
    fn paced(solution: &dyn Program, base: &Schedule, period: f32) -> Result<Self, Stop> {
        let window = |time: f32| {
            let time = time * (period / FRAME / 2.0).clamp(1.0, MOST_STRETCH);
            if period > SLOWEST_ANIMATION {
                let middle = ((time / period).floor() + 0.5) * period;
                return (middle, (DRIFT * middle).min(0.4 * period));
            }
            (time, LEAD.max(1.1 * period) + DRIFT * time)
        };
        let windows = TIMES.map(window);
        let steps = |(time, reach): (f32, f32)| {
            (-100..=100).map(move |it| (time + reach * it as f32 / 100.0).max(0.0))
        };
        let schedule = Schedule { times: windows.into_iter().flat_map(steps).collect(), ..base.clone() };
        let mut run = solution.run(&schedule, "")?;
        let moment = |(number, (time, reach)): (usize, (f32, f32))| Moment {
            frame: if run.changes() {
                run.shots[run.at_time(time)].stamp.frame
            } else {
                1 + (time / FRAME) as u32
            },
            time,
            nearby: run.at_time(time - reach)..=run.at_time(time + reach),
            occasion: (number > 0)
                .then(|| (Check::Motion, tr!("after-seconds", seconds = format!("{time:.1}")))),
        };
        let mut moments = Vec::from_iter(windows.into_iter().enumerate().map(moment));
        if !run.changes() {
            // A second is enough to show that a submission does not stand still.
            moments = vec![moments.remove(0), moments.remove(1)];
        }
        allow_for_motion(&mut run, &moments);
        Ok(Self { script: String::new(), moments, run, is_timed: true })
    }

    /// The solution under a script whose events come before the frames `events`, at the frames `looks`.
    fn scripted(
        solution: &dyn Program,
        base: &Schedule,
        script: String,
        events: &[u32],
        mut looks: Vec<(u32, String)>,
    ) -> Result<Self, Stop> {
        looks.sort();
        looks.dedup_by_key(|it| it.0);
        let window = |frame: u32| {
            // No frame from the other side of an event is right.
            let (reach, next) =
                (2 + (DRIFT * frame as f32).min(12.0) as u32, events.partition_point(|it| *it <= frame));
            let first = frame.saturating_sub(reach).max(events[..next].last().copied().unwrap_or(1));
            first..=(frame + reach).min(events.get(next).map_or(u32::MAX, |it| it - 1))
        };
        let schedule =
            Schedule { frames: looks.iter().flat_map(|it| window(it.0)).collect(), ..base.clone() };
        let mut run = solution.run(&schedule, &script)?;
        let moment = |(frame, occasion): (u32, String)| Moment {
            frame,
            time: run.shots[run.at_frame(frame)].stamp.time + 0.001,
            nearby: run.at_frame(*window(frame).start())..=run.at_frame(*window(frame).end()),
            occasion: Some((
                if events.first().is_some_and(|it| *it <= frame) { Check::Input } else { Check::Motion },
                occasion,
            )),
        };
        let moments = Vec::from_iter(looks.into_iter().map(moment));
        allow_for_motion(&mut run, &moments);
        Ok(Self { script, moments, run, is_timed: false })
    }

    /// The solution at the assignment's frames and after its events, if it has either.
    pub fn assigned(
        solution: &dyn Program,
        base: &Schedule,
        assignment: &Assignment,
    ) -> Result<Option<Self>, Stop> {
        let events = assignment.event_frames().unwrap_or_default();
        let next = events.iter().skip(1).map(|it| it - 1).chain([u32::MAX]);
        let mut reactions = Vec::from_iter(
            events
                .iter()
                .zip(next)
                .filter(|(frame, free)| free > frame)
                .map(|(frame, free)| free.min(frame + REACTION_FRAMES)),
        );
        let last = reactions.pop();
        let reactions = reactions.iter().copied().step_by(reactions.len().div_ceil(MOST_REACTIONS).max(1));
        let frames = reactions
            .chain(last.into_iter().flat_map(|it| [it, it + 40]))
            .chain(assignment.frames.iter().copied());
        let looks = Vec::from_iter(frames.map(|frame| (frame, tr!("at-frame", frame = frame))));
        let script = assignment.events.clone().unwrap_or_default();
        (!looks.is_empty()).then(|| Self::scripted(solution, base, script, &events, looks)).transpose()
    }

    /// The solution under those of the keys and buttons in its source that change its picture, one after the other.
    pub fn probed(
        solution: &dyn Program,
        base: &Schedule,
        source: &str,
        size: [usize; 2],
    ) -> Result<Option<Self>, Stop> {
        let candidates = probes::candidates(source, size);
        if candidates.is_empty() {
            return Ok(None);
        }
        let schedule = Schedule { frames: vec![2 * PROBE_FRAMES - 1], ..base.clone() };
        let effect = |script: String| match solution.run(&schedule, &script) {
            Ok(run) => Ok(run.shots.last().map(|it| it.drawing.clone())),
            // It may be the key that ends the program.
            Err(Stop::Program(_)) => Ok(None),
            Err(stop) => Err(stop),
        };
        let scripts = Vec::from_iter(
            [String::new()].into_iter().chain(candidates.iter().map(|it| it.script(PROBE_FRAMES))),
        );
        let effects = scripts.into_par_iter().map(effect).collect::<Result<Vec<_>, _>>()?;
        // Of several keys that do the same, such as `a` and `A`, a student need have only the first.
        let is_new = |number: usize| {
            let is_known =
                |new: &Drawing| effects[..number].iter().flatten().any(|it| it.colors() == new.colors());
            effects[number].as_ref().is_some_and(|it| !is_known(it))
        };
        let kept = Vec::from_iter(
            candidates.into_iter().zip(1..).filter(|it| is_new(it.1)).map(|it| it.0).take(MOST_REACTIONS),
        );
        let events = Vec::from_iter((1..=kept.len() as u32).map(|it| it * PROBE_FRAMES));
        let script = kept.iter().zip(&events).map(|(probe, &frame)| probe.script(frame)).collect();
        let looks = Vec::from_iter(
            events.iter().zip(kept).map(|(frame, probe)| (frame + REACTION_FRAMES, probe.occasion)),
        );
        (!looks.is_empty()).then(|| Self::scripted(solution, base, script, &events, looks)).transpose()
    }
}
