//! `glclassic trace`: a scene or a model, traced to a file.

use std::{
    error::Error,
    io::{self, Cursor, Write},
    path::Path,
    sync::Arc,
};

use image::{DynamicImage, ImageFormat};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, arguments::Trace};
use crate::{
    app::{Catalog, ModelFile, Runner, viewer::Viewer},
    cg::{
        Progress,
        trace::{Film, Picture, Shot},
    },
    inspector::{Effects, TracedFrame},
    scene::{obj::Obj, replace_file},
    testing::Offscreen,
};

pub fn trace(catalog: &Catalog, options: &Trace) -> Outcome {
    let Trace { subject, out, samples, .. } = options;
    let format = ImageFormat::from_path(out)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Hdr | ImageFormat::OpenExr))
        .ok_or_else(|| {
            format!("cannot write {}: give a name that ends in .png, .hdr or .exr", out.display())
        })?;
    let cannot_write = |error| format!("cannot write {}: {error}", out.display());
    // A rehearsal, so that no long work is lost to a mistyped folder.
    if let Err(error) = replace_file(out, |_| Err(io::ErrorKind::Interrupted.into()))
        && error.kind() != io::ErrorKind::Interrupted
    {
        return Err(cannot_write(error).into());
    }

    let is_model = subject.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("obj"));
    let mut shot = if is_model { of_model(subject, options)? } else { of_scene(catalog, options)? };
    shot.seed = options.seed;
    let (gamma, picture) = (shot.gamma, expose(shot, *samples)?);

    let note = match picture.samples {
        done if done < *samples => format!(", stopped at {done} of {samples} samples"),
        _ => String::new(),
    };
    let mut bytes = Cursor::new(Vec::new());
    encodable(picture, gamma, format).write_to(&mut bytes, format)?;
    replace_file(out, |file| file.write_all(bytes.get_ref())).map_err(cannot_write)?;
    Ok(writeln!(io::stdout(), "{}{note}", out.display())?)
}

/// The command decides some things that are knobs in a window.
fn refuse_knob(options: &Trace, knob: &str, remedy: &str) -> Outcome {
    match options.settings.set.iter().any(|(name, _)| name.trim().eq_ignore_ascii_case(knob)) {
        true => Err(format!("`trace` has no use for the knob `{knob}`; {remedy}").into()),
        false => Ok(()),
    }
}

fn of_model(path: &Path, options: &Trace) -> Result<Shot, Box<dyn Error>> {
    let mut viewer = Viewer::new(ModelFile::holding(path, Obj::read(path)?));
    refuse_knob(options, "file", "name the model after `trace`")?;
    options.settings.apply(&mut viewer)?;
    Ok(viewer.shot(options.size).ok_or_else(|| format!("{} has no faces to trace", path.display()))?)
}

fn of_scene(catalog: &Catalog, options: &Trace) -> Result<Shot, Box<dyn Error>> {
    refuse_knob(options, "samples", "use --samples")?;
    let program = options.settings.program_of(catalog.find(&options.subject.to_string_lossy())?)?;
    let mut gl = Offscreen::open(options.api, options.size, Default::default())?;
    let mut runner = Runner::start(program, &mut gl);
    let frame = TracedFrame::capture(&mut gl, |gl| runner.display(gl));
    if let Some(error) = runner.take_error() {
        return Err(error.into());
    }
    if let Some(shot) = runner.glut.shown_shot.take() {
        return Ok(shot.resized(options.size));
    }
    let frame = frame
        .ok_or_else(|| format!("{} fills no polygon that could be traced", options.subject.display()))?;
    frame.losses.lines().for_each(|line| eprintln!("note: {line}"));
    Ok(frame.shot(Effects::ALL).resized(options.size))
}

/// In rounds over the whole picture, so that Ctrl-C leaves it about equally good everywhere.
fn expose(shot: Shot, samples: u32) -> Result<Picture, ctrlc::Error> {
    let (mut film, progress) = (Film::new(shot), Arc::<Progress>::default());
    let told = progress.clone();
    ctrlc::set_handler(move || told.cancel())?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} samples, {eta} left; Ctrl-C saves");
    let bar = ProgressBar::new(samples.into()).with_style(style.expect("the template is well formed"));
    bar.tick();
    // The first round is always finished, or a mostly black picture would replace the file.
    let unstoppable = Progress::default();
    while let Some(round) =
        film.next_round(samples).filter(|_| film.samples() == 0 || !progress.should_stop())
    {
        film.expose(round, if film.samples() == 0 { &unstoppable } else { &progress });
        bar.set_position(film.samples().into());
    }
    bar.finish_and_clear();
    Ok(film.picture())
}

/// Formats of floats hold light, which their viewers correct for a gamma of 2.2.
fn encodable(mut picture: Picture, gamma: f32, format: ImageFormat) -> DynamicImage {
    if format == ImageFormat::Png {
        return picture.developed(gamma).into();
    }
    /// Radiance files end near 10³⁸.
    const BRIGHTEST: f32 = 1e30;
    picture.light.iter_mut().for_each(|light| *light = light.max(0.0).powf(2.2 / gamma).min(BRIGHTEST));
    picture.light.into()
}
