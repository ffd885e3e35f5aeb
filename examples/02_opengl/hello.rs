//! The smallest program: clear, choose a colour, draw a quad. Look at where the colour is set. It is no
//! argument of the quad but a part of GL's state, which holds for every vertex until it is set again.

use glclassic::app::prelude::*;

pub const SCENE: Scene = Scene::new::<Hello>(
    "hello",
    "Hello, quad",
    "OpenGL is a state machine: glColor sets the current colour, and each glVertex takes whatever is current. \
     Set a second colour half-way, and only the later corners get it. With no matrices set, the window \
     spans −1 to 1 each way.",
);

struct Hello {
    background: Vec3,
    color: Vec3,
    change_half_way: bool,
    second_color: Vec3,
}

impl Default for Hello {
    fn default() -> Self {
        Self {
            background: palette::BACKGROUND,
            color: palette::ORANGE,
            change_half_way: false,
            second_color: palette::PURPLE,
        }
    }
}

impl Program for Hello {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.color("background", &mut self.background);
        knobs.color("color", &mut self.color);
        knobs.toggle("change half-way", &mut self.change_half_way);
        if self.change_half_way {
            knobs.color("second color", &mut self.second_color);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.clear_color(palette::themed(self.background));
        gl.clear(ClearMask::COLOR);

        gl.color(self.color);
        gl.begin(Primitive::Quads);
        gl.vertex([-0.5, -0.5]);
        gl.vertex([0.5, -0.5]);
        if self.change_half_way {
            gl.color(self.second_color);
        }
        gl.vertex([0.5, 0.5]);
        gl.vertex([-0.5, 0.5]);
        gl.end();

        glut.label(gl, [-0.5, -0.5], Place::Bottom, "1: (−0.5, −0.5)", palette::INK);
        glut.label(gl, [0.5, -0.5], Place::Bottom, "2: (0.5, −0.5)", palette::INK);
        glut.label(gl, [0.5, 0.5], Place::Top, "3: (0.5, 0.5)", palette::INK);
        glut.label(gl, [-0.5, 0.5], Place::Top, "4: (−0.5, 0.5)", palette::INK);
        gl.swap_buffers();
    }
}
