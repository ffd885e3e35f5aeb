//! Sets a lesson in a panel: paragraphs with formulas in their lines, and links.

use std::collections::HashMap;

use egui::{
    Color32, CursorIcon, FontId, Label, Pos2, Rect, RichText, Sense, Stroke, TextFormat, TextureHandle, Ui,
    Vec2, WidgetInfo, emath::GuiRounding, text::LayoutJob, vec2,
};

use super::{
    Lesson,
    formula::{self, MARGIN},
    markdown::{Block, Kind, Span},
};
use crate::ui::{
    palette,
    widgets::{self, color32},
};

/// In points. KaTeX's letters are small for their em, so formulas get a larger one.
const TEXT_SIZE: f32 = 14.0;
const FORMULA_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 21.0;
const INDENT: f32 = 20.0;
/// A formula in a line is laid out as two of this letter, invisible and spaced to its width.
const PLACEHOLDER: &str = "i";

/// A formula's picture, with its measures in points.
#[derive(Clone)]
struct Formula {
    texture: TextureHandle,
    /// From the picture's upper left corner to the start of the baseline.
    origin: Vec2,
    size: Vec2,
    width: f32,
}

impl Formula {
    fn paint(&self, ui: &Ui, origin: Pos2, color: Color32) {
        let rect =
            Rect::from_min_size((origin - self.origin).round_to_pixels(ui.pixels_per_point()), self.size);
        ui.painter().image(self.texture.id(), rect, Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)), color);
    }
}

/// The pictures of the formulas on show, by their LaTeX, their style and their em in pixels.
#[derive(Default)]
pub(in crate::app) struct Page {
    shown: HashMap<(String, bool, u32), Option<Formula>>,
    before: HashMap<(String, bool, u32), Option<Formula>>,
}

fn color(ui: &Ui, span: &Span) -> Color32 {
    match span {
        Span { link: Some(_), .. } => ui.visuals().hyperlink_color,
        Span { is_emphasised: true, .. } => color32(palette::YELLOW),
        Span { is_code: true, .. } => color32(palette::TEAL),
        _ => color32(palette::INK),
    }
}

impl Page {
    /// Returns the target of a link that was clicked.
    pub fn show(&mut self, ui: &mut Ui, lesson: &Lesson) -> Option<String> {
        self.before = std::mem::take(&mut self.shown);
        ui.spacing_mut().item_spacing.y = 8.0;
        lesson.blocks.iter().map(|block| self.block(ui, block)).fold(None, Option::or)
    }

    fn formula(&mut self, ui: &Ui, span: &Span, points: f32) -> Option<Formula> {
        let scale = ui.pixels_per_point();
        let key = (span.text.clone(), span.is_displayed, (points * scale) as u32);
        let draw = |em: u32| {
            let list = formula::typeset(&span.text, span.is_displayed).ok()?;
            let (image, baseline) = formula::picture(&list, em as f32);
            let texture = ui.load_texture("formula", image, Default::default());
            let (origin, width) = (vec2(MARGIN, baseline) / scale, list.width as f32 * em as f32 / scale);
            Some(Formula { size: texture.resolution_vec2() / scale, texture, origin, width })
        };
        self.shown
            .entry(key)
            .or_insert_with_key(|key| self.before.remove(key).unwrap_or_else(|| draw(key.2)))
            .clone()
    }

    fn block(&mut self, ui: &mut Ui, block: &Block) -> Option<String> {
        let text = || String::from_iter(block.spans.iter().map(|span| &span.text[..]));
        match (&block.kind, &block.spans[..]) {
            (Kind::Heading, _) => {
                ui.add_space(4.0);
                ui.label(RichText::new(text()).heading().color(color32(palette::BLUE)));
            }
            (Kind::Code, _) => widgets::listing(ui, RichText::new(text().trim_end()).monospace()),
            (_, [only])
                if only.is_displayed
                    && let Some(full) = self.formula(ui, only, FORMULA_SIZE) =>
            {
                let fitting = FORMULA_SIZE * (ui.available_width() / full.width).clamp(0.5, 1.0);
                let formula = self.formula(ui, only, fitting)?;
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), formula.size.y), Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(egui::Role::Math, true, &only.text));
                formula.paint(
                    ui,
                    rect.center_top() + vec2(-formula.width / 2.0, formula.origin.y),
                    color(ui, only),
                );
            }
            (Kind::Item(marker), spans) => {
                let corner = ui.cursor().min;
                let font = FontId::proportional(TEXT_SIZE);
                ui.painter().text(corner, egui::Align2::LEFT_TOP, marker, font, color32(palette::MUTED));
                let indented = egui::Frame::new()
                    .inner_margin(egui::Margin { left: INDENT as i8, ..Default::default() });
                return indented.show(ui, |ui| self.paragraph(ui, spans)).inner;
            }
            (Kind::Paragraph, spans) => return self.paragraph(ui, spans),
        }
        None
    }

    fn paragraph(&mut self, ui: &mut Ui, spans: &[Span]) -> Option<String> {
        let font = FontId::proportional(TEXT_SIZE);
        let placeholder = ui
            .fonts_mut(|fonts| fonts.layout_no_wrap(PLACEHOLDER.into(), font.clone(), Color32::WHITE))
            .size()
            .x;
        let (mut job, mut placed, mut characters) = (LayoutJob::default(), Vec::new(), 0);
        job.wrap.max_width = ui.available_width();
        for span in spans {
            let formula = span.is_formula.then(|| self.formula(ui, span, FORMULA_SIZE)).flatten();
            let mut format = TextFormat {
                line_height: Some(LINE_HEIGHT),
                ..TextFormat::simple(font.clone(), color(ui, span))
            };
            let start = characters;
            if let Some(formula) = &formula {
                format.color = Color32::TRANSPARENT;
                job.append(PLACEHOLDER, 0.0, format.clone());
                (format.extra_letter_spacing, characters) =
                    (formula.width - 2.0 * placeholder, characters + 1);
            } else if span.is_code {
                // Lines are aligned at their feet, so this brings the smaller letters down to the baseline.
                (format.font_id, format.line_height) =
                    (FontId::monospace(TEXT_SIZE - 1.5), Some(LINE_HEIGHT - 1.5));
            }
            let text = if formula.is_some() { PLACEHOLDER } else { &span.text };
            job.append(text, 0.0, format);
            characters += text.chars().count();
            placed.push((span, formula, start..characters));
        }
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        let label = ui.add(Label::new(galley.clone()));
        // For each character, the start of its baseline and its width.
        let glyphs = galley.rows.iter().flat_map(|row| {
            row.glyphs
                .iter()
                .map(|it| (label.rect.min + row.pos.to_vec2() + it.pos.to_vec2(), it.advance_width))
        });
        let (glyphs, mut clicked) = (Vec::from_iter(glyphs), None);
        for (span, formula, range) in placed {
            let glyphs = glyphs.get(range.clone()).unwrap_or_default();
            formula
                .iter()
                .zip(glyphs)
                .for_each(|(formula, first)| formula.paint(ui, first.0, color(ui, span)));
            let Some(target) = &span.link else { continue };
            for (line, run) in glyphs.chunk_by(|a, b| a.0.y == b.0.y).enumerate() {
                let (first, (last, width)) = (run[0].0, run[run.len() - 1]);
                let rect = Rect::from_min_max(first - vec2(0.0, TEXT_SIZE), last + vec2(width, 2.0));
                let link = ui.interact(rect.expand(2.0), label.id.with((range.start, line)), Sense::click());
                link.widget_info(|| WidgetInfo::labeled(egui::Role::Link, true, &span.text));
                ui.painter().hline(
                    rect.x_range(),
                    rect.bottom(),
                    Stroke::new(1.0, color(ui, span).gamma_multiply(0.5)),
                );
                clicked = clicked
                    .or(link.on_hover_cursor(CursorIcon::PointingHand).clicked().then(|| target.clone()));
            }
        }
        clicked
    }
}
