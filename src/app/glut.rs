//! What a callback can ask of its window.

use std::{collections::HashMap, fmt::Display, time::Duration};

use glam::Vec2;

use super::{Button, Menu, Modifiers, job::Activity, pointer::Pointer, text::TextCache};
use crate::cg::trace::Shot;

/// The window as a program sees it: its size and clock, requests for later callbacks, and helpers that
/// draw text and marks at the screen's scale.
pub struct Glut {
    pub(super) size: [u32; 2],
    pub(super) scale: f32,
    pub(super) now: Duration,
    pub(super) redisplay: bool,
    pub(super) idle: bool,
    pub(super) exit: bool,
    /// When each runs out, and its value; the earliest first.
    pub(super) timers: Vec<(Duration, i32)>,
    pub(super) menus: HashMap<Button, Menu>,
    pub(super) modifiers: Modifiers,
    pub(super) pointer: Pointer,
    pub(super) text: TextCache,
    /// The jobs that run on other threads, or `None` where jobs are waited for.
    pub(super) activities: Option<Vec<Activity>>,
    /// The last error that was reported, until it has been seen.
    pub(super) error: Option<String>,
    /// The last one that a `TracedView` has shown.
    pub(crate) shown_shot: Option<Shot>,
    /// The samples a pixel that a traced picture starts with where there is no window.
    pub(crate) first_samples: u32,
}

impl Glut {
    pub(super) fn new() -> Self {
        Self {
            size: [0, 0],
            scale: 1.0,
            now: Duration::ZERO,
            redisplay: true,
            idle: false,
            exit: false,
            timers: Vec::new(),
            menus: HashMap::new(),
            modifiers: Modifiers::empty(),
            pointer: Pointer::default(),
            text: TextCache::default(),
            activities: None,
            error: None,
            shown_shot: None,
            first_samples: 1,
        }
    }

    /// Asks for one more `display`. Called from `display`, it keeps an animation running.
    #[doc(alias = "glutPostRedisplay")]
    pub fn post_redisplay(&mut self) {
        self.redisplay = true;
    }

    /// Starts or stops the calls of `idle`.
    pub fn set_idle(&mut self, on: bool) {
        self.idle = on;
    }

    /// Has `timer` called with `value`, once, in the first frame that is this many milliseconds from now.
    #[doc(alias = "glutTimerFunc")]
    pub fn set_timer(&mut self, milliseconds: u32, value: i32) {
        let due = self.now + Duration::from_millis(milliseconds.into());
        self.timers.insert(self.timers.partition_point(|&(other, _)| other <= due), (due, value));
    }

    /// Makes a button open a menu, in place of calling `mouse`.
    #[doc(alias = "glutAttachMenu")]
    pub fn attach_menu(&mut self, button: Button, menu: Menu) {
        self.menus.insert(button, menu);
    }

    /// Gives a button back to `mouse`.
    #[doc(alias = "glutDetachMenu")]
    pub fn detach_menu(&mut self, button: Button) {
        self.menus.remove(&button);
    }

    /// Closes the window after this callback.
    #[doc(alias = "glutLeaveMainLoop")]
    pub fn exit(&mut self) {
        self.exit = true;
    }

    /// Tells the user that something they asked for has failed, such as reading a file. A window shows the
    /// message over the picture and goes on; `render` ends with it.
    pub fn report_error(&mut self, error: impl Display) {
        self.error = Some(error.to_string());
    }

    /// Seconds since `init`. The time stands still within a frame; without a window, a frame takes 1/60 s.
    #[doc(alias = "GLUT_ELAPSED_TIME")]
    pub fn time(&self) -> f32 {
        self.now.as_secs_f32()
    }

    /// The width and height of the picture, in pixels.
    pub fn size(&self) -> Vec2 {
        self.size.map(|pixels| pixels as f32).into()
    }

    /// Pixels to a point: 2 on a typical dense screen. Multiply line widths and point sizes by it.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Where the mouse was seen last, in pixels from the upper left corner.
    pub fn mouse(&self) -> Vec2 {
        self.pointer.at
    }

    /// The modifier keys that are held.
    #[doc(alias = "glutGetModifiers")]
    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// Turns a mouse position, whose y runs down, into GL's window coordinates, whose y runs up; and back.
    pub fn flip(&self, at: Vec2) -> Vec2 {
        Vec2::new(at.x, self.size().y - at.y)
    }
}
