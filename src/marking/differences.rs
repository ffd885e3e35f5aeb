//! Lays a drawing over the solution's, pairs their objects, and lists the differences.

use glam::Vec2;
use image::RgbImage;

use super::{
    diagnosis,
    drawing::{BACKGROUND, Drawing},
    objects::{Form, Object},
    outcome::Check,
    pixels::{DOUBTFUL_SHADE, Grade, Match},
    seen::{Difference, Seen},
    shade::Shade,
};
use crate::words::tr;

/// So many of a drawing's objects are explained, the largest first.
const MOST_EXPLAINED: usize = 40;
/// So many are paired by their outlines, which takes the square of that in time.
const MOST_PAIRED: usize = 500;
/// A thing that is placed by eye may be off by these shares of the window and of its own width.
const BY_EYE: [f32; 2] = [0.008, 0.08];
/// A thing that moves may be off by so many steps, as after a bounce that is reckoned in another way.
const STEPS_OFF: f32 = 2.0;

/// For each of the solution's first objects, the student's that has its outline nearly in its place, and how far off that is.
fn twins([goal, own]: [&Drawing; 2]) -> Vec<Option<(usize, f32)>> {
    let twin = |a: &Object| {
        let by_eye = (BY_EYE[0] * goal.size[0].max(goal.size[1]) as f32).min(BY_EYE[1] * a.widths()[0]);
        let shifts = own
            .objects
            .iter()
            .take(MOST_PAIRED)
            .map(|b| b.center() - a.center())
            .zip(&own.objects)
            .enumerate();
        let near = shifts.filter(|(_, (shift, b))| {
            shift.length() <= by_eye.max(1.0) + STEPS_OFF * a.step
                && a.style.form == b.style.form
                && a.fits(b, *shift)
        });
        let unlikeness = |(_, (shift, b)): &(usize, (Vec2, &Object))| {
            shift.length() + 10.0 * Shade::of(a.color).distance(Shade::of(b.color))
        };
        near.min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
            .map(|(number, (shift, _))| (number, shift.length()))
    };
    goal.objects.iter().take(MOST_PAIRED).map(twin).collect()
}

/// The result of laying a drawing over the solution's.
pub struct Comparison<'a> {
    matched: Match<'a>,
    /// The pairs of nets with one outline and another tessellation. Their lines need not agree.
    nets: Vec<[usize; 2]>,
}

impl<'a> Comparison<'a> {
    /// They have the same size, and the solution's comes first.
    pub fn new(drawings @ [goal, own]: [&'a Drawing; 2]) -> Self {
        let twins = twins(drawings);
        let pairs = Vec::from_iter(
            twins.iter().enumerate().filter_map(|(number, twin)| Some([number, twin.as_ref()?.0])),
        );
        let is_net = |&[a, b]: &[usize; 2]| {
            let (a, b) = (&goal.objects[a], &own.objects[b]);
            a.style.form == Form::Net && a.places != b.places && (a.roundness - b.roundness).abs() < 0.2
        };
        let (nets, shifts) = (
            Vec::from_iter(pairs.iter().copied().filter(is_net)),
            Vec::from_iter(twins.iter().map(|it| it.map_or(0.0, |it| it.1))),
        );
        // For each object of each side, whether it is one of those nets, and its pair's number if it is another thin thing.
        let mut roles = drawings.map(|it| vec![(false, None); it.objects.len()]);
        for (number, pair @ [a, b]) in pairs.into_iter().enumerate() {
            let is_same = Shade::of(goal.objects[a].color).distance(Shade::of(own.objects[b].color)) <= 1.0;
            let role = (is_net(&pair), (is_same && goal.objects[a].style.form.is_thin()).then_some(number));
            (roles[0][a], roles[1][b]) = (role, role);
        }
        let is_excused = |[a, b]: [usize; 2]| match (roles[0][a], roles[1][b]) {
            ((true, _), _) | (_, (true, _)) => true,
            // Which of two right lines lies on top is only the order of drawing.
            ((_, Some(first)), (_, Some(second))) => first != second,
            _ => false,
        };
        Self { matched: Match::new(drawings, &shifts, is_excused), nets }
    }

    /// The student's picture, dimmed, with the pixels that fail in red and the doubtful ones in yellow.
    pub fn picture(&self) -> RgbImage {
        self.matched.sides[1].drawing.painted(|pixel, color| match self.matched.grades[pixel] {
            Grade::Right => [(color.into_iter().map(u32::from).sum::<u32>() / 9) as u8 + 20; 3],
            Grade::Doubtful => [255, 210, 60],
            Grade::Wrong => [255, 50, 50],
        })
    }

    /// What shows that a whole frame lacks lighting or textures, or should.
    fn in_scene(&self, seen: &[Vec<Seen>; 2]) -> Vec<Difference> {
        type Has = fn(&Object) -> bool;
        let features: [(Has, _, _); 2] = [
            (|it| it.style.is_lit, Check::Lighting, ["differs-no-lighting", "differs-lighting"]),
            (|it| it.style.is_textured, Check::Texturing, ["differs-no-textures", "differs-textures"]),
        ];
        let has_shader = seen.iter().flatten().any(|it| it.object.style.has_shader);
        let lacking = |(has, check, ids): (Has, Check, [&str; 2])| {
            let side = (0..2).find(|&side| !has_shader && !seen[1 - side].iter().any(|it| has(it.object)))?;
            let is_replaced = |it: &Seen| {
                self.matched.sides[1 - side].drawing.objects[it.tally.counterpart.0].style.form == it.form()
            };
            let shown = seen[side]
                .iter()
                .find(|it| has(it.object) && is_replaced(it) && it.tally.share(it.tally.changed) > 0.3)?;
            Some(shown.difference(check, true, tr!(ids[side])))
        };
        features.into_iter().filter_map(lacking).collect()
    }

    /// The student's object that stands for one of the solution's, if any does. `strays` are those that are wrong.
    fn partner(&'a self, goal: Seen, strays: &[Seen<'a>]) -> Option<Seen<'a>> {
        let side = &self.matched.sides[1];
        let over = Seen::new(
            side,
            self.nets.iter().find(|it| it[0] == goal.number).map_or(goal.tally.counterpart.0, |it| it[1]),
        );
        if goal.coincides(over)
            || goal.form() == Form::Net
                && over.form() == Form::Net
                && goal.object.fits(over.object, Vec2::ZERO)
        {
            return Some(over);
        }
        let is_candidate = |it: &Seen| {
            let is_free = it.tally.area == 0
                || it.tally.counterpart.0 == goal.number
                || strays.iter().any(|stray| stray.number == it.number);
            let is_alike = it.form() == goal.form() || it.form().is_thin() && goal.form().is_thin();
            let is_in_place = it.form() > Form::Text && goal.object.fits(it.object, Vec2::ZERO);
            (is_free && is_alike || is_in_place)
                && it.number != BACKGROUND
                && it.color_distance(goal) <= DOUBTFUL_SHADE
        };
        let unlikeness = |it: &Seen| {
            let scale = it.object.widths()[1].max(1.0) / goal.object.widths()[1].max(1.0);
            it.color_distance(goal) + scale.ln().abs() + it.object.distance(goal.object, Vec2::ZERO) / 300.0
        };
        let candidates = (0..side.tallies.len()).map(|it| Seen::new(side, it)).filter(is_candidate);
        candidates.min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
    }

    /// How wrong one of the solution's objects is, with what has been drawn in its place.
    fn grade(&self, goal: Seen) -> Grade {
        let over = Seen::new(&self.matched.sides[1], goal.tally.counterpart.0);
        let net = self
            .nets
            .iter()
            .find(|it| it[0] == goal.number)
            .map(|it| Seen::new(&self.matched.sides[1], it[1]));
        match net.map(|it| if it.tally.area == 0 { f32::MAX } else { goal.color_distance(it) }) {
            Some(..=1.0) => Grade::Right,
            Some(..=DOUBTFUL_SHADE) => Grade::Doubtful,
            Some(_) => Grade::Wrong,
            // What is too large has all the right pixels, and more.
            None if (goal.form() == over.form() || goal.form().is_thin() && over.number != BACKGROUND)
                && goal.color_distance(over) <= 1.0
                && over.tally.area < 30 * goal.tally.area =>
            {
                goal.grade().max(over.grade())
            }
            None => goal.grade(),
        }
    }

    /// `turns_alike` says that of a pair of nets, whose lines cannot show it, and `stays` that the solution's is where it began.
    pub fn differences(
        &self,
        turns_alike: impl Fn([usize; 2]) -> bool,
        stays: impl Fn(usize) -> bool,
    ) -> Vec<Difference> {
        let sides @ [goal_side, own_side] = &self.matched.sides;
        let seen @ [goals, owns] = &sides.each_ref().map(Seen::all);
        if own_side.drawing.is_blank() && !goal_side.drawing.is_blank() {
            return vec![goals[0].difference(Check::Runs, true, tr!("differs-blank"))];
        }
        let mut found = self.in_scene(seen);
        let mut explained = Vec::from_iter(found.iter().map(|it| it.remark.check));
        explained.extend((!found.is_empty()).then_some(Check::Color));
        // The student's objects that are not as they should be, until one of the solution's claims each.
        let mut strays = Vec::from_iter(owns.iter().copied().filter(|it| it.grade() != Grade::Right));
        strays.sort_by_key(|it| it.grade() != Grade::Wrong);
        strays.truncate(MOST_PAIRED);
        let mut graded = Vec::from_iter(goals.iter().map(|&goal| {
            let over = Seen::new(own_side, goal.tally.counterpart.0);
            let in_style = goal.coincides(over).then(|| diagnosis::in_style(goal, over)).flatten();
            (goal, if in_style.is_some() { Grade::Wrong } else { self.grade(goal) }, in_style)
        }));
        graded.sort_by_key(|it| std::cmp::Reverse(it.1));
        for (goal, grade, in_style) in
            graded.into_iter().take(MOST_EXPLAINED).filter(|it| it.1 != Grade::Right)
        {
            let partner = self.partner(goal, &strays);
            strays.retain(|it| partner.is_none_or(|own| own.number != it.number));
            let is_sure = grade.max(partner.map_or(Grade::Right, Seen::grade)) == Grade::Wrong;
            let difference = in_style.unwrap_or_else(|| {
                let (check, text) = match (goal.form(), partner) {
                    // Another font or wording may well be right.
                    (Form::Text, _) if !own_side.drawing.text.is_empty() => {
                        return goal.difference(Check::Objects, false, tr!("differs-text-place"));
                    }
                    (_, Some(own)) => diagnosis::in_pixels(goal, own),
                    (Form::Background, None) => (Check::Objects, tr!("differs-inside", object = goal.name())),
                    (_, None) => (Check::Objects, tr!("differs-missing", object = goal.name())),
                };
                goal.difference(check, is_sure, text)
            });
            found.extend(Some(difference).filter(|it| !explained.contains(&it.remark.check)));
        }
        for own in strays.into_iter().take(MOST_EXPLAINED) {
            let id = if own.number == BACKGROUND { "differs-inside" } else { "differs-extra" };
            let is_sure = own.grade() == Grade::Wrong && own.form() != Form::Text;
            found.push(own.difference(Check::Objects, is_sure, tr!(id, object = own.name())));
        }
        for net in self.nets.iter().filter(|it| !turns_alike(**it)).map(|it| Seen::new(goal_side, it[0])) {
            // One that is carried about may be put in its place without being turned with its carrier.
            let is_sure = stays(net.number);
            found.extend(
                (net.tally.area > 0)
                    .then(|| net.difference(Check::Size, is_sure, tr!("differs-turn", object = net.name()))),
            );
        }
        if found.is_empty() {
            found.extend(
                goals
                    .iter()
                    .find_map(|&it| diagnosis::in_nuance(it, Seen::new(own_side, it.tally.counterpart.0))),
            );
            found.extend(in_detail(seen, [&goal_side.drawing.text, &own_side.drawing.text]));
        }
        found
    }
}

/// What is too fine for the search of pixels: gaps in lines, and the characters of text.
fn in_detail(seen: &[Vec<Seen>; 2], texts: [&str; 2]) -> Option<Difference> {
    let gappy = |side: usize| {
        let has_gaps = |it: &&Seen| {
            it.form() != Form::Net && it.tally.ends >= 12 && it.tally.share(it.tally.ends) > 0.01
        };
        seen[side].iter().find(has_gaps).copied()
    };
    let [wanted, written] = texts.map(|text| {
        let mut letters = Vec::from_iter(text.chars().filter(|it| *it != ' '));
        letters.sort_unstable();
        letters
    });
    if let Some(own) = gappy(1) {
        Some(own.difference(Check::Objects, true, tr!("differs-gaps", object = own.name())))
    } else if let Some(goal) = gappy(0) {
        // Gaps between the solution's points may not be meant.
        Some(goal.difference(
            Check::Objects,
            goal.object.style.is_stippled,
            tr!("differs-no-gaps", object = goal.name()),
        ))
    } else {
        (wanted != written).then(|| {
            seen[0][0].difference(
                Check::Objects,
                false,
                tr!("differs-text", found = texts[1], wanted = texts[0]),
            )
        })
    }
}
