//! The buttons above the picture, and the keys that do the same.

use egui::{Button, Event, Key, KeyboardShortcut, Margin, Modifiers, Panel, Ui, ViewportCommand};

use super::{Export, Gallery, Pane, Preferences};
use crate::{
    Gl,
    app::{Language, Theme},
    ui::{theme, widgets::fixed, words::tr},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Toggle(Pane),
    Search,
    Page(isize),
    Undo,
    Redo,
    Reset,
    Pause,
    SavePicture,
    CopyPicture,
    SaveSetup,
    Present,
    StopPresenting,
    Light,
    Language,
    Panel,
    Inspect,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

const KEYS: [(Modifiers, Key, Action); 11] = [
    (CTRL, Key::Z, Action::Undo),
    (CTRL, Key::Y, Action::Redo),
    (CTRL_SHIFT, Key::Z, Action::Redo),
    (CTRL, Key::S, Action::SavePicture),
    (CTRL, Key::C, Action::CopyPicture),
    (CTRL_SHIFT, Key::S, Action::SaveSetup),
    (CTRL, Key::F, Action::Search),
    (Modifiers::NONE, Key::F11, Action::Present),
    (Modifiers::NONE, Key::Escape, Action::StopPresenting),
    (Modifiers::NONE, Key::PageUp, Action::Page(-1)),
    (Modifiers::NONE, Key::PageDown, Action::Page(1)),
];

/// The keys are not used up, so a program that has its own use for one still gets it.
fn action_of(event: &Event) -> Option<Action> {
    match *event {
        Event::Copy => Some(Action::CopyPicture),
        Event::Key { key, modifiers, pressed: true, repeat, .. } => {
            let (.., action) = KEYS.into_iter().find(|it| it.1 == key && modifiers.matches_exact(it.0))?;
            (!repeat || matches!(action, Action::Page(_) | Action::Undo | Action::Redo)).then_some(action)
        }
        _ => None,
    }
}

impl Gallery {
    pub(super) fn controls(&mut self, ui: &mut Ui, gl: &mut Gl) {
        // Esc has taken the focus from a field by now.
        let is_typing =
            std::mem::replace(&mut self.panels.was_typing, ui.text_edit_focused()) || ui.text_edit_focused();
        let mut actions = ui.input(|input| Vec::from_iter(input.events.iter().filter_map(action_of)));
        // A presenter's clicker must work wherever the focus is.
        let is_clicker = |action| self.panels.is_presenting && matches!(action, Action::Page(_));
        actions.retain(|&action| !is_typing || action == Action::Present || is_clicker(action));
        if !self.panels.is_presenting {
            let toolbar = fixed(Panel::top("toolbar"), ui, Margin::symmetric(10, 7));
            actions.extend(toolbar.show(ui, |ui| ui.horizontal_wrapped(|ui| self.toolbar(ui)).inner).inner);
        }
        actions.into_iter().for_each(|action| self.act(ui, gl, action));
        let dropped = ui.input(|input| input.raw.dropped_files.clone());
        if !dropped.is_empty() {
            self.drop_files(&Vec::from_iter(dropped.iter().map(|file| file.path())));
        }
    }

    fn toolbar(&mut self, ui: &mut Ui) -> Option<Action> {
        let ([can_undo, can_redo], has_picture) =
            (self.history.can_travel(&self.entry), !self.wants_inspector);
        let pane = |pane, name| (Action::Toggle(pane), name, self.panels.pane == Some(pane), has_picture);
        // Each button has its message, and says whether it is on and whether it can be clicked.
        let groups: [&[(Action, &str, bool, bool)]; 5] = [
            &[
                pane(Pane::Scenes, "scenes"),
                pane(Pane::Lesson, "lesson"),
                pane(Pane::Source, "source"),
                pane(Pane::Lecture, "lecture"),
            ],
            &[
                (Action::Undo, "undo", false, can_undo),
                (Action::Redo, "redo", false, can_redo),
                (Action::Reset, "reset", false, true),
                (Action::Pause, "pause", self.paused, true),
            ],
            &[
                (Action::SavePicture, "save-picture", false, has_picture),
                (Action::CopyPicture, "copy-picture", false, has_picture),
                (Action::SaveSetup, "save-setup", false, true),
            ],
            &[
                (Action::Present, "present", false, has_picture),
                (Action::Light, "light", Theme::current() == Theme::Light, true),
                (Action::Language, "other-language", false, true),
            ],
            &[
                (Action::Panel, "panel", self.panels.has_knobs, has_picture),
                (Action::Inspect, "inspect", self.wants_inspector, true),
            ],
        ];
        let mut clicked = None;
        ui.spacing_mut().item_spacing.x = 2.0;
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.add_space(14.0);
            }
            for &(action, name, is_on, is_enabled) in group {
                let key = KEYS
                    .iter()
                    .find(|it| it.2 == action)
                    .map(|it| ui.format_shortcut(&KeyboardShortcut::new(it.0, it.1)));
                let hint =
                    tr!(&format!("{name}-hint")) + &key.map_or(String::new(), |key| format!(" ({key})"));
                if ui
                    .add_enabled(is_enabled, Button::selectable(is_on, tr!(name)))
                    .on_hover_text(hint)
                    .clicked()
                {
                    clicked = Some(action);
                }
            }
        }
        clicked
    }

    pub(super) fn act(&mut self, ui: &Ui, gl: &mut Gl, action: Action) {
        let panels = &mut self.panels;
        match action {
            Action::Toggle(pane) => panels.pane = Some(pane).filter(|&pane| panels.pane != Some(pane)),
            Action::Search if panels.is_presenting => {
                (panels.is_searching, panels.wants_search) = (true, true)
            }
            Action::Search => (panels.pane, panels.wants_search) = (Some(Pane::Scenes), true),
            Action::Page(by) => self.page(by),
            Action::Undo | Action::Redo => self.travel(gl, action == Action::Undo),
            Action::Reset => self.reset(),
            Action::Pause => self.paused ^= true,
            Action::SavePicture => self.export = Some(Export::File).filter(|_| !self.wants_inspector),
            Action::CopyPicture => self.export = Some(Export::Clipboard).filter(|_| !self.wants_inspector),
            Action::SaveSetup => self.save_setup(gl),
            Action::StopPresenting if panels.is_searching => panels.is_searching = false,
            Action::StopPresenting if !panels.is_presenting => {}
            Action::Present | Action::StopPresenting => {
                (panels.is_presenting, self.wants_inspector) = (!panels.is_presenting, false);
                ui.send_viewport_cmd(ViewportCommand::Fullscreen(panels.is_presenting));
            }
            Action::Light => {
                if Theme::current() == Theme::Light { Theme::Dark } else { Theme::Light }.make_current();
                theme::restyle(ui.ctx());
                Preferences::change(self.history.folder.as_deref(), |it| it.theme = Theme::current());
                self.running.iter_mut().for_each(|running| running.runner.glut.post_redisplay());
            }
            Action::Language => {
                if Language::current() == Language::English { Language::Chinese } else { Language::English }
                    .make_current();
                let code = Language::current().code();
                Preferences::change(self.history.folder.as_deref(), |it| it.language = Some(code.into()));
            }
            Action::Panel => panels.has_knobs ^= true,
            Action::Inspect => self.wants_inspector ^= true,
        }
        ui.request_repaint();
    }
}
