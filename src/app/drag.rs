//! Dragging, for scenes that ask in `display` what the mouse did since the last frame.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::{Button, Glut, screen::Screen, setup::Pose};
use crate::Gl;

/// How near to a draggable point a press must be, in points.
const GRAB_RADIUS: f32 = 14.0;

/// A press and what has followed it. Positions are the mouse's, with y down.
struct Drag {
    button: Button,
    start: Vec2,
    /// Where it was at the last frame, and where it is now.
    before: Vec2,
    now: Vec2,
    /// The point that is dragged, by its index among the frame's `drag` calls, and its offset from the mouse.
    grabbed: Option<(usize, Vec2)>,
    /// A finished drag stays until a frame has seen it.
    released: bool,
}

#[derive(Default)]
pub(super) struct DragState {
    active: Option<Drag>,
    notches: f32,
    /// Where the last frame had its draggable points; `None` for one behind the eye.
    pub points: Vec<Option<Vec2>>,
    /// Whether the last frame had a camera that follows the mouse.
    has_camera: bool,
    /// The last frame's cameras, in its order.
    pub cameras: Vec<Pose>,
    /// Where each of the last frame's points was in its own space, before and after the drag.
    pub moves: Vec<[Vec3; 2]>,
    /// Where a set-up wants the next frame's cameras and points.
    pub wanted_cameras: Vec<Pose>,
    pub wanted_points: BTreeMap<usize, Vec3>,
}

impl DragState {
    pub fn press(&mut self, button: Button, at: Vec2, scale: f32) {
        let grabbed = self.nearest(at, scale).filter(|_| button == Button::Left);
        self.active = Some(Drag { button, start: at, before: at, now: at, grabbed, released: false });
    }

    pub fn release(&mut self, button: Button) {
        if let Some(drag) = self.active.as_mut().filter(|drag| drag.button == button) {
            drag.released = true;
        }
    }

    /// Returns whether the picture will change.
    pub fn move_to(&mut self, to: Vec2) -> bool {
        let Some(drag) = self.active.as_mut().filter(|drag| !drag.released) else { return false };
        drag.now = to;
        self.has_camera || drag.grabbed.is_some()
    }

    /// Returns whether the picture will change.
    pub fn scroll(&mut self, notches: f32) -> bool {
        self.notches += notches;
        self.has_camera
    }

    /// The draggable point that a press would grab, and its offset from the mouse.
    pub fn nearest(&self, mouse: Vec2, scale: f32) -> Option<(usize, Vec2)> {
        let offsets = self.points.iter().enumerate().filter_map(|(index, &at)| Some((index, at? - mouse)));
        offsets
            .filter(|(_, offset)| offset.length() <= GRAB_RADIUS * scale)
            .min_by(|a, b| a.1.length().total_cmp(&b.1.length()))
    }

    pub fn holds_point(&self) -> bool {
        self.active.as_ref().is_some_and(|drag| drag.grabbed.is_some())
    }

    pub fn begin_frame(&mut self) {
        self.cameras.clear();
        self.moves.clear();
        self.points.clear();
        self.has_camera = false;
    }

    pub fn end_frame(&mut self) {
        self.notches = 0.0;
        (self.wanted_cameras, self.wanted_points) = Default::default();
        self.active.take_if(|drag| drag.released);
        if let Some(drag) = &mut self.active {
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
        if let Some(Drag { grabbed: Some((index, offset)), before: last, now, .. }) = self.drag.active
            && index == self.drag.points.len()
            && now != last
            && let Some(seen) = screen.project(before)
        {
            // A point dropped outside its viewport could never be picked up again.
            let to = screen.clamp(self.flip(now + offset));
            *point = place(&screen, to, seen.z).filter(|point| point.is_finite()).unwrap_or(before);
        }
        let index = self.drag.points.len();
        *point = self.drag.wanted_points.get(&index).copied().unwrap_or(*point);
        self.drag.moves.push([before, *point]);
        let seen = screen.project(*point).map(|seen| self.flip(seen.truncate()));
        self.drag.points.push(seen);
        *point != before
    }

    /// Returns the button and the movement in pixels, with y up, of a drag that began in the current viewport and has
    /// grabbed no point. The second result is the wheel's notches over that viewport.
    pub(super) fn camera_input(&mut self, gl: &mut Gl) -> (Option<(Button, Vec2)>, f32) {
        self.drag.has_camera = true;
        let screen = Screen::of(gl);
        let inside = |at| screen.clamp(self.flip(at)) == self.flip(at);
        let drag = self.drag.active.as_ref().filter(|drag| drag.grabbed.is_none() && inside(drag.start));
        let drag = drag.map(|drag| (drag.button, self.flip(drag.now) - self.flip(drag.before)));
        (drag, if inside(self.mouse()) { self.drag.notches } else { 0.0 })
    }
}
