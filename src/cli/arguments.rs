//! What the command line takes.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand, ValueEnum, builder::PossibleValue};

use crate::{
    app::{Entry, KnobError, Knobs, Language, Program, Setup, Theme, setup::Picture},
    files::output::picture_path,
    platform::Api,
};

/// The most samples in a traced pixel. Beyond that, their sum would lose its digits.
const MOST_SAMPLES: i64 = 65_536;
/// The most seconds that `render` lets pass.
const LATEST_TIME: f64 = 3600.0;

/// Classic OpenGL, scene by scene, with a live panel of GL's state
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The scene to open, as `list` names it, or a lesson's link [default: the first]
    pub scene: Option<String>,
    /// Open a set-up or a lecture: a TOML file, or a PNG that glclassic has written
    #[arg(long, value_name = "FILE", conflicts_with = "scene")]
    pub setup: Option<PathBuf>,
    /// The language of captions, lessons and the window: en or zh [default: the locale's]
    #[arg(long, global = true, value_parser = language)]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub debug_tools: DebugTools,
    #[command(flatten)]
    pub settings: Settings,
}

impl Arguments {
    pub fn settings(&self) -> &Settings {
        match &self.command {
            Some(Command::Render(Render { settings, .. }) | Command::Trace(Trace { settings, .. })) => {
                settings
            }
            Some(Command::View(View { settings, .. }) | Command::Shader(Shader { settings, .. })) => settings,
            Some(Command::Replay(options)) => &options.settings,
            _ => &self.settings,
        }
    }
}

// This is hidden so that clap does not become part of the documented API.
#[doc(hidden)]
impl ValueEnum for Api {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Core => "Core OpenGL 3.3",
            Self::Gles => "OpenGL ES 3.0; only `run` uses its extensions",
        }))
    }
}

#[doc(hidden)]
impl ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dark, Self::Light]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(if *self == Self::Dark { "dark" } else { "light" }))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Name the scenes, or describe one with its knobs
    List {
        /// The scene to describe
        scene: Option<String>,
    },
    /// Draw scenes to PNG files; this needs no display
    Render(Render),
    /// Ray-trace a scene or an OBJ model to a file; this needs no display
    Trace(Trace),
    /// Show an OBJ model, or draw it to a file
    View(View),
    /// Edit GLSL shaders on a model, or only check them
    Shader(Shader),
    /// Run an unmodified OpenGL program on this library
    #[cfg(target_os = "linux")]
    Run {
        /// The host GL [default: core, or else gles]
        #[arg(long)]
        api: Option<Api>,
        #[command(flatten)]
        debug_tools: DebugTools,
        #[command(flatten)]
        options: crate::coursework::launch::Launch,
    },
    /// Build a C or C++ program with our GL, GLU and GLUT
    #[cfg(target_os = "linux")]
    Cc(crate::coursework::cc::Compile),
    /// Build and install the C library that `cc` and `run` need, after `cargo install`
    #[cfg(target_os = "linux")]
    InstallLibrary(crate::coursework::library::Install),
    /// Mark submissions by what they draw, against a solution
    #[cfg(target_os = "linux")]
    Mark(crate::coursework::mark::Marking),
    /// Work through the chapters' exercises in C, which are checked on each save
    #[cfg(target_os = "linux")]
    Learn(crate::coursework::learn::Learning),
    /// Replay a run's captures, for `mark`
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    Describe { captures: PathBuf, out: PathBuf },
    /// Open a capture in the inspector
    Inspect(super::captures::Inspect),
    /// Draw a capture or a scene to a file, or write it as C; this needs no display
    Replay(super::captures::Replay),
    /// Compare two pictures
    Diff(super::diff::Diff),
    /// Print the script that has a shell complete this command
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the C headers into a folder, for `make install`
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    Headers { folder: PathBuf },
}

#[derive(Args)]
pub struct Render {
    /// The scene to draw, as `list` names it, or a lesson's link
    #[arg(required_unless_present_any = ["all", "setup"])]
    pub scene: Option<String>,
    /// Draw a set-up, or each slide of a lecture: a TOML file, or a PNG that glclassic has written
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scene", "all"])]
    pub setup: Option<PathBuf>,
    /// Draw every scene
    #[arg(long, conflicts_with_all = ["scene", "set"])]
    pub all: bool,
    /// The folder for the pictures, which is made if it is missing
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// The picture's size in pixels [default: that of a set-up's picture, or 960x600]
    #[arg(long, value_name = "WxH", value_parser = size, allow_hyphen_values = true)]
    pub size: Option<[u32; 2]>,
    /// How much larger text and marks are drawn, as on a dense screen; 2 suits a slide of 1920x1080 [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = scale, allow_negative_numbers = true)]
    pub scale: Option<f32>,
    /// The seconds that pass before the picture is taken
    #[arg(long, value_name = "S", default_value = "0", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Duration,
    /// Print likely mistakes to stderr, each once and with its remedy
    #[arg(long)]
    pub doctor: bool,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Trace {
    /// A scene, as `list` names it, or a model
    #[arg(value_name = "SCENE|FILE.obj")]
    pub subject: PathBuf,
    /// The picture: a .png, or a .hdr or .exr for the light as floats
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// The samples in each pixel; Ctrl-C saves those that are done
    #[arg(long, value_name = "N", default_value = "64", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_SAMPLES))]
    pub samples: u32,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "960x600", value_parser = size, allow_hyphen_values = true)]
    pub size: [u32; 2],
    /// Another seed gives other noise
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    pub seed: u64,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct View {
    /// The model
    #[arg(value_name = "FILE.obj")]
    pub file: PathBuf,
    /// Draw it to this file and print its counts; this needs no display
    #[arg(long, value_name = "FILE.png", value_parser = picture_path())]
    pub out: Option<PathBuf>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "960x600", value_parser = size, allow_hyphen_values = true)]
    #[arg(requires = "out")]
    pub size: [u32; 2],
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Shader {
    /// The shaders of one program, such as A.vert B.frag
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print their messages and fail on an error; this needs neither a display nor GL
    #[arg(long, conflicts_with_all = ["api", "set"])]
    pub check: bool,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct DebugTools {
    /// Print likely mistakes to stderr, each once and with its remedy
    #[arg(long)]
    pub doctor: bool,
    /// Open the inspector, which steps through a frame; it implies --doctor
    #[arg(long)]
    pub inspect: bool,
}

// These go to every command that runs a scene.
#[derive(Args)]
pub struct Settings {
    /// The host GL [default: core, or else gles]
    #[arg(long)]
    pub api: Option<Api>,
    /// Set a knob; may be given many times. `list SCENE` names the knobs, and so does a wrong name
    #[arg(long, value_name = "KNOB=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    /// The colours; light suits projectors and print [default: dark]
    #[arg(long)]
    pub theme: Option<Theme>,
}

impl Settings {
    pub fn apply(&self, program: &mut dyn Program) -> Result<(), KnobError> {
        self.set.iter().try_for_each(|(name, value)| Knobs::set(program, name, value))
    }

    /// The entry's program in a set-up, with the knobs of `--set` on top. The set-up follows, or it would put them back.
    pub fn program_in(&self, entry: &Entry, setup: &mut Setup) -> Result<Box<dyn Program>, KnobError> {
        if setup.knobs == Default::default() {
            return self.program_of(entry);
        }
        let mut program = entry.scene.program();
        Knobs::restore(&mut *program, &setup.knobs);
        let before = Knobs::store(&mut *program);
        self.apply(&mut *program)?;
        setup.knobs.follow_changes(&before, &Knobs::store(&mut *program));
        Ok(program)
    }

    /// The entry's program, with its knobs set before it starts.
    pub fn program_of(&self, entry: &Entry) -> Result<Box<dyn Program>, KnobError> {
        let mut program = entry.scene.program();
        self.apply(&mut *program).map(|()| program)
    }
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=Picture::LONGEST_SIDE).contains(side));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        format!("give a width and a height from 1 to {}, such as 640x480", Picture::LONGEST_SIDE)
    })
}

fn scale(text: &str) -> Result<f32, String> {
    let scale = text.parse().ok().filter(|scale| (1.0..=Picture::LARGEST_SCALE).contains(scale));
    scale.ok_or_else(|| format!("give a factor from 1 to {}", Picture::LARGEST_SCALE))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LATEST_TIME).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("give seconds from 0 to {LATEST_TIME}"))
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::named(tag).ok_or("give en for English, or zh for Simplified Chinese")
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("give a knob and its value, such as angle=30")?;
    Ok((name.into(), value.into()))
}
