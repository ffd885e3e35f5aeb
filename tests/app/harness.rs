//! Two ways to run a program without a window: bare, and inside the gallery.

use std::{fs, path::{Path, PathBuf}, sync::Arc, time::Duration};

use egui_kittest::{Harness, kittest::Queryable};
use glclassic::{
    app::{Catalog, Event, Gallery, Runner, egui, prelude::*},
    chapters::CHAPTERS,
    testing::{Api, Offscreen},
};
use image::{DynamicImage, RgbImage};

pub fn catalog() -> Catalog {
    Catalog::new(CHAPTERS)
}

pub fn bytes(color: Vec3) -> [u8; 3] {
    (color * 255.0).round().as_u8vec3().to_array()
}

pub fn count(image: &RgbImage, color: Vec3) -> usize {
    image.pixels().filter(|pixel| pixel.0 == bytes(color)).count()
}

/// What a window would show.
fn front(gl: &mut Offscreen) -> RgbImage {
    DynamicImage::from(gl.image()).into_rgb8()
}

/// A program under a script.
pub struct Script {
    pub runner: Runner,
    pub gl: Offscreen,
}

impl Script {
    /// Starts the program at 400×300 pixels, and displays it once.
    pub fn new(program: Box<dyn Program>) -> Self {
        let mut gl = Offscreen::new(400, 300);
        let mut script = Self { runner: Runner::start(program, &mut gl), gl };
        script.wait(0);
        script
    }

    pub fn scene(name: &str) -> Self {
        Self::new(catalog().find(name).unwrap().scene.program())
    }

    /// Sends the events, and displays if the program asks for it.
    pub fn send(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.runner.send(&mut self.gl, event));
        self.wait(0);
    }

    pub fn drag(&mut self, button: Button, from: [f32; 2], to: [f32; 2]) {
        let [from, to] = [from, to].map(|at| Event::MouseMove(at.into()));
        self.send(&[from, Event::MouseDown(button), to, Event::MouseUp(button)]);
    }

    pub fn set(&mut self, knob: &str, value: &str) {
        self.runner.set(knob, value).unwrap();
        self.wait(0);
    }

    pub fn knob(&mut self, name: &str) -> String {
        self.runner.knobs().into_iter().find(|knob| knob.name == name).unwrap().value
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.runner.advance(&mut self.gl, Duration::from_millis(milliseconds));
    }

    pub fn image(&mut self) -> RgbImage {
        front(&mut self.gl)
    }

    /// The pixel at a mouse position.
    pub fn pixel(&mut self, x: u32, y: u32) -> [u8; 3] {
        self.image()[(x, y)].0
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// The gallery under egui's test harness.
pub struct Clicker(pub Harness<'static, (Gallery, Offscreen)>);

impl Clicker {
    pub fn open(catalog: &Catalog, name: &str, points: [f32; 2], scale: f32) -> Self {
        Self::open_on(Api::Core, catalog, name, points, scale)
    }

    pub fn open_on(api: Api, catalog: &Catalog, name: &str, points: [f32; 2], scale: f32) -> Self {
        let mut gl = Offscreen::open(api, [1, 1], Visual::default()).unwrap();
        gl.set_strict(true);
        let entry = catalog.find(name).unwrap();
        let state = (Gallery::new(catalog, entry, entry.scene.program()), gl);
        let builder = Harness::builder().with_size(points).with_pixels_per_point(scale).with_max_steps(12);
        let show = |ui: &mut egui::Ui, (gallery, gl): &mut (Gallery, Offscreen)| {
            // The harness leaves a margin that a window does not have.
            let whole = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
            gallery.show(&mut ui.new_child(whole), gl);
        };
        let mut harness = builder.with_context_setup(Gallery::install_theme).build_ui_state(show, state);
        harness.run();
        Self(harness)
    }

    /// A program on its own, in a window so tall that no panel scrolls.
    pub fn of<P: Program + Default + 'static>() -> Self {
        Self::open(&Scene::new::<P>("test", "Test", "A test.").into(), "test", [800.0, 1600.0], 1.0)
    }

    pub fn gallery(&self) -> &Gallery {
        &self.0.state().0
    }

    pub fn gl(&mut self) -> &mut Offscreen {
        &mut self.0.state_mut().1
    }

    pub fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.0.run();
    }

    /// Clicks the last widget with this label, without waiting for the window to come to rest.
    pub fn click_while_busy(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.0.run_steps(4);
    }

    /// Opens the list with this label, and clicks one of its options.
    pub fn choose(&mut self, list: &str, option: &str) {
        self.0.get_by_role_and_label(egui::Role::ComboBox, list).click();
        self.0.run();
        self.click(option);
    }

    /// Types a number into the first field with this label.
    pub fn enter(&mut self, label: &str, number: &str) {
        self.0.get_all_by_role_and_label(egui::Role::SpinButton, label).next().unwrap().click();
        self.0.run();
        self.0.event(egui::Event::Text(number.into()));
        self.0.key_press(egui::Key::Enter);
        self.0.run();
    }

    /// Adds a file to those that the next frame has dropped on it.
    pub fn hold_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.hold_file(path);
        self.0.run_steps(6);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub fn image(&mut self) -> RgbImage {
        front(self.gl())
    }

    /// The pixel at these fractions of the picture's width and height, from its upper left corner.
    pub fn pixel(&mut self, across: f32, down: f32) -> [u8; 3] {
        let image = self.image();
        image[((across * image.width() as f32) as u32, (down * image.height() as f32) as u32)].0
    }
}
