//! Makes the rules that `-MD` and its kin write name the user's files, and not our temporary copies.

use std::{
    env,
    ffi::OsStr,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{
    options::{Options, Word},
    sources::Copies,
};
use crate::files::{self, output::cannot_write};

/// Mends the files in which the compiler may have left rules.
pub fn mend_files(options: &Options, folder: &Path, copies: &Copies) -> Result<(), String> {
    let mut places = Vec::from_iter(options.rules_file.iter().chain(&options.out).cloned());
    places.extend(options.out.iter().map(|out| out.with_extension("d")));
    for word in &options.words {
        if let Word::Source(source, _) = word {
            let name = PathBuf::from(source.with_extension("d").file_name().unwrap_or_default());
            places.extend([format!("a-{}", name.display()).into(), name]);
        }
    }
    for place in places.iter().filter(|it| it.is_file()) {
        let is_program = Some(place) == options.out.as_ref() && !options.prints_rules;
        let rules = if is_program { Vec::new() } else { fs::read(place).unwrap_or_default() };
        let new = mended(&rules, folder, copies);
        if new != rules {
            files::write(place, new).map_err(cannot_write(place))?;
        }
    }
    Ok(())
}

/// Our own headers in `folder` are left out, as the system's are.
pub fn mended(rules: &[u8], folder: &Path, copies: &Copies) -> Vec<u8> {
    let (start, here) = (escaped(folder), env::current_dir().unwrap_or_default());
    let (mut out, mut rest) = (Vec::new(), rules);
    while let Some(at) = memchr::memmem::find(rest, &start) {
        out.extend(&rest[..at]);
        rest = &rest[at + start.len()..];
        let is_end = |at: &usize| b" :\n".contains(&rest[*at]) && (*at == 0 || rest[at - 1] != b'\\');
        let (name, after) = rest.split_at((0..rest.len()).find(is_end).unwrap_or(rest.len()));
        let mut name = Vec::from_iter(name.iter().copied().filter(|&byte| byte != b'\\').skip(1));
        name.dedup_by(|a, b| (*a, *b) == (b'$', b'$'));
        let copy = folder.join(OsStr::from_bytes(&name)).canonicalize().ok();
        rest = after;
        match copies.all().find(|(_, it)| it.canonicalize().ok() == copy) {
            Some((original, _)) => out.extend(escaped(original.strip_prefix(&here).unwrap_or(original))),
            None => rest = rest.strip_prefix(b":").unwrap_or(rest),
        }
    }
    out.extend(rest);
    out
}

fn escaped(path: &Path) -> Vec<u8> {
    let escape = |&byte: &u8| match byte {
        b' ' | b'\t' | b'#' => vec![b'\\', byte],
        b'$' => vec![byte; 2],
        _ => vec![byte],
    };
    path.as_os_str().as_bytes().iter().flat_map(escape).collect()
}
