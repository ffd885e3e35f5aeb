//! Passes egui's input on to the program, unless a panel is meant, and shows the program's menus.

use std::collections::HashMap;

use egui::{CursorIcon, MouseWheelUnit, PointerButton, Popup, Pos2, Rect, Sense, SetOpenCommand, Ui};
use glam::Vec2;

use crate::{
    Gl,
    app::{Button, Event, Glut, Key, Modifiers, Runner, glut::WINDOW},
    glut::{
        Id,
        menus::{Item, Target},
    },
};

/// How far a touchpad scrolls for one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(super) struct Input {
    /// What each key that is down was reported as. egui gives the character only with the press, not the release.
    keys_down: HashMap<egui::Key, Key>,
    last_pressed: Option<egui::Key>,
    /// The button whose menu was opened last.
    menu: Option<Button>,
}

impl Input {
    /// Sends this frame's events to a program whose picture fills `area`.
    pub fn forward(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        popup_was_open: bool,
        runner: &mut Runner,
        gl: &mut Gl,
    ) {
        let picture = ui.allocate_rect(area, Sense::CLICK | Sense::DRAG);
        let scale = ui.pixels_per_point();
        let over_picture = |at: Pos2| area.contains(at) && !popup_was_open;
        let move_to = |at: Pos2| Vec2::from(<[f32; 2]>::from((at - area.min) * scale));
        let typing = ui.egui_wants_keyboard_input() || popup_was_open;
        let mut open_menu = None;

        for event in ui.input(|input| input.events.clone()) {
            let translated = match event {
                egui::Event::PointerMoved(at) if runner.is_dragging() || picture.hovered() => {
                    Some(Event::MouseMove(move_to(at)))
                }
                egui::Event::PointerButton { pos, button, pressed, .. } if !pressed || over_picture(pos) => {
                    let Some(button) = mouse_button(button) else { continue };
                    if over_picture(pos) && move_to(pos) != runner.glut.mouse() {
                        runner.send(gl, Event::MouseMove(move_to(pos)));
                    }
                    if pressed && runner.glut.state.attached_menu(WINDOW, button as i32).is_some() {
                        self.menu = Some(button);
                    } else if !pressed && self.menu == Some(button) && over_picture(pos) {
                        open_menu = Some(SetOpenCommand::Bool(true));
                    }
                    Some(if pressed { Event::MouseDown(button) } else { Event::MouseUp(button) })
                }
                egui::Event::MouseWheel { unit, delta, .. } if picture.hovered() => {
                    Some(Event::Wheel(if unit == MouseWheelUnit::Point {
                        delta.y / POINTS_PER_NOTCH
                    } else {
                        delta.y
                    }))
                }
                egui::Event::ModifiersChanged(down) => Some(Event::Modifiers(modifiers(down))),
                egui::Event::Key { key, pressed: false, .. } => self.keys_down.remove(&key).map(Event::KeyUp),
                _ if typing => None,
                event => self.key_down(&event).map(Event::KeyDown),
            };
            if let Some(event) = translated {
                runner.send(gl, event);
            }
        }

        if let Some(menu) =
            self.menu.and_then(|button| runner.glut.state.attached_menu(WINDOW, button as i32))
        {
            let popup = Popup::menu(&picture).open_memory(open_menu).at_pointer_fixed();
            if let Some(value) =
                popup.show(|ui| entries(ui, &runner.glut, menu)).and_then(|shown| shown.inner)
            {
                runner.send(gl, Event::Menu(value));
            }
        }
        if picture.hovered() && runner.glut.drag.nearest(runner.glut.mouse(), scale).is_some() {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }

    fn key_down(&mut self, event: &egui::Event) -> Option<Key> {
        let down = match event {
            egui::Event::Key { key, modifiers, .. } => {
                self.last_pressed = Some(*key);
                // With Ctrl, a letter types no text.
                let letter =
                    key.name().to_lowercase().parse().ok().filter(|_| modifiers.ctrl || modifiers.command);
                special_key(*key).or(letter.map(Key::Char))?
            }
            egui::Event::Text(text) => Key::Char(text.chars().next()?),
            _ => return None,
        };
        self.keys_down.extend(self.last_pressed.take().map(|key| (key, down)));
        Some(down)
    }
}

/// Draws a menu, and returns the value of the entry that was clicked.
fn entries(ui: &mut Ui, glut: &Glut, menu: Id) -> Option<i32> {
    let entry = |item: &Item| match (String::from_utf8_lossy(&item.label), item.target) {
        (label, Target::Value(value)) => ui.button(label).clicked().then_some(value),
        (label, Target::Submenu(menu)) => ui.menu_button(label, |ui| entries(ui, glut, menu)).inner.flatten(),
    };
    glut.state.menus[&menu].items.iter().map(entry).fold(None, Option::or)
}

fn mouse_button(button: PointerButton) -> Option<Button> {
    match button {
        PointerButton::Primary => Some(Button::Left),
        PointerButton::Middle => Some(Button::Middle),
        PointerButton::Secondary => Some(Button::Right),
        PointerButton::Extra1 | PointerButton::Extra2 => None,
    }
}

fn modifiers(down: egui::Modifiers) -> Modifiers {
    let keys = [(down.shift, Modifiers::SHIFT), (down.ctrl, Modifiers::CTRL), (down.alt, Modifiers::ALT)];
    keys.into_iter().filter_map(|(down, key)| down.then_some(key)).collect()
}

fn special_key(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::Insert => Key::Insert,
        egui::Key::Delete => Key::Delete,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        other => Key::F(other.name().strip_prefix('F')?.parse().ok()?),
    })
}
