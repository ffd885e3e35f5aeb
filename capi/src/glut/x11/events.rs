//! Turns X's events into GLUT's.

use std::{collections::BTreeSet, ptr, sync::Mutex, time::Duration};

use glclassic::playback::{Action, Key};
use x11_dl::{keysym::*, xlib::*};

use super::{Connection, blank, connection, popup, x};
use crate::{
    glut::{
        input,
        state::{self, ACTION_CONTINUE, Id},
        windows,
    },
    lock,
    winsys::xlib,
};

/// From `GLUT_KEY_LEFT` on, on the main keys and on the keypad.
const SPECIAL_KEYS: [[u32; 2]; 18] = [
    [XK_Left, XK_KP_Left],
    [XK_Up, XK_KP_Up],
    [XK_Right, XK_KP_Right],
    [XK_Down, XK_KP_Down],
    [XK_Prior, XK_KP_Prior],
    [XK_Next, XK_KP_Next],
    [XK_Home, XK_KP_Home],
    [XK_End, XK_KP_End],
    [XK_Insert, XK_KP_Insert],
    [XK_Num_Lock; 2],
    [XK_Begin, XK_KP_Begin],
    [XK_KP_Delete; 2],
    [XK_Shift_L; 2],
    [XK_Shift_R; 2],
    [XK_Control_L; 2],
    [XK_Control_R; 2],
    [XK_Alt_L; 2],
    [XK_Alt_R; 2],
];

/// Sleeps until there is an event, but no longer than this.
pub fn wait(longest: Duration) {
    let Some(x) = connection().filter(|x| x!(x, XPending()) == 0) else { return };
    let mut socket = libc::pollfd { fd: x!(x, XConnectionNumber()), events: libc::POLLIN, revents: 0 };
    // SAFETY: there is one entry.
    unsafe { libc::poll(&mut socket, 1, longest.as_micros().div_ceil(1000) as i32) };
}

/// Those that have come by now. A callback that warps the pointer makes more without end.
pub fn deliver_events() {
    let Some(x) = connection() else { return };
    for _ in (0..x!(x, XPending())).take_while(|_| x!(x, XPending()) > 0) {
        // SAFETY: it is plain data.
        let mut event = unsafe { blank::<XEvent>() };
        x!(x, XNextEvent(&mut event));
        if !popup::takes(x, &event)
            && let Some(id) = state::with(|state| state.window_on(XAnyEvent::from(&event).window as usize))
        {
            deliver(x, id, &event);
        }
    }
}

fn modifiers(state: u32) -> i32 {
    let held = [ShiftMask, ControlMask, Mod1Mask].map(|mask| i32::from(state & mask != 0));
    held[0] | held[1] << 1 | held[2] << 2
}

fn deliver(x: &Connection, id: Id, event: &XEvent) {
    match event.get_type() {
        kind @ (KeyPress | KeyRelease) => press_key(id, event.into(), kind == KeyPress),
        kind @ (ButtonPress | ButtonRelease) => {
            let event = XButtonEvent::from(event);
            let (button, is_down) = (event.button as i32 - 1, kind == ButtonPress);
            input::place(id, [event.x, event.y]);
            match state::with(|state| state.menu_of_button(button)).filter(|_| is_down) {
                Some(menu) => popup::open(x, menu, [event.x_root, event.y_root]),
                None => input::act(id, Action::Button { button, is_down, modifiers: modifiers(event.state) }),
            }
        }
        MotionNotify => {
            let event = XMotionEvent::from(event);
            input::act(id, Action::Move([event.x, event.y]));
        }
        EnterNotify => {
            let event = XCrossingEvent::from(event);
            input::place(id, [event.x, event.y]);
        }
        LeaveNotify
            if XCrossingEvent::from(event).detail != NotifyInferior
                && state::with(|it| it.pointer.buttons == 0) =>
        {
            input::enter(0);
        }
        Expose => _ = state::with_window(id, |window| window.pending.display = true),
        kind @ (MapNotify | UnmapNotify) => {
            _ = state::with_window(id, |window| window.is_shown = kind == MapNotify)
        }
        ConfigureNotify => configure(id, event.into()),
        ClientMessage
            if XClientMessageEvent::from(event).data.get_long(0) as Atom == x.atom(c"WM_DELETE_WINDOW") =>
        {
            windows::destroy(id);
            state::with(|state| state.is_leaving |= state.on_close != ACTION_CONTINUE);
        }
        _ => {}
    }
}

fn configure(id: Id, event: XConfigureEvent) {
    state::with_window(id, |window| {
        let size = [event.width, event.height];
        if size != window.pending.size.unwrap_or(window.size) {
            window.pending.size = Some(size);
        }
        // Only the window manager's own events count from the screen's corner, and not from its frame's.
        if event.send_event != 0 && window.position != [event.x, event.y] {
            (window.position, window.pending.position) = ([event.x, event.y], true);
        }
    });
}

fn press_key(id: Id, mut event: XKeyEvent, is_down: bool) {
    static HELD: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
    let is_new = if is_down { lock(&HELD).insert(event.keycode) } else { lock(&HELD).remove(&event.keycode) };
    let ignores_repeats = || {
        state::with(|it| it.ignores_repeats || it.candidates(id).any(|id| it.windows[&id].ignores_repeats))
    };
    if is_down && !is_new && ignores_repeats() {
        return;
    }
    let (mut text, mut symbol) = ([0_u8; 8], 0);
    // SAFETY: the buffer is as long as the call is told.
    let length = unsafe {
        (xlib().XLookupString)(&mut event, text.as_mut_ptr().cast(), 8, &mut symbol, ptr::null_mut())
    };
    let key = match symbol as u32 {
        _ if length == 1 => Some(Key::Character(text[0])),
        function @ XK_F1..=XK_F12 => Some(Key::Special((function - XK_F1) as i32 + 1)),
        other => {
            SPECIAL_KEYS.iter().position(|keys| keys.contains(&other)).map(|at| Key::Special(100 + at as i32))
        }
    };
    input::place(id, [event.x, event.y]);
    if let Some(key) = key {
        input::act(id, Action::Key { key, is_down, modifiers: modifiers(event.state) });
    }
}
