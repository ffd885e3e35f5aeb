//! GLUT's callbacks, as a trait.

use glam::Vec2;

use super::{Button, Glut, Key, Knobs};
use crate::{Gl, Visual};

/// A GLUT program: its variables are the fields, and its callbacks the methods. Only `display` is needed.
///
/// Mouse positions are GLUT's: pixels from the upper left corner. [`Glut::flip`] turns them into GL's.
#[expect(unused_variables, reason = "the names document the callbacks")]
pub trait Program {
    /// The buffers to draw into: by default double, with four samples a pixel. The answer may change.
    #[doc(alias = "glutInitDisplayMode")]
    fn visual(&self) -> Visual {
        Visual { double_buffered: true, samples: 4, ..Visual::default() }
    }

    /// Declares the variables that the panel and `--set` may change.
    fn knobs(&mut self, knobs: &mut Knobs) {}

    /// Shows [`egui::Panel`]s of its own beside the picture, for what needs more room than a knob has. It
    /// returns whether the picture has to be displayed again.
    #[doc(hidden)]
    fn panels(&mut self, ui: &mut egui::Ui) -> bool {
        false
    }

    /// What **Reset** runs in its place, if that is not the scene's default: a program that was started on
    /// files keeps them.
    #[doc(hidden)]
    fn restarted(&self) -> Option<Box<dyn Program>> {
        None
    }

    /// Runs once, on a new context, before any other callback. Only `knobs` may come first, if the command line sets or lists them.
    fn init(&mut self, gl: &mut Gl, glut: &mut Glut) {}

    /// Runs before the first `display`, and whenever the size in pixels changes.
    #[doc(alias = "glutReshapeFunc")]
    fn reshape(&mut self, gl: &mut Gl, glut: &mut Glut, width: i32, height: i32) {
        gl.viewport(0, 0, width, height);
    }

    /// Draws a frame, and ends with `gl.swap_buffers()`. It runs after a reshape, after a knob or the
    /// state panel has changed something, and after [`Glut::post_redisplay`].
    #[doc(alias = "glutDisplayFunc")]
    fn display(&mut self, gl: &mut Gl, glut: &mut Glut);

    /// A key went down, or repeats.
    #[doc(alias = "glutKeyboardFunc", alias = "glutSpecialFunc")]
    fn keyboard(&mut self, gl: &mut Gl, glut: &mut Glut, key: Key) {}

    /// A key came up.
    #[doc(alias = "glutKeyboardUpFunc", alias = "glutSpecialUpFunc")]
    fn keyboard_up(&mut self, gl: &mut Gl, glut: &mut Glut, key: Key) {}

    /// A button without a menu went down or came up.
    #[doc(alias = "glutMouseFunc")]
    fn mouse(&mut self, gl: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {}

    /// The mouse moved with a button down.
    #[doc(alias = "glutMotionFunc")]
    fn motion(&mut self, gl: &mut Gl, glut: &mut Glut, at: Vec2) {}

    /// The mouse moved with no button down.
    #[doc(alias = "glutPassiveMotionFunc")]
    fn passive_motion(&mut self, gl: &mut Gl, glut: &mut Glut, at: Vec2) {}

    /// The wheel turned; away from the user is positive.
    #[doc(alias = "glutMouseWheelFunc")]
    fn wheel(&mut self, gl: &mut Gl, glut: &mut Glut, notches: f32, at: Vec2) {}

    /// Runs once a frame while [`Glut::set_idle`] is on.
    #[doc(alias = "glutIdleFunc")]
    fn idle(&mut self, gl: &mut Gl, glut: &mut Glut) {}

    /// A timer from [`Glut::set_timer`] ran out.
    fn timer(&mut self, gl: &mut Gl, glut: &mut Glut, value: i32) {}

    /// An entry of a menu from [`Glut::attach_menu`] was chosen.
    #[doc(alias = "glutCreateMenu")]
    fn menu(&mut self, gl: &mut Gl, glut: &mut Glut, value: i32) {}
}
