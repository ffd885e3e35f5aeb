//! Tracks a child process and its descendants. They get no process group, since that would take the terminal from them.

use std::{
    ffi::c_int,
    fs, io,
    os::unix::process::CommandExt,
    process::{self, Child, Command, ExitStatus},
    thread::sleep,
    time::{Duration, Instant},
};

/// How often a waiting parent looks at its children, and for a signal.
pub const TICK: Duration = Duration::from_millis(4);
/// How long processes get to tidy up after SIGTERM.
const TERMINATE_TIMEOUT: Duration = Duration::from_millis(500);
/// We stop waiting after this long, because SIGKILL does not reach a process that has become another user's.
const KILL_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Process {
    state: char,
    session: u64,
    /// The processor time that it has used.
    ticks: u64,
}

impl Process {
    /// Returns `None` once the process has ended.
    pub fn find(id: u32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The name before these fields may hold any bytes.
        let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields = Vec::from_iter(fields.split_ascii_whitespace());
        let number = |at: usize| fields.get(at)?.parse::<u64>().ok();
        let (state, threads) = (fields.first()?.chars().next()?, number(17)?);
        let process = Self { state, session: number(3)?, ticks: number(11)? + number(12)? };
        (state != 'Z' || threads > 1).then_some(process)
    }
}

fn children(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_ascii_whitespace().filter_map(|id| id.parse().ok()).collect()
}

pub fn with_descendants(mut ids: Vec<u32>) -> Vec<u32> {
    let mut asked = 0;
    while let Some(&id) = ids.get(asked) {
        ids.extend(children(id));
        asked += 1;
    }
    ids
}

pub struct ProcessTree {
    child: Child,
    /// Children that we inherited from a shell through `exec`, such as the reader of `2> >(tee log)`.
    unrelated: Vec<u32>,
}

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let unrelated = with_descendants(children(process::id()));
        // SAFETY: the calls take no pointer, and the second may be made between `fork` and `exec`.
        let child = unsafe {
            // As a subreaper we adopt the descendants whose parents end, so we can still find them.
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            command.pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                Ok(())
            })
        }
        .spawn()?;
        Ok(Self { child, unrelated })
    }

    /// The child's exit status, once it has ended.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Lists the living processes, and reaps those that have ended.
    pub fn members(&mut self) -> Vec<u32> {
        let own = self.child.id();
        let mut ids = Vec::from_iter(matches!(self.status(), Ok(None)).then_some(own));
        for id in children(process::id()) {
            // SAFETY: the status may be null.
            let is_reaped = || unsafe { libc::waitpid(id as _, std::ptr::null_mut(), libc::WNOHANG) } > 0;
            if id != own && !self.unrelated.contains(&id) && !is_reaped() {
                ids.push(id);
            }
        }
        with_descendants(ids)
    }

    /// Whether any process is left, not counting daemons, which have sessions of their own.
    pub fn is_alive(&mut self) -> bool {
        let session = |id| Process::find(id).map(|it| it.session);
        self.members().into_iter().any(|id| session(id) == session(process::id()))
    }

    /// The processor time that they have used, or `None` if any of them is running.
    pub fn time_if_asleep(&mut self) -> Option<u64> {
        let members = self.members().into_iter().filter_map(Process::find);
        members.map(|it| (!matches!(it.state, 'R' | 'D')).then_some(it.ticks)).sum()
    }

    /// Lets them all tidy up, and then [kills](Self::kill) the rest.
    pub fn terminate(&mut self) {
        self.send(libc::SIGTERM);
        self.repeat_until_gone(0, TERMINATE_TIMEOUT);
        self.kill();
    }

    pub fn kill(&mut self) {
        self.repeat_until_gone(libc::SIGKILL, KILL_TIMEOUT);
    }

    fn repeat_until_gone(&mut self, signal: c_int, limit: Duration) {
        let start = Instant::now();
        while self.send(signal) > 0 && start.elapsed() < limit {
            sleep(TICK);
        }
    }

    /// Sends a signal to every process, and returns how many there are.
    fn send(&mut self, signal: c_int) -> usize {
        let members = self.members();
        for &id in &members {
            // SAFETY: the call takes no pointer.
            unsafe { libc::kill(id as libc::pid_t, signal) };
        }
        members.len()
    }
}
