//! Our headers beside the system's `<GL/gl.h>`, `<GL/glu.h>` and freeglut.

use std::{collections::BTreeSet, fmt::Write};

use regex_lite::Regex;

use super::{Folder, succeeds, text};

#[test]
fn every_constant_type_and_function_is_there_and_links() {
    let folder = Folder::new();
    // The system's <GL/glext.h> grows with each release of Mesa.
    let start = "#define GL_GLEXT_LEGACY\n#include <GL/freeglut.h>\n#include <stdio.h>\n";
    folder.write("system.c", start);
    let system = |flags: &[&str]| text(&succeeds(folder.system("cc").args(flags).arg("system.c")).stdout);
    let (macros, declarations) = (system(&["-E", "-dM"]), system(&["-E", "-P"]));
    let found = |pattern, text| Vec::from_iter(Regex::new(pattern).unwrap().captures_iter(text));

    let mut program = format!("{start}int main(int count, char **words) {{\n");

    let constants = found(r"(?m)^#define ((?:GL|GLU|GLUT|FREEGLUT)_\w+) +\(?-?\d", &macros);
    for name in BTreeSet::from_iter(constants.iter().map(|it| &it[1])) {
        writeln!(program, "printf(\"{name} %.0f\\n\", (double){name});").unwrap();
    }
    let types = found(r"\b(GL[a-z]\w*|GLU[a-zT]\w*|_GLU\w+|PFNGL\w+)\b", &declarations);
    for name in BTreeSet::from_iter(types.iter().map(|it| &it[1])) {
        let pointer = if name.starts_with("GLU") { "*" } else { "" };
        writeln!(program, "printf(\"{name} %zu\\n\", sizeof({name}{pointer}));").unwrap();
    }
    folder.write("system.c", format!("{program}}}"));
    system(&["-o", "system"]);

    // Some of ours are macros, so each is called with as many arguments as the system's takes, but never run.
    let functions = found(r"\b(gl(?:ut?)?[A-Z]\w*)\s*\(([^;]*)\);", &declarations);
    let callback = Regex::new(r"\([^()]*\)").unwrap();
    for function in &functions {
        let count = if function[2].trim() == "void" {
            0
        } else {
            callback.replace_all(&function[2], "").split(',').count()
        };
        writeln!(program, "if (count > 1) {}({});", &function[1], vec!["0"; count].join(", ")).unwrap();
        // The calls after OpenGL 1.1 are looked up, and not linked.
        let name = &function[1];
        writeln!(
            program,
            "#ifdef {name}\nif (!glutGetProcAddress(\"{name}\")) fputs(\"{name}\\n\", stderr);\n#endif"
        )
        .unwrap();
    }
    assert!(constants.len() > 1000 && functions.len() > 700, "{} {}", constants.len(), functions.len());
    folder.write("ours.c", format!("{program}}}"));
    succeeds(&mut folder.glclassic("cc -Werror=implicit-function-declaration ours.c -o ours"));

    let [ours, system] = ["ours", "system"].map(|name| succeeds(&mut folder.system(folder.path(name))));
    let [our_values, values] = [&ours, &system].map(|it| text(&it.stdout));
    assert_eq!(Vec::from_iter(our_values.lines().zip(values.lines()).filter(|(a, b)| a != b)), []);
    let missing = text(&ours.stderr);
    // These two kinds are macros for other calls.
    let missing = missing.lines().filter(|it| !it.ends_with("Ucall") && !it.ends_with("ATI"));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}
