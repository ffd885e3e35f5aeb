//! What floats over the picture: the bars of running jobs, and the last error.

use std::time::Duration;

use egui::{Align2, Area, Frame, ProgressBar, Rect, Ui};

use crate::{
    app::{Glut, job::RunningJob},
    scene::palette,
    ui::widgets::color32,
};

const WIDTH: f32 = 320.0;
const BAR_REFRESH: Duration = Duration::from_millis(40);

/// Has the scene displayed again if one of its jobs has ended.
pub(super) fn redisplay_after_jobs(glut: &mut Glut) {
    let ended = glut.background_jobs.as_mut().map_or(0, |all| all.extract_if(.., |it| it.is_over()).count());
    glut.post_redisplay_if(ended > 0);
}

pub(super) fn show(ui: &Ui, picture: Rect, glut: &mut Glut) {
    let background_jobs = glut.background_jobs.as_deref().unwrap_or_default();
    if !background_jobs.is_empty() {
        ui.request_repaint_after(BAR_REFRESH);
    } else if glut.error.is_none() {
        return;
    }
    let place = picture.center_bottom() - egui::vec2(0.0, 24.0);
    let area = Area::new(ui.scope_id().with("overlay")).pivot(Align2::CENTER_BOTTOM).fixed_pos(place);
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(10.0).show(ui, |ui| {
            ui.set_width(WIDTH);
            for RunningJob { label, progress, .. } in background_jobs {
                ui.label(label);
                ui.add(ProgressBar::new(progress.share()).desired_height(8.0));
            }
            if let Some(error) = &glut.error {
                ui.colored_label(color32(palette::RED), error);
                if ui.button("Dismiss").clicked() {
                    glut.error = None;
                }
            }
        });
    });
}
