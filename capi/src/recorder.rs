//! The program's side of `glclassic run --screenshot`: it keeps the newest frame where the command finds it.

use std::{
    env,
    sync::{LazyLock, Mutex},
};

use glclassic::playback::{FRAME_VARIABLE, Picture, Progress, RECORD_VARIABLE, Record};

use crate::{current, lock};

static RECORD: LazyLock<Option<Record>> =
    LazyLock::new(|| Record::open(env::var_os(RECORD_VARIABLE)?.as_ref()).ok());
static PROGRESS: Mutex<Progress> = Mutex::new(Progress { uses_glut: 0, is_done: 0, frames: 0 });

pub fn is_recording() -> bool {
    RECORD.is_some()
}

/// The frame to stop at, if a screenshot is wanted.
pub fn wanted_frame() -> Option<u32> {
    static WANTED: LazyLock<Option<u32>> =
        LazyLock::new(|| RECORD.as_ref().and(env::var(FRAME_VARIABLE).ok()?.parse().ok()));
    *WANTED
}

fn write(part: impl FnOnce(&Record) -> std::io::Result<()>) {
    if let Some(Err(error)) = RECORD.as_ref().map(part) {
        log::warn!("cannot keep the frame in a temporary file: {error}");
        leave(1);
    }
}

fn report(change: impl FnOnce(&mut Progress)) -> Progress {
    let mut progress = lock(&PROGRESS);
    change(&mut progress);
    write(|record| record.set_progress(*progress));
    *progress
}

pub fn announce_glut() {
    report(|progress| progress.uses_glut = 1);
}

/// What the current context shows.
pub fn front_picture() -> Picture {
    current::with(|gl| Picture { size: gl.size(), pixels: gl.front_pixels() })
}

pub fn keep(picture: &Picture) {
    write(|record| record.set_picture(picture));
}

/// Counts the picture that was kept last. The wanted frame ends the program.
pub fn count_frames(count: u32) {
    if wanted_frame().is_some_and(|wanted| {
        report(|progress| progress.frames = wanted.min(progress.frames + count)).frames == wanted
    }) {
        finish();
    }
}

/// Without our GLUT, whatever is shown is a frame.
pub fn add_shown_frame() {
    if wanted_frame().is_some() {
        keep(&front_picture());
        count_frames(1);
    }
}

/// Ends the program, with the picture that was kept last as its result.
pub fn finish() -> ! {
    // The command may end us as soon as it reads that we are done.
    flush_streams();
    report(|progress| progress.is_done = 1);
    leave(0)
}

fn flush_streams() {
    // SAFETY: a null pointer stands for all streams.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

/// The program is in the midst of its work, so its exit handlers must not run.
fn leave(status: i32) -> ! {
    // SAFETY: the call takes no pointer.
    unsafe { libc::_exit(status) }
}
