//! `run --screenshot`, `--events` and `--timeout`: the program is a child, and is watched until it ends.

use std::{
    env,
    error::Error,
    fs,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Child, Command, ExitCode, ExitStatus},
    thread::sleep,
    time::{Duration, Instant},
};

use clap::Args;
use image::ExtendedColorType;

use super::{
    files::{picture_path, plain_text},
    processes,
};
use crate::playback::{self, LAST_FRAME, Picture, Progress, Record};

const CRASHED: u8 = 3;
const HUNG: u8 = 4;
const NO_FRAME: u8 = 5;

const SCREENSHOT_TIMEOUT: Duration = Duration::from_secs(30);
const LONGEST_TIMEOUT: f64 = 86_400.0;
/// A program without GLUT that sleeps this long after a frame is taken to wait for input.
const SLEEP: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Supervision {
    /// Save a frame and end the program; with GLUT this needs no display
    #[arg(long, value_name = "FILE.png", value_parser = picture_path())]
    screenshot: Option<PathBuf>,
    /// The frame to save; a program that stops drawing sooner gives its last
    #[arg(long, value_name = "N", default_value = "1", requires = "screenshot")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(LAST_FRAME)))]
    frame: u32,
    /// Play keys, mouse and menu choices to a GLUT program, from lines such as `5 key w`
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// End the program after so many seconds [default: 30 for a screenshot, or else never]
    #[arg(long, value_name = "S", value_parser = timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

fn timeout(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| 0.0 < seconds && seconds <= LONGEST_TIMEOUT);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("give seconds above 0, up to {LONGEST_TIMEOUT}"))
}

enum End {
    Exited(ExitStatus),
    /// It has shown the frame that is wanted, or its last.
    Done,
    TimedOut(Duration),
}

impl Supervision {
    pub fn is_wanted(&self) -> bool {
        self.screenshot.is_some() || self.events.is_some() || self.timeout.is_some()
    }

    pub fn run(&self, command: &mut Command) -> Result<ExitCode, Box<dyn Error>> {
        let folder = tempfile::tempdir()?;
        let [record_path, script_path] = ["record", "events"].map(|name| folder.path().join(name));
        let record = Record::create(&record_path)?;
        command.env(playback::RECORD_VARIABLE, record_path);
        if let Some(path) = &self.events {
            fs::write(&script_path, checked_script(path)?)?;
            command.env(playback::SCRIPT_VARIABLE, script_path);
        }
        if self.screenshot.is_some() {
            command.env(playback::FRAME_VARIABLE, self.frame.to_string());
        }
        let name = command.get_program().display().to_string();
        let mut child = processes::start(command).map_err(|error| format!("cannot run {name}: {error}"))?;
        let end = self.watch(&mut child, &record);
        processes::end(&mut child);
        let (end, progress) = (end?, record.progress()?);
        if self.events.is_some() && progress.uses_glut == 0 {
            eprintln!("glclassic: no events were played, because {name} did not start GLUT");
        }
        let picture = record.picture()?;
        let (status, what) = match (end, &self.screenshot, &picture) {
            (End::TimedOut(limit), ..) => (HUNG, format!("was ended after {} s", limit.as_secs_f64())),
            (End::Exited(status), ..) if status.signal().is_some() => {
                (CRASHED, format!("crashed ({status})"))
            }
            (End::Exited(status), None, _) => return Ok((status.code().unwrap_or(0) as u8).into()),
            (End::Exited(status), _, None) => (NO_FRAME, format!("ended ({status}) without showing a frame")),
            (End::Exited(status), ..) if !status.success() => (CRASHED, format!("failed ({status})")),
            (_, Some(path), Some(picture)) => {
                save(picture, path)?;
                if progress.frames < self.frame {
                    let wanted = self.frame;
                    eprintln!(
                        "glclassic: {name} stopped drawing before frame {wanted}, so its last is saved"
                    );
                }
                return Ok(ExitCode::SUCCESS);
            }
            (End::Done, ..) => {
                let advice =
                    "End the display callback with glutSwapBuffers, or under GLUT_SINGLE with glFlush";
                (NO_FRAME, format!("ran without showing a frame. {advice}"))
            }
        };
        eprintln!("error: {name} {what}{}", self.circumstances(progress, picture.is_some()));
        Ok(status.into())
    }

    fn watch(&self, child: &mut Child, record: &Record) -> std::io::Result<End> {
        let limit = self.timeout.or(self.screenshot.as_ref().map(|_| SCREENSHOT_TIMEOUT));
        let start = Instant::now();
        let (mut looked, mut seen) = (start, None);
        loop {
            let (status, progress) = (child.try_wait()?, record.progress()?);
            if progress.is_done != 0 {
                return Ok(End::Done);
            } else if let Some(status) = status {
                return Ok(End::Exited(status));
            }
            if progress.uses_glut == 0 && progress.frames > 0 && looked.elapsed() > SLEEP {
                let now = processes::time_if_asleep(child).map(|ticks| (ticks, progress.frames));
                if now.is_some() && now == seen {
                    return Ok(End::Done);
                }
                (looked, seen) = (Instant::now(), now);
            }
            if let Some(limit) = limit.filter(|&limit| start.elapsed() > limit) {
                return Ok(End::TimedOut(limit));
            }
            sleep(Duration::from_millis(4));
        }
    }

    fn circumstances(&self, progress: Progress, has_picture: bool) -> String {
        match (&self.screenshot, has_picture) {
            (Some(_), true) => format!(", having shown {} of {} frames", progress.frames, self.frame),
            (Some(_), false)
                if progress.uses_glut == 0 && env::var_os("DISPLAY").is_none_or(|it| it.is_empty()) =>
            {
                ". If it opens X itself, it needs a display: put `xvfb-run -a` before `glclassic run`".into()
            }
            _ => String::new(),
        }
    }
}

/// The script in UTF-8, so that its mistakes are found before the program starts.
fn checked_script(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let text = String::from_utf8_lossy(&plain_text(bytes)).replace("\r\n", "\n").replace('\r', "\n");
    playback::parse_script(&text).map_err(|error| format!("{}:{error}", path.display()))?;
    Ok(text)
}

/// A window ignores alpha, and so does its picture.
fn save(picture: &Picture, path: &Path) -> Result<(), String> {
    let [width, height] = picture.size;
    let mut bytes = Vec::with_capacity(3 * picture.pixels.len());
    for row in picture.pixels.chunks(width as usize).rev() {
        for pixel in row {
            bytes.extend_from_slice(&pixel[..3]);
        }
    }
    image::save_buffer(path, &bytes, width, height, ExtendedColorType::Rgb8)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
