//! The program in use, and what the host really runs.

use egui::{ScrollArea, Ui};

use super::code;
use crate::{
    debug::replay::Shaders,
    inspector::sections::section,
    ui::{widgets, words::tr},
};

fn source(ui: &mut Ui, id: &str, text: &str) {
    if ui.small_button(tr!("shader-copy")).clicked() {
        ui.copy_text(text.into());
    }
    ScrollArea::horizontal().id_salt(id).show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        widgets::listing(ui, code(text.trim_end()));
    });
}

pub(super) fn show(ui: &mut Ui, Shaders { program, sources, uniforms, host }: &Shaders) {
    ui.label(match program {
        0 => tr!("shader-no-program"),
        name => tr!("shader-program", name = name),
    });
    if !uniforms.is_empty() {
        section(ui, "shader-uniforms", true, |ui| {
            for (name, value) in uniforms {
                ui.label(code(format!("{name} = {value}")));
            }
        });
    }
    for (index, (title, text)) in sources.iter().enumerate() {
        ui.push_id(index, |ui| widgets::section(ui, title, true, |ui| source(ui, title, text)));
    }
    ui.separator();
    ui.weak(tr!("shader-host"));
    for (id, text) in ["shader-host-vertex", "shader-host-fragment"].into_iter().zip(host) {
        section(ui, id, false, |ui| source(ui, id, text));
    }
}
