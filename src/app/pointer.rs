//! Dragging, for scenes that ask in `display` what the mouse did since the last frame.

use glam::{Vec2, Vec3};

use super::{Button, Glut, screen::Screen};
use crate::Gl;

/// How near to a draggable point a press must be, in points.
const REACH: f32 = 14.0;

/// A press and what has followed it. Positions are the mouse's, with y down.
struct Drag {
    button: Button,
    start: Vec2,
    /// Where it was at the last frame, and where it is now.
    before: Vec2,
    now: Vec2,
    /// The point it holds, by its place among the frame's `drag` calls, and that point's offset.
    held: Option<(usize, Vec2)>,
    /// A finished drag stays until a frame has seen it.
    released: bool,
}

#[derive(Default)]
pub(super) struct Pointer {
    pub at: Vec2,
    drag: Option<Drag>,
    notches: f32,
    /// Where the last frame had its draggable points; `None` for one behind the eye.
    points: Vec<Option<Vec2>>,
    /// Whether the last frame had a camera that follows the mouse.
    steers: bool,
}

/// What the mouse did to a camera.
pub(super) struct Steering {
    /// The button and its movement in pixels, with y up.
    pub drag: Option<(Button, Vec2)>,
    pub notches: f32,
}

impl Pointer {
    pub fn pressed(&mut self, button: Button, scale: f32) {
        let held = self.nearest(scale).filter(|_| button == Button::Left);
        self.drag =
            Some(Drag { button, start: self.at, before: self.at, now: self.at, held, released: false });
    }

    pub fn released(&mut self, button: Button) {
        if let Some(drag) = self.drag.as_mut().filter(|drag| drag.button == button) {
            drag.released = true;
        }
    }

    /// Returns whether the picture will change.
    pub fn moved(&mut self, to: Vec2) -> bool {
        self.at = to;
        let Some(drag) = self.drag.as_mut().filter(|drag| !drag.released) else { return false };
        drag.now = to;
        self.steers || drag.held.is_some()
    }

    /// Returns whether the picture will change.
    pub fn scrolled(&mut self, notches: f32) -> bool {
        self.notches += notches;
        self.steers
    }

    /// The draggable point that a press would take hold of, and its offset from the mouse.
    pub fn nearest(&self, scale: f32) -> Option<(usize, Vec2)> {
        let offsets = self.points.iter().enumerate().filter_map(|(index, &at)| Some((index, at? - self.at)));
        offsets
            .filter(|(_, offset)| offset.length() <= REACH * scale)
            .min_by(|a, b| a.1.length().total_cmp(&b.1.length()))
    }

    pub fn begin_frame(&mut self) {
        self.points.clear();
        self.steers = false;
    }

    pub fn end_frame(&mut self) {
        self.notches = 0.0;
        self.drag.take_if(|drag| drag.released);
        if let Some(drag) = &mut self.drag {
            drag.before = drag.now;
        }
    }
}

impl Glut {
    /// Lets the left button drag a point parallel to the screen, and returns whether it moved.
    ///
    /// Call it in `display` under the point's matrices and viewport, before drawing what depends on the
    /// point, and in the same order every frame. [`Glut::handle`] draws the point.
    pub fn drag(&mut self, gl: &mut Gl, point: &mut Vec3) -> bool {
        self.drag_by(gl, point, |screen, to, depth| Some(screen.unproject(to.extend(depth))))
    }

    /// The same as [`Glut::drag`] for a point that stays in the plane z = 0.
    pub fn drag_2d(&mut self, gl: &mut Gl, point: &mut Vec2) -> bool {
        let mut in_space = point.extend(0.0);
        let moved = self.drag_by(gl, &mut in_space, |screen, to, _| {
            let [near, far] = [-1.0, 1.0].map(|depth| screen.unproject(to.extend(depth)));
            Some(near.lerp(far, near.z / (near.z - far.z)).with_z(0.0))
                .filter(|&hit| screen.project(hit).is_some())
        });
        *point = in_space.truncate();
        moved
    }

    fn drag_by(
        &mut self,
        gl: &mut Gl,
        point: &mut Vec3,
        place: impl Fn(&Screen, Vec2, f32) -> Option<Vec3>,
    ) -> bool {
        let (screen, before) = (Screen::of(gl), *point);
        if let Some(Drag { held: Some((index, offset)), before: last, now, .. }) = self.pointer.drag
            && index == self.pointer.points.len()
            && now != last
            && let Some(seen) = screen.project(before)
        {
            // A point dropped outside its viewport could never be picked up again.
            let to = screen.clamp(self.flip(now + offset));
            *point = place(&screen, to, seen.z).filter(|point| point.is_finite()).unwrap_or(before);
        }
        let seen = screen.project(*point).map(|seen| self.flip(seen.truncate()));
        self.pointer.points.push(seen);
        *point != before
    }

    /// The drag that began in the current viewport and holds no point, and the wheel's turns over it.
    pub(super) fn steering(&mut self, gl: &mut Gl) -> Steering {
        self.pointer.steers = true;
        let screen = Screen::of(gl);
        let inside = |at| screen.clamp(self.flip(at)) == self.flip(at);
        let drag = self.pointer.drag.as_ref().filter(|drag| drag.held.is_none() && inside(drag.start));
        Steering {
            drag: drag.map(|drag| (drag.button, self.flip(drag.now) - self.flip(drag.before))),
            notches: if inside(self.pointer.at) { self.pointer.notches } else { 0.0 },
        }
    }
}
