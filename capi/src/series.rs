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

/// Recording is slow. After this many frames in quick succession, it rests until a wanted one is this many away.
const LOOKAHEAD: usize = 4;
const LONGEST_STEP: f32 = 0.12;

#[derive(Default)]
struct Progress {
    /// The frame on the screen, until it has been handed over.
    latest: Option<(Stamp, Option<ShownFrame>)>,
    has_subwindows: bool,
    /// Whether any frame has built on earlier ones, and whether any has not been rasterised.
    accumulates: bool,
    has_skipped: bool,
    asked_size: Option<[u32; 2]>,
    /// When each frame was shown.
    times: Vec<f32>,
    /// What is left of the schedule.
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

/// The size that a top-level window gets in place of the one that the program asks for.
pub fn imposed_size(asked: Option<[i32; 2]>) -> Option<[i32; 2]> {
    let imposed = SCHEDULE.as_ref()?.size?;
    lock(&PROGRESS).asked_size = asked.map(|it| it.map(i32::unsigned_abs));
    Some(imposed.map(|side| side as i32))
}

fn frame_number() -> u32 {
    FRAMES.load(Relaxed) + 1
}

/// Is called when a context gets its first surface.
pub fn attach(gl: &mut Gl) {
    let Some(schedule) = &*SCHEDULE else { return };
    ShownFrame::start_recording(gl, frame_number);
    if schedule.lists_calls {
        gl.raw_note_constants(calls::note);
    }
    PROCESS.get_or_init(|| {
        extern "C" fn on_exit() {
            debug_tools::conclude();
            finish(true);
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
        write(&match frame {
            _ if self.has_subwindows => {
                Entry::Frame(stamp, Err("it draws in subwindows, which captures leave out".into()))
            }
            Some(_) if self.accumulates && self.has_skipped => Entry::Missed,
            Some(frame) => {
                Entry::Frame(stamp, frame.into_bytes(false).map(Into::into).map_err(|it| it.to_string()))
            }
            None => Entry::Missed,
        });
    }

    /// Whether the next few frames are very likely not wanted.
    fn may_rest(&self, Stamp { frame, time }: Stamp) -> bool {
        let Some(recent) = self.times.last_chunk::<LOOKAHEAD>() else { return false };
        let step = recent.windows(2).map(|it| it[1] - it[0]).fold(0.0, f32::max);
        step < LONGEST_STEP
            && self.wanted_frames.iter().all(|&it| it >= frame + LOOKAHEAD as u32)
            && self.wanted_times.iter().all(|&it| it >= time + LOOKAHEAD as f32 * step)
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
    let stamp = Stamp { frame: frame_number(), time: clock::now().as_secs_f32() };
    if progress.times.last() != Some(&stamp.time) {
        progress.times.push(stamp.time);
    }
    let may_rest = SCHEDULE.as_ref().is_some_and(|it| !it.records_all) && progress.may_rest(stamp);
    // Input wakes the doctor, which must find the pixels.
    let has_input = SCHEDULE.as_ref().is_some_and(|it| it.times.is_empty());
    let frame = current::with(|gl| {
        let frame = ShownFrame::of(gl);
        progress.accumulates |=
            stamp.frame > 2 && frame.as_ref().is_some_and(ShownFrame::uses_earlier_pixels);
        if may_rest && frame.is_some() {
            ShownFrame::stop_recording(gl);
        }
        progress.has_skipped |= ShownFrame::skip_pixels(gl, may_rest && !progress.accumulates && !has_input);
        if !may_rest && frame.is_none() {
            ShownFrame::start_recording(gl, frame_number);
        }
        frame
    });
    (progress.latest, progress.has_subwindows) = (Some((stamp, frame)), subwindows > 0);
}

/// Is called when frames have been counted. Returns whether the schedule is done.
pub fn is_done() -> bool {
    let mut progress = lock(&PROGRESS);
    progress.settle();
    progress.wanted_frames.is_empty() && progress.wanted_times.is_empty()
}

/// Hands over the summary, and for the rest of the schedule the last frame, which stays on the screen for good.
pub fn finish(is_exiting: bool) {
    if !is_wanted() {
        return;
    }
    let is_done = is_done();
    let mut progress = lock(&PROGRESS);
    if !is_done {
        progress.hand_over();
    }
    // The first frame comes before any timer.
    let period = match &progress.times[..] {
        [_, second, rest @ ..] => rest.last().map(|last| (last - second) / rest.len() as f32),
        _ => None,
    };
    let findings = current::with(|gl| ShownFrame::findings(gl));
    let (has_exited, calls) = (is_exiting && !is_done, lock(&calls::LIST).iter().cloned().collect());
    write(&Entry::End(Summary { period, has_exited, asked_size: progress.asked_size, findings, calls }));
}
