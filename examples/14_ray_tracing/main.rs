//! Opens chapter 14 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::ray_tracing::CHAPTER])
}
