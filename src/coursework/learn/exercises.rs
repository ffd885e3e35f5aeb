//! The chapters' exercises, which are part of the command. Each is a C file with both starter and solution, and a TOML file.

use std::path::PathBuf;

use serde::Deserialize;

use crate::{app::sources, coursework::lab, marking::Assignment, words::Language};

/// An endless loop in an exercise is soon told.
const TIMEOUT: f32 = 10.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub title: String,
    pub task: String,
    /// Each gives away more than the last.
    pub hints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    en: Words,
    zh: Words,
    #[serde(default)]
    checks: Assignment,
}

pub struct Exercise {
    /// As in `03/1`.
    pub number: String,
    /// Within the learner's folder.
    pub path: PathBuf,
    pub words: Words,
    pub checks: Assignment,
    source: &'static str,
}

impl Exercise {
    /// All of them in order, in the current language.
    pub fn all() -> Vec<Self> {
        let exercise = |(path, source): (&str, &'static str)| {
            let (chapter, name) =
                path.strip_prefix("examples/")?.strip_suffix(".c")?.split_once("/exercises/")?;
            let sheet = sources::embedded().find(|it| it.0.strip_suffix("toml") == path.strip_suffix('c'))?.1;
            let Sheet { en, zh, mut checks } =
                toml::from_str(sheet).unwrap_or_else(|error| panic!("{path}: {error}"));
            checks.timeout.get_or_insert(TIMEOUT);
            Some(Self {
                number: format!("{}/{}", chapter.split_once('_')?.0, name.split_once('_')?.0),
                path: format!("{chapter}/{name}.c").into(),
                words: if Language::current() == Language::Chinese { zh } else { en },
                checks: lab::checked(checks).unwrap_or_else(|error| panic!("{path}: {error}")),
                source,
            })
        };
        sources::embedded().filter_map(exercise).collect()
    }

    /// The source with one branch of each `#ifdef SOLUTION`.
    pub fn text(&self, is_solution: bool) -> String {
        let mut branch = None;
        let is_kept = |line: &&str| {
            branch = match (line.trim_end(), branch) {
                ("#ifdef SOLUTION", _) => Some(true),
                ("#else", Some(_)) => Some(false),
                ("#endif", Some(_)) => None,
                _ => return branch.is_none_or(|it| it == is_solution),
            };
            false
        };
        self.source.split_inclusive('\n').filter(is_kept).collect()
    }

    pub fn heading(&self) -> String {
        format!("{} {}", self.number, self.words.title)
    }
}
