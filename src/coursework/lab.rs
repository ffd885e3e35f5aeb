//! A lab that is being marked: built, run and replayed, each as a job of the sandbox.

use std::{
    error::Error,
    ffi::CStr,
    fs::{self, File, Permissions},
    io::{self, BufReader, BufWriter, Read},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{
    cc,
    sandbox::{End, Job, Limits, MOST_OUTPUT, Sandbox},
};
use crate::{
    capture::series::{self, Entry, SCHEDULE_VARIABLE, SERIES_VARIABLE, Schedule, Stamp, Summary},
    marking::{Assignment, Drawing, Mark, Program, Reference, Remark, Run, Shot, Stop},
    playback::SCRIPT_VARIABLE,
    testing::Offscreen,
    words::{Language, tr},
};

/// A folder's files with their contents, by their paths within it.
pub type Files = std::collections::BTreeMap<PathBuf, Vec<u8>>;

const BUILDING: Limits = Limits { seconds: 60.0, memory: 2048, file: 256, has_memory_files: true };
const RUNNING: Limits = Limits { seconds: 20.0, memory: 1024, file: 256, has_memory_files: false };
const REPLAYING: Limits = Limits { seconds: 20.0, memory: 2048, file: 2048, has_memory_files: false };
/// The solution is looked at in many more frames than a submission.
const SOLUTION_PATIENCE: f32 = 5.0;
const PROGRAM: &str = ".glclassic-lab";
/// The functions that the C library replaces, to fix the clocks and the seeds.
const FIXED: &str = "time gettimeofday clock_gettime clock sleep usleep nanosleep srand srandom arc4random \
    _ZNSt6chrono3_V212system_clock3nowEv _ZNSt6chrono3_V212steady_clock3nowEv _ZNSt13random_device9_M_getvalEv";
const READERS: &str = "glReadPixels glCopy glBindFramebuffer glAccum glBeginQuery";
/// Each core has a job of its own, and frames are too few to repay LLVM's optimiser.
const SETTINGS: [(&str, &str); 6] = [
    ("LIBGL_ALWAYS_SOFTWARE", "1"),
    ("LP_NUM_THREADS", "0"),
    ("GALLIVM_PERF", "nopt"),
    ("MESA_SHADER_CACHE_DISABLE", "true"),
    ("LC_ALL", "C.UTF-8"),
    ("TZ", "UTC"),
];

/// What [`describe`] makes of an [`Entry`].
#[derive(Serialize, Deserialize)]
enum Described {
    Frame(Stamp, Result<Drawing, String>),
    End(Summary),
}

/// The hidden command that replays a run's captures. They come from a stranger's program, so it is a job too.
pub fn describe(captures: &Path, out: &Path) -> Result<(), Box<dyn Error>> {
    let mut gl = Offscreen::open(None, [1, 1], Default::default())?;
    let mut out = BufWriter::new(File::options().append(true).open(out)?);
    for entry in series::read(BufReader::new(File::open(captures)?)) {
        let described = match entry {
            Entry::Frame(stamp, capture) => Described::Frame(
                stamp,
                capture.and_then(|it| Drawing::of(&mut gl, &it).map_err(|error| error.to_string())),
            ),
            Entry::Missed => Described::Frame(Stamp::default(), Err("a frame was not recorded".into())),
            Entry::End(summary) => Described::End(summary),
        };
        series::write(&mut out, &described)?;
    }
    Ok(())
}

/// The sandbox may run as another user, whatever the umask is. The scratch folder above keeps all others out.
fn write_open(root: &Path, name: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    fs::write(&path, bytes)?;
    fs::set_permissions(&path, Permissions::from_mode(mode))?;
    name.ancestors()
        .skip(1)
        .try_for_each(|it| fs::set_permissions(root.join(it), Permissions::from_mode(0o755)))
}

fn read_all(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map(|_| bytes)
}

struct Lab<'a> {
    sandbox: &'a Sandbox,
    assignment: &'a Assignment,
    /// Of processor time, for a run and for its replay.
    seconds: f32,
    /// The most frames that a run may hand over.
    most_shots: usize,
    /// Whether the program may read its own pixels, so that each frame has to be drawn.
    reads_pixels: bool,
    language: Language,
    scratch: TempDir,
    /// What the compiler has printed, and the last run that printed anything.
    logs: Mutex<[String; 2]>,
}

fn refusal<T>(is_sure: bool, text: String) -> Result<T, Stop> {
    Err(Stop::Program(Remark::fatal(is_sure, text)))
}

impl<'a> Lab<'a> {
    fn new(sandbox: &'a Sandbox, assignment: &'a Assignment, is_solution: bool) -> io::Result<Self> {
        let seconds =
            assignment.timeout.unwrap_or(RUNNING.seconds) * if is_solution { SOLUTION_PATIENCE } else { 1.0 };
        let scratch = tempfile::Builder::new()
            .prefix("glclassic-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir()?;
        let most_shots = if is_solution { usize::MAX } else { 64 };
        Ok(Self {
            sandbox,
            assignment,
            seconds,
            most_shots,
            reads_pixels: false,
            language: Language::current(),
            scratch,
            logs: Mutex::default(),
        })
    }

    /// Runs a script that has the `inputs` as files. Returns how it ended, what it printed, and its file `out`.
    fn job(&self, script: &str, inputs: &[(&str, &[u8])], limits: Limits) -> io::Result<(End, String, File)> {
        let folder = tempfile::tempdir_in(&self.scratch)?;
        write_open(folder.path(), "out".as_ref(), b"", 0o666)?;
        inputs.iter().try_for_each(|(name, bytes)| write_open(folder.path(), name.as_ref(), bytes, 0o644))?;
        let own = [(Language::VARIABLE, self.language.code())];
        let (files, variables) = (self.scratch.path().join("files"), [&SETTINGS[..], &own].concat());
        let job = Job { folder: folder.path(), files: &files, script, variables: &variables, limits };
        // The job may take away the right to open it later.
        let out = File::open(folder.path().join("out"))?;
        let (end, printed) = self.sandbox.run(&job, File::open(folder.path().join("input")).ok())?;
        Ok((end, printed, out))
    }

    fn build(&mut self, files: &Files) -> Result<(), Stop> {
        let source = source_text(files);
        self.reads_pixels = READERS.split(' ').any(|it| source.contains(it));
        let root = self.scratch.path().join("files");
        write_open(&root, PROGRAM.as_ref(), b"", 0o755)?;
        for (name, bytes) in files {
            match write_open(&root, name, bytes, 0o644) {
                Err(error)
                    if [io::ErrorKind::StorageFull, io::ErrorKind::QuotaExceeded].contains(&error.kind()) =>
                {
                    Err(error)?
                }
                Err(error) => {
                    refusal(false, tr!("stop-unreadable", error = format!("{}: {error}", name.display())))?
                }
                Ok(()) => {}
            }
        }
        let fixed = String::from_iter(FIXED.split_whitespace().map(|name| format!(",--wrap={name}")));
        let script = format!(
            "cp -r ../files/. . && \"$GLCLASSIC\" cc . -o {PROGRAM} -Wl{fixed} && cat {PROGRAM} > ../out"
        );
        let (end, printed, out) = self.job(&script, &[], BUILDING)?;
        let first_error = printed
            .lines()
            .find(|it| it.contains("error") || it.contains("undefined reference"))
            .unwrap_or_default()
            .to_owned();
        self.logs.lock().expect("no holder panics")[0] = printed;
        match end {
            End::Exited(0) => Ok(write_open(&root, PROGRAM.as_ref(), &read_all(out)?, 0o755)?),
            End::Exited(code) if code == i32::from(cc::AMBIGUOUS) => {
                refusal(false, tr!("stop-ambiguous", error = first_error))
            }
            End::Exited(_) => refusal(true, tr!("stop-unbuilt", error = first_error)),
            _ => refusal(false, tr!("stop-building")),
        }
    }

    /// Why a run that has ended so counts for nothing, if it does not.
    fn judge_end(&self, end: End, has_frames: bool) -> Result<(), Stop> {
        match end {
            End::Signal(signal) => {
                // SAFETY: the text stays until this thread asks for another.
                let name = unsafe { CStr::from_ptr(libc::strsignal(signal)) };
                refusal(true, tr!("stop-crashed", signal = name.to_string_lossy()))
            }
            End::OutOfTime => refusal(
                !has_frames,
                tr!(if has_frames { "stop-slow" } else { "stop-hung" }, seconds = self.seconds),
            ),
            // The machine may only have been busy.
            End::Stalled => refusal(false, tr!("stop-stalled")),
            End::OutOfMemory => refusal(true, tr!("stop-memory", size = RUNNING.memory)),
            End::TooMuchOutput => refusal(true, tr!("stop-output", size = MOST_OUTPUT >> 20)),
            End::Exited(0) if !has_frames => refusal(true, tr!("stop-unshown")),
            End::Exited(status) if !has_frames => refusal(true, tr!("stop-no-frame", status = status)),
            End::Exited(0) => Ok(()),
            End::Exited(status) => refusal(true, tr!("stop-failed", status = status)),
        }
    }

    /// Adds what the compiler and the program have printed.
    fn logged(self, mark: Mark) -> Mark {
        let [compiler_log, program_log] = self.logs.into_inner().expect("no holder panics");
        Mark { compiler_log, program_log, ..mark }
    }
}

impl Program for Lab<'_> {
    fn run(&self, schedule: &Schedule, events: &str) -> Result<Run, Stop> {
        let mut bytes = Vec::new();
        series::write(
            &mut bytes,
            &Schedule { records_all: schedule.records_all || self.reads_pixels, ..schedule.clone() },
        )?;
        let inputs = [
            ("schedule", &bytes[..]),
            ("events", events.as_bytes()),
            ("input", self.assignment.input.as_deref().unwrap_or_default().as_bytes()),
        ];
        let limits = Limits { seconds: self.seconds, ..RUNNING };
        // The paths are absolute, since the program may change its folder.
        let script = format!(
            "export {SCHEDULE_VARIABLE}=\"$PWD/../schedule\" {SERIES_VARIABLE}=\"$PWD/../out\" {SCRIPT_VARIABLE}=\"$PWD/../events\"; \
             cp -r ../files/. . && exec ./{PROGRAM}"
        );
        let (end, printed, out) = self.job(&script, &inputs, limits)?;
        if !printed.is_empty() {
            self.logs.lock().expect("no holder panics")[1] = printed;
        }
        let captures = read_all(out)?;
        self.judge_end(
            end,
            matches!(series::read(&captures[..]).next(), Some(Entry::Frame(..) | Entry::Missed)),
        )?;
        if !schedule.records_all && series::read(&captures[..]).any(|it| matches!(it, Entry::Missed)) {
            return self.run(&Schedule { records_all: true, ..schedule.clone() }, events);
        }

        let limits = Limits { seconds: self.seconds.max(REPLAYING.seconds), ..REPLAYING };
        let (end, printed, out) =
            self.job("exec \"$GLCLASSIC\" describe ../captures ../out", &[("captures", &captures)], limits)?;
        let unseen =
            |reason: String| Stop::Program(Remark::fatal(false, tr!("stop-unseen", reason = reason)));
        if end != End::Exited(0) {
            return Err(unseen(format!("{end:?} {}", printed.trim())));
        }
        let mut run = Run { shots: Vec::new(), summary: Summary::default() };
        for described in series::read(BufReader::new(out)).take(self.most_shots) {
            match described {
                Described::Frame(stamp, drawing) => {
                    let drawing = drawing.map_err(unseen)?;
                    let same = run.shots.last().map(|it| &it.drawing).filter(|it| ***it == drawing).cloned();
                    run.shots.push(Shot { stamp, drawing: same.unwrap_or_else(|| Arc::new(drawing)) });
                }
                Described::End(summary) => run.summary = summary,
            }
        }
        Ok(run)
    }
}

/// A solution that has been built and run, and the sandbox that submissions go through.
pub struct Marker<'a> {
    sandbox: &'a Sandbox,
    assignment: &'a Assignment,
    pub reference: Reference,
}

impl<'a> Marker<'a> {
    /// Fails if the sandbox cannot start a job, with what it has printed.
    pub fn try_sandbox(sandbox: &Sandbox) -> io::Result<()> {
        let assignment = Assignment::default();
        let lab = Lab::new(sandbox, &assignment, false)?;
        write_open(&lab.scratch.path().join("files"), PROGRAM.as_ref(), b"", 0o755)?;
        let (end, printed, _) = lab.job("exec \"$GLCLASSIC\" --version", &[], RUNNING)?;
        if end == End::Exited(0) { Ok(()) } else { Err(io::Error::other(printed.trim())) }
    }

    pub fn new(
        sandbox: &'a Sandbox,
        solution: &Files,
        assignment: &'a Assignment,
    ) -> Result<Self, Box<dyn Error>> {
        let mut lab = Lab::new(sandbox, assignment, true)?;
        match lab
            .build(solution)
            .and_then(|()| Reference::new(&lab, &source_text(solution), assignment.clone()))
        {
            Ok(reference) => Ok(Self { sandbox, assignment, reference }),
            Err(Stop::Marker(error)) => Err(error.into()),
            Err(Stop::Program(remark)) => {
                let Mark { compiler_log, program_log, .. } = lab.logged(Mark::default());
                Err(format!(
                    "{}\n{compiler_log}{program_log}",
                    tr!("solution-unusable", remark = remark.text)
                )
                .trim_end()
                .into())
            }
        }
    }

    /// Takes a submission's files, or the reason why they could not be read.
    pub fn mark(&self, files: Result<&Files, Remark>) -> io::Result<Mark> {
        let mut lab = Lab::new(self.sandbox, self.assignment, false)?;
        let program = match files.map_err(Stop::Program).and_then(|it| lab.build(it)) {
            Ok(()) => Ok(&lab as &dyn Program),
            Err(Stop::Program(remark)) => Err(remark),
            Err(Stop::Marker(error)) => return Err(error),
        };
        let mark = self.reference.mark(program)?;
        Ok(lab.logged(mark))
    }
}

/// A thread for each core, which speaks this thread's language.
pub fn cores() -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    let language = Language::current();
    rayon::ThreadPoolBuilder::new().start_handler(move |_| language.make_current()).build()
}

/// Whether a file has one of these endings, in any letter case.
pub fn ends_in(path: &Path, endings: &str) -> bool {
    path.extension().is_some_and(|ending| endings.split(' ').any(|it| ending.eq_ignore_ascii_case(it)))
}

pub const SOURCES: &str = "c cc cpp cxx c++";

/// The text of all the sources and headers, but for copies of GL's own.
pub fn source_text(files: &Files) -> String {
    let is_own = |path: &Path| cc::own_header(&path.to_string_lossy().to_lowercase()).is_none();
    let sources =
        files.iter().filter(|(path, _)| ends_in(path, SOURCES) || ends_in(path, "h hpp") && is_own(path));
    sources.map(|(_, bytes)| crate::files::decode(bytes)).collect()
}

/// Reads an assignment's table, and checks the names in its rules against our headers.
pub fn checked(assignment: Assignment) -> Result<Assignment, String> {
    let headers = ["GL/gl_registry.h", "GL/glu.h", "GL/glut.h"].map(cc::header_text);
    let words =
        || headers.iter().flat_map(|it| it.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    assignment.checked(|name| {
        words().any(|word| name.strip_suffix('*').map_or(word == name, |it| word.starts_with(it)))
    })
}
