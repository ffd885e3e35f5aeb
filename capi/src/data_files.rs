//! Finds the files that a program names as on its author's machine, and reads text as Windows does.
//!
//! `glclassic cc` has the linker send the program's own calls here, so the driver and the system's libraries open their
//! files as always. Each function has the contract of the one that it wraps.

use std::{
    collections::BTreeMap,
    env,
    ffi::{CStr, CString, OsStr, c_char, c_int, c_void},
    fs::{self, File},
    io::{self, Read, Write},
    mem,
    os::{
        fd::AsRawFd,
        unix::{
            ffi::{OsStrExt, OsStringExt},
            fs::OpenOptionsExt,
        },
    },
    path::{Path, PathBuf},
    sync::Mutex,
};

use glclassic::files::{self, Tree};
use libc::FILE;

use crate::{lock, winsys};

/// What is known while the program stays in one working folder. A program may try a missing file in every frame.
struct Search {
    /// The working folder, and then the program's.
    roots: Vec<PathBuf>,
    tree: Option<Tree>,
    answers: BTreeMap<PathBuf, Option<PathBuf>>,
}

/// The file to read for a name that does not exist, if one clearly stands for it.
pub(crate) fn stand_in(name: &Path) -> Option<PathBuf> {
    static SEARCH: Mutex<Option<Search>> = Mutex::new(None);
    let is_missing = fs::metadata(name).is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
    if !is_missing || ["/dev", "/proc", "/sys"].iter().any(|folder| name.starts_with(folder)) {
        return None;
    }
    let (here, mut search) = (env::current_dir().ok()?, lock(&SEARCH));
    search.take_if(|search| search.roots[0] != here);
    let search = search.get_or_insert_with(|| {
        let beside =
            env::current_exe().ok().and_then(|it| Some(it.parent()?.into())).filter(|it| *it != here);
        Search { roots: [here].into_iter().chain(beside).collect(), tree: None, answers: BTreeMap::new() }
    });
    if !search.answers.contains_key(name) {
        let answer = search.answer(name.as_os_str().as_bytes());
        search.answers.insert(name.into(), answer);
    }
    search.answers[name].clone()
}

impl Search {
    fn answer(&mut self, name: &[u8]) -> Option<PathBuf> {
        let text = files::decode(name);
        let is_relative = !text.starts_with(['/', '\\']) && !text.contains(':');
        let from = |root: &PathBuf| files::follow(root, &text).filter(|file| is_relative && file.is_file());
        let mut found = Vec::from_iter(self.roots.iter().find_map(from));
        if found.is_empty() {
            let tree = self.tree.get_or_insert_with(|| Tree::of(self.roots.clone()));
            found.extend(tree.matches(name).0.into_iter().map(PathBuf::from));
        }
        let first = found.first()?;
        let shown = |file: &PathBuf| file.strip_prefix(&self.roots[0]).unwrap_or(file).display().to_string();
        // Students copy their textures beside the program too, as into Visual Studio's `Debug`.
        let is_clear = found[1..].iter().all(|other| fs::read(other).ok() == fs::read(first).ok());
        let outcome = match is_clear {
            true => format!("{} is read instead", shown(first)),
            false => format!("it could mean any of {}", Vec::from_iter(found.iter().map(shown)).join(", ")),
        };
        winsys::print(&format!(
            "glclassic: the program opens \"{}\", which does not exist; {outcome}\n",
            text.trim()
        ));
        is_clear.then(|| first.clone())
    }
}

/// A temporary copy of a text whose lines all end in CRLF, with LF in their place. Any other file has none, since labs
/// for Linux open their images in text mode too.
fn with_plain_line_ends(name: &Path) -> Option<File> {
    const SAMPLE: u64 = 1 << 16;
    const LARGEST: u64 = 1 << 28;
    let is_dos_text = |bytes: &[u8]| {
        bytes.iter().all(|byte| *byte >= b' ' || byte.is_ascii_whitespace())
            && bytes.windows(2).all(|pair| pair[1] != b'\n' || pair[0] == b'\r')
            && bytes.iter().position(|byte| *byte == b'\n').is_some_and(|at| at > 0)
    };
    // Looking into a pipe would take its bytes from the program.
    fs::metadata(name).ok().filter(|it| it.is_file() && (1..LARGEST).contains(&it.len()))?;
    let (file, mut bytes) = (File::open(name).ok()?, Vec::new());
    for most in [SAMPLE, LARGEST] {
        (&file).take(most).read_to_end(&mut bytes).ok().filter(|_| is_dos_text(&bytes))?;
    }
    let lines =
        Vec::from_iter(bytes.split(|byte| *byte == b'\n').map(|it| it.strip_suffix(b"\r").unwrap_or(it)));
    // The marker's sandbox refuses files in memory, so this is a temporary one without a name.
    let mut copy = File::options().write(true).custom_flags(libc::O_TMPFILE).open(env::temp_dir()).ok()?;
    copy.write_all(&lines.join(&b'\n')).ok().map(|()| copy)
}

/// What to open in place of the program's name.
struct Substitute {
    name: CString,
    /// The name of a temporary copy lasts only as long as this.
    _copy: Option<File>,
}

fn name_of(substitute: &Option<Substitute>, own: *const c_char) -> *const c_char {
    substitute.as_ref().map_or(own, |it| it.name.as_ptr())
}

/// # Safety
/// `name` is null or a C string.
unsafe fn for_c(name: *const c_char, only_reads: bool, is_text: bool) -> Option<Substitute> {
    // SAFETY: the caller's promise.
    let name = (only_reads && !name.is_null()).then(|| unsafe { CStr::from_ptr(name) })?;
    let name = Path::new(OsStr::from_bytes(name.to_bytes()));
    let found = stand_in(name);
    let copy = is_text.then(|| with_plain_line_ends(found.as_deref().unwrap_or(name))).flatten();
    let copy_path = copy.as_ref().map(|it| PathBuf::from(format!("/proc/self/fd/{}", it.as_raw_fd())));
    let name =
        CString::new(copy_path.filter(|it| it.exists()).or(found)?.into_os_string().into_vec()).ok()?;
    Some(Substitute { name, _copy: copy })
}

/// # Safety
/// Both are null or C strings.
unsafe fn for_stdio(name: *const c_char, mode: *const c_char) -> Option<Substitute> {
    // SAFETY: the caller's promise.
    unsafe {
        let mode = (!mode.is_null()).then(|| CStr::from_ptr(mode).to_bytes())?;
        for_c(name, mode.starts_with(b"r") && !mode.contains(&b'+'), !mode.contains(&b'b'))
    }
}

// `cc` asks the system's headers for the names that end in 64, which no student gives to a variable.

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_fopen64(name: *const c_char, mode: *const c_char) -> *mut FILE {
    // SAFETY: see the module's note.
    unsafe { libc::fopen(name_of(&for_stdio(name, mode), name), mode) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_freopen64(
    name: *const c_char,
    mode: *const c_char,
    file: *mut FILE,
) -> *mut FILE {
    // SAFETY: see the module's note.
    unsafe { libc::freopen(name_of(&for_stdio(name, mode), name), mode, file) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_open64(name: *const c_char, flags: c_int, mode: c_int) -> c_int {
    let only_reads =
        flags & (libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC | libc::O_DIRECTORY) == libc::O_RDONLY;
    // SAFETY: see the module's note. On Linux an optional argument comes where a declared one does.
    unsafe { libc::open(name_of(&for_c(name, only_reads, false), name), flags, mode) }
}

/// Bits of libstdc++'s `openmode`.
const APPEND: c_int = 1;
const BINARY: c_int = 4;
const IN: c_int = 8;
const OUT: c_int = 16;
const TRUNCATE: c_int = 32;

/// Calls a constructor or an `open` of libstdc++'s. `is_string` tells a `std::string` from a C string.
///
/// # Safety
/// The arguments suit the function of that `symbol`, which ends in a zero.
unsafe fn open_stream(
    symbol: &str,
    stream: *mut c_void,
    name: *const c_void,
    is_string: bool,
    mode: c_int,
) -> usize {
    type Open = unsafe extern "C-unwind" fn(*mut c_void, *const c_void, c_int) -> usize;
    // SAFETY: the caller's promise. A `std::string` starts with its text and its length, and only the text is read.
    unsafe {
        let Some(open) = mem::transmute::<*mut c_void, Option<Open>>(libc::dlsym(
            libc::RTLD_DEFAULT,
            symbol.as_ptr().cast(),
        )) else {
            std::process::abort()
        };
        let text = if is_string { *name.cast() } else { name.cast() };
        // An `ifstream` adds `IN` by itself.
        let may_read = (mode & IN != 0 || symbol.contains("ifstream")) && mode & (APPEND | TRUNCATE) == 0;
        let substitute = for_c(text, may_read, mode & (BINARY | OUT) == 0);
        let Some(Substitute { name: found, .. }) = &substitute else { return open(stream, name, mode) };
        let string = [found.as_ptr() as usize, found.count_bytes(), found.count_bytes(), 0];
        // An `fstream` asks to write unless it is told otherwise, but a file that we chose is only read.
        open(stream, if is_string { string.as_ptr().cast() } else { found.as_ptr().cast() }, mode & !OUT)
    }
}

macro_rules! streams {
    ($($start:literal)*) => {$(
        streams!(@one concat!($start, "EPKcSt13_Ios_Openmode"), false);
        streams!(@one concat!($start, "ERKNSt7__cxx1112basic_stringIcS1_SaIcEEESt13_Ios_Openmode"), true);
    )*};
    (@one $symbol:expr, $is_string:literal) => {
        const _: () = {
            #[unsafe(export_name = concat!("__wrap_", $symbol))]
            unsafe extern "C-unwind" fn open(stream: *mut c_void, name: *const c_void, mode: c_int) -> usize {
                // SAFETY: see the module's note.
                unsafe { open_stream(concat!($symbol, "\0"), stream, name, $is_string, mode) }
            }
        };
    };
}

// `src/coursework/cc/data_files.rs` lists the same.
streams! {
    "_ZNSt14basic_ifstreamIcSt11char_traitsIcEEC1"
    "_ZNSt14basic_ifstreamIcSt11char_traitsIcEE4open"
    "_ZNSt13basic_fstreamIcSt11char_traitsIcEEC1"
    "_ZNSt13basic_fstreamIcSt11char_traitsIcEE4open"
    "_ZNSt13basic_filebufIcSt11char_traitsIcEE4open"
}
