//! The panels round the picture.

use egui::{Align, Button, Key, Layout, Margin, Panel, RichText, ScrollArea, TextEdit, Ui};

use super::{Gallery, toolbar::Action};
use crate::{
    Gl,
    app::{Entry, Lesson, lesson::Page},
    scene::palette,
    ui::{
        widgets::{self, color32, fixed},
        words::tr,
    },
};

/// In points.
const LIST_WIDTH: f32 = 200.0;
const PANEL_WIDTH: f32 = 340.0;
const NARROWEST_PANEL: f32 = 260.0;
const NARROWEST_PICTURE: f32 = 320.0;
const CAPTION_HEIGHT: f32 = 84.0;

/// What is shown to the left of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Pane {
    Scenes,
    Lesson,
    Source,
    Lecture,
}

impl Pane {
    /// Until the user drags its edge.
    fn width(self, ui: &Ui) -> f32 {
        let room = ui.available_width();
        match self {
            Self::Scenes => LIST_WIDTH,
            Self::Lesson => 420_f32.min(0.45 * room),
            Self::Source => 0.38 * room,
            Self::Lecture => 340.0,
        }
    }
}

pub(super) struct Panels {
    pub pane: Option<Pane>,
    pub has_knobs: bool,
    pub is_presenting: bool,
    /// Whether the search field is to take the keyboard.
    pub wants_search: bool,
    /// Whether the list of scenes has been called up while presenting.
    pub is_searching: bool,
    pub was_typing: bool,
    search: String,
    /// The scene that the list has last scrolled to.
    listed: String,
    page: Page,
    is_zoomed: bool,
    /// Whether zooming has closed the list of scenes.
    has_closed_list: bool,
}

impl Panels {
    pub fn new(pane: Option<Pane>) -> Self {
        let (search, listed, page) = Default::default();
        Self {
            pane,
            has_knobs: true,
            is_presenting: false,
            wants_search: false,
            is_searching: false,
            was_typing: false,
            search,
            listed,
            page,
            is_zoomed: false,
            has_closed_list: false,
        }
    }

    /// Zoomed panels need more pixels, and take them from the list of scenes, not from the picture.
    fn follow_zoom(&mut self, is_zoomed: bool) {
        match (std::mem::replace(&mut self.is_zoomed, is_zoomed), is_zoomed) {
            (false, true) => self.has_closed_list = self.pane.take_if(|pane| *pane == Pane::Scenes).is_some(),
            (true, false) => self.pane = self.pane.or(self.has_closed_list.then_some(Pane::Scenes)),
            _ => {}
        }
    }
}

impl Gallery {
    pub(super) fn side_panels(&mut self, ui: &mut Ui, gl: &mut Gl) {
        self.panels.follow_zoom(ui.zoom_factor() > 1.0);
        let Panels { is_presenting, is_searching, .. } = self.panels;
        let pane = if is_presenting { is_searching.then_some(Pane::Scenes) } else { self.panels.pane };
        if pane == Some(Pane::Source) {
            self.running.iter_mut().for_each(|running| self.source.start_recording(gl, &mut running.runner));
        } else {
            self.source.stop_recording(gl);
        }
        let pixels = if is_presenting { PANEL_WIDTH } else { PANEL_WIDTH + LIST_WIDTH - 8.0 };
        let width = (pixels / ui.zoom_factor()).clamp(NARROWEST_PANEL, PANEL_WIDTH);
        // Where there is no room for three columns, the knobs share the left one.
        let shares =
            pane.is_some_and(|pane| ui.available_width() < pane.width(ui) + width + NARROWEST_PICTURE);
        if let Some(pane) = pane {
            self.left_pane(ui, gl, pane, shares && self.panels.has_knobs);
        }
        if self.panels.has_knobs && !shares {
            fixed(Panel::right("panel"), ui, Margin::symmetric(12, 10))
                .exact_size(width)
                .show(ui, |ui| self.knobs(ui, gl, !is_presenting));
        }
        // A lesson and a source file each start with the caption's matter.
        if !is_presenting && !matches!(pane, Some(Pane::Lesson | Pane::Source)) {
            self.caption(ui);
        }
        self.running.iter_mut().for_each(|running| running.runner.show_panels(ui));
    }

    fn left_pane(&mut self, ui: &mut Ui, gl: &mut Gl, pane: Pane, has_knobs: bool) {
        let margin = Margin::symmetric(if pane == Pane::Scenes { 10 } else { 14 }, 8);
        let least = if has_knobs { NARROWEST_PANEL } else { LIST_WIDTH };
        let most = if pane == Pane::Scenes { least } else { least.max(0.6 * ui.available_width()) };
        let panel =
            fixed(Panel::left(egui::Id::unique((pane, has_knobs))), ui, margin).resizable(least < most);
        panel.default_size(pane.width(ui)).size_range(least..=most).show(ui, |ui| {
            if has_knobs {
                let knobs = fixed(Panel::bottom("shared"), ui, Margin::symmetric(0, 6));
                knobs.exact_size(0.4 * ui.available_height()).show(ui, |ui| self.knobs(ui, gl, false));
            }
            match pane {
                Pane::Scenes => self.scene_list(ui),
                Pane::Lesson => self.lesson(ui),
                Pane::Source => self.source.show(ui, &self.entry),
                Pane::Lecture => self.lecture_pane(ui, gl),
            }
        });
    }

    /// The scenes that have every word of the search in their name, title, caption or lesson.
    fn found(&self) -> Vec<&Entry> {
        let search = self.panels.search.to_lowercase();
        let has = |entry: &Entry, word: &str| {
            [&entry.name, &entry.heading, entry.scene.title].iter().any(|it| it.to_lowercase().contains(word))
                || Lesson::of(entry).mentions(word)
        };
        self.catalog
            .entries()
            .iter()
            .filter(|entry| search.split_whitespace().all(|word| has(entry, word)))
            .collect()
    }

    fn scene_list(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.panels.search).hint_text(tr!("search-scenes"));
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("search-scenes"));
        if std::mem::take(&mut self.panels.wants_search) {
            field.request_focus();
        }
        let has_moved =
            std::mem::replace(&mut self.panels.listed, self.entry.name.clone()) != self.entry.name;
        let (found, search) = (self.found(), self.panels.search.trim().to_lowercase());
        // Enter opens the first scene that is named so, or else the first that is found.
        let is_named = |entry: &&&Entry| {
            (entry.name.clone() + &Lesson::of(entry).title).to_lowercase().contains(&search)
        };
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !search.is_empty();
        let mut chosen = found.iter().find(is_named).or(found.first()).copied().filter(|_| is_entered);
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if found.is_empty() {
                ui.weak(tr!("no-scene-found"));
            }
            for chapter in found.chunk_by(|a, b| a.heading == b.heading) {
                ui.add_space(8.0);
                ui.label(
                    RichText::new(&Lesson::of(chapter[0]).chapter).small().color(color32(palette::MUTED)),
                );
                ui.add_space(2.0);
                for entry in chapter {
                    let on_show = entry.name == self.entry.name;
                    let button = ui.add(Button::selectable(on_show, &Lesson::of(entry).title).truncate());
                    if on_show && has_moved {
                        button.scroll_to_me(
                            Some(Align::Center).filter(|_| !ui.clip_rect().contains_rect(button.rect)),
                        );
                    }
                    if button.on_hover_text(&entry.name).clicked() {
                        chosen = Some(entry);
                    }
                }
            }
        };
        ScrollArea::vertical().show(ui, |ui| ui.with_layout(Layout::top_down_justified(Align::Min), list));
        if let Some(entry) = chosen.filter(|entry| entry.name != self.entry.name) {
            self.visit(entry.clone());
        }
        if is_entered {
            self.panels.search.clear();
        }
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let (lesson, mut link) = (Lesson::of(&self.entry), None);
        ScrollArea::vertical().id_salt(&self.entry.name).auto_shrink(false).show(ui, |ui| {
            ui.label(RichText::new(&lesson.title).size(20.0).color(color32(palette::INK)));
            if lesson.is_empty() {
                ui.label(&lesson.caption);
                ui.weak(tr!("no-lesson", scene = &self.entry.name));
            }
            link = self.panels.page.show(ui, &lesson);
            if lesson.title != self.entry.scene.title {
                ui.weak(tr!("translation-credit"));
            }
        });
        if let Some(link) = link.filter(|link| link.starts_with('#')) {
            self.follow_link(&link);
        }
    }

    /// The slide's title, or else the scene's.
    fn title(&self) -> String {
        let (lecture, own) = (&self.lecture, Lesson::of(&self.entry).title.clone());
        let Some(at) = lecture.current.filter(|_| lecture.is_on_show) else { return own };
        let title = Some(&lecture.slides[at].title).filter(|title| !title.is_empty());
        format!("{}/{}  {}", at + 1, lecture.slides.len(), title.unwrap_or(&own))
    }

    fn knobs(&mut self, ui: &mut Ui, gl: &mut Gl, has_state: bool) {
        if self.panels.is_presenting {
            ui.heading(self.title());
            ui.horizontal(|ui| {
                ui.toggle_value(&mut self.paused, tr!("pause"));
                if ui.button(tr!("stop-presenting")).clicked() {
                    self.act(ui, gl, Action::StopPresenting);
                }
            });
            ui.separator();
        }
        let Some(running) = &mut self.running else { return };
        if !running.runner.knobs().is_empty() {
            widgets::title(ui, &tr!("knobs"), |_| {});
            // The state panel always keeps a part of the height.
            let height = if has_state { 0.55 } else { 1.0 } * ui.available_height();
            let knobs = ScrollArea::vertical().id_salt(&self.entry.name).max_height(height);
            knobs.auto_shrink([false, true]).show(ui, |ui| running.runner.show_knobs(ui));
            has_state.then(|| ui.add(egui::Separator::default().spacing(14.0).grow(12.0)));
        }
        if has_state {
            let has_changed = running.panel.show(ui, gl);
            running.runner.glut.post_redisplay_if(has_changed);
        }
    }

    fn caption(&self, ui: &mut Ui) {
        let text = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.heading(self.title());
                ui.label(RichText::new(&self.entry.name).monospace().weak());
            });
            ui.label(RichText::new(&Lesson::of(&self.entry).caption).size(14.0).line_height(Some(19.0)));
        };
        let panel =
            |name: &'static str, margin| fixed(Panel::bottom(name), ui, Margin::symmetric(16, margin));
        if self.panels.is_zoomed {
            let height = (CAPTION_HEIGHT / ui.zoom_factor()).max(50.0);
            panel("zoomed caption", 4).exact_size(height).show(ui, |ui| {
                ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, text)
            });
        } else {
            panel("caption", 12).show(ui, text);
        }
    }
}
