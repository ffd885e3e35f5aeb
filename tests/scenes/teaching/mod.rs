//! What holds for every scene as a lecturer uses it.

mod lessons;
mod setups;
mod text;

use glclassic::{
    app::{Catalog, Entry, Runner, Setup},
    testing::Offscreen,
};

fn entries() -> Vec<Entry> {
    Catalog::new(glclassic::chapters::CHAPTERS).entries().to_vec()
}

/// Starts a scene on a context that may have been used before.
fn start(entry: &Entry, setup: &Setup, gl: &mut Offscreen) -> Runner {
    gl.reset();
    Runner::start_in(setup, entry.scene.program(), gl)
}
