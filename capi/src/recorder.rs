//! The program's side of `glclassic run --screenshot`: it keeps the newest frame where the command finds it.

use std::{
    env,
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use glclassic::playback::{FRAME_FILE_VARIABLE, FRAME_VARIABLE, FrameFile, LAST_FRAME, Picture, Progress};

use crate::{capture, current, lock, series};

static FRAME_FILE: LazyLock<Option<FrameFile>> =
    LazyLock::new(|| FrameFile::open(env::var_os(FRAME_FILE_VARIABLE)?.as_ref()).ok());
static PROGRESS: LazyLock<Mutex<Progress>> = LazyLock::new(Mutex::default);
/// For a program that does not use our GLUT, the surfaces in the order in which they were first shown.
static SURFACES: Mutex<Vec<usize>> = Mutex::new(Vec::new());
static HAS_CLEARED: AtomicBool = AtomicBool::new(false);
/// GLFW shows a new window once in black, and releases its context, before the program gets to draw. So such a
/// picture is a frame only if the program goes on with the context.
static IS_TENTATIVE: AtomicBool = AtomicBool::new(false);

pub fn is_recording() -> bool {
    FRAME_FILE.is_some() || series::is_wanted()
}

/// The frame to stop at, if a screenshot is wanted. A series of captures has its own end.
pub fn wanted_frame() -> Option<u32> {
    static WANTED: LazyLock<Option<u32>> =
        LazyLock::new(|| FRAME_FILE.as_ref().and(env::var(FRAME_VARIABLE).ok()?.parse().ok()));
    WANTED.or(series::is_wanted().then_some(LAST_FRAME))
}

fn write(part: impl FnOnce(&FrameFile) -> std::io::Result<()>) {
    if let Some(Err(error)) = FRAME_FILE.as_ref().map(part) {
        log::warn!("cannot keep the frame in a temporary file: {error}");
        exit_now(1);
    }
}

pub fn report(change: impl FnOnce(&mut Progress)) -> Progress {
    let mut progress = lock(&PROGRESS);
    change(&mut progress);
    capture::FRAMES.store(progress.frames, Relaxed);
    write(|record| record.set_progress(*progress));
    *progress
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
    capture::update_findings();
    let progress = report(|progress| {
        progress.frames = wanted.min(progress.frames + count);
        (progress.flushes, progress.redraws, progress.is_behind) = (0, 0, 0);
    });
    if progress.frames == wanted && !IS_TENTATIVE.load(Relaxed) || series::is_wanted() && series::is_done() {
        finish();
    }
}

/// Without our GLUT, whatever is shown is a frame.
pub fn add_shown_frame(surface: usize) {
    if wanted_frame().is_none() {
        return;
    }
    confirm_frame();
    capture::take(0);
    let picture = front_picture();
    save(&picture);
    let mut surfaces = lock(&SURFACES);
    let index = surfaces.iter().position(|&known| known == surface).unwrap_or_else(|| {
        IS_TENTATIVE.store(picture.pixels.iter().all(|pixel| pixel[..3] == [0; 3]), Relaxed);
        surfaces.push(surface);
        surfaces.len() - 1
    });
    report(|progress| (progress.window, progress.windows) = (index as u32 + 1, surfaces.len() as u32));
    count_frames(1);
}

fn confirm_frame() {
    if IS_TENTATIVE.load(Relaxed) {
        IS_TENTATIVE.store(false, Relaxed);
        count_frames(0);
    }
}

/// Is called when the thread releases its context, which withdraws a tentative frame.
pub fn on_release() {
    if IS_TENTATIVE.swap(false, Relaxed) {
        lock(&SURFACES).pop();
        report(|progress| progress.frames -= 1);
    }
}

/// Is called before each `glClear`.
pub fn on_clear() {
    HAS_CLEARED.store(true, Relaxed);
    confirm_frame();
}

/// Whether there was a `glClear` since the last call.
pub fn take_clear() -> bool {
    HAS_CLEARED.swap(false, Relaxed)
}

/// Ends the program, with the picture that was saved last as its result.
pub fn finish() -> ! {
    crate::winsys::debug_tools::conclude();
    capture::update_findings();
    capture::hand_over();
    series::finish(false);
    // The streams are flushed first, because the command may kill us as soon as it reads that we are done.
    // SAFETY: a null pointer stands for all streams. SIGPIPE is ignored so that a closed one does not lose the picture.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        libc::fflush(std::ptr::null_mut());
    }
    report(|progress| progress.is_done = 1);
    exit_now(0)
}

/// The program is in the midst of its work, so its exit handlers must not run.
fn exit_now(status: i32) -> ! {
    // SAFETY: the call takes no pointer.
    unsafe { libc::_exit(status) }
}
