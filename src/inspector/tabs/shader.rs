//! The program in use, and what the host really runs.

use egui::{ScrollArea, Ui};

use super::code;
use crate::{debug::replay::Shaders, ui::widgets};

fn source(ui: &mut Ui, title: &str, text: &str, open: bool) {
    widgets::section(ui, title, open, |ui| {
        if ui.small_button("Copy").clicked() {
            ui.copy_text(text.into());
        }
        ScrollArea::horizontal().id_salt(title).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            widgets::listing(ui, code(text.trim_end()));
        });
    });
}

pub(super) fn show(ui: &mut Ui, Shaders { program, sources, uniforms, host }: &Shaders) {
    ui.label(match program {
        0 => "No program is in use here: fixed function draws.".into(),
        name => format!("Program {name} is in use here."),
    });
    if !uniforms.is_empty() {
        widgets::section(ui, "Uniforms", true, |ui| {
            for (name, value) in uniforms {
                ui.label(code(format!("{name} = {value}")));
            }
        });
    }
    for (index, (title, text)) in sources.iter().enumerate() {
        ui.push_id(index, |ui| source(ui, title, text, true));
    }
    ui.separator();
    ui.weak("What the host ran for the last draw:");
    source(ui, "The host's vertex shader", &host[0], false);
    source(ui, "The host's fragment shader", &host[1], false);
}
