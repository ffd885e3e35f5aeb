//! What the chapter's scenes share: a board of large pixels, with their centres at whole numbers.

use std::ops::RangeInclusive;

use glclassic::{app::prelude::*, glam::IVec2};

/// The pixels from `min` to `max`.
#[derive(Clone, Copy)]
pub struct Board {
    pub min: IVec2,
    pub max: IVec2,
}

impl Board {
    /// A square of `side` pixels, from (0, 0).
    pub const fn square(side: i32) -> Self {
        Self { min: IVec2::ZERO, max: IVec2::splat(side - 1) }
    }

    /// Clears the window, opens the sidebar, and draws the empty board with its numbers beside that.
    pub fn open(self, gl: &mut Gl, glut: &mut Glut) -> Sidebar {
        stage::clear(gl);
        let sidebar = Sidebar::open(gl, glut, 0.35);
        let (min, max) = (self.min.as_vec2() - 0.5, self.max.as_vec2() + 0.5);
        // A small picture gives a larger share of itself to the numbers.
        let share = (16.0 * glut.scale() / stage::viewport(gl).1.min_element()).clamp(0.035, 0.1);
        let margin = share * (max - min).max_element();
        stage::view_2d(gl, min - 2.0 * margin, max + margin);
        for y in self.min.y..=self.max.y {
            (self.min.x..=self.max.x).for_each(|x| self.fill(gl, IVec2::new(x, y), palette::SURFACE));
        }
        let every = if (max - min).max_element() > 50.0 { 10 } else { 5 };
        for (axis, place) in [(0, Place::Bottom), (1, Place::Left)] {
            for number in (self.min[axis]..=self.max[axis]).filter(|number| number % every == 0) {
                let mut at = min;
                at[axis] = number as f32;
                glut.label(gl, at, place, &number.to_string(), Style::from(palette::MUTED).size(12.0));
            }
        }
        sidebar
    }

    /// Colours a pixel, unless it lies off the board.
    pub fn fill(self, gl: &mut Gl, pixel: IVec2, color: Vec3) {
        if pixel.clamp(self.min, self.max) == pixel {
            gl.color(palette::themed(color));
            gl.rect(pixel.as_vec2() - 0.46, pixel.as_vec2() + 0.46);
        }
    }

    /// Lets the mouse drag a point, and keeps it on the board at a multiple of `step`.
    pub fn drag(self, gl: &mut Gl, glut: &mut Glut, point: &mut Vec2, step: f32) {
        glut.drag_2d(gl, point);
        *point = ((*point / step).round() * step).clamp(self.min.as_vec2(), self.max.as_vec2());
    }
}

/// A colour that stays behind the others.
pub fn faint(color: Vec3) -> Vec3 {
    palette::themed(color).lerp(palette::themed(palette::SURFACE), 0.62)
}

/// Declares a knob for each corner of a polygon: `corners.1`, `corners.2` and so on.
pub fn corner_knobs(knobs: &mut Knobs, corners: &mut [Vec2], range: RangeInclusive<f32>) {
    knobs.group("Corners", |knobs| {
        for (number, corner) in (1..).zip(corners) {
            knobs.vector(&number.to_string(), corner, range.clone());
        }
    });
}

/// Draws a closed polygon's edges.
pub fn outline(gl: &mut Gl, glut: &Glut, corners: &[Vec2], width: f32, color: Vec3) {
    glut.polyline(gl, corners.iter().chain(corners.first()).copied(), width, color);
}

/// Draws a frame round a pixel.
pub fn frame(gl: &mut Gl, glut: &Glut, pixel: IVec2, color: Vec3) {
    let corners = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
    outline(gl, glut, &corners.map(|corner| pixel.as_vec2() + corner), 2.0, color);
}

/// Marks the two pixels that may come next, and the point halfway that decides between them.
pub fn candidates(gl: &mut Gl, glut: &Glut, pixels: [IVec2; 2]) {
    pixels.into_iter().for_each(|pixel| frame(gl, glut, pixel, palette::YELLOW));
    glut.dot(gl, (pixels[0] + pixels[1]).as_vec2() / 2.0, 3.5, palette::YELLOW);
}

/// Adds a table of the latest steps to the sidebar, with the last one marked.
pub fn table<T>(sidebar: &mut Sidebar, head: &str, steps: &[T], row: impl Fn(&T) -> String) {
    sidebar.card(palette::MUTED, head);
    for (age, step) in steps.iter().rev().take(8).enumerate().rev() {
        sidebar.line(if age == 0 { palette::YELLOW } else { palette::INK }, row(step));
    }
}
