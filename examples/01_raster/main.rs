//! Opens chapter 01 in the gallery.

fn main() -> std::process::ExitCode {
    glclassic::app::gallery(&[glclassic::chapters::raster::CHAPTER])
}
