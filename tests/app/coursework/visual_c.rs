//! `glclassic cc` on what labs take from Visual C++ and Windows.

use std::fs;

use image::{Rgb, RgbImage};

use super::{Folder, HERE, succeeds, text};

/// Builds one of `programs/` under another name.
fn build(folder: &Folder, program: &str, name: &str) -> String {
    folder.write(name, fs::read(format!("{HERE}/programs/{program}")).unwrap());
    text(&succeeds(&mut folder.glclassic(&format!("cc -Wall {name} -lSOIL -lwinmm"))).stderr)
}

fn printed(folder: &Folder) -> String {
    text(&succeeds(&mut folder.system(folder.path("a.out"))).stdout)
}

#[test]
fn the_names_of_windows_need_no_header_and_have_its_sizes_and_its_ways() {
    let folder = Folder::new();
    for name in ["lab.c", "lab.cpp"] {
        let said = build(&folder, "visual_c.c", name);
        assert!(!said.contains("/include/") && !said.contains("implicit"), "{said}");
        assert_eq!(printed(&folder), "done\n");
    }
}

#[test]
fn what_only_visual_cpp_accepts_is_repaired() {
    let folder = Folder::new();
    // The repairs must not spoil a file in C, nor our flags for C++ trouble it.
    folder.write("plain.c", "int is_positive(int n) { return n > 0; }");
    folder.write("lab.cpp", fs::read(format!("{HERE}/programs/old_cpp.cpp")).unwrap());
    let said = text(&succeeds(&mut folder.glclassic("cc -Wall lab.cpp plain.c")).stderr);
    assert!(!said.contains("error") && !said.contains("not for C"), "{said}");
    assert_eq!(printed(&folder), "4733631 2.5 255 32240.5 10116384 8-17 48\n");
}

#[test]
fn a_real_mistake_is_reported_in_the_labs_own_words() {
    let folder = Folder::new();
    folder.write("lab.c", "#include <math.h>\nfloat y1, twice = 1, twice = 2;\nint main() { return typo; }");
    let said = text(&folder.glclassic("cc lab.c").output().unwrap().stderr);
    assert!(
        said.contains("typo")
            && said.contains("twice")
            && !said.contains("twice_")
            && !said.contains("redeclared"),
        "{said}"
    );
}

#[test]
fn a_lab_for_linux_keeps_its_own_names_and_those_of_std() {
    let folder = Folder::new();
    folder.write(
        "lab.cpp",
        r#"#ifdef _WIN32
        #include <windows.h>
        #else
        typedef long BYTE;
        struct BITMAPFILEHEADER { char all[3]; };
        inline int Sleep(const char *) { return 5; }
        #endif
        #include <algorithm>
        #include <cstdio>
        using namespace std;
        enum { FALSE, TRUE, RECT };
        struct Font { int RGB[3]; int GetLastError() { const int MAX_PATH = 1; return MAX_PATH; } };
        int main() {
            WORD one = 1;
            printf("%zu%zu%d%d%d", sizeof(BYTE), sizeof(BITMAPFILEHEADER), Sleep(""), RECT, one);
            printf("%d%d%g", max(1, 2), max<int>(1, 2.5), max(1, 2.5));
        }"#,
    );
    succeeds(&mut folder.glclassic("cc lab.cpp"));
    assert_eq!(printed(&folder), "83521222.5");
}

#[test]
fn the_loaders_the_fonts_and_the_keys_of_windows_work() {
    let (folder, [red, blue, white]) = (Folder::new(), [[255, 0, 0], [0, 0, 255], [255; 3]].map(Rgb));
    folder.write("lib/GLAUX.H", "#error not for Linux");
    folder.write("keys.txt", "2 key-down left");
    fs::create_dir(folder.path("data")).unwrap();
    RgbImage::from_fn(8, 8, |_, y| if y < 4 { red } else { blue })
        .save(folder.path("data/rows.bmp"))
        .unwrap();
    assert!(build(&folder, "win32_lab.cpp", "lab.cpp").contains("vfw.h is missing"));

    let (shot, _) = folder.screenshot("--frame 3 --events keys.txt -- ./a.out");
    // `SOIL_load_image` starts with the top row, which GL puts at the bottom.
    assert_eq!(
        [10, 30, 50, 70].map(|x| [shot[(x, 10)], shot[(x, 30)]]),
        [[red, blue], [red, blue], [red, blue], [blue, red]]
    );
    let lit = |columns: std::ops::Range<u32>| {
        shot.enumerate_pixels().filter(|it| columns.contains(&it.0) && *it.2 == white).count()
    };
    assert!(lit(0..40) > 30 && lit(40..80) == 16 * 8, "{} {}", lit(0..40), lit(40..80));
    assert!(image::open(folder.path("saved.bmp")).unwrap().into_rgb8() == shot);
}
