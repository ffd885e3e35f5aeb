//! A learner's folder of exercises: it is filled, watched and checked, and remembers what has been solved.

use std::{
    collections::BTreeMap,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::Duration,
};

use sha2::{Digest, Sha256};

use super::exercises::Exercise;
use crate::{
    coursework::{
        lab::{Files, Marker},
        sandbox::Sandbox,
    },
    files::{self, interrupt, output::cannot_write},
    marking::{Mark, Remark, Verdict},
    words::tr,
};

/// For each solved exercise, the hash of the file that solved it.
const SOLVED: &str = ".solved.toml";
const WATCH_INTERVAL: Duration = Duration::from_millis(150);

/// What an exercise's file has got.
pub struct Attempt {
    pub mark: Mark,
    /// A PNG file of the solution, for when the mark has no pictures.
    pub goal: Vec<u8>,
}

#[derive(Default)]
pub struct Progress {
    pub current: usize,
    /// For each exercise, whether it is solved and how many of its hints are shown.
    pub solved: Vec<bool>,
    pub hints: Vec<usize>,
    /// The last attempt at the current exercise, or why it could not be checked.
    pub attempt: Option<Result<Attempt, String>>,
    /// How many have been made.
    pub attempts: usize,
    pub is_due: bool,
    pub is_checking: bool,
    pub is_over: bool,
}

impl Progress {
    pub fn choose(&mut self, exercise: usize) {
        self.attempt.take_if(|_| exercise != self.current);
        (self.current, self.is_due) = (exercise, true);
    }

    /// The next that is not solved.
    pub fn next(&self) -> Option<usize> {
        (self.current + 1..self.solved.len()).chain(0..self.current).find(|&it| !self.solved[it])
    }

    pub fn summary(&self) -> String {
        match self.solved.iter().filter(|it| **it).count() {
            done if done == self.solved.len() => tr!("learn-all-solved"),
            done => tr!("learn-progress", done = done, count = self.solved.len()),
        }
    }
}

pub struct Course {
    pub folder: PathBuf,
    pub exercises: Vec<Exercise>,
    sandbox: Sandbox,
    progress: Mutex<Progress>,
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn read_solved(folder: &Path) -> BTreeMap<String, String> {
    fs::read(folder.join(SOLVED)).ok().and_then(|it| toml::from_slice(&it).ok()).unwrap_or_default()
}

impl Course {
    /// Writes the starters that the folder lacks. No file is ever replaced.
    pub fn open(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let (exercises, sandbox, known) = (Exercise::all(), Sandbox::new(None)?, read_solved(folder));
        let mut solved = Vec::new();
        for exercise in &exercises {
            let path = folder.join(&exercise.path);
            if path.symlink_metadata().is_err() {
                let write = |()| files::write(&path, exercise.text(false));
                fs::create_dir_all(path.with_file_name("")).and_then(write).map_err(cannot_write(&path))?;
            }
            solved.push(fs::read(path).is_ok_and(|bytes| known.get(&exercise.number) == Some(&hash(&bytes))));
        }
        let (current, hints) = (solved.iter().position(|it| !it).unwrap_or(0), vec![0; solved.len()]);
        let progress = Mutex::new(Progress { current, solved, hints, is_due: true, ..Progress::default() });
        Ok(Self { folder: folder.into(), exercises, sandbox, progress })
    }

    pub fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    /// The exercise with a number such as `03/1`, or the first of a chapter such as `3`.
    pub fn find(&self, name: &str) -> Result<usize, String> {
        let (chapter, number) = name.split_once('/').unwrap_or((name, "1"));
        let found = self.exercises.iter().position(|it| it.number == format!("{chapter:0>2}/{number}"));
        found.ok_or_else(|| {
            format!(
                "there is no exercise {name}; they run from 01/1 to {}",
                self.exercises.last().map_or("", |it| &it.number)
            )
        })
    }

    pub fn path(&self, exercise: usize) -> PathBuf {
        self.folder.join(&self.exercises[exercise].path)
    }

    pub fn marker(&self, exercise: usize) -> Result<Marker<'_>, String> {
        let exercise = &self.exercises[exercise];
        let files = Files::from([(exercise.path.clone(), exercise.text(true).into())]);
        Marker::new(&self.sandbox, &files, &exercise.checks).map_err(|error| error.to_string())
    }

    /// Marks the file as it is now, and notes whether that solves the exercise.
    pub fn check(&self, number: usize, marker: &Marker) -> io::Result<Attempt> {
        let (exercise, path) = (&self.exercises[number], self.path(number));
        let bytes = fs::read(&path);
        let files = bytes.as_ref().map(|it| Files::from([(exercise.path.clone(), it.clone())]));
        let unreadable = |error: &&io::Error| {
            Remark::fatal(true, tr!("stop-unreadable", error = format!("{}: {error}", path.display())))
        };
        let mark = marker.mark(files.as_ref().map_err(unreadable))?;
        let (mut progress, mut known) = (self.progress(), read_solved(&self.folder));
        progress.solved[number] = mark.verdict() == Verdict::Pass;
        if progress.solved[number] {
            known.insert(exercise.number.clone(), hash(&bytes?));
            files::write(self.folder.join(SOLVED), toml::to_string(&known).map_err(io::Error::other)?)?;
        }
        Ok(Attempt { mark, goal: marker.reference.picture() })
    }

    /// Checks each exercise that is chosen or saved, until the course is over. `tell` hears of each start and end.
    pub fn watch(&self, tell: impl Fn(&Progress)) {
        let stamp = |it| fs::metadata(self.path(it)).ok().map(|file| (file.modified().ok(), file.len()));
        let stamps = || Vec::from_iter((0..self.exercises.len()).map(stamp));
        let (mut seen, mut before, mut marker) = (stamps(), stamps(), None);
        while !self.progress().is_over {
            // An editor may write in several steps, so a file counts as saved once it has stayed the same.
            let (now, mut progress) = (stamps(), self.progress());
            if let Some(saved) = (0..now.len()).find(|&it| now[it] != seen[it] && now[it] == before[it]) {
                seen[saved] = now[saved];
                progress.choose(saved);
            }
            (before, progress.is_checking) = (now, std::mem::take(&mut progress.is_due));
            let (number, is_due) = (progress.current, progress.is_checking);
            is_due.then(|| tell(&progress));
            drop(progress);
            if !is_due {
                sleep(WATCH_INTERVAL);
                continue;
            }
            let signal_guard = interrupt::defer();
            marker.take_if(|it: &mut (usize, _)| it.0 != number);
            let (_, marker) = marker.get_or_insert_with(|| (number, self.marker(number)));
            let attempt = marker
                .as_ref()
                .map_err(Clone::clone)
                .and_then(|it| self.check(number, it).map_err(|error| error.to_string()));
            drop(signal_guard);
            let mut progress = self.progress();
            if progress.current == number {
                (progress.attempt, progress.is_checking) = (Some(attempt), false);
                progress.attempts += 1;
                tell(&progress);
            }
        }
    }
}

impl Attempt {
    /// PNG files of the learner's picture, if there is one, and of the goal at the same moment.
    pub fn pictures(&self) -> [Option<&[u8]>; 2] {
        let evidence = self.mark.evidence.as_ref().map(|it| &it.pictures);
        [evidence.map(|it| &it[1][..]), Some(evidence.map_or(&self.goal[..], |it| &it[0][..]))]
    }

    /// What the compiler and the program have printed. The doctor speaks through the program.
    pub fn logs(&self) -> String {
        format!("{}{}", self.mark.compiler_log, self.mark.program_log).trim_end().into()
    }
}
