//! `learn`'s window: the list of exercises, and the learner's picture beside the goal.

use std::sync::OnceLock;

use egui::{
    Button, CentralPanel, ColorImage, Frame, Image, Margin, Panel, RichText, ScrollArea, TextureHandle, Ui,
};

use super::course::{Attempt, Course, Progress};
use crate::{
    Gl,
    marking::Verdict,
    ui::{
        palette,
        widgets::{color32, fixed, listing},
        window::Content,
    },
    words::tr,
};

/// The share of the window's height that the pictures may take.
const PICTURE_SHARE: f32 = 0.5;

pub struct LearnWindow<'a> {
    pub course: &'a Course,
    /// For the watch to wake the window with.
    pub context: &'a OnceLock<egui::Context>,
    /// The number of the attempt that they show.
    pub pictures: (usize, [Option<TextureHandle>; 2]),
}

fn texture(ui: &Ui, file: &[u8]) -> Option<TextureHandle> {
    let picture = image::load_from_memory(file).ok()?.into_rgb8();
    let image = ColorImage::from_rgb([picture.width(), picture.height()].map(|it| it as usize), &picture);
    Some(ui.ctx().load_texture("picture", image, Default::default()))
}

impl LearnWindow<'_> {
    fn list(&self, ui: &mut Ui, progress: &mut Progress) {
        ui.label(RichText::new(progress.summary()).strong());
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (number, exercise) in self.course.exercises.iter().enumerate() {
                let text = match progress.solved[number] {
                    true => RichText::new(format!("{} ✔", exercise.heading())).color(color32(palette::GREEN)),
                    false => exercise.heading().into(),
                };
                if ui.add(Button::selectable(number == progress.current, text).truncate()).clicked() {
                    progress.choose(number);
                }
            }
        });
    }

    fn show_pictures(&mut self, ui: &mut Ui, attempt: &Attempt, number: usize) {
        if self.pictures.0 != number {
            self.pictures = (number, attempt.pictures().map(|it| texture(ui, it?)));
        }
        let height = ui.ctx().content_rect().height() * PICTURE_SHARE;
        let moment = attempt.mark.evidence.as_ref().map_or("", |it| &it.caption);
        ui.columns(2, |columns| {
            for ((ui, picture), title) in
                columns.iter_mut().zip(&self.pictures.1).zip(["learn-yours", "learn-goal"])
            {
                ui.horizontal(|ui| (ui.strong(tr!(title)), ui.weak(moment)));
                picture.iter().for_each(|it| {
                    _ = ui.add(Image::new(it).max_size([ui.available_width(), height].into()))
                });
            }
        });
    }

    fn exercise(&mut self, ui: &mut Ui, progress: &mut Progress) {
        let (current, exercise) = (progress.current, &self.course.exercises[progress.current]);
        ui.heading(exercise.heading());
        ui.label(&exercise.words.task);
        ui.weak(tr!("learn-edit", path = self.course.path(current).display().to_string()));
        if let Some(Ok(attempt)) = &progress.attempt {
            self.show_pictures(ui, attempt, progress.attempts);
        }
        let verdict =
            progress.attempt.as_ref().map(|it| it.as_ref().map(|it| it.mark.verdict()).map_err(Clone::clone));
        let hints = &exercise.words.hints;
        ui.horizontal(|ui| {
            let (color, text) = match verdict.filter(|_| !progress.is_checking) {
                None => (palette::MUTED, tr!("learn-checking")),
                Some(Ok(Verdict::Pass)) => (palette::GREEN, tr!("learn-solved")),
                Some(Ok(_)) => (palette::ORANGE, tr!("learn-unsolved")),
                Some(Err(error)) => (palette::RED, error),
            };
            ui.label(RichText::new(text).heading().color(color32(color)));
            let more_help =
                ui.add_enabled(progress.hints[current] < hints.len(), Button::new(tr!("learn-more-help")));
            progress.hints[current] += usize::from(more_help.clicked());
            if let Some(next) = progress.next().filter(|_| ui.button(tr!("learn-next")).clicked()) {
                progress.choose(next);
            }
        });
        let attempt = progress.attempt.as_ref().and_then(|it| it.as_ref().ok());
        attempt
            .iter()
            .flat_map(|it| it.mark.remarks())
            .for_each(|remark| _ = ui.label(format!("• {remark}")));
        for (hint, number) in hints.iter().take(progress.hints[current]).zip(1..) {
            let title = tr!("learn-hint", number = number, count = hints.len());
            ui.colored_label(color32(palette::TEAL), format!("{title}: {hint}"));
        }
        attempt
            .map(Attempt::logs)
            .filter(|it| !it.is_empty())
            .into_iter()
            .for_each(|logs| listing(ui, RichText::new(logs).monospace()));
    }
}

impl Content for LearnWindow<'_> {
    fn title(&self) -> &'static str {
        // It is asked for once, when the window opens.
        tr!("learn-title").leak()
    }

    fn set_up(&self, context: &egui::Context) {
        self.context.get_or_init(|| context.clone());
    }

    fn paint(&mut self, ui: &mut Ui, _: &mut Gl) -> egui::Rect {
        let progress = &mut *self.course.progress();
        fixed(Panel::left("exercises"), ui, Margin::same(10))
            .exact_size(270.0)
            .show(ui, |ui| self.list(ui, progress));
        CentralPanel::default().frame(Frame::new().inner_margin(14)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.exercise(ui, progress));
        });
        egui::Rect::ZERO
    }

    fn describe(&self) -> String {
        let progress = self.course.progress();
        format!(
            "exercise {} after {} attempts, {}",
            self.course.exercises[progress.current].number,
            progress.attempts,
            progress.summary()
        )
    }
}
