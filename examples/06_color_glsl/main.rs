//! Opens chapter 6 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::color_glsl::CHAPTER])
}
