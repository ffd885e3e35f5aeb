//! Fewer triangles for the same shape. Pull the slider down: flat parts give up their triangles first, and
//! those that remain stretch along the directions in which the surface bends least.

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

pub const SCENE: Scene = Scene::new::<Simplify>(
    "simplify",
    "Quadric simplification",
    "Each vertex keeps the sum of its squared distances to the planes of its faces, the quadric vᵀQv. \
     The edge with the least min vᵀ(Q₁ + Q₂)v collapses to that minimum, again and again. A collapse that would \
     pinch the surface or turn a triangle over is skipped.",
);

fn simplified(model: &Mesh, percent: f32, progress: &Progress) -> Result<Comparison, MeshError> {
    let fine = HalfEdgeMesh::new(model)?;
    let coarse = fine.simplified((percent / 100.0 * fine.triangle_count() as f32).round() as usize, progress);
    Comparison::new([&fine, &coarse])
}

struct Simplify {
    orbit: Orbit,
    subject: Subject,
    percent: f32,
    edges: bool,
    job: Job<(Version, f32), Result<Comparison, MeshError>>,
    exhibits: [Exhibit; 2],
}

impl Default for Simplify {
    fn default() -> Self {
        let orbit = Orbit::new(Vec3::ZERO, 6.2, 20.0, 22.0);
        Self {
            orbit,
            subject: Subject::new(Sample::Teapot),
            percent: 10.0,
            edges: true,
            job: Job::default(),
            exhibits: Default::default(),
        }
    }
}

impl Program for Simplify {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.subject.knobs(knobs);
        knobs.log_slider("percent kept", &mut self.percent, 0.1..=100.0);
        knobs.toggle("edges", &mut self.edges);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let (version, model) = self.subject.current(glut);
        let work = move |(_, percent), progress: &Progress| simplified(&model, percent, progress);
        if self.job.update(glut, "Simplifying", (version, self.percent), work)
            && let Some(Ok(comparison)) = self.job.result()
        {
            comparison.exhibit(gl, &mut self.exhibits);
        }
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        match self.job.result() {
            Some(Ok(comparison)) => comparison.draw(gl, glut, &self.orbit, &self.exhibits, self.edges, 0.0),
            Some(Err(error)) => {
                glut.text(gl, Place::Center, &format!("Not simplified: {error}"), palette::RED)
            }
            None => {}
        }
        gl.swap_buffers();
    }
}
