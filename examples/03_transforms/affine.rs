//! A list of calls and the matrix that they leave. Follow the letter from grey to solid: it meets the calls
//! from the bottom of the list upwards. Swap two of them, and it ends somewhere else.

use glclassic::{
    app::prelude::*,
    cg::transform::{self, Step},
};

pub const SCENE: Scene = Scene::new::<Affine>(
    "affine",
    "Affine transformations",
    "Each call multiplies the current transformation matrix, the modelview, from the right. So in \
     CTM = M₁ M₂ M₃ the last call acts first. The last column moves a point (w = 1) but not a vector (w = 0). \
     Reorder the calls, drag p, or let them act about a pivot.",
);

const KINDS: [(&str, Step); 5] = [
    ("translate", Step::Translate(vec2(1.0, 0.0))),
    ("scale", Step::Scale(vec2(1.5, 1.5))),
    ("rotate", Step::Rotate(45.0)),
    ("shear", Step::Shear(vec2(0.5, 0.0))),
    ("reflect", Step::Reflect(90.0)),
];
/// How far from the origin p and the pivot may lie along each axis.
const REACH: f32 = 8.0;

struct Affine {
    steps: Vec<Step>,
    /// How many steps have acted, counted from the last.
    applied: usize,
    about_pivot: bool,
    pivot: Vec2,
    point: Vec2,
}

impl Default for Affine {
    fn default() -> Self {
        Self {
            steps: vec![Step::Translate(vec2(3.5, -5.5)), Step::Rotate(80.0), Step::Scale(vec2(2.3, 1.8))],
            applied: 3,
            about_pivot: false,
            pivot: vec2(1.0, 1.0),
            point: vec2(1.5, 1.5),
        }
    }
}

/// The letter F, which looks different under every turn and mirroring.
fn letter(gl: &mut Gl, color: Vec3) {
    gl.color(color);
    gl.rect([0.75, 0.3], [1.0, 1.5]);
    gl.rect([1.0, 1.25], [1.5, 1.5]);
    gl.rect([1.0, 0.8], [1.35, 1.05]);
}

/// Makes the calls. GL has none for a shear or for a slanted mirror, so those take a matrix.
fn call(gl: &mut Gl, steps: &[Step], pivot: Vec2) {
    gl.translate(pivot.extend(0.0));
    for &step in steps {
        match step {
            Step::Translate(by) => gl.translate(by.extend(0.0)),
            Step::Scale(by) => gl.scale(by.extend(1.0)),
            Step::Rotate(angle) => gl.rotate(angle, Vec3::Z),
            Step::Shear(_) | Step::Reflect(_) => gl.mult_matrix(step.matrix()),
        }
    }
    gl.translate(-pivot.extend(0.0));
}

fn in_c(step: Step) -> String {
    // At most two decimals, like the matrix. Adding 0 turns −0 into 0.
    let short = |number: f32| (100.0 * number).round() / 100.0 + 0.0;
    match step {
        Step::Translate(by) => format!("glTranslatef({}, {}, 0)", short(by.x), short(by.y)),
        Step::Scale(by) => format!("glScalef({}, {}, 1)", short(by.x), short(by.y)),
        Step::Rotate(angle) => format!("glRotatef({}, 0, 0, 1)", short(angle)),
        Step::Shear(by) => format!("glMultMatrixf(shear {}, {})", short(by.x), short(by.y)),
        Step::Reflect(angle) => format!("glMultMatrixf(mirror at {}°)", short(angle)),
    }
}

impl Affine {
    /// How far the view must reach to show the letter after every step. It does not follow the handles, which would
    /// then run away from the mouse.
    fn reach(&self) -> f32 {
        let corners = [[0.75, 0.3], [1.0, 0.3], [1.5, 1.5], [0.75, 1.5]].map(|[x, y]| vec3(x, y, 0.0));
        let matrices =
            (0..self.steps.len()).map(|first| transform::compose(&self.steps[first..], Vec2::ZERO));
        let places = matrices.flat_map(|matrix| corners.map(|corner| matrix.transform_point3(corner)));
        places.map(|place| 1.1 * place.abs().max_element()).fold(4.4, f32::max)
    }
}

impl Program for Affine {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let edited = knobs.list("steps", &mut self.steps, &KINDS, |knobs, step| {
            match step {
                Step::Translate(by) => knobs.vector("by", by, -6.0..=6.0),
                Step::Scale(by) | Step::Shear(by) => knobs.vector("by", by, -3.0..=3.0),
                Step::Rotate(angle) | Step::Reflect(angle) => knobs.slider("angle", angle, -180.0..=180.0),
            };
        });
        if edited {
            self.applied = self.steps.len();
        }
        knobs.slider("applied", &mut self.applied, 0..=self.steps.len());
        knobs.toggle("about pivot", &mut self.about_pivot);
        self.about_pivot |= knobs.vector("pivot", &mut self.pivot, -REACH..=REACH);
        knobs.vector("p", &mut self.point, -REACH..=REACH);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        let reach = self.reach();
        stage::view_2d(gl, [-reach; 2], [reach; 2]);
        glut.drag_2d(gl, &mut self.point);
        if self.about_pivot {
            glut.drag_2d(gl, &mut self.pivot);
        }
        [self.point, self.pivot] = [self.point, self.pivot].map(|at| at.map(|it| it.clamp(-REACH, REACH)));
        let pivot = if self.about_pivot { self.pivot } else { Vec2::ZERO };
        let first = self.steps.len() - self.applied;
        glut.grid(gl, Plane::Xy, (1.6 * reach).min(60.0) as _, 1.0);
        glut.axes(gl, 0.86 * reach);

        // The letter as it was, and after each step.
        letter(gl, palette::MUTED);
        for index in (first..self.steps.len()).rev() {
            let strength = if index == first { 1.0 } else { 0.45 };
            gl.push_matrix();
            call(gl, &self.steps[index..], pivot);
            letter(
                gl,
                palette::themed(palette::BACKGROUND).lerp(palette::themed(palette::series(index)), strength),
            );
            gl.pop_matrix();
        }

        // The same two numbers, as a point and as a vector.
        let matrix = transform::compose(&self.steps[first..], pivot);
        let [point, vector] = [1.0, 0.0].map(|w| matrix * self.point.extend(0.0).extend(w));
        glut.dashed(gl, Vec2::ZERO, self.point, palette::MUTED);
        glut.arrow(gl, Vec2::ZERO, vector.truncate(), palette::PINK);
        glut.label(gl, vector.truncate(), Place::Left, "vector", palette::PINK);
        glut.dot(gl, point, 5.0, palette::YELLOW);
        glut.label(gl, point, Place::TopLeft, "point", palette::YELLOW);
        glut.handle(gl, self.point, palette::INK);
        glut.label(gl, self.point, Place::Top, "p", Style::from(palette::INK).offset([0.0, 4.0]));
        if self.about_pivot {
            glut.handle(gl, pivot, palette::TEAL);
            glut.label(gl, pivot, Place::BottomRight, "pivot", palette::TEAL);
        }

        sidebar.heading("Calls: the last acts first");
        let shift = |by| self.about_pivot.then_some((palette::TEAL, Step::Translate(by)));
        let color = |index| if index < first { palette::MUTED } else { palette::series(index) };
        let steps = self.steps.iter().enumerate().map(|(index, &step)| (color(index), step));
        for (color, step) in shift(pivot).into_iter().chain(steps).chain(shift(-pivot)) {
            sidebar.line(color, in_c(step));
        }
        call(gl, &self.steps[first..], pivot);
        let ctm = gl.matrix(MatrixMode::Modelview);
        let results = |sidebar: &mut Sidebar| {
            sidebar.heading("CTM, the modelview matrix");
            sidebar.matrix(palette::INK, ctm);
            sidebar.heading(format!("CTM times p = {}", vector_text(self.point)));
            sidebar.line(palette::YELLOW, format!("point,  w = 1: {}", vector_text(vec2(point.x, point.y))));
            sidebar.line(palette::PINK, format!("vector, w = 0: {}", vector_text(vec2(vector.x, vector.y))));
        };
        // A small window has no room for them below a long list.
        if self.steps.len() > 8 {
            sidebar.details(results)
        } else {
            results(&mut sidebar)
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
