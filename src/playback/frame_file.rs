//! The file that holds a program's newest frame, so that the frame survives if the program ends without warning.

use std::{fs::File, io, os::unix::fs::FileExt, path::Path};

use bytemuck::{Pod, Zeroable};

/// What a window shows, from the bottom row up.
#[derive(Clone, Default)]
pub struct Picture {
    pub size: [u32; 2],
    pub pixels: Vec<[u8; 4]>,
}

/// How far the program has come. The flags are 0 or 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    pub uses_glut: u32,
    /// Whether the picture is the one to save.
    pub is_done: u32,
    pub frames: u32,
    /// How often a single buffer has been shown since the last frame.
    pub flushes: u32,
    /// How often it was cleared and drawn anew since then, up to the picture.
    pub redraws: u32,
    /// Whether the picture lacks some of those flushes.
    pub is_behind: u32,
    /// The window that the picture is of, from 1, and how many there are. Subwindows do not count.
    pub window: u32,
    pub windows: u32,
}

/// The progress comes first, then the picture's size, then its pixels.
pub struct FrameFile(File);

const SIZE_AT: u64 = size_of::<Progress>() as u64;
const PIXELS_AT: u64 = SIZE_AT + size_of::<[u32; 2]>() as u64;

impl FrameFile {
    pub fn create(file: File) -> io::Result<Self> {
        file.set_len(PIXELS_AT).map(|()| Self(file))
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        File::options().write(true).open(path).map(Self)
    }

    pub fn set_progress(&self, progress: Progress) -> io::Result<()> {
        self.0.write_all_at(bytemuck::bytes_of(&progress), 0)
    }

    pub fn set_picture(&self, picture: &Picture) -> io::Result<()> {
        self.0.write_all_at(picture.pixels.as_flattened(), PIXELS_AT)?;
        self.0.write_all_at(bytemuck::bytes_of(&picture.size), SIZE_AT)
    }

    fn read<T: Pod>(&self, at: u64) -> io::Result<T> {
        let mut value = T::zeroed();
        self.0.read_exact_at(bytemuck::bytes_of_mut(&mut value), at).map(|()| value)
    }

    pub fn progress(&self) -> io::Result<Progress> {
        self.read(0)
    }

    /// Returns `None` until the program has shown something.
    pub fn picture(&self) -> io::Result<Option<Picture>> {
        let size: [u32; 2] = self.read(SIZE_AT)?;
        let count = u64::from(size[0]) * u64::from(size[1]);
        if count == 0 || count > self.0.metadata()?.len() {
            return Ok(None);
        }
        let mut pixels = vec![[0; 4]; count as usize];
        self.0.read_exact_at(pixels.as_flattened_mut(), PIXELS_AT)?;
        Ok(Some(Picture { size, pixels }))
    }
}
