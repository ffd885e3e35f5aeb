//! Opens chapter 05 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::visibility::CHAPTER])
}
