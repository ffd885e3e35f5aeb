//! What `make install` and `install-library` leave, used far from the checkout.

use std::{fs, path::Path, process::Command};

use crate::{command_line::assert_refused, drop_in::build_library};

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

/// A real build takes minutes. This `cargo` checks that the crate's files exist, and hands over the built library.
const CARGO: &str = r#"#!/bin/bash
    set -eo pipefail
    "$REAL_CARGO" metadata --no-deps --format-version 1 --manifest-path "$5" | grep -Po '"(src_)?path":"\K[^"]*' | xargs -d '\n' ls -d
    mkdir -p "$7/debug" "$7/release"
    ln -s "$BUILT/libglclassic_capi.so" "$7/debug"
    ln -s "$BUILT/libglclassic_capi.so" "$7/release"
"#;

#[test]
fn after_cargo_install_one_command_brings_the_library_from_the_package() {
    build_library();
    let command = Path::new(env!("CARGO_BIN_EXE_glclassic"));
    let folder = tempfile::tempdir_in(command.parent().unwrap()).unwrap();
    let path = |name: &str| folder.path().join(name);
    let packed =
        succeeds(Command::new(env!("CARGO")).args(["package", "--list", "--allow-dirty", "-p", "glclassic"]));
    for name in packed.lines().filter(|name| name.starts_with("capi")) {
        fs::create_dir_all(path("package").join(name).with_file_name("")).unwrap();
        fs::copy(name, path("package").join(name)).unwrap();
    }
    fs::write(path("package/Cargo.toml"), "package.name = 'glclassic'\nlib.path = 'lib.rs'").unwrap();
    fs::create_dir(path("bin")).unwrap();
    fs::hard_link(command, path("bin/glclassic")).unwrap();
    fs::write(path("lab.c"), LAB).unwrap();
    fs::write(path("script"), CARGO).unwrap();
    // A file that this process has written may still be open in another test's child, and could not be run.
    succeeds(Command::new("install").args([path("script"), path("cargo")]));
    let installed = |arguments: &str| {
        let mut installed = Command::new(path("bin/glclassic"));
        installed.args(arguments.split(' ')).current_dir(&folder).env_remove("CARGO_TARGET_DIR");
        installed
            .env("CARGO", path("cargo"))
            .env("REAL_CARGO", env!("CARGO"))
            .env("BUILT", command.with_file_name(""));
        installed
    };

    assert_refused(&mut installed("install-library --source nowhere"), "cannot read glclassic's sources");
    assert!(
        succeeds(&mut installed("install-library --source package"))
            .contains("package/capi-packed/src/lib.rs")
    );
    succeeds(&mut installed("cc lab.c"));
    fs::write(path("lib/glclassic/built-for"), "0.0.1 1\n").unwrap();
    assert_refused(&mut installed("cc lab.c"), "built for another version");
}

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
