//! The `glclassic` command: the gallery of every chapter.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(glclassic::chapters::CHAPTERS)
}
