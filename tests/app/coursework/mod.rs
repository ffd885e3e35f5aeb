//! C and C++ programs: built with `cc`, run with no display, and compared with freeglut on Mesa.

mod build_tools;
mod building;
mod captures;
mod comparing;
mod data_files;
mod diff;
mod doctor;
mod encodings;
mod endings;
mod loaders;
mod playing;
mod projects;
mod screenshots;
mod serving;
mod system_headers;
mod visual_c;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use image::RgbImage;
use tempfile::TempDir;

use crate::{command_line::glclassic, drop_in::build_library};

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/coursework");
const SYSTEM_LIBRARIES: [&str; 4] = ["-lglut", "-lGLU", "-lGL", "-lm"];

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}: {}", output.status, text(&output.stderr));
    output
}

/// As Notepad saves "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A student's folder, with an awkward name.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        build_library();
        Self(tempfile::Builder::new().prefix("实验 1 $HOME's ").tempdir().unwrap())
    }

    /// With one of `programs/` built as `a.out`.
    fn with_program(name: &str) -> Self {
        let folder = Self::new();
        succeeds(folder.glclassic("cc -lX11").arg(format!("{HERE}/programs/{name}.c")));
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// With no display, and with the driver's legacy GL out of reach.
    pub fn glclassic(&self, arguments: &str) -> Command {
        let mut command = glclassic(self.0.path(), arguments);
        command.env("MESA_GL_VERSION_OVERRIDE", "3.3FC");
        command
    }

    fn system(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path());
        command
    }

    /// What `run --screenshot` saves and prints, with these further arguments.
    #[track_caller]
    fn screenshot(&self, arguments: &str) -> (RgbImage, Output) {
        let output =
            succeeds(&mut self.glclassic(&format!("run --timeout 300 --screenshot shot.png {arguments}")));
        (image::open(self.path("shot.png")).unwrap().into_rgb8(), output)
    }
}
