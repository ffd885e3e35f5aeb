//! What a callback can ask of its window.

use std::{fmt::Display, time::Duration};

use glam::Vec2;

use super::{Button, Modifiers, drag::DragState, job::RunningJob, text::TextCache};
use crate::{
    cg::trace::Shot,
    glut::{
        Id, State, UserData, Window,
        menus::{Item, Target},
    },
};

/// A Rust program has one window, which is the first that GLUT creates.
pub(super) const WINDOW: Id = 1;

/// A [`Program`](super::Program) holds its own data, so GLUT stores only each timer's value.
#[derive(Default)]
pub(super) struct RustData;

impl UserData for RustData {
    type Window = ();
    type Menu = ();
    type Timer = i32;
}

/// A pop-up menu. Choosing an entry calls [`Program::menu`](super::Program::menu) with its value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    items: Vec<(String, MenuItem)>,
}

#[derive(Clone, Debug, PartialEq)]
enum MenuItem {
    Entry(i32),
    Submenu(Menu),
}

impl Menu {
    /// Adds an entry.
    #[doc(alias = "glutAddMenuEntry")]
    pub fn entry(mut self, label: impl Into<String>, value: i32) -> Self {
        self.items.push((label.into(), MenuItem::Entry(value)));
        self
    }

    /// Adds an entry that opens another menu.
    #[doc(alias = "glutAddSubMenu")]
    pub fn submenu(mut self, label: impl Into<String>, menu: Self) -> Self {
        self.items.push((label.into(), MenuItem::Submenu(menu)));
        self
    }

    /// Creates GLUT's menus for this one and its submenus.
    fn create(self, state: &mut State<RustData>) -> Id {
        let items = Vec::from_iter(self.items.into_iter().map(|(label, item)| match item {
            MenuItem::Entry(value) => Item { label: label.into(), target: Target::Value(value) },
            MenuItem::Submenu(menu) => {
                Item { label: label.into(), target: Target::Submenu(menu.create(state)) }
            }
        }));
        state.add_menu(items, ())
    }

    /// Removes what `create` has added.
    fn destroy(id: Id, state: &mut State<RustData>) {
        for item in state.menus.remove(&id).into_iter().flat_map(|menu| menu.items) {
            if let Target::Submenu(submenu) = item.target {
                Self::destroy(submenu, state);
            }
        }
    }
}

/// The window as a program sees it: its size and clock, requests for later callbacks, and helpers that
/// draw text and marks at the screen's scale.
pub struct Glut {
    pub(super) state: State<RustData>,
    pub(super) scale: f32,
    /// The part of the scale that the user has asked for with Ctrl +.
    pub(super) zoom: f32,
    /// How many entries of a sidebar have been scrolled out of sight.
    pub(super) sidebar_scroll: f32,
    pub(super) now: Duration,
    pub(super) drag: DragState,
    pub(super) text: TextCache,
    /// The jobs that run on other threads, or `None` where jobs are waited for.
    pub(super) background_jobs: Option<Vec<RunningJob>>,
    /// The last error that was reported, until it has been seen.
    pub(super) error: Option<String>,
    /// The last shot that a `TracedView` has shown.
    pub(crate) shown_shot: Option<Shot>,
    /// The samples a pixel that a traced picture starts with where there is no window.
    pub(crate) first_samples: u32,
    /// The time before which such a picture gains no more samples, because a set-up is being replayed.
    pub(super) samples_grow_from: f32,
    /// The samples a pixel of the last frame's traced picture, and those that it is to reach.
    pub(super) traced_samples: Option<[u32; 2]>,
}

impl Glut {
    pub(super) fn new(size: [u32; 2], scale: f32) -> Self {
        let mut state = State::default();
        state.add_window(0, 0, [0, 0], size.map(|side| side as i32), ());
        Self {
            state,
            scale,
            zoom: 1.0,
            sidebar_scroll: 0.0,
            now: Duration::ZERO,
            drag: DragState::default(),
            text: TextCache::default(),
            background_jobs: None,
            error: None,
            shown_shot: None,
            first_samples: 1,
            samples_grow_from: 0.0,
            traced_samples: None,
        }
    }

    pub(super) fn window(&mut self) -> &mut Window<RustData> {
        self.state.windows.get_mut(&WINDOW).expect("the window is never destroyed")
    }

    pub(super) fn has_running_jobs(&self) -> bool {
        self.background_jobs.as_ref().is_some_and(|jobs| !jobs.is_empty())
    }

    pub(super) fn needs_display(&self) -> bool {
        self.state.windows[&WINDOW].pending.display
    }

    pub(super) fn post_redisplay_if(&mut self, is_needed: bool) {
        self.window().pending.display |= is_needed;
    }

    /// Asks for one more `display`. Called from `display`, it keeps an animation running.
    #[doc(alias = "glutPostRedisplay")]
    pub fn post_redisplay(&mut self) {
        self.post_redisplay_if(true);
    }

    /// Starts or stops the calls of `idle`.
    pub fn set_idle(&mut self, on: bool) {
        self.state.has_idle = on;
    }

    /// Has `timer` called with `value`, once, in the first frame that is this many milliseconds from now.
    #[doc(alias = "glutTimerFunc")]
    pub fn set_timer(&mut self, milliseconds: u32, value: i32) {
        self.state.set_timer(self.now, milliseconds, value);
    }

    /// Makes a button open a menu, in place of calling `mouse`.
    #[doc(alias = "glutAttachMenu")]
    pub fn attach_menu(&mut self, button: Button, menu: Menu) {
        self.detach_menu(button);
        self.window().menus[button as usize] = menu.create(&mut self.state);
    }

    /// Gives a button back to `mouse`.
    #[doc(alias = "glutDetachMenu")]
    pub fn detach_menu(&mut self, button: Button) {
        Menu::destroy(std::mem::take(&mut self.window().menus[button as usize]), &mut self.state);
    }

    /// Closes the window after this callback.
    #[doc(alias = "glutLeaveMainLoop")]
    pub fn exit(&mut self) {
        self.state.is_leaving = true;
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
        self.state.windows[&WINDOW].size.map(|pixels| pixels as f32).into()
    }

    /// Pixels to a point: 2 on a typical dense screen. Multiply line widths and point sizes by it.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Where the mouse was seen last, in pixels from the upper left corner.
    pub fn mouse(&self) -> Vec2 {
        self.state.pointer.position
    }

    /// The modifier keys that are held.
    #[doc(alias = "glutGetModifiers")]
    pub fn modifiers(&self) -> Modifiers {
        self.state.modifiers
    }

    /// Turns a mouse position, whose y runs down, into GL's window coordinates, whose y runs up; and back.
    pub fn flip(&self, at: Vec2) -> Vec2 {
        Vec2::new(at.x, self.size().y - at.y)
    }
}
