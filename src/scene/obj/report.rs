//! Errors and warnings, which name the file and the line.

use std::{
    fmt::{self, Display},
    path::{Path, PathBuf},
};

const MOST_WARNINGS: usize = 20;

/// Why a model could not be read or saved. It prints as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub struct ObjError {
    /// The file at fault, which may be a material library.
    pub path: PathBuf,
    /// The line at fault, counted from 1, unless it is the file as a whole.
    pub line: Option<usize>,
    /// What is wrong there.
    pub cause: String,
}

impl ObjError {
    pub(super) fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.into(), line: None, cause: cause.to_string() }
    }

    pub(super) fn at(path: &Path, line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(path, cause) }
    }
}

impl Display for ObjError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.path.display(), self.cause)
    }
}

/// A piece of a file, short and without control characters, for a message.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 120;
    let shown: String = text.chars().take(LONGEST).map(|it| if it.is_control() { '�' } else { it }).collect();
    format!("`{shown}{}`", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// The text of a warning, if a statement deserves one.
pub(super) type Warning = Option<String>;

/// The first few different warnings.
#[derive(Default)]
pub(super) struct Warnings {
    list: Vec<ObjError>,
    has_more: bool,
}

impl Warnings {
    pub fn add(&mut self, path: &Path, line: usize, cause: String) {
        if self.list.iter().any(|warning| warning.cause == cause) {
            return;
        }
        self.has_more = self.list.len() == MOST_WARNINGS;
        if !self.has_more {
            self.list.push(ObjError::at(path, line, cause));
        }
    }

    pub fn finish(self) -> Vec<String> {
        let rest = self.has_more.then(|| "there are more warnings".into());
        self.list.iter().map(ObjError::to_string).chain(rest).collect()
    }
}
