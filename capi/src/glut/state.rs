//! All that GLUT remembers. Other threads may ask for a redisplay, so it is behind a lock.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, Mutex},
    time::Duration,
};

use glclassic::{Visual, playback::Picture};

use super::{callbacks::Callbacks, menus::Menu};
use crate::{
    lock,
    winsys::{Canvas, Request},
};

/// Of a window or a menu. They count from 1, and 0 is none.
pub type Id = i32;

pub const DOUBLE: u32 = 2;
pub const ALPHA: u32 = 8;
pub const DEPTH: u32 = 16;
pub const STENCIL: u32 = 32;
pub const MULTISAMPLE: u32 = 128;

/// What closing a window does to the program.
pub const ACTION_EXIT: i32 = 0;
pub const ACTION_CONTINUE: i32 = 2;

/// What the next window is made with.
#[derive(Clone, Copy)]
pub struct Settings {
    /// Negative to leave it to the window manager.
    pub position: [i32; 2],
    pub size: [i32; 2],
    pub mode: u32,
    pub samples: u8,
    pub request: Request,
    pub shares_context: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let request = Request::default();
        Self { position: [-1; 2], size: [300; 2], mode: DEPTH, samples: 4, request, shares_context: false }
    }
}

pub struct Window {
    pub parent: Id,
    pub canvas: Canvas,
    pub visual: Visual,
    /// Whether the program asked for the depth buffer that it has.
    pub wants_depth: bool,
    /// In the parent, or on the screen.
    pub position: [i32; 2],
    pub size: [i32; 2],
    /// Higher ones lie in front of their siblings.
    pub layer: i32,
    pub is_shown: bool,
    /// The size to go back to from the full screen.
    pub windowed_size: Option<[i32; 2]>,
    pub pending: Pending,
    pub callbacks: Callbacks,
    /// By button.
    pub menus: [Id; 3],
    pub cursor: i32,
    pub ignores_repeats: bool,
    pub data: usize,
    pub picture: Picture,
}

/// What the program is yet to hear of a window.
#[derive(Default)]
pub struct Pending {
    pub size: Option<[i32; 2]>,
    pub position: bool,
    pub display: bool,
    /// Without a display, this stands for X's event, which comes with the next turn of the loop.
    pub is_exposed: bool,
    /// What it heard last.
    pub known_visible: Option<bool>,
}

pub struct Timer {
    pub due: Duration,
    pub callback: extern "C-unwind" fn(i32),
    pub value: i32,
    /// The clock when it was set.
    pub since: Duration,
}

#[derive(Default)]
pub struct Pointer {
    /// In the top-level window.
    pub at: [i32; 2],
    /// The window that has it, which stays while a button is held.
    pub window: Id,
    /// One bit for each.
    pub buttons: u32,
}

#[derive(Default)]
pub struct State {
    pub is_initialised: bool,
    pub settings: Settings,
    pub on_close: i32,
    pub is_leaving: bool,
    pub windows: BTreeMap<Id, Window>,
    pub window: Id,
    pub last_window: Id,
    pub menus: BTreeMap<Id, Menu>,
    pub menu: Id,
    pub last_menu: Id,
    pub idle: Option<extern "C-unwind" fn()>,
    pub menu_state: Option<extern "C-unwind" fn(i32)>,
    pub menu_status: Option<extern "C-unwind" fn(i32, i32, i32)>,
    /// The earliest first.
    pub timers: Vec<Timer>,
    pub pointer: Pointer,
    pub modifiers: i32,
    pub ignores_repeats: bool,
    /// The window of game mode.
    pub game: Id,
}

pub fn with<T>(work: impl FnOnce(&mut State) -> T) -> T {
    static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);
    work(&mut lock(&STATE))
}

pub fn with_window<T>(id: Id, work: impl FnOnce(&mut Window) -> T) -> Option<T> {
    with(|state| state.windows.get_mut(&id).map(work))
}

/// For a call on the current window.
pub fn with_current<T>(call: &str, work: impl FnOnce(&mut Window) -> T) -> Option<T> {
    let result = with(|state| state.windows.get_mut(&state.window).map(work));
    if result.is_none() {
        crate::winsys::install_logger();
        log::warn!("{call} does nothing without a window. Call glutCreateWindow first.");
    }
    result
}

impl State {
    /// From back to front. Those of 0 are the top-level windows.
    pub fn children(&self, parent: Id) -> Vec<Id> {
        let mut children = Vec::from_iter(self.windows.iter().filter(|(_, it)| it.parent == parent));
        children.sort_by_key(|(_, window)| window.layer);
        children.into_iter().map(|(&id, _)| id).collect()
    }

    /// A window, its parent, and so on.
    pub fn ancestry(&self, id: Id) -> impl Iterator<Item = (Id, &Window)> {
        let find = |id| Some((id, self.windows.get(&id)?));
        std::iter::successors(find(id), move |(_, window)| find(window.parent))
    }

    pub fn is_visible(&self, id: Id) -> bool {
        self.ancestry(id).all(|(_, window)| window.is_shown)
    }

    /// Where a window's upper left corner lies in its top-level window.
    pub fn offset(&self, id: Id) -> [i32; 2] {
        let inner = self.ancestry(id).filter(|(_, window)| window.parent != 0);
        inner.fold([0; 2], |[x, y], (_, it)| {
            [x.saturating_add(it.position[0]), y.saturating_add(it.position[1])]
        })
    }

    /// The window that a screenshot shows, and that a script plays to.
    pub fn main_window(&self) -> Id {
        let first = self.windows.iter().find(|(_, window)| window.parent == 0 && window.is_shown);
        if self.windows.contains_key(&self.game) { self.game } else { first.map_or(0, |(&id, _)| id) }
    }

    pub fn window_on(&self, surface: usize) -> Option<Id> {
        self.windows.iter().find(|(_, window)| window.canvas.surface() == surface).map(|(&id, _)| id)
    }

    /// Comes before a window is moved, resized, hidden or restacked: what a subwindow has covered may show then.
    pub fn uncover(&mut self, id: Id) {
        let Some(&Window { parent, position, size, .. }) = self.windows.get(&id) else { return };
        let Some(outer) = self.windows.get_mut(&parent) else { return };
        (outer.pending.display, outer.pending.is_exposed) = (true, true);
        let overlaps = |other: &Window| {
            let gap = |axis: usize| i64::from(other.position[axis]) - i64::from(position[axis]);
            (0..2).all(|axis| (1 - i64::from(other.size[axis])..size[axis].into()).contains(&gap(axis)))
        };
        let touched = self.windows.values_mut().filter(|other| other.parent == parent && overlaps(other));
        // The window itself is among them, and X keeps its picture if nothing lay over it.
        if let all @ [_, _, ..] = &mut Vec::from_iter(touched)[..] {
            all.iter_mut().for_each(|window| window.pending.is_exposed = true);
        }
    }

    /// Whether a window is waiting for a callback.
    pub fn has_work(&self) -> bool {
        let has_work =
            |id, it: &Pending| it.size.is_some() || (it.display || it.is_exposed) && self.is_visible(id);
        self.windows.iter().any(|(&id, window)| has_work(id, &window.pending))
    }
}
