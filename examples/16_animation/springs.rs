//! One body, stepped three ways. Explicit Euler's energy climbs until it blows up, unless damping takes more away.
//! The other two gain none, until the step is too long for the stiffest vibration. Then shorten it, and reset.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        animation::{Body, Integrator},
    },
};

pub const SCENE: Scene = Scene::new::<Springs>(
    "springs",
    "Masses and springs",
    "Each spring pulls with k (length − rest length), and an integrator turns the forces into motion in steps of h. \
     Explicit Euler moves by the old velocity, and gains energy with every step. Semi-implicit Euler moves by the \
     new one and Verlet by the one halfway: both are stable while h √(k/m) is small.",
);

const INTEGRATORS: [(&str, Integrator, Vec3); 3] = [
    ("explicit Euler", Integrator::ExplicitEuler, palette::RED),
    ("semi-implicit", Integrator::SemiImplicitEuler, palette::GREEN),
    ("Verlet", Integrator::Verlet, palette::BLUE),
];
const SECONDS: f32 = 5.0;
const CELLS: usize = 8;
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
}

/// The positions and the energy for each unit of mass after each step, up to a blow-up.
type Run = Vec<(Vec<Vec3>, f32)>;

impl Setting {
    fn of(shape: Shape) -> Self {
        let (end, stiffness, damping, milliseconds) = match shape {
            Shape::OneMass => (vec3(-0.8, -1.0, 0.0), 30.0, 0.0, 10.0),
            Shape::Rope => (vec3(0.5, 0.3, 0.0), 1500.0, 0.0, 2.0),
            Shape::Cloth => (vec3(0.8, 0.0, 0.0), 900.0, 1.0, 2.0),
        };
        Self { shape, end, stiffness, damping, milliseconds }
    }

    fn h(self) -> f32 {
        self.milliseconds / 1000.0
    }

    fn steps(self) -> usize {
        (SECONDS / self.h()).round() as usize
    }

    fn run(self, progress: &Progress) -> [Run; 3] {
        let mut body = match self.shape {
            Shape::OneMass => Body::rope(PIN, self.end, 1, self.stiffness),
            Shape::Rope => Body::rope(PIN, self.end, 10, self.stiffness),
            Shape::Cloth => Body::cloth(PIN, self.end - PIN, 1.3 * Vec3::Z, CELLS, self.stiffness),
        };
        body.damping = self.damping;
        std::array::from_fn(|index| {
            progress.report(index as f32 / 3.0);
            let moments = INTEGRATORS[index].1.run(&body, self.h()).take(self.steps() + 1);
            let measured = moments.map(|moment| {
                let energy = body.energy(&moment) / body.particles.len() as f32;
                (moment.positions, energy)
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
    let at = |column: usize, row: usize| positions[row.min(CELLS) * (CELLS + 1) + column.min(CELLS)];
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
    let tick = (-lowest / 2.0).ceil();
    let (bottom, top) = (tick * (lowest / tick).floor(), 3.0 * tick);
    glut.chart(
        gl,
        "Change of energy for each particle, against time",
        [0.0, bottom],
        [SECONDS, top],
        [1.0, tick],
    );
    for ((run, (.., color)), width) in runs.iter().zip(INTEGRATORS).zip([2.0, 5.0, 2.0]) {
        let graph = |steps| {
            let points = run.iter().take(steps).enumerate().map(|(step, moment)| [h * step as f32, moment.1]);
            points.take_while(|point| point[1] <= top).step_by(1 + run.len() / 600)
        };
        glut.polyline(gl, graph(run.len()), width, color.lerp(palette::BACKGROUND, 0.65));
        glut.polyline(gl, graph(done + 1), width, color);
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
        self.stepper.knobs(knobs);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.28);
        let width = stage::viewport(gl).1.x / glut.size().x;
        self.camera.steer(gl, glut);
        self.runs.update(glut, "Simulating", self.setting, Setting::run);
        let (Some(&setting), Some(runs)) = (self.runs.key(), self.runs.result()) else {
            return gl.swap_buffers();
        };
        let h = setting.h();
        let done = self.stepper.advance(glut, &mut sidebar, setting.steps(), 0.5 / h);
        sidebar.heading(format!("t = {:.3} s, h = {:.1} ms", h * done as f32, setting.milliseconds));

        for (index, (run, (name, _, color))) in runs.iter().zip(INTEGRATORS).enumerate() {
            stage::pane(gl, width * index as f32 / 3.0..width * (index + 1) as f32 / 3.0, 0.38..1.0);
            self.camera.load_projection(gl);
            self.camera.load_view(gl);
            if setting.shape != Shape::Cloth {
                gl.translate(-PIN);
            }
            if glut.drag(gl, &mut self.setting.end) {
                self.setting.end = self.setting.end.clamp_length_max(2.5);
                glut.post_redisplay();
            }
            // After a blow-up, its last state stays.
            let (positions, energy) = &run[done.min(run.len() - 1)];
            if setting.shape == Shape::Cloth {
                gl.with_attribs(AttribMask::ENABLE, |gl| {
                    stage::studio_lights(gl);
                    draw_cloth(gl, positions, color);
                });
            } else {
                glut.polyline(gl, positions.iter().copied(), 2.5, color);
                positions.iter().for_each(|&at| glut.dot(gl, at, 4.5, color));
            }
            glut.dot(gl, PIN, 4.5, palette::INK);
            glut.handle(gl, self.setting.end, palette::INK);
            glut.text(gl, Place::Top, name, color);
            if done < run.len() {
                sidebar.card(color, format!("{name}\nenergy {energy:+10.4}"));
            } else {
                let verdict = format!("blew up at {:.2} s", h * run.len() as f32);
                glut.text(gl, Place::Bottom, &verdict, palette::YELLOW);
                sidebar.card(color, format!("{name}\n{verdict}"));
            }
        }
        stage::pane(gl, 0.0..width, 0.0..0.38);
        draw_energies(gl, glut, runs, h, done);

        let omega = setting.stiffness.sqrt();
        sidebar.heading("One mass on one spring");
        sidebar.line(
            palette::INK,
            format!("period 2π√(m/k) = {:.3} s\nh √(k/m) = {:.3}", TAU / omega, omega * h),
        );
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
