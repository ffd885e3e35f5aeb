//! The gallery as a lecturer uses it.

mod files;
mod panes;
mod setups;
mod words;

use std::path::Path;

use glclassic::app::egui::{self, Key, Modifiers};

use crate::harness::{Clicker, catalog};

/// A window that keeps its state, and saves its files, in this folder.
fn window(scene: &str, folder: &Path) -> Clicker {
    let mut window = Clicker::open(&catalog(), scene, [1280.0, 720.0], 1.0);
    window.0.state_mut().0.remember_in(folder.join("state"));
    window.0.state_mut().0.save_into(folder.into());
    window.0.run();
    window
}

impl Clicker {
    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(6);
    }

    /// Drags from these fractions of the picture by so many points, over several frames.
    fn drag_picture(&mut self, from: [f32; 2], by: [f32; 2]) {
        let at = self.gallery().picture().lerp_inside(egui::Vec2::from(from));
        self.0.hover_at(at);
        self.0.step();
        self.0.drag_at(at);
        for share in [0.3, 0.6, 1.0] {
            self.0.step();
            self.0.hover_at(at + share * egui::Vec2::from(by));
        }
        self.0.step();
        self.0.drop_at(at + by.into());
        self.0.run_steps(4);
    }

    fn scene_name(&self) -> &str {
        &self.gallery().entry().name
    }
}
