//! Turns X's events into GLUT's.

use std::{collections::BTreeSet, ptr, sync::Mutex};

use glclassic::{
    glam::vec2,
    glut::{Button, Event, Input, Key, KeyCode, Modifiers, WindowEvent},
};
use x11_dl::{keysym::*, xlib::*};

use super::Connection;
use crate::{lock, winsys::xlib};

/// The keysyms for `GLUT_KEY_LEFT` and the numbers after it, on the main keyboard and on the keypad.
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

pub fn translate(x: &Connection, event: &XEvent) -> Option<WindowEvent> {
    Some(match event.get_type() {
        KeyPress | KeyRelease | ButtonPress | ButtonRelease | MotionNotify => {
            WindowEvent::Input(input(event)?)
        }
        EnterNotify => {
            let XCrossingEvent { x, y, .. } = event.into();
            WindowEvent::PointerEntered(vec2(x as f32, y as f32))
        }
        LeaveNotify if XCrossingEvent::from(event).detail != NotifyInferior => WindowEvent::PointerLeft,
        Expose => WindowEvent::Exposed,
        kind @ (MapNotify | UnmapNotify) => WindowEvent::Shown(kind == MapNotify),
        ConfigureNotify => {
            let XConfigureEvent { x, y, width, height, send_event, .. } = event.into();
            // Only the window manager's own events count from the screen's corner. The others count from its frame.
            WindowEvent::Configured { size: [width, height], position: (send_event != 0).then_some([x, y]) }
        }
        ClientMessage
            if XClientMessageEvent::from(event).data.get_long(0) as Atom == x.atom(c"WM_DELETE_WINDOW") =>
        {
            WindowEvent::CloseRequested
        }
        _ => return None,
    })
}

fn input(event: &XEvent) -> Option<Input> {
    static KEYS_DOWN: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
    // The events of keys, buttons and motion have the same layout. That of a key has its code in place of the button.
    let XButtonEvent { x, y, x_root, y_root, state, button: code, .. } = event.into();
    let (position, mut is_repeat) = (vec2(x as f32, y as f32), false);
    let event = match event.get_type() {
        KeyPress => {
            is_repeat = !lock(&KEYS_DOWN).insert(code);
            Event::KeyDown(key(event.into())?)
        }
        KeyRelease => {
            lock(&KEYS_DOWN).remove(&code);
            Event::KeyUp(key(event.into())?)
        }
        MotionNotify => Event::MouseMove(position),
        kind => button(code, kind == ButtonPress)?,
    };
    let masks = [(ShiftMask, Modifiers::SHIFT), (ControlMask, Modifiers::CTRL), (Mod1Mask, Modifiers::ALT)];
    let modifiers = masks.into_iter().filter_map(|(mask, key)| (state & mask != 0).then_some(key)).collect();
    Some(Input { event, modifiers, position, screen_position: [x_root, y_root], is_repeat })
}

/// X counts buttons from 1, and reports a notch of the wheel as a click of button 4 or 5.
fn button(number: u32, is_down: bool) -> Option<Event> {
    let press = if is_down { Event::MouseDown } else { Event::MouseUp };
    match number {
        1..=3 => Some(press([Button::Left, Button::Middle, Button::Right][number as usize - 1])),
        4 | 5 => is_down.then_some(Event::Wheel(if number == 4 { 1.0 } else { -1.0 })),
        _ => Some(Event::OtherButton(number as i32 - 1, is_down)),
    }
}

fn key(mut event: XKeyEvent) -> Option<Key> {
    let (mut text, mut symbol) = ([0_u8; 8], 0);
    // SAFETY: the buffer is as long as the call is told.
    let length = unsafe {
        (xlib().XLookupString)(&mut event, text.as_mut_ptr().cast(), 8, &mut symbol, ptr::null_mut())
    };
    let code = match symbol as u32 {
        _ if length == 1 => KeyCode::Character(text[0]),
        function @ XK_F1..=XK_F12 => KeyCode::Special((function - XK_F1) as i32 + 1),
        other => KeyCode::Special(100 + SPECIAL_KEYS.iter().position(|keys| keys.contains(&other))? as i32),
    };
    Some(code.key())
}
