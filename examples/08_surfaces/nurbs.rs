//! A NURBS surface, drawn by `gluNurbsSurface`. The inset is its square of parameters: drag the hole there,
//! or the knots along its sides. Show the polygons and zoom, and watch GLU sample it anew.

use glclassic::{
    app::prelude::*,
    cg::{
        curve::{Knots, Spline, project, weighted},
        surface::SplineSurface,
    },
    glu::{DisplayMode, NurbsProperties, SamplingMethod, Trim},
};

pub const SCENE: Scene = Scene::new::<Surface>(
    "nurbs",
    "NURBS surfaces",
    "p(u, v) = Σ wᵢⱼ Nᵢ(u) Nⱼ(v) Pᵢⱼ / Σ wᵢⱼ Nᵢ(u) Nⱼ(v); with equal weights it is a B-spline, and with the \
     right ones an exact sphere. Trim loops are closed curves in (u, v), and what lies to their left is kept. \
     GLU samples the surface until its polygons meet the tolerance.",
);

const SIDE: usize = 5;
#[rustfmt::skip]
const HEIGHTS: [f32; SIDE * SIDE] = [
    -0.7, -0.2, -0.6, -0.3, -0.7,
    -0.3, 0.7, 0.0, 0.3, -0.4,
    -0.5, 0.1, 0.3, 0.2, -0.2,
    -0.1, 0.3, 0.0, 1.0, 0.1,
    -0.3, 0.3, 0.1, 0.4, 0.0,
];
const BORDER: [Vec2; 5] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO];
/// Clockwise, as a hole is. The round hole stays above it, since loops must not cross.
const WEDGE: [Vec2; 4] = [vec2(0.55, 0.08), vec2(0.72, 0.3), vec2(0.88, 0.08), vec2(0.55, 0.08)];
const HOLE_RADIUS: f32 = 0.16;
/// No coordinate of a control point is larger.
const REACH: f32 = 5.0;

struct Surface {
    camera: Orbit,
    sphere: bool,
    points: [Vec3; SIDE * SIDE],
    weights: [f32; SIDE * SIDE],
    /// The point whose weight is shown.
    chosen: usize,
    /// The one inner knot along u, and that along v.
    knots: Vec2,
    trimmed: bool,
    hole: Vec2,
    properties: NurbsProperties,
    shows_net: bool,
}

impl Default for Surface {
    fn default() -> Self {
        let mut properties = NurbsProperties::default();
        (properties.sampling_tolerance, properties.steps) = (30.0, [20.0; 2]);
        let point =
            |at: usize| vec3((at % SIDE) as f32 * 0.8 - 1.6, HEIGHTS[at], 1.6 - (at / SIDE) as f32 * 0.8);
        Self {
            camera: Orbit::new([0.0, -0.2, 0.0], 8.0, 20.0, 38.0),
            sphere: false,
            points: std::array::from_fn(point),
            weights: [1.0; SIDE * SIDE],
            chosen: 6,
            knots: Vec2::splat(0.5),
            trimmed: true,
            hole: vec2(0.36, 0.6),
            properties,
            shows_net: true,
        }
    }
}

impl Surface {
    fn net(&self) -> SplineSurface<Vec4> {
        if self.sphere {
            return SplineSurface::sphere();
        }
        let knots =
            |inner| Knots::new(4, [0.0, 0.0, 0.0, 0.0, inner, 1.0, 1.0, 1.0, 1.0]).expect("they ascend");
        let points = self.points.iter().zip(self.weights).map(|(&point, weight)| weighted(point, weight));
        SplineSurface::new(self.knots.to_array().map(knots), Vec::from_iter(points))
    }

    fn draw(&self, gl: &mut Gl, net: &SplineSurface<Vec4>, properties: NurbsProperties) {
        let (mut nurbs, [u, v]) = (glu::Nurbs::default(), net.knots());
        let (strides, orders) = ([4, 4 * u.point_count() as i32], [u.order() as i32, v.order() as i32]);
        nurbs.properties = properties;
        nurbs.begin_surface(gl);
        nurbs.surface(gl, [u.values(), v.values()], strides, net.points(), orders, Map2::Vertex4);
        if self.trimmed {
            for corners in [&BORDER[..], &WEDGE] {
                nurbs.begin_trim(gl);
                nurbs.pwl_curve(gl, corners, 2, Trim::Plain);
                nurbs.end_trim(gl);
            }
            // Mirrored, the circle runs clockwise.
            let circle = Spline::circle();
            let place = |at: &Vec4| (vec2(at.x, -at.y) * HOLE_RADIUS + self.hole * at.w).extend(at.w);
            let hole = Vec::from_iter(circle.points().iter().map(place));
            nurbs.begin_trim(gl);
            nurbs.trim_curve(gl, circle.knots().values(), 3, &hole, 3, Trim::Rational);
            nurbs.end_trim(gl);
        }
        nurbs.end_surface(gl);
    }

    /// The square of parameters is itself a surface, with the same loops.
    fn parameters(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::view_2d(gl, [-0.12; 2], [1.12; 2]);
        if self.trimmed {
            glut.drag_2d(gl, &mut self.hole);
        }
        self.hole = self.hole.clamp(vec2(0.18, 0.48), Vec2::splat(0.82));
        for axis in (0..2).filter(|_| !self.sphere) {
            let mut at = Vec2::AXES[axis] * self.knots;
            glut.drag_2d(gl, &mut at);
            self.knots[axis] = at[axis].clamp(0.05, 0.95);
        }
        let corners =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| weighted(corner.extend(0.0), 1.0));
        let mut properties = NurbsProperties::default();
        properties.sampling_tolerance = 20.0;
        gl.color(palette::TEAL.lerp(palette::themed(palette::BACKGROUND), 0.45));
        self.draw(gl, &SplineSurface::new([Knots::clamped(2, 2), Knots::clamped(2, 2)], corners), properties);
        for (axis, knots) in self.net().knots().iter().enumerate() {
            let [along, across] = [axis, 1 - axis].map(|axis| Vec2::AXES[axis]);
            knots
                .breaks()
                .iter()
                .for_each(|&knot| glut.dashed(gl, along * knot, along * knot + across, palette::INK));
            glut.label(gl, along, [Place::Right, Place::Left][axis], ["u", "v"][axis], palette::MUTED);
            if !self.sphere {
                glut.handle(gl, along * self.knots, palette::ORANGE);
            }
        }
        if self.trimmed {
            glut.handle(gl, self.hole, palette::YELLOW);
        }
    }

    /// The chosen point has a lever above it, as long as the root of its weight.
    fn drag_net(&mut self, gl: &mut Gl, glut: &mut Glut) {
        for (index, point) in self.points.iter_mut().enumerate() {
            if glut.drag(gl, point) {
                self.chosen = index;
                *point = point.clamp(Vec3::splat(-REACH), Vec3::splat(REACH));
            }
        }
        let mut end = self.lever();
        if glut.drag(gl, &mut end) {
            self.weights[self.chosen] =
                (2.0 * (end - self.points[self.chosen]).y.max(0.0)).powi(2).clamp(0.1, 10.0);
        }
    }

    fn lever(&self) -> Vec3 {
        self.points[self.chosen] + Vec3::Y * self.weights[self.chosen].sqrt() / 2.0
    }

    fn draw_net(&self, gl: &mut Gl, glut: &mut Glut, net: &SplineSurface<Vec4>) {
        let (points, columns) = (net.points(), net.knots()[0].point_count());
        points.chunks(columns).for_each(|row| glut.polyline(gl, row.iter().copied(), 1.0, palette::MUTED));
        for column in 0..columns {
            glut.polyline(gl, points[column..].iter().step_by(columns).copied(), 1.0, palette::MUTED);
        }
        if self.sphere {
            return points.iter().for_each(|&point| glut.dot(gl, project(point), 2.5, palette::MUTED));
        }
        glut.polyline(gl, [self.points[self.chosen], self.lever()], 2.0, palette::PINK);
        self.points.iter().for_each(|&point| glut.handle(gl, point, palette::INK));
        glut.handle(gl, self.lever(), palette::PINK);
        glut.label(
            gl,
            self.lever(),
            Place::TopLeft,
            &format!("w = {:.2}", self.weights[self.chosen]),
            palette::PINK,
        );
    }
}

impl Program for Surface {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use DisplayMode::*;
        use SamplingMethod::*;
        let properties = &mut self.properties;
        knobs.choice("model", &mut self.sphere, &[("hills", false), ("sphere", true)]);
        knobs.toggle("trim", &mut self.trimmed);
        knobs.toggle("control net", &mut self.shows_net);
        let mut number = self.chosen + 1;
        knobs.slider("chosen point", &mut number, 1..=SIDE * SIDE);
        self.chosen = number - 1;
        knobs.log_slider("weight", &mut self.weights[self.chosen], 0.1..=10.0);
        let modes = [("fill", Fill), ("polygons", OutlinePolygon), ("patches", OutlinePatch)];
        knobs.choice("display mode", &mut properties.display_mode, &modes);
        let methods = [
            ("path length", PathLength),
            ("parametric error", ParametricError),
            ("domain distance", DomainDistance),
        ];
        knobs.choice("sampling method", &mut properties.sampling_method, &methods);
        knobs.log_slider("sampling tolerance", &mut properties.sampling_tolerance, 10.0..=300.0);
        knobs.log_slider("parametric tolerance", &mut properties.parametric_tolerance, 0.1..=30.0);
        knobs.slider("u step", &mut properties.steps[0], 2.0..=100.0);
        knobs.slider("v step", &mut properties.steps[1], 2.0..=100.0);
        knobs.vector("knots", &mut self.knots, 0.05..=0.95);
        knobs.vector("hole", &mut self.hole, 0.18..=0.82);
        knobs.group("points", |knobs| {
            for (number, point) in (1..).zip(&mut self.points) {
                knobs.vector(&number.to_string(), point, -REACH..=REACH);
            }
        });
        knobs.group("weights", |knobs| {
            for (number, weight) in (1..).zip(&mut self.weights) {
                knobs.log_slider(&number.to_string(), weight, 0.1..=10.0);
            }
        });
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.3);
        gl.with_attribs(AttribMask::VIEWPORT, |gl| {
            sidebar.inset(gl);
            self.parameters(gl, glut);
        });

        self.camera.apply(gl, glut);
        if self.sphere {
            gl.scale([1.35; 3]);
            gl.rotate(140.0, Vec3::Y);
        } else if self.shows_net {
            self.drag_net(gl, glut);
        }
        let net = self.net();
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.light_model(LightModelParam::TwoSide, true);
            gl.enable(Capability::AutoNormal);
            gl.color(palette::TEAL.lerp(palette::SURFACE, 0.3));
            self.draw(gl, &net, self.properties);
            if self.shows_net {
                self.draw_net(gl, glut, &net);
            }
        });

        for (knots, name) in net.knots().iter().zip(["u", "v"]) {
            sidebar.heading(format!("Along {name}: {} points, order {}", knots.point_count(), knots.order()));
            for row in knots.values().chunks(6) {
                sidebar
                    .line(palette::ORANGE, String::from_iter(row.iter().map(|knot| format!("{knot:.2} "))));
            }
        }
        let NurbsProperties { sampling_method, sampling_tolerance, parametric_tolerance, steps, .. } =
            self.properties;
        sidebar.heading(sampling_method.name());
        sidebar.line(
            palette::INK,
            match sampling_method {
                SamplingMethod::PathLength => format!("edges of {sampling_tolerance:.0} pixels at most"),
                SamplingMethod::ParametricError => format!("within {parametric_tolerance:.1} pixels of true"),
                _ => format!("{:.0} × {:.0} steps", steps[0], steps[1]),
            },
        );
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
