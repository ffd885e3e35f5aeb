//! A surface as nothing but points with normals, at three densities. Spread them "by triangle", and they crowd
//! on the lid's knob and the spout, where the triangles are small. A file without faces shows its own points.

use std::sync::Arc;

use glclassic::{
    app::prelude::*,
    cg::{Spread, Vertex},
    scene::obj::{Obj, Part},
};

pub const SCENE: Scene = Scene::new::<Points>(
    "points",
    "Point clouds",
    "A point cloud has no faces, and reads as a surface only while its gaps, about √(area / n), are smaller than \
     its dots. Uniform points take a triangle by its area, and then the place (1 − √u)·a + √u·(1 − v)·b + √u·v·c \
     in it, for random u and v.",
);

/// How many times fewer points each picture has than the first.
const THINNING: [usize; 3] = [1, 10, 100];

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Teapot,
    Sphere,
    Knot,
}

impl Surface {
    /// At a radius of about 1.
    fn mesh(self) -> Mesh {
        let (mut mesh, scale) = match self {
            Self::Teapot => (Mesh::teapot(10), 0.66),
            Self::Sphere => (Mesh::sphere(1.0, 48, 24), 0.9),
            Self::Knot => (assets::knot().mesh(), 0.28),
        };
        mesh.vertices.iter_mut().for_each(|vertex| vertex.position *= scale);
        mesh
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    count: f32,
    spread: Spread,
    seed: u8,
}

impl Recipe {
    fn cloud(self, mesh: &Mesh, thinning: usize) -> Part {
        let vertices = mesh.sample_points(self.count as usize / thinning, self.spread, self.seed.into());
        let mut cloud = Part::from(Mesh { vertices, faces: Vec::new() });
        cloud.points = (0..cloud.mesh.vertices.len()).collect();
        cloud
    }

    /// A random choice of the vertices of a model without faces, in their colours if all have one.
    fn chosen(self, obj: &Obj, thinning: usize) -> Part {
        let vertices: Vec<_> = obj.parts.iter().flat_map(|part| &part.mesh.vertices).collect();
        let colors: Vec<_> = obj.parts.iter().flat_map(|part| &part.colors).collect();
        let count = vertices.len().min(self.count as usize).div_ceil(thinning);
        let picks = fastrand::Rng::with_seed(self.seed.into()).choose_multiple(0..vertices.len(), count);
        let (mut cloud, fit) = (Part::default(), obj.fit());
        let fitted = |vertex: &Vertex| Vertex { position: fit.transform_point3(vertex.position), ..*vertex };
        cloud.mesh.vertices = picks.iter().map(|&pick| fitted(vertices[pick])).collect();
        if colors.len() == vertices.len() {
            cloud.colors = picks.iter().map(|&pick| *colors[pick]).collect();
        }
        cloud.points = (0..count).collect();
        cloud
    }
}

struct Points {
    orbit: Orbit,
    surface: Surface,
    file: ModelFile,
    /// The faces of the user's model, if there is one.
    users: Option<Arc<Mesh>>,
    recipe: Recipe,
    size: f32,
    clouds: Job<(Surface, u64, Recipe), [Part; 3]>,
    models: [Model; 3],
}

impl Default for Points {
    fn default() -> Self {
        Self {
            orbit: Orbit::new(Vec3::ZERO, 4.1, 15.0, 22.0),
            surface: Surface::Teapot,
            file: ModelFile::default(),
            users: None,
            recipe: Recipe { count: 25_000.0, spread: Spread::ByArea, seed: 1 },
            size: 3.0,
            clouds: Job::default(),
            models: Default::default(),
        }
    }
}

impl Program for Points {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let surfaces = [("teapot", Surface::Teapot), ("sphere", Surface::Sphere), ("knot", Surface::Knot)];
        let spreads = [
            ("by area", Spread::ByArea),
            ("stratified", Spread::Stratified),
            ("by triangle", Spread::ByTriangle),
        ];
        if knobs.choice("model", &mut self.surface, &surfaces) {
            self.file.close();
        }
        self.file.knob(knobs);
        knobs.log_slider("points", &mut self.recipe.count, 100.0..=500_000.0);
        self.recipe.count = self.recipe.count.round();
        knobs.choice("spread", &mut self.recipe.spread, &spreads);
        knobs.slider("seed", &mut self.recipe.seed, 0..=99);
        knobs.slider("point size", &mut self.size, 1.0..=10.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            self.users = self.file.mesh(1.0).map(Arc::new);
        }
        let (key, users) = ((self.surface, self.file.version(), self.recipe), self.users.clone());
        let scan =
            self.file.obj().filter(|_| users.as_ref().is_some_and(|mesh| mesh.faces.is_empty())).cloned();
        let is_new = self.clouds.update(glut, "Sampling", key, |(surface, _, recipe), _| {
            if let Some(scan) = scan {
                return THINNING.map(|thinning| recipe.chosen(&scan, thinning));
            }
            let mesh = users.unwrap_or_else(|| surface.mesh().into());
            THINNING.map(|thinning| recipe.cloud(&mesh, thinning))
        });

        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        stage::studio_lights(gl);
        // Each pane, and the size of its model against the first.
        let panes = if glut.size().x < glut.size().y {
            [(0.0..1.0, 0.4..1.0, 1.0), (0.0..0.5, 0.0..0.4, 0.5), (0.5..1.0, 0.0..0.4, 0.5)]
        } else {
            [(0.0..0.66, 0.0..1.0, 1.0), (0.66..1.0, 0.5..1.0, 0.5), (0.66..1.0, 0.0..0.5, 0.5)]
        };
        let clouds = self.clouds.result().into_iter().flatten();
        for ((cloud, model), (across, up, zoom)) in clouds.zip(&mut self.models).zip(panes) {
            if is_new {
                model.replace(gl, std::slice::from_ref(cloud));
            }
            // The dots keep their size against the model.
            gl.point_size((self.size * glut.scale() * zoom).round().max(1.0));
            stage::pane(gl, across, up);
            self.orbit.load_projection(gl);
            self.orbit.load_view(gl);
            gl.color(palette::TEAL);
            gl.with_attribs(AttribMask::ENABLE, |gl| {
                if cloud.mesh.vertices.first().is_some_and(|vertex| vertex.normal == Vec3::ZERO) {
                    gl.disable(Capability::Lighting);
                }
                model.draw_geometry(gl);
            });
            let count = cloud.points.len();
            let caption =
                match self.file.obj().filter(|obj| obj.parts.iter().all(|it| it.mesh.faces.is_empty())) {
                    Some(obj) => format!("{count} of the file's {} points", obj.positions),
                    None => format!("{count} points"),
                };
            glut.text(gl, Place::Bottom, &caption, Style::from(palette::MUTED).offset([0.0, -11.0]));
        }
        gl.swap_buffers();
    }
}
