//! Latches errors, and explains them.

use std::{
    fmt::Display,
    io::{self, Write},
    panic::Location,
};

use crate::{
    gl::{Gl, Machine},
    types::{Diagnostic, EnumName, Fault, GlEnum, GlError, GluError, Problem},
};

/// So many different mistakes of one kind are kept for one call, so that wild arguments fill neither memory nor the
/// terminal, and leave room for other calls' mistakes.
const MOST_OF_A_KIND: usize = 5;

#[doc(hidden)]
impl Diagnostic {
    /// What is left of a message without its numbers, which a repeated mistake may have anew each time.
    pub fn wording(text: &str) -> impl Iterator<Item = &str> {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_word = |word: &&str| word.starts_with(char::is_alphabetic) && !["NaN", "inf"].contains(word);
        words.filter(is_word).map(|word| word.trim_end_matches(char::is_numeric))
    }

    fn kind(&self) -> (Problem, Option<&Location<'_>>, &str) {
        (self.problem, self.location, self.call.split('(').next().unwrap_or_default())
    }

    /// Adds it, unless it is a repeat or one too many. Gives the line that tells of it.
    fn join(&self, list: &mut Vec<Self>) -> Option<String> {
        let kind = self.kind();
        let mut alike = list.iter().filter(|old| old.kind() == kind);
        let count = alike.clone().count();
        if count >= MOST_OF_A_KIND
            || alike.any(|old| Self::wording(&old.reason).eq(Self::wording(&self.reason)))
        {
            return None;
        }
        list.push(self.clone());
        let last =
            if count + 1 == MOST_OF_A_KIND { " Further mistakes of this kind are left out." } else { "" };
        Some(format!("{self}{last}"))
    }
}

pub(crate) struct Diagnostics {
    /// The line of the call that is running.
    pub caller: &'static Location<'static>,
    /// The last line outside this library that was seen to make a call. A helper's calls are recorded under it.
    program_line: Option<&'static Location<'static>>,
    /// Calls from C would all point into the C entry points.
    pub shows_caller: bool,
    /// Off while the caller gets the messages itself.
    pub reports_shaders: bool,
    pub latched: Option<GlError>,
    latched_by_glu: Option<GluError>,
    /// With the doctor on, all that has been printed.
    pub printed: Option<Vec<Diagnostic>>,
    /// Set in a replay, whose mistakes have been reported already.
    pub muted: bool,
    strict: bool,
    logged: Vec<Diagnostic>,
    /// Those that the program is yet to take.
    pending: Vec<Diagnostic>,
}

impl Diagnostics {
    /// The line of the program that has led to the running call.
    pub fn program_line(&mut self) -> &'static Location<'static> {
        let library = file!().split_at(file!().len() - "gl/context/diagnostics.rs".len()).0;
        // The scenes are compiled into the library from `../examples`.
        if self.caller.file().strip_prefix(library).is_none_or(|rest| rest.starts_with("..")) {
            self.program_line = Some(self.caller);
        }
        self.program_line.unwrap_or(self.caller)
    }
}

impl Default for Diagnostics {
    fn default() -> Self {
        Self {
            caller: Location::caller(),
            program_line: None,
            shows_caller: true,
            reports_shaders: true,
            latched: None,
            latched_by_glu: None,
            printed: None,
            muted: false,
            strict: false,
            logged: Vec::new(),
            pending: Vec::new(),
        }
    }
}

impl Diagnostics {
    pub fn clear(&mut self) {
        (self.latched, self.latched_by_glu) = (None, None);
        self.logged.clear();
        self.pending.clear();
        self.printed.iter_mut().for_each(Vec::clear);
    }

    fn add(&mut self, problem: Problem, call: String, reason: String, remedy: &'static str) {
        let location = self.shows_caller.then_some(self.caller);
        self.report(Diagnostic { problem, call, location, reason, remedy: remedy.into() });
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        let problem = diagnostic.problem;
        assert!(
            !self.strict || !matches!(problem, Problem::Error(_) | Problem::Glu(_) | Problem::Host),
            "{diagnostic}"
        );
        if let Some(line) = self.printed.as_mut().and_then(|printed| diagnostic.join(printed)) {
            // A program whose stderr is closed still has to run.
            writeln!(io::stderr(), "glclassic: {line}").ok();
        }
        if self.muted {
            return;
        }
        diagnostic.join(&mut self.pending);
        if let Some(line) = diagnostic.join(&mut self.logged).filter(|_| self.printed.is_none()) {
            log::warn!("{line}");
        }
    }

    /// Reports something that GL allows, but that the program is unlikely to mean.
    #[cold]
    pub fn warn(&mut self, problem: Problem, reason: impl Display, remedy: &'static str) {
        if problem != Problem::InvalidShader || self.reports_shaders {
            self.add(problem, String::new(), reason.to_string(), remedy);
        }
    }

    pub fn host_failed(&mut self, outcome: Result<(), String>) {
        if let Err(log) = outcome {
            // It is the one error that GL allows any call.
            self.latched.get_or_insert(GlError::OutOfMemory);
            self.warn(Problem::Host, format_args!("the host refused a draw: {log}"), "Please report this");
        }
    }
}

impl Machine {
    /// Makes the host's error the program's.
    fn take_host_error(&mut self) {
        let Some(raw) = self.device.take_error() else { return };
        let (error, reason, remedy) = match GlError::from_raw(raw) {
            Some(GlError::OutOfMemory) => (
                GlError::OutOfMemory,
                "the driver has no memory left",
                "Delete objects that are no longer needed",
            ),
            Some(GlError::ContextLost) => {
                self.diagnostics.latched = None;
                (
                    GlError::ContextLost,
                    "the driver has lost the context and its objects",
                    "Make a new context",
                )
            }
            other => {
                self.diagnostics.latched = self.diagnostics.latched.or(other);
                return self.diagnostics.host_failed(Err(EnumName(raw).to_string()));
            }
        };
        self.refuse(&"an earlier call", Fault::new(error, reason, remedy));
    }

    #[cold]
    pub(crate) fn refuse(&mut self, call: &dyn Display, fault: Fault) {
        let (error, reason, remedy) = *fault.0;
        self.diagnostics.latched.get_or_insert(error);
        self.diagnostics.add(Problem::Error(error), call.to_string(), reason, remedy);
    }
}

impl Gl {
    /// The first error since the last call of this.
    #[doc(alias = "glGetError")]
    #[track_caller]
    pub fn get_error(&mut self) -> Option<GlError> {
        let take = |machine: &mut Machine| {
            machine.take_host_error();
            Ok(machine.diagnostics.latched.take())
        };
        self.ask("glGetError", take).flatten()
    }

    /// What has gone wrong since the last call of this: each thing once, whatever its numbers, and at most
    /// five of a kind from one line. The first time, they are also sent to [`log`] as warnings.
    pub fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        self.machine.take_host_error();
        std::mem::take(&mut self.machine.diagnostics.pending)
    }

    #[track_caller]
    pub(crate) fn refuse_glu(&mut self, call: &str, error: GluError, reason: String, remedy: &'static str) {
        let diagnostics = &mut self.machine.diagnostics;
        diagnostics.caller = Location::caller();
        diagnostics.latched_by_glu.get_or_insert(error);
        diagnostics.add(Problem::Glu(error), call.into(), reason, remedy);
    }

    /// Has a helper's calls recorded under the line that called it, even those that it makes in a closure.
    #[track_caller]
    pub(crate) fn note_caller(&mut self) {
        self.machine.diagnostics.caller = Location::caller();
        self.machine.diagnostics.program_line();
    }

    /// A warning from a helper that is built on the public calls.
    #[track_caller]
    pub(crate) fn warn(&mut self, problem: Problem, reason: impl Display, remedy: &'static str) {
        self.machine.diagnostics.caller = Location::caller();
        self.machine.diagnostics.warn(problem, reason, remedy);
    }

    pub(crate) fn take_glu_error(&mut self) -> Option<GluError> {
        self.machine.diagnostics.latched_by_glu.take()
    }

    /// In strict mode an error panics, with its diagnostic as the message. That suits tests.
    pub fn set_strict(&mut self, strict: bool) {
        self.machine.diagnostics.strict = strict;
    }
}
