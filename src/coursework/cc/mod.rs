//! `glclassic cc`: the system's compiler, with our headers and library, on sources from any system.

mod code_page;
mod data_files;
mod dependencies;
mod dialect;
mod errors;
mod headers;
mod names;
mod options;
mod prelude;
mod project;
mod repairs;
mod sources;
mod tokens;
mod void_main;
mod win32;

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs,
    io::{self, Write},
    os::unix::ffi::{OsStrExt, OsStringExt},
    path::Path,
    process::{Command, ExitCode, ExitStatus, Stdio},
    thread::sleep,
};

use clap::Args;
pub use headers::{install as install_headers, named as own_header, text as header_text};
use options::{Options, Word};
use sources::Copies;

use super::{
    library, memory_file,
    processes::{ProcessTree, TICK},
};
use crate::{
    files::{self, interrupt, output::cannot_write},
    playback::DOCTOR_SYMBOL,
};

/// The exit status when a folder holds several programs.
pub const AMBIGUOUS: u8 = 3;

#[derive(Args)]
#[command(override_usage = "glclassic cc FILES|FOLDER|PROJECT [-o OUT] [COMPILER FLAGS]")]
pub struct Compile {
    /// C or C++ files, a folder or a project file, `-o OUT` [default: a.out], `--no-doctor`, and flags for the compiler, which CC or CXX may name
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true, value_name = "FILES")]
    arguments: Vec<OsString>,
}

pub fn cc(arguments: &Compile) -> Result<ExitCode, Box<dyn Error>> {
    let options = match Options::read(&arguments.arguments) {
        Err(error) if error.is::<project::Ambiguous>() => {
            say!("error: {error}");
            return Ok(ExitCode::from(AMBIGUOUS));
        }
        options => options?,
    };
    let _signal_guard = interrupt::defer();
    let folder = tempfile::tempdir().map_err(cannot_write(&env::temp_dir()))?;
    let include = folder.path().join("include");
    headers::write_temporary(&include).map_err(cannot_write(&include))?;
    let mut copies = Copies::new(folder.path(), &options);

    let has_cpp = options.has_cpp;
    let (variable, usual, package) = if has_cpp { ("CXX", "c++", "g++") } else { ("CC", "cc", "gcc") };
    let mut command = chosen_compiler(variable).unwrap_or_else(|| Command::new(usual));
    // CC may name a script that calls us.
    let compiler = command.env_remove("CC").env_remove("CXX").get_program().to_owned();
    // Visual C merges a global that a header defines for several files.
    command.arg("-fcommon").arg("-I").arg(include);
    command.arg(data_files::COMPILER_FLAG);
    // Findings name their lines. A call that the compiler has turned into a jump would have none.
    command.args(["-g", "-fno-optimize-sibling-calls"]);
    if !arguments
        .arguments
        .iter()
        .any(|it| ["-shared", "-fPIC", "-fpic", "-rdynamic"].iter().any(|flag| it == flag))
    {
        // A lab's `bool close` or `int read` must not replace the C library's function for our library too.
        command.arg("-fvisibility=hidden");
    }
    if has_cpp {
        // Visual C++ allows much of what these do.
        command.args(["-fpermissive", "-Wno-narrowing"]);
    }
    for word in &options.words {
        match word {
            Word::Flag(flag) => command.arg(flag),
            Word::Source(path, language) => {
                command.args(["-x", language.name()]).arg(copies.of_source(path)?).args(["-x", "none"])
            }
        };
    }
    for folder in copies.source_folders() {
        // An include whose name comes from a macro is not rewritten, so the compiler must search here.
        command.arg("-iquote").arg(folder);
    }
    if let Some(out) = &options.out {
        // `-o *.cpp` would overwrite the first source, which is then not among the inputs that are protected.
        let ending = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if ["c", "cc", "cpp", "cxx", "c++", "h", "hh", "hpp"].contains(&ending.as_str()) {
            return Err(format!("{} is a source; give -o another name", out.display()).into());
        }
        command.arg("-o").arg(out);
    }
    let out = options.out.as_deref().or(options.links.then_some("a.out".as_ref()));
    out.map_or(Ok(()), |out| files::check_output(out).map_err(cannot_write(out)))?;
    if copies.has_utf16 {
        // The compiler would quote the original's bytes.
        command.arg("-fno-diagnostics-show-caret");
    }
    if options.links {
        let library = library::find()?;
        let folder = library.parent().unwrap_or(&library);
        command.args(&options.libraries).arg("-L").arg(folder).arg(format!("-l:{}", library::LIBRARY));
        command.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(folder).args(["-lm", "-pthread"]);
        command.arg(data_files::linker_flag());
        // Lazy binding would look to the doctor like a change of the program's variables.
        let mark = format!("-Wl,-z,now,--defsym={DOCTOR_SYMBOL}=1,--export-dynamic-symbol={DOCTOR_SYMBOL}");
        command.args((!options.lacks_doctor).then_some(mark));
    }

    // The linker writes in place. It obeys its last `-o`, while the compiler names other files after the first.
    let mut staging = None;
    if let Some(out) = out.filter(|out| options.links && (out.is_file() || !out.exists())) {
        let beside =
            tempfile::tempdir_in(Path::new(".").join(out).with_file_name("")).map_err(cannot_write(out))?;
        let new = beside.path().join("program");
        command.args(["-Xlinker", "-o", "-Xlinker"]).arg(&new);
        staging = Some((new, out, beside));
    }

    // With its temporary files in our folder, none outlasts a compiler that is killed.
    command.env("LANGUAGE", "C").env("TMPDIR", folder.path());
    command.stdin(if options.reads_stdin { Stdio::inherit() } else { Stdio::null() });
    let (rules, rules_path) = memory_file::create()?;
    if options.prints_rules {
        command.stdout(rules.try_clone()?);
    }
    let mut attempts = Vec::new();
    let (status, messages) = loop {
        let (messages, messages_path) = memory_file::create()?;
        let tree = ProcessTree::start(command.stderr(messages)).map_err(|error| {
            format!("cannot run {}: {error}. On Debian and Ubuntu, install {package}", compiler.display())
        })?;
        let Some(status) = wait(tree)? else { return Ok(ExitCode::FAILURE) };
        let messages = fs::read(messages_path)?;
        if status.success() {
            break (status, messages);
        }
        let may_go_on = attempts.len() < errors::MOST_ROUNDS && copies.repair(&messages)?;
        attempts.push(messages);
        if !may_go_on {
            break (status, errors::clearest(attempts));
        }
    };
    if options.writes_rules {
        io::stdout().write_all(&dependencies::mended(&fs::read(rules_path)?, folder.path(), &copies)).ok();
        dependencies::mend_files(&options, folder.path(), &copies)?;
    }
    io::stderr().write_all(&errors::shown(&messages)).ok();
    if !status.success() {
        if let Some(line) = win32::explain(&messages, copies.has_windows_h) {
            say!("glclassic: {line}");
        }
        return Ok(ExitCode::FAILURE);
    }
    // A flag such as `--version` links nothing.
    if let Some((new, out, _)) = staging.as_ref().filter(|(new, ..)| new.exists()) {
        fs::rename(new, out).map_err(cannot_write(out))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The compiler that CC or CXX names, unless that is this command, as it is under `make CC="glclassic cc"`.
fn chosen_compiler(variable: &str) -> Option<Command> {
    let value = env::var_os(variable)?;
    let words = match Path::new(&value).is_file() {
        true => vec![value],
        false => shlex::bytes::split(value.as_bytes())?.into_iter().map(OsString::from_vec).collect(),
    };
    let own = env::current_exe().unwrap_or_default();
    let is_ours = |word: &OsString| Path::new(word).file_name() == own.file_name();
    let mut command = Command::new(words.first().filter(|_| !words.iter().any(is_ours))?);
    command.args(&words[1..]);
    Some(command)
}

/// Returns `None` if we are interrupted.
fn wait(mut compiler: ProcessTree) -> io::Result<Option<ExitStatus>> {
    loop {
        let status = compiler.status()?;
        if interrupt::is_pending() {
            compiler.terminate();
            return Ok(None);
        } else if status.is_some() {
            return Ok(status);
        }
        sleep(TICK);
    }
}
