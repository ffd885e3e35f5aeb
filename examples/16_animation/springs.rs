//! One body, stepped three ways. Explicit Euler's energy climbs until it blows up, unless damping takes more away.
//! The other two gain none, until the step is too long for the stiffest vibration. Then shorten it, and reset.

use std::{f32::consts::TAU, ops::Range};

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        animation::{Body, Integrator, Moment, Spring},
    },
};

use super::close_up::CloseUp;

pub const SCENE: Scene = Scene::new::<Springs>(
    "springs",
    "Masses and springs",
    "Each spring pulls with k (length − rest length). Cloth has three kinds, against stretching, skewing and folding. \
     An integrator turns the forces into motion in steps of h. Explicit Euler moves by the old velocity, and gains \
     energy with every step. Semi-implicit Euler moves by the new one and Verlet by the one halfway: both are stable \
     while h √(k/m) is small: for one mass, below 2.",
);

const INTEGRATORS: [(&str, Integrator, Vec3); 3] = [
    ("explicit Euler", Integrator::ExplicitEuler, palette::RED),
    ("semi-implicit", Integrator::SemiImplicitEuler, palette::GREEN),
    ("Verlet", Integrator::Verlet, palette::BLUE),
];
/// The velocity that each of them moves by.
const RULES: [&str; 3] = ["x += h · old v", "x += h · new v", "x += h · mid v"];
const SECONDS: f32 = 5.0;
const CELLS: usize = 8;
const SIDE: usize = CELLS + 1;
const PIN: Vec3 = vec3(-0.8, 0.0, 0.0);
/// A body has blown up when each particle has gained this much energy, as from a fall by 100.
const MOST_ENERGY: f32 = 980.0;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    OneMass,
    Rope,
    Cloth,
}

/// All that the motion depends on.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    shape: Shape,
    /// Where a rope's end starts, or the cloth's second pin.
    end: Vec3,
    stiffness: f32,
    damping: f32,
    milliseconds: f32,
    /// Whether the cloth has these kinds of spring.
    shear: bool,
    bend: bool,
}

/// The state and the energy for each unit of mass after each step, up to a blow-up.
type Run = Vec<(Moment, f32)>;

impl Setting {
    fn of(shape: Shape) -> Self {
        let (end, stiffness, damping, milliseconds) = match shape {
            Shape::OneMass => (vec3(-0.8, -1.0, 0.0), 30.0, 0.0, 10.0),
            Shape::Rope => (vec3(0.5, 0.3, 0.0), 1500.0, 0.0, 2.0),
            Shape::Cloth => (vec3(0.8, 0.0, 0.0), 900.0, 1.0, 2.0),
        };
        Self { shape, end, stiffness, damping, milliseconds, shear: true, bend: true }
    }

    fn h(self) -> f32 {
        self.milliseconds / 1000.0
    }

    fn steps(self) -> usize {
        (SECONDS / self.h()).round() as usize
    }

    fn cloth(self) -> Body {
        let mut body = Body::cloth(PIN, self.end - PIN, 1.3 * Vec3::Z, CELLS, self.stiffness);
        // A structural spring joins neighbours in a row or a column.
        body.springs.retain(|it| self.shear || [1, SIDE].contains(&it.ends[0].abs_diff(it.ends[1])));
        // A bend spring skips one, and is weak, since cloth folds easily.
        let across = (0..SIDE * SIDE).filter(|index| index % SIDE + 2 < SIDE).map(|index| [index, index + 2]);
        let down = (0..SIDE * (SIDE - 2)).map(|index| [index, index + 2 * SIDE]);
        for [a, b] in across.chain(down).filter(|_| self.bend) {
            let rest_length = body.particles[a].position.distance(body.particles[b].position);
            body.springs.push(Spring { ends: [a, b], rest_length, stiffness: self.stiffness / 10.0 });
        }
        body
    }

    fn body(self) -> Body {
        let mut body = match self.shape {
            Shape::OneMass => Body::rope(PIN, self.end, 1, self.stiffness),
            Shape::Rope => Body::rope(PIN, self.end, 10, self.stiffness),
            Shape::Cloth => self.cloth(),
        };
        body.damping = self.damping;
        body
    }

    fn run(self, progress: &Progress) -> [Run; 3] {
        let body = self.body();
        std::array::from_fn(|index| {
            progress.report(index as f32 / 3.0);
            let moments = INTEGRATORS[index].1.run(&body, self.h()).take(self.steps() + 1);
            let measured = moments.map(|moment| {
                let energy = body.energy(&moment) / body.particles.len() as f32;
                (moment, energy)
            });
            measured.take_while(|&(_, energy)| energy < MOST_ENERGY && !progress.should_stop()).collect()
        })
    }
}

struct Springs {
    setting: Setting,
    camera: Orbit,
    stepper: Stepper,
    runs: Job<Setting, [Run; 3]>,
}

impl Default for Springs {
    fn default() -> Self {
        Self {
            setting: Setting::of(Shape::Cloth),
            camera: Orbit::new([0.0, -0.7, 0.0], 4.7, 30.0, 15.0),
            stepper: Stepper::looping_from(0.37),
            runs: Job::default(),
        }
    }
}

fn draw_cloth(gl: &mut Gl, positions: &[Vec3], color: Vec3) {
    let at = |column: usize, row: usize| positions[row.min(CELLS) * SIDE + column.min(CELLS)];
    gl.light_model(LightModelParam::TwoSide, true);
    gl.primitive(Primitive::Triangles, |gl| {
        for (column, row) in (0..CELLS).flat_map(|row| (0..CELLS).map(move |column| (column, row))) {
            gl.color(if (column + row) % 2 == 0 { color } else { color.lerp(palette::INK, 0.6) });
            for (x, y) in [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)].map(|(x, y)| (column + x, row + y))
            {
                let (across, along) =
                    (at(x + 1, y) - at(x.max(1) - 1, y), at(x, y + 1) - at(x, y.max(1) - 1));
                gl.normal(across.cross(along).normalize_or(Vec3::Y));
                gl.vertex(at(x, y));
            }
        }
    });
}

fn draw_energies(gl: &mut Gl, glut: &mut Glut, runs: &[Run; 3], h: f32, done: usize) {
    // Damping takes energy away, and the graph has to reach down as far.
    let lowest = runs[2].iter().map(|moment| moment.1).fold(-0.9, f32::min);
    // A low graph has room for fewer numbers.
    let is_low = stage::viewport(gl).1.y < 170.0 * glut.scale();
    let (tick, above) = if is_low { ((-lowest).ceil(), 1.0) } else { ((-lowest / 2.0).ceil(), 3.0) };
    let (bottom, top) = (tick * (lowest / tick).floor(), above * tick);
    glut.chart(gl, "Energy gained, against time", [0.0, bottom], [SECONDS, top], [1.0, tick]);
    for ((run, (.., color)), width) in runs.iter().zip(INTEGRATORS).zip([2.0, 5.0, 2.0]) {
        let graph = |steps| {
            let points = run.iter().take(steps).enumerate().map(|(step, moment)| [h * step as f32, moment.1]);
            points.take_while(|point| point[1] <= top).step_by(1 + run.len() / 600)
        };
        glut.polyline(
            gl,
            graph(run.len()),
            width,
            palette::themed(color).lerp(palette::themed(palette::BACKGROUND), 0.65),
        );
        glut.polyline(gl, graph(done + 1), width, color);
    }
    for (row, (name, _, color)) in INTEGRATORS.into_iter().enumerate().filter(|_| !is_low) {
        let style = Style::from(color).size(13.0).offset([0.0, -16.0 * row as f32]);
        glut.label(gl, [SECONDS, top], Place::BottomLeft, &format!("{name} —"), style);
    }
    glut.dashed(gl, [h * done as f32, bottom], [h * done as f32, top], palette::INK);
}

impl Program for Springs {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let setting = &mut self.setting;
        let shapes = [("one mass", Shape::OneMass), ("rope", Shape::Rope), ("cloth", Shape::Cloth)];
        if knobs.choice("body", &mut setting.shape, &shapes) {
            *setting = Setting::of(setting.shape);
        }
        knobs.log_slider("stiffness", &mut setting.stiffness, 20.0..=20_000.0);
        knobs.slider("damping", &mut setting.damping, 0.0..=10.0);
        knobs.log_slider("step in ms", &mut setting.milliseconds, 1.0..=100.0);
        knobs.vector("end", &mut setting.end, -2.5..=2.5);
        if setting.shape == Shape::Cloth {
            knobs.toggle("shear springs", &mut setting.shear);
            knobs.toggle("bend springs", &mut setting.bend);
        }
        self.stepper.knobs(knobs);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.31);
        // The panes share what the sidebar leaves.
        let Vec2 { x: width, y: height } = stage::viewport(gl).1 / glut.size();
        let pane = |gl: &mut Gl, across: Range<f32>, up: Range<f32>| {
            let y = |up: f32| 1.0 - height * (1.0 - up);
            stage::pane(gl, width * across.start..width * across.end, y(up.start)..y(up.end));
        };
        self.camera.steer(gl, glut);
        self.runs.update(glut, "Simulating", self.setting, Setting::run);
        let (Some(&setting), Some(runs)) = (self.runs.key(), self.runs.result()) else {
            return gl.swap_buffers();
        };
        let h = setting.h();
        let done = self.stepper.advance(glut, &mut sidebar, setting.steps(), 0.5 / h);
        let body = setting.body();
        let columns = if setting.shape == Shape::Cloth { SIDE } else { 1 };
        let close_up = CloseUp { body: &body, columns, mass: body.particles.len() / 2 };
        // After a blow-up, a run's last state stays.
        let now = |index: usize| &runs[index][done.min(runs[index].len() - 1)];

        for (index, (run, (name, _, color))) in runs.iter().zip(INTEGRATORS).enumerate() {
            pane(gl, index as f32 / 3.0..(index + 1) as f32 / 3.0, 0.38..1.0);
            self.camera.load_projection(gl);
            self.camera.load_view(gl);
            if setting.shape != Shape::Cloth {
                gl.translate(-PIN);
            }
            if glut.drag(gl, &mut self.setting.end) {
                self.setting.end = self.setting.end.clamp_length_max(2.5);
                glut.post_redisplay();
            }
            let (Moment { positions, .. }, energy) = now(index);
            if setting.shape == Shape::Cloth {
                gl.with_attribs(AttribMask::ENABLE, |gl| {
                    stage::studio_lights(gl);
                    draw_cloth(gl, positions, color);
                });
            } else {
                glut.polyline(gl, positions.iter().copied(), 2.5, color);
                positions.iter().for_each(|&at| glut.dot(gl, at, 4.5, color));
            }
            if index == 2 {
                close_up.mark(gl, glut, positions);
            }
            glut.dot(gl, PIN, 4.5, palette::INK);
            glut.handle(gl, self.setting.end, palette::INK);
            let size = (stage::viewport(gl).1.x / glut.scale() / 7.5).min(15.0).floor();
            let style = |color: Vec3| Style::from(color).size(size);
            glut.text(gl, Place::Top, name, style(color).offset([0.0, 6.0]));
            glut.text(gl, Place::Top, RULES[index], style(palette::INK).offset([0.0, 6.0 - 1.3 * size]));
            let (verdict, color) = match done < run.len() {
                true => (format!("energy {energy:+.2}"), color),
                false => (format!("blew up at {:.2} s", h * run.len() as f32), palette::YELLOW),
            };
            glut.text(gl, Place::Bottom, &verdict, style(color).offset([0.0, -12.0]));
        }
        let view = gl.matrix(MatrixMode::Modelview);
        pane(gl, 0.0..1.0, 0.0..0.38);
        draw_energies(gl, glut, runs, h, done);

        sidebar.inset(gl);
        close_up.draw(gl, glut, &now(2).0, view);
        close_up.legend(&mut sidebar, &now(2).0);
        sidebar.details(|sidebar| {
            let omega = setting.stiffness.sqrt();
            sidebar.heading(format!("t = {:.3} s, h = {:.1} ms", h * done as f32, setting.milliseconds));
            sidebar.heading("One mass on one spring");
            sidebar.line(
                palette::INK,
                format!("period 2π√(m/k) = {:.3} s\nh √(k/m) = {:.3}", TAU / omega, omega * h),
            );
        });
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
