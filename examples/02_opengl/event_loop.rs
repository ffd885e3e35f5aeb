//! The diagram of `callbacks`: GLUT's event loop, with the way that the last event took through it.

use glclassic::app::prelude::*;
use palette::{INK, MUTED, TEAL, YELLOW};

/// Each event, its callback, and what that changes.
const ROWS: [(&str, &str, &str); 8] = [
    ("click", "mouse", "center"),
    ("drag", "motion", "center"),
    ("key", "keyboard", "angle"),
    ("scroll", "wheel", "radius"),
    ("right-click", "menu", "color"),
    ("time is up", "timer", "seconds"),
    ("no event", "idle", "angle"),
    ("new size", "reshape", "viewport"),
];
/// The diagram is laid out in units of its text size, with y running down.
const EXTENT: Vec2 = vec2(25.0, 29.0);
/// The x of the line that leads back to waiting, of the boxes' sides, and of the line that leads to `display`.
const LOOP: f32 = 0.8;
const BOX: [f32; 2] = [9.3, 18.3];
const POST: f32 = 24.2;

/// How often each callback has run, and which ran last before `display`.
#[derive(Default)]
pub struct EventLoop {
    counts: [u32; ROWS.len()],
    frames: u32,
    last: usize,
    arguments: String,
}

impl EventLoop {
    pub fn note(&mut self, callback: &str, arguments: String) {
        self.last = ROWS.iter().position(|row| row.1 == callback).expect("each callback has a row");
        self.counts[self.last] += 1;
        self.arguments = arguments;
    }

    /// Counts a frame, and draws the diagram into a rectangle. The projection must be in pixels.
    pub fn draw(&mut self, gl: &mut Gl, glut: &mut Glut, corner: Vec2, size: Vec2, swaps: bool) {
        self.frames += 1;
        gl.load_identity();
        gl.color(palette::themed(palette::SURFACE));
        gl.rect(corner, corner + size);
        let unit = (size / EXTENT).min_element().min(18.0 * glut.scale());
        gl.translate((corner + size / 2.0).extend(0.0));
        gl.scale([unit, -unit, 1.0]);
        gl.translate(-EXTENT.extend(0.0) / 2.0);

        let points = unit / glut.scale();
        let style = |color| Style::from(color).size(points);
        let write = |gl: &mut Gl, glut: &mut Glut, at: [f32; 2], text: &str, color| {
            glut.label(gl, at, Place::Center, text, style(color));
        };
        let callback = |gl: &mut Gl, glut: &mut Glut, y: f32, name: &str, count: u32, color| {
            let corners = [(0, -0.8), (1, -0.8), (1, 0.8), (0, 0.8), (0, -0.8)];
            glut.polyline(gl, corners.map(|(side, down)| [BOX[side], y + down]), 1.0, color);
            let text = format!("{name:8}{count:5}");
            glut.label(gl, [BOX[0].midpoint(BOX[1]), y], Place::Center, &text, style(color).monospace());
        };

        write(gl, glut, [13.8, 1.5], "glutMainLoop waits for an event", INK);
        for (x, heading) in [(4.3, "event"), (13.8, "callback, and its calls"), (21.6, "changes")] {
            write(gl, glut, [x, 3.6], heading, MUTED);
        }
        let y_of = |row: usize| 5.5 + 2.0 * row as f32;
        for (row, (event, name, variable)) in ROWS.into_iter().enumerate() {
            let (y, color) = (y_of(row), if row == self.last { YELLOW } else { INK });
            write(gl, glut, [4.3, y], event, color);
            glut.arrow(gl, [7.2, y], [BOX[0], y], color);
            callback(gl, glut, y, name, self.counts[row], color);
            write(gl, glut, [21.2, y - 0.3], variable, color);
            // After a reshape, GLUT posts the redisplay itself.
            if name == "reshape" {
                glut.dashed(gl, [BOX[1], y + 0.5], [POST, y + 0.5], TEAL);
            } else {
                glut.polyline(gl, [[BOX[1], y + 0.5], [POST, y + 0.5]], 1.25, TEAL);
            }
        }

        let y = 23.6;
        glut.polyline(gl, [[POST, y_of(0) + 0.5], [POST, y]], 2.0, TEAL);
        glut.arrow(gl, [POST, y], [BOX[1], y], TEAL);
        write(gl, glut, [19.4, y - 1.9], "glutPostRedisplay", TEAL);
        callback(gl, glut, y, "display", self.frames, YELLOW);
        write(gl, glut, [5.1, y - 0.9], if swaps { "glutSwapBuffers" } else { "glFlush" }, INK);
        glut.polyline(gl, [[BOX[0], y], [LOOP, y], [LOOP, 1.5]], 2.0, MUTED);
        glut.arrow(gl, [LOOP, 1.5], [5.4, 1.5], MUTED);
        let last = format!("Ran last: {}({})", ROWS[self.last].1, self.arguments);
        write(gl, glut, [12.5, 26.0], &last, YELLOW);
        write(gl, glut, [12.5, 27.5], "and then display()", YELLOW);
    }
}
