//! Opens chapter 13 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::geometry::CHAPTER])
}
