//! Opens chapter 08 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::surfaces::CHAPTER])
}
