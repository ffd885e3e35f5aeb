//! Three ways to give a curve. Drag p across it and watch the sign of f; then make the grid finer, and see
//! how fast the contour closes in on the true curve.

use std::f32::consts::TAU;

use glclassic::{app::prelude::*, cg::curve::marching_squares};

use super::plot::sample;

pub const SCENE: Scene = Scene::new::<Implicit>(
    "implicit",
    "Explicit, implicit and parametric",
    "An explicit curve y = g(x) cannot turn back, and a parametric one c(t) is easy to draw. An implicit one, \
     f(x, y) = 0, tells inside from outside by the sign of f. Marching squares draws it from the signs at a \
     grid's nodes, crossing each edge at f₀ / (f₀ − f₁).",
);

const HALF: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Explicit,
    Implicit,
    Parametric,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Circle,
    Eight,
    Astroid,
}

impl Shape {
    fn explicit(self, x: f32) -> f32 {
        match self {
            Self::Circle => (1.0 - x * x).sqrt(),
            Self::Eight => x * (1.0 - x * x).sqrt(),
            Self::Astroid => (1.0 - (x * x).cbrt()).powf(1.5),
        }
    }

    fn implicit(self, Vec2 { x, y }: Vec2) -> f32 {
        match self {
            Self::Circle => x * x + y * y - 1.0,
            Self::Eight => x.powi(4) - x * x + y * y,
            Self::Astroid => (x * x).cbrt() + (y * y).cbrt() - 1.0,
        }
    }

    fn parametric(self, t: f32) -> Vec2 {
        let (sin, cos) = t.sin_cos();
        match self {
            Self::Circle => vec2(cos, sin),
            Self::Eight => vec2(cos, sin * cos),
            Self::Astroid => vec2(cos.powi(3), sin.powi(3)),
        }
    }

    fn formulas(self) -> [&'static str; 3] {
        match self {
            Self::Circle => ["y = √(1 − x²)", "f = x² + y² − 1", "c = (cos t, sin t)"],
            Self::Eight => ["y = x √(1 − x²)", "f = x⁴ − x² + y²", "c = (cos t, sin t cos t)"],
            Self::Astroid => ["y = (1 − |x|^⅔)^1.5", "f = |x|^⅔ + |y|^⅔ − 1", "c = (cos³ t, sin³ t)"],
        }
    }
}

struct Implicit {
    form: Form,
    shape: Shape,
    cells: usize,
    degrees: f32,
    probe: Vec2,
}

impl Default for Implicit {
    fn default() -> Self {
        Self { form: Form::Implicit, shape: Shape::Circle, cells: 7, degrees: 250.0, probe: vec2(0.42, 0.38) }
    }
}

impl Implicit {
    /// Draws the grid with its signs, and the contour. Gives the number of its segments.
    fn march(&self, gl: &mut Gl, glut: &mut Glut) -> usize {
        let lines = (0..=self.cells).map(|line| HALF * (2.0 * line as f32 / self.cells as f32 - 1.0));
        gl.color(palette::themed(palette::GRID));
        gl.primitive(Primitive::Lines, |gl| {
            lines
                .clone()
                .flat_map(|at| [[at, -HALF], [at, HALF], [-HALF, at], [HALF, at]])
                .for_each(|at| gl.vertex(at));
        });
        let contour =
            marching_squares(|at| self.shape.implicit(at), [-HALF, HALF].map(Vec2::splat), self.cells);
        contour.iter().for_each(|&segment| glut.polyline(gl, segment, 3.0, palette::YELLOW));
        for node in lines.clone().flat_map(|y| lines.clone().map(move |x| vec2(x, y))) {
            glut.dot(gl, node, (40.0 / self.cells as f32).min(4.5), side(self.shape.implicit(node)).1);
        }
        contour.len()
    }
}

fn side(value: f32) -> (&'static str, Vec3) {
    if value < 0.0 { ("inside", palette::ORANGE) } else { ("outside", palette::BLUE) }
}

impl Program for Implicit {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let forms =
            [("explicit", Form::Explicit), ("implicit", Form::Implicit), ("parametric", Form::Parametric)];
        knobs.choice("form", &mut self.form, &forms);
        let shapes = [("circle", Shape::Circle), ("eight", Shape::Eight), ("astroid", Shape::Astroid)];
        knobs.choice("shape", &mut self.shape, &shapes);
        knobs.slider("cells", &mut self.cells, 2..=40);
        knobs.slider("t", &mut self.degrees, 0.0..=360.0);
        knobs.vector("p", &mut self.probe, -HALF..=HALF);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.33);
        stage::view_2d(gl, [-1.65; 2], [1.65; 2]);
        glut.drag_2d(gl, &mut self.probe);
        let shape = self.shape;
        let forms =
            [(Form::Explicit, "Explicit"), (Form::Implicit, "Implicit"), (Form::Parametric, "Parametric")];
        for ((form, name), formula) in forms.into_iter().zip(shape.formulas()) {
            sidebar.heading(name);
            sidebar.line(if form == self.form { palette::YELLOW } else { palette::INK }, formula);
        }

        if self.form != Form::Implicit {
            glut.grid(gl, Plane::Xy, 8, 0.25);
            glut.axes(gl, 1.4);
        }
        glut.polyline(gl, sample(|t| shape.parametric(TAU * t)), 1.25, palette::MUTED);
        match self.form {
            Form::Explicit => {
                let graph = |x: f32| vec2(x, shape.explicit(x));
                glut.polyline(gl, sample(|t| graph(2.0 * t - 1.0)), 3.0, palette::YELLOW);
                let on_graph = graph(self.probe.x.clamp(-1.0, 1.0));
                glut.dashed(gl, self.probe, on_graph, palette::MUTED);
                glut.dot(gl, on_graph, 5.5, palette::INK);
                sidebar.heading("One y for each x");
                sidebar.line(palette::INK, vector_text(on_graph));
            }
            Form::Implicit => {
                let segments = self.march(gl, glut);
                sidebar.heading("Marching squares");
                sidebar.line(palette::INK, format!("{0}×{0} cells, {segments} segments", self.cells));
            }
            Form::Parametric => {
                let now = self.degrees.to_radians();
                glut.polyline(gl, sample(|t| shape.parametric(now * t)), 3.0, palette::YELLOW);
                glut.dot(gl, shape.parametric(now), 5.5, palette::INK);
                sidebar.heading("One point for each t");
                sidebar.line(
                    palette::INK,
                    format!("c({:.0}°) = {}", self.degrees, vector_text(shape.parametric(now))),
                );
            }
        }

        let value = shape.implicit(self.probe);
        // What rounds to zero has no sign.
        let (value, (word, color)) =
            if value.abs() < 0.00005 { (0.0, ("on the curve", palette::INK)) } else { (value, side(value)) };
        glut.handle(gl, self.probe, color);
        glut.label(gl, self.probe, Place::Top, "p", Style::from(color).offset([0.0, 4.0]));
        sidebar.heading("The inside test");
        sidebar.line(color, format!("f{} = {value:.4}\n{word}", vector_text(self.probe)));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
