//! Lays out and paints an open menu in pop-up windows. Releasing a button over an entry selects it.

use super::{
    Change, Event, Font, Frontend, Handle, Id, Input, WindowEvent, WindowSystem, latin_1,
    menus::{self, Item, Selection, Target},
};
use crate::files;

const MARGIN: i32 = 10;
const ROW_GAP: i32 = 4;
/// The background and the text colour of a plain row, and of the highlighted one.
const COLORS: [[u32; 2]; 2] = [[0xf0f0f0, 0x202020], [0x3070d0, 0xffffff]];

/// One menu or submenu on the screen.
struct Pane {
    handle: Handle,
    menu: Id,
    /// The labels are in Latin-1, as the fonts need them.
    items: Vec<Item>,
    font: Font,
    corner: [i32; 2],
    width: i32,
    row_height: i32,
    highlighted: Option<usize>,
}

pub(super) struct Popup {
    /// The window that the menu is attached to.
    owner: Id,
    opened_at: [i32; 2],
    /// The menu comes first, and then the chain of its open submenus.
    panes: Vec<Pane>,
}

impl Pane {
    /// Opens it as near to `corner` as the screen allows. A menu without items is not opened.
    fn open(glut: &mut impl Frontend, menu: Id, corner: [i32; 2], is_first: bool) -> Option<Self> {
        let (mut items, font) =
            glut.with(|state| state.menus.get(&menu).map(|it| (it.items.clone(), it.font)))?;
        items.iter_mut().for_each(|item| item.label = latin_1(&files::decode(&item.label)));
        let (font, system) = (font.unwrap_or(Font::MENU), glut.window_system());
        let width = items.iter().map(|item| font.length(&item.label) as i32).max()? + 3 * MARGIN;
        let row_height = font.height() as i32 + ROW_GAP;
        let size = [width, row_height * items.len() as i32].map(|side| side.min(i16::MAX.into()));
        let corner = [0, 1].map(|axis| corner[axis].min(system.screen_size()[axis] - size[axis]).max(0));
        let handle = system.open_popup([corner[0], corner[1], size[0], size[1]], is_first);
        Some(Self { handle, menu, items, font, corner, width: size[0], row_height, highlighted: None })
    }

    fn row_at(&self, [x, y]: [i32; 2]) -> Option<usize> {
        let row = (y - self.corner[1]).div_euclid(self.row_height) as usize;
        ((0..self.width).contains(&(x - self.corner[0])) && row < self.items.len()).then_some(row)
    }

    fn paint(&self, system: &dyn WindowSystem) {
        for (row, item) in self.items.iter().enumerate() {
            let [background, ink] = COLORS[usize::from(self.highlighted == Some(row))];
            let top = row as i32 * self.row_height;
            let baseline = top + self.row_height * 2 / 3;
            let arrow: &[u8] = if matches!(item.target, Target::Submenu(_)) { b">" } else { b"" };
            let texts = [(MARGIN, &item.label[..]), (self.width - MARGIN - 2, arrow)];
            let pixels = Vec::from_iter(texts.into_iter().flat_map(|(left, text)| {
                self.font.pixels(text).map(move |[right, up]| [left + right, baseline - up, 1, 1])
            }));
            system.apply(self.handle, Change::Fill(background, &[[0, top, self.width, self.row_height]]));
            system.apply(self.handle, Change::Fill(ink, &pixels));
        }
    }
}

impl Popup {
    fn close_panes_from(&mut self, glut: &impl Frontend, first: usize) {
        self.panes.drain(first..).for_each(|pane| glut.window_system().apply(pane.handle, Change::Destroy));
    }

    /// Highlights the item under the pointer and opens its submenu. Returns that item's menu and target.
    fn hover(&mut self, glut: &mut impl Frontend, at: [i32; 2]) -> Option<(Id, Target)> {
        let found =
            self.panes.iter().enumerate().rev().find_map(|(depth, pane)| Some((depth, pane.row_at(at)?)));
        let (depth, row) = found.map_or((self.panes.len() - 1, None), |(depth, row)| (depth, Some(row)));
        let pane = &mut self.panes[depth];
        let hovered = row.map(|row| (pane.menu, pane.items[row].target));
        if std::mem::replace(&mut pane.highlighted, row) != row {
            pane.paint(glut.window_system());
            let beside =
                [pane.corner[0] + pane.width, pane.corner[1] + row.unwrap_or(0) as i32 * pane.row_height];
            self.close_panes_from(glut, depth + 1);
            if let Some((_, Target::Submenu(submenu))) = hovered {
                self.panes.extend(Pane::open(glut, submenu, beside, false));
            }
        }
        hovered
    }

    /// If the input closes the menu, returns what it selects, which may be nothing.
    fn handle_input(&mut self, glut: &mut impl Frontend, input: Input) -> Option<Option<Selection>> {
        match input.event {
            Event::KeyDown(_) => Some(None),
            // A click without a drag leaves the menu open.
            Event::MouseUp(_) if input.screen_position == self.opened_at => None,
            event => match (event, self.hover(glut, input.screen_position)) {
                (Event::MouseUp(_), Some((menu, Target::Value(value)))) => Some(Some((menu, value))),
                (Event::MouseDown(_), None) => Some(None),
                _ => None,
            },
        }
    }
}

/// Opens a menu of the pointer's window, at a position on the screen.
pub(super) fn open(glut: &mut impl Frontend, menu: Id, at: [i32; 2]) {
    let Some(pane) = Pane::open(glut, menu, at.map(|it| it + 2), true) else { return };
    let owner = glut.with(|state| {
        // The window will not see the release of any other button that is down, since the menu has the pointer.
        state.pointer.buttons = 0;
        state.popup = Some(Popup { owner: state.pointer.window, opened_at: at, panes: vec![pane] });
        state.pointer.window
    });
    menus::report_status(glut, owner, true);
}

/// Closes the open menu without telling the program.
pub(super) fn dismiss(glut: &mut impl Frontend) {
    if let Some(mut popup) = glut.with(|state| state.popup.take()) {
        popup.close_panes_from(glut, 0);
    }
}

/// Returns whether an open menu has consumed the event.
pub(super) fn handle_event(glut: &mut impl Frontend, handle: Handle, event: WindowEvent) -> bool {
    let Some(mut popup) = glut.with(|state| state.popup.take()) else { return false };
    let (is_consumed, outcome) = match event {
        WindowEvent::Input(Input { event: Event::KeyUp(_), .. }) => (false, None),
        WindowEvent::Input(input) => (true, popup.handle_input(glut, input)),
        WindowEvent::PointerEntered(_) | WindowEvent::PointerLeft => (true, None),
        WindowEvent::Exposed => {
            let pane = popup.panes.iter().find(|pane| pane.handle == handle);
            (pane.inspect(|pane| pane.paint(glut.window_system())).is_some(), None)
        }
        _ => (false, None),
    };
    if let Some(selection) = outcome {
        popup.close_panes_from(glut, 0);
        menus::report_selection(glut, popup.owner, selection);
    } else {
        glut.with(|state| state.popup = Some(popup));
    }
    is_consumed
}
