//! GLUT's state: the tree of windows, the menus, the timers and the pointer.

use std::{collections::BTreeMap, time::Duration};

use glam::{IVec2, Vec2};

use super::{Handle, Modifiers, UserData, menus::Menu, popup::Popup};

/// The number of a window or a menu. They count from 1, and 0 stands for none.
pub type Id = i32;

const CURSOR_INHERIT: i32 = 100;

pub struct Window<D: UserData> {
    pub handle: Handle,
    pub parent: Id,
    /// A subwindow's position is in its parent, and a top-level window's is on the screen.
    pub position: [i32; 2],
    pub size: [i32; 2],
    pub is_shown: bool,
    /// While the window fills the screen, this is the size to go back to.
    pub windowed_size: Option<[i32; 2]>,
    /// The menu that is attached to each button.
    pub menus: [Id; 3],
    pub cursor: i32,
    pub ignores_repeats: bool,
    pub data: D::Window,
    pub pending: Pending,
    /// A window lies in front of the siblings that have a lower number.
    pub(super) z_order: i32,
}

/// The callbacks that a window is owed.
#[derive(Default)]
pub struct Pending {
    pub display: bool,
    pub reshape: Option<[i32; 2]>,
    pub(super) position: bool,
    /// Without a window system, this stands in for the expose event that would come in the next turn of the loop.
    pub(super) expose: bool,
    pub(super) reported_visibility: Option<bool>,
}

pub struct Timer<D: UserData> {
    pub set_at: Duration,
    pub due: Duration,
    pub(super) data: D::Timer,
}

#[derive(Default)]
pub struct Pointer {
    /// The position in the top-level window.
    pub position: Vec2,
    /// The window that gets the pointer's events. It stays the same while a button is down.
    pub window: Id,
    /// Each button that is down has the bit of its number set.
    pub buttons: u32,
}

#[derive(Default)]
pub struct State<D: UserData> {
    pub data: D,
    pub windows: BTreeMap<Id, Window<D>>,
    pub current_window: Id,
    pub game_mode_window: Id,
    pub menus: BTreeMap<Id, Menu<D>>,
    pub current_menu: Id,
    /// The timer that is due first comes first.
    pub timers: Vec<Timer<D>>,
    pub has_idle: bool,
    pub pointer: Pointer,
    pub modifiers: Modifiers,
    pub ignores_repeats: bool,
    /// Whether the main loop goes on when the user closes one of several windows.
    pub continues_after_close: bool,
    pub is_leaving: bool,
    pub(super) popup: Option<Popup>,
    pub(super) last_menu: Id,
    last_window: Id,
}

impl<D: UserData> State<D> {
    /// Adds a window in front of its siblings. It is reshaped and displayed in the next turn of the loop.
    pub fn add_window(
        &mut self,
        handle: Handle,
        parent: Id,
        position: [i32; 2],
        size: [i32; 2],
        data: D::Window,
    ) -> Id {
        let window = Window {
            handle,
            parent,
            position: if parent == 0 { position.map(|it| it.max(0)) } else { position },
            size,
            is_shown: true,
            windowed_size: None,
            menus: [0; 3],
            cursor: CURSOR_INHERIT,
            ignores_repeats: false,
            data,
            pending: Pending { reshape: Some(size), expose: true, ..Pending::default() },
            z_order: self.outermost_z_order(true),
        };
        self.last_window += 1;
        self.windows.insert(self.last_window, window);
        self.last_window
    }

    /// The number that puts a window in front of all others, or behind them.
    pub(super) fn outermost_z_order(&self, in_front: bool) -> i32 {
        let all = self.windows.values().map(|window| window.z_order);
        if in_front { all.max().unwrap_or(0) + 1 } else { all.min().unwrap_or(0) - 1 }
    }

    /// Timers that are due at the same time run in the order in which they were set.
    pub fn set_timer(&mut self, now: Duration, milliseconds: u32, data: D::Timer) {
        let due = now + Duration::from_millis(milliseconds.into());
        let index = self.timers.partition_point(|other| other.due <= due);
        self.timers.insert(index, Timer { set_at: now, due, data });
    }

    /// A window's subwindows from back to front. For 0 these are the top-level windows.
    pub fn children(&self, parent: Id) -> Vec<Id> {
        let mut children = Vec::from_iter(self.windows.iter().filter(|(_, it)| it.parent == parent));
        children.sort_by_key(|(_, window)| window.z_order);
        children.into_iter().map(|(&id, _)| id).collect()
    }

    /// The window itself, then its parent, and so on up to a top-level window.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = (Id, &Window<D>)> {
        let find = |id| Some((id, self.windows.get(&id)?));
        std::iter::successors(find(id), move |(_, window)| find(window.parent))
    }

    pub(super) fn is_visible(&self, id: Id) -> bool {
        self.ancestors(id).all(|(_, window)| window.is_shown)
    }

    /// Where a window's upper left corner lies in its top-level window.
    pub(super) fn offset(&self, id: Id) -> Vec2 {
        let subwindows = self.ancestors(id).filter(|(_, window)| window.parent != 0);
        subwindows.map(|(_, window)| IVec2::from(window.position).as_vec2()).sum()
    }

    /// The pointer's position from a window's upper left corner.
    pub fn pointer_in(&self, id: Id) -> Vec2 {
        self.pointer.position - self.offset(id)
    }

    /// The window that a screenshot shows, and that gets a script's input.
    pub fn main_window(&self) -> Id {
        if self.windows.contains_key(&self.game_mode_window) {
            return self.game_mode_window;
        }
        self.windows.iter().find(|(_, window)| window.parent == 0 && window.is_shown).map_or(0, |(&id, _)| id)
    }

    pub fn find_window(&self, handle: Handle) -> Option<Id> {
        self.windows.iter().find(|(_, window)| window.handle == handle).map(|(&id, _)| id)
    }

    /// Whether any window is waiting to be reshaped or displayed.
    pub fn has_pending_callbacks(&self) -> bool {
        self.windows.iter().any(|(&id, Window { pending, .. })| {
            pending.reshape.is_some() || (pending.display || pending.expose) && self.is_visible(id)
        })
    }

    /// How long the main loop may sleep, or `None` if only input will give it work.
    pub fn time_to_next_callback(&self, now: Duration) -> Option<Duration> {
        if self.has_idle || self.has_pending_callbacks() {
            return Some(Duration::ZERO);
        }
        self.timers.first().map(|timer| timer.due.saturating_sub(now))
    }

    pub fn is_running(&self) -> bool {
        !self.is_leaving && !self.windows.is_empty()
    }
}
