//! The same surface in better triangles. Step through the rounds, and watch the angles gather about 60°.

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        geometry::{HalfEdgeMesh, MeshError},
    },
};

use super::{
    comparison::Comparison,
    subject::{Sample, Subject, Version},
};

pub const SCENE: Scene = Scene::new::<Remesh>(
    "remesh",
    "Remeshing",
    "Each round splits edges longer than 4L/3, collapses those shorter than 4L/5, and flips edges until about \
     six meet at a vertex. Then each vertex slides towards the middle of its triangles, and is put back on the \
     old surface. Borders, and creases sharper than the angle, stay.",
);

const DEGREES_PER_BAR: usize = 5;
/// The height of a row of text with its gaps, in points.
const ROW: f32 = 22.0;

/// The share of the angles that falls into each bar.
type Histogram = [f32; 180 / DEGREES_PER_BAR];

fn histogram(angles: &[f32]) -> Histogram {
    let mut bars = [0; 180 / DEGREES_PER_BAR];
    angles.iter().for_each(|&angle| bars[(angle as usize).min(179) / DEGREES_PER_BAR] += 1);
    bars.map(|count| count as f32 / angles.len() as f32)
}

fn draw_histogram(gl: &mut Gl, glut: &mut Glut, bars: &Histogram, color: Vec3) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    // A row is left under the axis, for its numbers.
    let row = ROW * glut.scale();
    let below = 1.05 * row / (stage::viewport(gl).1.y - row).max(1.0);
    glu::ortho_2d(gl, -25.0, 205.0, -below, 1.05);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
    gl.color(palette::themed(palette::SURFACE));
    gl.rect([40.0, 0.0], [80.0, 1.05]);
    gl.color(palette::themed(color));
    let tallest = bars.iter().copied().fold(0.0, f32::max);
    for (bar, share) in bars.iter().enumerate() {
        let left = (bar * DEGREES_PER_BAR) as f32;
        gl.rect([left + 0.5, 0.0], [left + DEGREES_PER_BAR as f32 - 0.5, share / tallest]);
    }
    glut.polyline(gl, [[0.0, 0.0], [180.0, 0.0]], 1.0, palette::MUTED);
    for angle in [0.0, 60.0, 120.0, 180.0] {
        glut.label(
            gl,
            [angle, 0.0],
            Place::Bottom,
            &format!("{angle}°"),
            Style::from(palette::MUTED).size(12.0),
        );
    }
    let good: f32 = bars[40 / DEGREES_PER_BAR..80 / DEGREES_PER_BAR].iter().sum();
    let text = format!("{:.1}% from\n40° to 80°", 100.0 * good);
    glut.label(gl, [150.0, 0.6], Place::Center, &text, Style::from(palette::INK).size(13.0));
}

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    length: f32,
    rounds: u32,
    crease_angle: f32,
}

type Outcome = Result<(Comparison, [Histogram; 2]), MeshError>;

impl Recipe {
    fn apply(self, model: &Mesh, progress: &Progress) -> Outcome {
        let model = HalfEdgeMesh::new(model)?.with_creases(self.crease_angle);
        // Without a round, the faces are only split into triangles.
        let [before, after] = [0, self.rounds].map(|rounds| model.remeshed(self.length, rounds, progress));
        let surfaces = [&before?, &after?];
        Ok((Comparison::new(surfaces)?, surfaces.map(|surface| histogram(&surface.angles()))))
    }
}

struct Remesh {
    orbit: Orbit,
    subject: Subject,
    recipe: Recipe,
    job: Job<(Version, Recipe), Outcome>,
    exhibits: [Exhibit; 2],
}

impl Default for Remesh {
    fn default() -> Self {
        Self {
            orbit: Orbit::new(Vec3::ZERO, 5.9, 50.0, 20.0),
            subject: Subject::new(Sample::StretchedSphere),
            recipe: Recipe { length: 0.11, rounds: 10, crease_angle: 60.0 },
            job: Job::default(),
            exhibits: Default::default(),
        }
    }
}

impl Program for Remesh {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.subject.knobs(knobs);
        knobs.log_slider("edge length", &mut self.recipe.length, 0.03..=0.5);
        knobs.slider("rounds", &mut self.recipe.rounds, 0..=20);
        knobs.slider("crease angle", &mut self.recipe.crease_angle, 0.0..=180.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let (version, model) = self.subject.current(glut);
        let work = move |(_, recipe): (_, Recipe), progress: &Progress| recipe.apply(&model, progress);
        if self.job.update(glut, "Remeshing", (version, self.recipe), work)
            && let Some(Ok((comparison, _))) = self.job.result()
        {
            comparison.exhibit(gl, &mut self.exhibits);
        }
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        match self.job.result() {
            Some(Ok((comparison, [before, after]))) => {
                // The histograms lie between the summary at the foot and this share of the height.
                let row = ROW * glut.scale() / glut.size().y;
                let floor = (5.0 * row).clamp(0.3, 0.5);
                comparison.draw(gl, glut, &self.orbit, &self.exhibits, true, floor);
                for (across, bars, color) in
                    [(0.0..0.5, before, palette::MUTED), (0.5..1.0, after, palette::TEAL)]
                {
                    stage::pane(gl, across, (1.9 * row).min(floor)..floor);
                    draw_histogram(gl, glut, bars, color);
                }
            }
            Some(Err(error)) => glut.text(gl, Place::Center, &format!("Not remeshed: {error}"), palette::RED),
            None => {}
        }
        gl.swap_buffers();
    }
}
