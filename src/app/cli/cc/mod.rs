//! `glclassic cc`: the system's compiler, with our headers and library, on sources from any system.

mod headers;
mod options;
mod sources;
mod void_main;
mod win32;

use std::{
    env,
    error::Error,
    ffi::OsString,
    io::{self, Write},
    process::{Command, ExitCode, Stdio},
};

use clap::Args;
pub use headers::write as write_headers;
use options::{Language, Options, Word};
use sources::Copies;

use super::{files::is_same_file, links};

#[derive(Args)]
#[command(override_usage = "glclassic cc FILES... [-o OUT] [COMPILER FLAGS]")]
pub struct Compile {
    /// C or C++ files, `-o OUT` [default: a.out], and flags for the compiler, which CC or CXX may name
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true, value_name = "FILES")]
    arguments: Vec<OsString>,
}

pub fn cc(arguments: &Compile) -> Result<ExitCode, Box<dyn Error>> {
    let options = Options::read(&arguments.arguments)?;
    let folder = tempfile::tempdir()?;
    let include = folder.path().join("include");
    write_headers(&include)?;
    let mut copies = Copies::new(folder.path(), &options.include_folders);

    let has_cpp = options.words.iter().any(|word| matches!(word, Word::Source(_, Language::Cpp)));
    let (variable, usual, package) = if has_cpp { ("CXX", "c++", "g++") } else { ("CC", "cc", "gcc") };
    let compiler = env::var_os(variable).filter(|name| !name.is_empty()).unwrap_or(usual.into());
    let mut command = Command::new(&compiler);
    // Visual C merges a global that a header defines for several files.
    command.arg("-fcommon").arg("-I").arg(include);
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
        // For an include whose name comes from a macro.
        command.arg("-iquote").arg(folder);
    }
    if let Some(out) = &options.out {
        // `-o *.cpp` leaves the first file out of the sources.
        let ending = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if ["c", "cc", "cpp", "cxx", "c++", "h", "hh", "hpp"].contains(&ending.as_str())
            || copies.originals().any(|original| is_same_file(original, out))
        {
            return Err(format!("{} is a source; give -o another name", out.display()).into());
        }
        command.arg("-o").arg(out);
    }
    if copies.has_utf16 {
        // The compiler would quote the original's bytes.
        command.arg("-fno-diagnostics-show-caret");
    }
    if options.links {
        let library = links::library()?;
        let folder = library.parent().unwrap_or(&library);
        command.args(&options.libraries).arg("-L").arg(folder).arg(format!("-l:{}", links::LIBRARY));
        command.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(folder).args(["-lm", "-pthread"]);
    }

    let output = command.env("LANGUAGE", "C").stdout(Stdio::inherit()).output().map_err(|error| {
        format!("cannot run {}: {error}. On Debian and Ubuntu, install {package}", compiler.display())
    })?;
    io::stderr().write_all(&output.stderr)?;
    if output.status.success() {
        return Ok(ExitCode::SUCCESS);
    }
    if let Some(line) = win32::explain(&String::from_utf8_lossy(&output.stderr), copies.has_windows_h) {
        eprintln!("glclassic: {line}");
    }
    Ok(ExitCode::FAILURE)
}
