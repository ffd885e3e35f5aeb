//! Shows menus, in windows that X itself draws. An entry is chosen by letting go of a button over it.

use std::{ptr, sync::Mutex};

use glclassic::files;
use x11_dl::xlib::*;

use super::{Connection, blank, x};
use crate::{
    glut::{
        fonts::Font,
        latin_1,
        menus::{self, Choice, Item, Target},
        state::{self, Id},
    },
    lock,
};

const MARGIN: i32 = 10;
const ROW_GAP: i32 = 4;
/// The colours of a row and of its text; plain, and under the pointer.
const COLORS: [[u64; 2]; 2] = [[0xf0f0f0, 0x202020], [0x3070d0, 0xffffff]];

/// One menu on the screen.
struct Pane {
    window: Window,
    menu: Id,
    /// With their labels in Latin-1.
    items: Vec<Item>,
    font: Font,
    corner: [i32; 2],
    width: i32,
    active: Option<usize>,
}

struct Popup {
    /// GLUT's window that it belongs to.
    owner: Id,
    opened_at: [i32; 2],
    /// A menu, and the submenus that are open from it.
    panes: Vec<Pane>,
}

static OPEN: Mutex<Option<Popup>> = Mutex::new(None);

impl Pane {
    /// It lies as near to `corner` as the screen allows.
    fn new(x: &Connection, menu: Id, corner: [i32; 2]) -> Option<Self> {
        let (mut items, font) =
            state::with(|state| state.menus.get(&menu).map(|it| (it.items.clone(), it.font)))?;
        items.iter_mut().for_each(|item| item.label = latin_1(&files::decode(&item.label)));
        let font = font.unwrap_or(Font::MENU);
        let width = items.iter().map(|item| font.length(&item.label) as i32).max()? + 3 * MARGIN;
        let mut pane =
            Self { window: 0, menu, items, font, corner, width: width.min(i16::MAX.into()), active: None };
        let (size, screen) =
            ([pane.width, pane.top_of(pane.items.len()).min(i16::MAX.into())], x.screen_size());
        pane.corner = [0, 1].map(|axis| corner[axis].min(screen[axis] - size[axis]).max(0));
        let ([left, top], [width, height]) = (pane.corner, size.map(|side| side as u32));
        pane.window = x!(
            x,
            XCreateSimpleWindow(x.root, left - 1, top - 1, width, height, 1, 0x808080, COLORS[0][0] as _)
        );
        // SAFETY: it is plain data.
        let mut attributes = unsafe { blank::<XSetWindowAttributes>() };
        (attributes.override_redirect, attributes.event_mask) = (1, ExposureMask);
        x!(x, XChangeWindowAttributes(pane.window, CWOverrideRedirect | CWEventMask, &mut attributes));
        x!(x, XMapRaised(pane.window));
        Some(pane)
    }

    fn top_of(&self, row: usize) -> i32 {
        row as i32 * (self.font.height() as i32 + ROW_GAP)
    }

    fn row_at(&self, [left, top]: [i32; 2]) -> Option<usize> {
        let row = (top - self.corner[1]).div_euclid(self.top_of(1)) as usize;
        ((0..self.width).contains(&(left - self.corner[0])) && row < self.items.len()).then_some(row)
    }

    fn draw(&self, x: &Connection) {
        let pen = x!(x, XCreateGC(self.window, 0, ptr::null_mut()));
        for (row, item) in self.items.iter().enumerate() {
            let ([paper, ink], top) = (COLORS[usize::from(self.active == Some(row))], self.top_of(row));
            x!(x, XSetForeground(pen, paper as _));
            x!(x, XFillRectangle(self.window, pen, 0, top, self.width as u32, self.top_of(1) as u32));
            let baseline = top + self.top_of(1) * 2 / 3;
            let arrow: &[u8] = if matches!(item.target, Target::Submenu(_)) { b">" } else { b"" };
            let texts = [(MARGIN, &item.label[..]), (self.width - MARGIN - 2, arrow)];
            let mut points = Vec::from_iter(texts.into_iter().flat_map(|(left, text)| {
                self.font
                    .pixels(text)
                    .map(move |[right, up]| XPoint { x: (left + right) as i16, y: (baseline - up) as i16 })
            }));
            x!(x, XSetForeground(pen, ink as _));
            x!(x, XDrawPoints(self.window, pen, points.as_mut_ptr(), points.len() as i32, CoordModeOrigin));
        }
        x!(x, XFreeGC(pen));
    }
}

impl Popup {
    fn keep_panes(&mut self, x: &Connection, count: usize) {
        self.panes.drain(count..).for_each(|pane| _ = x!(x, XDestroyWindow(pane.window)));
    }

    /// Follows the pointer. Gives the menu and the target under it.
    fn point(&mut self, x: &Connection, at: [i32; 2]) -> Option<(Id, Target)> {
        let found =
            self.panes.iter().enumerate().rev().find_map(|(depth, pane)| Some((depth, pane.row_at(at)?)));
        let (depth, row) = found.map_or((self.panes.len() - 1, None), |(depth, row)| (depth, Some(row)));
        let pane = &mut self.panes[depth];
        let under = row.map(|row| (pane.menu, pane.items[row].target));
        if std::mem::replace(&mut pane.active, row) != row {
            pane.draw(x);
            let beside = [pane.corner[0] + pane.width, pane.corner[1] + pane.top_of(row.unwrap_or(0))];
            self.keep_panes(x, depth + 1);
            if let Some((_, Target::Submenu(inner))) = under {
                self.panes.extend(Pane::new(x, inner, beside));
            }
        }
        under
    }

    /// Gives what was chosen, if the event closes the menu.
    fn handle(&mut self, x: &Connection, event: &XEvent) -> Option<Option<Choice>> {
        // The events of the pointer agree in their first fields.
        let XButtonEvent { x_root, y_root, .. } = event.into();
        match (event.get_type(), [x_root, y_root]) {
            (KeyPress, _) => Some(None),
            // A click leaves it open.
            (ButtonRelease, at) if at == self.opened_at => None,
            (kind @ (ButtonPress | ButtonRelease | MotionNotify), at) => match (kind, self.point(x, at)) {
                (ButtonRelease, Some((menu, Target::Value(value)))) => Some(Some((menu, value))),
                (ButtonPress, None) => Some(None),
                _ => None,
            },
            _ => None,
        }
    }
}

/// Opens a menu of the pointer's window, at a place on the screen.
pub fn open(x: &Connection, menu: Id, at: [i32; 2]) {
    let Some(pane) = Pane::new(x, menu, at.map(|it| it + 2)) else { return };
    let events = (ButtonPressMask | ButtonReleaseMask | PointerMotionMask) as u32;
    x!(x, XGrabPointer(pane.window, 0, events, GrabModeAsync, GrabModeAsync, 0, 0, CurrentTime));
    // The releases of other buttons go to the menu now.
    let owner = state::with(|state| {
        state.pointer.buttons = 0;
        state.pointer.window
    });
    *lock(&OPEN) = Some(Popup { owner, opened_at: at, panes: vec![pane] });
    menus::report_use(owner, true);
}

/// Handles an event, if it is the open menu's.
pub fn takes(x: &Connection, event: &XEvent) -> bool {
    let mut open = lock(&OPEN);
    let Some(popup) = &mut *open else { return false };
    if let Some(pane) = popup
        .panes
        .iter()
        .find(|pane| event.get_type() == Expose && pane.window == XAnyEvent::from(event).window)
    {
        pane.draw(x);
    } else if let Some(choice) = popup.handle(x, event) {
        // The grab ends with its window.
        popup.keep_panes(x, 0);
        x!(x, XFlush());
        let owner = popup.owner;
        *open = None;
        drop(open);
        menus::close(owner, choice);
    }
    matches!(
        event.get_type(),
        KeyPress | ButtonPress | ButtonRelease | MotionNotify | EnterNotify | LeaveNotify
    )
}
