//! A window on the world, and the viewport that shows it. Give the two different shapes, and the sun is no
//! longer round. Then move the model to the right, and the camera by as much: the picture is as before.

use std::f32::consts::TAU;

use glclassic::{app::prelude::*, cg::viewing::Rect};

pub const SCENE: Scene = Scene::new::<Window>(
    "window",
    "Window and viewport",
    "gluOrtho2D chooses a window on the world and glViewport a rectangle of the screen, and corners map to \
     corners: x′ = x₀ + (x − left) · width / (right − left). Viewing is modelling in reverse, so moving the \
     camera one way looks like moving the model the other. Drag the corners of either rectangle.",
);

const CORNER_COLORS: [Vec3; 4] = [palette::BLUE, palette::GREEN, palette::RED, palette::PURPLE];
/// The least width and height of the window. GL refuses one without an area.
const LEAST: f32 = 0.1;

/// A place and a direction in the world.
#[derive(Default)]
struct Pose {
    shift: Vec2,
    turn: f32,
}

struct Window {
    window: Rect,
    /// In fractions of the screen.
    viewport: Rect,
    keep_aspect: bool,
    model: Pose,
    camera: Pose,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            window: Rect { from: vec2(-2.2, -1.9), to: vec2(2.8, 2.7) },
            viewport: Rect { from: vec2(0.1, 0.16), to: vec2(0.92, 0.84) },
            keep_aspect: false,
            model: Pose::default(),
            camera: Pose::default(),
        }
    }
}

fn polygon(gl: &mut Gl, color: Vec3, corners: impl IntoIterator<Item = [f32; 2]>) {
    gl.color(color);
    gl.primitive(Primitive::Polygon, |gl| corners.into_iter().for_each(|corner| gl.vertex(corner)));
}

fn outline(gl: &mut Gl, glut: &mut Glut, rect: Rect, name: &str) {
    let corners = rect.corners();
    glut.polyline(gl, corners.into_iter().chain([rect.from]), 1.5, palette::INK);
    for (corner, color) in corners.into_iter().zip(CORNER_COLORS) {
        glut.dot(gl, corner, 4.5, color);
    }
    glut.label(gl, corners[2].midpoint(corners[3]), Place::Top, name, Style::from(palette::INK).size(13.0));
}

fn handles(gl: &mut Gl, glut: &Glut, rect: Rect) {
    glut.handle(gl, rect.from, CORNER_COLORS[0]);
    glut.handle(gl, rect.to, CORNER_COLORS[2]);
}

impl Window {
    /// Makes the modelling calls, and draws a landscape.
    fn landscape(&self, gl: &mut Gl) {
        gl.push_matrix();
        gl.translate(self.model.shift.extend(0.0));
        gl.rotate(self.model.turn, Vec3::Z);
        let sun = |step| vec2(1.7, 1.7) + 0.6 * Vec2::from_angle(TAU * step as f32 / 48.0);
        polygon(gl, palette::YELLOW, (0..48).map(|step| sun(step).to_array()));
        polygon(gl, palette::BLUE * 0.45, [[-3.8, -1.0], [0.6, -1.0], [-1.8, 1.9]]);
        polygon(gl, palette::BLUE * 0.6, [[-0.6, -1.0], [3.8, -1.0], [2.2, 0.7]]);
        polygon(gl, palette::GREEN * 0.5, [[-3.8, -2.4], [3.8, -2.4], [3.8, -1.0], [-3.8, -1.0]]);
        for [x, y] in [[-3.0, -1.6], [1.6, -1.5], [3.2, -1.9]] {
            polygon(gl, palette::GREEN, [[x - 0.4, y], [x + 0.4, y], [x, y + 1.3]]);
        }
        polygon(gl, palette::RED, [[-1.3, -0.2], [0.7, -0.2], [-0.3, 0.7]]);
        for (color, from, to) in [
            (palette::INK, [-1.1, -1.4], [0.5, -0.2]),
            (palette::ORANGE, [-0.85, -1.4], [-0.45, -0.6]),
            (palette::BLUE, [-0.2, -1.0], [0.25, -0.55]),
        ] {
            gl.color(color);
            gl.rect(from, to);
        }
        gl.pop_matrix();
    }

    /// Lets the mouse move the viewport on the screen, and returns it in the real window's pixels.
    fn place_viewport(&mut self, gl: &mut Gl, glut: &mut Glut) -> Rect {
        unit_square(gl);
        glut.drag_2d(gl, &mut self.viewport.from);
        glut.drag_2d(gl, &mut self.viewport.to);
        let (corner, size) = stage::viewport(gl);
        // A window may be mirrored, but a viewport may not.
        self.viewport.to = self.viewport.to.max(self.viewport.from);
        let [from, to] = [self.viewport.from, self.viewport.to].map(|at| (corner + at * size).round());
        Rect { from, to: to.max(from + 1.0) }
    }
}

fn unit_square(gl: &mut Gl) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    glu::ortho_2d(gl, 0.0, 1.0, 0.0, 1.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
}

impl Program for Window {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.toggle("keep aspect", &mut self.keep_aspect);
        for (name, rect, range) in
            [("Window", &mut self.window, -4.0..=4.0), ("Viewport", &mut self.viewport, 0.0..=1.0)]
        {
            knobs.group(name, |knobs| {
                knobs.vector("from", &mut rect.from, range.clone());
                knobs.vector("to", &mut rect.to, range);
            });
        }
        for (name, pose) in [("Model", &mut self.model), ("Camera", &mut self.camera)] {
            knobs.group(name, |knobs| {
                knobs.vector("shift", &mut pose.shift, -2.0..=2.0);
                knobs.slider("turn", &mut pose.turn, -180.0..=180.0);
            });
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.45);
        let (world_corner, world_size) = stage::viewport(gl);
        sidebar.inset(gl);
        let (screen_corner, screen_size) = stage::viewport(gl);
        let viewport = self.place_viewport(gl, glut);

        // The world, with the window where the camera has carried it.
        gl.viewport(world_corner.x as i32, world_corner.y as i32, world_size.x as i32, world_size.y as i32);
        stage::view_2d(gl, [-4.3, -4.3], [4.3, 4.3]);
        glut.grid(gl, Plane::Xy, 7, 1.0);
        self.landscape(gl);
        glut.text(gl, Place::TopLeft, "World", palette::MUTED);
        gl.translate(self.camera.shift.extend(0.0));
        gl.rotate(self.camera.turn, Vec3::Z);
        for corner in [&mut self.window.from, &mut self.window.to] {
            glut.drag_2d(gl, corner);
            *corner = corner.map(|number| number.clamp(-4.0, 4.0));
        }
        let size = self.window.size().map(|side| side.abs().max(LEAST).copysign(side));
        let asked = Rect { to: self.window.from + size, ..self.window };
        let window = if self.keep_aspect { asked.grown_to(viewport.aspect()) } else { asked };
        glut.polyline(gl, asked.corners().into_iter().chain([asked.from]), 1.0, palette::MUTED);
        outline(gl, glut, window, "window");
        handles(gl, glut, self.window);

        // The screen.
        let ([x, y], [width, height]) = (viewport.from.as_ivec2().into(), viewport.size().as_ivec2().into());
        gl.viewport(x, y, width, height);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::ortho_2d(gl, window.from.x, window.to.x, window.from.y, window.to.y);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        gl.rotate(-self.camera.turn, Vec3::Z);
        gl.translate(-self.camera.shift.extend(0.0));
        self.landscape(gl);

        let screen = Rect { from: screen_corner, to: screen_corner + screen_size };
        let in_fractions = |at| screen.map_to(Rect { from: Vec2::ZERO, to: Vec2::ONE }, at);
        let ([x, y], [across, up]) = (screen_corner.as_ivec2().into(), screen_size.as_ivec2().into());
        gl.viewport(x, y, across, up);
        unit_square(gl);
        outline(
            gl,
            glut,
            Rect { from: in_fractions(viewport.from), to: in_fractions(viewport.to) },
            "viewport",
        );
        handles(gl, glut, self.viewport);

        let Self { model, camera, .. } = self;
        let (corner, Rect { from, to }) = (viewport.from - screen_corner, window);
        sidebar.details(|sidebar| sidebar.heading("Screen and window"));
        sidebar.line(palette::INK, format!("glViewport({}, {}, {width}, {height})", corner.x, corner.y));
        sidebar.line(
            palette::INK,
            format!("gluOrtho2D({:.1}, {:.1}, {:.1}, {:.1})", from.x, to.x, from.y, to.y),
        );
        let color = if (window.aspect() / viewport.aspect() - 1.0).abs() < 0.01 {
            palette::GREEN
        } else {
            palette::ORANGE
        };
        sidebar.line(color, format!("aspect {:.2} shown at {:.2}", window.aspect(), viewport.aspect()));
        let translate = |by: Vec2| format!("glTranslatef({:.1}, {:.1}, 0)", by.x, by.y);
        let rotate = |angle: f32| format!("glRotatef({angle:.0}, 0, 0, 1)");
        sidebar.details(|sidebar| sidebar.heading("Viewing: camera's pose, undone"));
        sidebar.line(palette::TEAL, rotate(0.0 - camera.turn) + "\n" + &translate(0.0 - camera.shift));
        sidebar.details(|sidebar| sidebar.heading("Modelling"));
        sidebar.line(palette::PINK, translate(model.shift) + "\n" + &rotate(model.turn));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
