//! GLUT's bitmap and stroke fonts. They have freeglut's metrics, so that text lies where it does there, and glyphs
//! of our own.

mod bitmap;
mod metrics;
mod outline;

use std::sync::OnceLock;

use bitmap::Bitmap;
use glam::{Vec2, vec2};
use metrics::{BITMAP_FONTS, MONO_ROMAN_ADVANCE, ROMAN_ADVANCES, STROKE_HEIGHT, STROKE_LEVELS};
use outline::GlyphBox;

use crate::{ClientAttribMask, Gl, PixelStoreParam, Pixels, Primitive};

const ROMAN: usize = 0;
const MONO_ROMAN: usize = 1;
const FIRST_BITMAP: usize = 2;
const HELVETICA_18: Font = Font(8);

/// One of the fonts, by the number that GLUT gives it on Windows.
#[derive(Clone, Copy)]
pub struct Font(usize);

/// How wide a character's ink is, for capitals of height 1.
fn natural_width(code: u8) -> f32 {
    (HELVETICA_18.advance(code) - 3.0) / 13.0
}

impl Font {
    pub const COUNT: usize = FIRST_BITMAP + BITMAP_FONTS.len();
    /// Menus are in Helvetica 12 by default.
    pub(super) const MENU: Self = Self(7);

    /// Returns `None` unless there is a font with this number, and it is of the expected kind.
    pub fn new(number: usize, is_bitmap: bool) -> Option<Self> {
        (number < Self::COUNT && (number >= FIRST_BITMAP) == is_bitmap).then_some(Self(number))
    }

    pub fn height(self) -> f32 {
        self.0.checked_sub(FIRST_BITMAP).map_or(STROKE_HEIGHT, |index| BITMAP_FONTS[index].height.into())
    }

    pub fn advance(self, code: u8) -> f32 {
        let roman = ROMAN_ADVANCES.get(usize::from(code).wrapping_sub(32));
        match self.0 {
            ROMAN => roman.copied().unwrap_or(0.0),
            MONO_ROMAN => roman.map_or(0.0, |_| MONO_ROMAN_ADVANCE),
            bitmap => BITMAP_FONTS[bitmap - FIRST_BITMAP].advance(code) as f32,
        }
    }

    /// The width of the longest line.
    pub fn length(self, text: &[u8]) -> f32 {
        let lines = text.split(|&code| code == b'\n');
        lines.map(|line| line.iter().map(|&code| self.advance(code)).sum()).fold(0.0, f32::max)
    }

    fn glyph(self, code: u8) -> &'static Bitmap {
        static CACHE: [[OnceLock<Bitmap>; 256]; BITMAP_FONTS.len()] =
            [const { [const { OnceLock::new() }; 256] }; _];
        let index = self.0 - FIRST_BITMAP;
        CACHE[index][usize::from(code)].get_or_init(|| Bitmap::new(&BITMAP_FONTS[index], code))
    }

    /// The pixels that a line of text covers in a bitmap font, with y up.
    pub(super) fn pixels(self, text: &[u8]) -> impl Iterator<Item = [i32; 2]> {
        let starts = text
            .iter()
            .scan(0, move |x, &code| Some((std::mem::replace(x, *x + self.advance(code) as i32), code)));
        starts.flat_map(move |(x, code)| {
            self.glyph(code).pixels.iter().map(move |pixel| [x + pixel.x, pixel.y])
        })
    }

    fn strokes(self, code: u8) -> &'static [Vec<Vec2>] {
        static CACHE: [[OnceLock<Vec<Vec<Vec2>>>; 256]; FIRST_BITMAP] =
            [const { [const { OnceLock::new() }; 256] }; _];
        CACHE[self.0][usize::from(code)].get_or_init(|| {
            let ([descender, x_height, cap_height], advance) = (STROKE_LEVELS, self.advance(code));
            let ink = (natural_width(code) * cap_height).min(advance - 14.0);
            let [left, right] = [advance - ink, advance + ink].map(|side| side / 2.0);
            let strokes =
                GlyphBox { left, right, descender, x_height, cap_height, snaps: false }.strokes(code, 4);
            let dot = |at: Vec2| {
                [[0.0, 0.0], [4.0, 4.0], [0.0, 8.0], [-4.0, 4.0], [0.0, 0.0]].map(|it| at + Vec2::from(it))
            };
            let drawn = strokes.into_iter().filter(|_| advance > 0.0);
            drawn.map(|stroke| if let [at] = stroke[..] { dot(at).into() } else { stroke }).collect()
        })
    }

    /// Draws a character, if there is one, and then moves by `advance`.
    fn draw_glyph(self, gl: &mut Gl, code: Option<u8>, advance: Vec2) {
        if self.0 >= FIRST_BITMAP {
            let glyph = self.glyph(code.unwrap_or(b' '));
            let bits = Pixels::bitmap(glyph.size.to_array(), &glyph.bits);
            return gl.bitmap(bits, -glyph.corner.as_vec2(), advance);
        }
        for stroke in self.strokes(code.unwrap_or(b' ')) {
            gl.primitive(Primitive::LineStrip, |gl| stroke.iter().for_each(|&point| gl.vertex(point)));
        }
        gl.translate(advance.extend(0.0));
    }

    /// Draws text at the raster position, or for a stroke font at the origin, and moves that past it.
    pub fn write(self, gl: &mut Gl, text: &[u8], breaks_lines: bool) {
        use PixelStoreParam::*;
        gl.push_client_attrib(ClientAttribMask::PIXEL_STORE);
        [UnpackLsbFirst, UnpackRowLength, UnpackSkipRows, UnpackSkipPixels]
            .into_iter()
            .for_each(|it| gl.pixel_store(it, 0));
        gl.pixel_store(UnpackAlignment, 4);
        let mut length = 0.0;
        for &code in text {
            match breaks_lines && code == b'\n' {
                true => self.draw_glyph(gl, None, -vec2(std::mem::take(&mut length), self.height())),
                false => {
                    self.draw_glyph(gl, Some(code), Vec2::X * self.advance(code));
                    length += self.advance(code);
                }
            }
        }
        gl.pop_client_attrib();
    }
}

/// Encodes text for the fonts. A character that Latin-1 lacks becomes a question mark.
pub fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect()
}
