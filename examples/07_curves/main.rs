//! Opens chapter 07 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::curves::CHAPTER])
}
