//! The irradiance under a sky, from N directions. The plot has both axes logarithmic: random samples run parallel
//! to the dashed 1/√N, importance sampling lowers that line, and Sobol's points make it steeper.

use std::f32::consts::{PI, TAU};

use glclassic::{
    app::prelude::*,
    cg::trace::{Directions, Sampler, Sequence},
};

pub const SCENE: Scene = Scene::new::<MonteCarlo>(
    "monte_carlo",
    "Monte Carlo integration",
    "∫ f dω ≈ (1/N)·Σ f(ωᵢ) / p(ωᵢ) for directions ωᵢ drawn with the density p. The error falls as 1/√N, and is \
     less the more p looks like f: that is importance sampling. Low-discrepancy points leave no gaps or clumps, \
     and their error falls faster.",
);

/// The plot runs to 2¹² samples, and takes the root mean square of so many runs.
const DOUBLINGS: usize = 12;
const RUNS: u64 = 24;
/// It spans so many powers of ten, down from an error of 100%.
const DECADES: f32 = 5.0;
const SUN: Vec3 = vec3(0.36, 0.8, 0.48);
const SUN_DEGREES: f32 = 20.0;

/// Whether the density follows the integrand, and how its numbers are drawn.
type Method = (bool, Sequence);

const METHODS: [(&str, Method); 4] = [
    ("uniform", (false, Sequence::Random)),
    ("importance", (true, Sequence::Random)),
    ("Sobol", (false, Sequence::Sobol)),
    ("importance Sobol", (true, Sequence::Sobol)),
];

#[derive(Clone, Copy, PartialEq)]
enum Sky {
    Overcast,
    Sun,
}

impl Sky {
    fn radiance(self, direction: Vec3) -> f32 {
        match self {
            Self::Overcast => (1.0 + 2.0 * direction.y + direction.x) / 3.0,
            Self::Sun => f32::from(direction.dot(SUN) >= SUN_DEGREES.to_radians().cos()),
        }
    }

    fn exact_irradiance(self) -> f32 {
        match self {
            Self::Overcast => 7.0 * PI / 9.0,
            Self::Sun => PI * SUN_DEGREES.to_radians().sin().powi(2) * SUN.y,
        }
    }

    fn directions(self, by_importance: bool) -> Directions {
        match self {
            _ if !by_importance => Directions::Cone { axis: Vec3::Y, degrees: 90.0 },
            Self::Overcast => Directions::Cosine(Vec3::Y),
            Self::Sun => Directions::Cone { axis: SUN, degrees: SUN_DEGREES },
        }
    }

    fn estimates(self, (by_importance, sequence): Method, seed: u64) -> impl Iterator<Item = f32> {
        self.directions(by_importance).estimates(sequence, seed, move |w| self.radiance(w) * w.y)
    }

    /// The relative error after 1, 2, 4… samples.
    fn errors(self, method: Method) -> Vec<f32> {
        let mut squares = vec![0.0; DOUBLINGS + 1];
        for seed in 0..RUNS {
            let counted = (1..=1_u32 << DOUBLINGS).zip(self.estimates(method, seed));
            for (square, (_, estimate)) in squares.iter_mut().zip(counted.filter(|it| it.0.is_power_of_two()))
            {
                *square += (estimate / self.exact_irradiance() - 1.0).powi(2) / RUNS as f32;
            }
        }
        squares.into_iter().map(f32::sqrt).collect()
    }
}

struct MonteCarlo {
    orbit: Orbit,
    sky: Sky,
    method: Method,
    samples: f32,
    seed: u64,
    errors: Job<Sky, [Vec<f32>; 4]>,
}

impl Default for MonteCarlo {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 0.3, 0.0], 4.2, 20.0, 38.0),
            sky: Sky::Overcast,
            method: METHODS[3].1,
            samples: 256.0,
            seed: 0,
            errors: Job::default(),
        }
    }
}

impl MonteCarlo {
    fn points(&self) -> impl Iterator<Item = Vec2> {
        (0..self.samples as u32).map(|index| Sampler::new(self.method.1, self.seed, index).pair())
    }

    fn draw_points(gl: &mut Gl, glut: &Glut, color: Vec3, points: impl Iterator<Item = Vec3>) {
        gl.point_size(3.0 * glut.scale());
        gl.color(color);
        gl.begin(Primitive::Points);
        points.for_each(|point| gl.vertex(point));
        gl.end();
    }

    /// The sky, as bright as its radiance, and the directions on it.
    fn draw_sky(&self, gl: &mut Gl, glut: &mut Glut, color: Vec3) {
        let direction = |uv: Vec2| {
            let (round, up) = (Vec2::from_angle(TAU * uv.x), Vec2::from_angle(PI / 2.0 * uv.y));
            vec3(round.x * up.x, up.y, -round.y * up.x)
        };
        let dome = Mesh::surface(96, 32, |uv| (direction(uv), direction(uv))).triangulated();
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            gl.enable(Capability::DepthTest);
            glut.grid(gl, Plane::Xz, 6, 0.25);
            gl.begin(Primitive::Triangles);
            for corner in dome.triangles().flatten() {
                gl.color(palette::SURFACE.lerp(palette::MUTED, 0.45 * self.sky.radiance(corner)));
                gl.vertex(corner);
            }
            gl.end();
            let directions = self.sky.directions(self.method.0);
            Self::draw_points(gl, glut, color, self.points().map(|u| 1.015 * directions.sample(u)));
        });
    }

    fn plot(&self, gl: &mut Gl, glut: &mut Glut) {
        let place = |doublings: f32, error: f32| {
            vec2(doublings / DOUBLINGS as f32, (1.0 + error.log10() / DECADES).clamp(0.0, 1.1))
        };
        let small = Style::from(palette::MUTED).size(12.0);
        stage::view_2d(gl, [-0.24, -0.14], [1.1, 1.2]);
        for (power, name) in (0..).zip(["100%", "10%", "1%", "0.1%", "0.01%", "0.001%"]) {
            let line = [0.0, DOUBLINGS as f32].map(|doublings| place(doublings, 0.1_f32.powi(power)));
            glut.polyline(gl, line, 1.0, palette::GRID);
            glut.label(gl, line[0], Place::Left, name, small);
        }
        for doublings in (0..=DOUBLINGS).step_by(4) {
            glut.label(gl, place(doublings as f32, 0.0), Place::Bottom, &(1 << doublings).to_string(), small);
        }
        glut.label(gl, vec2(0.5, 1.1), Place::Top, "error against N", small);
        glut.dashed(
            gl,
            place(0.0, 1.0),
            place(DOUBLINGS as f32, 0.5_f32.powf(DOUBLINGS as f32 / 2.0)),
            palette::INK,
        );
        glut.polyline(gl, [0.0, 1.0].map(|error| place(self.samples.log2(), error)), 1.0, palette::MUTED);
        for (index, errors) in self.errors.result().into_iter().flatten().enumerate() {
            let graph = errors.iter().enumerate().map(|(doublings, &error)| place(doublings as f32, error));
            glut.polyline(
                gl,
                graph,
                if METHODS[index].1 == self.method { 3.0 } else { 1.5 },
                palette::series(index),
            );
        }
    }
}

impl Program for MonteCarlo {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("sky", &mut self.sky, &[("overcast", Sky::Overcast), ("sun", Sky::Sun)]);
        knobs.choice("method", &mut self.method, &METHODS);
        knobs.log_slider("samples", &mut self.samples, 1.0..=4096.0);
        self.samples = self.samples.round();
        knobs.slider("seed", &mut self.seed, 0..=99);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.errors
            .update(glut, "Sampling", self.sky, |sky, _| METHODS.map(|(_, method)| sky.errors(method)));
        let color =
            palette::series(METHODS.iter().position(|&(_, method)| method == self.method).unwrap_or(0));
        stage::clear(gl);
        // The sky, the numbers, the plot and the table. In an upright window the last two take its whole width.
        let [sky, numbers, plot, table] = match glut.size().y > 1.2 * glut.size().x {
            true => {
                [(0.0..0.55, 0.66..1.0), (0.55..1.0, 0.66..1.0), (0.0..1.0, 0.2..0.66), (0.15..1.0, 0.0..0.2)]
            }
            false => {
                [(0.0..0.5, 0.42..1.0), (0.0..0.5, 0.0..0.42), (0.5..1.0, 0.32..0.98), (0.54..1.0, 0.0..0.32)]
            }
        };
        stage::pane(gl, sky.0, sky.1);
        self.orbit.apply(gl, glut);
        self.draw_sky(gl, glut, color);
        glut.text(gl, Place::TopLeft, "Directions", palette::MUTED);

        stage::pane(gl, numbers.0, numbers.1);
        stage::view_2d(gl, [-0.05, -0.08], [1.05, 1.22]);
        glut.polyline(gl, [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO], 1.0, palette::GRID);
        Self::draw_points(gl, glut, palette::themed(color), self.points().map(|u| u.extend(0.0)));
        glut.label(gl, [0.5, 1.0], Place::Top, "Numbers", Style::from(palette::MUTED).offset([0.0, -4.0]));

        stage::pane(gl, plot.0, plot.1);
        self.plot(gl, glut);

        stage::pane(gl, table.0, table.1);
        let room = stage::viewport(gl).1 / glut.scale() - 20.0;
        let size = (room / vec2(15.5, 6.5)).min_element().clamp(1.0, 15.0).floor();
        let mut row = |gl: &mut Gl, index: usize, name: &str, value: f32, color: Vec3| {
            let style =
                Style::from(color).monospace().size(size).offset([0.0, -size * 4.0 / 3.0 * index as f32]);
            glut.text(gl, Place::TopLeft, &format!("{name:18}{value:.5}"), style);
        };
        row(gl, 0, "E = ∫ L·cos θ dω", self.sky.exact_irradiance(), palette::INK);
        for (index, (name, method)) in METHODS.into_iter().enumerate() {
            let estimate = self.sky.estimates(method, self.seed).nth(self.samples as usize - 1);
            row(gl, index + 1, name, estimate.unwrap_or(0.0), palette::series(index));
        }
        gl.swap_buffers();
    }
}
