//! The program's side of `glclassic run --screenshot`: it keeps the newest frame where the command finds it.

use std::{
    env,
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use glclassic::playback::{FRAME_FILE_VARIABLE, FRAME_VARIABLE, FrameFile, Picture, Progress};

use crate::{current, lock};

static FRAME_FILE: LazyLock<Option<FrameFile>> =
    LazyLock::new(|| FrameFile::open(env::var_os(FRAME_FILE_VARIABLE)?.as_ref()).ok());
static PROGRESS: LazyLock<Mutex<Progress>> = LazyLock::new(Mutex::default);
/// For a program that does not use our GLUT, the surfaces in the order in which they were first shown.
static SURFACES: Mutex<Vec<usize>> = Mutex::new(Vec::new());
static HAS_CLEARED: AtomicBool = AtomicBool::new(false);
/// GLFW shows a new window once in black, and releases its context, before the program gets to draw. So such a
/// picture is a frame only if the program goes on with the context.
static IS_IN_DOUBT: AtomicBool = AtomicBool::new(false);

pub fn is_recording() -> bool {
    FRAME_FILE.is_some()
}

/// The frame to stop at, if a screenshot is wanted.
pub fn wanted_frame() -> Option<u32> {
    static WANTED: LazyLock<Option<u32>> =
        LazyLock::new(|| FRAME_FILE.as_ref().and(env::var(FRAME_VARIABLE).ok()?.parse().ok()));
    *WANTED
}

fn write(part: impl FnOnce(&FrameFile) -> std::io::Result<()>) {
    if let Some(Err(error)) = FRAME_FILE.as_ref().map(part) {
        log::warn!("cannot keep the frame in a temporary file: {error}");
        leave(1);
    }
}

pub fn report(change: impl FnOnce(&mut Progress)) -> Progress {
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

pub fn save(picture: &Picture) {
    write(|record| record.set_picture(picture));
}

/// Counts the picture that was saved last. The wanted frame ends the program.
pub fn count_frames(count: u32) {
    let Some(wanted) = wanted_frame() else { return };
    let progress = report(|progress| {
        progress.frames = wanted.min(progress.frames + count);
        (progress.flushes, progress.redraws, progress.is_behind) = (0, 0, 0);
    });
    if progress.frames == wanted && !IS_IN_DOUBT.load(Relaxed) {
        finish();
    }
}

/// Without our GLUT, whatever is shown is a frame.
pub fn add_shown_frame(surface: usize) {
    if wanted_frame().is_none() {
        return;
    }
    end_doubt();
    let picture = front_picture();
    save(&picture);
    let mut surfaces = lock(&SURFACES);
    let index = surfaces.iter().position(|&known| known == surface).unwrap_or_else(|| {
        IS_IN_DOUBT.store(picture.pixels.iter().all(|pixel| pixel[..3] == [0; 3]), Relaxed);
        surfaces.push(surface);
        surfaces.len() - 1
    });
    report(|progress| (progress.window, progress.windows) = (index as u32 + 1, surfaces.len() as u32));
    count_frames(1);
}

fn end_doubt() {
    if IS_IN_DOUBT.load(Relaxed) {
        IS_IN_DOUBT.store(false, Relaxed);
        count_frames(0);
    }
}

/// The thread is giving up its context.
pub fn on_release() {
    if IS_IN_DOUBT.swap(false, Relaxed) {
        lock(&SURFACES).pop();
        report(|progress| progress.frames -= 1);
    }
}

/// Comes before each `glClear`.
pub fn on_clear() {
    HAS_CLEARED.store(true, Relaxed);
    end_doubt();
}

/// Whether there was a `glClear` since the last call.
pub fn take_clear() -> bool {
    HAS_CLEARED.swap(false, Relaxed)
}

/// Ends the program, with the picture that was saved last as its result.
pub fn finish() -> ! {
    // The command may end us as soon as it reads that we are done.
    flush_streams();
    report(|progress| progress.is_done = 1);
    leave(0)
}

fn flush_streams() {
    // SAFETY: a null pointer stands for all streams. One that nobody reads must not cost the picture.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        libc::fflush(std::ptr::null_mut());
    }
}

/// The program is in the midst of its work, so its exit handlers must not run.
fn leave(status: i32) -> ! {
    // SAFETY: the call takes no pointer.
    unsafe { libc::_exit(status) }
}
