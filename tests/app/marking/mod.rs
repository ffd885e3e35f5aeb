//! `glclassic mark` and `glclassic learn`.

mod assignments;
mod corpus;
mod learning;
mod results;
mod sandbox;
mod submissions;

use std::{collections::BTreeMap, fs, process::Command};

use crate::coursework::{Folder, succeeds, text};

/// A program that does `setup` once, and draws a red square and whatever `more` draws.
fn lab(setup: &str, more: &str) -> String {
    format!(
        "#include <GL/glut.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
        int state;
        void key(unsigned char key, int x, int y) {{ if (key == 'q') exit(0); state += key == 'w'; glutPostRedisplay(); }}
        void display(void) {{
            glClear(GL_COLOR_BUFFER_BIT); glColor3f(1, 0, 0); glRectf(-0.8, -0.8, 0, 0); glColor3f(0, 1, 0); {more}; glFlush();
        }}
        int main(int argc, char **argv) {{
            {setup}; glutInit(&argc, argv); glutInitWindowSize(100, 100); glutCreateWindow(\"lab\");
            glutKeyboardFunc(key); glutDisplayFunc(display); glutMainLoop();
        }}"
    )
}

/// A row of results.csv by its headings.
type Row = BTreeMap<String, String>;

/// A folder with `solution.c` and `class/`, which is marked into `results/`.
struct Class(Folder);

impl Class {
    fn new(solution: &str) -> Self {
        let class = Self(Folder::new());
        class.0.write("solution.c", solution);
        class
    }

    fn hand_in(&self, name: &str, source: &str) {
        self.0.write(&format!("class/{name}/lab.c"), source);
    }

    fn command(&self, flags: &str) -> Command {
        self.0.glclassic(&format!("mark solution.c class --out results {flags}"))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path("results").join(name)).unwrap()
    }

    /// The rows by name, and what was printed.
    #[track_caller]
    fn mark(&self, flags: &str) -> (BTreeMap<String, Row>, String) {
        let printed = text(&succeeds(&mut self.command(flags)).stdout);
        let rows =
            csv::Reader::from_path(self.0.path("results/results.csv")).unwrap().into_deserialize::<Row>();
        (rows.map(Result::unwrap).map(|row| (row["name"].clone(), row)).collect(), printed)
    }
}

/// Each student's verdict, and words from the remarks.
#[track_caller]
fn assert_marks(rows: &BTreeMap<String, Row>, expected: &[(&str, &str, &str)]) {
    for (name, verdict, words) in expected {
        let row = rows.get(*name).unwrap_or_else(|| panic!("no {name} in {:?}", rows.keys()));
        assert!(row["verdict"] == *verdict && row["remarks"].contains(words), "{name}: {row:?}");
    }
    assert_eq!(rows.len(), expected.len(), "{:?}", rows.keys());
}
