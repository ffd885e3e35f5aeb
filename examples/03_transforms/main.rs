//! Opens chapter 03 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::transforms::CHAPTER])
}
