//! Opens chapter 15 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::path_tracing::CHAPTER])
}
