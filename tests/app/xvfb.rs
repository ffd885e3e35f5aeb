//! An X server of the test's own, with the `glclassic` command running on it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use image::{Rgb, RgbImage};
use tempfile::TempDir;

use crate::command_line::glclassic;

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    program: Option<Process>,
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        server.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(folder.path());
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb runs"));
        // It picks a free display, and prints the number when it is ready.
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { program: None, _server: server, display: format!(":{number}"), folder }
    }

    /// The command, set to use this display.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = glclassic(self.folder.path(), arguments);
        self.serve(&mut command).env("XDG_STATE_HOME", self.folder.path());
        command
    }

    /// Starts the command, and waits for its window. With no window manager, that lies at the origin.
    pub fn launch(&mut self, arguments: &str, scale: f32) {
        let mut command = self.command(arguments);
        command.env("WINIT_X11_SCALE_FACTOR", scale.to_string()).env("RUST_LOG", "glclassic=debug");
        self.start(&mut command);
        self.wait_until("a first frame", |desktop| desktop.paints() > 0);
        self.xdotool("search --name glclassic windowfocus");
    }

    /// Starts a program, with both its streams going to the [log](Self::log).
    pub fn start(&mut self, command: &mut Command) {
        self.program = None;
        let log = File::create(self.folder.path().join("log")).unwrap();
        self.serve(command).stdout(log.try_clone().unwrap()).stderr(log);
        self.program = Some(Process(command.spawn().unwrap()));
    }

    /// Sets any command to use this display.
    pub fn serve<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.display)
    }

    pub fn xdotool(&self, arguments: &str) {
        let status =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool runs").success(), "xdotool {arguments}");
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// How often the window has been painted.
    pub fn paints(&self) -> usize {
        self.log().matches("painted").count()
    }

    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            let ended = self.program.as_mut().and_then(|program| program.0.try_wait().unwrap());
            if ended.is_some() || start.elapsed() > PATIENCE {
                let path = format!("{}/{what}.png", env!("CARGO_TARGET_TMPDIR"));
                self.screenshot().save(&path).unwrap();
                panic!(
                    "never saw {what}; the screen is in {path}
{}",
                    self.log()
                );
            }
            sleep(Duration::from_millis(50));
        }
    }

    /// Ends the program by a signal that it cannot catch.
    pub fn kill(&mut self) {
        self.program = None;
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut program = self.program.take().unwrap();
        self.wait_until("the end of the program", |_| program.0.try_wait().unwrap().is_some());
        program.0.wait().unwrap()
    }

    /// The screen, which the server keeps in a file in XWD format.
    pub fn screenshot(&self) -> RgbImage {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]);
        let (header, width, height, row_bytes, colors) = (field(0), field(4), field(5), field(12), field(19));
        let pixels = &file[(header + 12 * colors) as usize..];
        RgbImage::from_fn(width, height, |x, y| {
            let at = (y * row_bytes + 4 * x) as usize;
            Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
        })
    }
}
