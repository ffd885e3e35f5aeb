//! The files that a program from `cc` opens under the names that they had on its author's machine.

use std::fs;

use super::{Folder, succeeds, text};

const LAB: &str = r#"#include <fcntl.h>
    #include <stdio.h>
    #include <unistd.h>
    #include <fstream>
    static void show(FILE *file) { putchar(file ? fgetc(file) : '-'); }
    static void show(std::istream &&stream) { putchar(stream ? stream.get() : '-'); }
    int main() {
        for (int twice = 0; twice < 2; twice++) show(fopen("wall.bmp", "rb"));
        show(fopen("D:\\lab\\LEFT\\1.bmp", "r"));
        show(fopen("/Users/me/right/1.bmp", "r"));
        show(fopen("1.bmp", "r"));
        show(fopen("..\\\xce\xc6\xc0\xed.bmp", "r"));
        show(fopen("absent.bmp", "r"));
        show(fopen("Wall.bmp", "r+"));
        show(freopen("WALL.bmp", "r", stdin));
        FILE *file;
        fopen_s(&file, ".\\lab\\wall.bmp", "r");
        show(file);
        show(fdopen(open("wall.BMP", O_RDONLY), "r"));
        show(std::ifstream("wall.bmp"));
        show(std::ifstream(std::string("C:\\a name that is too long for a short string\\wall.bmp"), std::ios::binary));
        std::fstream both;
        both.open("wall.bmp");
        show(std::move(both));
        std::fstream("wall.bmp") << "spoilt";
        std::ofstream("WALL.BMP") << "new";
        fputs("new", fopen("waLL.bmp", "w"));
    }"#;

#[test]
fn a_missing_file_is_found_for_reading_with_one_notice() {
    let folder = Folder::new();
    folder.write("lab.cpp", LAB);
    for (name, content) in [
        ("lab/Wall.bmp", "w"),
        ("Debug/wall.bmp", "w"),
        ("lab/left/1.bmp", "l"),
        ("lab/right/1.bmp", "r"),
        ("lab/纹理.bmp", "t"),
    ] {
        folder.write(name, content);
    }
    // Optimised code calls other functions of the streams.
    for level in ["-O0", "-O2"] {
        succeeds(&mut folder.glclassic(&format!("cc lab.cpp {level}")));
        let output = succeeds(&mut folder.system(folder.path("a.out")));
        let said = text(&output.stderr);
        assert_eq!(text(&output.stdout), "wwlr-t--wwwwww", "{said}");
        assert_eq!(
            said.matches("\"wall.bmp\", which does not exist; Debug/wall.bmp is read").count(),
            1,
            "{said}"
        );
        assert!(
            said.contains("any of lab/left/1.bmp, lab/right/1.bmp") && !said.contains("absent"),
            "{said}"
        );
        assert_eq!(fs::read(folder.path("Debug/wall.bmp")).unwrap(), b"w");
        ["WALL.BMP", "waLL.bmp"].iter().for_each(|name| fs::remove_file(folder.path(name)).unwrap());
    }
}

#[test]
fn the_programs_folder_counts_too_and_its_own_open_is_left_alone() {
    let folder = Folder::new();
    folder.write("lab/door.c", "int open = 5;");
    folder.write(
        "lab/main.c",
        "#include <stdio.h>\nextern int open;\nint main() { printf(\"%d %d\", ++open, !!fopen(\"a.txt\", \"r\")); }",
    );
    folder.write("lab/data/a.txt", "");
    folder.write("elsewhere/b.txt", "");
    succeeds(&mut folder.glclassic("cc lab -o lab/door"));
    let output = succeeds(folder.system(folder.path("lab/door")).current_dir(folder.path("elsewhere")));
    assert_eq!(text(&output.stdout), "6 1");
}

#[test]
fn text_mode_drops_the_carriage_returns_of_a_text_from_windows() {
    let folder = Folder::new();
    folder.write(
        "lab.cpp",
        r#"#include <stdio.h>
        #include <fstream>
        static void show(FILE *file) { char all[9]; printf("%zu", fread(all, 1, 9, file)); }
        static void show(std::istream &&stream) { std::string line; getline(stream, line); printf("%zu", line.size()); }
        int main() {
            for (auto name : {"dos.txt", "DOS.TXT", "image.raw", "mixed.txt"}) show(fopen(name, "r"));
            show(fopen("dos.txt", "rb"));
            show(freopen("dos.txt", "rt", stdin));
            show(std::ifstream("dos.txt"));
            show(std::ifstream("dos.txt", std::ios::binary));
            std::fstream("dos.txt") << 'c';
        }"#,
    );
    for (name, content) in
        [("dos.txt", "a\r\nb\r\n"), ("image.raw", "\0\r\nb\r\n"), ("mixed.txt", "a\r\nb\n")]
    {
        folder.write(name, content);
    }
    succeeds(&mut folder.glclassic("cc lab.cpp"));
    assert_eq!(text(&succeeds(&mut folder.system(folder.path("a.out"))).stdout), "44656412");
    assert_eq!(fs::read(folder.path("dos.txt")).unwrap(), b"c\r\nb\r\n");
}
