//! Saves or copies the picture at the size of a slide.

use std::path::{Path, PathBuf};

use egui::{ColorImage, ProgressBar, Rect, Ui};
use image::DynamicImage;

use super::{Gallery, overlay};
use crate::{Gl, app::setup::Picture, testing::to_image, ui::words::tr};

const SLIDE_SIZE: [u32; 2] = [1920, 1080];
const SLIDE_SCALE: f32 = 2.0;

/// Where the picture goes, once the scene has drawn it.
#[derive(Clone, Copy)]
pub(super) enum Export {
    File,
    Clipboard,
}

/// A path like this one that no file has yet.
pub(super) fn unused(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths =
        [stem.to_owned()].into_iter().chain(numbered).map(|name| folder.join(format!("{name}.{ending}")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("the numbers do not end")
}

impl Gallery {
    fn save(&mut self, ending: &str, write: impl FnOnce(&Path) -> std::io::Result<()>) {
        let path = unused(&self.folder, &self.entry.name.replace('/', "_"), ending);
        let shown = std::path::absolute(&path).unwrap_or(path.clone()).display().to_string();
        match write(&path) {
            Ok(()) => self.notice.tell(tr!("saved", path = shown)),
            Err(error) => self.notice.warn(tr!("cannot-save", reason = format!("{shown}: {error}"))),
        }
    }

    pub(super) fn save_setup(&mut self, gl: &Gl) {
        if let Some(setup) = self.setup(gl) {
            self.save("toml", |path| setup.write(path));
        }
    }

    /// Has the scene drawn at the slide's size, with its clock stopped. It returns false while the picture is not finished.
    pub(super) fn advance_export(&mut self, ui: &Ui, gl: &mut Gl, area: Rect) -> bool {
        let (Some(export), Some(running)) = (self.export, &mut self.running) else { return true };
        running.advance_clock(ui, true);
        let runner = &mut running.runner;
        runner.glut.zoom = 1.0;
        runner.resize(gl, SLIDE_SIZE, SLIDE_SCALE);
        runner.display(gl);
        let share = runner
            .glut
            .traced_samples
            .map_or(1.0, |[shown, wanted]| shown as f32 / wanted.min(Picture::SAMPLES) as f32);
        if runner.glut.has_running_jobs() || (share < 1.0 && runner.glut.background_jobs.is_some()) {
            let is_cancelled = overlay::card(ui, area, |ui| {
                ui.label(tr!("drawing-slide"));
                ui.add(ProgressBar::new(share).desired_height(8.0));
                ui.button(tr!("cancel")).clicked()
            });
            self.export.take_if(|_| is_cancelled);
            // Drawing the slide again takes time from the tracer.
            ui.request_repaint_after(std::time::Duration::from_millis(400));
            return is_cancelled;
        }
        // A window ignores alpha, and so does its picture.
        let picture = DynamicImage::from(to_image(SLIDE_SIZE, gl.front_pixels())).into_rgb8();
        let mut setup = runner.picture_setup(gl, &self.entry.name);
        (setup.paused, self.export) = (self.paused, None);
        match export {
            Export::File => self.save("png", |path| setup.write_picture(&picture, path)),
            Export::Clipboard => {
                ui.copy_image(ColorImage::from_rgb(SLIDE_SIZE.map(|side| side as usize), &picture));
                self.notice.tell(tr!("copied"));
            }
        }
        true
    }
}
