//! Marks a program by what it draws, against what the solution draws. It knows nothing of how either is built or run.

mod assignment;
mod diagnosis;
mod differences;
mod drawing;
mod facets;
mod looks;
mod objects;
mod outcome;
mod pixels;
mod probes;
mod reference;
mod runs;
mod scripts;
mod seen;
mod shade;
mod trials;

pub use assignment::Assignment;
pub use drawing::Drawing;
pub use outcome::{Evidence, Mark, Remark, Score, Verdict};
pub use reference::Reference;
pub use runs::{Program, Run, Shot, Stop};
