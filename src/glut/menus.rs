//! Menus as data, and the callbacks that a selection runs.

use super::{Callback, Font, Frontend, Id, State, UserData, windows};
use crate::files;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Value(i32),
    Submenu(Id),
}

#[derive(Clone)]
pub struct Item {
    /// A C program's label may be in UTF-8 or in any code page.
    pub label: Vec<u8>,
    pub target: Target,
}

pub struct Menu<D: UserData> {
    pub items: Vec<Item>,
    pub font: Option<Font>,
    pub data: D::Menu,
}

/// A menu, and the value of one of its entries.
pub(super) type Selection = (Id, i32);

impl<D: UserData> State<D> {
    /// Adds a menu, and makes it the current one.
    pub fn add_menu(&mut self, items: Vec<Item>, data: D::Menu) -> Id {
        self.last_menu += 1;
        self.current_menu = self.last_menu;
        self.menus.insert(self.last_menu, Menu { items, font: None, data });
        self.last_menu
    }

    /// The entries of a menu and of its submenus, each with its path of labels, such as `>Colour>Red`.
    fn entries(&self, id: Id, path: &[u8], seen: &mut Vec<Id>) -> Vec<(Vec<u8>, Selection)> {
        // A menu may be its own submenu.
        let Some(menu) = self.menus.get(&id).filter(|_| !seen.contains(&id)) else { return Vec::new() };
        seen.push(id);
        let entries = menu.items.iter().flat_map(|item| {
            let path = [path, b">", &item.label].concat();
            match item.target {
                Target::Value(value) => vec![(path, (id, value))],
                Target::Submenu(inner) => self.entries(inner, &path, seen),
            }
        });
        entries.collect()
    }
}

/// Tells the program that a window's menu has opened or closed.
pub(super) fn report_status(glut: &mut impl Frontend, window: Id, is_open: bool) {
    windows::set_current(glut, window);
    glut.call(window, Callback::MenuStatus(is_open));
}

/// Tells the program that a window's menu has closed, and what was selected from it.
pub(super) fn report_selection(glut: &mut impl Frontend, window: Id, selection: Option<Selection>) {
    report_status(glut, window, false);
    if let Some((menu, value)) = selection
        && glut.with(|state| state.menus.contains_key(&menu).then(|| state.current_menu = menu)).is_some()
    {
        glut.call_menu(menu, value);
    }
}

/// Labels are compared without regard to letter case and spaces.
fn normalize(label: &str) -> String {
    label.split_whitespace().collect::<String>().to_lowercase()
}

/// Selects an entry for a script. `names` has the script's text in each encoding that it may be in. The entry with
/// exactly that path is preferred, then the first whose path ends in it, and then the first with it as its value.
pub fn select_by_name(glut: &mut impl Frontend, top: Id, names: &[String]) {
    let entries = glut.with(|state| {
        let attached = state.focus_order(top).flat_map(|id| state.windows[&id].menus.map(|menu| (id, menu)));
        Vec::from_iter(attached.flat_map(|(window, menu)| {
            let entries = state.entries(menu, b"", &mut Vec::new());
            entries.into_iter().map(move |(path, selection)| (window, path, selection))
        }))
    });
    let (name, wanted) =
        (&names[0], Vec::from_iter(names.iter().map(|name| format!(">{}", normalize(name)))));
    // A label is too short for its encoding to be detected, so each possible one is tried.
    let find = |matches: fn(&str, &str) -> bool| {
        let is_wanted = |path: &str| wanted.iter().any(|wanted| matches(path, wanted));
        entries.iter().find(|(_, path, _)| files::readings(path).any(|path| is_wanted(&normalize(&path))))
    };
    let by_label =
        find(|path, wanted| path == wanted).or_else(|| find(|path, wanted| path.ends_with(wanted)));
    let by_value = || entries.iter().find(|(_, _, (_, value))| name.parse() == Ok(*value));
    let Some(&(window, _, selection)) = by_label.or_else(by_value) else {
        return log::warn!("no attached menu has the entry `{name}`, so that event is left out");
    };
    report_status(glut, window, true);
    report_selection(glut, window, Some(selection));
}
