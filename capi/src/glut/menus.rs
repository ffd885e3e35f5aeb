//! Menus as data, and what choosing from one does. [`x11`](super::x11) shows them.

use std::ffi::{c_char, c_void};

use glclassic::files;

use super::{
    bytes,
    fonts::Font,
    state::{self, Id, State},
    windows,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Value(i32),
    Submenu(Id),
}

#[derive(Clone)]
pub struct Item {
    pub label: Vec<u8>,
    pub target: Target,
}

#[derive(Clone, Default)]
pub struct Menu {
    pub items: Vec<Item>,
    pub font: Option<Font>,
    callback: Option<extern "C-unwind" fn(i32)>,
    on_destroy: Option<extern "C-unwind" fn()>,
    data: usize,
}

/// A menu, and the value of one of its entries.
pub type Choice = (Id, i32);

/// Tells the program that a window's menu has opened or closed.
pub fn report_use(window: Id, is_open: bool) {
    let (simple, full, [x, y]) =
        state::with(|state| (state.menu_state, state.menu_status, state.pointer_in(window)));
    windows::set(window);
    simple.inspect(|callback| callback(is_open.into()));
    full.inspect(|callback| callback(is_open.into(), x, y));
}

/// Ends the use of a window's menu.
pub fn close(window: Id, choice: Option<Choice>) {
    report_use(window, false);
    let Some((menu, value)) = choice else { return };
    let callback = state::with(|state| state.menus.get(&menu)?.callback.inspect(|_| state.menu = menu));
    callback.inspect(|callback| callback(value));
}

/// Without regard to letter case and spaces.
fn plain(label: &str) -> String {
    label.split_whitespace().collect::<String>().to_lowercase()
}

impl State {
    /// The entries of a menu and of those under it, each with the labels on its way.
    fn entries(&self, id: Id, way: &[u8], seen: &mut Vec<Id>) -> Vec<(Vec<u8>, Choice)> {
        // A menu may hold itself.
        let Some(menu) = self.menus.get(&id).filter(|_| !seen.contains(&id)) else { return Vec::new() };
        seen.push(id);
        let entries = menu.items.iter().flat_map(|item| {
            let way = [way, b">", &item.label].concat();
            match item.target {
                Target::Value(value) => vec![(way, (id, value))],
                Target::Submenu(inner) => self.entries(inner, &way, seen),
            }
        });
        entries.collect()
    }
}

/// For a script: chooses the entry with these labels, or else the first whose labels end in them, or which has
/// this value.
pub fn choose_by_name(top: Id, names: &[String]) {
    let name = &names[0];
    let found = state::with(|state| {
        let attached =
            state.candidates(top).flat_map(|window| state.windows[&window].menus.map(|menu| (window, menu)));
        let of_window = |(window, menu)| {
            state.entries(menu, b"", &mut Vec::new()).into_iter().map(move |it| (window, it))
        };
        let entries = Vec::from_iter(attached.flat_map(of_window));
        let endings = Vec::from_iter(names.iter().map(|name| format!(">{}", plain(name))));
        // A label is too short to show its encoding.
        let find = |suits: fn(&str, &str) -> bool| {
            let is_meant = |way: &str| endings.iter().any(|ending| suits(way, ending));
            entries.iter().find(|(_, (way, _))| files::readings(way).any(|way| is_meant(&plain(&way))))
        };
        let by_label =
            find(|way, ending| way == ending).or_else(|| find(|way, ending| way.ends_with(ending)));
        let by_value = || entries.iter().find(|(_, (_, (_, value)))| name.parse() == Ok(*value));
        by_label.or_else(by_value).map(|&(window, (_, choice))| (window, choice))
    });
    let Some((window, choice)) = found else {
        return log::warn!("no attached menu has the entry `{name}`, so that event is left out");
    };
    report_use(window, true);
    close(window, Some(choice));
}

/// For a call on the current menu.
fn with_current<T>(call: &str, work: impl FnOnce(&mut Menu) -> T) -> Option<T> {
    let result = state::with(|state| state.menus.get_mut(&state.menu).map(work));
    if result.is_none() {
        log::warn!("{call} does nothing without a menu. Call glutCreateMenu first.");
    }
    result
}

/// Replaces or removes the item with this number, which counts from 1.
fn change(call: &str, number: i32, item: Option<Item>) {
    with_current(call, |menu| match (number as usize).checked_sub(1).filter(|&at| at < menu.items.len()) {
        Some(at) => drop(menu.items.splice(at..=at, item)),
        None => log::warn!("{call}: the menu has no item {number}. Its {} count from 1.", menu.items.len()),
    });
}

fn attach(call: &str, button: i32, menu: Id) {
    state::with_current(call, |window| window.menus.get_mut(button as usize).map(|slot| *slot = menu));
}

exports! {
    glutCreateMenu(callback: Option<extern "C-unwind" fn(i32)>) -> Id {
        state::with(|state| {
            state.last_menu += 1;
            state.menu = state.last_menu;
            state.menus.insert(state.menu, Menu { callback, ..Menu::default() });
            state.menu
        })
    }

    glutDestroyMenu(id: Id) {
        let before = glutGetMenu();
        if let Some(callback) = state::with(|state| state.menus.get_mut(&id)?.on_destroy.take()) {
            glutSetMenu(id);
            callback();
        }
        state::with(|state| {
            state.menus.remove(&id);
            state.menu = if before == id { 0 } else { before };
        })
    }

    glutGetMenu() -> Id {
        state::with(|state| state.menu)
    }

    glutSetMenu(id: Id) {
        if state::with(|state| state.menus.contains_key(&id).then(|| state.menu = id)).is_none() {
            log::warn!("glutSetMenu: there is no menu {id}. Pass what glutCreateMenu gave.");
        }
    }

    glutAddMenuEntry(label: *const c_char, value: i32) {
        let item = Item { label: bytes(label).into(), target: Target::Value(value) };
        with_current("glutAddMenuEntry", |menu| menu.items.push(item));
    }

    glutAddSubMenu(label: *const c_char, inner: Id) {
        let item = Item { label: bytes(label).into(), target: Target::Submenu(inner) };
        with_current("glutAddSubMenu", |menu| menu.items.push(item));
    }

    glutChangeToMenuEntry(number: i32, label: *const c_char, value: i32) {
        let item = Item { label: bytes(label).into(), target: Target::Value(value) };
        change("glutChangeToMenuEntry", number, Some(item))
    }

    glutChangeToSubMenu(number: i32, label: *const c_char, inner: Id) {
        let item = Item { label: bytes(label).into(), target: Target::Submenu(inner) };
        change("glutChangeToSubMenu", number, Some(item))
    }

    glutRemoveMenuItem(number: i32) { change("glutRemoveMenuItem", number, None) }
    glutAttachMenu(button: i32) { attach("glutAttachMenu", button, glutGetMenu()) }
    glutDetachMenu(button: i32) { attach("glutDetachMenu", button, 0) }

    glutMenuDestroyFunc(callback: Option<extern "C-unwind" fn()>) {
        with_current("glutMenuDestroyFunc", |menu| menu.on_destroy = callback);
    }

    glutSetMenuData(data: usize) {
        with_current("glutSetMenuData", |menu| menu.data = data);
    }

    glutGetMenuData() -> usize {
        with_current("glutGetMenuData", |menu| menu.data).unwrap_or(0)
    }

    glutSetMenuFont(id: Id, font: *const c_void) {
        let font = Font::bitmap("glutSetMenuFont", font);
        state::with(|state| state.menus.get_mut(&id).map(|menu| menu.font = font));
    }
}
