//! Keeps the host's binaries of linked programs on disk, so that a later start needs no compiler.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use glow::{HasContext, ProgramBinary};

use super::{Glow, Host, ProgramSource};

/// Past this many, of about 10 KiB each, the folder starts anew.
const MOST_FILES: usize = 4096;

/// The user's folder for files of ours that can be made again.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(named.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("glclassic"))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub(super) struct BinaryCache {
    folder: PathBuf,
    /// Tells hosts and their versions apart.
    host: u64,
}

/// The file of one program: a checksum, the binary's format, and the binary. The sum also covers the host and the source.
pub(super) struct BinaryFile {
    path: PathBuf,
    key: u64,
}

impl BinaryCache {
    /// Mesa has no binaries while its own cache is turned off. The host must be current.
    pub fn of(host: &Host) -> Option<Self> {
        let gl = &host.glow;
        let is_offered = host.has("GL_ARB_get_program_binary") || (gl.version().is_embedded && !host.bare);
        // SAFETY: see the module's note.
        unsafe {
            let folder = cache_folder()
                .filter(|_| is_offered && gl.get_parameter_i32(glow::NUM_PROGRAM_BINARY_FORMATS) > 0)?;
            let names =
                [glow::VENDOR, glow::RENDERER, glow::VERSION].map(|name| gl.get_parameter_string(name));
            Some(Self { folder: folder.join("programs"), host: hash(names) })
        }
    }

    pub fn file(&self, source: &ProgramSource) -> BinaryFile {
        let ProgramSource { vertex, geometry, fragment, attributes, captured, .. } = source;
        let key = hash((self.host, vertex, geometry, fragment, attributes, captured));
        BinaryFile { path: self.folder.join(format!("{key:016x}")), key }
    }
}

impl BinaryFile {
    fn read(&self) -> Option<ProgramBinary> {
        let bytes = fs::read(&self.path).ok()?;
        let (sum, rest) = bytes.split_first_chunk()?;
        let (format, binary) =
            rest.split_first_chunk().filter(|_| hash((self.key, rest)).to_le_bytes() == *sum)?;
        Some(ProgramBinary { format: u32::from_le_bytes(*format), buffer: binary.into() })
    }

    /// Says whether the program is now linked. A host may refuse any binary, and the program can then be linked as usual.
    pub fn load(&self, gl: &Glow, program: glow::Program) -> bool {
        // SAFETY: see the module's note. The checksum shows that this host made the binary.
        self.read().is_some_and(|binary| unsafe {
            gl.program_binary(program, &binary);
            gl.get_program_link_status(program)
        })
    }

    /// A file that cannot be written, or is written only in part, costs the next start a compilation.
    pub fn save(&self, gl: &Glow, program: glow::Program) {
        // SAFETY: see the module's note.
        let Some(ProgramBinary { format, buffer }) = (unsafe { gl.get_program_binary(program) }) else {
            return;
        };
        let rest = [&format.to_le_bytes()[..], &buffer].concat();
        let bytes = [&hash((self.key, &rest[..])).to_le_bytes()[..], &rest].concat();
        let folder = self.path.parent().expect("it was joined to one");
        if fs::read_dir(folder).is_ok_and(|files| files.count() >= MOST_FILES) {
            _ = fs::remove_dir_all(folder);
        }
        _ = fs::create_dir_all(folder);
        _ = fs::write(&self.path, bytes);
    }
}
