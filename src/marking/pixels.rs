//! Looks for each pixel of one drawing near the same place in another, and counts for each object the pixels that fail.

use std::sync::LazyLock;

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::{
    drawing::{BACKGROUND, Drawing},
    objects::{Form, Object},
    shade::Shade,
};

/// Right programs round differently, by up to a pixel along each axis.
const ROUNDING: f32 = 1.5;
/// Beyond the reach that is allowed, a pixel that is found this much farther is only doubtful.
const DOUBTFUL_REACH: f32 = 1.4;
/// A colour this many times as far as is allowed is only doubtful.
pub const DOUBTFUL_SHADE: f32 = 1.5;
/// An object of another shade must have it all over. This is how far in Oklab a pixel may stray from that.
const EVEN: f32 = 0.05;
/// A smaller difference in Oklab cannot be seen.
const VISIBLE: f32 = 0.015;
/// The radius of a patch. What tessellation does to the edge of a light or a texture is thinner.
const PATCH: f32 = 2.5;
const FARTHEST: i32 = 26;

/// The steps to a pixel's neighbours with their lengths, the shortest first.
static STEPS: LazyLock<Vec<(IVec2, f32)>> = LazyLock::new(|| {
    let side = -FARTHEST..=FARTHEST;
    let steps = side.clone().flat_map(|y| side.clone().map(move |x| IVec2::new(x, y)));
    let mut steps = Vec::from_iter(steps.map(|it| (it, it.as_vec2().length())));
    steps.sort_by(|a, b| a.1.total_cmp(&b.1));
    steps
});

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Right,
    Doubtful,
    Wrong,
}

/// What the pixels of an object add up to. Counts of failed pixels are by [`Grade`].
#[derive(Clone, Default)]
pub struct Tally {
    pub area: u32,
    places: Vec2,
    colors: Vec3,
    /// The object of the other drawing that has most of these pixels, and how many.
    pub counterpart: (usize, u32),
    /// How its shade differs from the other drawing's at these pixels, where that is the same colour.
    offset: (Vec3, u32),
    /// The pixels that differ visibly, and those that still do when the offset is allowed for.
    pub changed: u32,
    pub uneven: u32,
    /// All of its pixels that are not right, whichever object is to blame.
    pub failed: u32,
    failed_places: Vec2,
    /// The pixels that it is to blame for: those where it meets its counterpart and is lit or textured, and the others.
    pub shading: [u32; 3],
    pub shape: [u32; 3],
    /// Those of the former that lie within a patch of their grade, where no highlight explains that.
    pub patches: [u32; 3],
    /// The loose ends of its lines that the other drawing lacks.
    pub ends: u32,
}

impl Tally {
    pub fn center(&self) -> Vec2 {
        self.places / self.area as f32
    }

    /// The middle of the pixels that are not right.
    pub fn failed_center(&self) -> Vec2 {
        self.failed_places / self.failed.max(1) as f32
    }

    /// Whether it shows against what the other drawing has there and around it, however faintly.
    pub fn stands_out_from(&self, other: &Self) -> bool {
        other.area > 2 * self.area
            && self.share(self.changed) > 0.9
            && (self.offset.0 + other.offset.0).length() > 2.0 * VISIBLE
    }

    pub fn color(&self) -> [u8; 3] {
        (self.colors / self.area as f32).round().to_array().map(|it| it as u8)
    }

    pub fn share(&self, pixels: u32) -> f32 {
        pixels as f32 / self.area as f32
    }
}

/// One of the two drawings.
pub struct Side<'a> {
    pub drawing: &'a Drawing,
    owners: Vec<u16>,
    shades: Vec<Shade>,
    pub tallies: Vec<Tally>,
}

impl<'a> Side<'a> {
    fn new(drawing: &'a Drawing) -> Self {
        let mut last = ([0; 3], Shade::of([0; 3]));
        let shade = |&color: &[u8; 3]| {
            last = if color == last.0 { last } else { (color, Shade::of(color)) };
            last.1
        };
        let (shades, tallies) =
            (drawing.colors().iter().map(shade).collect(), vec![Tally::default(); drawing.objects.len()]);
        Self { drawing, owners: drawing.owners(), shades, tallies }
    }

    fn object(&self, pixel: usize) -> &Object {
        &self.drawing.objects[usize::from(self.owners[pixel])]
    }

    fn tally(&mut self, pixel: usize) -> &mut Tally {
        &mut self.tallies[usize::from(self.owners[pixel])]
    }

    /// The pixels within `reach` of one, itself first, with their distances.
    fn around(&self, pixel: usize, reach: f32) -> impl Iterator<Item = (usize, f32)> + use<> {
        let [width, height] = self.drawing.size.map(|it| it as i32);
        let center = IVec2::new(pixel as i32 % width, pixel as i32 / width);
        let places = STEPS
            .iter()
            .take_while(move |it| it.1 <= reach)
            .map(move |&(step, distance)| (center + step, distance));
        let inside = places.filter(move |(at, _)| (0..width).contains(&at.x) && (0..height).contains(&at.y));
        inside.map(move |(at, distance)| ((at.y * width + at.x) as usize, distance))
    }

    /// Fills in each object's area, place, colour, counterpart and offset.
    fn measure(&mut self, other: &Self) {
        let (width, mut overlaps, mut pixel) = (self.drawing.size[0], FxHashMap::<_, u32>::default(), 0);
        while pixel < self.owners.len() {
            // Most pixels come in long runs of the same.
            let key = |at: usize| {
                (self.owners[at], other.owners[at], self.drawing.colors()[at], other.drawing.colors()[at])
            };
            let (first @ (own, others, color, _), row_end) = (key(pixel), (pixel / width + 1) * width);
            let count = (pixel..row_end).take_while(|&at| key(at) == first).count();
            *overlaps.entry((own, others)).or_default() += count as u32;
            let (shades, weight) = ([self.shades[pixel], other.shades[pixel]], count as f32);
            let tally = self.tally(pixel);
            tally.area += count as u32;
            tally.places +=
                Vec2::new((pixel % width) as f32 + weight / 2.0, (pixel / width) as f32 + 0.5) * weight;
            tally.colors += Vec3::from(color.map(f32::from)) * weight;
            if shades[0].distance(shades[1]) <= DOUBTFUL_SHADE {
                tally.offset = (
                    tally.offset.0 + (shades[1].lab() - shades[0].lab()) * weight,
                    tally.offset.1 + count as u32,
                );
            }
            pixel += count;
        }
        for ((own, others), count) in overlaps {
            let best = &mut self.tallies[usize::from(own)].counterpart;
            *best = std::cmp::max_by_key(*best, (others.into(), count), |it| (it.1, it.0));
        }
        self.tallies.iter_mut().for_each(|it| it.offset.0 /= it.offset.1.max(1) as f32);
    }

    /// Lets the pixels near the rim of each object reach as far as its slack, and the `shifts` that some are allowed.
    fn spread_slack(&self, slack: &mut [f32], shifts: &[f32]) {
        let of = |at: usize| self.object(at).slack + shifts.get(usize::from(self.owners[at])).unwrap_or(&0.0);
        let width = self.drawing.size[0];
        for pixel in 0..self.owners.len() {
            for next in [pixel + 1, pixel + width] {
                if self.owners.get(next).is_some_and(|owner| *owner != self.owners[pixel]) {
                    let own = of(pixel).max(of(next));
                    let near =
                        self.around(pixel, if own > 0.2 { own + ROUNDING + DOUBTFUL_REACH } else { -1.0 });
                    near.for_each(|(at, _)| slack[at] = slack[at].max(own));
                }
            }
        }
    }

    fn blurred(&self, pixel: usize) -> Shade {
        let (sum, count) = self
            .around(pixel, 2.5)
            .fold((Vec3::ZERO, 0.0), |(sum, count), (at, _)| (sum + self.shades[at].lab(), count + 1.0));
        (sum / count).into()
    }

    /// How well the other drawing has this pixel's colour, at most `slack` pixels and the rounding away.
    fn grade(&mut self, other: &Self, pixel: usize, slack: f32) -> Grade {
        let (shade, offset, style) =
            (self.shades[pixel], self.tally(pixel).offset.0, self.object(pixel).style);
        let is_area = matches!(style.form, Form::Surface | Form::Background);
        let cost = |own: Shade, others: Shade| {
            let stray = if is_area { (others.lab() - own.lab() - offset).length() / EVEN } else { 0.0 };
            own.distance(others).max(stray.min(others.lab().distance(own.lab()) / VISIBLE))
        };
        let (change, tally) = (other.shades[pixel].lab() - shade.lab(), self.tally(pixel));
        tally.changed += u32::from(change.length() > VISIBLE);
        tally.uneven += u32::from(change.length().min(change.distance(offset)) > VISIBLE);

        let mut grade = Grade::Wrong;
        for (at, distance) in self.around(pixel, slack + ROUNDING + DOUBTFUL_REACH) {
            match cost(shade, other.shades[at]) {
                ..=1.0 if distance <= slack + ROUNDING => return Grade::Right,
                ..=DOUBTFUL_SHADE => grade = Grade::Doubtful,
                _ => {}
            }
        }
        // Filters differ in what they make of fine texels.
        let is_textured = style.is_textured && other.object(pixel).style.is_textured;
        if is_textured && cost(self.blurred(pixel), other.blurred(pixel)) <= 1.0 {
            Grade::Right
        } else {
            grade
        }
    }

    /// Whether a line or a row of points ends at the pixel.
    fn is_end(&self, pixel: usize) -> bool {
        let is_thin = |at| self.object(at).style.form.is_thin();
        is_thin(pixel)
            && (self.object(pixel).style.is_stippled
                || self.around(pixel, 1.5).filter(|it| is_thin(it.0)).count() < 3)
    }

    fn count_ends(&mut self, other: &Self) {
        for pixel in 0..self.owners.len() {
            if usize::from(self.owners[pixel]) != BACKGROUND
                && self.is_end(pixel)
                && !self.around(pixel, 4.0).any(|it| other.is_end(it.0))
            {
                self.tally(pixel).ends += 1;
            }
        }
    }
}

/// Two drawings of one size, pixel against pixel. The solution's side comes first.
pub struct Match<'a> {
    pub sides: [Side<'a>; 2],
    pub grades: Vec<Grade>,
}

impl<'a> Match<'a> {
    /// Each of the solution's objects may be off by its one of the `shifts`.
    /// A pixel is not looked at if the numbers of its two objects are `excused`.
    pub fn new(drawings: [&'a Drawing; 2], shifts: &[f32], excused: impl Fn([usize; 2]) -> bool) -> Self {
        let [mut goal, mut own] = drawings.map(Side::new);
        let mut slack = vec![0.0; goal.owners.len()];
        let mut grades = vec![Grade::Right; slack.len()];
        goal.measure(&own);
        own.measure(&goal);
        goal.count_ends(&own);
        own.count_ends(&goal);
        goal.spread_slack(&mut slack, shifts);
        own.spread_slack(&mut slack, &[]);
        for (pixel, grade) in grades.iter_mut().enumerate() {
            if drawings[0].colors()[pixel] != drawings[1].colors()[pixel]
                && !excused([goal.owners[pixel], own.owners[pixel]].map(usize::from))
            {
                *grade = goal.grade(&own, pixel, slack[pixel]).max(own.grade(&goal, pixel, slack[pixel]));
                for tally in
                    [goal.tally(pixel), own.tally(pixel)].into_iter().filter(|_| *grade != Grade::Right)
                {
                    tally.failed += 1;
                    tally.failed_places +=
                        Vec2::new((pixel % drawings[0].size[0]) as f32, (pixel / drawings[0].size[0]) as f32);
                }
            }
        }
        let mut matched = Self { sides: [goal, own], grades };
        matched.blame();
        matched
    }

    /// Gives each failed pixel to the one of its two objects that has failed more. The other is only behind it.
    fn blame(&mut self) {
        for (pixel, &grade) in self.grades.iter().enumerate().filter(|(_, grade)| **grade != Grade::Right) {
            let owners = self.sides.each_ref().map(|side| usize::from(side.owners[pixel]));
            let [goal, own] = [0, 1].map(|side| &self.sides[side].tallies[owners[side]]);
            let styles = self.sides.each_ref().map(|side| side.object(pixel).style);
            let is_shading = (goal.counterpart.0 == owners[1] || own.counterpart.0 == owners[0])
                && styles.iter().all(|it| it.form == Form::Surface)
                && styles.iter().any(|it| it.is_lit || it.is_textured || it.has_shader);
            let are_one = goal.counterpart.0 == owners[1] && own.counterpart.0 == owners[0];
            let side = usize::from(!are_one && own.share(own.failed) > goal.share(goal.failed));
            let [a, b] = self.sides.each_ref().map(|side| side.object(pixel));
            let may_glint = a.style.shininess.is_some() && (a.places != b.places || a.step > 0.0);
            let patch = (is_shading && !may_glint)
                .then(|| self.sides[0].around(pixel, PATCH).map(|it| self.grades[it.0]).min());
            let tally = self.sides[side].tally(pixel);
            patch.flatten().into_iter().for_each(|grade| tally.patches[grade as usize] += 1);
            (if is_shading { &mut tally.shading } else { &mut tally.shape })[grade as usize] += 1;
        }
    }
}
