//! The program that a folder or a project file stands for.

mod formats;
mod leftovers;
mod scan;

use std::{
    collections::BTreeSet,
    error::Error,
    path::{Path, PathBuf},
};

use formats::Listing;

use super::options::{Language, ending_of, is_header};
use crate::files::{self, Tree};

/// Defines that would make a source take this system for the one that it was written on, or that only one of the
/// project's configurations has.
const DROPPED_DEFINES: &str =
    "WIN32 _WIN32 __WIN32__ WIN64 _WIN64 WINDOWS _WINDOWS __APPLE__ UNICODE _UNICODE _DEBUG NDEBUG";

/// There is more than one program, and only a person can choose.
#[derive(Debug, thiserror::Error)]
#[error("{} holds several {what}: {}. Name the one to build", place.display(), names.join(", "))]
pub struct Ambiguous {
    place: PathBuf,
    what: &'static str,
    names: Vec<String>,
}

#[derive(Default)]
pub struct Project {
    pub sources: Vec<(PathBuf, Language)>,
    pub include_folders: Vec<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    /// Whether it asks for a later C++ than the compiler's default.
    pub is_cpp20: bool,
    /// The sources that are listed, but were not handed in.
    missing: Vec<String>,
}

pub fn is_project(path: &Path) -> bool {
    path.is_dir() || is_solution(path) || formats::ENDINGS.contains(&&*ending_of(path))
}

fn is_solution(path: &Path) -> bool {
    ["sln", "slnx"].contains(&&*ending_of(path))
}

/// Also returns all that was handed in, where headers may be looked for.
pub fn read(path: &Path) -> Result<(Project, Tree), Box<dyn Error>> {
    let root = if path.is_dir() { path.into() } else { solution_folder(path) };
    let tree = Tree::of([root.clone()]);
    let mut project = if path.is_dir() {
        // The student's own folder may be named like a library.
        let foreign = leftovers::folders(&tree, &root);
        let own = tree.files.iter().filter(|file| !foreign.iter().any(|folder| file.starts_with(folder)));
        match in_folder(path, &Vec::from_iter(own), &tree)? {
            project if foreign.is_empty() || project.main().is_some() => project,
            _ => in_folder(path, &Vec::from_iter(&tree.files), &tree)?,
        }
    } else if is_solution(path) {
        let text = files::decode(&files::read(path).map_err(|error| unreadable(path, error))?).into_owned();
        let listed = formats::in_solution(&text).filter_map(|name| locate(&root, name, &tree));
        let projects = listed.map(|file| Ok((Project::load(&file, &tree)?, file)));
        the_program(path, projects.collect::<Result<_, String>>()?)?.unwrap_or_default()
    } else {
        Project::load(path, &tree)?
    };
    for name in project.missing.drain(..) {
        say!("glclassic: the project lists {name}, which is missing; it is built without that file");
    }
    if project.sources.is_empty() {
        return Err(format!("{} has no C or C++ source to build", path.display()).into());
    }
    Ok((project, tree))
}

/// Visual Studio puts a project in a folder below its solution's.
fn solution_folder(project: &Path) -> PathBuf {
    let folder = project.with_file_name("");
    let mut above = folder.join("..").read_dir().into_iter().flatten().flatten();
    let is_below = ending_of(project).starts_with("vc") && above.any(|it| is_solution(&it.path()));
    if is_below { folder.join("..") } else { folder }
}

fn in_folder(folder: &Path, own: &[&PathBuf], tree: &Tree) -> Result<Project, Ambiguous> {
    let mut projects = Vec::new();
    for ending in formats::ENDINGS {
        for &file in own.iter().filter(|file| ending_of(file) == ending) {
            match Project::load(file, tree) {
                Ok(project) => projects.push((project, file.clone())),
                Err(error) => say!("glclassic: {error}; that project is ignored"),
            }
        }
    }
    if let Some(project) = the_program(folder, projects)? {
        return Ok(project);
    }

    let sources = own.iter().filter_map(|&file| Some((file.clone(), Language::of(file)?)));
    let mut project = Project { sources: sources.collect(), ..Project::default() };
    project.drop_needless(own.iter().copied().filter(|file| is_header(file)), tree);
    let mut texts = BTreeSet::new();
    project.sources.retain(|(file, _)| texts.insert(scan::text_of(file)));
    let mains = project.sources.iter().filter(|(file, _)| scan::has_main(file));
    match Vec::from_iter(mains.map(|(file, _)| file.display().to_string())) {
        names if names.len() > 1 => {
            Err(Ambiguous { place: folder.into(), what: "files with a `main`", names })
        }
        _ => Ok(project),
    }
}

/// The first of the projects that build a program, if all of those build the same.
fn the_program(place: &Path, mut projects: Vec<(Project, PathBuf)>) -> Result<Option<Project>, Ambiguous> {
    let mut mains = BTreeSet::new();
    projects.retain(|(project, _)| project.main().is_some_and(|main| mains.insert(main.canonicalize().ok())));
    if projects.len() > 1 {
        let names = projects.iter().map(|(_, file)| file.display().to_string()).collect();
        return Err(Ambiguous { place: place.into(), what: "projects", names });
    }
    Ok(projects.pop().map(|(project, _)| project))
}

fn unreadable(path: &Path, error: impl Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

/// A few names are too little to show their code page, so the one counts in which most of them exist.
fn listing_of(path: &Path, exists: impl Fn(&str) -> bool) -> Result<Listing, String> {
    let bytes = files::read(path).map_err(|error| unreadable(path, error))?;
    let mut listings = files::readings(&bytes).map(|text| Listing::parse(&ending_of(path), &text));
    let first = listings.next().transpose().map_err(|error| unreadable(path, error))?.unwrap_or_default();
    let found =
        |listing: &Listing| listing.files.iter().filter(|it| !it.0.is_ascii() && exists(&it.0)).count();
    Ok(listings.flatten().fold(first, |best, next| if found(&next) > found(&best) { next } else { best }))
}

impl Project {
    fn load(path: &Path, tree: &Tree) -> Result<Self, String> {
        let mut project = Self::default();
        project.add(path, tree, &mut BTreeSet::new())?;
        let mut seen = BTreeSet::new();
        project.sources.retain(|(file, _)| seen.insert(file.canonicalize().ok()));
        project.drop_needless([].into_iter(), tree);
        let mut names = BTreeSet::from_iter(DROPPED_DEFINES.split(' ').map(String::from));
        project.defines.retain(|define| {
            let name = define.split('=').next().unwrap_or_default();
            let is_name = name.starts_with(|it: char| !it.is_ascii_digit())
                && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
            is_name && !define.contains("$(") && names.insert(name.into())
        });
        Ok(project)
    }

    fn add(&mut self, path: &Path, tree: &Tree, seen: &mut BTreeSet<Option<PathBuf>>) -> Result<(), String> {
        if !seen.insert(path.canonicalize().ok()) {
            return Ok(());
        }
        let folder = path.with_file_name("");
        let listing = listing_of(path, |name| locate(&folder, name, tree).is_some())?;
        for (name, is_cpp) in listing.files {
            let name = name.trim().trim_matches('"');
            let Some(language) = Language::of(name.as_ref()) else { continue };
            let found = match name.split_once('*') {
                Some((start, rest)) => matching(&folder, start, rest, tree),
                None => Vec::from_iter(locate(&folder, name, tree)),
            };
            self.missing.extend(found.is_empty().then(|| name.into()));
            self.sources
                .extend(found.into_iter().map(|it| (it, if is_cpp { Language::Cpp } else { language })));
        }
        self.include_folders
            .extend(listing.include_folders.iter().filter_map(|it| include_folder(&folder, it)));
        self.defines.extend(listing.defines);
        self.is_cpp20 |= listing.is_cpp20;
        let libraries = listing.references.iter().filter_map(|name| locate(&folder, name, tree));
        for library in libraries.filter(|it| !it.ends_with("freeglut.vcxproj")) {
            self.add(&library, tree, seen)?;
        }
        Ok(())
    }

    fn main(&self) -> Option<&Path> {
        self.sources.iter().map(|(file, _)| &**file).find(|file| scan::has_main(file))
    }

    /// Drops the sources that our library replaces, and those that another source or one of `headers` includes.
    fn drop_needless<'a>(&mut self, headers: impl Iterator<Item = &'a PathBuf>, tree: &Tree) {
        let mut included = BTreeSet::new();
        for file in Vec::from_iter(headers).into_iter().chain(self.sources.iter().map(|(file, _)| file)) {
            let names = scan::included_sources(file);
            included.extend(names.iter().filter_map(|name| nearest(tree.matches(name).0, file)));
        }
        self.sources.retain(|(file, _)| !included.contains(&**file) && !leftovers::is_replaced(file));
    }
}

/// The one of the files that shares the most folders with `to`.
pub fn nearest<'a>(files: Vec<&'a Path>, to: &Path) -> Option<&'a Path> {
    files.into_iter().rev().max_by_key(|file| file.iter().zip(to).take_while(|(a, b)| a == b).count())
}

/// What follows a macro such as `$(ProjectDir)`. Those that matter stand for the project's folder or the one above.
fn without_macro(name: &str) -> &str {
    let name = name.trim().trim_matches('"');
    name.rfind("$(").and_then(|at| name[at..].split_once(')')).map_or(name, |(_, rest)| rest)
}

/// Finds a file that a project in `folder` lists.
fn locate(folder: &Path, name: &str, tree: &Tree) -> Option<PathBuf> {
    let here = || Some(PathBuf::from(name)).filter(|path| path.is_absolute());
    let name = without_macro(name);
    let exact = files::follow(folder, name).or_else(here).filter(|path| path.is_file());
    exact.or_else(|| nearest(tree.matches(name.as_bytes()).0, folder).map(PathBuf::from))
}

/// The files of a pattern such as `src\*.cpp` or `src\**\*.cpp`, which is given split at its first star.
fn matching(folder: &Path, start: &str, rest: &str, tree: &Tree) -> Vec<PathBuf> {
    let Some(top) = files::follow(folder, without_macro(start)) else { return Vec::new() };
    let is_inside = |file: &Path| {
        if rest.starts_with('*') { file.starts_with(&top) } else { file.parent() == Some(&top) }
    };
    let ending = ending_of(format!("*{rest}").as_ref());
    tree.files.iter().filter(|file| is_inside(file) && ending_of(file) == ending).cloned().collect()
}

/// Of an absolute path, the longest end that leads from the project's folder or from the one above counts.
fn include_folder(folder: &Path, name: &str) -> Option<PathBuf> {
    let name = Some(without_macro(name)).filter(|name| !name.is_empty() && !name.starts_with('%'))?;
    let is_absolute = name.starts_with(['/', '\\']) || name.contains(':');
    let ends = name
        .match_indices(['/', '\\'])
        .map(|(at, _)| &name[at + 1..])
        .filter(|end| is_absolute && !end.is_empty());
    let mut places =
        [name].into_iter().chain(ends).flat_map(|end| [(folder.into(), end), (folder.join(".."), end)]);
    places.find_map(|(from, end): (PathBuf, _)| {
        files::follow(&from, end).filter(|it| Path::new(".").join(it).is_dir())
    })
}
