//! A NURBS curve, drawn by `gluNurbsCurve`. Drag a point: only the stretch in its colour moves. Drag knots
//! together on the ruler below, and the curve is pulled onto a point and gets a corner.

use glclassic::{
    app::prelude::*,
    cg::curve::{Knots, Spline, project, weighted},
};

use super::plot::{self, sample};

pub const SCENE: Scene = Scene::new::<Nurbs>(
    "nurbs",
    "B-splines and NURBS",
    "p(t) = Σ wᵢ Nᵢ(t) Pᵢ / Σ wᵢ Nᵢ(t), where each Nᵢ is zero outside degree + 1 spans of knots: so a point \
     has only local control. Each repeat of a knot costs one degree of smoothness there. With the right \
     weights, nine points make an exact circle.",
);

const WAVE: [Vec2; 7] = [
    vec2(-3.8, -1.5),
    vec2(-3.0, 2.6),
    vec2(-1.2, 3.0),
    vec2(-0.6, -1.6),
    vec2(1.6, -1.9),
    vec2(1.4, 2.4),
    vec2(3.2, 1.2),
];
const CENTER: Vec2 = vec2(-0.3, 0.7);
const RADIUS: f32 = 2.7;
/// Where the knots 0 and 1 lie.
const RULER: [Vec2; 2] = [vec2(-3.6, -3.8), vec2(3.6, -3.8)];

#[derive(Clone, Copy, PartialEq)]
enum Preset {
    Clamped,
    Uniform,
    Circle,
}

struct Nurbs {
    preset: Preset,
    degree: usize,
    knots: Knots,
    /// The knots as their knob has them. While it is being typed, the text may not be valid.
    typed: String,
    points: Vec<Vec2>,
    weights: Vec<f32>,
    /// The point whose reach is shown.
    chosen: usize,
    t: f32,
    tolerance: f32,
}

impl Default for Nurbs {
    fn default() -> Self {
        let (knots, points, weights) = (Knots::clamped(4, WAVE.len()), WAVE.into(), vec![1.0; WAVE.len()]);
        let typed = to_text(&knots);
        Self {
            preset: Preset::Clamped,
            degree: 3,
            knots,
            typed,
            points,
            weights,
            chosen: 1,
            t: 0.6,
            tolerance: 6.0,
        }
    }
}

fn to_text(knots: &Knots) -> String {
    Vec::from_iter(knots.values().iter().map(f32::to_string)).join(",")
}

impl Nurbs {
    fn typed_knots(&self) -> Option<Knots> {
        let knot = |text: &str| text.trim().parse().ok().filter(|knot| (0.0..=1.0).contains(knot));
        let values: Vec<f32> = self.typed.split(',').map(knot).collect::<Option<_>>()?;
        Knots::new(self.degree + 1, values).ok().filter(|new| new.values().len() == self.knots.values().len())
    }

    fn load_preset(&mut self) {
        (self.points, self.weights) = (WAVE.into(), vec![1.0; WAVE.len()]);
        if self.preset == Preset::Circle {
            let circle = Spline::circle();
            self.points =
                circle.points().iter().map(|&point| CENTER + RADIUS * project(point).truncate()).collect();
            self.weights = circle.points().iter().map(|point| point.w).collect();
            self.degree = 2;
        }
        self.chosen = self.chosen.min(self.points.len() - 1);
        self.space_knots();
    }

    fn space_knots(&mut self) {
        let (order, count) = (self.degree + 1, self.points.len());
        let even = Vec::from_iter((0..count + order).map(|index| index as f32 / (count + order - 1) as f32));
        self.knots = match self.preset {
            Preset::Circle if order == 3 => Spline::circle().knots().clone(),
            Preset::Uniform => Knots::new(order, even).expect("even knots ascend"),
            _ => Knots::clamped(order, count),
        };
        self.typed = to_text(&self.knots);
    }

    /// Draws the knots on their ruler, equal ones on top of each other. A drag stops at the neighbours.
    fn ruler(&mut self, gl: &mut Gl, glut: &mut Glut) {
        glut.polyline(gl, RULER, 1.5, palette::MUTED);
        glut.label(
            gl,
            RULER[0].midpoint(RULER[1]),
            Place::Bottom,
            "knots",
            Style::from(palette::MUTED).offset([0.0, -6.0]),
        );
        for index in 0..self.knots.values().len() {
            let mut values = self.knots.values().to_vec();
            let below = values[..index].iter().filter(|&&knot| knot == values[index]).count();
            let place = |knot: f32| RULER[0].lerp(RULER[1], knot) + Vec2::Y * 0.26 * below as f32;
            let mut at = place(values[index]);
            if glut.drag_2d(gl, &mut at) {
                let least = index.checked_sub(1).map_or(0.0, |before| values[before]);
                let most = values.get(index + 1).copied().unwrap_or(1.0);
                values[index] = ((at.x - RULER[0].x) / (RULER[1].x - RULER[0].x)).clamp(least, most);
                self.knots = Knots::new(self.degree + 1, values).unwrap_or(self.knots.clone());
                self.typed = to_text(&self.knots);
            }
            glut.handle(gl, place(self.knots.values()[index]), palette::TEAL);
        }
    }
}

impl Program for Nurbs {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let presets =
            [("clamped", Preset::Clamped), ("uniform", Preset::Uniform), ("circle", Preset::Circle)];
        if knobs.choice("preset", &mut self.preset, &presets) {
            self.load_preset();
        }
        if knobs.slider("degree", &mut self.degree, 1..=5) {
            self.space_knots();
        }
        knobs.slider("point", &mut self.chosen, 0..=self.points.len() - 1);
        knobs.log_slider("weight", &mut self.weights[self.chosen], 0.1..=10.0);
        knobs.slider("t", &mut self.t, 0.0..=1.0);
        knobs.log_slider("sampling tolerance", &mut self.tolerance, 2.0..=200.0);
        knobs.heading("What the mouse drags");
        knobs.text("knots", &mut self.typed);
        match self.typed_knots() {
            Some(knots) => self.knots = knots,
            None => knobs.note(&format!("Give {} ascending knots from 0 to 1.", self.knots.values().len())),
        }
        plot::point_knobs(knobs, 'P', &mut self.points);
        plot::weight_knobs(knobs, &mut self.weights);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        stage::view_2d(gl, [-4.5; 2], [4.5; 2]);
        glut.grid(gl, Plane::Xy, 7, 1.0);
        self.ruler(gl, glut);
        for (index, (point, weight)) in self.points.iter_mut().zip(&mut self.weights).enumerate() {
            if glut.drag_2d(gl, point) {
                self.chosen = index;
            }
            plot::weight_lever(gl, glut, *point, weight);
        }
        let controls =
            self.points.iter().zip(&self.weights).map(|(point, &weight)| weighted(point.extend(0.0), weight));
        let spline = Spline::new(self.knots.clone(), Vec::from_iter(controls));
        let (knots, order, [start, end]) = (self.knots.values(), self.degree + 1, self.knots.domain());
        // Only there do the basis functions add up to 1.
        self.t = self.t.clamp(start, end);
        let now = self.t;

        // The stretch that the chosen point shapes.
        let [from, to] = [self.chosen, self.chosen + order].map(|index| knots[index].clamp(start, end));
        let reach = sample(|share| project(spline.point(from + (to - from) * share)));
        glut.polyline(gl, reach, 11.0, plot::faded(self.chosen, 0.45));
        glut.polyline(gl, self.points.iter().copied(), 1.25, palette::MUTED);

        let mut nurbs = glu::Nurbs::default();
        nurbs.properties.sampling_tolerance = self.tolerance;
        gl.color(palette::themed(palette::INK));
        gl.line_width(3.0 * glut.scale());
        nurbs.begin_curve(gl);
        nurbs.curve(gl, knots, 4, spline.points(), order as i32, Map1::Vertex4);
        nurbs.end_curve(gl);

        self.knots
            .breaks()
            .iter()
            .for_each(|&knot| glut.dot(gl, project(spline.point(knot)), 4.5, palette::TEAL));
        plot::control_points(gl, glut, &self.points);
        glut.dot(gl, project(spline.point(now)), 6.0, palette::PINK);

        let shares = |t: f32| {
            let terms =
                self.knots.basis(t).into_iter().zip(&self.weights).map(|(basis, weight)| basis * weight);
            let sum = spline.point(t).w;
            Vec::from_iter(terms.map(|term| term / sum))
        };
        sidebar.inset(gl);
        plot::weights(gl, glut, (now - start) / (end - start), |share| shares(start + (end - start) * share));
        sidebar.details(|sidebar| {
            sidebar.heading(format!("{} knots = {} points + order {order}", knots.len(), self.points.len()));
            for row in knots.chunks(6) {
                sidebar.line(palette::TEAL, String::from_iter(row.iter().map(|knot| format!("{knot:.2} "))));
            }
        });
        sidebar.heading(format!("Shares at t = {now:.2}"));
        for (index, share) in shares(now).into_iter().enumerate().filter(|&(_, share)| share > 0.0) {
            sidebar.line(palette::series(index), format!("{share:.3} {}", plot::name(index)));
        }
        if self.preset == Preset::Circle {
            let radius = project(spline.point(now)).truncate().distance(CENTER) / RADIUS;
            sidebar.card(palette::PINK, format!("radius there: {radius:.5}"));
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
