//! The command line that the gallery, each chapter and each program of a user's all share.

mod arguments;
#[cfg(target_os = "linux")]
mod cc;
mod diff;
mod files;
#[cfg(target_os = "linux")]
mod launch;
#[cfg(target_os = "linux")]
mod links;
#[cfg(target_os = "linux")]
mod processes;
mod shader;
#[cfg(target_os = "linux")]
mod supervise;
mod trace;
mod view;

use std::{
    error::Error,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use arguments::{Arguments, Command, Render, Settings};
use clap::Parser;
use image::DynamicImage;

use super::{Catalog, Chapter, Entry, Gallery, KnobError, Knobs, Program, Runner, Scene, window};
use crate::testing::Offscreen;

type Outcome = Result<(), Box<dyn Error>>;

/// The `main` of one program: a window with the state panel, or what the command line asks for instead.
#[doc(alias = "glutMainLoop")]
pub fn run(scene: Scene) -> ExitCode {
    main(&scene.into())
}

/// The `main` of a gallery of chapters, with the same command line as [`run`].
pub fn gallery(chapters: &[Chapter]) -> ExitCode {
    main(&Catalog::new(chapters))
}

fn main(catalog: &Catalog) -> ExitCode {
    let arguments = Arguments::parse();
    // A program that has set up a logger of its own keeps it.
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("glclassic=warn,rfd=error"))
        .try_init()
        .ok();
    let outcome = match &arguments.command {
        None => open(catalog, &arguments),
        Some(Command::List { scene: None }) => list(catalog),
        Some(Command::List { scene: Some(name) }) => describe(catalog, name),
        Some(Command::Render(options)) => render(catalog, options),
        Some(Command::Shader(options)) => shader::shader(options),
        Some(Command::Trace(options)) => trace::trace(catalog, options),
        Some(Command::View(options)) => view::view(options),
        #[cfg(target_os = "linux")]
        Some(Command::Run(options)) => return launch::launch(options).unwrap_or_else(fail),
        #[cfg(target_os = "linux")]
        Some(Command::Cc(options)) => return cc::cc(options).unwrap_or_else(fail),
        Some(Command::Diff(options)) => return diff::diff(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => fail(error),
    }
}

fn fail(error: Box<dyn Error>) -> ExitCode {
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

/// The entry's program, with its knobs set before it starts.
fn prepare(entry: &Entry, settings: &Settings) -> Result<Box<dyn Program>, KnobError> {
    let mut program = entry.scene.program();
    settings.set.iter().try_for_each(|(name, value)| Knobs::set(&mut *program, name, value))?;
    Ok(program)
}

fn open(catalog: &Catalog, arguments: &Arguments) -> Outcome {
    let entry = match &arguments.scene {
        Some(name) => catalog.find(name)?,
        None => catalog.entries().first().ok_or("there are no scenes")?,
    };
    let mut gallery = Gallery::new(catalog, entry, prepare(entry, &arguments.settings)?);
    if arguments.watchers.doctor || arguments.watchers.inspect {
        gallery.call_doctor();
    }
    if arguments.watchers.inspect {
        gallery.inspect();
    }
    Ok(window::show(gallery, arguments.api)?)
}

fn list(catalog: &Catalog) -> Outcome {
    let width = catalog.entries().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    for entry in catalog.entries() {
        writeln!(io::stdout(), "{:width$}  {}", entry.name, entry.scene.title)?;
    }
    Ok(())
}

fn describe(catalog: &Catalog, name: &str) -> Outcome {
    let Entry { name, scene, .. } = catalog.find(name)?;
    writeln!(io::stdout(), "{name}  {}\n\n{}\n", scene.title, scene.caption)?;
    let knobs = Knobs::describe(&mut *scene.program());
    let settings: Vec<_> = knobs.iter().map(|knob| format!("{}={}", knob.name, knob.value)).collect();
    let width = settings.iter().map(|setting| setting.chars().count()).max().unwrap_or(0);
    for (setting, knob) in settings.iter().zip(&knobs) {
        writeln!(io::stdout(), "  --set {setting:width$}  {}", knob.accepts)?;
    }
    Ok(())
}

fn render(catalog: &Catalog, options: &Render) -> Outcome {
    let entries = match &options.scene {
        Some(name) => std::slice::from_ref(catalog.find(name)?),
        None => catalog.entries(),
    };
    // Every mistake on the command line is found before a folder is made.
    let programs: Vec<_> =
        entries.iter().map(|entry| prepare(entry, &options.settings)).collect::<Result<_, _>>()?;
    let mut gl = Offscreen::open(options.api, options.size, Default::default())?;
    gl.set_doctor(options.doctor);
    std::fs::create_dir_all(&options.out)
        .map_err(|error| format!("cannot make the folder {}: {error}", options.out.display()))?;

    for (entry, program) in entries.iter().zip(programs) {
        gl.reset();
        let mut runner = Runner::start(program, &mut gl);
        // As in a window, a first frame comes before any time passes. It may be what starts an animation.
        runner.display(&mut gl);
        if !options.time.is_zero() {
            runner.advance(&mut gl, options.time);
        }
        let path = options.out.join(entry.name.replace('/', "_") + ".png");
        save_picture(&mut gl, &mut runner, &path)?;
        // The pictures are the job, so they go on even if nobody reads their names.
        writeln!(io::stdout(), "{}", path.display()).ok();
    }
    Ok(())
}

/// Writes what a window would show, unless the program has reported an error.
fn save_picture(gl: &mut Offscreen, runner: &mut Runner, path: &Path) -> Outcome {
    if let Some(error) = runner.take_error() {
        return Err(error.into());
    }
    // A window ignores alpha, and so does its picture.
    let picture = DynamicImage::from(gl.image()).into_rgb8();
    Ok(picture.save(path).map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
