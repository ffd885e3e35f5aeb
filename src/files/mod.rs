//! Users' files: written whole or not at all, never put in place of an input, and turned into text in one way.

mod inputs;
pub(crate) mod interrupt;
#[macro_use]
#[cfg(feature = "app")]
pub(crate) mod output;
#[cfg(feature = "glut")]
mod text;
#[cfg(feature = "glut")]
mod tree;
mod writing;

pub use inputs::{check_output, note_input, read};
#[cfg(feature = "glut")]
pub use text::{decode, encoding_of, readings};
#[cfg(feature = "glut")]
pub use tree::{Tree, follow};
pub use writing::{save_picture, write, write_with};
