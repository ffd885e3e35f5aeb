//! Says in a sentence what is wrong with an object, given the one that a student has drawn for it.

use glam::Vec2;

use super::{
    objects::Form,
    outcome::Check,
    pixels::Grade,
    seen::{Difference, Seen},
};
use crate::words::tr;

/// Sizes within this ratio are not what is wrong.
const SAME_SIZE: f32 = 1.08;

/// A difference of state between an object and its counterpart, if it shows.
pub fn in_style(goal: Seen, own: Seen) -> Option<Difference> {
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

/// What may be wrong with an object whose pixels are all near enough. `over` has most of them in the student's drawing.
pub fn in_nuance(goal: Seen, over: Seen) -> Option<Difference> {
    let (a, b) = (goal.object, over.object);
    let (is_plain, corners) =
        (!b.style.is_lit && !b.style.is_textured && !b.style.has_shader, a.corners.min(b.corners));
    let (check, id) = match () {
        _ if goal.form() == Form::Surface
            && goal.tally.area > 200
            && is_plain
            && goal.tally.stands_out_from(over.tally) =>
        {
            (Check::Objects, "differs-missing")
        }
        _ if !a.fits(b, Vec2::ZERO) || a.style.form != b.style.form => return None,
        // Fog looks like another shade.
        _ if a.fog != b.fog && goal.tally.share(goal.tally.changed) > 0.5 => (Check::Color, "differs-fog"),
        // Each level of a fractal has at least three times the corners.
        _ if !a.is_curved && !b.is_curved && corners >= 50 && 2 * a.corners.max(b.corners) > 5 * corners => {
            (Check::Size, "differs-detail")
        }
        _ => return None,
    };
    Some(goal.difference(check, false, tr!(id, object = goal.name())))
}

/// What is wrong with an object that has the right outline in the right place.
fn in_surface(goal: Seen, own: Seen) -> (Check, &'static str) {
    let (style, own_style) = (goal.object.style, own.object.style);
    match (goal.form(), own.form()) {
        (Form::Surface, form) if form.is_thin() => (Check::Objects, "differs-hollow"),
        (form, Form::Surface) if form.is_thin() => (Check::Objects, "differs-filled"),
        _ if style.tests_depth && !own_style.tests_depth => (Check::Place, "differs-depth"),
        _ if 4 * own.tally.area < 3 * goal.tally.area
            && goal.object.places <= own.object.places
            && own.grade() == Grade::Right =>
        {
            (Check::Place, "differs-hidden")
        }
        _ if goal.is_image() && (style.is_textured || goal.color_distance(own) <= 1.0) => {
            (if style.is_textured { Check::Texturing } else { Check::Color }, "differs-image")
        }
        _ if style.is_textured => (Check::Texturing, "differs-texture"),
        _ if goal.color_distance(own) > 1.0 && goal.color() == own.color() => (Check::Color, "differs-shade"),
        _ if goal.color_distance(own) > 1.0 => (Check::Color, "differs-color"),
        _ if 2 * goal.tally.shape.iter().sum::<u32>() > goal.tally.failed
            && goal.tally.area.abs_diff(own.tally.area) > goal.tally.area / 20 =>
        {
            (Check::Size, "differs-shape")
        }
        _ if style.is_lit => (Check::Lighting, "differs-shading"),
        (Form::Surface, _) => (Check::Color, "differs-inside"),
        _ => (Check::Size, "differs-shape"),
    }
}

/// As in "20 pixels too high".
fn way(shift: Vec2) -> String {
    let [across, up] =
        [(shift.x, "way-right", "way-left"), (shift.y, "way-up", "way-down")].map(|(pixels, more, less)| {
            tr!(if pixels < 0.0 { less } else { more }, pixels = pixels.abs().round())
        });
    match shift.abs().to_array() {
        [x, y] if x > 4.0 * y => across,
        [x, y] if y > 4.0 * x => up,
        _ => tr!("way-both", across = across, up = up),
    }
}

/// What is wrong with the pixels of `goal`, which `own` was meant to be.
pub fn in_pixels(goal: Seen, own: Seen) -> (Check, String) {
    let (object, [widths, own_widths]) = (goal.name(), [goal, own].map(|it| it.object.widths()));
    let (shift, ratio) = (own.object.center() - goal.object.center(), own_widths[1] / widths[1].max(1.0));
    let is_scaled = |by: f32| {
        widths.iter().zip(own_widths).all(|(a, b)| b.max(a * by) <= b.min(a * by) * SAME_SIZE + 2.0)
    };
    let percent = |share: f32| (share * 20.0).round() as u32 * 5;
    let is_part = own.tally.share(own.tally.failed) < 0.02 && own.tally.area < goal.tally.area;
    if goal.object.fits(own.object, Vec2::ZERO) && !(is_part && goal.form() == Form::Points) {
        let (check, id) = in_surface(goal, own);
        (
            check,
            tr!(
                id,
                object = object,
                place = goal.place(goal.tally.failed_center()),
                found = own.color(),
                numbers = own.numbers(),
                wanted = goal.numbers()
            ),
        )
    } else if is_scaled(ratio)
        && !is_scaled(1.0)
        && shift.length() < widths[1] * if is_part { 0.15 } else { 0.7 }
    {
        (Check::Size, tr!("differs-size", object = object, share = percent(ratio)))
    } else if is_part {
        let share = percent(1.0 - goal.tally.share(goal.tally.failed)).clamp(5, 95);
        (Check::Objects, tr!("differs-partial", object = object, share = share))
    } else if shift.length() > 3.0 && (is_scaled(1.0) || shift.length() > 0.3 * widths[1]) {
        (Check::Place, tr!("differs-place", object = object, way = way(shift)))
    } else {
        (Check::Size, tr!("differs-shape", object = object))
    }
}
