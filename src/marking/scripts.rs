//! The trials with input: the assignment's events, or those that the solution turns out to react to.

use std::sync::Arc;

use rayon::prelude::*;

use super::{
    assignment::Assignment,
    drawing::Drawing,
    outcome::Check,
    probes::{self, Probe},
    runs::{Program, Stop},
    trials::{DRIFT, Moment, Trial, allow_for_motion},
};
use crate::{capture::series::Schedule, words::tr};

/// The frames between two probes, between input and the look at its effect, and before a last look at what it has set going.
const PROBE_FRAMES: u32 = 8;
const REACTION_FRAMES: u32 = 3;
const AFTERMATH_FRAMES: u32 = 40;
const MOST_REACTIONS: usize = 12;

/// The solution's picture after each probe, unless that has ended it.
fn effects(
    solution: &dyn Program,
    base: &Schedule,
    probes: &[Probe],
) -> Result<Vec<Option<Arc<Drawing>>>, Stop> {
    let schedule = Schedule { frames: vec![2 * PROBE_FRAMES - 1], ..base.clone() };
    let effect = |probe: &Probe| match solution.run(&schedule, &probe.script(PROBE_FRAMES)) {
        Ok(run) => Ok(run.shots.last().filter(|_| !run.summary.has_exited).map(|it| it.drawing.clone())),
        Err(Stop::Program(_)) => Ok(None),
        Err(stop) => Err(stop),
    };
    probes.par_iter().map(effect).collect()
}

/// Of the probes, those that lead to a picture that none before them does, and those that add nothing to `before`.
/// So of several keys that do the same, such as `a` and `A`, a student need have only the first.
fn sort_out(
    solution: &dyn Program,
    base: &Schedule,
    before: &Probe,
    probes: Vec<Probe>,
) -> Result<[Vec<Probe>; 2], Stop> {
    if probes.is_empty() {
        return Ok(Default::default());
    }
    let tried = Vec::from_iter([before.clone()].into_iter().chain(probes.iter().map(|it| before.then(it))));
    let (effects, mut sorted) = (effects(solution, base, &tried)?, [Vec::new(), Vec::new()]);
    for (number, probe) in (1..).zip(probes) {
        let Some(effect) = &effects[number] else { continue };
        match effects.iter().position(|it| it.as_ref().is_some_and(|it| it.colors() == effect.colors())) {
            Some(0) => sorted[1].push(probe),
            first if first == Some(number) => sorted[0].push(tried[number].clone()),
            _ => {}
        }
    }
    Ok(sorted)
}

impl Trial {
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
            .chain(last.into_iter().flat_map(|it| [it, it + AFTERMATH_FRAMES]))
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
        let [mut kept, mut idle] =
            sort_out(solution, base, &Probe::default(), probes::candidates(source, size))?;
        // A key that resets does nothing until another has done something.
        for first in kept.clone().iter().take(4) {
            let [more, rest] = sort_out(solution, base, first, idle)?;
            (kept, idle) = ([kept, more].concat(), rest);
        }
        kept.truncate(MOST_REACTIONS);
        let events = Vec::from_iter((1..=kept.len() as u32).map(|it| it * PROBE_FRAMES));
        let Some(last) = events.last() else { return Ok(None) };
        let script = kept.iter().zip(&events).map(|(probe, &frame)| probe.script(frame)).collect();
        let looks = events
            .iter()
            .zip(kept)
            .map(|(frame, it)| (frame + REACTION_FRAMES, tr!("after-input", input = it.words)));
        let looks = looks.chain([(last + AFTERMATH_FRAMES, tr!("after-all-input"))]).collect();
        Self::scripted(solution, base, script, &events, looks).map(Some)
    }
}
