//! Routes events to the callbacks of the right window. `top` is the top-level window that an event happened in.

use std::mem;

use glam::{IVec2, Vec2};

use super::{
    Callback, Event, Frontend, Handle, Id, Input, Modifiers, State, UserData, WindowEvent, popup, windows,
};

impl<D: UserData> State<D> {
    /// The innermost subwindow under the pointer, or else the window itself.
    fn under_pointer(&self, id: Id) -> Id {
        let has_pointer = |child: &Id| {
            let (window, at) = (&self.windows[child], self.pointer_in(*child));
            window.is_shown
                && at.cmpge(Vec2::ZERO).all()
                && at.cmplt(IVec2::from(window.size).as_vec2()).all()
        };
        self.children(id).into_iter().rfind(has_pointer).map_or(id, |child| self.under_pointer(child))
    }

    /// The windows that are offered a key, in order: the pointer's, its ancestors, and then all others in `top`.
    pub(super) fn focus_order(&self, top: Id) -> impl Iterator<Item = Id> {
        let all = self.ancestors(self.pointer.window).map(|(id, _)| id).chain(self.windows.keys().copied());
        all.filter(move |&id| self.ancestors(id).any(|(outer, _)| outer == top))
    }

    /// The menu that a button opens in a window.
    pub fn attached_menu(&self, window: Id, button: i32) -> Option<Id> {
        let menu = *self.windows.get(&window)?.menus.get(button as usize)?;
        self.menus.contains_key(&menu).then_some(menu)
    }
}

/// Runs the callback that an event belongs to.
pub fn send(glut: &mut impl Frontend, top: Id, event: Event) {
    match event {
        Event::KeyDown(key) | Event::KeyUp(key) => {
            let callback = Callback::Key { key, is_down: matches!(event, Event::KeyDown(_)) };
            let windows = glut.with(|state| Vec::from_iter(state.focus_order(top)));
            windows.into_iter().any(|id| glut.call(id, callback));
        }
        Event::Modifiers(modifiers) => glut.with(|state| state.modifiers = modifiers),
        Event::MouseMove(position) => {
            if move_pointer(glut, top, position) {
                let (id, is_drag) = glut.with(|state| (state.pointer.window, state.pointer.buttons != 0));
                glut.call(id, Callback::Motion { is_drag });
            }
        }
        Event::MouseDown(button) => press_button(glut, top, button as i32, true),
        Event::MouseUp(button) => press_button(glut, top, button as i32, false),
        Event::OtherButton(button, is_down) => press_button(glut, top, button, is_down),
        Event::Wheel(notches) => {
            let id = pointer_window(glut, top);
            glut.call(id, Callback::Wheel(notches));
        }
        Event::Menu(value) => {
            let menu = glut.with(|state| state.current_menu);
            glut.call_menu(menu, value);
        }
    }
}

/// Sends an event with modifiers that the program sees only during its callback, as `glutGetModifiers` has it.
pub fn send_with_modifiers(glut: &mut impl Frontend, top: Id, event: Event, modifiers: Modifiers) {
    for event in [Event::Modifiers(modifiers), event, Event::Modifiers(Modifiers::empty())] {
        send(glut, top, event);
    }
}

/// Gives the pointer to a window, or with 0 to none.
fn enter(glut: &mut impl Frontend, id: Id) {
    let before = glut.with(|state| mem::replace(&mut state.pointer.window, id));
    if before != id {
        glut.call(before, Callback::Entry(false));
        glut.call(id, Callback::Entry(true));
    }
}

/// Returns whether the pointer was elsewhere before.
fn move_pointer(glut: &mut impl Frontend, top: Id, to: Vec2) -> bool {
    let (has_moved, id) = glut.with(|state| {
        let has_moved = mem::replace(&mut state.pointer.position, to) != to || state.pointer.window == 0;
        (has_moved, if state.pointer.buttons == 0 { state.under_pointer(top) } else { state.pointer.window })
    });
    enter(glut, id);
    has_moved
}

/// The window that gets a click. A test may click before it has moved the pointer into any.
fn pointer_window(glut: &mut impl Frontend, top: Id) -> Id {
    if let (0, position) = glut.with(|state| (state.pointer.window, state.pointer.position)) {
        move_pointer(glut, top, position);
    }
    glut.with(|state| state.pointer.window)
}

fn press_button(glut: &mut impl Frontend, top: Id, button: i32, is_down: bool) {
    let id = pointer_window(glut, top);
    let Some(bit) = 1_u32.checked_shl(button as u32) else { return };
    let is_reported = glut.with(|state| {
        // A drag must end even if the program has attached a menu to its button in the meantime.
        let ends_drag = !is_down && state.pointer.buttons & bit != 0;
        let is_reported = ends_drag || state.attached_menu(id, button).is_none();
        state.pointer.buttons = state.pointer.buttons & !bit | if is_down && is_reported { bit } else { 0 };
        is_reported
    });
    if is_reported {
        glut.call(id, Callback::Mouse { button, is_down });
    }
}

/// Handles an event from the window system.
pub(super) fn dispatch(glut: &mut impl Frontend, handle: Handle, event: WindowEvent) {
    if popup::handle_event(glut, handle, event) {
        return;
    }
    let Some(id) = glut.with(|state| state.find_window(handle)) else { return };
    match event {
        WindowEvent::Input(input) => dispatch_input(glut, id, input),
        WindowEvent::PointerEntered(position) => _ = move_pointer(glut, id, position),
        WindowEvent::PointerLeft if glut.with(|state| state.pointer.buttons == 0) => enter(glut, 0),
        WindowEvent::CloseRequested => {
            windows::destroy(glut, id);
            glut.with(|state| state.is_leaving |= !state.continues_after_close);
        }
        _ => glut.with(|state| {
            let Some(window) = state.windows.get_mut(&id) else { return };
            match event {
                WindowEvent::Exposed => window.pending.display = true,
                WindowEvent::Shown(is_shown) => window.is_shown = is_shown,
                WindowEvent::Configured { size, position } => {
                    if size != window.pending.reshape.unwrap_or(window.size) {
                        window.pending.reshape = Some(size);
                    }
                    if let Some(position) = position.filter(|&position| position != window.position) {
                        (window.position, window.pending.position) = (position, true);
                    }
                }
                _ => {}
            }
        }),
    }
}

fn dispatch_input(glut: &mut impl Frontend, top: Id, input: Input) {
    if let Event::MouseMove(_) = input.event {
        return send(glut, top, input.event);
    }
    if input.is_repeat
        && glut.with(|it| it.ignores_repeats || it.focus_order(top).any(|id| it.windows[&id].ignores_repeats))
    {
        return;
    }
    move_pointer(glut, top, input.position);
    if let Event::MouseDown(button) = input.event
        && let Some(menu) = glut.with(|state| state.attached_menu(state.pointer.window, button as i32))
    {
        return popup::open(glut, menu, input.screen_position);
    }
    send_with_modifiers(glut, top, input.event, input.modifiers);
}
