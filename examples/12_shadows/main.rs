//! Opens chapter 12 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::shadows::CHAPTER])
}
