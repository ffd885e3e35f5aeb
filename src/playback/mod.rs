//! What `glclassic run` and the C library tell each other: the input to play, and the frames that were shown.

mod record;
mod script;

pub use record::{Picture, Progress, Record};
pub use script::{Action, Cue, Key, LAST_FRAME, LONGEST_SIDE, ScriptError, parse_script};

/// Holds `core` or `gles`.
pub const API_VARIABLE: &str = "GLCLASSIC_API";
/// Holds `doctor` or `inspector`.
pub const WATCHER_VARIABLE: &str = "GLCLASSIC_WATCHER";
/// Names the [`Record`]'s file.
pub const RECORD_VARIABLE: &str = "GLCLASSIC_RECORD";
/// Names a script's file.
pub const SCRIPT_VARIABLE: &str = "GLCLASSIC_EVENTS";
/// Holds the number of the frame to stop at, if a screenshot is wanted.
pub const FRAME_VARIABLE: &str = "GLCLASSIC_FRAME";
