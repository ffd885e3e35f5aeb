//! `glclassic trace`: a scene or a model, traced to a file.

use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use image::ImageFormat;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, arguments::Trace, render::open_gl};
use crate::{
    app::{Catalog, ModelFile, Runner, memory::check_memory, viewer::Viewer},
    cg::{
        Progress,
        trace::{Film, Picture, Shot},
    },
    files::{
        self, interrupt,
        output::{cannot_write, check_writable, print},
    },
    inspector::{Effects, TracedFrame},
    scene::obj::Obj,
};

/// GL only has to give a scene's geometry and camera, so its frame need not be as large as the picture.
const LONGEST_GL_SIDE: u32 = 2048;
/// The film's sums and their means, as three floats each, with some to spare for the threads.
const BYTES_A_PIXEL: usize = 28;
const SIGNAL_POLL: Duration = Duration::from_millis(20);

pub fn trace(catalog: &Catalog, options: &Trace) -> Outcome {
    let Trace { subject, out, samples, .. } = options;
    let format = ImageFormat::from_path(out)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Hdr | ImageFormat::OpenExr))
        .ok_or_else(|| {
            format!("cannot write {}: give a name that ends in .png, .hdr or .exr", out.display())
        })?;
    check_writable(out)?;

    let is_model = subject.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("obj"));
    let mut shot = if is_model { of_model(subject, options)? } else { of_scene(catalog, options)? };
    shot.seed = options.seed;
    // Only now is it known which files the scene reads.
    check_writable(out)?;
    check_memory(options.size, BYTES_A_PIXEL)?;

    // When this is dropped, a signal that has come ends the command.
    let _signal_guard = interrupt::defer();
    let (gamma, Some(picture)) = (shot.gamma, expose(shot, *samples)) else {
        say!("glclassic: interrupted before every pixel had a sample, so nothing is saved");
        return Ok(());
    };
    let (out, note) = match picture.samples {
        done if done < *samples => (unused_name(out), format!(", stopped at {done} of {samples} samples")),
        _ => (out.clone(), String::new()),
    };
    save(picture, gamma, format, &out).map_err(cannot_write(&out))?;
    Ok(print(format_args!("{}{note}", out.display()))?)
}

/// An unfinished picture must not replace a file, so it gets a numbered name if `out` exists.
fn unused_name(out: &Path) -> PathBuf {
    let (mut name, ending) = (out.to_owned(), out.extension().unwrap_or_default());
    for number in 1.. {
        if !name.is_file() {
            break;
        }
        name = out.with_extension(format!("partial-{number}")).with_added_extension(ending);
    }
    name
}

/// Fails for a knob that this command has an argument of its own for.
fn refuse_knob(options: &Trace, knob: &str, remedy: &str) -> Outcome {
    match options.settings.set.iter().any(|(name, _)| name.trim().eq_ignore_ascii_case(knob)) {
        true => Err(format!("`trace` has no use for the knob `{knob}`; {remedy}").into()),
        false => Ok(()),
    }
}

fn of_model(path: &Path, options: &Trace) -> Result<Shot, Box<dyn Error>> {
    let mut viewer = Viewer::new(ModelFile::already_loaded(path, Obj::read(path)?));
    refuse_knob(options, "file", "name the model after `trace`")?;
    options.settings.apply(&mut viewer)?;
    Ok(viewer.shot(options.size).ok_or_else(|| format!("{} has no faces to trace", path.display()))?)
}

fn of_scene(catalog: &Catalog, options: &Trace) -> Result<Shot, Box<dyn Error>> {
    refuse_knob(options, "samples", "use --samples")?;
    let program = options.settings.program_of(catalog.find(&options.subject.to_string_lossy())?)?;
    let longest = options.size[0].max(options.size[1]).max(LONGEST_GL_SIDE);
    let size = options.size.map(|side| (side * LONGEST_GL_SIDE).div_ceil(longest));
    let mut gl = open_gl(options.settings.api, size)?;
    let mut runner = Runner::start(program, &mut gl);
    // A scene that traces is only asked for its shot here, so it must not spend time on samples.
    runner.glut.first_samples = 0;
    let frame = TracedFrame::capture(&mut gl, |gl| runner.display(gl));
    if let Some(error) = runner.take_error() {
        return Err(error.into());
    }
    if let Some(shot) = runner.glut.shown_shot.take() {
        return Ok(shot.resized(options.size));
    }
    let frame = frame
        .ok_or_else(|| format!("{} fills no polygon that could be traced", options.subject.display()))?;
    frame.omissions.lines().for_each(|line| say!("note: {line}"));
    Ok(frame.shot(Effects::ALL).resized(options.size))
}

/// Samples in rounds over the whole picture, so that Ctrl-C leaves it about equally good everywhere. Returns `None` if
/// the first round was interrupted.
fn expose(shot: Shot, samples: u32) -> Option<Picture> {
    let (mut film, progress) = (Film::new(shot), &Progress::default());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} samples, {eta} left; Ctrl-C saves");
    let bar = ProgressBar::new(samples.into()).with_style(style.expect("the template is well formed"));
    bar.tick();
    thread::scope(|scope| {
        let (_working, work) = mpsc::channel::<()>();
        scope.spawn(move || {
            while work.recv_timeout(SIGNAL_POLL) == Err(RecvTimeoutError::Timeout) {
                if interrupt::is_pending() {
                    progress.cancel();
                }
            }
        });
        while let Some(round) = film.next_round(samples).filter(|_| !progress.should_stop()) {
            film.expose(round, progress);
            bar.set_position(film.samples().into());
        }
    });
    bar.finish_and_clear();
    (film.samples() > 0).then(|| film.picture())
}

/// HDR and EXR files hold linear light, which their viewers show with a gamma of 2.2.
fn save(mut picture: Picture, gamma: f32, format: ImageFormat, out: &Path) -> std::io::Result<()> {
    if format == ImageFormat::Png {
        return files::save_picture(out, &picture.developed(gamma));
    }
    /// Radiance files cannot hold values above about 10³⁸.
    const BRIGHTEST: f32 = 1e30;
    picture.light.iter_mut().for_each(|light| *light = light.max(0.0).powf(2.2 / gamma).min(BRIGHTEST));
    files::save_picture(out, &picture.light)
}
