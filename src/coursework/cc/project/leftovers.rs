//! Tells a student's own files from the libraries and the by-products that are handed in with them.

use std::path::{Path, PathBuf};

use crate::files::Tree;

/// The sources of GLEW and SOIL, which our library replaces, and the scrap that an editor leaves.
const FILES: &str =
    "glew glewinfo visualinfo soil image_dxt image_helper stb_image_aug test_soil tempcoderunnerfile";
/// The first word of a library's folder, and a header that it has.
const LIBRARIES: [(&str, &str); 8] = [
    ("freeglut", "freeglut_std.h"),
    ("glut", "glut.h"),
    ("glew", "glew.h"),
    ("soil", "soil.h"),
    ("simple", "soil.h"),
    ("glm", "glm.hpp"),
    ("glfw", "glfw3.h"),
    ("eigen", "eigenbase.h"),
];
/// The other words in the names of such folders, as in `freeglut-MSVC-3.0.0`.
const SUFFIXES: &str = "master main msvc mingw mp win bin src opengl image library";

fn lower(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_replaced(file: &Path) -> bool {
    let stem = lower(file.file_stem());
    let is_freeglut =
        || ["fg_internal.h", "freeglut_internal.h"].iter().any(|it| file.with_file_name(it).exists());
    FILES.split(' ').any(|it| it == stem)
        || (stem.starts_with("fg_") || stem.starts_with("freeglut_")) && is_freeglut()
}

/// The folders below `root` that hold a whole library with its demos, CMake's output, or Visual Studio's backup.
pub fn folders(tree: &Tree, root: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for file in &tree.files {
        let name = lower(file.file_name());
        let above = file.ancestors().skip(1).take_while(|folder| *folder != root);
        if let Some(folder) = above.clone().next() {
            let is_output = name == "cmakecache.txt" && !folder.join("CMakeLists.txt").exists();
            let is_backup = name.ends_with(".sln") && lower(folder.file_name()).starts_with("backup");
            found.extend((is_output || is_backup).then(|| folder.into()));
        }
        for (library, _) in LIBRARIES.iter().filter(|it| it.1 == name) {
            let is_its_folder = |folder: &&Path| {
                let name = lower(folder.file_name());
                let mut words = name.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
                words.next() == Some(library) && words.all(|word| SUFFIXES.split(' ').any(|it| it == word))
            };
            found.extend(above.clone().filter(is_its_folder).map(PathBuf::from));
        }
    }
    found
}
