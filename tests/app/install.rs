//! What `make install` leaves, used far from the checkout.

use std::{fs, path::Path, process::Command};

use crate::drop_in::build_library;

const LAB: &str = "#include <GL/glut.h>
void display(void) { glClearColor(1, 0, 1, 1); glClear(GL_COLOR_BUFFER_BIT); glFlush(); }
int main(int argc, char **argv) { glutInit(&argc, argv); glutCreateWindow(\"\"); glutDisplayFunc(display); glutMainLoop(); }";

const SCRIPT: &str = r#"
    "$CHECKOUT/build/install" "$BUILT" "my prefix" >&2
    export PATH="$PWD/my prefix/bin:$PATH" PKG_CONFIG_PATH="$PWD/my prefix/lib/pkgconfig"
    glclassic cc lab.c -o by_cc
    eval "cc lab.c -o by_pkg_config $(pkg-config --cflags --libs glclassic)"
    for lab in by_cc by_pkg_config; do
        ldd $lab | grep -q "my prefix/lib/glclassic/"
        glclassic run --screenshot $lab.png -- ./$lab >&2
    done
    . "my prefix/share/bash-completion/completions/glclassic"
    COMP_WORDS=(glclassic render 03/af) COMP_CWORD=2
    _glclassic glclassic 03/af render
    echo "${COMPREPLY[@]}"
"#;

#[test]
fn the_installed_files_build_and_run_a_lab_and_complete_a_scene() {
    build_library();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lab.c"), LAB).unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-ec", SCRIPT]).current_dir(&folder).env("CHECKOUT", env!("CARGO_MANIFEST_DIR"));
    shell.env("BUILT", Path::new(env!("CARGO_BIN_EXE_glclassic")).parent().unwrap());
    // Cargo puts the folder with the built library on the path.
    let output =
        shell.env_remove("LD_LIBRARY_PATH").env_remove("DISPLAY").env_remove("DESTDIR").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(output.stdout, b"03/affine\n");
    for picture in ["by_cc.png", "by_pkg_config.png"] {
        assert_eq!(image::open(folder.path().join(picture)).unwrap().into_rgb8()[(5, 5)].0, [255, 0, 255]);
    }
}
