//! Writes files so that a failure leaves the old one whole.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Cursor, Write},
    ops::Deref,
    path::{Path, PathBuf},
};

use image::{EncodableLayout, ImageBuffer, ImageFormat, PixelWithColorType};

/// The most symbolic links in a chain that Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file whole or not at all. A link stays a link, and a file keeps its permissions.
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_with(path, |out| out.write_all(bytes.as_ref()))
}

/// As [`write()`], for contents that come in pieces.
pub fn write_with(
    path: impl AsRef<Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    // Renaming asks nothing of the old file, so opening it is what shows that it may be written.
    let permissions = match File::options().write(true).open(&path) {
        Ok(old) => match old.metadata()? {
            // A pipe or a device cannot be replaced.
            metadata if !metadata.is_file() => return fill(&old),
            metadata if metadata.permissions().readonly() => {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
            metadata => Some(metadata.permissions()),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = follow_links(path.as_ref())?;
    let _guard = super::interrupt::defer();
    // `tempfile_in` would make the new file unreadable for other users.
    let new = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |it| File::create_new(it))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    fill(new.as_file())?;
    // A network disk may report that it is full only when the file is synced.
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}

/// Writes a picture, in the format that the ending of its name stands for.
pub fn save_picture<P, C>(path: impl AsRef<Path>, picture: &ImageBuffer<P, C>) -> io::Result<()>
where
    P: PixelWithColorType,
    [P::Subpixel]: EncodableLayout,
    C: Deref<Target = [P::Subpixel]>,
{
    let mut bytes = Cursor::new(Vec::new());
    let encoded = ImageFormat::from_path(&path).and_then(|format| picture.write_to(&mut bytes, format));
    encoded.map_err(io::Error::other)?;
    write(path, bytes.into_inner())
}

/// Unlike `canonicalize`, this also follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    Ok(path)
}
