//! The time that scenes take at their defaults, beside that of `11/lights`.
//!
//! `cargo bench --bench scenes -- 10/` times those whose names start so.

use std::time::{Duration, Instant};

use glclassic::{
    app::{Catalog, Entry, Runner},
    testing::{Api, Offscreen},
};

const ROUNDS: usize = 20;

struct Running {
    runner: Runner,
    gl: Offscreen,
}

impl Running {
    fn start(entry: &Entry) -> Self {
        let program = entry.scene.program();
        let mut gl = Offscreen::open(Api::Core, [960, 600], program.visual()).expect("there is a GL driver");
        Self { runner: Runner::start(program, &mut gl), gl }
    }

    fn frame(&mut self) -> Duration {
        let start = Instant::now();
        self.runner.display(&mut self.gl);
        self.gl.finish();
        start.elapsed()
    }
}

fn main() {
    let prefix = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let catalog = Catalog::new(glclassic::chapters::CHAPTERS);
    let mut peer = Running::start(catalog.find("11/lights").expect("the peer is a scene"));
    println!("| scene | first frame | later frames | 11/lights | ratio |\n|---|---|---|---|---|");
    for entry in catalog.entries().iter().filter(|entry| entry.name.starts_with(&prefix)) {
        let mut scene = Running::start(entry);
        let first = scene.frame();
        // In turns, so that other work on the machine slows both alike.
        let rounds = Vec::from_iter((0..ROUNDS).map(|_| [scene.frame(), peer.frame()]));
        let [own, peers] =
            [0, 1].map(|side| rounds.iter().map(|round| round[side]).min().unwrap_or_default());
        let ratio = own.div_duration_f32(peers);
        println!("| {} | {first:.1?} | {own:.1?} | {peers:.1?} | {ratio:.1} |", entry.name);
    }
}
