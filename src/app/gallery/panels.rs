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

pub(super) struct Panels {
    pub pane: Option<Pane>,
    pub has_knobs: bool,
    pub is_presenting: bool,
    /// Whether the search field is to take the keyboard.
    pub wants_search: bool,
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
        let pane = self.panels.pane.filter(|_| !self.panels.is_presenting);
        if pane == Some(Pane::Source) {
            self.running.iter_mut().for_each(|running| self.source.start_recording(gl, &mut running.runner));
        } else {
            self.source.stop_recording(gl);
        }
        if let Some(pane) = pane {
            self.left_pane(ui, gl, pane);
        }
        let width = ((PANEL_WIDTH + LIST_WIDTH) / ui.zoom_factor() - 8.0).clamp(NARROWEST_PANEL, PANEL_WIDTH);
        let is_crowded =
            pane.is_some_and(|pane| pane != Pane::Scenes) && ui.available_width() < width + NARROWEST_PICTURE;
        if self.panels.has_knobs && !is_crowded {
            fixed(Panel::right("panel"), ui, Margin::symmetric(12, 10))
                .exact_size(width)
                .show(ui, |ui| self.knobs(ui, gl));
        }
        if !self.panels.is_presenting && pane != Some(Pane::Lesson) {
            self.caption(ui);
        }
        self.running.iter_mut().for_each(|running| running.runner.show_panels(ui));
    }

    fn left_pane(&mut self, ui: &mut Ui, gl: &mut Gl, pane: Pane) {
        let panel = fixed(
            Panel::left(egui::Id::unique(pane)),
            ui,
            Margin::symmetric(if pane == Pane::Scenes { 10 } else { 14 }, 8),
        );
        let resizable = |panel: Panel, width| {
            panel
                .resizable(true)
                .default_size(width)
                .size_range(LIST_WIDTH..=0.6 * ui.available_width().max(400.0))
        };
        match pane {
            Pane::Scenes => panel.exact_size(LIST_WIDTH).show(ui, |ui| self.scene_list(ui)),
            Pane::Lesson => resizable(panel, 420.0).show(ui, |ui| self.lesson(ui)),
            Pane::Source => resizable(panel, 520.0).show(ui, |ui| self.source.show(ui, &self.entry)),
            Pane::Lecture => resizable(panel, 330.0).show(ui, |ui| self.lecture_pane(ui, gl)),
        };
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
                ui.label(RichText::new(chapter[0].chapter_title()).small().color(color32(palette::MUTED)));
                ui.add_space(2.0);
                for entry in chapter {
                    let on_show = entry.name == self.entry.name;
                    let button = ui.add(Button::selectable(on_show, &Lesson::of(entry).title).truncate());
                    if on_show && has_moved {
                        button.scroll_to_me(Some(Align::Center).filter(|_| !ui.clip_rect().contains_rect(button.rect)));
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
        let slide = |at: usize| {
            format!("{}/{}  {}", at + 1, self.lecture.slides.len(), self.lecture.slides[at].title)
        };
        self.lecture.current.map_or_else(|| Lesson::of(&self.entry).title.clone(), slide)
    }

    fn knobs(&mut self, ui: &mut Ui, gl: &mut Gl) {
        let is_presenting = self.panels.is_presenting;
        if is_presenting {
            ui.heading(self.title());
            if ui.small_button(tr!("stop-presenting")).clicked() {
                self.act(ui, gl, Action::StopPresenting);
            }
            ui.separator();
        }
        let Some(running) = &mut self.running else { return };
        if !running.runner.knobs().is_empty() {
            widgets::title(ui, &tr!("knobs"), |_| {});
            // The state panel always keeps a part of the height.
            let height = if is_presenting { 1.0 } else { 0.55 } * ui.available_height();
            let knobs = ScrollArea::vertical().id_salt(&self.entry.name).max_height(height);
            knobs.auto_shrink([false, true]).show(ui, |ui| running.runner.show_knobs(ui));
            ui.add(egui::Separator::default().spacing(14.0).grow(12.0));
        }
        if !is_presenting {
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
