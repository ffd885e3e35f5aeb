//! The three matrix stacks, and the product that takes a vertex to clip space.

use egui::{RichText, Ui};
use glam::Mat4;

use super::widgets;
use crate::{MatrixMode, context::Snapshot, scene::palette};

const STACKS: [(MatrixMode, &str); 3] = [
    (MatrixMode::Modelview, "modelview"),
    (MatrixMode::Projection, "projection"),
    (MatrixMode::Texture, "texture"),
];

pub(super) fn show(ui: &mut Ui, snapshot: &Snapshot, chosen: &mut MatrixMode) {
    ui.horizontal(|ui| {
        for (mode, name) in STACKS {
            let tab = ui.selectable_value(chosen, mode, format!("{name} ({})", snapshot.stack(mode).len()));
            tab.on_hover_text("The stack, and how many matrices it holds");
        }
    });
    let Some((&current, saved)) = snapshot.stack(*chosen).split_last() else { return };
    matrix(ui, current);
    for (level, &saved) in saved.iter().enumerate().rev() {
        ui.collapsing(format!("saved at level {}", level + 1), |ui| matrix(ui, saved));
    }
    ui.collapsing("CTM = projection × modelview", |ui| {
        let top = |mode| snapshot.stack(mode).last().copied().unwrap_or_default();
        matrix(ui, top(MatrixMode::Projection) * top(MatrixMode::Modelview));
    });
}

fn matrix(ui: &mut Ui, matrix: Mat4) {
    let text = RichText::new(matrix_lines(matrix, 8, 3)).monospace().color(widgets::color32(palette::INK));
    let frame = egui::Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).inner_margin(6);
    frame.show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.label(text);
    });
}

/// A matrix as four lines of numbers of this width and precision.
pub(crate) fn matrix_lines(matrix: Mat4, width: usize, decimals: usize) -> String {
    let number = |number: f32| {
        // What rounds to zero has no sign.
        let number = if number.abs() < 0.5 * 0.1_f32.powi(decimals as i32) { 0.0 } else { number };
        format!("{number:width$.decimals$}")
    };
    [0, 1, 2, 3].map(|row| matrix.row(row).to_array().map(number).join(" ")).join("\n")
}
