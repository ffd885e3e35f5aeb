//! The program's side of `glclassic run --capture`: it keeps the calls of the newest picture, and hands them over once.

use std::{
    env, process, ptr,
    sync::{
        LazyLock, Mutex, OnceLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread,
};

use glclassic::{
    Gl,
    capture::ShownFrame,
    playback::{CAPTURE_FILE_VARIABLE, CaptureFile, WITH_SOURCE_VARIABLE},
};

use crate::{current, lock, winsys::debug_tools};

#[derive(Default)]
struct Latest {
    frame: Option<ShownFrame>,
    /// The address of the context that drew it.
    context: usize,
    subwindows: usize,
    is_handed_over: bool,
    /// Whether the command has asked for it, and is about to end the program.
    is_requested: bool,
}

static FILE: LazyLock<Option<CaptureFile>> =
    LazyLock::new(|| CaptureFile::open(env::var_os(CAPTURE_FILE_VARIABLE)?.as_ref()).ok());
static LATEST: LazyLock<Mutex<Latest>> = LazyLock::new(Mutex::default);
/// The process that draws. A child that it forks has nothing to hand over.
static PROCESS: OnceLock<u32> = OnceLock::new();
/// How many frames `run` has counted.
pub static FRAMES: AtomicU32 = AtomicU32::new(0);

/// Is called when a context gets its first surface.
pub fn attach(gl: &mut Gl) {
    crate::series::attach(gl);
    let Some(file) = &*FILE else { return };
    ShownFrame::start_recording(gl, || FRAMES.load(Relaxed) + 1);
    PROCESS.get_or_init(|| {
        extern "C" fn on_exit() {
            debug_tools::conclude();
            update_findings();
            hand_over();
        }
        // SAFETY: the library is never unloaded.
        unsafe { libc::atexit(on_exit) };
        // The program may be asleep, or in a loop of its own, when the command wants to end it.
        let serve = || {
            if file.wait_for_request().is_ok() {
                lock(&LATEST).is_requested = true;
                hand_over();
            }
        };
        thread::Builder::new().spawn(serve).ok();
        process::id()
    });
}

/// Keeps the calls that have led to the picture of the current context. Once the command has asked for the capture, this
/// never returns, so that the screenshot stays the same picture.
pub fn take(subwindows: usize) {
    if FILE.is_none() {
        return;
    }
    let (frame, context) = current::with(|gl| (ShownFrame::of(gl), ptr::from_mut(gl).addr()));
    let mut latest = lock(&LATEST);
    if latest.is_requested {
        drop(latest);
        loop {
            thread::park();
        }
    }
    *latest = Latest { frame, context, subwindows, ..Latest::default() };
}

/// The doctor reports on a frame after it has been shown.
pub fn update_findings() {
    if FILE.is_some() {
        current::with(|gl| {
            let Latest { frame, context, .. } = &mut *lock(&LATEST);
            let is_own = *context == ptr::from_mut(gl).addr();
            frame.iter_mut().filter(|_| is_own).for_each(|frame| frame.update_findings(gl));
        })
    }
}

pub fn hand_over() {
    let Some(file) = FILE.as_ref().filter(|_| PROCESS.get() == Some(&process::id())) else { return };
    let mut latest = lock(&LATEST);
    if std::mem::replace(&mut latest.is_handed_over, true) {
        return;
    }
    if let count @ 1.. = latest.subwindows {
        log::warn!("the capture has only the main window, and leaves out its subwindows ({count})");
    }
    let with_source = env::var_os(WITH_SOURCE_VARIABLE).is_some();
    let bytes = |frame: ShownFrame| frame.into_bytes(with_source).map_err(|refusal| refusal.to_string());
    let missing = "the main window has shown nothing, and subwindows are not captured";
    if let Err(error) = file.set(latest.frame.take().ok_or(missing.into()).and_then(bytes)) {
        log::warn!("cannot keep the capture in a temporary file: {error}");
    }
}
