//! A scene that runs beside the driver.

use glclassic::{
    Visual,
    app::{Button, Catalog, Event, Runner},
    glam::Vec2,
    testing::{Api, Difference, Oracle, RgbaImage, Tolerance},
};

pub const SIZE: [u32; 2] = [600, 450];

pub struct Session {
    pub gl: Oracle,
    pub runner: Runner,
}

impl Session {
    /// Starts a scene, and [shows](Self::show) it.
    pub fn new(name: &str, api: Api, settings: &str) -> Self {
        let program = Catalog::new(glclassic::chapters::CHAPTERS).find(name).unwrap().scene.program();
        // SAFETY: scenes draw only whole images and arrays.
        let mut gl = unsafe { Oracle::new(&format!("{name} {settings}"), api, SIZE, Visual::default()) };
        gl.set_strict(true);
        let mut session = Self { runner: Runner::start(program, &mut gl), gl };
        session.show(settings);
        session
    }

    /// Sets knobs from `name=value` pairs with spaces between them, and draws a frame.
    pub fn show(&mut self, settings: &str) -> RgbaImage {
        for (name, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            self.runner.set(name, value).unwrap();
        }
        self.runner.display(&mut self.gl);
        self.gl.image()
    }

    /// The first text of the last frame that starts so.
    pub fn text(&self, start: &str) -> Option<String> {
        self.runner.text_boxes().iter().map(|it| it.text.clone()).find(|text| text.starts_with(start))
    }

    /// Whether the last frame has written this, as a text or a part of one.
    pub fn says(&self, text: &str) -> bool {
        self.runner.text_boxes().iter().any(|it| it.text.contains(text))
    }

    /// Presses the left button at one pixel, counted from the lower left corner, and lets go at another.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> RgbaImage {
        let [from, to] = [from, to].map(|at| Event::MouseMove(Vec2::new(at.x, SIZE[1] as f32 - at.y)));
        for event in [from, Event::MouseDown(Button::Left), to, Event::MouseUp(Button::Left)] {
            self.runner.send(&mut self.gl, event);
        }
        self.show("")
    }
}

/// Compares the scene with the driver under each of the settings, on both kinds of host.
pub fn assert_matches_driver(name: &str, cases: &[&str]) {
    for settings in cases {
        for api in Api::ALL {
            Session::new(name, api, settings).gl.assert_matches_driver(Tolerance::default());
        }
    }
}

/// Under the settings, core and ES must match the driver and each other.
pub fn assert_same_on_all_hosts(name: &str, settings: &str) {
    let [core, es] = Api::ALL.map(|api| {
        let mut session = Session::new(name, api, settings);
        session.gl.assert_matches_driver(Tolerance::default());
        session.gl.image()
    });
    let difference = Difference::between(&es, &core, Tolerance::default());
    assert!(difference.is_match(), "{name} {settings}: {difference}");
}

/// Draws the scene under each of the settings in turn, each of which must change the picture. Any diagnostic panics.
pub fn assert_settings_draw_cleanly(name: &str, cases: &[&str]) {
    let mut session = Session::new(name, Api::Core, "");
    for settings in cases {
        assert!(session.gl.image() != session.show(settings), "{name} {settings}");
    }
}
