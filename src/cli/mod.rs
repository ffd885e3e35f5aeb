//! The command line that the gallery, each chapter and each program of a user's all share.

mod arguments;
mod completions;
mod diff;
mod list;
mod render;
mod shader;
mod trace;
mod view;

use std::{error::Error, io, process::ExitCode};

use arguments::{Arguments, Command, DebugTools};
use clap::{CommandFactory, FromArgMatches};

use crate::app::{Catalog, Chapter, Gallery, Scene};
#[cfg(target_os = "linux")]
use crate::coursework::{cc, launch};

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

/// A user's own program has the commands that are not about scenes too, but its help leaves them out.
fn definition() -> clap::Command {
    let mut definition = Arguments::command();
    if own_name() != definition.get_name() {
        let is_about_scenes = |name: &str| ["list", "render", "trace"].contains(&name);
        definition =
            definition.mut_subcommands(|it| if is_about_scenes(it.get_name()) { it } else { it.hide(true) });
    }
    definition
}

fn own_name() -> String {
    let path = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn main(catalog: &Catalog) -> ExitCode {
    let arguments =
        Arguments::from_arg_matches(&definition().get_matches()).unwrap_or_else(|error| error.exit());
    // A program that has set up a logger of its own keeps it.
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("glclassic=warn,rfd=error"))
        .try_init()
        .ok();
    crate::files::interrupt::catch();
    let outcome = match &arguments.command {
        None => open(catalog, &arguments),
        Some(Command::List { scene: None }) => list::list(catalog),
        Some(Command::List { scene: Some(name) }) => list::describe(catalog, name),
        Some(Command::Render(options)) => render::render(catalog, options),
        Some(Command::Shader(options)) => shader::shader(options),
        Some(Command::Trace(options)) => trace::trace(catalog, options),
        Some(Command::View(options)) => view::view(options),
        #[cfg(target_os = "linux")]
        Some(Command::Run { api, debug_tools, options }) => {
            let tool = debug_tools.inspect.then_some("inspector").or(debug_tools.doctor.then_some("doctor"));
            return launch::launch(options, *api, tool).unwrap_or_else(fail);
        }
        #[cfg(target_os = "linux")]
        Some(Command::Cc(options)) => return cc::cc(options).unwrap_or_else(fail),
        #[cfg(target_os = "linux")]
        Some(Command::Headers { folder }) => cc::install_headers(folder).map_err(Into::into),
        Some(Command::Diff(options)) => return diff::diff(options),
        Some(Command::Completions { shell }) => {
            completions::print(*shell, definition(), &own_name(), catalog)
        }
    };
    match outcome {
        // A broken pipe only means that a reader such as `head` has seen enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => {
            fail(error)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn fail(error: Box<dyn Error>) -> ExitCode {
    say!("error: {error}");
    ExitCode::FAILURE
}

fn open(catalog: &Catalog, arguments: &Arguments) -> Outcome {
    let entry = match &arguments.scene {
        Some(name) => catalog.find(name)?,
        None => catalog.entries().first().ok_or("there are no scenes")?,
    };
    let mut gallery = Gallery::new(catalog, entry, arguments.settings.program_of(entry)?);
    let DebugTools { doctor, inspect } = arguments.debug_tools;
    (gallery.has_doctor, gallery.wants_inspector) = (doctor || inspect, inspect);
    Ok(gallery.open_window(arguments.settings.api)?)
}
