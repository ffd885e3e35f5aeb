//! The panels round the picture.

use egui::{Align, Button, Layout, Margin, Panel, RichText, ScrollArea, Ui};

use super::Gallery;
use crate::{
    Gl,
    scene::palette,
    ui::widgets::{self, color32, fixed},
};

const LIST_WIDTH: f32 = 200.0;
const PANEL_WIDTH: f32 = 340.0;

impl Gallery {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        fixed(Panel::top("toolbar"), ui, Margin::symmetric(12, 7)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new("glclassic").heading().color(color32(palette::BLUE)));
                ui.label(RichText::new(&self.entry.name).monospace());
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.toggle_value(&mut self.wants_inspector, "Inspect")
                        .on_hover_text("Step through the frame");
                    ui.add_enabled_ui(!self.wants_inspector, |ui| {
                        ui.toggle_value(&mut self.panel_open, "Panel")
                            .on_hover_text("Show knobs and GL state");
                        if self.catalog.entries().len() > 1 {
                            ui.toggle_value(&mut self.list_open, "Scenes")
                                .on_hover_text("Show the list of scenes");
                        }
                    });
                    ui.separator();
                    ui.toggle_value(&mut self.paused, "Pause")
                        .on_hover_text("Stop the clock, timers and idle");
                    if ui
                        .add(Button::selectable(false, "Restart"))
                        .on_hover_text("Start the scene anew")
                        .clicked()
                    {
                        self.restart();
                    }
                });
            });
        });
    }

    pub(super) fn scene_list(&mut self, ui: &mut Ui) {
        if !self.list_open {
            return;
        }
        let mut chosen = None;
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for chapter in self.catalog.entries().chunk_by(|a, b| a.heading == b.heading) {
                ui.add_space(8.0);
                ui.label(
                    RichText::new(chapter[0].heading.to_uppercase()).small().color(color32(palette::MUTED)),
                );
                ui.add_space(2.0);
                for entry in chapter {
                    let on_show = entry.name == self.entry.name;
                    let button = ui.add(Button::selectable(on_show, entry.scene.title).truncate());
                    if on_show && self.running.is_none() {
                        button.scroll_to_me(None);
                    }
                    if button.on_hover_text(&entry.name).clicked() && !on_show {
                        chosen = Some(entry.clone());
                    }
                }
            }
        };
        fixed(Panel::left("scenes"), ui, Margin::symmetric(10, 4)).exact_size(LIST_WIDTH).show(ui, |ui| {
            ScrollArea::vertical()
                .show(ui, |ui| ui.with_layout(Layout::top_down_justified(Align::Min), list));
        });
        if let Some(entry) = chosen {
            self.open(entry);
        }
    }

    pub(super) fn side_panel(&mut self, ui: &mut Ui, gl: &mut Gl) {
        if !self.panel_open {
            return;
        }
        fixed(Panel::right("panel"), ui, Margin::symmetric(12, 10)).exact_size(PANEL_WIDTH).show(ui, |ui| {
            let Some(running) = &mut self.running else { return };
            if !running.runner.knobs().is_empty() {
                widgets::title(ui, "Knobs", |_| {});
                // The state panel always keeps a part of the height.
                let knobs =
                    ScrollArea::vertical().id_salt(&self.entry.name).max_height(0.55 * ui.available_height());
                knobs.auto_shrink([false, true]).show(ui, |ui| running.runner.show_knobs(ui));
                ui.add(egui::Separator::default().spacing(14.0).grow(12.0));
            }
            let has_changed = running.panel.show(ui, gl);
            running.runner.glut.post_redisplay_if(has_changed);
        });
    }

    pub(super) fn caption(&self, ui: &mut Ui) {
        let scene = &self.entry.scene;
        fixed(Panel::bottom("caption"), ui, Margin::symmetric(16, 12)).show(ui, |ui| {
            ui.heading(scene.title);
            ui.label(RichText::new(scene.caption).size(14.0).line_height(Some(19.0)));
        });
    }
}
