//! Prints warnings on the program's standard error. Messages that differ only in their numbers are printed once.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    mem, ptr,
    sync::Mutex,
};

use glclassic::Diagnostic;

use super::{debug_info, lock};

/// A program that goes wrong in a new way in every frame must not fill memory or the terminal.
const MAX_MESSAGES: usize = 1000;

struct Logger(Mutex<BTreeSet<String>>);

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        // winit, for one, warns of a desktop without XSETTINGS.
        metadata.level() <= log::Level::Warn && metadata.target().starts_with("glclassic")
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let (line, mut printed) = (format!("{}\n", record.args()), lock(&self.0));
        if printed.len() < MAX_MESSAGES
            && printed.insert(Vec::from_iter(Diagnostic::wording(&line)).join(" "))
        {
            let rest =
                if printed.len() == MAX_MESSAGES { "glclassic: further messages are left out\n" } else { "" };
            // Only what GLU and GLUT say is about the program's running call.
            let is_about_call =
                ["glclassic::glut", "glclassic_capi::gl"].iter().any(|it| record.target().starts_with(it));
            let level = if record.level() == log::Level::Error { "error" } else { "warning" };
            let start = match is_about_call.then(debug_info::calling_line) {
                Some(Some(place)) => format!("{level} at {place}: "),
                Some(None) => format!("{level}: "),
                None => String::new(),
            };
            print(&format!("glclassic: {start}{line}{rest}"));
        }
    }

    fn flush(&self) {}
}

/// SIGPIPE is blocked during the write, because a closed stream would otherwise end a C program.
pub(crate) fn print(line: &str) {
    // SAFETY: the sets and the time are plain data, for which zeros are valid.
    unsafe {
        let [mut pipe, mut before]: [libc::sigset_t; 2] = mem::zeroed();
        libc::sigemptyset(&mut pipe);
        libc::sigaddset(&mut pipe, libc::SIGPIPE);
        libc::pthread_sigmask(libc::SIG_BLOCK, &pipe, &mut before);
        if io::stderr().write_all(line.as_bytes()).is_err_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
            libc::sigtimedwait(&pipe, ptr::null_mut(), &mem::zeroed());
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, ptr::null_mut());
    }
}

/// Does nothing if there is a logger already.
pub(crate) fn install() {
    static LOGGER: Logger = Logger(Mutex::new(BTreeSet::new()));
    if log::set_logger(&LOGGER).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}
