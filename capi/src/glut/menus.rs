//! The calls that build menus.

use std::ffi::{c_char, c_void};

use glclassic::glut::{
    Id,
    menus::{Item, Menu, Target},
};

use super::{
    bytes, fonts,
    frontend::{Globals, MenuData, with, with_window},
};

/// Lends the current menu to a call that needs one, and warns if there is none.
fn with_menu<T>(call: &str, work: impl FnOnce(&mut Menu<Globals>) -> T) -> Option<T> {
    let result = with(|state| state.menus.get_mut(&state.current_menu).map(work));
    if result.is_none() {
        log::warn!("{call} does nothing without a menu. Call glutCreateMenu first.");
    }
    result
}

fn add(call: &str, label: &[u8], target: Target) {
    with_menu(call, |menu| menu.items.push(Item { label: label.into(), target }));
}

/// Replaces or removes the item with this number, which counts from 1.
fn replace(call: &str, number: i32, item: Option<(&[u8], Target)>) {
    let item = item.map(|(label, target)| Item { label: label.into(), target });
    with_menu(call, |menu| match (number as usize).checked_sub(1).filter(|&at| at < menu.items.len()) {
        Some(at) => drop(menu.items.splice(at..=at, item)),
        None => log::warn!("{call}: the menu has no item {number}. Its {} count from 1.", menu.items.len()),
    });
}

fn attach(call: &str, button: i32, menu: Id) {
    with_window(call, |window| window.menus.get_mut(button as usize).map(|slot| *slot = menu));
}

exports! {
    glutCreateMenu(callback: Option<extern "C-unwind" fn(i32)>) -> Id {
        with(|state| state.add_menu(Vec::new(), MenuData { callback, ..MenuData::default() }))
    }

    glutDestroyMenu(id: Id) {
        let before = glutGetMenu();
        if let Some(callback) = with(|state| state.menus.get_mut(&id)?.data.on_destroy.take()) {
            glutSetMenu(id);
            callback();
        }
        with(|state| {
            state.menus.remove(&id);
            state.current_menu = if before == id { 0 } else { before };
        })
    }

    glutSetMenu(id: Id) {
        if with(|state| state.menus.contains_key(&id).then(|| state.current_menu = id)).is_none() {
            log::warn!("glutSetMenu: there is no menu {id}. Pass what glutCreateMenu gave.");
        }
    }

    glutChangeToMenuEntry(number: i32, label: *const c_char, value: i32) {
        replace("glutChangeToMenuEntry", number, Some((bytes(label), Target::Value(value))))
    }

    glutChangeToSubMenu(number: i32, label: *const c_char, menu: Id) {
        replace("glutChangeToSubMenu", number, Some((bytes(label), Target::Submenu(menu))))
    }

    glutMenuDestroyFunc(callback: Option<extern "C-unwind" fn()>) {
        with_menu("glutMenuDestroyFunc", |menu| menu.data.on_destroy = callback);
    }

    glutSetMenuFont(id: Id, font: *const c_void) {
        let font = fonts::find("glutSetMenuFont", font, true);
        with(|state| state.menus.get_mut(&id).map(|menu| menu.font = font));
    }

    glutGetMenu() -> Id { with(|state| state.current_menu) }
    glutAddMenuEntry(label: *const c_char, value: i32) { add("glutAddMenuEntry", bytes(label), Target::Value(value)) }
    glutAddSubMenu(label: *const c_char, menu: Id) { add("glutAddSubMenu", bytes(label), Target::Submenu(menu)) }
    glutRemoveMenuItem(number: i32) { replace("glutRemoveMenuItem", number, None) }
    glutAttachMenu(button: i32) { attach("glutAttachMenu", button, glutGetMenu()) }
    glutDetachMenu(button: i32) { attach("glutDetachMenu", button, 0) }
    glutSetMenuData(data: usize) { with_menu("glutSetMenuData", |menu| menu.data.user_data = data); }
    glutGetMenuData() -> usize { with_menu("glutGetMenuData", |menu| menu.data.user_data).unwrap_or(0) }
}
