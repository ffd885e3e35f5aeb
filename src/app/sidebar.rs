//! A column beside the picture, for the calls, matrices and numbers behind it.

use glam::{Mat4, Vec2, Vec3, vec2};

use super::{Glut, Place, Style, matrix_text};
use crate::{AttribMask, Capability, ClearMask, Gl, scene::palette};

/// In points: the column's margin, which is also that of [`Glut::text`], its least width and its largest text.
const MARGIN: f32 = 14.0;
const MIN_WIDTH: f32 = 240.0;
const MAX_TEXT_SIZE: f32 = 15.0;
/// Below this size in points, text is set closer to the edge, and details are left out.
const SMALL_TEXT_SIZE: f32 = 11.0;
/// The share of an upright window's height that the sidebar takes.
const UPRIGHT_SHARE: f32 = 0.45;
/// In text sizes: a character's width, a line's height, and the space above a heading or a card.
const ADVANCE: f32 = 0.61;
const LEADING: f32 = 1.3;
const GAP: f32 = 0.8;
/// Room is reserved for this many characters, so that text keeps its size while numbers change.
const COLUMNS: usize = 31;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Heading,
    Plain,
    Card,
}

struct Entry {
    kind: Kind,
    text: String,
    color: Vec3,
    is_detail: bool,
}

impl Entry {
    fn gap(&self) -> f32 {
        if self.kind == Kind::Plain { 0.0 } else { GAP }
    }

    fn height(&self) -> f32 {
        LEADING * self.text.lines().count() as f32
    }
}

/// A column at the window's right, or at the foot of an upright window. It collects text during a frame, and draws it at a size that fits.
pub struct Sidebar {
    /// The part that is left for text, in pixels.
    corner: Vec2,
    size: Vec2,
    scale: f32,
    is_below: bool,
    entries: Vec<Entry>,
}

fn set_viewport(gl: &mut Gl, corner: Vec2, size: Vec2) {
    gl.viewport(corner.x as i32, corner.y as i32, size.x.max(1.0) as i32, size.y.max(1.0) as i32);
}

fn fill(gl: &mut Gl, corner: Vec2, size: Vec2, color: Vec3) {
    gl.unobserved(|gl| {
        gl.with_attribs(AttribMask::ALL, |gl| {
            gl.enable(Capability::ScissorTest);
            gl.scissor(corner.x as i32, corner.y as i32, size.x as i32, size.y as i32);
            gl.clear_color(palette::themed(color));
            gl.clear(ClearMask::COLOR);
        });
    });
}

impl Sidebar {
    /// Paints the column over `share` of the window's width, and sets the viewport to the rest. It takes less
    /// of a very wide window, and up to half of one so narrow that its text would be hard to read.
    #[track_caller]
    pub fn open(gl: &mut Gl, glut: &Glut, share: f32) -> Self {
        gl.note_caller();
        let window = glut.size();
        let is_narrow = window.x < 2.0 * MIN_WIDTH * glut.scale() / glut.zoom;
        let is_below = window.y > window.x * if is_narrow { 1.0 } else { 1.2 };
        let width = share.clamp(0.0, 1.0) * window.x.min(1.6 * window.y);
        let width = width.max((MIN_WIDTH * glut.scale()).min(window.x / 2.0));
        let size =
            if is_below { window.with_y(UPRIGHT_SHARE * window.y) } else { window.with_x(width) }.round();
        let corner = vec2(window.x - size.x, 0.0);
        fill(gl, corner, size, palette::SURFACE);
        if is_below {
            set_viewport(gl, size.with_x(0.0), window - size.with_x(0.0));
        } else {
            set_viewport(gl, Vec2::ZERO, window.with_x(corner.x));
        }
        Self { corner, size, scale: glut.scale(), is_below, entries: Vec::new() }
    }

    /// Sets the viewport to a picture of 4:3 at the column's top. The text goes below it, or beside it in an upright window.
    #[track_caller]
    pub fn inset(&mut self, gl: &mut Gl) {
        gl.note_caller();
        let margin = (MARGIN * self.scale).round();
        let room = if self.is_below { self.size * vec2(0.45, 1.0) } else { self.size * vec2(1.0, 0.5) };
        let size = ((room.x - 2.0 * margin) / 4.0).min(room.y / 3.0).floor().max(1.0) * vec2(4.0, 3.0);
        let corner = self.corner + vec2(((room.x - size.x) / 2.0).floor(), self.size.y - margin - size.y);
        if self.is_below {
            (self.corner.x, self.size.x) = (self.corner.x + margin + size.x, self.size.x - margin - size.x);
        } else {
            self.size.y = (self.size.y - margin - size.y).max(0.0);
        }
        fill(gl, corner, size, palette::BACKGROUND);
        set_viewport(gl, corner, size);
    }

    fn add(&mut self, kind: Kind, color: Vec3, text: String) {
        self.entries.push(Entry { kind, text, color, is_detail: false });
    }

    /// Adds entries that are left out where they would make the text too small to read.
    pub fn details(&mut self, add: impl FnOnce(&mut Self)) {
        let first = self.entries.len();
        add(self);
        self.entries[first..].iter_mut().for_each(|entry| entry.is_detail = true);
    }

    /// Starts a section.
    pub fn heading(&mut self, text: impl Into<String>) {
        self.add(Kind::Heading, palette::MUTED, text.into());
    }

    /// Adds monospace text of one line or more.
    pub fn line(&mut self, color: Vec3, text: impl Into<String>) {
        self.add(Kind::Plain, color, text.into());
    }

    /// Adds monospace text that stands apart, with a bar of its colour beside it.
    pub fn card(&mut self, color: Vec3, text: impl Into<String>) {
        self.add(Kind::Card, color, text.into());
    }

    /// Adds a matrix.
    pub fn matrix(&mut self, color: Vec3, matrix: Mat4) {
        self.line(color, matrix_text(matrix));
    }

    /// The largest text that the entries allow, in pixels, if `split` of them go into a first column and the rest into a second.
    fn text_size(&self, split: usize, margin: f32, zoom: f32) -> f32 {
        let (first, second) = self.entries.split_at(split);
        let lines = self.entries.iter().flat_map(|entry| entry.text.lines());
        let characters = lines.map(|line| line.chars().count()).fold(COLUMNS, usize::max);
        let rows = |part: &[Entry]| part.iter().map(|entry| entry.gap() + entry.height()).sum::<f32>();
        let room = self.size / vec2(if second.is_empty() { 1.0 } else { 2.0 }, 1.0) - 2.0 * margin;
        // Zoomed text need not fit the height, since it scrolls.
        let needed = vec2(ADVANCE * characters as f32, rows(first).max(rows(second)).max(1.0) / zoom);
        (room / needed).min_element().min(MAX_TEXT_SIZE * self.scale).floor().max(1.0)
    }

    /// The best size of text, with its split and its margin.
    fn layout(&self, zoom: f32) -> (f32, usize, f32) {
        let (count, margin) = (self.entries.len(), MARGIN * self.scale);
        let roomy = (self.text_size(count, margin, zoom), count, margin);
        if roomy.0 >= SMALL_TEXT_SIZE * self.scale {
            return roomy;
        }
        let splits = (1..count).filter(|&at| self.is_below && self.entries[at].kind != Kind::Plain);
        let margin = 0.6 * margin;
        let tight = splits.chain([count]).map(|split| (self.text_size(split, margin, zoom), split, margin));
        tight.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or(roomy)
    }

    /// Draws the text, and leaves all state as it was.
    #[track_caller]
    pub fn draw(mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.note_caller();
        if self.layout(glut.zoom).0 * glut.zoom < SMALL_TEXT_SIZE * self.scale {
            self.entries.retain(|entry| !entry.is_detail);
        }
        let (pixels, split, margin) = self.layout(glut.zoom);
        gl.with_attribs(AttribMask::VIEWPORT, |gl| {
            set_viewport(gl, self.corner, self.size);
            let (first, second) = self.entries.split_at(split);
            let hidden = if glut.zoom > 1.0 { self.scroll(gl, glut, first, pixels, margin) } else { 0 };
            self.column(gl, glut, &first[hidden..], pixels, vec2(margin, margin));
            self.column(gl, glut, second, pixels, vec2(margin + (self.size.x / 2.0).floor(), margin));
        });
    }

    /// Follows the wheel if the entries are too high, draws a scroll bar, and returns how many lie above the top.
    fn scroll(&self, gl: &mut Gl, glut: &mut Glut, entries: &[Entry], pixels: f32, margin: f32) -> usize {
        let mut room = self.size.y - 2.0 * margin;
        let fitting = entries.iter().rev().take_while(|entry| {
            room -= (entry.gap() + entry.height()) * pixels;
            room >= 0.0
        });
        let surplus = (entries.len() - fitting.count()) as f32;
        glut.sidebar_scroll = (glut.sidebar_scroll - glut.camera_input(gl).1).clamp(0.0, surplus);
        if surplus > 0.0 {
            let step = self.size.y / entries.len() as f32;
            let bar = vec2(4.0 * self.scale, self.size.y - surplus * step);
            let foot = vec2(self.size.x - bar.x, (surplus - glut.sidebar_scroll) * step);
            fill(gl, self.corner + foot, bar, palette::MUTED);
        }
        glut.sidebar_scroll.round() as usize
    }

    /// Writes the entries downwards from `start`, which is in pixels from the upper left corner.
    fn column(&self, gl: &mut Gl, glut: &mut Glut, entries: &[Entry], pixels: f32, start: Vec2) {
        let mut down = start.y - entries.first().map_or(0.0, Entry::gap) * pixels;
        for entry in entries {
            let top = down + entry.gap() * pixels;
            down = top + entry.height() * pixels;
            if down > self.size.y && glut.zoom > 1.0 {
                break;
            }
            let offset = (vec2(start.x, top) / self.scale - MARGIN) * vec2(1.0, -1.0);
            let style = Style::from(entry.color).size(pixels / self.scale).offset(offset);
            let style = if entry.kind == Kind::Heading { style } else { style.monospace() };
            glut.text(gl, Place::TopLeft, &entry.text, style);
            if entry.kind == Kind::Card {
                let foot = vec2(start.x - (0.7 * start.y).round(), self.size.y - down);
                fill(gl, self.corner + foot, vec2(3.0 * self.scale, down - top), entry.color);
            }
        }
    }
}

/// A vector as `(1.00, -2.50)`.
pub fn vector_text<const N: usize>(vector: impl AsRef<[f32; N]>) -> String {
    // What rounds to zero has no sign.
    let numbers =
        vector.as_ref().map(|number| format!("{:.2}", if number.abs() < 0.005 { 0.0 } else { number }));
    format!("({})", numbers.join(", "))
}
