//! The gallery in a real window.

use winit::event_loop::EventLoop;

use super::Gallery;
use crate::{
    Gl,
    app::shader_lab::Drafts,
    platform::Api,
    ui::window::{self, Content, WindowError},
};

impl Gallery {
    /// Shows the gallery until its window is closed.
    pub(crate) fn open_window(mut self, api: Option<Api>) -> Result<(), WindowError> {
        self.work_in_background();
        let outcome = window::run(&mut EventLoop::builder(), &mut self, api);
        self.store_setup();
        outcome
    }
}

impl Content for Gallery {
    fn title(&self) -> &'static str {
        "glclassic"
    }

    fn set_up(&self, context: &egui::Context) {
        Drafts::persist_on_disk(context);
    }

    fn paint(&mut self, ui: &mut egui::Ui, gl: &mut Gl) -> egui::Rect {
        self.show(ui, gl);
        self.picture()
    }

    fn describe(&self) -> String {
        format!("frame {} of {}", self.frames(), self.entry().name)
    }
}
