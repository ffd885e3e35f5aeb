//! Opens chapter 10 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::textures::CHAPTER])
}
