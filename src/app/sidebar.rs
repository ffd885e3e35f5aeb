//! A column beside the picture, for the calls, matrices and numbers behind it.

use glam::{Mat4, Vec2, Vec3, vec2};

use super::{Glut, Place, Style, matrix_text};
use crate::{AttribMask, Capability, ClearMask, Gl, scene::palette};

/// In points: the column's margin, which is also that of [`Glut::text`], its least width and its largest text.
const MARGIN: f32 = 14.0;
const MIN_WIDTH: f32 = 240.0;
const MAX_TEXT_SIZE: f32 = 15.0;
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
}

impl Entry {
    fn gap(&self) -> f32 {
        if self.kind == Kind::Plain { 0.0 } else { GAP }
    }

    fn height(&self) -> f32 {
        LEADING * self.text.lines().count() as f32
    }
}

/// A column at the window's right. It collects text during a frame, and draws it at a size that fits.
pub struct Sidebar {
    /// The part that is left for text, in pixels.
    corner: Vec2,
    size: Vec2,
    scale: f32,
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
            gl.clear_color(color);
            gl.clear(ClearMask::COLOR);
        });
    });
}

impl Sidebar {
    /// Paints the column over `share` of the window's width, and sets the viewport to the rest. It takes less
    /// of a very wide window, and up to half of one so narrow that its text would be hard to read.
    pub fn open(gl: &mut Gl, glut: &Glut, share: f32) -> Self {
        let window = glut.size();
        let width = share.clamp(0.0, 1.0) * window.x.min(1.6 * window.y);
        let size = window.with_x(width.max((MIN_WIDTH * glut.scale()).min(window.x / 2.0)).round());
        let corner = window - size;
        fill(gl, corner, size, palette::SURFACE);
        set_viewport(gl, Vec2::ZERO, window.with_x(corner.x));
        Self { corner, size, scale: glut.scale(), entries: Vec::new() }
    }

    /// Sets the viewport to a picture of 4:3 at the column's top. The text goes below it.
    pub fn inset(&mut self, gl: &mut Gl) {
        let margin = (MARGIN * self.scale).round();
        let unit = ((self.size.x - 2.0 * margin) / 4.0).min(self.size.y / 6.0).floor().max(1.0);
        let size = unit * vec2(4.0, 3.0);
        self.size.y = (self.size.y - margin - size.y).max(0.0);
        let corner = self.corner + vec2(((self.size.x - size.x) / 2.0).floor(), self.size.y);
        fill(gl, corner, size, palette::BACKGROUND);
        set_viewport(gl, corner, size);
    }

    /// Starts a section.
    pub fn heading(&mut self, text: impl Into<String>) {
        self.entries.push(Entry { kind: Kind::Heading, text: text.into(), color: palette::MUTED });
    }

    /// Adds monospace text of one line or more.
    pub fn line(&mut self, color: Vec3, text: impl Into<String>) {
        self.entries.push(Entry { kind: Kind::Plain, text: text.into(), color });
    }

    /// Adds monospace text that stands apart, with a bar of its colour beside it.
    pub fn card(&mut self, color: Vec3, text: impl Into<String>) {
        self.entries.push(Entry { kind: Kind::Card, text: text.into(), color });
    }

    /// Adds a matrix.
    pub fn matrix(&mut self, color: Vec3, matrix: Mat4) {
        self.line(color, matrix_text(matrix));
    }

    /// Draws the text, and leaves all state as it was.
    pub fn draw(self, gl: &mut Gl, glut: &mut Glut) {
        let lines = self.entries.iter().flat_map(|entry| entry.text.lines());
        let columns = lines.map(|line| line.chars().count()).fold(COLUMNS, usize::max);
        let rows: f32 = self.entries.iter().map(|entry| entry.gap() + entry.height()).sum();
        let room = self.size - 2.0 * MARGIN * self.scale;
        let fitting = (room / vec2(ADVANCE * columns as f32, rows.max(1.0))).min_element();
        let pixels = fitting.min(MAX_TEXT_SIZE * self.scale).floor().max(1.0);

        gl.with_attribs(AttribMask::VIEWPORT, |gl| {
            set_viewport(gl, self.corner, self.size);
            let mut down = -self.entries.first().map_or(0.0, Entry::gap) * pixels;
            for entry in &self.entries {
                down += entry.gap() * pixels;
                let style =
                    Style::from(entry.color).size(pixels / self.scale).offset([0.0, -down / self.scale]);
                let style = if entry.kind == Kind::Heading { style } else { style.monospace() };
                glut.text(gl, Place::TopLeft, &entry.text, style);
                down += entry.height() * pixels;
                if entry.kind == Kind::Card {
                    let foot = vec2(4.0 * self.scale, self.size.y - MARGIN * self.scale - down);
                    fill(
                        gl,
                        self.corner + foot,
                        vec2(3.0 * self.scale, entry.height() * pixels),
                        entry.color,
                    );
                }
            }
        });
    }
}

/// A vector as `(1.00, -2.50)`.
pub fn vector_text<const N: usize>(vector: impl AsRef<[f32; N]>) -> String {
    // What rounds to zero has no sign.
    let numbers =
        vector.as_ref().map(|number| format!("{:.2}", if number.abs() < 0.005 { 0.0 } else { number }));
    format!("({})", numbers.join(", "))
}
