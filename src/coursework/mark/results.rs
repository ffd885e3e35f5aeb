//! The folder of results: a record and feedback for each student, and the files about them all.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::pages;
use crate::{
    capture::series,
    files::{self, output::cannot_write},
    marking::{Mark, Score, Verdict},
};

const TABLE: &str = "results.csv";
const REPORT: &str = "report.html";
const GRADESCOPE: &str = "results.json";
const FEEDBACK: &str = "feedback.html";
const RECORD: &str = ".record";
/// A file's name may have 255 bytes.
const LONGEST_NAME: usize = 60;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    /// A hash of all that the mark depends on.
    pub fingerprint: [u8; 32],
    pub mark: Mark,
}

pub struct Results {
    folder: PathBuf,
    /// Each student's own.
    students: Vec<PathBuf>,
    _lock: File,
}

fn remove(path: &Path) -> Result<(), String> {
    let removed = fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) });
    removed.map_err(cannot_write(path))
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    files::write(path, bytes).map_err(cannot_write(path))
}

/// A name for a folder that is safe in any system and shell, and that no other has in any letter case.
fn folder_name(name: &str, taken: &mut BTreeSet<String>) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let name = String::from_iter(name.trim_start_matches('-').chars().take(LONGEST_NAME).map(safe));
    let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}_{number}")));
    names.find(|it| !it.is_empty() && taken.insert(it.to_lowercase())).unwrap_or_default()
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula, unless an apostrophe comes first.
fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // Where the separator is a semicolon or a tab, a formula could also start in the middle.
    let text = text.replace(|letter: char| letter.is_control(), " ").replace(";=", "; =");
    if is_formula { format!("'{text}") } else { text }
}

fn gradescope(Record { mark, .. }: &Record) -> String {
    let test = |score: &Score| {
        let status = if score.verdict == Verdict::Pass { "passed" } else { "failed" };
        json!({ "name": score.title, "score": score.points(), "max_score": score.most_points, "status": status, "output": score.remarks.join("\n") })
    };
    let parts =
        [mark.verdict().title()].into_iter().chain(mark.findings.clone()).chain([mark.compiler_log.clone()]);
    let results = json!({
        "score": mark.points()[0],
        "output": Vec::from_iter(parts).join("\n").trim_end(),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "verdict": mark.verdict().name() },
        "tests": Vec::from_iter(mark.scores.iter().map(test)),
    });
    format!("{results:#}\n")
}

impl Results {
    /// Takes the folder for students with these names, and removes what an earlier run has said of the class and of others.
    pub fn open<'a>(folder: &Path, names: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let inner = folder.join("students");
        let lock =
            fs::create_dir_all(&inner).and_then(|()| File::open(&inner)).map_err(cannot_write(&inner))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(format!("another run is writing to {}", folder.display()));
        }
        let mut taken = BTreeSet::new();
        let students = Vec::from_iter(names.map(|name| inner.join(folder_name(name, &mut taken))));
        [TABLE, REPORT, GRADESCOPE].into_iter().try_for_each(|name| remove(&folder.join(name)))?;
        for path in fs::read_dir(&inner).map_err(cannot_write(&inner))?.flatten().map(|it| it.path()) {
            if path.join(RECORD).exists() {
                // The record is checked before it is used. The pages are written again from it.
                [FEEDBACK, GRADESCOPE].into_iter().try_for_each(|name| remove(&path.join(name)))?;
                if !students.contains(&path) {
                    remove(&path.join(RECORD))?;
                    fs::remove_dir(path).ok();
                }
            }
        }
        Ok(Self { folder: folder.into(), students, _lock: lock })
    }

    /// The mark that an earlier run has given a student, if all that it depends on is the same.
    pub fn earlier(&self, student: usize, fingerprint: [u8; 32]) -> Option<Mark> {
        let record: Record = series::read(&fs::read(self.students[student].join(RECORD)).ok()?[..]).next()?;
        (record.fingerprint == fingerprint).then_some(record.mark)
    }

    pub fn save(&self, student: usize, record: &Record) -> Result<(), String> {
        let (folder, mut bytes) = (&self.students[student], Vec::new());
        fs::create_dir_all(folder)
            .and_then(|()| series::write(&mut bytes, record))
            .map_err(cannot_write(folder))?;
        write(&folder.join(RECORD), bytes)?;
        write(&folder.join(FEEDBACK), pages::feedback(record))?;
        write(&folder.join(GRADESCOPE), gradescope(record))
    }

    fn table(&self, records: &[Record]) -> Result<Vec<u8>, csv::Error> {
        // Excel needs the byte order mark. It sticks to the first heading in other readers, so that is not `name`.
        let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let checks = records.iter().take(1).flat_map(|it| &it.mark.scores).map(|it| cell(&it.title));
        let headings =
            ["number", "name", "verdict", "points", "out_of", "remarks", "feedback"].map(String::from);
        table.write_record(headings.into_iter().chain(checks))?;
        for (number, (Record { name, mark, .. }, folder)) in records.iter().zip(&self.students).enumerate() {
            let ([points, most], remarks) =
                (mark.points().map(|it| it.to_string()), Vec::from_iter(mark.remarks()).join(" "));
            let feedback =
                folder.strip_prefix(&self.folder).unwrap_or(folder).join(FEEDBACK).display().to_string();
            let cells = [
                (number + 1).to_string(),
                cell(name),
                mark.verdict().name().into(),
                points,
                most,
                cell(&remarks),
                feedback,
            ];
            table.write_record(
                cells.into_iter().chain(mark.scores.iter().map(|it| it.points().to_string())),
            )?;
        }
        table.into_inner().map_err(|error| error.into_error().into())
    }

    /// Writes the files about the whole class. Returns the report's path.
    pub fn finish(&self, records: &[Record], summary: &str) -> Result<PathBuf, String> {
        write(&self.folder.join(REPORT), pages::report(records, summary))?;
        if let [only] = records {
            write(&self.folder.join(GRADESCOPE), gradescope(only))?;
        }
        write(&self.folder.join(TABLE), self.table(records).map_err(|error| error.to_string())?)?;
        Ok(self.folder.join(REPORT))
    }
}
