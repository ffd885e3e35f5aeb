//! Opens chapter 16 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::animation::CHAPTER])
}
