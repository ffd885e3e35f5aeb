//! Opens chapter 9 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::materials::CHAPTER])
}
