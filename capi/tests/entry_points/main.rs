//! Gives glclassic's C entry points and the driver's legacy OpenGL the same raw arguments, and compares
//! results, errors and pictures. The calls are written as text: see `script` and `template`.

mod conversions;
mod evaluators;
mod framebuffers;
mod hostile;
mod images;
mod limits;
mod pair;
mod programs;
mod queries;
mod random;
mod script;
#[path = "../../../tests/driver/seeds.rs"]
mod seeds;
mod specification;
mod template;
