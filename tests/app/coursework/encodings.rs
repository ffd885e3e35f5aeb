//! Sources and scripts in old code pages.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::{Folder, succeeds, text, utf16};

fn encoded(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into()
}

/// What the program prints, and what `cc` has said.
fn built(folder: &Folder, arguments: &str) -> (Vec<u8>, String) {
    let said = text(&succeeds(&mut folder.glclassic(&format!("cc {arguments}"))).stderr);
    (succeeds(&mut folder.system(folder.path("a.out"))).stdout, said)
}

#[test]
fn a_string_keeps_its_bytes_and_a_comment_its_end() {
    let folder = Folder::new();
    // Here 能 in Shift_JIS, 功 in Big5 and 診 in GBK end in the byte of a backslash.
    for (encoding, words, is_in_doubt) in [
        (WINDOWS_1252, "Iluminación é", false),
        (WINDOWS_1251, "Угол поворота", false),
        (GBK, "旋转的茶壶", false),
        (GBK, "这是一个用来显示图形的程序，门診", true),
        (SHIFT_JIS, "これを表示する機能", true),
        (BIG5, "這個程式已經載入成功", true),
    ] {
        let source = format!(
            "#include <stdio.h>\r\nint main(void) {{ // {words}\r\n\
             printf(\"%s%s%x\", \"{words}\", \"{words}\\n\", L\"{words}\"[0]);\r\n}}\r\n"
        );
        folder.write("lab.c", encoded(encoding, &source));
        let (printed, said) = built(&folder, "lab.c");
        let wide = u32::from(words.chars().next().unwrap());
        assert_eq!(printed, encoded(encoding, &format!("{words}{words}\n{wide:x}")), "{words}");
        assert_eq!((said.contains("encoding"), said.is_empty()), (is_in_doubt, !is_in_doubt), "{said}");
    }
    // One character does not show the code page.
    folder.write("lab.c", b"#include <stdio.h>\nint main(void) { // \x94\\\nputs(\"\x94\\\\n\"); }\n");
    let (printed, said) = built(&folder, "lab.c");
    assert!(printed.starts_with(b"\x94\\") && said.contains("encoding"), "{printed:?} {said}");
}

#[test]
fn input_charset_gives_strings_in_utf8_also_from_a_marked_header() {
    let folder = Folder::new();
    folder.write(
        "lab.c",
        encoded(GBK, "#include <stdio.h>\n#include \"名.h\"\nint main() { puts(\"红\" NAME); }"),
    );
    folder.write("名.h", utf16("#define NAME \"色\"\n"));
    assert_eq!(text(&built(&folder, "-finput-charset=GBK lab.c").0), "红色\n");
}

#[test]
fn a_script_finds_a_label_whatever_the_encodings_of_both() {
    let folder = Folder::new();
    let source = r#"#include <GL/glut.h>
        #include <stdio.h>
        void chosen(int value) { printf("%d", value); }
        void display(void) { glClear(GL_COLOR_BUFFER_BIT); glFlush(); }
        int main(int argc, char **argv) {
            glutInit(&argc, argv); glutCreateWindow("lab"); glutDisplayFunc(display); glutCreateMenu(chosen);
            glutAddMenuEntry("\xba\xec", 1); glutAddMenuEntry("绿", 2);
            glutAddMenuEntry("C\xe1mara", 3); glutAddMenuEntry("Menú", 4);
            glutAttachMenu(GLUT_RIGHT_BUTTON); glutMainLoop();
        }"#;
    folder.write("lab.c", source);
    succeeds(&mut folder.glclassic("cc lab.c"));
    let all = "1 menu 红\r1 menu 绿\r1 menu Cámara\r1 menu menú\r\x1a";
    for (script, expected) in [
        (encoded(UTF_8, all), "1234"),
        (utf16(all)[2..].into(), "1234"),
        (encoded(GBK, "1 menu 红\r\n1\u{3000}menu 绿\r\n"), "12"),
        (encoded(GBK, "1 menu 绿"), "2"),
        (encoded(WINDOWS_1252, "1 menu Cámara\n1 menu Menú\n"), "34"),
    ] {
        folder.write("keys.txt", script);
        assert_eq!(text(&folder.screenshot("--events keys.txt -- ./a.out").1.stdout), expected);
    }
}
