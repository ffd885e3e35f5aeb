//! What the solution does, and the mark that a submission gets against that.

use std::{collections::BTreeSet, io, sync::Arc};

use image::{ImageFormat, RgbImage};
use indexmap::IndexSet;

use super::{
    assignment::Assignment,
    differences::Comparison,
    drawing::Drawing,
    objects::{Form, Style},
    outcome::{Check, Evidence, Mark, Remark, Score, Verdict},
    runs::{Program, Run, Stop},
    seen::Difference,
    trials::{FRAME, Moment, Trial},
};
use crate::{capture::series::Schedule, words::tr};

/// Frames that follow each other within this ratio of the solution's time have its pace, as timers of 25 and 30 ms do.
const SAME_PACE: f32 = 1.35;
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

/// A moment of a submission's run, beside the solution's most alike.
struct Look<'a> {
    moment: &'a Moment,
    drawings: [Arc<Drawing>; 2],
    differences: Vec<Difference>,
}

impl<'a> Look<'a> {
    fn new(trial: &Trial, moment: &'a Moment, own: &Arc<Drawing>, before: &[Self]) -> Self {
        let nearby = trial.run.shots[moment.nearby.clone()].iter().map(|it| &it.drawing);
        let drawings = [
            nearby.min_by_key(|it| (it.size != own.size, it.difference(own))).unwrap_or(own).clone(),
            own.clone(),
        ];
        // A picture that has stayed has had its remarks.
        let is_known = drawings[0] == drawings[1] || before.iter().any(|it| it.drawings == drawings);
        let differences = match is_known {
            true => Vec::new(),
            false if drawings[0].size == own.size => Comparison::new([&drawings[0], own]).differences(),
            false => vec![Difference {
                remark: Remark::fatal(false, tr!("differs-window")),
                subject: String::new(),
            }],
        };
        Self { moment, drawings, differences }
    }

    fn verdict(&self) -> Verdict {
        Verdict::of(self.differences.iter().map(|it| &it.remark))
    }

    fn evidence(&self) -> Evidence {
        let [goal, own] = &self.drawings;
        let differences =
            if goal.size == own.size { Comparison::new([goal, own]).picture() } else { own.picture() };
        Evidence {
            caption: self.moment.occasion.as_ref().map_or_else(|| tr!("at-start"), |it| it.1.clone()),
            pictures: [goal.picture(), own.picture(), differences].map(|it| png(&it).into()),
        }
    }
}

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("memory takes any picture");
    bytes.into_inner()
}

fn looks<'a>(trial: &'a Trial, run: &Run, shots: &[usize]) -> Vec<Look<'a>> {
    trial.moments.iter().zip(shots).fold(Vec::new(), |mut looks, (moment, &shot)| {
        looks.push(Look::new(trial, moment, &run.shots[shot].drawing, &looks));
        looks
    })
}

/// How many times as long as the solution's the submission's frames last, unless that is about the same.
fn slowness(goal: &Run, own: &Run) -> Option<f32> {
    let ratio = own.summary.period?.max(FRAME) / goal.summary.period?.max(FRAME);
    (ratio.max(ratio.recip()) > SAME_PACE && goal.changes()).then_some(ratio)
}

/// Lays a run beside the solution's by the clock, or frame by frame if that fits better. Returns whether it was the latter.
fn align<'a>(trial: &'a Trial, run: &Run, stretch: f32) -> (Vec<Look<'a>>, bool) {
    let by_frame = Vec::from_iter(
        trial.moments.iter().map(|it| run.at_frame((it.frame as f32 * stretch).ceil() as u32)),
    );
    if !trial.is_timed {
        return (looks(trial, run, &by_frame), false);
    }
    let by_time = Vec::from_iter(trial.moments.iter().map(|it| run.at_time(it.time)));
    let badness = |looks: &[Look]| looks.iter().map(|it| it.verdict() as usize).sum::<usize>();
    let timed = looks(trial, run, &by_time);
    let counted = (badness(&timed) > 0 && by_frame != by_time).then(|| looks(trial, run, &by_frame));
    counted.filter(|it| badness(it) < badness(&timed)).map_or((timed, false), |it| (it, true))
}

impl Reference {
    /// Runs the solution, whose files have this `source` text.
    pub fn new(solution: &dyn Program, source: &str, assignment: Assignment) -> Result<Self, Stop> {
        let base =
            Schedule { seed: 1, lists_calls: assignment.rules().next().is_some(), ..Schedule::default() };
        let mut trials = vec![Trial::at_rest(solution, &base)?];
        let size = trials[0].size();
        let base = Schedule { size: Some(size.map(|side| side as u32)), ..base };
        trials.extend(Trial::assigned(solution, &base, &assignment)?);
        if assignment.events.is_none() {
            trials.extend(Trial::probed(solution, &base, source, size)?);
        }
        let refusal = |text| Err(Stop::Program(Remark::fatal(true, text)));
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

    /// Fills in the evidence and the findings, and gives the remarks.
    fn examine(&self, program: &dyn Program, mark: &mut Mark) -> Result<Vec<Remark>, Stop> {
        let (mut remarks, mut calls, mut all, mut stretch) = (Vec::new(), Vec::new(), Vec::new(), 1.0);
        for (number, trial) in self.trials.iter().enumerate() {
            let run = program.run(&self.schedule(number, stretch), &trial.script)?;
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
        let mut known = BTreeSet::new();
        for look in &mut all {
            // Once the motion or a reaction has gone wrong, all that follows is wrong for the same reason.
            let kind = look.moment.occasion.as_ref().map(|it| it.0);
            if remarks.iter().any(|it| it.is_sure && Some(it.check) == kind) {
                continue;
            }
            look.differences.iter_mut().for_each(|it| {
                it.remark.is_sure &= it.remark.check == Check::Runs || !self.random.contains(&it.subject)
            });
            let is_new = |it: &&Difference| {
                ![true, it.remark.is_sure]
                    .iter()
                    .any(|&is_sure| known.contains(&(it.subject.clone(), is_sure)))
            };
            let new = Vec::from_iter(look.differences.iter().filter(is_new));
            remarks.extend(new.iter().map(|it| match &look.moment.occasion {
                None => it.remark.clone(),
                Some((later, occasion)) => {
                    // A thing that was right at first has moved wrongly.
                    let check = if it.remark.check <= Check::Size || *later == Check::Input {
                        *later
                    } else {
                        it.remark.check
                    };
                    Remark {
                        check,
                        text: tr!("remark-later", occasion = occasion, remark = &it.remark.text),
                        ..it.remark
                    }
                }
            }));
            known.extend(new.iter().map(|it| (it.subject.clone(), it.remark.is_sure)));
        }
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
        Ok(remarks)
    }

    /// The mark of a program, or of a submission that has not come as far as one.
    pub fn mark(&self, program: Result<&dyn Program, Remark>) -> io::Result<Mark> {
        let mut mark = Mark::default();
        let mut remarks = match program.map_err(Stop::Program).and_then(|it| self.examine(it, &mut mark)) {
            Ok(remarks) => remarks,
            Err(Stop::Program(remark)) => vec![remark],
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

/// What is wrong with a run's motion as a whole.
fn in_motion(goal: &Run, own: &Run, slowness: Option<f32>, looks: &[Look]) -> Option<Remark> {
    let differs_later = looks[1..].iter().any(|it| it.verdict() == Verdict::Fail);
    // A program that draws as often as it can has no speed of its own.
    let is_paced = |run: &Run| run.summary.period.is_none_or(|it| (it - FRAME).abs() > 1e-4);
    let (is_sure, text) = match (goal.changes(), own.changes_after(looks[1].moment.time), slowness) {
        (true, false, _) if differs_later => (true, tr!("differs-still")),
        (false, _, _) if differs_later && own.changes() => (true, tr!("differs-moving")),
        (_, _, slowness) => (
            is_paced(goal) && is_paced(own),
            tr!("differs-pace", ratio = format!("{:.1}", slowness?.recip())),
        ),
    };
    Some(Remark { check: Check::Motion, is_sure, text })
}
