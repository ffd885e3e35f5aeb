//! Brings what a user or a script does to the right window's callbacks.

use std::mem;

use glclassic::playback::{Action, Key};

use super::{
    callbacks::Callbacks,
    menus,
    state::{self, Id, State},
    windows,
};

const DOWN: i32 = 0;
const UP: i32 = 1;
/// The buttons from here on are the ways that wheels turn.
const FIRST_WHEEL: i32 = 3;

impl State {
    /// The pointer's place, as a window sees it.
    pub fn pointer_in(&self, id: Id) -> [i32; 2] {
        let ([x, y], [left, top]) = (self.pointer.at, self.offset(id));
        [x.saturating_sub(left), y.saturating_sub(top)]
    }

    /// The innermost subwindow under the pointer, or else the window itself.
    fn under_pointer(&self, id: Id) -> Id {
        let has_pointer = |child: &Id| {
            let (window, [x, y]) = (&self.windows[child], self.pointer_in(*child));
            window.is_shown && (0..window.size[0]).contains(&x) && (0..window.size[1]).contains(&y)
        };
        self.children(id).into_iter().rfind(has_pointer).map_or(id, |child| self.under_pointer(child))
    }

    /// The windows of a top-level one that could be meant: that of the pointer and those round it come first.
    pub fn candidates(&self, top: Id) -> impl Iterator<Item = Id> {
        let all = self.ancestry(self.pointer.window).map(|(id, _)| id).chain(self.windows.keys().copied());
        all.filter(move |&id| self.ancestry(id).any(|(outer, _)| outer == top))
    }

    /// The menu that a button would open now.
    pub fn menu_of_button(&self, button: i32) -> Option<Id> {
        let menu = *self.windows.get(&self.pointer.window)?.menus.get(button as usize)?;
        self.menus.contains_key(&menu).then_some(menu)
    }
}

/// If a window has a callback, makes it current, and calls `call` with that and the pointer's place.
fn tell<F>(id: Id, pick: impl FnOnce(&Callbacks) -> Option<F>, call: impl FnOnce(F, [i32; 2])) -> bool {
    let found = state::with(|state| Some((pick(&state.windows.get(&id)?.callbacks)?, state.pointer_in(id))));
    let Some((callback, at)) = found else { return false };
    windows::set(id);
    call(callback, at);
    true
}

/// Gives the pointer to a window, or to none.
pub fn enter(id: Id) {
    let before = state::with(|state| mem::replace(&mut state.pointer.window, id));
    for (window, has_entered) in [(before, 0), (id, 1)].into_iter().filter(|_| before != id) {
        tell(window, |it| it.entry, |entry, _| entry(has_entered));
    }
}

/// Puts the pointer at a place in a top-level window. Says whether it has moved.
pub fn place(top: Id, at: [i32; 2]) -> bool {
    let (has_moved, id) = state::with(|state| {
        let has_moved = mem::replace(&mut state.pointer.at, at) != at || state.pointer.window == 0;
        (has_moved, if state.pointer.buttons == 0 { state.under_pointer(top) } else { state.pointer.window })
    });
    enter(id);
    has_moved
}

/// Carries out an action in a top-level window.
pub fn act(top: Id, action: Action) {
    match action {
        Action::Move(at) => {
            if place(top, at) {
                let (id, is_drag) = state::with(|state| (state.pointer.window, state.pointer.buttons != 0));
                tell(
                    id,
                    |it| if is_drag { it.motion } else { it.passive_motion },
                    |moved, [x, y]| moved(x, y),
                );
            }
        }
        Action::Key { key, is_down, modifiers } => holding(modifiers, || press_key(top, key, is_down)),
        Action::Button { button, is_down, modifiers } => holding(modifiers, || press_button(button, is_down)),
        Action::Menu(name) => menus::choose_by_name(top, &name),
        Action::Resize(size) => windows::reshape(top, size),
    }
}

fn holding(modifiers: i32, work: impl FnOnce()) {
    state::with(|state| state.modifiers = modifiers);
    work();
    state::with(|state| state.modifiers = 0);
}

fn press_key(top: Id, key: Key, is_down: bool) {
    let takes = |id| match key {
        Key::Character(character) => {
            let pick = |it: &Callbacks| if is_down { it.keyboard } else { it.keyboard_up };
            tell(id, pick, |callback, [x, y]| callback(character, x, y))
        }
        Key::Special(code) => tell(
            id,
            |it| if is_down { it.special } else { it.special_up },
            |callback, [x, y]| callback(code, x, y),
        ),
    };
    state::with(|state| Vec::from_iter(state.candidates(top))).into_iter().any(takes);
}

fn press_button(button: i32, is_down: bool) {
    let id = state::with(|state| {
        let bit = 1_u32.checked_shl(button as u32).filter(|_| state.menu_of_button(button).is_none())?;
        state.pointer.buttons =
            if is_down { state.pointer.buttons | bit } else { state.pointer.buttons & !bit };
        Some(state.pointer.window)
    });
    let Some(id) = id else { return };
    let turn = |wheel: extern "C-unwind" fn(i32, i32, i32, i32), [x, y]: [i32; 2]| {
        if is_down {
            wheel((button - FIRST_WHEEL) / 2, if button % 2 == 1 { 1 } else { -1 }, x, y);
        }
    };
    if button < FIRST_WHEEL || !tell(id, |it| it.wheel, turn) {
        tell(id, |it| it.mouse, |mouse, [x, y]| mouse(button, if is_down { DOWN } else { UP }, x, y));
    }
}
