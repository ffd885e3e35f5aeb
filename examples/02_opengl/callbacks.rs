//! A GLUT program never asks for input: GLUT calls it. Each callback changes a variable and posts a
//! redisplay, and only `display` draws. Follow your input through the diagram, and then draw slowly with
//! one buffer and with two.

use glclassic::app::prelude::*;

use super::event_loop::EventLoop;

pub const SCENE: Scene = Scene::new::<Callbacks>(
    "callbacks",
    "Callbacks and buffers",
    "GLUT turns each event into a callback, which changes a variable and posts a redisplay; only display draws. \
     Click, drag, scroll, right-click, or press ←, → or the space bar, and the diagram marks what ran. Draw \
     slowly: a single buffer shows every unfinished frame, while glutSwapBuffers shows only whole ones.",
);

const BLADES: usize = 8;
const COLORS: [(&str, Vec3); 3] =
    [("Blue", palette::BLUE), ("Green", palette::GREEN), ("Pink", palette::PINK)];
/// The values of menu entries that are no colour, and of the timers.
const RECENTER: i32 = -1;
const SECOND: i32 = 1;
const NEXT_BLADE: i32 = 2;

struct Callbacks {
    /// In fractions of the wheel's half of the window, from its lower left corner.
    center: Vec2,
    radius: f32,
    angle: f32,
    color: Vec3,
    spinning: bool,
    last_idle: f32,
    clock: bool,
    seconds: u32,
    double_buffered: bool,
    slowly: bool,
    /// How many blades of this frame are drawn, while it is drawn slowly.
    progress: usize,
    /// The timers that are running.
    pending: Vec<i32>,
    diagram: EventLoop,
}

impl Default for Callbacks {
    fn default() -> Self {
        Self {
            center: Vec2::splat(0.5),
            radius: 0.45,
            angle: 0.0,
            color: palette::BLUE,
            spinning: false,
            last_idle: 0.0,
            clock: false,
            seconds: 0,
            double_buffered: true,
            slowly: false,
            progress: BLADES,
            pending: Vec::new(),
            diagram: EventLoop::default(),
        }
    }
}

/// The lower left corners of the diagram's half of the window and of the wheel's, and the size of each.
fn halves(glut: &Glut) -> [Vec2; 3] {
    let Vec2 { x, y } = glut.size();
    if y > x {
        [vec2(0.0, y / 2.0), Vec2::ZERO, vec2(x, y / 2.0)]
    } else {
        [Vec2::ZERO, vec2(x / 2.0, 0.0), vec2(x / 2.0, y)]
    }
}

impl Callbacks {
    fn move_to(&mut self, glut: &Glut, mouse: Vec2) {
        let [_, corner, size] = halves(glut);
        // The mouse counts y from the top, and GL from the bottom.
        self.center = ((glut.flip(mouse) - corner) / size).clamp(Vec2::ZERO, Vec2::ONE);
    }

    fn react(&mut self, glut: &mut Glut, callback: &'static str, arguments: String) {
        self.diagram.note(callback, arguments);
        glut.post_redisplay();
    }

    /// A GLUT timer runs once and cannot be cancelled, so take care not to start a second of its kind.
    fn start_timer(&mut self, glut: &mut Glut, milliseconds: u32, value: i32) {
        if !self.pending.contains(&value) {
            self.pending.push(value);
            glut.set_timer(milliseconds, value);
        }
    }

    fn draw_wheel(&self, gl: &mut Gl, corner: Vec2, size: Vec2, blades: usize) {
        gl.load_identity();
        gl.translate((corner + self.center * size).extend(0.0));
        gl.scale(Vec3::splat(self.radius * size.min_element()).with_z(1.0));
        gl.rotate(self.angle, Vec3::Z);
        for blade in 0..blades {
            gl.begin(Primitive::Triangles);
            gl.color(if blade == 0 { palette::ORANGE } else { self.color });
            gl.vertex([0.0, 0.0]);
            gl.vertex([1.0, -0.25]);
            gl.vertex([1.0, 0.25]);
            gl.end();
            gl.rotate(360.0 / BLADES as f32, Vec3::Z);
        }
    }
}

impl Program for Callbacks {
    fn visual(&self) -> Visual {
        Visual { double_buffered: self.double_buffered, samples: 4, ..Visual::default() }
    }

    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.toggle("spin when idle", &mut self.spinning);
        knobs.toggle("count seconds", &mut self.clock);
        knobs.toggle("draw slowly", &mut self.slowly);
        if knobs.choice("buffers", &mut self.double_buffered, &[("single", false), ("double", true)]) {
            self.progress = BLADES;
        }
        knobs.hidden("center", &mut self.center, -10.0..=10.0);
        knobs.hidden("radius", &mut self.radius, 0.0..=10.0);
        knobs.hidden("angle", &mut self.angle, -1e9..=1e9);
        knobs.hidden("color", &mut self.color, 0.0..=1.0);
    }

    fn init(&mut self, _: &mut Gl, glut: &mut Glut) {
        let colors =
            COLORS.iter().zip(0..).fold(Menu::default(), |menu, (color, value)| menu.entry(color.0, value));
        glut.attach_menu(Button::Right, Menu::default().submenu("Color", colors).entry("Recenter", RECENTER));
    }

    fn reshape(&mut self, gl: &mut Gl, _: &mut Glut, width: i32, height: i32) {
        self.diagram.note("reshape", format!("{width} × {height}"));
        // New buffers are empty, so their first frame is a whole one even when drawing slowly.
        self.progress = BLADES;
        gl.viewport(0, 0, width, height);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::ortho_2d(gl, 0.0, width as f32, 0.0, height as f32);
        gl.matrix_mode(MatrixMode::Modelview);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let blades = if self.slowly { self.progress } else { BLADES };
        stage::clear(gl);
        let [diagram_corner, wheel_corner, size] = halves(glut);
        self.draw_wheel(gl, wheel_corner, size, blades);
        self.diagram.draw(gl, glut, diagram_corner, size, self.double_buffered);
        if self.clock {
            glut.text(gl, Place::BottomRight, &format!("{} s counted", self.seconds), palette::MUTED);
        }

        if !self.double_buffered {
            gl.flush();
        } else if blades == BLADES {
            gl.swap_buffers();
        }

        // Ask for the callbacks that the knobs need. With none, the program sleeps until there is input.
        glut.set_idle(self.spinning);
        self.last_idle = glut.time();
        if self.clock {
            self.start_timer(glut, 1000, SECOND);
        }
        if self.slowly {
            self.start_timer(glut, 100, NEXT_BLADE);
        }
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        match key {
            Key::Left => self.angle += 15.0,
            Key::Right => self.angle -= 15.0,
            Key::Char(' ') => self.spinning = !self.spinning,
            _ => {}
        }
        self.react(glut, "keyboard", format!("{key:?}"));
    }

    fn mouse(&mut self, _: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {
        self.move_to(glut, at);
        self.react(glut, "mouse", format!("{button:?}, {}, {at:.0}", if down { "down" } else { "up" }));
    }

    fn motion(&mut self, _: &mut Gl, glut: &mut Glut, at: Vec2) {
        self.move_to(glut, at);
        self.react(glut, "motion", format!("{at:.0}"));
    }

    fn wheel(&mut self, _: &mut Gl, glut: &mut Glut, notches: f32, _: Vec2) {
        self.radius = (self.radius + 0.03 * notches).clamp(0.05, 0.75);
        self.react(glut, "wheel", format!("{notches:+.1}"));
    }

    fn idle(&mut self, _: &mut Gl, glut: &mut Glut) {
        // Going by the clock gives the same speed on every machine.
        self.angle += 90.0 * (glut.time() - self.last_idle);
        self.last_idle = glut.time();
        self.react(glut, "idle", String::new());
    }

    fn timer(&mut self, _: &mut Gl, glut: &mut Glut, value: i32) {
        self.pending.retain(|&running| running != value);
        if value == SECOND && self.clock {
            self.seconds += 1;
            self.start_timer(glut, 1000, SECOND);
        } else if value == NEXT_BLADE && self.slowly {
            self.progress = (self.progress + 1) % (BLADES + 1);
            self.start_timer(glut, 100, NEXT_BLADE);
        }
        self.react(glut, "timer", format!("value {value}"));
    }

    fn menu(&mut self, _: &mut Gl, glut: &mut Glut, value: i32) {
        match COLORS.get(value as usize) {
            Some(&(_, color)) => self.color = color,
            None => self.center = Vec2::splat(0.5),
        }
        self.react(glut, "menu", format!("value {value}"));
    }
}
