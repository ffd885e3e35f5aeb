//! `glclassic cc` as the compiler of make and CMake.

use std::{fs, process::Command};

use super::{Folder, succeeds, text};
use crate::command_line::assert_refused;

const CC: &str = concat!(env!("CARGO_BIN_EXE_glclassic"), " cc");

fn lab() -> Folder {
    let folder = Folder::new();
    let main = "#include <string>\n#include <gl/GLUT.h>\n#include \"INC\\my part.h\"\n\
                int main(int argc, char **argv) { if (argc > 1) glutInit(&argc, argv); return std::stoi(PART); }";
    folder.write("lab.cpp", main);
    folder.write("inc/my part.h", "#define PART \"7\"");
    folder
}

fn status(folder: &Folder, program: &str) -> Option<i32> {
    folder.system(folder.path(program)).status().unwrap().code()
}

#[test]
fn make_rebuilds_what_a_header_changes_and_links_objects_of_cpp() {
    let folder = lab();
    folder.write("flags", "-MMD '-MP'");
    folder.write(
        "Makefile",
        "CXXFLAGS = @flags\nlab: lab.o\n\t$(CC) lab.o -o lab -lglut -lGL\n-include lab.d\n",
    );
    let make =
        || text(&succeeds(folder.system("make").args([format!("CC={CC}"), format!("CXX={CC}")])).stdout);
    make();
    assert_eq!(status(&folder, "lab"), Some(7));
    assert!(!make().contains(CC));
    folder.write("inc/my part.h", "#define PART \"8\"");
    make();
    assert_eq!(status(&folder, "lab"), Some(8));

    let rules = text(&succeeds(&mut folder.glclassic("cc -MM lab.cpp")).stdout).replace("\\\n", "");
    assert_eq!(Vec::from_iter(rules.split_whitespace()), ["lab.o:", "lab.cpp", "inc/my\\", "part.h"]);
    folder.write("circle", "@circle");
    assert_refused(&mut folder.glclassic("cc @circle"), "named by itself");
}

#[test]
fn questions_about_the_compiler_need_no_file() {
    let folder = Folder::new();
    for question in ["--version", "-v", "-dumpmachine"] {
        let ours = succeeds(&mut folder.glclassic(&format!("cc {question}")));
        assert_eq!(ours.stdout, succeeds(Command::new("cc").arg(question)).stdout);
    }
    folder.write("input", "__cplusplus");
    let input = fs::File::open(folder.path("input")).unwrap();
    let output = succeeds(folder.glclassic("cc -E -P -std=c++11 -x c++ -").stdin(input));
    assert_eq!(text(&output.stdout).trim(), "201103L");
    assert!(!folder.path("a.out").exists());
}

#[test]
fn cmake_links_our_library_in_place_of_those_that_it_finds() {
    let (folder, build) = (lab(), tempfile::tempdir().unwrap());
    folder.write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.11)\nproject(lab)\nfind_package(OpenGL REQUIRED)\nfind_package(GLUT REQUIRED)\n\
         add_executable(lab lab.cpp)\ntarget_link_libraries(lab ${OPENGL_LIBRARIES} GLUT::GLUT)\n",
    );
    succeeds(folder.system("cmake").args([".", "-B"]).arg(build.path()).env("CC", CC).env("CXX", CC));
    succeeds(folder.system("cmake").arg("--build").arg(build.path()));
    let program = build.path().join("lab");
    assert_eq!(Command::new(&program).status().unwrap().code(), Some(7));
    let libraries = text(&succeeds(Command::new("ldd").arg(program)).stdout);
    assert!(libraries.contains("libglclassic_capi.so") && !libraries.contains("libglut"), "{libraries}");
}
