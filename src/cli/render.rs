//! `glclassic render`: scenes as PNG files.

use std::{error::Error, path::Path};

use image::DynamicImage;

use super::{Outcome, arguments::Render};
use crate::{
    GlError,
    app::{Catalog, Runner, memory::check_memory},
    files::{
        self,
        output::{cannot_write, check_writable, print},
    },
    platform::Api,
    testing::Offscreen,
};

/// The samples in each pixel of a ray-traced scene, which are enough for a slide.
const TRACED_SAMPLES: u32 = 32;
/// The memory for each pixel of a picture on its way from GL to its file.
const BYTES_FOR_SAVING: usize = 12;
/// The memory for each pixel of a software driver's two colour buffers and depth buffer, at four samples.
const BYTES_FOR_DRAWING: usize = 52;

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
    let mut gl = open_gl(options.settings.api, options.size)?;
    gl.set_doctor(options.doctor);
    std::fs::create_dir_all(&options.out)
        .map_err(|error| format!("cannot make the folder {}: {error}", options.out.display()))?;

    for (entry, program) in entries.iter().zip(programs) {
        let path = options.out.join(entry.name.replace('/', "_") + ".png");
        check_writable(&path)?;
        gl.reset();
        let mut runner = Runner::start_at_scale(program, &mut gl, options.scale);
        runner.glut.first_samples = TRACED_SAMPLES;
        // As in a window, a first frame comes before any time passes. It may be what starts an animation.
        runner.display(&mut gl);
        if !options.time.is_zero() {
            // By now the scene has read its files.
            check_writable(&path)?;
            runner.advance(&mut gl, options.time);
        }
        save_picture(&mut gl, &mut runner, &path)?;
        print(path.display())?;
    }
    Ok(())
}

/// Some drivers draw nothing, and say nothing, when they cannot get their buffers.
pub fn open_gl(api: Option<Api>, size: [u32; 2]) -> Result<Offscreen, Box<dyn Error>> {
    let gl = Offscreen::open(api, size, Default::default())?;
    check_memory(size, BYTES_FOR_DRAWING + BYTES_FOR_SAVING)?;
    Ok(gl)
}

/// Writes what a window would show, unless the program has reported an error.
pub fn save_picture(gl: &mut Offscreen, runner: &mut Runner, path: &Path) -> Outcome {
    if let Some(error) = runner.take_error() {
        return Err(error.into());
    } else if gl.get_error() == Some(GlError::OutOfMemory) {
        return Err("GL has run out of memory; give a smaller --size".into());
    }
    files::check_output(path).map_err(cannot_write(path))?;
    check_memory(gl.size(), BYTES_FOR_SAVING)?;
    // A window ignores alpha, and so does its picture.
    let picture = DynamicImage::from(gl.image()).into_rgb8();
    Ok(files::save_picture(path, &picture).map_err(cannot_write(path))?)
}
