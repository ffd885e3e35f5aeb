//! `glclassic render`: scenes as PNG files.

use std::path::Path;

use image::DynamicImage;

use super::{
    Outcome,
    arguments::Render,
    files::{cannot_write, check_memory, print, rehearse},
};
use crate::{
    app::{Catalog, Runner},
    files,
    testing::Offscreen,
};

/// Enough for a slide.
const TRACED_SAMPLES: u32 = 32;
/// What a picture takes on its way from GL to its file.
const BYTES_A_PIXEL: usize = 12;

pub fn render(catalog: &Catalog, options: &Render) -> Outcome {
    let entries = match &options.scene {
        Some(name) => std::slice::from_ref(catalog.find(name)?),
        None => catalog.entries(),
    };
    if options.out.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) && !options.out.is_dir() {
        return Err("`render` names its pictures itself, so --out takes a folder".into());
    }
    // Every mistake on the command line is found before a folder is made.
    let programs: Vec<_> =
        entries.iter().map(|entry| options.settings.program_of(entry)).collect::<Result<_, _>>()?;
    let mut gl = Offscreen::open(options.api, options.size, Default::default())?;
    gl.set_doctor(options.doctor);
    std::fs::create_dir_all(&options.out)
        .map_err(|error| format!("cannot make the folder {}: {error}", options.out.display()))?;

    for (entry, program) in entries.iter().zip(programs) {
        let path = options.out.join(entry.name.replace('/', "_") + ".png");
        rehearse(&path)?;
        gl.reset();
        let mut runner = Runner::start_at_scale(program, &mut gl, options.scale);
        runner.glut.first_samples = TRACED_SAMPLES;
        // As in a window, a first frame comes before any time passes. It may be what starts an animation.
        runner.display(&mut gl);
        if !options.time.is_zero() {
            // By now the scene has read its files.
            rehearse(&path)?;
            runner.advance(&mut gl, options.time);
        }
        save_picture(&mut gl, &mut runner, &path)?;
        print(path.display())?;
    }
    Ok(())
}

/// Writes what a window would show, unless the program has reported an error.
pub fn save_picture(gl: &mut Offscreen, runner: &mut Runner, path: &Path) -> Outcome {
    if let Some(error) = runner.take_error() {
        return Err(error.into());
    }
    files::check_output(path).map_err(cannot_write(path))?;
    check_memory(gl.size(), BYTES_A_PIXEL)?;
    // A window ignores alpha, and so does its picture.
    let picture = DynamicImage::from(gl.image()).into_rgb8();
    Ok(files::save_picture(path, &picture).map_err(cannot_write(path))?)
}
