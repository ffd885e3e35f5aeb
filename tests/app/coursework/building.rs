//! `glclassic cc` on sources as they were saved.

use std::fs;

use super::{Folder, succeeds, text, utf16};
use crate::command_line::assert_refused;

fn printed(folder: &Folder, program: &str) -> String {
    text(&succeeds(&mut folder.system(folder.path(program))).stdout)
}

#[test]
fn a_project_builds_whatever_its_names_and_encodings() {
    let folder = Folder::new();
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    folder.write(
        "src/主 程序.CPP",
        gbk("#include <STDIO.H>\r\n#include <Vector>\r\n  #  include \"..\\\\INC\\\\工具.H\" // 注释\r\n\
             #include \"../inc/工具.h\"\r\n\
             #include <Extra.h>\r\n#include \"GL/glut.h\"\r\n#include \"gl.h\"\r\nextern \"C\" int five();\r\n\
             void main() { printf(\"%d %d %d %d %d %d\", Two().n, THREE, FOUR, five(), GLUT_DOUBLE, __LINE__); }\r\n"),
    );
    folder.write("inc/工具.h", utf16("#pragma once\nstruct Two { int n = 2; };\n"));
    folder.write("lib/extra.h", "#define THREE 3\x1a");
    folder.write("src/gl.h", "#define FOUR 4");
    // The header of another system, which came with the project.
    let constants = String::from_iter((0..30).map(|number| format!("#define GLUT_{number} 1\n")));
    folder.write("src/gl/GLUT.h", constants + "#error not for Linux\n");
    folder.write("-five.c", "#include <math.h>\rint five() { int class = 25; return sqrt(class); }\r");

    let mut command =
        folder.glclassic("cc -I lib inc/工具.h -five.c -lopengl32 -lGLEW -framework OpenGL -O1 -o @out");
    succeeds(command.arg("src/主 程序.CPP"));
    assert_eq!(printed(&folder, "@out"), "2 3 4 5 2 9");
}

#[test]
fn more_of_windows_gets_the_compilers_error_and_one_line() {
    let folder = Folder::new();
    for (file, code, ours) in [
        (
            "lab.cpp",
            "int main() { CreateThread(0, 0, 0, 0, 0, 0); }",
            Some("`CreateThread` belongs to Windows"),
        ),
        ("lab.c", "#include <AtlImage.h>", Some("`AtlImage.h` belongs to Windows")),
        ("lab.c", "CRITICAL_SECTION lock;", Some("if `CRITICAL_SECTION` belongs to Windows")),
        ("lab.cpp", "int main() { return typo; }", None),
    ] {
        folder.write(file, utf16(&format!("#include <windows.h>\n\n{code}\n")));
        let output = folder.glclassic(&format!("cc {file}")).output().unwrap();
        let said = text(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(&format!("{file}:3:")), "{said}");
        let lines = Vec::from_iter(said.lines().filter(|line| line.starts_with("glclassic: ")));
        assert!(
            lines.len() == ours.iter().len() && ours.is_none_or(|words| lines[0].contains(words)),
            "{said}"
        );
    }
}

#[test]
fn mistakes_are_refused_and_no_source_is_lost() {
    let folder = Folder::new();
    folder.write("lab.c", "int main() {}");
    assert_refused(&mut folder.glclassic("cc lab.c -o ./lab.c"), "is a source");
    assert_eq!(fs::read(folder.path("lab.c")).unwrap(), b"int main() {}");
    assert_refused(&mut folder.glclassic("cc missing.c"), "cannot read missing.c");
    assert_refused(&mut folder.glclassic("cc -O2"), "no file to compile");
    assert_refused(&mut folder.glclassic("cc lab.c -o"), "-o needs a value");
    assert_refused(folder.glclassic("cc lab.c").env("CC", "no-such-compiler"), "cannot run no-such-compiler");
}
