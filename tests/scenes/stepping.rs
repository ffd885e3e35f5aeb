//! Play, pause, step and reset, in every scene that steps.

use std::time::Duration;

use glclassic::{
    app::{Catalog, Event, Key, Runner},
    testing::{Offscreen, RgbaImage},
};

/// Each scene, and the knobs that choose what it steps through.
const STEPWISE: &[(&str, &str)] = &[
    ("01/lines", ""),
    ("01/conics", ""),
    ("01/fill", ""),
    ("01/clipping", ""),
    ("01/triangle", ""),
    ("05/algorithms", "method=bsp rows=30"),
    ("05/frequency", "topic=series"),
    ("16/keyframes", ""),
    ("16/springs", "body=rope step_in_ms=20"),
];

struct Player {
    gl: Offscreen,
    runner: Runner,
}

impl Player {
    /// The picture after some time, without the sidebar, whose count would change even if nothing else did.
    fn after(&mut self, seconds: f32) -> RgbaImage {
        self.runner.advance(&mut self.gl, Duration::from_secs_f32(seconds));
        image::imageops::crop_imm(&self.gl.image(), 0, 0, 240, 240).to_image()
    }

    fn press(&mut self, key: Key) -> RgbaImage {
        self.runner.send(&mut self.gl, Event::KeyDown(key));
        self.after(0.0)
    }

    fn set(&mut self, settings: &str) -> RgbaImage {
        for (name, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            self.runner.set(name, value).unwrap();
        }
        self.after(0.0)
    }
}

#[test]
fn play_pause_step_and_reset_work_alike() {
    for (name, settings) in STEPWISE {
        let mut gl = Offscreen::new(480, 240);
        let program = Catalog::new(glclassic::chapters::CHAPTERS).find(name).unwrap().scene.program();
        let mut player = Player { runner: Runner::start(program, &mut gl), gl };
        let start = player.set(&format!("{settings} reset=on"));
        assert_eq!(player.runner.next_wake(), None, "{name} rests after a reset");

        let first = player.set("step=on");
        assert!(first != start, "{name} steps");
        assert!(player.press(Key::Right) != first, "{name} steps by key");
        assert!(player.set("back=on") == first && player.press(Key::Left) == start, "{name} steps back");

        player.press(Key::Char(' '));
        assert!(player.after(2.0) != start, "{name} plays");
        let paused = player.set("play=off");
        assert!(player.after(1.0) == paused && player.runner.next_wake().is_none(), "{name} pauses");

        assert!(player.press(Key::End) != paused, "{name} finishes");
        assert!(player.press(Key::Home) == start, "{name} resets");
    }
}
