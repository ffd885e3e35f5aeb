//! What the solution does, and the mark that a submission gets against that.

use std::{collections::BTreeSet, io, sync::Arc};

use indexmap::IndexSet;

use super::{
    assignment::Assignment,
    looks::{Look, add_remarks, align, in_motion, png, slowness},
    objects::{Form, Style},
    outcome::{Check, Mark, Remark, Score, Verdict},
    runs::{Program, Stop},
    trials::Trial,
};
use crate::{capture::series::Schedule, words::tr};

/// The most remarks of one check.
const MOST_REMARKS: usize = 4;
/// A random cloud of at least this many points is compared by where it lies, with this much slack.
const CLOUD: (u32, f32) = (200, 5.0);

pub struct Reference {
    assignment: Assignment,
    base: Schedule,
    /// The first has no input.
    trials: Vec<Trial>,
    /// The subjects that the solution draws otherwise with another seed.
    random: BTreeSet<String>,
    /// Those that the solution gives reason for, with their points.
    checks: Vec<(Check, f32)>,
}

impl Reference {
    /// Runs the solution, whose files have this `source` text.
    pub fn new(solution: &dyn Program, source: &str, assignment: Assignment) -> Result<Self, Stop> {
        let base =
            Schedule { seed: 1, lists_calls: assignment.rules().next().is_some(), ..Schedule::default() };
        let asks = ["scanf(", "scanf (", "scanf_s(", "cin>>", "cin >>"]
            .iter()
            .flat_map(|it| source.match_indices(it));
        let refusal = |text| Err(Stop::Program(Remark::fatal(true, text)));
        if assignment.input.is_none()
            && asks.into_iter().any(|(at, _)| !source[..at].ends_with(char::is_alphanumeric))
        {
            return refusal(tr!("solution-reads"));
        }
        let mut trials = vec![Trial::at_rest(solution, &base)?];
        let size = trials[0].size();
        let base = Schedule { size: Some(size.map(|side| side as u32)), ..base };
        trials.extend(Trial::assigned(solution, &base, &assignment)?);
        if assignment.events.is_none() {
            trials.extend(Trial::probed(solution, &base, source, size)?);
        }
        if trials.iter().flat_map(|it| &it.run.shots).all(|it| it.drawing.is_blank()) {
            return refusal(tr!("differs-blank"));
        }
        let calls = Vec::from_iter(trials.iter().flat_map(|it| it.run.summary.calls.clone()));
        if let Some(breach) = assignment.rules().find_map(|it| it.breach(&calls)) {
            return refusal(breach);
        }
        let mut reference = Self { assignment, base, trials, random: BTreeSet::new(), checks: Vec::new() };
        if source.contains("rand") {
            reference.find_random(solution)?;
        }
        reference.checks = reference.checks();
        Ok(reference)
    }

    /// Runs the solution with another seed, to see what no submission can be expected to draw alike.
    fn find_random(&mut self, solution: &dyn Program) -> Result<(), Stop> {
        for trial in 0..self.trials.len() {
            let other = solution
                .run(&Schedule { seed: 2, ..self.schedule(trial, 1.0) }, &self.trials[trial].script)?;
            let subjects = align(&self.trials[trial], &other, 1.0)
                .0
                .into_iter()
                .flat_map(|it| it.differences)
                .map(|it| it.subject);
            self.random.extend(subjects);
        }
        for shot in
            self.trials.iter_mut().flat_map(|it| &mut it.run.shots).filter(|_| !self.random.is_empty())
        {
            let objects = Arc::make_mut(&mut shot.drawing).objects.iter_mut();
            objects
                .filter(|it| it.style.form == Form::Points && it.places >= CLOUD.0)
                .for_each(|it| it.slack = CLOUD.1);
        }
        Ok(())
    }

    fn checks(&self) -> Vec<(Check, f32)> {
        use Check::*;
        let has = |feature: fn(&Style) -> bool| {
            self.trials
                .iter()
                .flat_map(|it| &it.run.shots)
                .flat_map(|it| &it.drawing.objects)
                .any(|it| feature(&it.style))
        };
        let applies = |check: &Check| match check {
            _ if self.assignment.points.contains_key(check) => true,
            Lighting => has(|it| it.is_lit),
            Texturing => has(|it| it.is_textured),
            Motion => self.trials[0].run.changes(),
            Input => self.trials.iter().any(|it| !it.script.is_empty()),
            _ => true,
        };
        let checks = [Runs, Objects, Place, Size, Color, Lighting, Texturing, Motion, Input]
            .into_iter()
            .filter(applies);
        let rules = self
            .assignment
            .rules()
            .enumerate()
            .map(|(number, rule)| (Rule(number), rule.points.unwrap_or(1.0)));
        checks
            .map(|check| (check, self.assignment.points.get(&check).copied().unwrap_or(1.0)))
            .chain(rules)
            .collect()
    }

    /// A PNG file of the solution's first picture that shows anything.
    pub fn picture(&self) -> Vec<u8> {
        let mut shots = self.trials.iter().flat_map(|it| &it.run.shots);
        shots.find(|it| !it.drawing.is_blank()).map(|it| png(&it.drawing.picture())).unwrap_or_default()
    }

    /// The seconds for which a program is watched without input, if the solution moves.
    pub fn span(&self) -> Option<f32> {
        self.trials[0].moments.last().map(|it| it.time).filter(|_| self.trials[0].run.changes())
    }

    /// The words for each time that a submission is looked at after input.
    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        let occasions = self.trials.iter().flat_map(|it| &it.moments).filter_map(|it| it.occasion.as_ref());
        occasions.filter(|it| it.0 == Check::Input).map(|it| it.1.as_str())
    }

    /// What a submission is run on. Its frame numbers are `stretch` times the solution's.
    fn schedule(&self, trial: usize, stretch: f32) -> Schedule {
        let moments = self.trials[trial].moments.iter();
        Schedule {
            frames: moments.clone().map(|it| (it.frame as f32 * stretch).ceil() as u32).collect(),
            times: moments.map(|it| it.time).filter(|_| self.trials[trial].is_timed).collect(),
            event_stretch: Some(stretch),
            ..self.base.clone()
        }
    }

    /// The remarks, and a mark with the evidence and the findings. The program gets a window of the solution's size. If it
    /// has asked for another of that shape and may rely on it, it is tried in that too.
    fn examine_fairly(&self, program: &dyn Program) -> Result<(Vec<Remark>, Mark), Stop> {
        let (size, mut asked) = (self.trials[0].size(), None);
        let first = self.examine(program, None, &mut asked)?;
        let [across, up] = [0, 1].map(|axis| asked.map_or(1.0, |it| it[axis] as f32 / size[axis] as f32));
        if first.0.is_empty()
            || across == 1.0
            || (across / up - 1.0).abs() > 0.01
            || !(0.4..2.5).contains(&across)
        {
            return Ok(first);
        }
        let second = self.examine(program, Some(across), &mut asked)?;
        Ok(std::cmp::min_by_key(first, second, |it| (Verdict::of(&it.0), it.0.len())))
    }

    /// With a `scale`, the program has its own window, which is so many times as large as the solution's.
    fn examine(
        &self,
        program: &dyn Program,
        scale: Option<f32>,
        asked: &mut Option<[u32; 2]>,
    ) -> Result<(Vec<Remark>, Mark), Stop> {
        let mut mark = Mark::default();
        let (mut remarks, mut calls, mut all, mut stretch) = (Vec::new(), Vec::new(), Vec::new(), 1.0);
        for (number, trial) in self.trials.iter().enumerate() {
            let size = self.base.size.filter(|_| scale.is_none());
            let mut run = program.run(
                &Schedule { size, pointer_scale: scale, ..self.schedule(number, stretch) },
                &trial.script,
            )?;
            for shot in run.shots.iter_mut().filter(|_| scale.is_some()) {
                shot.drawing = Arc::new(shot.drawing.resized(self.trials[0].size()));
            }
            *asked = run.summary.asked_size;
            let (mut looks, is_by_frame) = align(trial, &run, stretch);
            if number == 0 {
                let slowness = slowness(&trial.run, &run);
                stretch = slowness.filter(|_| !is_by_frame).map_or(1.0, f32::recip);
                remarks.extend(in_motion(&trial.run, &run, slowness.filter(|_| is_by_frame), &looks));
            }
            all.append(&mut looks);
            calls.extend(run.summary.calls);
            mark.findings.extend(Vec::from_iter(
                run.summary.findings.into_iter().filter(|it| !mark.findings.contains(it)),
            ));
        }
        add_remarks(&mut all, &self.random, &mut remarks);
        let worst = all.iter().map(Look::verdict).max();
        let shown = all.iter().find(|it| {
            Some(it.verdict()) == worst && !(worst == Some(Verdict::Pass) && it.drawings[0].is_blank())
        });
        mark.evidence = shown.map(Look::evidence);
        for (number, rule) in self.assignment.rules().enumerate() {
            remarks.extend(rule.breach(&calls).map(|text| Remark {
                check: Check::Rule(number),
                is_sure: true,
                text,
            }));
        }
        Ok((remarks, mark))
    }

    /// The mark of a program, or of a submission that has not come as far as one.
    pub fn mark(&self, program: Result<&dyn Program, Remark>) -> io::Result<Mark> {
        let (mut remarks, mark) = match program.map_err(Stop::Program).and_then(|it| self.examine_fairly(it))
        {
            Ok(examined) => examined,
            Err(Stop::Program(remark)) => (vec![remark], Mark::default()),
            Err(Stop::Marker(error)) => return Err(error),
        };
        if remarks.iter().any(|it| it.check == Check::Runs) {
            remarks.retain(|it| it.check == Check::Runs);
        }
        // Lighting, textures or motion where the solution has none spoil what is there.
        remarks.iter_mut().filter(|it| self.checks.iter().all(|check| check.0 != it.check)).for_each(|it| {
            it.check = if it.check == Check::Motion { Check::Place } else { Check::Color };
        });
        remarks.sort_by_key(|it| !it.is_sure);
        let score = |&(check, most_points): &(Check, f32)| {
            let own = Vec::from_iter(remarks.iter().filter(|it| it.check == check));
            let text = |it: &&Remark| {
                if it.is_sure { it.text.clone() } else { tr!("remark-unsure", remark = &it.text) }
            };
            let texts =
                IndexSet::<_>::from_iter(own.iter().map(text)).into_iter().take(MOST_REMARKS).collect();
            let title = match check {
                Check::Rule(number) => {
                    self.assignment.rules().nth(number).map(|it| it.title()).unwrap_or_default()
                }
                _ => tr!(&format!("check-{check:?}").to_lowercase()),
            };
            let verdict =
                Verdict::of(remarks.iter().filter(|it| it.check == check || it.check == Check::Runs));
            Score { title, verdict, most_points, remarks: texts }
        };
        Ok(Mark { scores: self.checks.iter().map(score).collect(), ..mark })
    }
}
