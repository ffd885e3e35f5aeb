//! A jointed arm, drawn by one walk over its tree. Move a joint, and all that hangs on it follows. Step through
//! the calls: a push copies the top of the stack, T and R move its frame, and a pop returns to the parent's.

use glclassic::app::prelude::*;

pub const SCENE: Scene = Scene::new::<Arm>(
    "hierarchy",
    "The matrix stack",
    "Each part is placed in its parent's frame, so its matrix is the parent's times its own joint: \
     child = parent · T · R. glPushMatrix saves the parent's frame, and glPopMatrix brings it back for the next \
     child. Walk through the calls with ← and →, and watch the stack and the axes of the current frame follow.",
);

const PARTS: [&str; 6] = ["base", "upper arm", "forearm", "hand", "left finger", "right finger"];
/// How many calls of the listing a small window keeps.
const FEWEST_LINES: usize = 17;

/// A line of the program that draws the arm.
#[derive(Clone, Copy)]
enum Call {
    /// Enters the part with this index.
    Push(usize),
    Translate(Vec3),
    Rotate(f32, Vec3),
    /// Draws the part, with this length and width.
    Draw(f32, f32),
    Pop,
}

/// The matrix stack after some call.
struct Moment {
    /// Above the view matrix: each entry's part, and the product that it holds so far.
    entries: Vec<(usize, String)>,
    top: Mat4,
}

struct Arm {
    camera: Orbit,
    /// How many calls have been made at the moment that is shown.
    done: usize,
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
            camera: Orbit::new([0.8, 1.5, 0.0], 9.5, 22.0, 18.0),
            // The right finger has just been drawn.
            done: 25,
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

/// A hinge at the origin, and a bar that reaches up from it.
fn draw_part(gl: &mut Gl, part: usize, length: f32, width: f32) {
    gl.with_matrix(|gl| {
        if part == 0 {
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
}

/// Draws the stack as a pile in the viewport's lower right corner, and writes out its top matrix.
fn draw_stack(gl: &mut Gl, glut: &mut Glut, entries: &[(usize, String)], top: Mat4) {
    let room = stage::viewport(gl).1 / glut.scale();
    let size = (room.min_element() / 34.0).clamp(9.0, 15.0).floor();
    let style = |color| Style::from(color).size(size).monospace();
    // The last row is always 0 0 0 1.
    let numbers = matrix_text(top);
    let rows = numbers.rsplit_once('\n').map_or("", |(rows, _)| rows);
    let color = entries.last().map_or(palette::MUTED, |&(part, _)| palette::series(part));
    glut.text(gl, Place::TopLeft, &format!("top of the stack = V times\n{rows}"), style(color));

    stage::view_2d(gl, Vec2::ZERO, room);
    gl.disable(Capability::Lighting);
    let plate = vec2(17.0, 1.5) * size;
    let corner = |level: usize| vec2(room.x - plate.x - 8.0, 8.0 + level as f32 * plate.y);
    let parts = entries
        .iter()
        .map(|(part, product)| (palette::series(*part), format!("{} = {product}", PARTS[*part])));
    for (level, (color, text)) in
        [(palette::MUTED, "V, the view".into())].into_iter().chain(parts).enumerate()
    {
        gl.color(palette::themed(palette::BACKGROUND).lerp(palette::themed(color), 0.14));
        gl.rect(corner(level), corner(level) + plate - vec2(0.0, 2.0));
        let middle = corner(level) + vec2(0.0, plate.y / 2.0 - 1.0);
        glut.label(gl, middle, Place::Right, &format!("{} {text}", level + 1), style(color));
    }
    let above = corner(entries.len() + 1) + plate * vec2(1.0, 0.5);
    glut.label(gl, above, Place::Left, "the stack", Style::from(palette::MUTED).size(size));
}

impl Arm {
    /// The calls are kept as data, so that the scene can both make them and list them.
    #[rustfmt::skip]
    fn calls(&self) -> Vec<Call> {
        use Call::*;
        let Self { turn, shoulder, elbow, wrist, twist, grip, .. } = *self;
        let [x, y, z] = Vec3::AXES;
        vec![
            Push(0), Rotate(turn, y), Draw(0.7, 0.55),
                Push(1), Translate(0.7 * y), Rotate(shoulder, z), Draw(1.8, 0.42),
                    Push(2), Translate(1.8 * y), Rotate(elbow, z), Draw(1.6, 0.33),
                        Push(3), Translate(1.6 * y), Rotate(wrist, z), Rotate(twist, y), Draw(0.55, 0.28),
                            Push(4), Translate(0.55 * y - 0.14 * x), Rotate(grip, z), Draw(0.65, 0.13), Pop,
                            Push(5), Translate(0.55 * y + 0.14 * x), Rotate(-grip, z), Draw(0.65, 0.13), Pop,
                        Pop,
                    Pop,
                Pop,
            Pop,
        ]
    }

    /// Makes all the calls and lists them. It returns the stack as it was after the first `done`.
    fn walk(&self, gl: &mut Gl, sidebar: &mut Sidebar) -> Moment {
        let (calls, mut entries) = (self.calls(), Vec::<(usize, String)>::new());
        let mut moment = Moment { entries: Vec::new(), top: gl.matrix(MatrixMode::Modelview) };
        let middle = self.done.clamp(FEWEST_LINES / 2 + 1, calls.len() - FEWEST_LINES / 2);
        for (number, call) in (1..).zip(calls) {
            if let Call::Push(part) = call {
                let parent = entries.last().map_or("V", |&(parent, _)| PARTS[parent]);
                entries.push((part, parent.into()));
            }
            let depth = entries.len();
            let (part, product) = &mut entries[depth - 1];
            let color = palette::series(*part);
            let text = match call {
                Call::Push(_) => {
                    gl.push_matrix();
                    "glPushMatrix()".into()
                }
                Call::Translate(by) => {
                    gl.translate(by);
                    *product += "·T";
                    format!("  glTranslate({}, {}, {})", by.x, by.y, by.z)
                }
                Call::Rotate(angle, axis) => {
                    gl.rotate(angle, axis);
                    *product += "·R";
                    format!("  glRotate({}, {}, {}, {})", angle.round() as i32, axis.x, axis.y, axis.z)
                }
                Call::Draw(length, width) => {
                    gl.color(if number <= self.done { color } else { palette::MUTED * 0.6 });
                    draw_part(gl, *part, length, width);
                    format!("  draw {}", PARTS[*part])
                }
                Call::Pop => {
                    gl.pop_matrix();
                    entries.pop();
                    "glPopMatrix()".into()
                }
            };
            if number == self.done {
                moment = Moment { entries: entries.clone(), top: gl.matrix(MatrixMode::Modelview) };
            }

            let (color, mark) = if number == self.done { (palette::INK, '→') } else { (color, ' ') };
            let text = format!("{number:2}{mark}{}{text}", "  ".repeat(depth - 1));
            if number.abs_diff(middle) > FEWEST_LINES / 2 {
                sidebar.details(|sidebar| sidebar.line(color, text));
            } else {
                sidebar.line(color, text);
            }
        }
        moment
    }

    fn step(&mut self, by: isize) {
        self.done = self.done.saturating_add_signed(by).min(self.calls().len());
    }
}

impl Program for Arm {
    fn knobs(&mut self, knobs: &mut Knobs) {
        // Choosing a part goes to the call that draws it.
        let calls = self.calls();
        let draws = (1..).zip(&calls).filter(|(_, call)| matches!(call, Call::Draw(..)));
        let parts = Vec::from_iter(PARTS.into_iter().zip(draws.map(|(number, _)| number)));
        let mut latest = parts.iter().rfind(|part| part.1 <= self.done).unwrap_or(&parts[0]).1;
        if knobs.choice("stack at", &mut latest, &parts) {
            self.done = latest;
        }
        knobs.slider("call", &mut self.done, 0..=calls.len());
        for (name, by) in [("step", 1), ("back", -1)] {
            if knobs.button(name) {
                self.step(by);
            }
        }
        knobs.slider("turn", &mut self.turn, -180.0..=180.0);
        knobs.slider("shoulder", &mut self.shoulder, -75.0..=75.0);
        knobs.slider("elbow", &mut self.elbow, -135.0..=135.0);
        knobs.slider("wrist", &mut self.wrist, -90.0..=90.0);
        knobs.slider("twist", &mut self.twist, -180.0..=180.0);
        knobs.slider("grip", &mut self.grip, -6.0..=50.0);
        knobs.toggle("play", &mut self.play);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        match key {
            Key::Right | Key::Down => self.step(1),
            Key::Left | Key::Up => self.step(-1),
            _ => return,
        }
        glut.post_redisplay();
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.play {
            let swing = |speed: f32| (speed * glut.time()).sin();
            (self.turn, self.shoulder) = (70.0 * swing(0.4), 15.0 + 20.0 * swing(0.9));
            (self.elbow, self.grip) = (-80.0 - 25.0 * swing(1.3), 22.0 + 22.0 * swing(2.1));
            glut.post_redisplay();
        }
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.42);
        self.camera.apply(gl, glut);
        stage::studio_lights(gl);
        glut.grid(gl, Plane::Xz, 9, 0.5);
        sidebar.heading("The program; ← and → walk through it");
        let Moment { entries, top } = self.walk(gl, &mut sidebar);

        let to_world = gl.matrix(MatrixMode::Modelview).inverse();
        gl.disable(Capability::DepthTest);
        draw_stack(gl, glut, &entries, to_world * top);
        self.camera.load_projection(gl);
        gl.load_matrix(top);
        glut.axes(gl, 0.95);
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
