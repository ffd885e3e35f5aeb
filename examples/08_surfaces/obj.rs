//! A Wavefront OBJ model, and the two tables that can describe it. Point at a face to see its rows. Drop a
//! model of your own on the window; `assets/cube.obj` shows what such a file looks like. The tables number
//! faces by material and vertices by first use, which need not be the file's order.

use std::sync::Arc;

use glclassic::{
    app::prelude::*,
    cg::{Bvh, MeshTables, Ray},
    scene::obj::Obj,
};

pub const SCENE: Scene = Scene::new::<Wavefront>(
    "obj",
    "OBJ models",
    "An OBJ file is a face-vertex table: it lists positions, then each face as the numbers of its corners. A \
     vertex-vertex table lists each vertex's neighbours instead, and leaves the faces to be searched for. One \
     closed surface without handles, such as the cube, has V − E + F = 2; the lighthouse has the sum of its many \
     pieces. Point at a face to see its rows. They are numbered anew, in order of use, and need not match the file's.",
);

/// The most rows of a table on show, and the most numbers in a row.
const ROWS: usize = 5;
const ENTRIES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Asset {
    Lighthouse,
    Cube,
    Knot,
}

/// A model, and what is worked out from it.
struct Study {
    obj: Arc<Obj>,
    tables: MeshTables,
    pieces: usize,
    bvh: Bvh,
}

impl Study {
    fn new(asset: Asset, users: Option<Arc<Obj>>) -> Self {
        let obj = users.unwrap_or_else(|| match asset {
            Asset::Lighthouse => assets::lighthouse().into(),
            Asset::Cube => assets::cube().into(),
            Asset::Knot => assets::knot().into(),
        });
        let mesh = obj.mesh();
        let tables = MeshTables::new(&mesh);
        Self { pieces: tables.piece_count(), tables, bvh: Bvh::new(&mesh), obj }
    }

    /// The face that is seen at a point of the viewport, which runs from −1 to 1.
    fn face_at(&self, gl: &mut Gl, at: Vec2) -> Option<usize> {
        let (modelview, projection) = (gl.matrix(MatrixMode::Modelview), gl.matrix(MatrixMode::Projection));
        let [near, far] =
            [0.0, 1.0].map(|depth| glu::un_project(at.extend(depth), modelview, projection, [-1, -1, 2, 2]));
        Some(self.bvh.cast(Ray::new(near?, far? - near?), 0.0..1.0)?.face)
    }

    fn mark(&self, gl: &mut Gl, glut: &mut Glut, face: &[usize]) {
        let at = |&corner: &usize| self.tables.positions[corner];
        gl.disable(Capability::DepthTest);
        for neighbor in self.tables.neighbors[face[0]].iter().take(ENTRIES) {
            glut.polyline(gl, [at(&face[0]), at(neighbor)], 4.5, palette::PURPLE);
        }
        glut.polyline(gl, face.iter().chain(&face[..1]).map(at), 2.0, palette::YELLOW);
        // The numbers stand away from the face's centre, so that they do not hide a small face.
        let center = face.iter().map(at).sum::<Vec3>() / face.len() as f32;
        let to_eye_space = gl.matrix(MatrixMode::Modelview);
        for (place, corner) in face.iter().take(ENTRIES).enumerate() {
            let color = if place == 0 { palette::PURPLE } else { palette::YELLOW };
            glut.dot(gl, at(corner), 4.0, color);
            let outwards =
                to_eye_space.transform_vector3(at(corner) - center).truncate().normalize_or(Vec2::Y);
            let style = Style::from(palette::INK).offset(vec2(22.0, 16.0) * outwards);
            glut.label(gl, at(corner), Place::Center, &(corner + 1).to_string(), style);
        }
    }

    fn write(&self, sidebar: &mut Sidebar, chosen: usize) {
        let MeshTables { positions, faces, neighbors, .. } = &self.tables;
        let row = |number: usize, entries: &[usize]| {
            let shown =
                entries.iter().take(ENTRIES).map(|entry| format!(" {}", entry + 1)).collect::<String>();
            format!("{:>4} |{shown}{}", number + 1, if entries.len() > ENTRIES { " …" } else { "" })
        };
        let write_contents = |sidebar: &mut Sidebar| {
            sidebar.heading("The model");
            sidebar.line(
                palette::INK,
                self.obj.to_string().replace(", ", "\n").replace("triangles", "triangles to draw"),
            );
        };
        let Some(corners) = faces.get(chosen) else { return write_contents(sidebar) };
        sidebar.details(write_contents);
        let [v, e, f] = [positions.len(), self.tables.edge_count(), faces.len()].map(|count| count as i64);
        sidebar.heading("Renumbered in order of use");
        sidebar.line(palette::MUTED, format!("V−E+F = {v}−{e}+{f} = {}", v - e + f));
        let pieces = if self.pieces == 1 { "1 piece".into() } else { format!("{} pieces", self.pieces) };
        sidebar.line(palette::MUTED, format!("        for {pieces}"));

        sidebar.heading("Face-vertex table");
        let first = chosen.saturating_sub(ROWS / 2).min(faces.len().saturating_sub(ROWS));
        for (number, face) in faces.iter().enumerate().skip(first).take(ROWS) {
            sidebar.line(if number == chosen { palette::YELLOW } else { palette::MUTED }, row(number, face));
        }
        sidebar.heading("Vertex-vertex table");
        for &corner in corners.iter().take(ROWS) {
            sidebar.line(
                if corner == corners[0] { palette::PURPLE } else { palette::INK },
                row(corner, &neighbors[corner]),
            );
            sidebar.line(palette::MUTED, format!("     | {}", vector_text(positions[corner])));
        }
    }
}

struct Wavefront {
    orbit: Orbit,
    asset: Asset,
    file: ModelFile,
    study: Job<(Asset, u64), Study>,
    model: Model,
    edges: Option<Model>,
    materials: bool,
    show_edges: bool,
    /// Where the mouse last was on the model. The viewport runs from −1 to 1.
    pointer: Vec2,
}

impl Default for Wavefront {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, -0.12, 0.0], 3.4, 28.0, 16.0),
            asset: Asset::Lighthouse,
            file: ModelFile::default(),
            study: Job::default(),
            model: Model::default(),
            edges: None,
            materials: true,
            show_edges: false,
            pointer: vec2(0.16, -0.07),
        }
    }
}

/// The viewport's size in its shorter sides. In those, the pointer stays on one face whatever the window's shape.
fn squares(gl: &mut Gl) -> Vec2 {
    let size = stage::viewport(gl).1;
    size / size.min_element()
}

impl Program for Wavefront {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let assets = [("lighthouse", Asset::Lighthouse), ("cube", Asset::Cube), ("knot", Asset::Knot)];
        if knobs.choice("model", &mut self.asset, &assets) {
            self.file.close();
        }
        self.file.knob(knobs);
        knobs.toggle("materials", &mut self.materials);
        knobs.toggle("edges", &mut self.show_edges);
        knobs.vector("pointer", &mut self.pointer, -5.0..=5.0);
    }

    fn passive_motion(&mut self, gl: &mut Gl, glut: &mut Glut, at: Vec2) {
        // The viewport and the matrices are still those of the last frame.
        let (corner, size) = stage::viewport(gl);
        let at = 2.0 * (glut.flip(at) - corner) / size - 1.0;
        if at.abs().max_element() <= 1.0 && self.study.result().is_some_and(|it| it.face_at(gl, at).is_some())
        {
            self.pointer = at * squares(gl);
            glut.post_redisplay();
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        let (key, users) = ((self.asset, self.file.version()), self.file.obj().cloned());
        let is_new =
            self.study.update(glut, "Making the tables", key, |(asset, _), _| Study::new(asset, users));
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.32);
        self.orbit.apply(gl, glut);
        if let Some(study) = self.study.result() {
            if is_new {
                self.model.replace(gl, &study.obj.parts);
                self.edges.take().into_iter().for_each(|edges| edges.delete(gl));
            }
            stage::studio_lights(gl);
            gl.light_model(LightModelParam::TwoSide, true);
            gl.enable(Capability::PolygonOffsetFill);
            gl.polygon_offset(1.0, 1.0);
            gl.line_width(glut.scale());
            gl.mult_matrix(study.obj.fit());
            if self.materials {
                self.model.draw(gl);
            } else {
                gl.color(palette::MUTED);
                self.model.draw_geometry(gl);
            }
            if self.show_edges {
                gl.disable(Capability::Lighting);
                gl.color(palette::BACKGROUND);
                self.edges.get_or_insert_with(|| Model::new(gl, &[study.obj.edges()])).draw_geometry(gl);
            }
            let pointer = self.pointer / squares(gl);
            let chosen = study.face_at(gl, pointer).unwrap_or(0);
            if let Some(face) = study.tables.faces.get(chosen) {
                study.mark(gl, glut, face);
            }
            study.write(&mut sidebar, chosen);
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
