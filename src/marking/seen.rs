//! An object as it is seen in a comparison: what it is called, and how wrong it is.

use glam::Vec2;

use super::{
    objects::{Form, Object},
    outcome::{Check, Remark},
    pixels::{Grade, Side, Tally},
    shade::{self, Shade},
};
use crate::words::tr;

pub struct Difference {
    pub remark: Remark,
    /// The object's colour and form, by which it is known again in another frame.
    pub subject: String,
}

/// An object with its pixels.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub number: usize,
    pub object: &'a Object,
    pub tally: &'a Tally,
    window: [usize; 2],
}

impl<'a> Seen<'a> {
    pub fn new(side: &'a Side, number: usize) -> Self {
        Self {
            number,
            object: &side.drawing.objects[number],
            tally: &side.tallies[number],
            window: side.drawing.size,
        }
    }

    pub fn all(side: &'a Side) -> Vec<Self> {
        let mut all = Vec::from_iter(
            (0..side.tallies.len()).map(|it| Self::new(side, it)).filter(|it| it.tally.area > 0),
        );
        all.sort_by_key(|it| std::cmp::Reverse(it.tally.area));
        all
    }

    pub fn form(self) -> Form {
        self.object.style.form
    }

    /// Its own colour, whatever the light, unless that does not show.
    fn own_color(self) -> [u8; 3] {
        let style = self.object.style;
        let is_plain = !style.is_textured && !style.has_shader && style.form > Form::Text;
        if self.tally.area == 0 || is_plain && (style.is_lit || style.form != Form::Surface) {
            self.object.color
        } else {
            self.tally.color()
        }
    }

    pub fn color(self) -> String {
        shade::name(self.own_color())
    }

    /// How unlike their own colours are.
    pub fn color_distance(self, other: Self) -> f32 {
        Shade::of(self.own_color()).distance(Shade::of(other.own_color()))
    }

    /// Its own colour as GL takes it.
    pub fn numbers(self) -> String {
        self.own_color().map(|it| format!("{:.2}", f32::from(it) / 255.0)).join(", ")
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

    /// As in "at the upper left".
    pub fn place(self, at: Vec2) -> String {
        let third = |axis: usize| ((at[axis] * 3.0) as usize / self.window[axis]).min(2);
        tr!(&format!(
            "place-{}-{}",
            ["bottom", "middle", "top"][third(1)],
            ["left", "middle", "right"][third(0)]
        ))
    }

    /// Whether it is an image that the program has computed, and fills the window with.
    pub fn is_image(self) -> bool {
        self.form() == Form::Background
            || self.object.places <= 4 && self.tally.area as usize * 5 > self.window[0] * self.window[1] * 4
    }

    /// As in "blue ball at the upper left".
    pub fn name(self) -> String {
        let place = self.place(self.tally.center());
        match self.form() {
            Form::Background => self.noun(),
            _ => tr!("object-name", color = self.color(), form = self.noun(), place = place),
        }
    }

    pub fn difference(self, check: Check, is_sure: bool, text: String) -> Difference {
        Difference { remark: Remark { check, is_sure, text }, subject: self.color() + &self.noun() }
    }

    /// How wrong the pixels are that it is to blame for.
    pub fn grade(self) -> Grade {
        let Tally { area, shape, shading, patches, .. } = *self.tally;
        // A surface that only peeps out, or a crack between two, comes and goes with the tessellation.
        let least = if self.form() == Form::Points { 1.0 } else { 4.0 };
        let enough = (area as f32 * 0.25).min(6.0 + area as f32 * 0.0005).max(least);
        let [shape, shading] =
            [shape, shading].map(|[_, doubtful, wrong]| [wrong as f32, (doubtful + wrong) as f32]);
        // A highlight and the edge of the dark side also depend on it, so a share of a lit object may differ.
        let exceeds = |pixels: f32, share: f32| pixels >= least.max(share * area as f32);
        if shape[0] >= enough
            || patches[Grade::Wrong as usize] as f32 >= enough
            || exceeds(shading[0], 0.1)
            || exceeds(shading[1], 0.3)
        {
            Grade::Wrong
        } else if shape[1] >= (3.0 * enough).min(0.5 * area as f32).max(least)
            || exceeds(shading[1], 0.12)
            || exceeds(patches[Grade::Doubtful as usize] as f32, 0.02)
        {
            Grade::Doubtful
        } else {
            Grade::Right
        }
    }

    /// Whether the two cover much the same pixels.
    pub fn coincides(self, other: Self) -> bool {
        let (number, overlap) = self.tally.counterpart;
        number == other.number
            && self.form() == other.form()
            && 2 * overlap > self.tally.area.max(other.tally.area)
    }
}
