//! A submission's mark: its verdict, its points, and the reasons for both.

use serde::{Deserialize, Serialize};

use crate::words::tr;

/// What points are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Check {
    /// It builds, runs, and draws something. A program that does not gets no points at all.
    Runs,
    Objects,
    Place,
    Size,
    #[serde(alias = "colour")]
    Color,
    Lighting,
    Texturing,
    Motion,
    Input,
    /// The assignment's rule on calls with this number.
    #[serde(skip_deserializing)]
    Rule(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub check: Check,
    /// What is not sure is for a person to judge.
    pub is_sure: bool,
    pub text: String,
}

impl Remark {
    /// Why there is nothing to compare.
    pub fn fatal(is_sure: bool, text: String) -> Self {
        Self { check: Check::Runs, is_sure, text }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Pass,
    Review,
    Fail,
}

impl Verdict {
    pub fn of<'a>(remarks: impl IntoIterator<Item = &'a Remark>) -> Self {
        remarks
            .into_iter()
            .map(|it| if it.is_sure { Self::Fail } else { Self::Review })
            .max()
            .unwrap_or(Self::Pass)
    }

    /// As the spreadsheet has it, in any language.
    pub fn name(self) -> &'static str {
        ["pass", "review", "fail"][self as usize]
    }

    pub fn title(self) -> String {
        tr!(&format!("verdict-{}", self.name()))
    }
}

/// One check's part of a mark.
#[derive(Clone, Serialize, Deserialize)]
pub struct Score {
    pub title: String,
    pub verdict: Verdict,
    pub most_points: f32,
    pub remarks: Vec<String>,
}

impl Score {
    pub fn points(&self) -> f32 {
        if self.verdict == Verdict::Pass { self.most_points } else { 0.0 }
    }
}

/// The moment that shows best what is wrong.
#[derive(Clone, Serialize, Deserialize)]
pub struct Evidence {
    pub caption: String,
    /// PNG files of the solution, the submission and their differences.
    pub pictures: [serde_bytes::ByteBuf; 3],
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mark {
    pub scores: Vec<Score>,
    pub evidence: Option<Evidence>,
    /// The doctor's.
    pub findings: Vec<String>,
    /// What the compiler and the program have printed, or its start and end.
    pub compiler_log: String,
    pub program_log: String,
}

impl Mark {
    pub fn verdict(&self) -> Verdict {
        self.scores.iter().map(|it| it.verdict).max().unwrap_or(Verdict::Review)
    }

    /// Those that it has earned, and the most that it could.
    pub fn points(&self) -> [f32; 2] {
        self.scores.iter().fold([0.0; 2], |[earned, most], it| [earned + it.points(), most + it.most_points])
    }

    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        self.scores.iter().flat_map(|it| &it.remarks).map(String::as_str)
    }
}
