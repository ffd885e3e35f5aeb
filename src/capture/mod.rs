//! Captures: a recorded frame as GL calls alone, which can be stored, drawn again on any host, and written as C.
//!
//! The calls of the *prologue* rebuild, on a new context, what the frame started from.

mod export;
mod format;
mod limits;
mod paths;
mod programs;
mod prologue;
pub mod series;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, io::Read, path::Path, sync::Arc, time::Duration};

use glam::Vec4;
use image::RgbImage;
use paths::Paths;
pub(crate) use paths::source_on_disk;

use crate::{
    Gl, HostError, Visual,
    debug::{
        recording::{Call, MOST_BYTES, MOST_CALLS, Recording, Step, WindowBuffers},
        replay::EditedFrame,
    },
    files,
    gl::command::Command,
    pixel::{Addressing, Source},
    render::SavedSums,
    state::Overrides,
    testing::{Offscreen, to_image},
    types::*,
};

/// Why a capture was not written or not opened.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[allow(missing_docs, reason = "the message says it")]
    #[error("it is not a capture")]
    Foreign,
    /// It holds the file's version.
    #[error("it has format version {0}, and this release reads up to {last}; update glclassic", last = format::VERSION)]
    Newer(u32),
    /// It holds what is wrong.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// It holds the limit, and what that counts.
    #[error("it is too large: the limit is {0} {1}")]
    TooLarge(u64, &'static str),
    #[allow(missing_docs, reason = "the message says it")]
    #[error("there is not enough memory for it")]
    NoMemory,
    /// It holds the number of calls that are missing.
    #[error(
        "the frame is too large to record: its last {0} calls are past the limit of {MOST_CALLS} calls or {size} MiB",
        size = MOST_BYTES >> 20
    )]
    Incomplete(usize),
}

/// Gives the text of a source file, by the path that the compiler knew.
pub(crate) type SourceFinder = fn(&Path) -> Option<String>;

/// One frame. Its fields are those of a recording, but for what it starts from and the overrides.
#[derive(Default)]
pub struct Capture {
    pub(crate) number: u64,
    pub(crate) size: [u32; 2],
    visual: Visual,
    /// The accumulation buffer, unless it is zero or not needed. No calls rebuild it to the last bit.
    sums: SavedSums,
    prologue: Vec<Command<'static>>,
    calls: Vec<Call>,
    earlier: usize,
    errors: BTreeMap<usize, String>,
    pub(crate) findings: Vec<Diagnostic>,
    sources: BTreeMap<&'static str, Arc<str>>,
    overrides: Overrides,
}

/// Leaves out the bytes between the image's rows, which may hold anything.
fn tighten(image: &mut Pixels) -> Option<()> {
    let (store, bytes) = (image.store?, image.bytes.as_deref()?);
    let addressing = Addressing::new(image.layout, store).ok()?;
    let source = Source::new(addressing, bytes).ok();
    let (tight, mut store) =
        source.filter(|_| addressing.span() >= addressing.bytes().max(1))?.compacted(store);
    store.row_length *= i32::from(store.skip_pixels > 0);
    (image.bytes, image.store) = (Some(Data::from(&tight).to_static()), Some(store));
    Some(())
}

impl Capture {
    /// The frame as it is shown, with its edits. With a `finder`, it gets the text of the files that its calls name.
    pub(crate) fn of(frame: &EditedFrame, finder: Option<SourceFinder>) -> Result<Self, Refusal> {
        let recording @ Recording { number, size, visual, earlier, start, .. } = &*frame.recording;
        if recording.dropped > 0 {
            return Err(Refusal::Incomplete(recording.dropped));
        }
        let mut paths = Paths::default();
        let mut copy = |(number, call): (usize, &Call)| {
            let mut step = frame.step(number).clone();
            if let Step::Call(command) | Step::Compiled(command) = &mut step {
                command.image_mut().and_then(tighten);
            }
            Call { step, site: paths.site(call.site), ..*call }
        };
        let calls = Vec::from_iter(recording.calls.iter().enumerate().map(&mut copy));
        let sites = Vec::from_iter(recording.findings.iter().map(|it| paths.site(it.site)));
        let finding = |(it, site): (&Diagnostic, Site)| {
            let [call, reason, remedy] = [&it.call, &it.reason, &it.remedy].map(|text| paths.scrubbed(text));
            Diagnostic::new(it.problem, call, site, reason, remedy)
        };
        // An edit or an override may make the frame depend on pixels that it had cleared.
        let is_unchanged = frame.edits.is_empty() && frame.overrides.is_empty();
        let buffers = if is_unchanged { start.window_use.needed } else { WindowBuffers::all() };
        let sums = start.window.as_ref().map(|it| &it.1).filter(|_| buffers.contains(WindowBuffers::ACCUM));
        Ok(Self {
            number: *number,
            size: *size,
            visual: *visual,
            sums: sums.filter(|it| it[..] != [Vec4::ZERO]).cloned().unwrap_or_default(),
            prologue: prologue::prologue(recording, &calls, buffers),
            calls,
            earlier: *earlier,
            errors: recording.errors.iter().map(|(&call, text)| (call, paths.scrubbed(text))).collect(),
            findings: recording.findings.iter().zip(sites).map(finding).collect(),
            sources: finder.map(|finder| paths.sources(recording, finder)).unwrap_or_default(),
            overrides: frame.overrides.clone(),
        })
    }

    /// Reads a file, but no more of it than a capture may have.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let (mut bytes, name) = (Vec::new(), path.display());
        files::note_input(path);
        let cannot_read = |error| format!("cannot read {name}: {error}");
        let file = std::fs::File::open(path).map_err(cannot_read)?;
        let length = file.metadata().map_err(cannot_read)?.len();
        limits::FILE_BYTES.check(length).map_err(|error| format!("cannot open {name}: {error}"))?;
        file.take(limits::FILE_BYTES.0 + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
        Self::from_bytes(&bytes).map_err(|error| format!("cannot open {name}: {error}"))
    }

    /// Runs the prologue on a new context beside `gl`. If this host refuses a call of it, that becomes a finding.
    pub(crate) fn open(self, gl: &mut Gl) -> Result<EditedFrame, HostError> {
        let Self {
            number,
            size,
            visual,
            sums,
            prologue,
            calls,
            earlier,
            errors,
            mut findings,
            sources,
            overrides,
        } = self;
        let host = gl.machine.device.host();
        let (mut start, visual) = gl.machine.with_host(|| {
            // SAFETY: it is used and dropped while `gl` has lent the host.
            let mut new = unsafe { Gl::new(host, size, visual) }?;
            new.machine.diagnostics.muted = true;
            prologue.into_iter().for_each(|command| new.machine.execute(&command));
            if let Some(error) = new.get_error() {
                let reason = format!("this host refuses a part of the capture's set-up with {error}");
                let remedy = "The picture may differ; try the other --api".into();
                findings.push(Diagnostic::new(Problem::Host, String::new(), Site::Unknown, reason, remedy));
            }
            Ok::<_, HostError>((new.machine.checkpoint(), new.visual()))
        })?;
        start.window_use.needed = WindowBuffers::all();
        if let Some(window) = start.window.as_mut().filter(|_| !sums.is_empty()) {
            window.1 = sums;
        }
        let (dropped, time) = (0, Duration::ZERO);
        let recording = Recording {
            number,
            size,
            visual,
            calls,
            earlier,
            dropped,
            errors,
            findings,
            sources,
            time,
            start,
        };
        Ok(EditedFrame::new(recording.into(), overrides))
    }
}

/// What the window shows after the frame. A window ignores alpha, and so does its picture.
pub(crate) fn picture(gl: &mut Gl, frame: &EditedFrame) -> RgbImage {
    let pixels = gl.with_replayer(|replayer| {
        replayer.run(frame, frame.len());
        replayer.front_pixels()
    });
    image::DynamicImage::from(to_image(frame.recording.size, pixels)).into_rgb8()
}

#[doc(hidden)]
impl Offscreen {
    /// For this project's tests: the picture that the last frame of `frames` has after its way through a file.
    pub fn replay_of_capture(&mut self, frames: impl FnOnce(&mut Gl)) -> RgbImage {
        let last = self.record_latest();
        frames(self);
        let frame =
            EditedFrame::new(last.take().expect("a frame has ended").into(), self.overrides().clone());
        let bytes = Capture::of(&frame, None).expect("the frame is whole").to_unchecked_bytes();
        let opened =
            Capture::from_bytes(&bytes).expect("the file opens").open(self).expect("the window fits");
        let picture = picture(self, &opened);
        self.stop_recording();
        picture
    }
}

/// A C program's frame, which becomes a capture if no later one is wanted. Any thread can make that.
pub struct ShownFrame(Recording);

impl ShownFrame {
    /// Records from now on. `frame` gives the number of the frame that the program is drawing.
    pub fn start_recording(gl: &mut Gl, frame: fn() -> u32) {
        gl.record_shown(frame);
    }

    /// Ends that.
    pub fn stop_recording(gl: &mut Gl) {
        gl.stop_recording_shown();
    }

    /// Saves the time of filling pixels, in frames that nobody will see. Returns whether it does.
    pub fn skip_pixels(gl: &mut Gl, is_wanted: bool) -> bool {
        gl.skip_pixels(is_wanted)
    }

    /// Whether it builds on what earlier frames have left in the window.
    pub fn uses_earlier_pixels(&self) -> bool {
        !self.0.start.window_use.needed.is_empty()
    }

    /// The calls that have led to the picture which the window has now.
    pub fn of(gl: &mut Gl) -> Option<Self> {
        gl.shown_so_far().map(Self)
    }

    /// Takes all that the doctor has found by now, since it reports on a frame only after that is shown.
    pub fn update_findings(&mut self, gl: &Gl) {
        self.0.findings = gl.machine.diagnostics.printed.clone().unwrap_or_default();
    }

    /// The doctor's findings, as they are printed.
    pub fn findings(gl: &Gl) -> Vec<String> {
        gl.machine.diagnostics.printed.iter().flatten().map(ToString::to_string).collect()
    }

    /// The bytes of its file.
    pub fn into_bytes(self, with_source: bool) -> Result<Vec<u8>, Refusal> {
        let frame = EditedFrame::new(self.0.into(), Overrides::default());
        Capture::of(&frame, with_source.then_some(source_on_disk))?.to_bytes()
    }
}
