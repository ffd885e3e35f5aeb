//! Runs a stranger's code within limits, and under bubblewrap out of reach of everything but its own files.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{self, PipeReader, Read},
    os::{
        fd::AsRawFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::{self, Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread::sleep,
    time::{Duration, Instant},
};

use seccompiler::{BackendError, BpfProgram, SeccompAction, SeccompFilter};

use super::{library, processes};
use crate::files::{self, interrupt};

const MIB: u64 = 1 << 20;
/// Of processes and threads together.
const MOST_TASKS: u32 = 64;
/// The size of the working folder, and of the folder for temporary files.
const SCRATCH_BYTES: u64 = 256 * MIB;
/// The most that may be printed, and how much is kept of its start and of its end.
pub const MOST_OUTPUT: u64 = 32 * MIB;
const KEPT_OUTPUT: usize = 8 << 10;
/// A busy machine must not fail a program, so the real time may be this many times the processor time that it has.
const PATIENCE: f32 = 3.0;
const WATCH_INTERVAL: Duration = Duration::from_millis(25);
/// What the compiler and Mesa need of the system.
const SYSTEM: &str = "/usr /bin /lib /lib64 /etc/alternatives /etc/ld.so.cache /etc/glvnd";
/// The user numbers that systems keep free for services that come and go.
const SPARE_USERS: std::ops::Range<u32> = 61_184..65_520;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of processor time.
    pub seconds: f32,
    /// In MiB, of all processes together, and of any one file.
    pub memory: u64,
    pub file: u64,
    /// Whether it may make files in memory and shared memory, which no limit counts.
    pub has_memory_files: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(i32),
    Signal(i32),
    OutOfTime,
    /// The real time has run out, but not the processor time.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Sandbox {
    is_on: bool,
    command: PathBuf,
    library: PathBuf,
    /// Folders within the system's that must not be seen.
    hidden: Vec<PathBuf>,
}

/// One command, with the folders that it has. It starts in an empty one, and finds the others as `../NAME`.
pub struct Job<'a> {
    /// It can read all of this folder, and write the file `out` in it.
    pub folder: &'a Path,
    /// It can read this one as `../files`.
    pub files: &'a Path,
    pub script: &'a str,
    pub variables: &'a [(&'a str, &'a str)],
    pub limits: Limits,
}

/// The start and the end of what has been printed.
#[derive(Default)]
struct Output {
    kept: Vec<u8>,
    length: u64,
}

impl Output {
    /// Takes what comes within `wait`. Returns whether there was any.
    fn read(&mut self, pipe: &mut PipeReader, wait: Duration) -> io::Result<bool> {
        let (mut wanted, mut bytes) =
            (libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 }, [0; 1 << 16]);
        // SAFETY: the pointer is to one structure.
        let count = if unsafe { libc::poll(&mut wanted, 1, wait.as_millis() as _) } > 0 {
            pipe.read(&mut bytes)?
        } else {
            0
        };
        self.kept.extend(&bytes[..count]);
        self.length += count as u64;
        if self.kept.len() > 2 * KEPT_OUTPUT {
            self.kept.drain(KEPT_OUTPUT..self.kept.len() - KEPT_OUTPUT);
        }
        Ok(count > 0)
    }

    fn text(&self) -> String {
        if self.length == self.kept.len() as u64 {
            return files::decode(&self.kept).into();
        }
        // The cuts may fall within characters, so the lines that they are in go too.
        let (start, end) = self.kept.split_at(KEPT_OUTPUT);
        let start = &start[..start.iter().rposition(|&it| it == b'\n').unwrap_or(start.len())];
        let end = &end[end.iter().position(|&it| it == b'\n').unwrap_or(0)..];
        files::decode(&[start, b"\n[...]", end].concat()).into()
    }
}

/// The bytes of memory that a process and its descendants use.
fn resident(child: &Child) -> u64 {
    let bytes = |id| {
        let status = fs::read(format!("/proc/{id}/status")).ok()?;
        let line = status.split(|&it| it == b'\n').find_map(|line| line.strip_prefix(b"VmRSS:"))?;
        str::from_utf8(line).ok()?.split_whitespace().next()?.parse::<u64>().ok()
    };
    processes::with_descendants(vec![child.id()]).into_iter().filter_map(bytes).sum::<u64>() << 10
}

fn without_memory_files() -> Result<BpfProgram, BackendError> {
    let calls = [libc::SYS_memfd_create, libc::SYS_shmget, libc::SYS_msgget].map(|call| (call, Vec::new()));
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    SeccompFilter::new(calls.into(), SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?.try_into()
}

impl Sandbox {
    /// `secrets` are the paths that no job may see. Without them there is no sandbox, and only the limits hold.
    pub fn new(secrets: Option<&[&Path]>) -> io::Result<Self> {
        let is_shown = |path: &PathBuf| SYSTEM.split(' ').any(|it| path.starts_with(it));
        let folder = |path: PathBuf| if path.is_dir() { path } else { path.with_file_name("") };
        let paths = secrets
            .into_iter()
            .flatten()
            .filter_map(|it| it.canonicalize().ok())
            .chain(env::temp_dir().canonicalize());
        let hidden = paths.filter(is_shown).map(folder).collect();
        Ok(Self { is_on: secrets.is_some(), command: env::current_exe()?, library: library::find()?, hidden })
    }

    /// The files of glclassic that jobs run.
    pub fn tools(&self) -> [&Path; 2] {
        [&self.command, &self.library]
    }

    fn wrapped(&self, job: &Job) -> Command {
        static JOBS: AtomicU32 = AtomicU32::new(0);
        let mut command = Command::new("bwrap");
        let mut add = |words: &str, paths: &[&Path]| _ = command.args(words.split(' ')).args(paths);
        add(
            "--unshare-ipc --unshare-pid --unshare-net --unshare-uts --unshare-cgroup-try --die-with-parent --new-session",
            &[],
        );
        SYSTEM.split(' ').for_each(|path| add(&format!("--ro-bind-try {path} {path}"), &[]));
        self.hidden.iter().for_each(|path| add("--tmpfs", &[path]));
        self.hidden.iter().for_each(|path| add("--remount-ro", &[path]));
        add(
            "--perms 0755 --dir /etc --chmod 0755 /etc --perms 0755 --dir /glclassic --proc /proc --dev /dev --remount-ro /dev",
            &[],
        );
        add("--ro-bind", &[&self.command, "/glclassic/glclassic".as_ref()]);
        add("--ro-bind", &[&self.library, &Path::new("/glclassic").join(library::LIBRARY)]);
        add("--ro-bind", &[job.folder, "/job".as_ref()]);
        add("--ro-bind", &[job.files, "/job/files".as_ref()]);
        add("--bind", &[&job.folder.join("out"), "/job/out".as_ref()]);
        ["/job/work", "/tmp"]
            .into_iter()
            .for_each(|path| add(&format!("--perms 1777 --size {SCRATCH_BYTES} --tmpfs {path}"), &[]));
        add(
            "--remount-ro / --chdir /job/work --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv GLCLASSIC /glclassic/glclassic",
            &[],
        );
        // SAFETY: the call takes nothing.
        if unsafe { libc::geteuid() } == 0 {
            // The limit on processes spares root, and counts those of one user together. So each job is another user.
            let number = process::id().wrapping_mul(997).wrapping_add(JOBS.fetch_add(1, Relaxed));
            let user = SPARE_USERS.start + number % SPARE_USERS.len() as u32;
            add(&format!("setpriv --reuid={user} --regid={user} --clear-groups --no-new-privs"), &[]);
        } else {
            add("--unshare-user --disable-userns", &[]);
        }
        add(&format!("prlimit --nproc={MOST_TASKS}"), &[]);
        command.env_clear().envs(env::var_os("PATH").map(|it| ("PATH", it)));
        command
    }

    fn bare(&self, job: &Job) -> io::Result<Command> {
        fs::remove_dir(job.folder.join("files"))?;
        std::os::unix::fs::symlink(job.files, job.folder.join("files"))?;
        let mut command = Command::new("prlimit");
        let kept = ["PATH", "CC", "CXX", "LD_LIBRARY_PATH"].map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(kept.into_iter().flatten()).env("GLCLASSIC", &self.command);
        command.env("TMPDIR", job.folder).current_dir(job.folder.join("work"));
        Ok(command)
    }

    /// Runs the job's shell script, in which `$GLCLASSIC` is this command. Returns how it ended, and what it printed.
    pub fn run(&self, job: &Job, input: Option<File>) -> io::Result<(End, String)> {
        let Limits { seconds, memory, file, has_memory_files } = job.limits;
        ["files", "work"].into_iter().try_for_each(|name| fs::create_dir(job.folder.join(name)))?;
        let mut command = if self.is_on { self.wrapped(job) } else { self.bare(job)? };
        // Libraries reserve far more addresses than they use, so that limit only backs up the watch on memory.
        let (cpu, addresses) = (seconds.ceil(), (2 * memory + 1024) * MIB);
        let limits = format!(
            "--cpu={cpu}:{} --as={addresses} --fsize={} --nofile=64 --core=0 sh -c",
            cpu + 1.0,
            file * MIB
        );
        command.args(limits.split(' ')).arg(job.script).envs(job.variables.iter().copied());
        let (mut pipe, writer) = io::pipe()?;
        command
            .stdin(input.map_or(Stdio::null(), Stdio::from))
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .process_group(0);
        let filter = (self.is_on && !has_memory_files)
            .then(without_memory_files)
            .transpose()
            .map_err(io::Error::other)?;
        // SAFETY: the calls allocate nothing, and may be made between `fork` and `exec`.
        unsafe {
            command.pre_exec(move || {
                // A variable that was never set then holds the same in each run.
                libc::personality(libc::ADDR_NO_RANDOMIZE as _);
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                filter
                    .iter()
                    .try_for_each(|it| seccompiler::apply_filter(it).map_err(|_| io::Error::last_os_error()))
            })
        };
        let program = OsString::from(command.get_program());
        let mut child = command
            .spawn()
            .map_err(|error| io::Error::other(format!("cannot run {}: {error}", program.display())))?;
        drop(command);

        let (mut output, start) = (Output::default(), Instant::now());
        let mut watched = start;
        let mut watch = || loop {
            if !output.read(&mut pipe, WATCH_INTERVAL)? {
                sleep(Duration::from_millis(1));
            }
            let is_due = watched.elapsed() > WATCH_INTERVAL;
            watched = if is_due { Instant::now() } else { watched };
            return Ok(
                match child
                    .try_wait()?
                    .map(|it| it.signal().map_or(it.code().unwrap_or(0), |signal| 128 + signal))
                {
                    _ if interrupt::is_pending() => return Err(io::Error::from(io::ErrorKind::Interrupted)),
                    Some(code) if code == 128 + libc::SIGXCPU => End::OutOfTime,
                    Some(code @ 129..=159) => End::Signal(code - 128),
                    Some(code) => End::Exited(code),
                    None if output.length > MOST_OUTPUT => End::TooMuchOutput,
                    None if start.elapsed().as_secs_f32() > PATIENCE * seconds => End::Stalled,
                    None if is_due && resident(&child) > memory * MIB => End::OutOfMemory,
                    None => continue,
                },
            );
        };
        let end = watch();
        // SAFETY: the call takes no pointer. The sandbox dies with bubblewrap, which leads the group.
        unsafe { libc::killpg(child.id() as _, libc::SIGKILL) };
        child.wait()?;
        while output.length <= MOST_OUTPUT && output.read(&mut pipe, Duration::ZERO)? {}
        Ok((end?, output.text()))
    }
}
