//! Opens chapter 01 in the gallery.

#[path = "mod.rs"]
mod chapter;

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[chapter::CHAPTER])
}
