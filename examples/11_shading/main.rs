//! Opens chapter 11 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::shading::CHAPTER])
}
