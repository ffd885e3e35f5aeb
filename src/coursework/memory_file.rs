//! A file for talking to a child. It is in no folder, so nothing is left of it however we end.

use std::{
    fs::{self, File},
    io,
    os::fd::{AsRawFd, FromRawFd},
    path::PathBuf,
};

/// Returns the file, and the path by which other processes open it while it is open here.
pub fn create() -> io::Result<(File, PathBuf)> {
    // SAFETY: the name is a C string, and nothing else owns the new descriptor.
    let file = unsafe {
        match libc::memfd_create(c"glclassic".as_ptr(), libc::MFD_CLOEXEC) {
            -1 => return Err(io::Error::last_os_error()),
            descriptor => File::from_raw_fd(descriptor),
        }
    };
    let path = fs::canonicalize("/proc/self")?.join(format!("fd/{}", file.as_raw_fd()));
    Ok((file, path))
}
