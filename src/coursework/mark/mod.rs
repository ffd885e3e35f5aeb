//! `glclassic mark`: marks a class's submissions against a solution.

mod pages;
mod results;
mod submissions;

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use results::{Record, Results};
use sha2::{Digest, Sha256};

use super::{
    lab::{self, Files, Marker},
    sandbox::Sandbox,
};
use crate::{
    files::{self, interrupt, output::print},
    marking::{Assignment, Verdict},
    words::{Language, tr},
};

#[derive(Args)]
pub struct Marking {
    /// The right program: a source file or a folder
    solution: PathBuf,
    /// A folder with a folder or a zip for each student
    submissions: PathBuf,
    /// The folder for results.csv, report.html and each student's feedback; a run that was interrupted goes on there
    #[arg(long, value_name = "RESULTS")]
    out: PathBuf,
    /// Further frames, events, points, and calls that are required or forbidden
    #[arg(long, value_name = "FILE.toml")]
    assignment: Option<PathBuf>,
    /// Build and run the submissions with all your rights, as within a container that holds nothing else
    #[arg(long)]
    no_sandbox: bool,
}

fn cannot_read<E: ToString>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("cannot read {}: {}", path.display(), error.to_string())
}

fn with_files(hash: Sha256, files: &Files) -> Sha256 {
    let parts = files.iter().flat_map(|(path, bytes)| [path.as_os_str().as_encoded_bytes(), bytes]);
    parts.fold(hash.chain_update(files.len().to_le_bytes()), |hash, part| {
        hash.chain_update(part.len().to_le_bytes()).chain_update(part)
    })
}

impl Marking {
    /// With its text.
    fn read_assignment(&self) -> Result<(Assignment, String), String> {
        let Some(path) = &self.assignment else { return Ok(Default::default()) };
        let text = files::decode(&files::read(path).map_err(cannot_read(path))?).into_owned();
        let assignment = toml::from_str(&text).map_err(|error| error.to_string()).and_then(lab::checked);
        Ok((assignment.map_err(|error| format!("{}: {}", path.display(), error.trim_end()))?, text))
    }

    fn sandbox(&self) -> Result<Sandbox, Box<dyn Error>> {
        let secrets = Vec::from_iter(
            [&self.solution, &self.submissions, &self.out]
                .into_iter()
                .chain(&self.assignment)
                .map(PathBuf::as_path),
        );
        let sandbox = Sandbox::new((!self.no_sandbox).then_some(&secrets))?;
        match Marker::try_sandbox(&sandbox) {
            Err(error) if !self.no_sandbox && !interrupt::is_pending() => Err(format!(
                "there is no sandbox to run the submissions in: {error}\n\
                 Install bubblewrap 0.8 or later, and allow it to make namespaces. \
                 Within a container that holds nothing else, --no-sandbox does without"
            ))?,
            tried => Ok(tried.map(|()| sandbox)?),
        }
    }

    /// A hash of all that a mark depends on, besides the submission.
    fn fingerprint(&self, sandbox: &Sandbox, solution: &Files, assignment: &str) -> Sha256 {
        let tools = sandbox.tools().map(|it| fs::metadata(it).ok().map(|it| (it.len(), it.modified().ok())));
        let compilers =
            ["cc", "c++"].map(|it| Command::new(it).arg("--version").output().ok().map(|it| it.stdout));
        let settings = format!("{:?}", (tools, compilers, assignment, self.no_sandbox, Language::current()));
        with_files(Sha256::new_with_prefix(settings), solution)
    }
}

pub fn mark(options: &Marking) -> Result<(), Box<dyn Error>> {
    let Marking { out, .. } = options;
    let (assignment, assignment_text) = options.read_assignment()?;
    let solution = submissions::read_solution(&options.solution).map_err(cannot_read(&options.solution))?;
    let folder = options.submissions.canonicalize().map_err(cannot_read(&options.submissions))?;
    let own = Vec::from_iter([out, &options.solution].into_iter().filter_map(|it| it.canonicalize().ok()));
    if !folder.is_dir() {
        return Err(format!(
            "{} is no folder. Unpack it, and name the folder with the students",
            folder.display()
        )
        .into());
    } else if out.canonicalize().is_ok_and(|it| it == folder) {
        return Err("give the results a folder of their own".into());
    }
    let (students, notes) = submissions::list(&folder, &own).map_err(cannot_read(&folder))?;
    if students.is_empty() {
        return Err(format!("{} holds no submissions", folder.display()).into());
    }

    // The scratch folders are removed before a signal ends the process.
    let _signal_guard = interrupt::defer();
    let sandbox = options.sandbox()?;
    let results = Results::open(out, students.iter().map(|it| it.name.as_str()))?;
    let pool = lab::cores()?;
    let marker =
        pool.install(|| Marker::new(&sandbox, &solution, &assignment).map_err(|error| error.to_string()))?;
    notes.iter().try_for_each(|file| print(tr!("mark-skipped", file = format!("{file:?}"))))?;
    marker
        .reference
        .span()
        .into_iter()
        .try_for_each(|it| print(tr!("mark-span", seconds = format!("{it:.1}"))))?;
    if assignment.events.is_none() {
        marker.reference.inputs().try_for_each(|occasion| print(tr!("mark-input", occasion = occasion)))?;
        if lab::source_text(&solution).contains("glutAttachMenu") {
            print(tr!("mark-menus"))?;
        }
    }

    let common = options.fingerprint(&sandbox, &solution, &assignment_text);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let (bar, resumed) = (ProgressBar::new(students.len() as u64).with_style(style), AtomicUsize::new(0));
    let record = |(number, student): (usize, &submissions::Submission)| {
        let files = student.read();
        let hash = files.as_ref().map_or_else(
            |remark| common.clone().chain_update(&remark.text),
            |it| with_files(common.clone(), it),
        );
        let fingerprint = hash.finalize().into();
        let earlier = results.earlier(number, fingerprint).inspect(|_| _ = resumed.fetch_add(1, Relaxed));
        let mark = earlier.map_or_else(|| marker.mark(files.as_ref().map_err(Clone::clone)), Ok);
        let mark = mark.map_err(|error| format!("cannot mark {:?}: {error}", student.name))?;
        let record = Record { name: student.name.clone(), fingerprint, mark };
        results.save(number, &record)?;
        bar.inc(1);
        Ok((number, record))
    };
    // One student at a time goes to whichever core is free.
    let marked = pool
        .install(|| students.iter().enumerate().par_bridge().map(record).collect::<Result<Vec<_>, String>>());
    let done = bar.position();
    bar.finish_and_clear();
    if interrupt::is_pending() {
        say!("{}", tr!("mark-interrupted", done = done, count = students.len()));
    }
    let mut marked = marked?;
    marked.sort_by_key(|it| it.0);
    let records = Vec::from_iter(marked.into_iter().map(|it| it.1));

    let [pass, review, fail] = [Verdict::Pass, Verdict::Review, Verdict::Fail]
        .map(|verdict| records.iter().filter(|it| it.mark.verdict() == verdict).count());
    let summary = tr!("mark-summary", count = records.len(), pass = pass, review = review, fail = fail);
    let report = results.finish(&records, &summary)?;
    if let count @ 1.. = resumed.into_inner() {
        print(tr!("mark-resumed", count = count))?;
    }
    Ok(print(format_args!("{summary}\n{}", report.display()))?)
}
