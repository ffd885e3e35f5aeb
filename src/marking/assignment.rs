//! The assignment file: what a teacher adds to the solution.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::outcome::Check;
use crate::{
    playback,
    words::{Language, tr},
};

/// A frame of ten minutes into the run, and the most that may be named.
const LAST_FRAME: u32 = 36_000;
const MOST_FRAMES: usize = 20;
const LONGEST_TIMEOUT: f32 = 3600.0;

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "give a text, or one for each language as in { en = \"…\", zh = \"…\" }")]
enum Text {
    Plain(String),
    Translated { en: String, zh: String },
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "give a call such as \"glBegin(GL_POINTS)\", or a list of them")]
enum Calls {
    One(String),
    Any(Vec<String>),
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    call: Calls,
    pub points: Option<f32>,
    say: Option<Text>,
    #[serde(skip)]
    is_forbidden: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assignment {
    /// Further frames to compare.
    pub frames: Vec<u32>,
    /// A script, as `run --events` takes it. Without one, the solution's own keys and buttons are tried.
    pub events: Option<String>,
    /// What the program reads from standard input.
    pub input: Option<String>,
    /// The seconds of processor time for each run.
    pub timeout: Option<f32>,
    pub points: BTreeMap<Check, f32>,
    require: Vec<Rule>,
    forbid: Vec<Rule>,
}

/// The function and the constant of a call. Either may be empty.
fn parts(call: &str) -> (&str, &str) {
    match call.split_once('(') {
        Some((function, rest)) => (function.trim(), rest.trim_end_matches([')', ' ']).trim()),
        None if call.starts_with("GL_") => ("", call),
        None => (call, ""),
    }
}

fn fits(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern.is_empty() || pattern == name, |start| name.starts_with(start))
}

impl Rule {
    fn calls(&self) -> &[String] {
        match &self.call {
            Calls::One(call) => std::slice::from_ref(call),
            Calls::Any(calls) => calls,
        }
    }

    pub fn title(&self) -> String {
        match &self.say {
            Some(Text::Plain(text)) => text.clone(),
            Some(Text::Translated { en, zh }) => {
                if Language::current() == Language::Chinese { zh } else { en }.clone()
            }
            None => tr!(
                if self.is_forbidden { "rule-forbidden" } else { "rule-required" },
                calls = self.calls().join(", ")
            ),
        }
    }

    /// What a program that has `made` these calls has done against the rule.
    pub fn breach(&self, made: &[String]) -> Option<String> {
        let is_meant = |made: &&String| {
            let (function, constant) = parts(made);
            self.calls().iter().map(|it| parts(it)).any(|it| fits(it.0, function) && fits(it.1, constant))
        };
        let fact = match (made.iter().find(is_meant), self.is_forbidden) {
            (Some(call), true) => tr!("rule-used", call = call),
            (None, false) => tr!("rule-unused", calls = self.calls().join(", "), count = self.calls().len()),
            _ => return None,
        };
        Some(if self.say.is_some() { format!("{fact} {}", self.title()) } else { fact })
    }
}

impl Assignment {
    /// Completes and checks what has been read. `is_declared` says whether a name starts any in the headers, or is one.
    pub fn checked(mut self, is_declared: impl Fn(&str) -> bool) -> Result<Self, String> {
        self.forbid.iter_mut().for_each(|rule| rule.is_forbidden = true);
        if self.frames.len() > MOST_FRAMES || self.frames.iter().any(|it| !(1..=LAST_FRAME).contains(it)) {
            return Err(format!("`frames` takes up to {MOST_FRAMES} numbers from 1 to {LAST_FRAME}"));
        } else if self.timeout.is_some_and(|it| !(1.0..=LONGEST_TIMEOUT).contains(&it)) {
            return Err(format!("`timeout` takes seconds from 1 to {LONGEST_TIMEOUT}"));
        } else if self
            .points
            .values()
            .copied()
            .chain(self.rules().filter_map(|it| it.points))
            .any(|it| !(0.0..=1e6).contains(&it))
        {
            return Err("points are numbers from 0 to 1000000".into());
        } else if self.event_frames()?.last().is_some_and(|it| *it > LAST_FRAME) {
            return Err(format!("`events` may go up to frame {LAST_FRAME}"));
        } else if self.rules().any(|it| it.calls().is_empty()) {
            return Err("a rule has an empty list of calls".into());
        }
        for call in self.rules().flat_map(Rule::calls) {
            let (function, constant) = parts(call);
            let is_known =
                |name: &str, start: &str| name.is_empty() || name.starts_with(start) && is_declared(name);
            if !is_known(function, "gl") || !is_known(constant, "GL_") || function.len() + constant.len() == 0
            {
                return Err(format!(
                    "`{call}` is no function of GL, GLU or GLUT, no constant of GL, and no call such as glBegin(GL_POINTS). \
                     End a name with * for all that start so, as in glRotate*"
                ));
            }
        }
        Ok(self)
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.require.iter().chain(&self.forbid)
    }

    /// The frames that have events, in order.
    pub fn event_frames(&self) -> Result<Vec<u32>, String> {
        let script = playback::parse_script(self.events.as_deref().unwrap_or_default().as_bytes());
        let mut frames = Vec::from_iter(
            script.map_err(|error| format!("`events`, line {error}"))?.iter().map(|it| it.frame),
        );
        frames.dedup();
        Ok(frames)
    }
}
