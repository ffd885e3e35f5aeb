//! Latches errors, and explains them.

use std::{
    fmt::Display,
    io::{self, Write},
    panic::Location,
};

use super::{Gl, Machine};
use crate::types::{Diagnostic, EnumName, Fault, GlError, GluError, Problem};

/// A program that goes wrong in every frame must not fill memory or the terminal.
const MOST_DIAGNOSTICS: usize = 100;

pub(super) struct Diagnostics {
    /// The line of the call that is running.
    pub caller: &'static Location<'static>,
    /// Calls from C would all point into the C entry points.
    pub shows_caller: bool,
    /// Off while the caller gets the messages itself.
    pub reports_shaders: bool,
    pub latched: Option<GlError>,
    latched_by_glu: Option<GluError>,
    /// With the doctor on, all that has been printed.
    pub told: Option<Vec<Diagnostic>>,
    /// Set in a replay, whose mistakes have been reported already.
    pub muted: bool,
    strict: bool,
    seen: Vec<Diagnostic>,
    /// How many of `seen` the program has taken.
    taken: usize,
}

impl Default for Diagnostics {
    fn default() -> Self {
        Self {
            caller: Location::caller(),
            shows_caller: true,
            reports_shaders: true,
            latched: None,
            latched_by_glu: None,
            told: None,
            muted: false,
            strict: false,
            seen: Vec::new(),
            taken: 0,
        }
    }
}

impl Diagnostics {
    pub fn clear(&mut self) {
        (self.latched, self.latched_by_glu, self.taken) = (None, None, 0);
        self.seen.clear();
        self.told.iter_mut().for_each(Vec::clear);
    }

    fn add(&mut self, problem: Problem, call: String, reason: String, remedy: &'static str) {
        let location = self.shows_caller.then_some(self.caller);
        self.report(Diagnostic { problem, call, location, reason, remedy: remedy.into() });
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        let Diagnostic { problem, location, .. } = diagnostic;
        assert!(
            !self.strict || !matches!(problem, Problem::Error(_) | Problem::Glu(_) | Problem::Host),
            "{diagnostic}"
        );
        let is_same = |old: &Diagnostic| {
            (old.problem, old.location, &old.reason) == (problem, location, &diagnostic.reason)
        };
        if let Some(told) = &mut self.told
            && told.len() < MOST_DIAGNOSTICS
            && !told.iter().any(is_same)
        {
            // A program whose stderr is closed still has to run.
            writeln!(io::stderr(), "glclassic: {}", told.push_mut(diagnostic.clone())).ok();
        }
        if self.muted
            || self.seen.len() - self.taken >= MOST_DIAGNOSTICS
            || self.seen[self.taken..].iter().any(is_same)
        {
            return;
        }
        if self.told.is_none() && !self.seen.iter().any(is_same) {
            log::warn!("{diagnostic}");
        }
        self.seen.push(diagnostic);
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
            self.warn(Problem::Host, format_args!("the host refused a draw: {log}"), "Please report this");
        }
    }
}

impl Machine {
    #[cold]
    pub(super) fn refuse(&mut self, call: &dyn Display, fault: Fault) {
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
        self.ask("glGetError", |machine| Ok(machine.diagnostics.latched.take())).flatten()
    }

    /// What has gone wrong since the last call of this: each thing once, and at most 100. They are also
    /// sent to [`log`] as warnings.
    pub fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        let Machine { device, diagnostics, .. } = &mut self.machine;
        if let Some(error) = device.take_error() {
            diagnostics.host_failed(Err(EnumName(error).to_string()));
        }
        let new = diagnostics.seen[diagnostics.taken..].to_vec();
        // The newest are remembered, so that what happens in every frame is logged only once.
        diagnostics.seen.drain(..diagnostics.seen.len().saturating_sub(MOST_DIAGNOSTICS));
        diagnostics.taken = diagnostics.seen.len();
        new
    }

    #[track_caller]
    pub(crate) fn refuse_glu(&mut self, call: &str, error: GluError, reason: String, remedy: &'static str) {
        let diagnostics = &mut self.machine.diagnostics;
        diagnostics.caller = Location::caller();
        diagnostics.latched_by_glu.get_or_insert(error);
        diagnostics.add(Problem::Glu(error), call.into(), reason, remedy);
    }

    /// A warning from a helper that is built on the public calls.
    #[cfg(feature = "app")]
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
