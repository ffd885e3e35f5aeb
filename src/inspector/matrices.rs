//! The three matrix stacks, and the product that takes a vertex to clip space.

use egui::{CollapsingHeader, RichText, Ui};
use glam::Mat4;

use crate::{
    MatrixMode,
    state::{Attributes, Matrices},
    ui::{palette, widgets, words::tr},
};

const STACKS: [(MatrixMode, &str); 3] = [
    (MatrixMode::Modelview, "matrices-modelview"),
    (MatrixMode::Projection, "matrices-projection"),
    (MatrixMode::Texture, "matrices-texture"),
];

pub(super) fn show(ui: &mut Ui, attributes: &Attributes, matrices: &Matrices, selected: &mut MatrixMode) {
    let stack = |mode| matrices.stack(mode, attributes.texturing.active.index());
    ui.horizontal(|ui| {
        for (mode, id) in STACKS {
            let tab = ui.selectable_value(selected, mode, tr!(id, depth = stack(mode).depth()));
            tab.on_hover_text(tr!("matrices-stack-hint"));
        }
    });
    matrix(ui, stack(*selected).top);
    for (level, &saved) in stack(*selected).saved.iter().enumerate().rev() {
        let header = CollapsingHeader::new(tr!("matrices-saved", level = level + 1));
        header.id_salt(level).show(ui, |ui| matrix(ui, saved));
    }
    CollapsingHeader::new(tr!("matrices-product")).id_salt("product").show(ui, |ui| {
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
