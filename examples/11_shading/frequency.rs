//! The same lighting equation once a face, once a vertex and once a pixel. Watch the highlight as you drag
//! the light: Gouraud shading loses it between the vertices of the coarse mesh. The outline stays angular.

use glclassic::{app::prelude::*, cg::Weighting};

pub const SCENE: Scene = Scene::new::<Frequency>(
    "frequency",
    "Flat, Gouraud and per-pixel shading",
    "Flat shading lights each face once, Gouraud lights the vertices and interpolates colours, and per-pixel \
     shading interpolates normals. As the faces shrink, the three agree. Where the true normal is unknown, a \
     vertex takes Σ wᵢ·nᵢ over its faces, normalised.",
);

/// How many times as many slices the lower row has.
const REFINEMENT: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Model {
    Sphere,
    Torus,
}

/// What the meshes are made from.
#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    model: Model,
    slices: usize,
    /// `None` takes the normals of the true surface.
    weighting: Option<Weighting>,
}

impl Recipe {
    /// The mesh with the normals of its faces, and with those of its vertices.
    fn meshes(self, exact: Mesh) -> [Mesh; 2] {
        let exact = exact.triangulated();
        [exact.faceted(), self.weighting.into_iter().fold(exact, Mesh::smoothed)]
    }

    /// A coarse row and a fine one, or one row of a user's model.
    fn rows(self, file: &ModelFile) -> Vec<[Mesh; 2]> {
        let own = |slices| match self.model {
            Model::Sphere => Mesh::sphere(1.0, slices, slices / 2),
            Model::Torus => Mesh::torus(0.35, 0.75, slices / 2, slices),
        };
        match file.mesh(1.0) {
            Some(mesh) => vec![self.meshes(mesh)],
            None => [self.slices, REFINEMENT * self.slices].map(|slices| self.meshes(own(slices))).into(),
        }
    }
}

struct Frequency {
    orbit: Orbit,
    recipe: Recipe,
    file: ModelFile,
    rows: Vec<[Mesh; 2]>,
    /// The direction towards the light.
    light: Vec3,
    shininess: f32,
    edges: bool,
    normals: bool,
}

impl Default for Frequency {
    fn default() -> Self {
        let recipe = Recipe { model: Model::Sphere, slices: 14, weighting: Some(Weighting::Angle) };
        Self {
            orbit: Orbit::new(Vec3::ZERO, 4.2, 20.0, 25.0),
            recipe,
            rows: recipe.rows(&ModelFile::default()),
            file: ModelFile::default(),
            light: vec3(-0.4, 1.15, 1.0),
            shininess: 60.0,
            edges: false,
            normals: false,
        }
    }
}

/// The meshes have their poles on z, and this stands them up.
fn stand_up(gl: &mut Gl) {
    gl.rotate(-90.0, Vec3::X);
}

impl Frequency {
    fn draw_marks(&self, gl: &mut Gl, mesh: &Mesh, flat: bool, coarse: bool) {
        gl.disable(Capability::Lighting);
        if self.edges {
            gl.color(palette::BACKGROUND);
            shapes::wire(gl, mesh);
        }
        if self.normals && coarse {
            gl.color(palette::themed(palette::INK));
            gl.begin(Primitive::Lines);
            for face in &mesh.faces {
                for vertex in face.iter().map(|&index| mesh.vertices[index]) {
                    let foot = if flat { mesh.face_center(face) } else { vertex.position };
                    gl.vertex(foot);
                    gl.vertex(foot + 0.18 * vertex.normal);
                }
            }
            gl.end();
        }
    }
}

impl Program for Frequency {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let weightings = [
            ("exact", None),
            ("equal weights", Some(Weighting::Equal)),
            ("by area", Some(Weighting::Area)),
            ("by angle", Some(Weighting::Angle)),
        ];
        let before = self.recipe;
        if knobs.choice(
            "model",
            &mut self.recipe.model,
            &[("sphere", Model::Sphere), ("torus", Model::Torus)],
        ) {
            self.file.close();
        }
        self.file.knob(knobs);
        knobs.slider("slices", &mut self.recipe.slices, 6..=48);
        knobs.choice("vertex normals", &mut self.recipe.weighting, &weightings);
        if self.recipe != before {
            self.rows = self.recipe.rows(&self.file);
        }
        knobs.vector("lamp", &mut self.light, -2.0..=2.0);
        knobs.slider("shininess", &mut self.shininess, 1.0..=128.0);
        knobs.toggle("edges", &mut self.edges);
        knobs.toggle("normals", &mut self.normals);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        gl.material(Face::Front, MaterialParam::AmbientAndDiffuse, (0.8 * palette::TEAL).extend(1.0));
        gl.material(Face::Front, MaterialParam::Specular, [0.7, 0.7, 0.7, 1.0]);
        gl.light_model(LightModelParam::Ambient, [0.25, 0.25, 0.25, 1.0]);
        gl.enable(Light::L0);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(1.0, 1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            self.rows = self.recipe.rows(&self.file);
        }
        let third = |column: usize| column as f32 / 3.0..(column + 1) as f32 / 3.0;
        let heights = [if self.rows.len() == 1 { 0.07 } else { 0.53 }..0.93, 0.07..0.47];
        let enter = |gl: &mut Gl, orbit: &Orbit, column, row: usize| {
            stage::pane(gl, third(column), heights[row].clone());
            orbit.load_projection(gl);
            orbit.load_view(gl);
        };
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        enter(gl, &self.orbit, 0, 0);
        glut.drag(gl, &mut self.light);
        gl.light(Light::L0, LightParam::Position, self.light.extend(0.0));
        gl.material(Face::Front, MaterialParam::Shininess, self.shininess);
        gl.line_width(glut.scale());

        for (row, [faceted, smooth]) in self.rows.iter().enumerate() {
            let columns = [
                ("Flat", faceted, ShadeModel::Flat, false),
                ("Gouraud", smooth, ShadeModel::Smooth, false),
                ("Per pixel", smooth, ShadeModel::Smooth, true),
            ];
            for (column, (name, mesh, shade_model, per_pixel)) in columns.into_iter().enumerate() {
                if row == 0 {
                    stage::pane(gl, third(column), 0.93..1.0);
                    glut.text(gl, Place::Center, name, palette::INK);
                }
                enter(gl, &self.orbit, column, row);
                gl.push_attrib(AttribMask::ENABLE);
                gl.enable(Capability::Lighting);
                gl.shade_model(shade_model);
                if per_pixel {
                    gl.enable(Capability::PerPixelLighting);
                }
                if self.file.obj().is_none() {
                    stand_up(gl);
                }
                shapes::solid(gl, mesh);
                self.draw_marks(gl, mesh, shade_model == ShadeModel::Flat, row == 0);
                gl.pop_attrib();
            }
            stage::pane(gl, 0.0..1.0, heights[row].start - 0.06..heights[row].start);
            glut.text(gl, Place::Center, &format!("{} triangles", smooth.faces.len()), palette::MUTED);
        }

        enter(gl, &self.orbit, 0, 0);
        glut.dashed(gl, self.light, Vec3::ZERO, palette::YELLOW);
        glut.handle(gl, self.light, palette::YELLOW);
        gl.swap_buffers();
    }
}
