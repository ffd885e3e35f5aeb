//! Times the frames of `plain.c` and `mixed.c` in `benches/c` through the Rust API and on the system's legacy OpenGL, turn about.
//!
//! `cargo bench -- NAME…` runs only those frames. With `GALLIUM_NOOP=true` Mesa discards all drawing,
//! which leaves the cost of the calls: what limits a frame on a real GPU.

mod workloads;

use std::process::ExitCode;

use glclassic::{
    prelude::*,
    testing::{Api, Difference, Offscreen, Oracle, Tolerance},
};
use workloads::{Frames, SIDE};

const ROUNDS: i32 = 25;

fn main() -> ExitCode {
    if ["plain.c", "mixed.c"].map(compare) == [true; 2] { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Says whether the pictures match.
fn compare(file: &str) -> bool {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let draws_pixels = std::env::var_os("GALLIUM_NOOP").is_none();
    let visual = Visual { alpha: false, ..Visual::default() };
    let mut gl = Offscreen::open(Api::Core, [SIDE; 2], visual).unwrap_or_else(|error| panic!("{error}"));
    // SAFETY: only its driver is used.
    let mut peer = unsafe { Oracle::new("peer", Api::Core, [SIDE; 2], visual) };
    let (ours, theirs) = (Frames::for_rust(file), Frames::load(file, |name, _| peer.driver().function(name)));
    ours.set_up(&mut gl);
    // This makes the driver's context current.
    peer.driver();
    theirs.set_up(&mut gl);

    println!("{file} on {}; the fastest of {ROUNDS} frames, and the mean counts of one", gl.host_renderer());
    println!("            driver ms    ours ms  speed-up  draws  host calls  KiB sent  pixels off");
    let mut all_match = true;
    for name in ours.names().iter().filter(|name| wanted.is_empty() || wanted.contains(name)) {
        let (mut our_best, mut their_best, before) = (f64::MAX, f64::MAX, gl.stats());
        for frame in 0..ROUNDS {
            our_best = our_best.min(ours.draw(&mut gl, name, frame));
            peer.driver();
            their_best = their_best.min(theirs.draw(&mut gl, name, frame));
        }
        let after = gl.stats();
        let [draws, calls, sent] = [
            after.draws - before.draws,
            after.host_calls - before.host_calls,
            (after.uploaded_bytes - before.uploaded_bytes) / 1024,
        ]
        .map(|sum| sum / ROUNDS as u64);
        let difference = draws_pixels
            .then(|| Difference::between(&gl.image(), &peer.driver().image(), Tolerance::default()));
        all_match &= difference.as_ref().is_none_or(Difference::is_match);
        let (off, ratio) = (
            difference.map_or("-".into(), |it| format!("{:.2}%", 100.0 * it.share())),
            their_best / our_best,
        );
        println!(
            "{name:10} {their_best:10.2} {our_best:10.2} {ratio:9.2} {draws:6} {calls:11} {sent:9} {off:>11}"
        );
    }
    all_match
}
