//! Bad files get an error with the file, the line and the cause.

use std::fs::File;

use glclassic::scene::obj::{MOST_BYTES, MOST_CORNERS, MOST_ELEMENTS, Obj};

use crate::folder::{Folder, SQUARE};

#[test]
fn a_bad_statement_is_named_with_its_line() {
    let folder = Folder::new();
    let cases = [
        ("f 1 2 5", "the index 5 is out of range, for the file has 4 vertices"),
        ("f 1/1 2/2 3/7", "the index 7 is out of range, for the file has 4 texture coordinates"),
        ("f 0 1 2", "counted from 1"),
        ("l 1 -5", "only 4 vertices come before it"),
        ("f 1 2 three", "`three` is not an index"),
        ("f 1 2 99999999999999999999", "is not an index"),
        ("f 1 2 3/1/1/1", "is not a corner"),
        ("v 1 2 x", "`x` is not a number"),
        ("v 1 2 3-4", "`3-4` is not a number"),
        ("v 1 2", "has 2 numbers"),
        ("s smooth", "smoothing group"),
        (&format!("f{}", " 1".repeat(MOST_CORNERS + 1)), "the limit is 10000"),
        (&format!("p{}", " 1".repeat(MOST_ELEMENTS + 1)), "which is the limit"),
    ];
    for (statement, words) in cases {
        let path = folder.write("bad.obj", format!("{SQUARE}f 1 \\\r\n2 3\r\n\n{statement}\nf 1 2 3\n"));
        let message = Obj::read(&path).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("{}:12: ", path.display())) && message.contains(words),
            "{message}"
        );
    }
    let error = Obj::read(folder.square("Ns 1\nKd 1 red 0")).unwrap_err();
    assert!(error.to_string().ends_with("m.mtl:3: `red` is not a number"), "{error}");
}

#[test]
fn a_file_that_is_no_model_is_named() {
    let folder = Folder::new();
    let huge = folder.write("huge.obj", SQUARE);
    File::options().write(true).open(&huge).unwrap().set_len(MOST_BYTES + 1).unwrap();
    let cases = [
        (folder.write("empty.obj", ""), "empty.obj:1: the file ends with no geometry"),
        (folder.write("words.obj", "# nothing\no thing\n"), "words.obj:2: the file ends with no geometry"),
        (folder.write("compiled.obj", b"\x64\x86\x07\0\0\0.text"), "compiled.obj:1: this is not text"),
        (folder.write("void.obj", "v nan 0 0\n"), "void.obj:1: the file ends with no geometry"),
        (huge, "huge.obj: the file has 513 MiB, and the limit is 512 MiB"),
        (folder.0.path().into(), "this is not a file"),
        (folder.0.path().join("absent.obj"), "absent.obj: "),
    ];
    for (path, words) in cases {
        let message = Obj::read(path).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
