//! The three matrix stacks, and the product that takes a vertex to clip space.

use egui::{RichText, Ui};
use glam::Mat4;

use crate::{
    MatrixMode,
    state::{Attributes, Matrices},
    ui::{palette, widgets},
};

const STACKS: [(MatrixMode, &str); 3] = [
    (MatrixMode::Modelview, "modelview"),
    (MatrixMode::Projection, "projection"),
    (MatrixMode::Texture, "texture"),
];

pub(super) fn show(ui: &mut Ui, attributes: &Attributes, matrices: &Matrices, selected: &mut MatrixMode) {
    let stack = |mode| matrices.stack(mode, attributes.texturing.active.index());
    ui.horizontal(|ui| {
        for (mode, name) in STACKS {
            let tab = ui.selectable_value(selected, mode, format!("{name} ({})", stack(mode).depth()));
            tab.on_hover_text("The stack, and how many matrices it holds");
        }
    });
    matrix(ui, stack(*selected).top);
    for (level, &saved) in stack(*selected).saved.iter().enumerate().rev() {
        ui.collapsing(format!("saved at level {}", level + 1), |ui| matrix(ui, saved));
    }
    ui.collapsing("projection × modelview", |ui| {
        matrix(ui, matrices.projection.top * matrices.modelview.top);
    });
}

fn matrix(ui: &mut Ui, matrix: Mat4) {
    let text = RichText::new(matrix_lines(matrix, 8, 3)).monospace().color(widgets::color32(palette::INK));
    widgets::listing(ui, text);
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
