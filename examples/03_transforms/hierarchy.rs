//! A jointed arm, drawn by one walk over its tree. Move a joint, and all that hangs on it follows. Step
//! through the parts: the stack grows towards the hand, and the two fingers take turns at its top.

use glclassic::app::prelude::*;

pub const SCENE: Scene = Scene::new::<Arm>(
    "hierarchy",
    "The matrix stack",
    "Each part is placed in its parent's frame, so its matrix is the parent's times its own joint: \
     child = parent · T · R. glPushMatrix saves the parent's frame, and glPopMatrix brings it back for the next \
     child. The column shows the stack at the moment when the chosen part is drawn.",
);

const PARTS: [&str; 6] = ["base", "upper arm", "forearm", "hand", "left finger", "right finger"];

struct Arm {
    camera: Orbit,
    /// The part at which the walk is shown.
    part: usize,
    turn: f32,
    shoulder: f32,
    elbow: f32,
    wrist: f32,
    twist: f32,
    grip: f32,
    play: bool,
}

impl Default for Arm {
    fn default() -> Self {
        Self {
            camera: Orbit::new([0.8, 1.5, 0.0], 9.0, 22.0, 18.0),
            part: PARTS.len() - 1,
            turn: -10.0,
            shoulder: 15.0,
            elbow: -80.0,
            wrist: -40.0,
            twist: 15.0,
            grip: 22.0,
            play: false,
        }
    }
}

/// Draws the parts in the order of `PARTS`, and notes what the stack holds until it has drawn the chosen one.
struct Walk {
    chosen: usize,
    next: usize,
    stack: Vec<(usize, Mat4)>,
}

impl Walk {
    /// A hinge at the origin, and a bar that reaches up from it.
    fn part(&mut self, gl: &mut Gl, length: f32, width: f32) {
        let reached = self.next <= self.chosen;
        if reached {
            // The view lies at the bottom, and this part on top.
            self.stack.truncate(gl.get(consts::MODELVIEW_STACK_DEPTH).int() as usize - 2);
            self.stack.push((self.next, gl.matrix(MatrixMode::Modelview)));
        }
        gl.color(if reached { palette::series(self.next) } else { palette::MUTED * 0.6 });
        gl.with_matrix(|gl| {
            if self.next == 0 {
                gl.rotate(-90.0, Vec3::X);
                shapes::solid_cylinder(gl, 1.5 * width, 0.18, 48, 1);
            } else {
                gl.translate([0.0, 0.0, -0.9 * width]);
                shapes::solid_cylinder(gl, 0.72 * width, 1.8 * width, 32, 1);
            }
        });
        // The scale is popped again, or the children would inherit it.
        gl.with_matrix(|gl| {
            gl.translate([0.0, length / 2.0, 0.0]);
            gl.scale([width, length, width]);
            shapes::solid_cube(gl, 1.0);
        });
        self.next += 1;
    }
}

impl Arm {
    fn draw(&self, gl: &mut Gl, walk: &mut Walk) {
        gl.push_matrix();
        gl.rotate(self.turn, Vec3::Y);
        walk.part(gl, 0.7, 0.55);

        gl.push_matrix();
        gl.translate([0.0, 0.7, 0.0]);
        gl.rotate(self.shoulder, Vec3::Z);
        walk.part(gl, 1.8, 0.42);

        gl.push_matrix();
        gl.translate([0.0, 1.8, 0.0]);
        gl.rotate(self.elbow, Vec3::Z);
        walk.part(gl, 1.6, 0.33);

        gl.push_matrix();
        gl.translate([0.0, 1.6, 0.0]);
        gl.rotate(self.wrist, Vec3::Z);
        gl.rotate(self.twist, Vec3::Y);
        walk.part(gl, 0.55, 0.28);

        for side in [-1.0, 1.0] {
            gl.push_matrix();
            gl.translate([0.14 * side, 0.55, 0.0]);
            gl.rotate(-self.grip * side, Vec3::Z);
            walk.part(gl, 0.65, 0.13);
            gl.pop_matrix();
        }

        gl.pop_matrix(); // hand
        gl.pop_matrix(); // forearm
        gl.pop_matrix(); // upper arm
        gl.pop_matrix(); // base
    }
}

impl Program for Arm {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let parts: Vec<_> = PARTS.into_iter().zip(0..).collect();
        knobs.choice("stack at", &mut self.part, &parts);
        knobs.slider("turn", &mut self.turn, -180.0..=180.0);
        knobs.slider("shoulder", &mut self.shoulder, -75.0..=75.0);
        knobs.slider("elbow", &mut self.elbow, -135.0..=135.0);
        knobs.slider("wrist", &mut self.wrist, -90.0..=90.0);
        knobs.slider("twist", &mut self.twist, -180.0..=180.0);
        knobs.slider("grip", &mut self.grip, -6.0..=50.0);
        knobs.toggle("play", &mut self.play);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.play {
            let swing = |speed: f32| (speed * glut.time()).sin();
            (self.turn, self.shoulder) = (70.0 * swing(0.4), 15.0 + 20.0 * swing(0.9));
            (self.elbow, self.grip) = (-80.0 - 25.0 * swing(1.3), 22.0 + 22.0 * swing(2.1));
            glut.post_redisplay();
        }
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        self.camera.apply(gl, glut);
        stage::studio_lights(gl);
        glut.grid(gl, Plane::Xz, 9, 0.5);
        let mut walk = Walk { chosen: self.part, next: 0, stack: Vec::new() };
        self.draw(gl, &mut walk);

        let to_world = gl.matrix(MatrixMode::Modelview).inverse();
        sidebar.heading("The stack, top first; V is the view");
        for (below, &(part, matrix)) in walk.stack.iter().enumerate().rev() {
            // The last row is always 0 0 0 1.
            let numbers = matrix_text(to_world * matrix);
            let rows = numbers.rsplit_once('\n').map_or("", |(rows, _)| rows);
            sidebar.card(palette::series(part), format!("{} {}: V times\n{rows}", below + 2, PARTS[part]));
        }
        sidebar.card(palette::MUTED, "1 world: V");
        if let Some(&(_, top)) = walk.stack.last() {
            gl.disable(Capability::DepthTest);
            gl.with_matrix(|gl| {
                gl.load_matrix(top);
                glut.axes(gl, 0.95);
            });
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
