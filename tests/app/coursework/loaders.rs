//! Screenshots of GLUT programs whose loader of GL asks GLX about a window that has no display.

use super::{Folder, succeeds, text};

#[test]
fn a_binary_linked_to_the_systems_glew_needs_no_display() {
    let folder = Folder::new();
    let source = "#include <GL/glew.h>\n#include <GL/glut.h>
        void paint(void) { glUseProgram(0); glClearColor(0, 1, 0, 1); glClear(GL_COLOR_BUFFER_BIT); glFlush(); }
        int main(int argc, char **argv) {
            glutInit(&argc, argv);
            glutCreateWindow(\"\");
            if (glewInit() != GLEW_OK || !GLEW_VERSION_2_1) return 1;
            glutDisplayFunc(paint);
            glutMainLoop();
        }";
    folder.write("lab.c", source);
    succeeds(folder.system("cc").args(["lab.c", "-lGLEW", "-lglut", "-lGL"]));
    assert_eq!(folder.screenshot("-- ./a.out").0[(5, 5)].0, [0, 255, 0]);
}

#[test]
fn pyopengl_needs_no_display_and_still_raises_errors() {
    let folder = Folder::new();
    let source = "from OpenGL.GL import *\nfrom OpenGL.GLUT import *\nimport os\n\
        def paint(): glClearColor(0, 0, 1, 1); glClear(GL_COLOR_BUFFER_BIT); glFlush()\n\
        glutInit(); glutCreateWindow(b'')\n\
        try: glLineWidth(-1)\n\
        except GLError: print('raised', os.environ['PYOPENGL_ERROR_DEBUG_OUTPUT'], flush=True)\n\
        glutDisplayFunc(paint); glutMainLoop()\n";
    folder.write("lab.py", source);
    let (picture, output) = folder.screenshot("-- /usr/bin/python3 lab.py");
    assert_eq!((picture[(5, 5)].0, &*text(&output.stdout)), ([0, 0, 255], "raised 0\n"));
}
