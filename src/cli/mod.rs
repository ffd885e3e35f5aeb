//! The command line that the gallery, each chapter and each program of a user's all share.

mod arguments;
mod captures;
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

use crate::app::{
    Catalog, Chapter, Entry, Gallery, Language, Preferences, Program, Scene, Setup, setup::Document,
    state_folder::state_folder,
};
#[cfg(target_os = "linux")]
use crate::coursework::{cc, lab, launch, learn, mark};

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
    arguments.lang.unwrap_or_else(Language::of_system).make_current();
    arguments.settings().theme.unwrap_or_default().make_current();
    let outcome = match &arguments.command {
        None => open(catalog, &arguments),
        Some(Command::List { scene: None }) => list::list(catalog),
        Some(Command::List { scene: Some(name) }) => list::describe(catalog, name),
        Some(Command::Render(options)) => render::render(catalog, options),
        Some(Command::Replay(options)) => captures::replay(catalog, options),
        Some(Command::Inspect(options)) => captures::inspect(options),
        Some(Command::Shader(options)) => shader::shader(options),
        Some(Command::Trace(options)) => trace::trace(catalog, options),
        Some(Command::View(options)) => view::view(options),
        #[cfg(target_os = "linux")]
        Some(Command::Run { api, debug_tools, options }) => {
            let tool = debug_tools.inspect.then_some("inspector").or(debug_tools.doctor.then_some("doctor"));
            return launch::launch(options, *api, tool, Language::current().code()).unwrap_or_else(fail);
        }
        #[cfg(target_os = "linux")]
        Some(Command::Cc(options)) => return cc::cc(options).unwrap_or_else(fail),
        #[cfg(target_os = "linux")]
        Some(Command::InstallLibrary(options)) => crate::coursework::library::install(options),
        #[cfg(target_os = "linux")]
        Some(Command::Headers { folder }) => cc::install_headers(folder).map_err(Into::into),
        #[cfg(target_os = "linux")]
        Some(Command::Mark(options)) => mark::mark(options),
        #[cfg(target_os = "linux")]
        Some(Command::Learn(options)) => return learn::learn(options).unwrap_or_else(fail),
        #[cfg(target_os = "linux")]
        Some(Command::Describe { captures, out }) => lab::describe(captures, out),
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

/// The scene and the set-up of a name, or of a lesson's link.
fn linked(catalog: &Catalog, link: &str) -> Result<(Entry, Setup), String> {
    if std::path::Path::new(link).extension().is_some_and(|it| it == "toml" || it == "png")
        && !link.contains('?')
    {
        return Err(format!("to open a set-up or a lecture, give --setup {link}"));
    }
    let setup = Setup::from_link(link)?;
    let entry = catalog.find(&setup.scene)?.clone();
    Ok((entry.clone(), Setup { scene: entry.name, ..setup }))
}

/// A gallery that takes up what earlier windows of this program have left.
fn remembering(catalog: &Catalog, entry: &Entry, program: Box<dyn Program>) -> Gallery {
    let mut gallery = Gallery::new(catalog, entry, program);
    own_state().into_iter().for_each(|folder| gallery.remember_in(folder));
    gallery
}

fn own_state() -> Option<std::path::PathBuf> {
    Some(state_folder()?.join("setups").join(own_name()))
}

fn open(catalog: &Catalog, arguments: &Arguments) -> Outcome {
    let last = own_state().map(|folder| Preferences::read(&folder)).unwrap_or_default();
    let first = catalog.find(&last.scene).ok().or(catalog.entries().first()).ok_or("there are no scenes")?;
    arguments.settings.theme.unwrap_or(last.theme).make_current();
    let language = arguments.lang.or(last.language.as_deref().and_then(Language::named));
    language.unwrap_or(Language::current()).make_current();
    let document = arguments.setup.as_deref().map(Document::require).transpose()?;
    let (entry, mut setup) = match &document {
        Some(Document::Setup(setup)) => (catalog.scene_of(&setup.scene)?, Setup::clone(setup)),
        Some(_) if !arguments.settings.set.is_empty() => {
            return Err("--set takes one scene, not a lecture".into());
        }
        _ => linked(catalog, arguments.scene.as_ref().unwrap_or(&first.name))?,
    };
    let mut gallery = remembering(catalog, &entry, entry.scene.program());
    if let (Some(lecture @ Document::Lecture(_)), Some(path)) = (document, &arguments.setup) {
        gallery.open_document(lecture, path);
    } else if setup != Setup::of(&entry.name)
        || arguments.setup.is_some()
        || !arguments.settings.set.is_empty()
    {
        gallery.start_with(arguments.settings.program_in(&entry, &mut setup)?, setup);
    }
    let DebugTools { doctor, inspect } = arguments.debug_tools;
    (gallery.has_doctor, gallery.wants_inspector) = (doctor || inspect, inspect);
    Ok(gallery.open_window(arguments.settings.api)?)
}
