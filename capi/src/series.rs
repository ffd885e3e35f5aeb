//! The program's side of marking: it hands over a capture of each frame that its schedule asks for.

use std::{
    env, fs,
    io::BufWriter,
    process,
    sync::{LazyLock, Mutex, OnceLock, atomic::Ordering::Relaxed},
};

use glclassic::{
    Gl,
    capture::{
        ShownFrame,
        series::{self, Entry, SCHEDULE_VARIABLE, SERIES_VARIABLE, Schedule, Stamp, Summary},
    },
};

use crate::{calls, capture::FRAMES, current, glut::clock, lock, winsys::debug_tools};

#[derive(Default)]
struct Progress {
    /// The frame on the screen, until it has been handed over.
    latest: Option<(Stamp, Result<ShownFrame, &'static str>)>,
    /// When each frame was shown.
    times: Vec<f32>,
    /// What is left of the schedule, in rising order.
    wanted_frames: Vec<u32>,
    wanted_times: Vec<f32>,
}

pub static SCHEDULE: LazyLock<Option<Schedule>> =
    LazyLock::new(|| series::read(&fs::read(env::var_os(SCHEDULE_VARIABLE)?).ok()?[..]).next());
static PROGRESS: LazyLock<Mutex<Progress>> = LazyLock::new(|| {
    let Schedule { frames, times, .. } = SCHEDULE.clone().unwrap_or_default();
    Mutex::new(Progress { wanted_frames: frames, wanted_times: times, ..Progress::default() })
});
/// The process that draws. A child that it forks has nothing to hand over.
static PROCESS: OnceLock<u32> = OnceLock::new();

#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        let Some(schedule) = &*SCHEDULE else { return };
        calls::ARE_LISTED.store(schedule.lists_calls, Relaxed);
        // SAFETY: the call takes no pointer.
        unsafe { libc::srand(schedule.seed) };
    }
    on_load
};

pub fn is_wanted() -> bool {
    SCHEDULE.is_some()
}

/// Is called when a context gets its first surface.
pub fn attach(gl: &mut Gl) {
    let Some(schedule) = &*SCHEDULE else { return };
    ShownFrame::start_recording(gl, || FRAMES.load(Relaxed) + 1);
    if schedule.lists_calls {
        gl.raw_note_constants(calls::note);
    }
    PROCESS.get_or_init(|| {
        extern "C" fn on_exit() {
            debug_tools::conclude();
            finish();
        }
        // SAFETY: the library is never unloaded.
        unsafe { libc::atexit(on_exit) };
        process::id()
    });
}

fn write(entry: &Entry) {
    let Some(path) = env::var_os(SERIES_VARIABLE).filter(|_| PROCESS.get() == Some(&process::id())) else {
        return;
    };
    let file = fs::File::options().append(true).open(path);
    if let Err(error) = file.and_then(|file| series::write(BufWriter::new(file), entry)) {
        log::warn!("cannot hand over a frame: {error}");
    }
}

impl Progress {
    fn hand_over(&mut self) {
        let Some((stamp, frame)) = self.latest.take() else { return };
        let bytes = |frame: ShownFrame| frame.into_bytes(false).map_err(|refusal| refusal.to_string());
        write(&Entry::Frame(stamp, frame.map_err(String::from).and_then(bytes).map(Into::into)));
    }

    /// Hands over the frame on the screen if a wanted moment has passed while it was there.
    fn settle(&mut self) {
        let (frames, now) = (FRAMES.load(Relaxed), clock::now().as_secs_f32());
        let passed = self.wanted_frames.extract_if(.., |frame| *frame <= frames).count()
            + self.wanted_times.extract_if(.., |time| *time < now).count();
        if passed > 0 {
            self.hand_over();
        }
    }
}

/// Keeps the calls that have led to the picture of the current context.
pub fn take(subwindows: usize) {
    let mut progress = lock(&PROGRESS);
    progress.settle();
    let stamp = Stamp { frame: FRAMES.load(Relaxed) + 1, time: clock::now().as_secs_f32() };
    let frame = current::with(ShownFrame::of).filter(|_| subwindows == 0);
    progress.latest = Some((stamp, frame.ok_or("it draws in subwindows, which captures leave out")));
    if progress.times.last() != Some(&stamp.time) {
        progress.times.push(stamp.time);
    }
}

/// Is called when frames have been counted. Returns whether the schedule is done.
pub fn is_done() -> bool {
    let mut progress = lock(&PROGRESS);
    progress.settle();
    progress.wanted_frames.is_empty() && progress.wanted_times.is_empty()
}

/// Hands over the last frame, which stays on the screen for good, and the summary.
pub fn finish() {
    if !is_wanted() {
        return;
    }
    let mut progress = lock(&PROGRESS);
    progress.hand_over();
    // The first frame comes before any timer.
    let period = match &progress.times[..] {
        [_, second, rest @ ..] => rest.last().map(|last| (last - second) / rest.len() as f32),
        _ => None,
    };
    let findings = current::with(|gl| ShownFrame::findings(gl));
    write(&Entry::End(Summary { period, findings, calls: lock(&calls::LIST).iter().cloned().collect() }));
}
