//! Notices when another process reads a file.

use std::{
    ffi::CString,
    fs::File,
    io::Read,
    os::{fd::FromRawFd, unix::ffi::OsStrExt},
    path::Path,
};

pub struct ReadWatch(File);

impl ReadWatch {
    /// Returns `None` if there is no such file, or the system cannot watch it.
    pub fn new(path: &Path) -> Option<Self> {
        let name = CString::new(path.as_os_str().as_bytes()).ok().filter(|_| path.is_file())?;
        // SAFETY: nothing else owns the new descriptor, and the name is a C string.
        unsafe {
            let queue = libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC);
            let watch = (queue >= 0).then(|| Self(File::from_raw_fd(queue)))?;
            // Reading a mapped file causes no access event, so closing it counts too.
            let events = libc::IN_ACCESS | libc::IN_CLOSE_NOWRITE;
            (libc::inotify_add_watch(queue, name.as_ptr(), events) >= 0).then_some(watch)
        }
    }

    /// Whether the file has been read since the last call.
    pub fn was_read(&self) -> bool {
        let mut event = [0; size_of::<libc::inotify_event>()];
        // Removing the file ends the watch with an event, which is not a read.
        let mask = |event: &[u8]| bytemuck::pod_read_unaligned::<u32>(&event[4..8]);
        (&self.0).read_exact(&mut event).is_ok() && mask(&event) & libc::IN_IGNORED == 0
    }
}
