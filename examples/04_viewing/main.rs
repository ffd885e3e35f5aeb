//! Opens chapter 04 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::viewing::CHAPTER])
}
