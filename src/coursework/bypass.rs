//! Says when a program does not get our library, and so draws with the system's.

use std::{
    collections::BTreeSet,
    env,
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read},
    mem::offset_of,
    os::unix::{ffi::OsStrExt, fs::MetadataExt},
    path::{Path, PathBuf},
    process,
    thread::sleep,
    time::{Duration, Instant},
};

use libc::{Elf64_Ehdr, Elf64_Phdr};

use super::{
    library::LIBRARY,
    processes::{self, Process, TICK},
};

/// The longest time between polls, which is less than a driver takes to load.
const LONGEST_PAUSE: Duration = Duration::from_millis(40);
const IS_SETUID: &str = "it is setuid or setgid, so it ignores LD_LIBRARY_PATH. Run a plain copy of it";
/// Of the system's libraries, we load only these.
const DRIVERS: [&str; 2] = ["libGLX.so", "libEGL.so"];
const SYSTEM_GL: [&str; 2] = ["libGL.so", "libOpenGL.so"];

fn report(program: &Path, reason: &str) {
    say!("glclassic: {} is not served by glclassic: {reason}", program.display());
}

/// The file that a shell would run.
pub fn locate(program: &Path) -> Option<PathBuf> {
    if program.as_os_str().as_bytes().contains(&b'/') {
        return Some(program.into());
    }
    let is_runnable = |path: &PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.mode() & 0o111 != 0);
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(program)).find(is_runnable)
}

/// Reads a program's ELF header and permissions, and returns the reason if it cannot load our library.
fn why_not_loadable(program: &Path) -> Option<&'static str> {
    let metadata = program.metadata().ok().filter(|it| it.is_file() && it.mode() & 0o111 != 0)?;
    let mut head = Vec::new();
    File::open(program).ok()?.take(4096).read_to_end(&mut head).ok()?;
    if head.len() < size_of::<Elf64_Ehdr>() || !head.starts_with(b"\x7fELF") {
        return None;
    }
    if head[libc::EI_CLASS] != libc::ELFCLASS64 {
        return cfg!(target_pointer_width = "64")
            .then_some("it is a 32-bit program, and the library has 64 bits");
    }
    let start: u64 = bytemuck::pod_read_unaligned(&head[offset_of!(Elf64_Ehdr, e_phoff)..][..8]);
    let count: u16 = bytemuck::pod_read_unaligned(&head[offset_of!(Elf64_Ehdr, e_phnum)..][..2]);
    let segments = head.get(start as usize..)?.get(..usize::from(count) * size_of::<Elf64_Phdr>())?;
    if !segments.chunks(size_of::<Elf64_Phdr>()).any(|it| it.starts_with(&libc::PT_INTERP.to_ne_bytes())) {
        return Some("it is linked statically, so only programs that it starts can be");
    }
    // SAFETY: the calls take nothing.
    let (user, group) = unsafe { (libc::getuid(), libc::getgid()) };
    let gains_rights = metadata.mode() & libc::S_ISUID != 0 && metadata.uid() != user
        || metadata.mode() & libc::S_ISGID != 0 && metadata.gid() != group;
    // What `cc` has built finds the library by itself.
    let names_us =
        || fs::read(program).is_ok_and(|it| memchr::memmem::find(&it, LIBRARY.as_bytes()).is_some());
    (gains_rights && !names_us()).then_some(IS_SETUID)
}

/// Watches which libraries the processes load. That cannot be known beforehand if the program is a script.
pub struct LoadMonitor {
    start: Instant,
    /// When to look again, counted from the start.
    due: Duration,
    served: BTreeSet<u32>,
    has_reported: bool,
}

impl LoadMonitor {
    /// Reports at once if the program's file already shows that it cannot load our library.
    pub fn new(program: &Path) -> Self {
        let reason =
            locate(program).and_then(|file| why_not_loadable(&file)).inspect(|it| report(program, it));
        Self { start: Instant::now(), due: TICK, served: BTreeSet::new(), has_reported: reason.is_some() }
    }

    pub fn has_reported(&self) -> bool {
        self.has_reported
    }

    /// Looks at the processes if it is time to, which is less often as they age.
    pub fn poll(&mut self, processes: impl FnOnce() -> Vec<u32>) {
        let age = self.start.elapsed();
        if age >= self.due {
            self.due = age + (age / 50).clamp(TICK, LONGEST_PAUSE);
            for id in processes() {
                if !self.has_reported && !self.served.contains(&id) {
                    self.examine(id);
                }
            }
        }
    }

    fn examine(&mut self, id: u32) {
        let folder = PathBuf::from(format!("/proc/{id}"));
        let reason = match fs::read(folder.join("maps")) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && Process::find(id).is_some() => {
                IS_SETUID.into()
            }
            Err(_) => return,
            Ok(maps) => {
                let Some(library) = self.system_library(id, &maps) else { return };
                why_not_loadable(&folder.join("exe")).map(String::from).unwrap_or_else(|| {
                    format!(
                        "it has loaded {}. A launcher script, an RPATH or the program itself names that folder; \
                         ours, which `run` puts on LD_LIBRARY_PATH, must come first",
                        library.display()
                    )
                })
            }
        };
        let name = fs::read(folder.join("comm")).unwrap_or_default();
        report(OsStr::from_bytes(name.trim_ascii_end()).as_ref(), &reason);
        self.has_reported = true;
    }

    /// The library that a process has in the place of ours.
    fn system_library<'a>(&mut self, id: u32, maps: &'a [u8]) -> Option<&'a Path> {
        let path_in =
            |line: &'a [u8]| Some(Path::new(OsStr::from_bytes(&line[memchr::memchr(b'/', line)?..])));
        let loaded = |stems: &[&str]| {
            let has_stem = |name: &OsStr| stems.iter().any(|it| name.as_bytes().starts_with(it.as_bytes()));
            maps.split(|&byte| byte == b'\n')
                .filter_map(path_in)
                .find(|it| it.file_name().is_some_and(has_stem))
        };
        match (loaded(&SYSTEM_GL), loaded(&DRIVERS), loaded(&[LIBRARY])) {
            (None, Some(_), Some(_)) => {
                self.served.insert(id);
                None
            }
            (library, driver, _) => library.or(driver),
        }
    }

    /// For a process that is about to become the program: leaves the watching to another, which ends when the
    /// program has ended or is known to be served.
    pub fn detach(mut self) {
        let program = process::id();
        // SAFETY: the copies use no lock that another thread may hold but the allocator's, which `fork` looks
        // after, and they end without returning.
        unsafe {
            match if self.has_reported { -1 } else { libc::fork() } {
                -1 => {}
                // Without a second fork, the program would find a child that it has not started.
                0 if libc::fork() == 0 => {
                    // Our copies of the program's pipes are closed, or their readers would never see the end.
                    for (first, last) in [(0, 1), (3, libc::c_uint::MAX)] {
                        libc::syscall(libc::SYS_close_range, first, last, 0);
                    }
                    while Process::find(program).is_some()
                        && !self.has_reported
                        && !self.served.contains(&program)
                    {
                        self.poll(|| processes::with_descendants(vec![program]));
                        sleep(self.due.saturating_sub(self.start.elapsed()));
                    }
                    libc::_exit(0)
                }
                0 => libc::_exit(0),
                between => _ = libc::waitpid(between, std::ptr::null_mut(), 0),
            }
        }
    }
}
