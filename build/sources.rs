//! Lists the scenes, lessons, exercises and shaders for the library to embed, since an installed program has no checkout.

use std::{env, fs, io, path::Path};

fn files(folder: &str, found: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().display());
        if Path::new(&path).is_dir() {
            files(&path, found)?;
        } else if [".rs", ".md", ".c", ".toml", ".glsl", ".vert", ".frag", ".geom"]
            .iter()
            .any(|it| path.ends_with(it))
        {
            found.push(path);
        }
    }
    Ok(())
}

pub fn write(out: &Path) -> io::Result<()> {
    let mut found = Vec::new();
    for folder in ["examples", "glsl"].into_iter().filter(|_| env::var_os("CARGO_FEATURE_APP").is_some()) {
        println!("cargo::rerun-if-changed={folder}");
        files(folder, &mut found)?;
    }
    found.sort();
    let row =
        |path| format!("({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n");
    fs::write(out.join("sources.rs"), format!("&[{}]", String::from_iter(found.iter().map(row))))
}
