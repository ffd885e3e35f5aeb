//! Prints warnings on the program's standard error, each once.

use std::{collections::BTreeSet, io::Write, sync::Mutex};

use super::lock;

/// A program that goes wrong in a new way in every frame must not fill memory or the terminal.
const MOST_MESSAGES: usize = 200;

struct Logger(Mutex<BTreeSet<String>>);

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() <= log::Level::Warn
    }

    fn log(&self, record: &log::Record) {
        let line = format!("glclassic: {}\n", record.args());
        let mut said = lock(&self.0);
        if said.len() < MOST_MESSAGES && said.insert(line.clone()) {
            // A closed stream is no reason to stop drawing.
            std::io::stderr().write_all(line.as_bytes()).ok();
        }
    }

    fn flush(&self) {}
}

/// Does nothing if there is a logger already.
pub(crate) fn install() {
    static LOGGER: Logger = Logger(Mutex::new(BTreeSet::new()));
    if log::set_logger(&LOGGER).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}
