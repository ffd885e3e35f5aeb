//! Opens chapter 02 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::opengl::CHAPTER])
}
