//! A scene that runs beside the driver, with its knobs and the mouse in a test's hands.

use glclassic::{
    app::{Catalog, Event, Runner, prelude::*},
    testing::{Api, Oracle, Tolerance},
};

use crate::chapters::CHAPTERS;

pub struct Running {
    pub gl: Oracle,
    runner: Runner,
}

/// An empty context of 800×600 beside the driver.
pub fn oracle(label: &str) -> Oracle {
    // SAFETY: scenes draw only whole images and arrays.
    unsafe { Oracle::new(label, Api::Core, [800, 600], Visual::default()) }
}

/// One of the driver's matrices.
pub fn driver_matrix(gl: &mut Oracle, name: u32) -> Mat4 {
    Mat4::from_cols_slice(&gl.driver_get(name).into_iter().map(|number| number as f32).collect::<Vec<_>>())
}

#[track_caller]
pub fn assert_same(ours: Mat4, expected: Mat4) {
    assert!(ours.abs_diff_eq(expected, 1e-4), "\n{}\nis not\n{}", matrix_text(ours), matrix_text(expected));
}

impl Running {
    /// Starts a scene, and [sets](Self::set) its knobs.
    pub fn new(name: &str, knobs: &str) -> Self {
        let mut gl = oracle(name);
        let runner = Runner::start(Catalog::new(CHAPTERS).find(name).unwrap().scene.program(), &mut gl);
        let mut running = Self { gl, runner };
        running.set(knobs);
        running
    }

    /// Sets knobs, given as `name=value` with spaces between them, and displays without a diagnostic.
    pub fn set(&mut self, knobs: &str) {
        for (name, value) in knobs.split_whitespace().map(|knob| knob.split_once('=').unwrap()) {
            self.runner.set(name, value).unwrap();
        }
        self.runner.display(&mut self.gl);
        assert_eq!(self.gl.take_diagnostics(), [], "{knobs}");
    }

    pub fn knob(&mut self, name: &str) -> String {
        self.runner.knobs().into_iter().find(|knob| knob.name == name).unwrap().value
    }

    /// Drags between two points of the window, counted from its upper left corner.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let (down, up) = (Event::MouseDown(Button::Left), Event::MouseUp(Button::Left));
        for event in [Event::MouseMove(from), down, Event::MouseMove(to), up] {
            self.runner.send(&mut self.gl, event);
        }
        self.set("");
    }

    /// The box round the pixels that have a colour and lie where `within` says, from the upper left corner.
    pub fn bounds_of(&mut self, color: Vec3, within: impl Fn(Vec2) -> bool) -> [Vec2; 2] {
        let image = self.gl.image();
        let has_color = |[red, green, blue, _]: [u8; 4]| {
            Vec3::from([red, green, blue].map(f32::from)).abs_diff_eq(255.0 * color, 1.0)
        };
        let pixels = image.enumerate_pixels().filter(|(_, _, pixel)| has_color(pixel.0));
        let places = pixels.map(|(x, y, _)| vec2(x as f32, y as f32)).filter(|&at| within(at));
        let boxes = places.map(|at| [at, at + 1.0]);
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).expect("some pixel has the colour")
    }

    pub fn driver_matrix(&mut self, name: u32) -> Mat4 {
        driver_matrix(&mut self.gl, name)
    }

    #[track_caller]
    pub fn assert_matches_driver(&mut self) {
        self.gl.assert_matches_driver(Tolerance::default());
    }
}
