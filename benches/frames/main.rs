//! Times the same frames through glclassic and on the system's legacy OpenGL, turn about.
//!
//! `cargo bench -- NAME…` keeps only those frames. With `GALLIUM_NOOP=true` Mesa discards all drawing,
//! which leaves the cost of the calls: what limits a frame on a real GPU.

mod legacy;
mod workloads;

use std::{process::ExitCode, time::Instant};

use glclassic::{
    prelude::*,
    testing::{Api, Difference, Offscreen, Oracle, Tolerance},
};
use legacy::Legacy;
use workloads::{SIDE, frames, set_up};

const ROUNDS: u32 = 25;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn start_frame(gl: &mut Gl) {
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
    gl.push_attrib(AttribMask::ALL);
    gl.finish();
}

fn main() -> ExitCode {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let draws_pixels = std::env::var_os("GALLIUM_NOOP").is_none();
    let visual = Visual { alpha: false, ..Visual::default() };
    let mut gl = Offscreen::open(Api::Core, [SIDE; 2], visual).unwrap_or_else(|error| panic!("{error}"));
    // It takes the driver through everything but the timed calls.
    // SAFETY: the textures are whole.
    let mut peer = unsafe { Oracle::new("peer", Api::Core, [SIDE; 2], visual) };
    set_up(&mut gl);
    set_up(&mut peer);
    let mut legacy = Legacy::load(peer.driver());

    println!("{}; the fastest of {ROUNDS} frames", gl.host_renderer());
    println!(
        "{:10} {:>10} {:>10} {:>9} {:>6} {:>11}",
        "", "driver ms", "ours ms", "speed-up", "draws", "pixels off"
    );
    let mut all_match = true;
    for ((name, ours), (_, theirs)) in frames::<Gl>().into_iter().zip(frames::<Legacy>()) {
        if !wanted.is_empty() && !wanted.iter().any(|word| word == name) {
            continue;
        }
        let (mut our_best, mut their_best, draws_before) = (f64::MAX, f64::MAX, gl.stats().draws);
        for frame in 0..ROUNDS {
            start_frame(&mut gl);
            our_best = our_best.min(milliseconds(|| {
                ours(&mut gl, frame);
                gl.finish();
            }));
            gl.pop_attrib();

            start_frame(&mut peer);
            peer.driver();
            their_best = their_best.min(milliseconds(|| {
                theirs(&mut legacy, frame);
                legacy.finish();
            }));
            peer.pop_attrib();
        }
        let difference = draws_pixels
            .then(|| Difference::between(&gl.image(), &peer.driver().image(), Tolerance::default()));
        all_match &= difference.as_ref().is_none_or(Difference::is_match);
        let off = difference.map_or("-".into(), |it| format!("{:.2}%", 100.0 * it.share()));
        let draws = (gl.stats().draws - draws_before) / u64::from(ROUNDS);
        println!(
            "{name:10} {their_best:10.2} {our_best:10.2} {:9.2} {draws:6} {off:>11}",
            their_best / our_best
        );
    }
    if all_match { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
