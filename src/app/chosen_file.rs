//! A file that the user chooses with a knob, and what has been read from it.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Glut, Job, Knobs};
use crate::{cg::Progress, ui::words::tr};

/// Reads each chosen file as a [`Job`]. One that cannot be read is reported, and the contents before it stay.
pub(super) struct ChosenFile<T> {
    /// What the knob shows.
    pub path: Option<PathBuf>,
    /// How often the knob has been set. Counting makes sure that a file which is chosen again is read again.
    requests: u64,
    /// The number of the last request that was read or refused.
    handled: u64,
    job: Job<u64, Result<Arc<T>, String>>,
    loaded: Option<(PathBuf, Arc<T>)>,
    /// Counts the changes of the contents.
    pub version: u64,
    /// The error that this file reported. The next request withdraws it, but leaves another file's error alone.
    reported: Option<String>,
}

impl<T> Default for ChosenFile<T> {
    fn default() -> Self {
        let job = Job::default();
        Self { path: None, requests: 0, handled: 0, job, loaded: None, version: 0, reported: None }
    }
}

impl<T: Send + Sync + 'static> ChosenFile<T> {
    pub fn open(path: PathBuf) -> Self {
        Self { path: Some(path), requests: 1, ..Self::default() }
    }

    pub fn already_loaded(path: &Path, contents: T) -> Self {
        let loaded = Some((path.into(), contents.into()));
        Self { path: Some(path.into()), loaded, version: 1, ..Self::default() }
    }

    pub fn knob(&mut self, knobs: &mut Knobs, name: &str, extensions: &[&str]) {
        self.requests += u64::from(knobs.file(name, &mut self.path, extensions));
    }

    pub fn close(&mut self) {
        self.requests += u64::from(self.path.take().is_some());
    }

    /// Returns whether the contents have changed.
    pub fn update<E: Display>(
        &mut self,
        glut: &mut Glut,
        read: impl FnOnce(&Path, &Progress) -> Result<T, E> + Send + 'static,
    ) -> bool {
        if self.handled == self.requests {
            return false;
        }
        let mut outcome = Ok(None);
        if let Some(path) = self.path.clone() {
            crate::files::note_input(&path);
            let (label, file) =
                (tr!("reading", file = path.file_name().unwrap_or_default().to_string_lossy()), path.clone());
            self.job.update(glut, &label, self.requests, move |_, progress| {
                read(&file, progress).map(Arc::new).map_err(|error| error.to_string())
            });
            let Some(read) = self.job.result().filter(|_| self.job.key() == Some(&self.requests)) else {
                return false;
            };
            outcome = read.clone().map(|contents| Some((path, contents)));
        }
        (self.handled, self.job) = (self.requests, Job::default());
        if glut.error == self.reported.take() {
            glut.error = None;
        }
        match outcome {
            Ok(loaded) => (self.loaded, self.version) = (loaded, self.version + 1),
            Err(error) => {
                glut.report_error(&error);
                (self.path, self.reported) =
                    (self.loaded.as_ref().map(|(path, _)| path.clone()), Some(error));
            }
        }
        self.reported.is_none()
    }

    pub fn contents(&self) -> Option<&Arc<T>> {
        self.loaded.as_ref().map(|(_, contents)| contents)
    }
}
