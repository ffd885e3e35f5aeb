//! GLUT's bitmap and stroke fonts. They have its measures, so that text lies where it does elsewhere, and
//! letters of our own.

mod bitmap;
mod metrics;
mod outline;

use std::{
    ffi::{c_char, c_void},
    sync::{LazyLock, OnceLock},
};

use bitmap::Bitmap;
use glclassic::{
    ClientAttribMask, Gl, PixelFormat, PixelLayout, PixelStoreParam, PixelType, Pixels, Primitive,
    glam::{Vec2, vec2},
};
use metrics::{BITMAP_FONTS, MONO_ROMAN_ADVANCE, ROMAN_ADVANCES, STROKE_HEIGHT, STROKE_LEVELS};
use outline::Frame;

use super::bytes;
use crate::current;

const ROMAN: usize = 0;
const MONO_ROMAN: usize = 1;
const FIRST_BITMAP: usize = 2;
const HELVETICA_18: Font = Font(8);
const COUNT: usize = FIRST_BITMAP + BITMAP_FONTS.len();

/// A font's name is the address of one of these.
macro_rules! names {
    ($($name:ident = $number:literal)*) => {
        $(
            #[unsafe(no_mangle)]
            static $name: usize = $number;
        )*

        /// For each font, the address of ours, and that of the copy that the program may have.
        static NAMES: LazyLock<[[usize; 2]; COUNT]> = LazyLock::new(|| {
            // SAFETY: the names end in a zero.
            let find = |name: &str| unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr().cast()) }.addr();
            [$([(&raw const $name).addr(), find(concat!(stringify!($name), "\0"))]),*]
        });
    };
}

names! {
    glutStrokeRoman = 0 glutStrokeMonoRoman = 1 glutBitmap9By15 = 2 glutBitmap8By13 = 3
    glutBitmapTimesRoman10 = 4 glutBitmapTimesRoman24 = 5
    glutBitmapHelvetica10 = 6 glutBitmapHelvetica12 = 7 glutBitmapHelvetica18 = 8
}

#[derive(Clone, Copy)]
pub struct Font(usize);

/// How wide a character's ink is, for capitals of height 1.
fn natural_width(code: u8) -> f32 {
    (HELVETICA_18.advance(code) - 3.0) / 13.0
}

impl Font {
    /// Helvetica 12.
    pub const MENU: Self = Self(7);

    /// On Windows a font's name is its number, so programs keep it in an `int`. That leaves half of an address.
    fn named(call: &str, name: *const c_void, is_bitmap: bool) -> Option<Self> {
        let is_name = |address: &usize| *address != 0 && *address as u32 == name.addr() as u32;
        let number = NAMES.iter().position(|addresses| addresses.iter().any(is_name)).unwrap_or(name.addr());
        let is_right = number < COUNT && (number >= FIRST_BITMAP) == is_bitmap;
        if !is_right {
            let example = if is_bitmap { "GLUT_BITMAP_9_BY_15" } else { "GLUT_STROKE_ROMAN" };
            log::warn!("{call} was given no font of its kind. Pass one such as {example}.");
        }
        is_right.then_some(Self(number))
    }

    pub fn bitmap(call: &str, name: *const c_void) -> Option<Self> {
        Self::named(call, name, true)
    }

    pub fn height(self) -> f32 {
        self.0.checked_sub(FIRST_BITMAP).map_or(STROKE_HEIGHT, |index| BITMAP_FONTS[index].height.into())
    }

    fn advance(self, code: u8) -> f32 {
        let roman = ROMAN_ADVANCES.get(usize::from(code).wrapping_sub(32));
        match self.0 {
            ROMAN => roman.copied().unwrap_or(0.0),
            MONO_ROMAN => roman.map_or(0.0, |_| MONO_ROMAN_ADVANCE),
            bitmap => BITMAP_FONTS[bitmap - FIRST_BITMAP].advance(code) as f32,
        }
    }

    /// Of the longest line.
    pub fn length(self, text: &[u8]) -> f32 {
        let lines = text.split(|&code| code == b'\n');
        lines.map(|line| line.iter().map(|&code| self.advance(code)).sum()).fold(0.0, f32::max)
    }

    fn glyph(self, code: u8) -> &'static Bitmap {
        static MADE: [[OnceLock<Bitmap>; 256]; BITMAP_FONTS.len()] =
            [const { [const { OnceLock::new() }; 256] }; _];
        let index = self.0 - FIRST_BITMAP;
        MADE[index][usize::from(code)].get_or_init(|| Bitmap::new(&BITMAP_FONTS[index], code))
    }

    /// Of a line in a bitmap font, with y up.
    pub fn pixels(self, text: &[u8]) -> impl Iterator<Item = [i32; 2]> {
        let starts = text
            .iter()
            .scan(0, move |x, &code| Some((std::mem::replace(x, *x + self.advance(code) as i32), code)));
        starts.flat_map(move |(x, code)| {
            self.glyph(code).pixels.iter().map(move |pixel| [x + pixel.x, pixel.y])
        })
    }

    fn strokes(self, code: u8) -> &'static [Vec<Vec2>] {
        static MADE: [[OnceLock<Vec<Vec<Vec2>>>; 256]; FIRST_BITMAP] =
            [const { [const { OnceLock::new() }; 256] }; _];
        MADE[self.0][usize::from(code)].get_or_init(|| {
            let ([descender, x_height, cap_height], advance) = (STROKE_LEVELS, self.advance(code));
            let ink = (natural_width(code) * cap_height).min(advance - 14.0);
            let [left, right] = [advance - ink, advance + ink].map(|side| side / 2.0);
            let strokes =
                Frame { left, right, descender, x_height, cap_height, snaps: false }.strokes(code, 4);
            let dot = |at: Vec2| {
                [[0.0, 0.0], [4.0, 4.0], [0.0, 8.0], [-4.0, 4.0], [0.0, 0.0]].map(|it| at + Vec2::from(it))
            };
            let drawn = strokes.into_iter().filter(|_| advance > 0.0);
            drawn.map(|stroke| if let [at] = stroke[..] { dot(at).into() } else { stroke }).collect()
        })
    }

    /// Draws a character, or else only moves on.
    fn put(self, gl: &mut Gl, code: Option<u8>, advance: Vec2) {
        if self.0 >= FIRST_BITMAP {
            let glyph = self.glyph(code.unwrap_or(b' '));
            let layout = PixelLayout::new(glyph.size.to_array(), PixelFormat::ColorIndex, PixelType::Bitmap);
            return gl.bitmap(
                Pixels::from_bytes(layout, Some(&glyph.bits)),
                -glyph.corner.as_vec2(),
                advance,
            );
        }
        for stroke in self.strokes(code.unwrap_or(b' ')) {
            gl.primitive(Primitive::LineStrip, |gl| stroke.iter().for_each(|&point| gl.vertex(point)));
        }
        gl.translate(advance.extend(0.0));
    }

    fn write(self, text: &[u8], breaks_lines: bool) {
        use PixelStoreParam::*;
        current::with(|gl| {
            gl.push_client_attrib(ClientAttribMask::PIXEL_STORE);
            [UnpackLsbFirst, UnpackRowLength, UnpackSkipRows, UnpackSkipPixels]
                .into_iter()
                .for_each(|it| gl.pixel_store(it, 0));
            gl.pixel_store(UnpackAlignment, 4);
            let mut length = 0.0;
            for &code in text {
                match breaks_lines && code == b'\n' {
                    true => self.put(gl, None, -vec2(std::mem::take(&mut length), self.height())),
                    false => {
                        self.put(gl, Some(code), Vec2::X * self.advance(code));
                        length += self.advance(code);
                    }
                }
            }
            gl.pop_client_attrib();
        });
    }
}

/// A character of Latin-1, or none.
fn code(character: i32) -> Option<u8> {
    u8::try_from(character).ok()
}

/// Defines calls whose first argument is a font of a kind. With any other they do nothing, and give 0.
macro_rules! font_calls {
    ($(
        $is_bitmap:literal:
        $name:ident($font:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block
    )*) => {
        exports! {$(
            $name(name: *const c_void $(, $argument: $type)*) $(-> $result)? {
                Font::named(stringify!($name), name, $is_bitmap).map(|$font| $body).unwrap_or_default()
            }
        )*}
    };
}

font_calls! {
    true: glutBitmapCharacter(font, character: i32) { font.write(code(character).as_slice(), false) }
    true: glutBitmapString(font, text: *const c_char) { font.write(bytes(text), true) }
    true: glutBitmapWidth(font, character: i32) -> i32 { font.advance(code(character).unwrap_or(0)) as i32 }
    true: glutBitmapLength(font, text: *const c_char) -> i32 { font.length(bytes(text)) as i32 }
    true: glutBitmapHeight(font) -> i32 { font.height() as i32 }
    false: glutStrokeCharacter(font, character: i32) { font.write(code(character).as_slice(), false) }
    false: glutStrokeString(font, text: *const c_char) { font.write(bytes(text), true) }
    false: glutStrokeWidth(font, character: i32) -> i32 { font.advance(code(character).unwrap_or(0)).round() as i32 }
    false: glutStrokeWidthf(font, character: i32) -> f32 { font.advance(code(character).unwrap_or(0)) }
    false: glutStrokeLength(font, text: *const c_char) -> i32 { font.length(bytes(text)).round() as i32 }
    false: glutStrokeLengthf(font, text: *const c_char) -> f32 { font.length(bytes(text)) }
    false: glutStrokeHeight(font) -> f32 { font.height() }
}
