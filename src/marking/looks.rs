//! Lays a submission's run beside the solution's, moment by moment.

use std::{collections::BTreeSet, io, sync::Arc};

use glam::{Quat, Vec2};
use image::{ImageFormat, RgbImage};

use super::{
    differences::Comparison,
    drawing::Drawing,
    outcome::{Check, Evidence, Remark, Verdict},
    runs::Run,
    seen::Difference,
    trials::{FRAME, Moment, Trial},
};
use crate::words::tr;

/// Frames that follow each other within this ratio of the solution's time have its pace, as timers of 25 and 30 ms do.
const SAME_PACE: f32 = 1.35;
/// In radians, how far a wire frame may be from the turn that the solution's has made.
const SAME_TURN: f32 = 0.25;

/// A moment of a submission's run, beside the solution's most alike.
pub struct Look<'a> {
    pub moment: &'a Moment,
    pub drawings: [Arc<Drawing>; 2],
    pub differences: Vec<Difference>,
}

impl<'a> Look<'a> {
    fn new(trial: &Trial, moment: &'a Moment, own: &Arc<Drawing>, before: &[Self]) -> Self {
        let nearby = trial.run.shots[moment.nearby.clone()].iter().map(|it| &it.drawing);
        let drawings = [
            nearby.min_by_key(|it| (it.size != own.size, it.difference(own))).unwrap_or(own).clone(),
            own.clone(),
        ];
        let start = before.first().map(|it| it.drawings.each_ref());
        // A picture that has stayed has had its remarks.
        let is_known = drawings[0] == drawings[1] || before.iter().any(|it| it.drawings == drawings);
        let differences = match is_known {
            true => Vec::new(),
            false if drawings[0].size == own.size => {
                let comparison = Comparison::new([&drawings[0], own]);
                let shots = &trial.run.shots[moment.nearby.clone()];
                let turn = |from: &Drawing, to: &Drawing, net: usize| {
                    let [from, to] =
                        [from, to].map(|it| it.objects.get(net).map(|it| Quat::from_array(it.pose)));
                    Some(to? * from?.inverse())
                };
                // Nets that are made in other ways start in other poses, but must turn alike from there.
                let turns_alike = |[goal, own_net]: [usize; 2]| {
                    let [start, own_start] = start.unwrap_or([&drawings[0], own]);
                    let mut wanted = shots.iter().map(|it| turn(start, &it.drawing, goal));
                    wanted.any(|it| {
                        it.zip(turn(own_start, own, own_net))
                            .is_none_or(|(a, b)| a.angle_between(b) < SAME_TURN)
                    })
                };
                let begun = |net: usize| trial.run.shots[0].drawing.objects.get(net);
                comparison.differences(turns_alike, |net| {
                    begun(net).is_some_and(|it| it.fits(&drawings[0].objects[net], Vec2::ZERO))
                })
            }
            false => vec![Difference {
                remark: Remark::fatal(false, tr!("differs-window")),
                subject: String::new(),
            }],
        };
        Self { moment, drawings, differences }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.differences.iter().map(|it| &it.remark))
    }

    pub fn evidence(&self) -> Evidence {
        let [goal, own] = &self.drawings;
        let differences =
            if goal.size == own.size { Comparison::new([goal, own]).picture() } else { own.picture() };
        Evidence {
            caption: self.moment.occasion.as_ref().map_or_else(|| tr!("at-start"), |it| it.1.clone()),
            pictures: [goal.picture(), own.picture(), differences].map(|it| png(&it).into()),
        }
    }
}

pub fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("memory takes any picture");
    bytes.into_inner()
}

/// A motion is followed until it first fails. What follows would be wrong for the same reason.
fn looks<'a>(trial: &'a Trial, run: &Run, shots: &[usize]) -> Vec<Look<'a>> {
    let mut looks = Vec::<Look>::new();
    for (moment, &shot) in trial.moments.iter().zip(shots) {
        looks.push(Look::new(trial, moment, &run.shots[shot].drawing, &looks));
        if trial.is_timed && looks[1..].last().is_some_and(|it| it.verdict() == Verdict::Fail) {
            break;
        }
    }
    looks
}

/// How many times as long as the solution's the submission's frames last, unless that is about the same.
pub fn slowness(goal: &Run, own: &Run) -> Option<f32> {
    let ratio = own.summary.period?.max(FRAME) / goal.summary.period?.max(FRAME);
    (ratio.max(ratio.recip()) > SAME_PACE && goal.changes()).then_some(ratio)
}

/// Lays a run beside the solution's by the clock, or frame by frame if that fits better. Returns whether it was the latter.
pub fn align<'a>(trial: &'a Trial, run: &Run, stretch: f32) -> (Vec<Look<'a>>, bool) {
    let by_frame = Vec::from_iter(
        trial.moments.iter().map(|it| run.at_frame((it.frame as f32 * stretch).ceil() as u32)),
    );
    if !trial.is_timed {
        return (looks(trial, run, &by_frame), false);
    }
    let by_time = Vec::from_iter(trial.moments.iter().map(|it| run.at_time(it.time)));
    let badness = |looks: &[Look]| {
        2 * (trial.moments.len() - looks.len()) + looks.iter().map(|it| it.verdict() as usize).sum::<usize>()
    };
    let timed = looks(trial, run, &by_time);
    let counted = (badness(&timed) > 0 && by_frame != by_time).then(|| looks(trial, run, &by_frame));
    counted.filter(|it| badness(it) < badness(&timed)).map_or((timed, false), |it| (it, true))
}

/// What is wrong with a run's motion as a whole.
pub fn in_motion(goal: &Run, own: &Run, slowness: Option<f32>, looks: &[Look]) -> Option<Remark> {
    if own.summary.has_exited && !goal.summary.has_exited {
        return Some(Remark { check: Check::Motion, is_sure: true, text: tr!("differs-exits") });
    }
    let differs_later = looks[1..].iter().any(|it| it.verdict() != Verdict::Pass);
    // A program that draws as often as it can has no speed of its own.
    let is_paced = |run: &Run| run.summary.period.is_none_or(|it| (it - FRAME).abs() > 1e-4);
    let (is_sure, text) = match (goal.changes(), own.changes_after(0.25), slowness) {
        (true, false, _) if differs_later => (true, tr!("differs-still")),
        (false, _, _) if differs_later && own.changes() => (true, tr!("differs-moving")),
        (_, _, slowness) => (
            is_paced(goal) && is_paced(own),
            tr!("differs-pace", ratio = format!("{:.1}", slowness?.recip())),
        ),
    };
    Some(Remark { check: Check::Motion, is_sure, text })
}

/// Adds the looks' differences to `remarks`, each subject's only once. Those about the `random` subjects are not sure.
pub fn add_remarks(looks: &mut [Look], random: &BTreeSet<String>, remarks: &mut Vec<Remark>) {
    let mut known = BTreeSet::new();
    for look in looks {
        // Once the motion or a reaction has gone wrong, all that follows is wrong for the same reason.
        let kind = look.moment.occasion.as_ref().map(|it| it.0);
        if remarks.iter().any(|it| it.is_sure && Some(it.check) == kind) {
            continue;
        }
        look.differences.iter_mut().for_each(|it| {
            it.remark.is_sure &= it.remark.check == Check::Runs || !random.contains(&it.subject)
        });
        let is_new = |it: &&Difference| {
            ![true, it.remark.is_sure].iter().any(|&is_sure| known.contains(&(it.subject.clone(), is_sure)))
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
}
