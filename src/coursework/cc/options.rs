//! Tells the sources on a compiler's command line from its flags.

use std::{
    collections::VecDeque,
    error::Error,
    ffi::{OsStr, OsString},
    fs,
    os::unix::ffi::{OsStrExt, OsStringExt},
    path::{Path, PathBuf},
};

use super::project;
use crate::files::{self, Tree};

/// The libraries that ours replaces, under their names on all systems.
const OUR_LIBRARIES: &str = "gl glu glut freeglut freeglut_static freeglutd glew opengl opengl32 glu32 glut32 glew32 \
                             glew32s glaux soil soil2 winmm gdi32 user32 kernel32 comdlg32 shell32";
/// Flags whose value is the next word, and might pass for a file or a library.
const WITH_VALUE: &str = "-D -U -L -MT -MQ -include -imacros -isystem -idirafter -isysroot -Xlinker -Xpreprocessor \
                          -Xassembler --param -u -z -T";
/// How the flags start with which build tools ask about the compiler. They need no file.
const QUESTIONS: [&str; 6] = ["--version", "-dump", "-print-", "--print-", "-Wl,-v", "-Wl,--version"];
/// Files of flags may name each other, also in a circle.
const MOST_FLAG_FILES: usize = 100;

#[derive(Clone, Copy)]
pub enum Language {
    C,
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match &*ending_of(path) {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" | "c++" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// What `-x` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "c++",
        }
    }
}

pub fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_header(path: &Path) -> bool {
    ["h", "hh", "hpp", "hxx"].contains(&&*ending_of(path))
}

pub enum Word {
    Source(PathBuf, Language),
    Flag(OsString),
}

#[derive(Default)]
pub struct Options {
    pub words: Vec<Word>,
    /// The linker wants these flags after the files.
    pub libraries: Vec<OsString>,
    pub out: Option<PathBuf>,
    pub include_folders: Vec<PathBuf>,
    pub links: bool,
    pub lacks_doctor: bool,
    /// Whether the compiler is told the sources' encoding.
    pub has_input_charset: bool,
    /// Whether a source or an object is in C++.
    pub has_cpp: bool,
    pub reads_stdin: bool,
    /// Whether the compiler writes rules for make, whether those are its whole output, and the file of `-MF`.
    pub writes_rules: bool,
    pub prints_rules: bool,
    pub rules_file: Option<PathBuf>,
    /// What `-x` has set.
    language: Option<OsString>,
    /// The files in a folder or beside a project that was named.
    handed_in: Tree,
}

/// Keeps the compiler from reading a name as a flag, or as a file of flags.
fn as_path(name: &OsStr) -> PathBuf {
    if matches!(name.as_bytes(), [b'-' | b'@', _, ..] | []) { Path::new(".").join(name) } else { name.into() }
}

fn is_ours(library: &OsStr) -> bool {
    OUR_LIBRARIES.split(' ').any(|ours| library.eq_ignore_ascii_case(ours))
}

impl Options {
    pub fn read(arguments: &[OsString]) -> Result<Self, Box<dyn Error>> {
        let mut options = Self { links: true, ..Self::default() };
        let (mut has_input, mut has_question, mut flag_files) = (false, false, 0);
        let mut arguments = VecDeque::from(arguments.to_vec());
        while let Some(argument) = arguments.pop_front() {
            let (text, path) = (argument.to_string_lossy(), Path::new(&argument));
            let mut value_of = |flag: &str| match &argument.as_bytes()[flag.len()..] {
                [] => arguments.pop_front().ok_or_else(|| format!("{flag} needs a value")),
                joined => Ok(OsStr::from_bytes(joined).into()),
            };
            if text.starts_with('@') && !path.exists() {
                flag_files += 1;
                if flag_files > MOST_FLAG_FILES {
                    return Err(
                        format!("{text} is named by itself, or by too many other files of flags").into()
                    );
                }
                arguments = flags_in(value_of("@")?.as_ref())?.chain(arguments).collect();
            } else if !text.starts_with('-') || text == "-" || path.is_file() {
                has_input |= options.add_file(path)?;
            } else if text.starts_with("-o") {
                options.out = Some(as_path(&value_of("-o")?));
            } else if let Some(flag) = ["-I", "-iquote"].into_iter().find(|flag| text.starts_with(flag)) {
                options.add_include_folder(flag, &value_of(flag)?);
            } else if text.starts_with("-l") {
                let library = value_of("-l")?;
                if !is_ours(&library) {
                    options.libraries.extend(["-l".into(), library]);
                }
            } else if text.starts_with("-x") {
                options.language = Some(value_of("-x")?).filter(|name| name != "none");
            } else if text.starts_with("-MF") {
                let file = value_of("-MF")?;
                options.add_flags(["-MF".as_ref(), &file]);
                options.rules_file = Some(file.into());
            } else if text == "--no-doctor" {
                options.lacks_doctor = true;
            } else if text == "-framework" {
                value_of("-framework")?;
            } else if WITH_VALUE.split(' ').any(|flag| text == flag) {
                let value = value_of(&text)?;
                if ["-include", "-imacros"].contains(&&*text) {
                    files::note_input(&value);
                }
                options.add_flags([&argument, &value]);
            } else if text != "-mwindows" && text != "-mconsole" {
                has_question |= text == "-v" || QUESTIONS.iter().any(|start| text.starts_with(start));
                options.has_input_charset |= text.starts_with("-finput-charset=");
                options.links &= !["-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"].contains(&&*text);
                options.writes_rules |= ["-M", "-MM", "-MD", "-MMD"].contains(&&*text);
                options.prints_rules |= ["-M", "-MM"].contains(&&*text);
                options.add_flags([&argument]);
            }
        }
        options.links &= has_input;
        if has_input || has_question {
            Ok(options)
        } else {
            Err("there is no file to compile; name one such as lab.cpp, or a folder".into())
        }
    }

    /// A header that was handed in, but is not where the includer or the project says. Between brackets, a name may
    /// mean one of the system's, so all its parts must match.
    pub fn stray_header(&self, name: &[u8], is_quoted: bool, includer: &Path) -> Option<PathBuf> {
        let (found, shared) = self.handed_in.matches(name);
        let parts = name.split(|byte| b"/\\".contains(byte)).filter(|part| !part.is_empty()).count();
        let is_installed = Path::new("/usr/include").join(OsStr::from_bytes(name)).exists();
        let fits = name.contains(&b'.') && (is_quoted || shared >= parts && !is_installed);
        project::nearest(found, includer).filter(|_| fits).map(PathBuf::from)
    }

    fn add_flags<const N: usize>(&mut self, flags: [&OsStr; N]) {
        self.words.extend(flags.map(|flag| Word::Flag(flag.into())));
    }

    fn add_include_folder(&mut self, flag: &str, folder: &OsStr) {
        let folder = as_path(folder);
        self.add_flags([flag.as_ref(), folder.as_os_str()]);
        self.include_folders.push(folder);
    }

    fn add_source(&mut self, path: PathBuf, language: Language) {
        self.has_cpp |= matches!(language, Language::Cpp);
        self.words.push(Word::Source(path, language));
    }

    /// Returns whether the file is passed to the compiler. A header is not, since the sources include it.
    fn add_file(&mut self, path: &Path) -> Result<bool, Box<dyn Error>> {
        files::note_input(path);
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let (stem, endings) = name.split_once('.').unwrap_or_default();
        let is_library =
            ["so", "a", "lib", "dll", "dylib"].contains(&endings.split('.').next().unwrap_or_default());
        let chosen =
            [Language::C, Language::Cpp].into_iter().find(|it| self.language == Some(it.name().into()));
        let language = if self.language.is_some() { chosen } else { Language::of(path) };

        if project::is_project(path) {
            let (project, tree) = project::read(path)?;
            self.handed_in.files.extend(tree.files);
            // These come after the system's, since a project may bring headers of Windows under the same names.
            project.include_folders.iter().for_each(|it| self.add_include_folder("-idirafter", it.as_ref()));
            project.defines.iter().for_each(|define| self.add_flags(["-D".as_ref(), define.as_ref()]));
            project.sources.into_iter().for_each(|(path, language)| self.add_source(path, language));
            self.words.extend((project.is_cpp20 && self.has_cpp).then(|| Word::Flag("-std=gnu++20".into())));
        } else if let Some(language) = language.filter(|_| path != "-") {
            self.add_source(path.into(), language);
        } else if self.language.is_none() && is_header(path) {
            return Ok(false);
        } else if is_library && is_ours(stem.trim_start_matches("lib").as_ref()) {
            // CMake names the system's libraries by their paths.
            return Ok(false);
        } else {
            self.reads_stdin |= path == "-";
            self.has_cpp |= matches!(chosen, Some(Language::Cpp)) || is_cpp_object(path);
            let language = self.language.clone().unwrap_or("none".into());
            self.add_flags(["-x".as_ref(), &language, as_path(path.as_os_str()).as_os_str()]);
        }
        Ok(true)
    }
}

fn flags_in(file: &Path) -> Result<impl Iterator<Item = OsString> + use<>, String> {
    let text = files::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let words =
        shlex::bytes::split(&text).ok_or_else(|| format!("a quote in {} is not closed", file.display()))?;
    Ok(words.into_iter().map(OsString::from_vec))
}

/// Whether an object or an archive has a symbol of C++, and so needs that language's library.
fn is_cpp_object(path: &Path) -> bool {
    let bytes = if ["o", "obj", "a"].contains(&&*ending_of(path)) {
        fs::read(path).unwrap_or_default()
    } else {
        vec![]
    };
    [&b"\0_Z"[..], b"__gxx_", b"__cxa_", b"GNU C++"]
        .iter()
        .any(|mark| memchr::memmem::find(&bytes, mark).is_some())
}
