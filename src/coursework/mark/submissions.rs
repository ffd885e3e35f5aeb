//! Reads what a learning platform exports: a folder, a zip or loose files for each student.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs::{self, File},
    io::{self, BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::{
    coursework::lab::{Files, SOURCES, ends_in, source_text},
    files,
    marking::Remark,
    words::tr,
};

/// The most that is unpacked of one submission.
const MOST_BYTES: u64 = 128 << 20;
const MOST_FILES: usize = 20_000;
const LONGEST_PATH: usize = 1000;
const DEEPEST_ZIP: usize = 3;
/// What systems and IDEs leave in a project, which is often most of its size.
const LITTER_FOLDERS: [&str; 5] = ["__MACOSX", ".git", ".vs", "ipch", "CMakeFiles"];
const LITTER: &str = "exe dll lib a o pdb idb ilk sdf ncb pch gch ipch suo db opendb tlog mp4 avi mov";
const OTHER_ARCHIVES: &str = "rar 7z tar gz tgz xz bz2";
/// What a platform or a teacher puts beside the submissions.
const NOTES: &str = "txt csv tsv xls xlsx html htm xml json yml yaml toml md ini db";

pub struct Submission {
    pub name: String,
    /// Each path with the name that it gets among the student's files.
    parts: Vec<(PathBuf, PathBuf)>,
}

fn text_of(name: &std::ffi::OsStr) -> String {
    files::decode(name.as_encoded_bytes()).nfc().collect()
}

/// Splits the name of a loose file into the student's and the file's own. Canvas writes `name_123_456_lab.c`, with `LATE_`
/// after the name if it was, and Blackboard `Lab 1_name_attempt_2027-01-02-03-04-05_lab.c`.
fn owner(file: &str) -> Option<(String, String)> {
    let words = Vec::from_iter(file.split('_'));
    let is_number = |word: &str| word.len() > 3 && word.bytes().all(|it| it.is_ascii_digit());
    let is_stamp =
        |pair: &[&str]| pair.iter().all(|it| is_number(it)) || pair[0] == "attempt" && pair[1].contains('-');
    let at = words[..words.len() - 1].windows(2).skip(1).position(is_stamp)? + 1;
    let student = words[..at + usize::from(is_number(words[at]))].iter().filter(|it| **it != "LATE");
    Some((Vec::from_iter(student.copied()).join("_"), words[at + 2..].join("_")))
}

/// The students in a folder by name, and the names of the notes beside them. The `own` paths are neither.
pub fn list(folder: &Path, own: &[PathBuf]) -> io::Result<(Vec<Submission>, Vec<String>)> {
    let mut paths = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let (mut groups, mut alone, mut notes) =
        (BTreeMap::<String, Vec<(PathBuf, PathBuf)>>::new(), Vec::new(), Vec::new());
    for path in paths {
        let (file, real) =
            (text_of(path.file_name().unwrap_or_default()), path.canonicalize().unwrap_or(path.clone()));
        match owner(&file).filter(|_| !ends_in(&path, "zip") && !ends_in(&path, OTHER_ARCHIVES)) {
            _ if own.contains(&real) || file.starts_with('.') || LITTER_FOLDERS.contains(&&*file) => {}
            _ if path.is_dir() => alone.push((file, vec![(real, PathBuf::new())])),
            Some((name, own_name)) => groups.entry(name).or_default().push((path, own_name.into())),
            None if ends_in(&path, NOTES) => notes.push(file),
            None => alone.push((text_of(path.file_stem().unwrap_or_default()), vec![(path, file.into())])),
        }
    }
    for (name, parts) in groups {
        // Two files of one name are two students', whose numbers only looked like a platform's.
        match BTreeSet::from_iter(parts.iter().map(|it| &it.1)).len() == parts.len() {
            true => alone.push((name, parts)),
            false => alone.extend(
                parts.into_iter().map(|it| (text_of(it.0.file_stem().unwrap_or_default()), vec![it])),
            ),
        }
    }
    let mut students = BTreeMap::new();
    for (name, parts) in alone {
        // A folder and a zip of one name are not known to be the same work, so each gets a mark.
        let copies = (2..).map(|number| format!("{name} ({number})"));
        let name = [name.clone()].into_iter().chain(copies).find(|it| !students.contains_key(it));
        students.insert(name.unwrap_or_default(), parts);
    }
    Ok((students.into_iter().map(|(name, parts)| Submission { name, parts }).collect(), notes))
}

/// Gathers files within the limits.
#[derive(Default)]
struct Reader {
    files: Files,
    bytes: u64,
    entries: usize,
}

type Outcome = Result<(), Box<dyn Error>>;

fn is_litter(name: &Path) -> bool {
    ends_in(name, LITTER)
        || name.iter().any(|part| {
            LITTER_FOLDERS.iter().any(|it| part == *it) || part.as_encoded_bytes().starts_with(b"._")
        })
}

/// The path of a zip's entry, which cannot lead out of its folder.
fn inner_path(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|it| !["", ".", ".."].contains(it));
    parts.map(|it| String::from_iter(it.nfc())).collect()
}

impl Reader {
    fn count_entry(&mut self) -> Outcome {
        self.entries += 1;
        if self.entries > MOST_FILES { Err(tr!("too-many-files", count = MOST_FILES).into()) } else { Ok(()) }
    }

    fn read(&mut self, file: impl Read) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut bytes = Vec::new();
        self.bytes += file.take(MOST_BYTES + 1 - self.bytes).read_to_end(&mut bytes)? as u64;
        if self.bytes > MOST_BYTES {
            Err(tr!("too-many-bytes", size = MOST_BYTES >> 20).into())
        } else {
            Ok(bytes)
        }
    }

    /// `depth` is the number of zips that the file is in.
    fn add_file(&mut self, name: &Path, file: impl Read + Seek, depth: usize) -> Outcome {
        if ends_in(name, "zip") && depth < DEEPEST_ZIP {
            let unpacked = self.add_zip(&name.with_extension(""), file, depth + 1);
            return unpacked.map_err(|error| format!("{}: {error}", name.display()).into());
        }
        if name.as_os_str().len() > LONGEST_PATH {
            return Err(io::Error::from(io::ErrorKind::InvalidFilename).into());
        }
        let bytes = self.read(file)?;
        self.files.insert(name.into(), bytes);
        Ok(())
    }

    fn add_zip(&mut self, folder: &Path, file: impl Read + Seek, depth: usize) -> Outcome {
        let (mut zip, mut names, mut contents, mut sources) =
            (ZipArchive::new(file)?, Vec::new(), Vec::new(), String::new());
        for number in 0..zip.len() {
            self.count_entry()?;
            let entry = zip.by_index(number)?;
            let name = entry.name_raw().to_vec();
            let path = inner_path(&String::from_utf8_lossy(&name));
            if entry.is_file() && !is_litter(&path) && path != Path::new("") && !name.contains(&b'\n') {
                let bytes = self.read(entry)?;
                sources.extend((ends_in(&path, SOURCES) && !bytes.is_ascii()).then(|| files::decode(&bytes)));
                names.push(name);
                contents.push(bytes);
            }
        }
        // Windows writes names in its own code page, and does not say which. The right one gives those that the sources use.
        let unused = |names: &Cow<str>| {
            let last_parts = names.rsplit(['\n', '/', '\\']).filter(|it| !it.is_ascii());
            last_parts.take(100).filter(|it| !sources.contains(it)).count()
        };
        let names = names.join(&b'\n');
        let names =
            str::from_utf8(&names).ok().map(Cow::from).or_else(|| files::readings(&names).min_by_key(unused));
        let names = names.unwrap_or_default();
        names.split('\n').zip(contents).try_for_each(|(name, bytes)| {
            // They are counted again as they are added.
            self.bytes -= bytes.len() as u64;
            self.add_file(&folder.join(inner_path(name)), Cursor::new(bytes), depth)
        })
    }

    /// Links are not followed, since one may lead to the solution.
    fn add(&mut self, path: &Path, name: &Path) -> Outcome {
        self.count_entry()?;
        let kind = path.symlink_metadata()?.file_type();
        if is_litter(name) {
            return Ok(());
        } else if kind.is_file() {
            return self.add_file(name, BufReader::new(File::open(path)?), 0);
        }
        let entries = if kind.is_dir() { fs::read_dir(path)?.collect::<Result<_, _>>()? } else { Vec::new() };
        entries.iter().try_for_each(|it| self.add(&it.path(), &name.join(text_of(&it.file_name()))))
    }

    /// The files, without the folders that all of them are in.
    fn finish(self) -> Files {
        let folders =
            self.files.keys().next().and_then(|it| it.parent()).into_iter().flat_map(Path::ancestors);
        let common = folders
            .into_iter()
            .find(|folder| self.files.keys().next_back().is_some_and(|last| last.starts_with(folder)));
        let depth = common.map_or(0, |it| it.iter().count());
        self.files.into_iter().map(|(path, bytes)| (path.iter().skip(depth).collect(), bytes)).collect()
    }
}

impl Submission {
    /// Its files, or why it cannot be built.
    pub fn read(&self) -> Result<Files, Remark> {
        let mut reader = Reader::default();
        let read = self.parts.iter().try_for_each(|(path, name)| reader.add(path, name));
        read.map_err(|error| Remark::fatal(false, tr!("stop-unreadable", error = error.to_string())))?;
        let files = reader.finish();
        match files.keys().find(|it| ends_in(it, OTHER_ARCHIVES)) {
            _ if files.keys().any(|it| ends_in(it, SOURCES)) => Ok(files),
            Some(archive) => Err(Remark::fatal(false, tr!("stop-archive", file = archive.to_string_lossy()))),
            None => Err(Remark::fatal(false, tr!("stop-no-source"))),
        }
    }
}

/// The files of a folder or a zip, or a source file with those beside it that it names.
pub fn read_solution(path: &Path) -> Result<Files, Box<dyn Error>> {
    let (mut reader, path) = (Reader::default(), path.canonicalize()?);
    let name = Path::new(path.file_name().unwrap_or_default());
    reader.add(&path, name)?;
    if ends_in(name, SOURCES) && path.is_file() {
        let text = source_text(&reader.files).to_lowercase();
        for entry in fs::read_dir(path.with_file_name(""))? {
            let (entry, quoted) =
                (entry?, |name: &str| [format!("{name}\""), format!("\"{name}/"), format!("\"{name}\\")]);
            let name = text_of(&entry.file_name());
            if !ends_in(name.as_ref(), SOURCES)
                && quoted(&name.to_lowercase()).iter().any(|it| text.contains(it))
            {
                reader.add(&entry.path(), name.as_ref())?;
            }
        }
    }
    Ok(reader.finish())
}

#[cfg(test)]
mod tests {
    use super::owner;

    #[test]
    fn a_platform_s_prefix_names_the_student() {
        let split = |file| owner(file).map(|(student, file)| format!("{student} {file}"));
        assert_eq!(split("liwei_LATE_40213_918273_my_lab.cpp").unwrap(), "liwei_40213 my_lab.cpp");
        assert_eq!(split("Lab 1_s123_attempt_2027-01-02-03-04-05_lab.c").unwrap(), "Lab 1_s123 lab.c");
        assert_eq!(
            [split("20230001_张三_实验1.zip"), split("lab.c"), split("2023_0001_x.zip")],
            [None, None, None]
        );
    }
}
