//! Writes files so that a failure leaves the old one whole.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::Path,
};

pub(crate) fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("this is not a file that may be written"));
    }
    let folder = path.parent().unwrap_or(&path);
    let new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    let mut out = BufWriter::new(new.as_file());
    write(&mut out)?;
    out.into_inner()?.sync_all()?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(&path)?;
    Ok(())
}
