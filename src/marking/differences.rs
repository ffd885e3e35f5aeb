//! Says in sentences how a drawing differs from the solution's.

use image::RgbImage;

use super::{
    drawing::{BACKGROUND, Drawing},
    objects::{Form, Object},
    outcome::{Check, Remark},
    pixels::{DOUBTFUL_SHADE, Grade, Match, Side, Tally},
    shade::{self, Shade},
};
use crate::words::tr;

/// So many of a drawing's objects are explained, the largest first.
const MOST_EXPLAINED: usize = 40;
/// Sizes within this ratio are not what is wrong.
const SAME_SIZE: f32 = 1.08;

pub struct Difference {
    pub remark: Remark,
    /// The object's colour and form, by which it is known again in another frame.
    pub subject: String,
}

/// An object with its pixels.
#[derive(Clone, Copy)]
struct Seen<'a> {
    number: usize,
    object: &'a Object,
    tally: &'a Tally,
    window: [usize; 2],
}

impl<'a> Seen<'a> {
    fn new(side: &'a Side, number: usize) -> Self {
        Self {
            number,
            object: &side.drawing.objects[number],
            tally: &side.tallies[number],
            window: side.drawing.size,
        }
    }

    fn all(side: &'a Side) -> Vec<Self> {
        let mut all = Vec::from_iter(
            (0..side.tallies.len()).map(|it| Self::new(side, it)).filter(|it| it.tally.area > 0),
        );
        all.sort_by_key(|it| std::cmp::Reverse(it.tally.area));
        all
    }

    fn form(self) -> Form {
        self.object.style.form
    }

    fn color(self) -> String {
        shade::name(self.tally.color(), self.object.style.is_lit)
    }

    fn shade_distance(self, other: Self) -> f32 {
        Shade::of(self.tally.color()).distance(Shade::of(other.tally.color()))
    }

    fn noun(self) -> String {
        let [least, _, most] = self.object.widths();
        let is_round = self.object.is_curved && most < least * 1.1;
        tr!(match self.form() {
            Form::Background => "form-background",
            Form::Text => "form-text",
            Form::Points if self.object.places == 1 => "form-point",
            Form::Points => "form-points",
            Form::Lines if is_round => "form-circle",
            Form::Lines => "form-lines",
            Form::Net => "form-net",
            Form::Surface if is_round && self.object.style.is_lit => "form-ball",
            Form::Surface if is_round => "form-disc",
            Form::Surface => "form-shape",
        })
    }

    /// As in "blue ball at the upper left".
    fn name(self) -> String {
        let third = |axis: usize| ((self.tally.center()[axis] * 3.0) as usize / self.window[axis]).min(2);
        let place = tr!(&format!(
            "place-{}-{}",
            ["bottom", "middle", "top"][third(1)],
            ["left", "middle", "right"][third(0)]
        ));
        match self.form() {
            Form::Background => self.noun(),
            _ => tr!("object-name", color = self.color(), form = self.noun(), place = place),
        }
    }

    fn difference(self, check: Check, is_sure: bool, text: String) -> Difference {
        Difference { remark: Remark { check, is_sure, text }, subject: self.color() + &self.noun() }
    }

    /// How wrong the pixels are that it is to blame for.
    fn grade(self) -> Grade {
        let Tally { area, shape, shading, .. } = *self.tally;
        // A surface that only peeps out, or a crack between two, comes and goes with the tessellation.
        let least = if self.form() == Form::Points { 1.0 } else { 4.0 };
        let enough = (area as f32 * 0.25).min(6.0 + area as f32 * 0.0005).max(least);
        let [shape, shading] =
            [shape, shading].map(|[_, doubtful, wrong]| [wrong as f32, (doubtful + wrong) as f32]);
        // A highlight and the edge of the dark side also depend on it, so a share of a lit object may differ.
        let exceeds = |pixels: f32, share: f32| pixels >= least.max(share * area as f32);
        if shape[0] >= enough || exceeds(shading[0], 0.1) || exceeds(shading[1], 0.3) {
            Grade::Wrong
        } else if shape[1] >= (3.0 * enough).min(0.5 * area as f32).max(least) || exceeds(shading[1], 0.12) {
            Grade::Doubtful
        } else {
            Grade::Right
        }
    }

    /// Whether the two cover much the same pixels.
    fn coincides(self, other: Self) -> bool {
        let (number, overlap) = self.tally.counterpart;
        number == other.number
            && self.form() == other.form()
            && 2 * overlap > self.tally.area.max(other.tally.area)
    }
}

/// A difference of state between an object and its counterpart, if it shows.
fn in_style(goal: Seen, own: Seen) -> Option<Difference> {
    let (a, b) = (goal.object, own.object);
    let (both_lit, both_curved) = (a.style.is_lit && b.style.is_lit, a.is_curved && b.is_curved);
    let shows = |share: f32| goal.tally.uneven > 20 && goal.tally.share(goal.tally.uneven) > share;
    let pick =
        |is_in_goal: bool, lacks: &'static str, has: &'static str| if is_in_goal { lacks } else { has };
    let (check, id) = match [a.style.shininess, b.style.shininess].map(|it| it.map(f32::from)) {
        _ if a.style.has_shader || b.style.has_shader || a.style.form != Form::Surface => return None,
        _ if a.style.is_textured != b.style.is_textured && shows(0.2) => {
            (Check::Texturing, pick(a.style.is_textured, "differs-untextured", "differs-textured"))
        }
        _ if a.style.is_lit != b.style.is_lit && (shows(0.2) || goal.grade() == Grade::Wrong) => {
            (Check::Lighting, pick(a.style.is_lit, "differs-unlit", "differs-lit"))
        }
        _ if both_lit && both_curved && a.is_faceted != b.is_faceted && shows(0.04) => {
            (Check::Lighting, pick(a.is_faceted, "differs-smooth", "differs-faceted"))
        }
        [Some(_), None] if both_lit && shows(0.01) => (Check::Lighting, "differs-matt"),
        [None, Some(_)] if both_lit && shows(0.01) => (Check::Lighting, "differs-shiny"),
        [Some(a), Some(b)] if a.max(b) > 2.5 * a.min(b) && shows(0.02) => {
            (Check::Lighting, pick(a > b, "differs-wide-highlight", "differs-narrow-highlight"))
        }
        _ => return None,
    };
    Some(goal.difference(check, true, tr!(id, object = goal.name())))
}

/// What is wrong with an object that lies where it should.
fn in_surface(goal: Seen, own: Seen) -> Option<(Check, String)> {
    let (style, object) = (goal.object.style, goal.name());
    let [a, b] =
        [goal, own].map(|it| it.tally.color().map(|it| format!("{:.2}", f32::from(it) / 255.0)).join(", "));
    let is_inside = 2 * goal.tally.shading.iter().sum::<u32>() > goal.tally.failed
        || goal.object.distance(own.object) < 2.0;
    Some(match goal.shade_distance(own) {
        _ if style.is_textured && is_inside => (Check::Texturing, tr!("differs-texture", object = object)),
        1.0.. if !style.is_lit || goal.color() != own.color() => (
            Check::Color,
            tr!("differs-color", object = object, found = own.color(), numbers = b, wanted = a),
        ),
        _ if !is_inside => return None,
        _ if style.is_lit => (Check::Lighting, tr!("differs-shading", object = object)),
        _ if style.tests_depth && !own.object.style.tests_depth => {
            (Check::Place, tr!("differs-depth", object = object))
        }
        _ => (Check::Color, tr!("differs-inside", object = object)),
    })
}

/// What is wrong with the place or the outline of an object that `own` was meant to be.
fn in_geometry(goal: Seen, own: Seen) -> (Check, String) {
    let (object, [[least, mean, most], [own_least, own_mean, own_most]]) =
        (goal.name(), [goal, own].map(|it| it.object.widths()));
    let (shift, ratio) = (own.object.center() - goal.object.center(), own_mean / mean.max(1.0));
    let is_like = |a: f32, b: f32| a.max(b) <= a.min(b) * SAME_SIZE + 2.0;
    let share = ((1.0 - goal.tally.share(goal.tally.failed)) * 20.0).round() as u32 * 5;
    if goal.object.distance(own.object) < 2.0 + goal.object.slack + own.object.slack
        && goal.tally.area > own.tally.area
        && own.tally.counterpart.0 == goal.number
        && goal.object.places == own.object.places
    {
        (
            Check::Place,
            tr!(
                if own.object.style.tests_depth == goal.object.style.tests_depth {
                    "differs-hidden"
                } else {
                    "differs-depth"
                },
                object = object
            ),
        )
    } else if own.tally.share(own.tally.failed) < 0.02
        && !is_like(mean, own_mean)
        && !(is_like(least * ratio, own_least)
            && is_like(most * ratio, own_most)
            && goal.form() == Form::Surface)
    {
        (Check::Objects, tr!("differs-partial", object = object, share = share.clamp(5, 95)))
    } else if !is_like(mean, own_mean) {
        (Check::Size, tr!("differs-size", object = object, share = (ratio * 20.0).round() as u32 * 5))
    } else if shift.length() > 3.0 {
        let [across, up] = [(shift.x, "way-right", "way-left"), (shift.y, "way-up", "way-down")].map(
            |(pixels, more, less)| tr!(if pixels < 0.0 { less } else { more }, pixels = pixels.abs().round()),
        );
        let way = match shift.abs().to_array() {
            [x, y] if x > 4.0 * y => across,
            [x, y] if y > 4.0 * x => up,
            _ => tr!("way-both", across = across, up = up),
        };
        (Check::Place, tr!("differs-place", object = object, way = way))
    } else {
        (Check::Size, tr!("differs-shape", object = object))
    }
}

/// The pairs of nets that have the same outline. Their lines need not agree.
fn paired_nets([goal, own]: [&Drawing; 2]) -> Vec<[usize; 2]> {
    let nets = |drawing: &Drawing| {
        Vec::from_iter(
            (0..drawing.objects.len()).filter(|&it| drawing.objects[it].style.form == Form::Net).take(1000),
        )
    };
    let own_nets = nets(own);
    let pair = |number: usize| {
        let a = &goal.objects[number];
        let fits = |b: &Object| {
            a.places != b.places && a.distance(b) <= 2.0 + a.slack.max(b.slack).min(a.widths()[1] * 0.04)
        };
        own_nets.iter().find(|&&it| fits(&own.objects[it])).map(|&it| [number, it])
    };
    nets(goal).into_iter().filter_map(pair).collect()
}

/// The result of laying a drawing over the solution's.
pub struct Comparison<'a> {
    matched: Match<'a>,
    nets: Vec<[usize; 2]>,
}

impl<'a> Comparison<'a> {
    /// They have the same size, and the solution's comes first.
    pub fn new(drawings: [&'a Drawing; 2]) -> Self {
        let nets = paired_nets(drawings);
        Self { matched: Match::new(drawings, |side, object| nets.iter().any(|it| it[side] == object)), nets }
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

    pub fn differences(&self) -> Vec<Difference> {
        let sides @ [goal_side, own_side] = &self.matched.sides;
        let seen @ [goals, owns] = &sides.each_ref().map(Seen::all);
        if own_side.drawing.is_blank() && !goal_side.drawing.is_blank() {
            return vec![goals[0].difference(Check::Runs, true, tr!("differs-blank"))];
        }
        let mut found = self.in_scene(seen);
        let explained = Vec::from_iter(found.iter().map(|it| it.remark.check));
        // The student's objects that are not as they should be, until one of the solution's claims each.
        let mut strays = Vec::from_iter(owns.iter().copied().filter(|it| it.grade() != Grade::Right));
        for &goal in goals {
            let (net, mut own) = (
                self.nets.iter().find(|it| it[0] == goal.number),
                Seen::new(own_side, goal.tally.counterpart.0),
            );
            own = net.map(|it| Seen::new(own_side, it[1])).filter(|it| it.tally.area > 0).unwrap_or(own);
            let coincides = goal.coincides(own) || goal.number == BACKGROUND && own.number == BACKGROUND;
            let mut grade = goal.grade().max(if coincides { own.grade() } else { Grade::Right });
            if net.is_some() && goal.shade_distance(own) > 1.0 {
                grade =
                    if goal.shade_distance(own) > DOUBTFUL_SHADE { Grade::Wrong } else { Grade::Doubtful };
            }
            let in_style = in_style(goal, own).filter(|_| coincides);
            if in_style.is_none() && grade == Grade::Right || found.len() >= MOST_EXPLAINED {
                continue;
            }
            let in_surface = in_surface(goal, own).filter(|_| coincides || net.is_some());
            if in_style.is_none() && in_surface.is_none() && !coincides {
                let unlikeness = |it: &Seen| {
                    it.shade_distance(goal)
                        + (it.object.widths()[1].max(1.0) / goal.object.widths()[1].max(1.0)).ln().abs()
                        + it.object.distance(goal.object) / 1000.0
                };
                let is_candidate = |it: &Seen| {
                    let is_free = it.number == own.number && it.tally.counterpart.0 == goal.number
                        || it.tally.counterpart.0 == goal.number
                        || strays.iter().any(|stray| stray.number == it.number);
                    let is_thin = |it: Seen| matches!(it.form(), Form::Points | Form::Lines);
                    is_free
                        && (it.form() == goal.form() || is_thin(*it) && is_thin(goal))
                        && it.shade_distance(goal) <= DOUBTFUL_SHADE
                };
                own = owns
                    .iter()
                    .copied()
                    .filter(is_candidate)
                    .min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
                    .unwrap_or(Seen::new(own_side, BACKGROUND));
            }
            strays.retain(|it| it.number != own.number);
            grade = grade.max(if own.number == BACKGROUND { Grade::Right } else { own.grade() });
            let (check, text) = match goal.form() {
                _ if let Some(difference) = in_style => {
                    found.extend(Some(difference).filter(|it| !explained.contains(&it.remark.check)));
                    continue;
                }
                _ if let Some(difference) = in_surface => difference,
                // Another font or wording may well be right.
                Form::Text if own.number != BACKGROUND || !own_side.drawing.text.is_empty() => {
                    grade = Grade::Doubtful;
                    (Check::Objects, tr!("differs-text-place"))
                }
                Form::Background => (Check::Objects, tr!("differs-inside", object = goal.name())),
                _ if own.number == BACKGROUND => {
                    (Check::Objects, tr!("differs-missing", object = goal.name()))
                }
                _ => in_geometry(goal, own),
            };
            found.push(goal.difference(check, grade == Grade::Wrong, text));
        }
        for own in strays.into_iter().take(MOST_EXPLAINED) {
            let id = if own.number == BACKGROUND { "differs-inside" } else { "differs-extra" };
            let is_sure = own.grade() == Grade::Wrong && own.form() != Form::Text;
            found.push(own.difference(Check::Objects, is_sure, tr!(id, object = own.name())));
        }
        if found.is_empty() {
            found.extend(in_detail(seen, [&goal_side.drawing.text, &own_side.drawing.text]));
        }
        found
    }
}

/// What is too fine for the search of pixels: gaps in lines, and the characters of text.
fn in_detail(seen: &[Vec<Seen>; 2], texts: [&str; 2]) -> Option<Difference> {
    let gappy = |side: usize| {
        let has_gaps = |it: &&Seen| {
            it.form() != Form::Net && it.tally.ends >= 12 && it.tally.share(it.tally.ends) > 0.05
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
