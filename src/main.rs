//! The `glclassic` command: the gallery of every chapter.

#[path = "../examples/chapters/mod.rs"]
mod chapters;

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(chapters::CHAPTERS)
}
