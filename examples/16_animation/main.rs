//! Opens chapter 16 in the gallery.

#[path = "mod.rs"]
mod chapter;

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[chapter::CHAPTER])
}
