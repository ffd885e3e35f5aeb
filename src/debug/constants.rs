//! Notes the constants that a C program passes to GL, for an assignment that requires or forbids some.

use crate::gl::{
    Gl, Machine,
    command::Command,
    context::observers::{Event, Interest, Observer},
};

struct Constants(fn(&str));

impl Observer for Constants {
    fn interest(&self) -> Interest {
        Interest::CALLS
    }

    fn notify(&mut self, machine: &mut Machine, event: Event) {
        use Command::*;
        let (Event::Call(command) | Event::Compiled(command)) = event else { return };
        let entry = machine.diagnostics.entry;
        // What GLU, GLUT and lists do inside is not the program's own call.
        let is_own = entry.starts_with("gl") && !entry.starts_with("glu") && machine.own.lists.depth == 0;
        if is_own && !matches!(command, Vertex { .. } | Color { .. } | Normal { .. } | TexCoord { .. }) {
            let arguments = command.spelled(entry).arguments;
            let constants =
                arguments.iter().flat_map(|it| it.split(" | ")).filter(|it| it.starts_with("GL_"));
            constants.for_each(|constant| self.0(&format!("{entry}({constant})")));
        }
    }
}

impl Gl {
    /// Has `note` called with a text such as `glBegin(GL_POINTS)` for each constant from now on.
    #[doc(hidden)]
    pub fn raw_note_constants(&mut self, note: fn(&str)) {
        self.machine.set_observer(Some(Constants(note)));
    }
}
