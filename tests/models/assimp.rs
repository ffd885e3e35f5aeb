//! The OBJ files of Debian's assimp-testmodels, which come from many exporters.

#![cfg(target_os = "linux")]

use std::{fs, path::Path};

use glclassic::scene::obj::Obj;

const MODELS: &str = "/usr/share/assimp/models";

/// The files that must be refused, with what is wrong in them.
const BAD: [(&str, &str); 3] = [
    ("empty.obj", ":1: the file ends with no geometry"),
    ("malformed.obj", ":28: the index 0 is out of range"),
    ("number_formats.obj", ":11: `3.1+e2` is not a number"),
];

#[test]
fn each_loads_with_all_its_faces_or_is_refused_rightly() {
    let entries = ["OBJ", "invalid"]
        .map(|folder| Path::new(MODELS).join(folder).read_dir().expect("assimp-testmodels is installed"));
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "obj")).collect();
    assert!(paths.len() > 20);
    for path in paths {
        if let Some((_, words)) = BAD.iter().find(|(name, _)| path.ends_with(name)) {
            let message = Obj::read(&path).unwrap_err().to_string();
            assert!(message.contains(words), "{message}");
            continue;
        }
        let obj = Obj::read(&path).unwrap();
        // Without its zero bytes, this UTF-16 is ASCII.
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).replace('\0', "");
        let statements = |keyword| {
            text.lines()
                .map(str::split_whitespace)
                .filter_map(move |mut words| (words.next() == Some(keyword)).then(|| words.count()))
        };
        assert_eq!(obj.positions, statements("v").count(), "{path:?}");
        // This one's face runs round the same square again and again.
        if !path.ends_with("box_longline.obj") {
            assert_eq!(
                obj.triangle_count(),
                statements("f").map(|corners| corners.saturating_sub(2)).sum::<usize>(),
                "{path:?}"
            );
        }
    }
    let spider = Obj::read(Path::new(MODELS).join("OBJ/spider.obj")).unwrap();
    assert!(spider.warnings.is_empty() && spider.parts.iter().all(|part| part.material.texture.is_some()));
}
