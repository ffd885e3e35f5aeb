//! Turns a string into a picture.

use ab_glyph::{Font, OutlinedGlyph, ScaleFont};
use egui::FontFamily;
use glam::Vec2;
use image::{GrayImage, Rgba, RgbaImage};

use crate::ui::fonts::{em_scale, font_for};

/// The free pixels round the text, which hold its halo.
pub(super) const MARGIN: u32 = 3;
/// Longer text is cut off. Every host takes a texture of this size.
const MAX_SIDE: f32 = 2040.0;
const LINE_HEIGHT: f32 = 1.3;
const BASELINE: f32 = 0.98;
/// Text that is too wide shrinks to this share of its size before it is wrapped, and never to less than the second.
const SHRUNK: [f32; 2] = [0.8, 0.5];

/// Few fonts have all of Unicode's small letters, so they are drawn as their full-sized twins, shrunk.
/// Each row has the small ones, their twins, and how far they are raised in ems.
const SCRIPTS: [(&str, &str, f32); 2] = [
    ("₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵧ", "0123456789+−aehijklmnoprstuvxy", -0.16),
    ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱⁿᵀᵖˢ", "0123456789+−inTps", 0.36),
];

/// What a picture of text depends on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TextKey {
    pub text: String,
    /// The em, in pixels.
    pub size: u32,
    pub family: FontFamily,
    /// The width and height in pixels that it should fit into.
    pub room: [u32; 2],
    /// Whether a rim sets the text off from what lies behind it.
    pub halo: bool,
}

/// The character to draw, its size and its rise, both in ems.
fn scripted(character: char) -> (char, f32, f32) {
    let twin = |&(small, twins, rise): &(&str, &str, f32)| {
        small.chars().zip(twins.chars()).find(|pair| pair.0 == character).map(|(_, twin)| (twin, 0.72, rise))
    };
    SCRIPTS.iter().find_map(twin).unwrap_or((character, 1.0, 0.0))
}

/// The size of lines without the leading above the first and below the last.
pub(super) fn inked(size: Vec2, em: f32) -> Vec2 {
    size - Vec2::new(0.0, (LINE_HEIGHT - 1.0) * em)
}

impl TextKey {
    /// The glyphs of the lines, and their width and height.
    fn lay_out<'a>(&self, lines: impl IntoIterator<Item = &'a str>, em: f32) -> (Vec<OutlinedGlyph>, Vec2) {
        let margin = MARGIN as f32;
        let (mut glyphs, mut width, mut top) = (Vec::new(), 0.0_f32, 0.0);
        for line in lines {
            let mut pen = 0.0;
            for (character, size, rise) in line.chars().map(scripted) {
                let font = font_for(character, &self.family);
                let font = font.as_scaled(em_scale(&font, em * size));
                let mut glyph = font.scaled_glyph(character);
                glyph.position =
                    ab_glyph::point(margin + pen, margin + (top + em * (BASELINE - rise)).round());
                pen += font.h_advance(glyph.id);
                glyphs.extend(font.outline_glyph(glyph));
            }
            width = width.max(pen);
            top += em * LINE_HEIGHT;
        }
        (glyphs, Vec2::new(width, top))
    }

    /// The lines, broken at spaces so that none is wider than the room.
    fn wrapped(&self, em: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in self.text.lines() {
            let (mut end, mut width) = (0, 0.0);
            for word in rest.split_inclusive(' ') {
                let advance = self.lay_out([word], em).1.x;
                if end > 0 && width + advance > self.room[0] as f32 {
                    lines.push(rest[..end].trim_end());
                    (rest, end, width) = (&rest[end..], 0, 0.0);
                }
                (end, width) = (end + word.len(), width + advance);
            }
            lines.push(rest);
        }
        lines
    }

    /// The largest layout that fits the room, and its em.
    fn fitted(&self) -> (Vec<OutlinedGlyph>, Vec2, f32) {
        let (mut em, room) = (self.size as f32, Vec2::from(self.room.map(|side| side as f32)));
        let [wraps_at, least] = SHRUNK.map(|share| (share * em).ceil());
        loop {
            let (glyphs, size) = match em <= wraps_at && self.family == FontFamily::Proportional {
                true => self.lay_out(self.wrapped(em), em),
                false => self.lay_out(self.text.lines(), em),
            };
            if em <= least || inked(size, em).cmple(room).all() {
                return (glyphs, size, em);
            }
            em = (0.96 * em).floor();
        }
    }

    /// White text in a black rim, for the texture environment to tint, and its em.
    pub fn picture(&self) -> (RgbaImage, f32) {
        let (glyphs, size, em) = self.fitted();
        let [width, height] = size.to_array().map(|pixels| pixels.min(MAX_SIDE).ceil() as u32 + 2 * MARGIN);
        let (mut ink, mut rim) = (GrayImage::new(width, height), GrayImage::new(width, height));
        let spread = i32::from(self.halo) * if em < 24.0 { 1 } else { 2 };
        for glyph in glyphs {
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, coverage| {
                // Thin strokes of light on dark look thinner still, unless their faint pixels are lifted.
                let level = (255.0 * coverage.clamp(0.0, 1.0).powf(0.8)) as u8;
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                raise(&mut ink, x, y, level);
                for (dx, dy) in (-spread..=spread).flat_map(|dx| (-spread..=spread).map(move |dy| (dx, dy))) {
                    raise(&mut rim, x + dx, y + dy, level / 2);
                }
            });
        }
        let picture = RgbaImage::from_fn(width, height, |x, y| {
            let [ink, rim] = [&ink, &rim].map(|layer| u32::from(layer[(x, y)][0]));
            let alpha = if self.halo { ink + rim * (255 - ink) / 255 } else { ink };
            let white = (255 * ink).checked_div(alpha).unwrap_or(0) as u8;
            Rgba([white, white, white, alpha as u8])
        });
        (picture, em)
    }
}

fn raise(layer: &mut GrayImage, x: i32, y: i32, level: u8) {
    // Negative coordinates wrap round to ones far outside.
    if let Some(pixel) = layer.get_pixel_mut_checked(x as u32, y as u32) {
        pixel[0] = pixel[0].max(level);
    }
}
