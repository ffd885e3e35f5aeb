//! What floats over the picture: the bars of running jobs, the last error, and notices.

use std::time::Duration;

use egui::{Align2, Area, Frame, ProgressBar, Rect, Ui};

use crate::{
    app::{Glut, job::RunningJob},
    scene::palette,
    ui::{widgets::color32, words::tr},
};

const WIDTH: f32 = 320.0;
const BAR_REFRESH: Duration = Duration::from_millis(40);
/// How long good news stays, in seconds.
const NEWS_TIME: f64 = 4.0;

/// What the gallery itself has to say.
#[derive(Default)]
pub(super) struct Notice {
    /// These stay until they are dismissed, or the user moves on after seeing them.
    warnings: Vec<String>,
    seen: usize,
    /// This goes by itself, at the time beside it once it has been shown.
    news: Option<(String, Option<f64>)>,
}

impl Notice {
    pub fn warn(&mut self, warning: impl ToString) {
        let warning = warning.to_string();
        if !self.warnings.contains(&warning) {
            log::warn!("{warning}");
            self.warnings.push(warning);
        }
    }

    pub fn drop_seen(&mut self) {
        self.warnings.drain(..std::mem::take(&mut self.seen));
    }

    pub fn tell(&mut self, news: String) {
        self.news = Some((news, None));
    }
}

/// Shows a box at the foot of the picture.
pub(super) fn card<T>(ui: &Ui, picture: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let place = picture.center_bottom() - egui::vec2(0.0, 24.0);
    let area = Area::new(ui.scope_id().with("overlay")).pivot(Align2::CENTER_BOTTOM).fixed_pos(place);
    let framed = |ui: &mut Ui| {
        ui.set_width(WIDTH);
        contents(ui)
    };
    area.show(ui.ctx(), |ui| Frame::popup(ui.style()).inner_margin(10.0).show(ui, framed).inner).inner
}

/// Has the scene displayed again if one of its jobs has ended.
pub(super) fn redisplay_after_jobs(glut: &mut Glut) {
    let ended = glut.background_jobs.as_mut().map_or(0, |all| all.extract_if(.., |it| it.is_over()).count());
    glut.post_redisplay_if(ended > 0);
}

pub(super) fn show(ui: &Ui, picture: Rect, glut: &mut Glut, notice: &mut Notice) {
    let now = ui.input(|input| input.time);
    notice.news.take_if(|(_, end)| *end.get_or_insert(now + NEWS_TIME) <= now);
    if let Some((_, Some(end))) = notice.news {
        ui.request_repaint_after(Duration::from_secs_f64(end - now));
    }
    let needs_dismissing = glut.error.is_some() || !notice.warnings.is_empty();
    if glut.has_running_jobs() {
        ui.request_repaint_after(BAR_REFRESH);
    } else if !needs_dismissing && notice.news.is_none() {
        return;
    }
    notice.seen = notice.warnings.len();
    card(ui, picture, |ui| {
        for RunningJob { label, progress, .. } in glut.background_jobs.iter().flatten() {
            ui.label(label);
            ui.add(ProgressBar::new(progress.share()).desired_height(8.0));
        }
        notice.news.iter().for_each(|(news, _)| drop(ui.label(news)));
        egui::ScrollArea::vertical().max_height(picture.height() / 2.0).show(ui, |ui| {
            glut.error.iter().for_each(|error| drop(ui.colored_label(color32(palette::RED), error)));
            notice
                .warnings
                .iter()
                .for_each(|warning| drop(ui.colored_label(color32(palette::ORANGE), warning)));
        });
        if needs_dismissing && ui.button(tr!("dismiss")).clicked() {
            glut.error = None;
            notice.drop_seen();
        }
    });
}
