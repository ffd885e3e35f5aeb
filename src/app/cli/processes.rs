//! A child and all that it has started. A process group would take the terminal from them.

use std::{
    fs, io,
    os::unix::process::CommandExt,
    process::{Child, Command},
};

struct Process {
    id: u32,
    parent: u32,
    is_running: bool,
    /// The processor time that it has used.
    ticks: u64,
}

fn read(id: u32) -> Option<Process> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name before these fields may hold anything.
    let fields = Vec::from_iter(stat.rsplit_once(") ")?.1.split(' '));
    let number = |at: usize| fields.get(at)?.parse::<u64>().ok();
    let is_running = matches!(fields[0], "R" | "D");
    Some(Process { id, parent: number(1)? as u32, is_running, ticks: number(11)? + number(12)? })
}

fn family(child: &Child) -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten();
    let mut others =
        Vec::from_iter(entries.filter_map(|it| read(it.ok()?.file_name().to_str()?.parse().ok()?)));
    let (mut family, mut asked) = (Vec::from_iter(others.extract_if(.., |it| it.id == child.id())), 0);
    while let Some(&Process { id, .. }) = family.get(asked) {
        family.extend(others.extract_if(.., |it| it.parent == id));
        asked += 1;
    }
    family
}

/// Starts a child that ends when we are ended.
pub fn start(command: &mut Command) -> io::Result<Child> {
    // SAFETY: the call takes no pointer, and may be made between `fork` and `exec`.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        })
    }
    .spawn()
}

/// While they all sleep, the processor time that they have used.
pub fn time_if_asleep(child: &Child) -> Option<u64> {
    family(child).iter().map(|it| (!it.is_running).then_some(it.ticks)).sum()
}

/// Ends them all, unless the child has ended, whose number may then be another's.
pub fn end(child: &mut Child) {
    if !matches!(child.try_wait(), Ok(None)) {
        return;
    }
    for process in family(child) {
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(process.id as libc::pid_t, libc::SIGKILL) };
    }
    child.kill().and_then(|()| child.wait()).ok();
}
