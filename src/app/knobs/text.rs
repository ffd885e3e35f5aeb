//! The knob for text that the user writes.

use egui::{TextEdit, Ui};

use super::{Kind, Knobs};
use crate::ui::widgets;

impl Knobs<'_> {
    /// One line of text.
    pub fn text(&mut self, name: &str, value: &mut String) -> bool {
        self.declare(name, value, Text { has_lines: false })
    }

    /// Short lines of text, such as a grammar's rules. On the command line, `;` ends a line.
    pub fn lines(&mut self, name: &str, value: &mut String) -> bool {
        self.declare(name, value, Text { has_lines: true })
    }
}

struct Text {
    has_lines: bool,
}

impl Kind<String> for Text {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut String) -> bool {
        let show = |ui: &mut Ui, edit: TextEdit| {
            ui.add(edit.font(egui::TextStyle::Monospace).desired_width(f32::INFINITY))
        };
        if self.has_lines {
            let label = ui.label(label);
            show(ui, TextEdit::multiline(value).desired_rows(2)).labelled_by(label.id).changed()
        } else {
            widgets::row(ui, label, |ui| show(ui, TextEdit::singleline(value)))
        }
    }

    fn parse(&self, text: &str) -> Option<String> {
        Some(if self.has_lines { text.replace(';', "\n") } else { text.into() })
    }

    fn print(&self, value: &String) -> String {
        value.trim().replace('\n', ";")
    }

    fn domain(&self) -> (String, Vec<String>) {
        (
            if self.has_lines { "lines of text, with ; between them" } else { "text" }.into(),
            vec![String::new()],
        )
    }

    fn store(&self, value: &String) -> String {
        value.clone()
    }

    fn restore(&self, text: &str) -> Option<String> {
        Some(text.into())
    }
}
