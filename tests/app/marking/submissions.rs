//! Submissions as platforms export them.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Class, assert_marks, lab};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn folders_zips_and_loose_files_are_students() {
    let (right, wrong) = (lab("", ""), lab("", "glRectf(0, 0, 1, 1)"));
    let class = Class::new(&right);
    let write = |name: &str, bytes: &[u8]| class.0.write(&format!("class/{name}"), bytes);
    // A Chinese Windows writes names in GBK. They take the place of ASCII of the same length.
    let (includes, gbk) = ("#include \"图形学实验.h\"", b"\xcd\xbc\xd0\xce\xd1\xa7\xca\xb5\xd1\xe9");
    let mut windows =
        zip(&[("0123456789\\main.c", includes.as_bytes()), ("0123456789\\0123456789.h", right.as_bytes())]);
    while let Some(at) = windows.windows(10).position(|it| it == b"0123456789") {
        windows[at..at + 10].copy_from_slice(gbk);
    }
    write("2023001 张三.zip", &windows);
    write(
        "Li Wei_81_assignsubmission_file_/lab.ZIP",
        &zip(&[("lab/lab.c", right.as_bytes()), ("__MACOSX/lab/._lab.c", b"\0\x05")]),
    );
    write("nested.zip", &zip(&[("inner.zip", &zip(&[("lab.c", wrong.as_bytes())]))]));
    write("escapes.zip", &zip(&[("../../escaped.c", right.as_bytes())]));
    write("doejane_40213_918273_main.c", b"#include \"lab.h\"");
    write("doejane_40213_918274_lab.h", right.as_bytes());
    write("lab_2027_1001_main.c", wrong.as_bytes());
    write("lab_2027_1002_main.c", right.as_bytes());
    let reads = r#"char line[9]; if (strcmp(fgets(line, 9, fopen("D:\\data.txt", "r")), "1\n")) return 1"#;
    write("data/src/lab.c", lab(reads, "").as_bytes());
    write("data/res/Data.txt", b"1\r\n2\r\n");
    write("damaged.zip", &windows[..100]);
    write("packed.rar", b"Rar!");
    write("report only/report.pdf", b"%PDF");
    write("two/first.c", right.as_bytes());
    write("two/second.c", wrong.as_bytes());
    write("grades.csv", b"name");
    assert_marks(
        &class.mark("").0,
        &[
            ("2023001 张三", "pass", ""),
            ("Li Wei_81_assignsubmission_file_", "pass", ""),
            ("nested", "fail", "extra green shape"),
            ("escapes", "pass", ""),
            ("doejane_40213", "pass", ""),
            ("lab_2027_1001_main", "fail", "extra"),
            ("lab_2027_1002_main", "pass", ""),
            ("data", "pass", ""),
            ("damaged", "review", "cannot be read"),
            ("packed", "review", "Unpack packed.rar"),
            ("report only", "review", "no C or C++ file"),
            ("two", "review", "more than one program"),
        ],
    );
}
