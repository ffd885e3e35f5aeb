//! Four ways through the same points. Each is a weighted sum of them: compare the plots of the weights, and
//! look for corners in the curve where the plots have them.

use glclassic::{
    app::prelude::*,
    cg::curve::{Point, catmull_rom, hermite},
};

use super::plot::{self, sample};

pub const SCENE: Scene = Scene::new::<Interpolation>(
    "interpolation",
    "Interpolation",
    "Nearest jumps and linear has corners. A cubic Hermite piece takes a point and a tangent at each end, so \
     pieces that share both join smoothly (C¹). Catmull–Rom picks the tangents itself: mᵢ = (Pᵢ₊₁ − Pᵢ₋₁) / 2.",
);

const COUNT: usize = 5;
const LAST: f32 = (COUNT - 1) as f32;
/// Arrows show a third of each tangent, and so end on the control points of the same curve in Bézier's form.
const ARROW: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Nearest,
    Linear,
    Hermite,
    CatmullRom,
}

impl Method {
    /// The curve that passes point i at t = i.
    fn at<P: Point>(self, points: &[P; COUNT], tangents: &[P; COUNT], t: f32) -> P {
        let first = (t as usize).min(COUNT - 2);
        let (ends, share) = ([first, first + 1], t - first as f32);
        match self {
            Self::Nearest => points[t.round() as usize],
            Self::Linear => points[first] * (1.0 - share) + points[first + 1] * share,
            Self::Hermite => hermite(ends.map(|at| points[at]), ends.map(|at| tangents[at]), share),
            Self::CatmullRom => catmull_rom(points, t),
        }
    }

    /// The weight of each point. Hermite's two tangents have weights too, which come after those.
    fn weights(self, t: f32) -> Vec<f32> {
        let (only, none) = (|index| std::array::from_fn(|other| f32::from(other == index)), [0.0; COUNT]);
        let mut weights = Vec::from_iter((0..COUNT).map(|index| self.at(&only(index), &none, t)));
        if self == Self::Hermite {
            let share = t - t.floor().min(LAST - 1.0);
            weights.extend([[1.0, 0.0], [0.0, 1.0]].map(|tangents| hermite([0.0; 2], tangents, share)));
        }
        weights
    }
}

struct Interpolation {
    method: Method,
    points: [Vec2; COUNT],
    tangents: [Vec2; COUNT],
    t: f32,
}

impl Default for Interpolation {
    fn default() -> Self {
        Self {
            method: Method::CatmullRom,
            points: [vec2(-3.5, -2.0), vec2(-2.0, 2.0), vec2(0.0, -1.5), vec2(1.5, 2.5), vec2(3.5, -0.5)],
            tangents: [vec2(0.0, 4.0), vec2(4.0, 0.0), vec2(4.0, -1.0), vec2(3.0, 3.0), vec2(-1.0, -4.0)],
            t: 1.4,
        }
    }
}

impl Program for Interpolation {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Method::*;
        let methods =
            [("nearest", Nearest), ("linear", Linear), ("hermite", Hermite), ("catmull rom", CatmullRom)];
        knobs.choice("method", &mut self.method, &methods);
        knobs.slider("t", &mut self.t, 0.0..=LAST);
        knobs.heading("What the mouse drags");
        plot::point_knobs(knobs, 'P', &mut self.points);
        if self.method == Hermite {
            plot::point_knobs(knobs, 'm', &mut self.tangents);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        stage::view_2d(gl, [-4.4; 2], [4.4; 2]);
        glut.grid(gl, Plane::Xy, 7, 1.0);
        for (point, tangent) in self.points.iter_mut().zip(&mut self.tangents) {
            glut.drag_2d(gl, point);
            let mut tip = *point + *tangent * ARROW;
            if self.method == Method::Hermite && glut.drag_2d(gl, &mut tip) {
                *tangent = (tip - *point) / ARROW;
            }
        }

        let (method, points) = (self.method, &self.points);
        let curve = |t: f32| method.at(points, &self.tangents, t);
        if method == Method::Nearest {
            points.windows(2).for_each(|ends| glut.dashed(gl, ends[0], ends[1], palette::MUTED));
        } else {
            glut.polyline(gl, sample(|share| curve(share * LAST)), 3.0, palette::INK);
        }
        for (index, &point) in points.iter().enumerate() {
            if method == Method::Hermite {
                let tip = point + self.tangents[index] * ARROW;
                glut.arrow(gl, point, tip, palette::series(index));
                glut.handle(gl, tip, palette::MUTED);
            } else if method == Method::CatmullRom && (1..COUNT - 1).contains(&index) {
                let [before, after] = [points[index - 1], points[index + 1]];
                glut.dashed(gl, before, after, plot::faded(index, 0.4));
                glut.arrow(gl, point, point + (after - before) / 2.0 * ARROW, palette::series(index));
            }
        }
        plot::control_points(gl, glut, points);
        glut.dot(gl, curve(self.t), 6.0, palette::PINK);

        sidebar.inset(gl);
        plot::weights(gl, glut, self.t / LAST, |share| method.weights(share * LAST));
        sidebar.heading(format!("Weights at t = {:.2}", self.t));
        for (index, weight) in method.weights(self.t).into_iter().enumerate() {
            let name =
                index.checked_sub(COUNT).map_or(plot::name(index), |end| ["leaving", "arriving"][end].into());
            sidebar.line(palette::series(index), format!("{:6.3} {name}", weight + 0.0));
        }
        sidebar.line(palette::PINK, format!("p(t) = {}", vector_text(curve(self.t))));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
