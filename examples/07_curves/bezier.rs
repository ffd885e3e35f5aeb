//! A Bézier curve, drawn by `glMap1`. Slide t and follow de Casteljau's ladder down to the point on the
//! curve; then go through the topics, which each show one of its properties.

use glclassic::{
    app::prelude::*,
    cg::curve::{bernstein, bezier, de_casteljau, project, weighted},
};

use super::plot::{self, sample};

pub const SCENE: Scene = Scene::new::<Bezier>(
    "bezier",
    "Bézier curves",
    "p(t) = Σ C(n, i) tⁱ (1 − t)ⁿ⁻ⁱ Pᵢ, which de Casteljau finds by dividing edges at t until one point is \
     left. The points' shares are non-negative and sum to 1, so the curve stays in their hull and follows them \
     through affine maps. Only a rational curve, with a weight wᵢ for each point, also follows a projection.",
);

const ARCH: [Vec2; 7] = [
    vec2(-3.5, -2.5),
    vec2(-2.5, 2.8),
    vec2(1.5, 3.2),
    vec2(3.2, -2.0),
    vec2(0.5, -3.5),
    vec2(-1.0, -0.5),
    vec2(1.0, 0.5),
];
const WAVE: [Vec2; 7] = [
    vec2(-3.7, -2.0),
    vec2(-3.2, 2.5),
    vec2(-1.0, 2.5),
    vec2(0.0, 0.0),
    vec2(1.0, -2.5),
    vec2(3.2, -2.5),
    vec2(3.7, 2.0),
];

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Ladder,
    Hull,
    Crossings,
    Projection,
    Rational,
    Joins,
}

struct Bezier {
    topic: Topic,
    degree: usize,
    t: f32,
    points: [Vec2; 7],
    weights: [f32; 7],
    line: [Vec2; 2],
    perspective: f32,
    /// Two cubics, which share the middle point.
    chain: [Vec2; 7],
    smooth: bool,
}

impl Default for Bezier {
    fn default() -> Self {
        Self {
            topic: Topic::Ladder,
            degree: 3,
            t: 0.4,
            points: ARCH,
            weights: [1.0, 1.0, 3.0, 1.0, 1.0, 1.0, 1.0],
            line: [vec2(-4.0, 0.5), vec2(4.0, 1.2)],
            perspective: 0.16,
            chain: WAVE,
            smooth: true,
        }
    }
}

/// Has GL evaluate the curve. Control points of four numbers make it rational.
fn draw_curve(gl: &mut Gl, glut: &Glut, points: &[Vec4], color: Vec3) {
    gl.map_1(Map1::Vertex4, (0.0, 1.0, 4, points.len() as i32), points);
    gl.enable(Map1::Vertex4);
    gl.map_grid_1(64, 0.0, 1.0);
    gl.color(palette::themed(color));
    gl.line_width(3.0 * glut.scale());
    gl.eval_mesh_1(PolygonMode::Line, 0, 64);
}

fn plain(points: &[Vec2]) -> Vec<Vec4> {
    points.iter().map(|point| weighted(point.extend(0.0), 1.0)).collect()
}

/// Marks where a chain of points crosses a line, and counts the places.
fn crossings(gl: &mut Gl, glut: &Glut, [from, to]: [Vec2; 2], chain: &[Vec2], color: Vec3) -> usize {
    let side = |point: Vec2| (to - from).perp_dot(point - from);
    let edges = Vec::from_iter(chain.array_windows().filter(|&&[a, b]| (side(a) < 0.0) != (side(b) < 0.0)));
    edges.iter().for_each(|&&[a, b]| glut.dot(gl, a.lerp(b, side(a) / (side(a) - side(b))), 5.0, color));
    edges.len()
}

impl Bezier {
    fn one_curve(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let points = &mut self.points[..=self.degree];
        points.iter_mut().for_each(|point| _ = glut.drag_2d(gl, point));
        let (points, mut controls) = (&*points, plain(points));
        if self.topic == Topic::Hull {
            // The hull is the union of all triangles of control points.
            gl.color(palette::themed(palette::BACKGROUND).lerp(palette::themed(palette::TEAL), 0.2));
            for (first, second) in
                (0..points.len()).flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                gl.primitive(Primitive::Triangles, |gl| {
                    [first, second, 0].iter().for_each(|&at| gl.vertex(points[at]))
                });
            }
        }
        glut.polyline(gl, points.iter().copied(), 1.25, palette::MUTED);
        match self.topic {
            Topic::Ladder => {
                for (depth, rung) in de_casteljau(points, self.t).iter().enumerate().skip(1) {
                    let color = [palette::TEAL, palette::YELLOW, palette::PURPLE][(depth - 1) % 3];
                    glut.polyline(gl, rung.iter().copied(), 1.75, color);
                    rung.iter().for_each(|&point| glut.dot(gl, point, 4.0, color));
                }
                sidebar.card(palette::PINK, "The ladder's last edge\nis the curve's tangent.");
            }
            Topic::Crossings => {
                self.line.iter_mut().for_each(|end| _ = glut.drag_2d(gl, end));
                let [from, to] = self.line;
                glut.polyline(gl, [from.lerp(to, -50.0), from.lerp(to, 50.0)], 1.5, palette::TEAL);
                self.line.iter().for_each(|&end| glut.handle(gl, end, palette::TEAL));
                let polygon = crossings(gl, glut, self.line, points, palette::MUTED);
                let curve = crossings(
                    gl,
                    glut,
                    self.line,
                    &Vec::from_iter(sample(|t| bezier(points, t))),
                    palette::YELLOW,
                );
                sidebar.card(
                    palette::TEAL,
                    format!(
                        "Variation diminishes:\ncrossings of curve   {curve}\n≤ those of polygon   {polygon}"
                    ),
                );
            }
            Topic::Projection => {
                // The points are the picture of others on a leaning plane. Each one's w is its distance from the eye,
                // which is 1 / (1 − perspective · y): with a positive perspective, higher points are further away.
                draw_curve(gl, glut, &controls, palette::RED);
                controls.iter_mut().for_each(|point| *point /= (1.0 - self.perspective * point.y).max(0.05));
                sidebar.card(palette::INK, "The picture of a leaning curve");
                sidebar.card(palette::RED, "is not the curve on the\npictures of its points.");
            }
            Topic::Rational => {
                draw_curve(gl, glut, &controls, palette::GRID);
                for ((&point, control), weight) in points.iter().zip(&mut controls).zip(&mut self.weights) {
                    plot::weight_lever(gl, glut, point, weight);
                    *control *= *weight;
                }
                sidebar.card(palette::INK, "p = Σ wᵢ Bᵢ Pᵢ / Σ wᵢ Bᵢ");
            }
            Topic::Hull | Topic::Joins => {
                sidebar.card(palette::TEAL, "A mean of points lies\nin their convex hull.")
            }
        }
        draw_curve(gl, glut, &controls, palette::INK);
        plot::control_points(gl, glut, points);
        glut.dot(gl, project(bezier(&controls, self.t)), 6.0, palette::PINK);

        let shares = |t: f32| {
            let terms = (0..).zip(&controls).map(|(index, point)| point.w * bernstein(self.degree, index, t));
            Vec::from_iter(terms.map(|term| term / bezier(&controls, t).w))
        };
        sidebar.inset(gl);
        plot::weights(gl, glut, self.t, shares);
        let list = |sidebar: &mut Sidebar| {
            sidebar.heading(format!("Shares at t = {:.2}", self.t));
            for (index, share) in shares(self.t).into_iter().enumerate() {
                sidebar.line(palette::series(index), format!("{share:.3} {}", plot::name(index)));
            }
        };
        // A small window has no room for a long list, and the plot shows the same.
        if self.degree > 3 {
            sidebar.details(list)
        } else {
            list(sidebar)
        }
        let sum: f32 = shares(self.t).iter().sum();
        sidebar.details(|sidebar| sidebar.line(palette::INK, format!("{sum:.3} in all")));
    }

    fn two_curves(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let moved = self.chain.each_mut().map(|point| glut.drag_2d(gl, point));
        if self.smooth {
            let [leader, follower] = if moved[4] { [4, 2] } else { [2, 4] };
            self.chain[follower] = 2.0 * self.chain[3] - self.chain[leader];
        }
        let chain = &self.chain;
        glut.polyline(gl, *chain, 1.25, palette::MUTED);
        draw_curve(gl, glut, &plain(&chain[..4]), palette::INK);
        draw_curve(gl, glut, &plain(&chain[3..]), palette::TEAL);
        plot::control_points(gl, glut, chain);
        sidebar.heading("C⁰: both pieces have P₃");
        sidebar.heading("C¹: their tangents there are equal too");
        sidebar.card(palette::INK, format!("3 (P₃ − P₂) = {}", vector_text(3.0 * (chain[3] - chain[2]))));
        sidebar.card(palette::TEAL, format!("3 (P₄ − P₃) = {}", vector_text(3.0 * (chain[4] - chain[3]))));
    }
}

impl Program for Bezier {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Topic::*;
        let topics = [
            ("ladder", Ladder),
            ("convex hull", Hull),
            ("variation", Crossings),
            ("projection", Projection),
            ("rational", Rational),
            ("joins", Joins),
        ];
        knobs.choice("topic", &mut self.topic, &topics);
        knobs.slider("degree", &mut self.degree, 1..=6);
        knobs.slider("t", &mut self.t, 0.0..=1.0);
        knobs.slider("perspective", &mut self.perspective, -0.2..=0.2);
        knobs.choice("continuity", &mut self.smooth, &[("C0", false), ("C1", true)]);
        knobs.heading("What the mouse drags");
        let points = if self.topic == Joins { &mut self.chain } else { &mut self.points[..=self.degree] };
        plot::point_knobs(knobs, 'P', points);
        if self.topic == Rational {
            plot::weight_knobs(knobs, &mut self.weights[..=self.degree]);
        } else if self.topic == Crossings {
            knobs.vector("line from", &mut self.line[0], plot::RANGE);
            knobs.vector("line to", &mut self.line[1], plot::RANGE);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        stage::view_2d(gl, [-4.4; 2], [4.4; 2]);
        glut.grid(gl, Plane::Xy, 7, 1.0);
        match self.topic {
            Topic::Joins => self.two_curves(gl, glut, &mut sidebar),
            _ => self.one_curve(gl, glut, &mut sidebar),
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
