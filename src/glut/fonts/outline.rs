//! One design of letters, which is fitted to each font's metrics. It was drawn for this project.
//!
//! A line of `glyphs.txt` has a character and its strokes. A stroke is a run of points, and a single point is a dot.
//! A point is a column from 0 to 8 and a [level](GlyphBox::point). After `~` it controls a quadratic curve.

use glam::Vec2;

const GLYPHS: &str = include_str!("glyphs.txt");
/// The base letter of each character from `À` on and from `à` on. `ACCENTS` has the accent that goes with it.
const LETTERS: [&str; 2] = ["AAAAAA CEEEEIIII NOOOOO  UUUUY  ", "aaaaaa ceeeeiiii nooooo  uuuuy y"];
const ACCENTS: &str = "ˋˊˆ˜¨˚ ¸ˋˊˆ¨ˋˊˆ¨ ˜ˋˊˆ˜¨  ˋˊˆ¨ˊ ¨";

/// Where a glyph's ink goes. Heights count from the baseline.
#[derive(Clone, Copy)]
pub struct GlyphBox {
    pub left: f32,
    pub right: f32,
    pub descender: f32,
    pub x_height: f32,
    pub cap_height: f32,
    /// Whether points are rounded to whole pixels.
    pub snaps: bool,
}

impl GlyphBox {
    /// The levels are 0 for the baseline, 6 for small letters and 9 for capitals. `f`, `m` and `q` are the
    /// quarters of a capital, `h` lies above it, and `e` is half way to the descender `d`.
    fn point(self, column: u8, level: u8) -> Vec2 {
        let step = f32::from(level.wrapping_sub(b'0'));
        let y = match level {
            b'0'..=b'6' => self.x_height * step / 6.0,
            b'7'..=b'9' => self.x_height + (self.cap_height - self.x_height) * (step - 6.0) / 3.0,
            b'f' => self.cap_height * 0.27,
            b'm' => self.cap_height * 0.52,
            b'q' => self.cap_height * 0.76,
            b'h' => self.cap_height * 1.08,
            b'e' => self.descender * 0.5,
            _ => self.descender,
        };
        let x = self.left + (self.right - self.left) * f32::from(column - b'0') / 8.0;
        if self.snaps { Vec2::new((x - 0.01).round(), y.round()) } else { Vec2::new(x, y) }
    }

    /// Each curve becomes `steps` lines.
    fn stroke(self, text: &str, steps: usize) -> Vec<Vec2> {
        let (mut rest, mut points, mut bends) = (text.as_bytes(), Vec::<Vec2>::new(), Vec::new());
        loop {
            match *rest {
                [b'~', column, level, ref after @ ..] => {
                    bends.push(self.point(column, level));
                    rest = after;
                }
                [column, level, ref after @ ..] => {
                    let to = self.point(column, level);
                    if let Some((&from, bend)) = points.last().zip(bends.pop()) {
                        let at = |step| step as f32 / steps as f32;
                        points
                            .extend((1..steps).map(at).map(|t| from.lerp(bend, t).lerp(bend.lerp(to, t), t)));
                    }
                    points.push(to);
                    rest = after;
                }
                _ => return points,
            }
        }
    }

    fn plain(self, character: char, steps: usize) -> Vec<Vec<Vec2>> {
        let strokes = GLYPHS.lines().find_map(|line| line.strip_prefix(character)).unwrap_or_default();
        strokes.split_whitespace().map(|stroke| self.stroke(stroke, steps)).collect()
    }

    /// The lines of a character of Latin-1. A few rare signs have none.
    pub fn strokes(self, code: u8, steps: usize) -> Vec<Vec<Vec2>> {
        let composed = code.checked_sub(0xC0).map(usize::from).and_then(|index| {
            let letter = LETTERS[index / 32].chars().nth(index % 32).filter(|&letter| letter != ' ')?;
            Some((letter, ACCENTS.chars().nth(index % 32)?))
        });
        let Some((letter, accent)) = composed else { return self.plain(code.into(), steps) };
        let (mut strokes, mut marks) = (self.plain(letter, steps), self.plain(accent, steps));
        strokes.retain(|stroke| stroke.len() > 1);
        if letter.is_uppercase() && accent != '¸' {
            marks.iter_mut().flatten().for_each(|point| point.y += self.cap_height - self.x_height + 1.0);
        }
        [strokes, marks].concat()
    }
}
