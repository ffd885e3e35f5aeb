//! The frame of a graph.

use glam::{Vec2, vec2};

use super::{Glut, Place, Style};
use crate::{
    Gl, MatrixMode, glu,
    scene::{palette, stage},
};

/// The points that are kept free for the numbers at the left and below, and for the title above.
const MARGINS: [Vec2; 2] = [vec2(44.0, 28.0), vec2(20.0, 40.0)];
/// An axis gets no more lines than this.
const MAX_TICKS: usize = 50;

impl Glut {
    /// Fills the viewport with an empty graph of the rectangle from `min` to `max`: its title, and numbered lines
    /// at the multiples of `ticks`. It loads the matrices that draw into it, and leaves the modelview one current.
    #[track_caller]
    pub fn chart(&mut self, gl: &mut Gl, title: &str, min: [f32; 2], max: [f32; 2], ticks: [f32; 2]) {
        gl.note_caller();
        let (min, max) = (Vec2::from(min), Vec2::from(max));
        let [before, after] = MARGINS.map(|margin| margin * self.scale);
        let per_pixel = (max - min) / (stage::viewport(gl).1 - before - after).max(Vec2::ONE);
        let (low, high) = (min - before * per_pixel, max + after * per_pixel);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::ortho_2d(gl, low.x, high.x, low.y, high.y);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();

        for (axis, place) in [(0, Place::Bottom), (1, Place::Left)] {
            let [first, last] = [min, max].map(|end| end[axis] / ticks[axis]);
            for tick in ((first - 1e-3).ceil() as i32..=(last + 1e-3).floor() as i32).take(MAX_TICKS) {
                let (value, mut ends) = (tick as f32 * ticks[axis], [min, max]);
                ends.iter_mut().for_each(|end| end[axis] = value);
                self.polyline(gl, ends, 1.0, palette::GRID);
                let number = ((value * 1e3).round() / 1e3).to_string();
                self.label(gl, ends[0], place, &number, Style::from(palette::MUTED).size(12.0));
            }
        }
        self.label(
            gl,
            vec2(min.x, max.y),
            Place::TopRight,
            title,
            Style::from(palette::INK).offset([-5.0, 2.0]),
        );
    }
}
