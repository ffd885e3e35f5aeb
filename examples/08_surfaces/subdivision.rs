//! A coarse cage, refined towards a smooth shape. Step through the levels: the dots, where other than six
//! triangles or four quads meet, stay as few as they were after the first step.

use std::sync::Arc;

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        geometry::{HalfEdgeMesh, MeshError, Repairs, Scheme, chaikin},
    },
};

pub const SCENE: Scene = Scene::new::<Subdivision>(
    "subdivision",
    "Subdivision curves and surfaces",
    "Loop splits each triangle in four, and gives each of a vertex's n neighbours the weight 3/(8n), or 3/16 at \
     n = 3. Catmull–Clark makes quads, and moves a vertex P to (F + 2R + (n − 3)P)/n, where F is the mean of the \
     face points and R that of the edges' midpoints. Chaikin cuts a curve's corners at ¼ and ¾.",
);

/// Each scheme, with its name, its colour and the valence of its regular vertices.
const SCHEMES: [(Scheme, &str, Vec3, usize); 2] =
    [(Scheme::Loop, "Loop", palette::BLUE, 6), (Scheme::CatmullClark, "Catmull–Clark", palette::TEAL, 4)];
/// More dots, or a cage of more faces, would hide the surface.
const MOST_MARKS: usize = 500;
/// The scene stops at the last level with at most so many faces.
const MOST_FACES: usize = 250_000;
/// No coordinate of the curve's points is larger.
const REACH: f32 = 9.0;
/// Where the camera starts.
const DISTANCE: f32 = 5.6;
const YAW: f32 = 28.0;
const PITCH: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Surfaces,
    Curve,
    LevelOfDetail,
}

#[derive(Clone, Copy, PartialEq)]
enum Cage {
    Ring,
    Cube,
    OpenBox,
    Icosahedron,
}

impl Cage {
    fn mesh(self) -> Mesh {
        match self {
            Self::Ring => ring(),
            Self::Cube => Mesh::cube(1.9),
            Self::OpenBox => {
                let mut cube = Mesh::cube(1.9);
                cube.faces.retain(|face| cube.vertices[face[0]].normal.y < 0.5);
                cube
            }
            Self::Icosahedron => Mesh::icosahedron().transformed(Mat4::from_scale(Vec3::splat(1.6))),
        }
    }
}

/// Eight cubes round a gap, less the faces between them.
fn ring() -> Mesh {
    let is_full = |cell: Vec3| cell.z == 0.0 && cell.abs().max_element() == 1.0;
    let cells = (0..9).map(|cell| vec3((cell % 3 - 1) as f32, (cell / 3 - 1) as f32, 0.0));
    let block = |cell: Vec3| {
        let mut cube = Mesh::cube(1.0).transformed(Mat4::from_translation(cell));
        cube.faces.retain(|face| !is_full(cell + cube.vertices[face[0]].normal));
        cube.transformed(Mat4::from_scale(Vec3::splat(0.8)))
    };
    cells.filter(|&cell| is_full(cell)).map(block).fold(Mesh::default(), Mesh::joined)
}

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    cage: Cage,
    level: u32,
    crease_angle: f32,
    smooth_shading: bool,
}

struct Level {
    mesh: Mesh,
    /// What is drawn for a cage with concave faces, which GL cannot fill.
    filled: Option<Mesh>,
    repairs: Repairs,
    extraordinary: Vec<Vec3>,
    sharp_edges: Vec<[Vec3; 2]>,
    counts: String,
}

/// For each scheme, the levels from the cage on.
type Levels = Result<[Vec<Level>; 2], MeshError>;

impl Recipe {
    /// `cages` has the faces split until they are convex, for Loop, and whole, for Catmull–Clark.
    fn levels(self, cages: &[Mesh; 2], progress: &Progress) -> Levels {
        let mut levels: [Vec<Level>; 2] = Default::default();
        let mut deepest = None;
        for (side, (scheme, .., regular)) in SCHEMES.into_iter().enumerate() {
            let cage = HalfEdgeMesh::new(&cages[side])?.with_creases(self.crease_angle);
            let deepest = *deepest.get_or_insert((MOST_FACES / cage.triangle_count()).max(1).ilog(4));
            let is_concave = cages[side].faces.len() != cages[0].faces.len();
            for level in 0..=self.level.min(deepest) {
                let surface = cage.subdivided(scheme, level, progress)?;
                let (topology, mesh) = (surface.topology(), surface.to_mesh());
                let irregular = surface.valences().into_iter().filter(|&(_, valence)| valence != regular);
                let (v, e, f) = (topology.vertices, topology.edges, topology.faces);
                let filled = (is_concave && level == 0).then(|| levels[0][0].mesh.clone());
                levels[side].push(Level {
                    filled,
                    repairs: cage.repairs(),
                    mesh: if self.smooth_shading { mesh } else { mesh.faceted() },
                    extraordinary: irregular.map(|(position, _)| position).collect(),
                    sharp_edges: surface.sharp_edges(),
                    counts: format!("V − E + F = {v} − {e} + {f} = {}", topology.euler_characteristic()),
                });
            }
        }
        Ok(levels)
    }
}

struct Subdivision {
    view: View,
    orbit: Orbit,
    recipe: Recipe,
    edges: bool,
    show_cage: bool,
    textured: bool,
    image: ImageFile,
    file: ModelFile,
    /// The user's cage, if there is one.
    users: Option<Arc<[Mesh; 2]>>,
    job: Job<(u64, Recipe), Levels>,
    exhibits: [[Exhibit; 6]; 2],
    points: [Vec2; 7],
    closed: bool,
}

impl Default for Subdivision {
    fn default() -> Self {
        Self {
            view: View::Surfaces,
            orbit: Orbit::new(Vec3::ZERO, DISTANCE, YAW, PITCH),
            recipe: Recipe { cage: Cage::Ring, level: 2, crease_angle: 180.0, smooth_shading: false },
            edges: true,
            show_cage: true,
            textured: false,
            image: ImageFile::default(),
            file: ModelFile::default(),
            users: None,
            job: Job::default(),
            exhibits: Default::default(),
            points: [
                [-3.0, -1.6],
                [-3.4, 1.5],
                [-1.0, 1.9],
                [0.0, -0.4],
                [1.4, 2.0],
                [3.5, 0.8],
                [2.2, -2.0],
            ]
            .map(Vec2::from),
            closed: true,
        }
    }
}

impl Subdivision {
    fn draw_curve(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::view_2d(gl, [-4.0, -2.6], [4.0, 2.6]);
        for point in &mut self.points {
            glut.drag_2d(gl, point);
            *point = point.clamp(Vec2::splat(-REACH), Vec2::splat(REACH));
        }
        let (cage, last) = (self.points.map(|point| point.extend(0.0)), self.recipe.level);
        for level in 0..=last {
            let curve = chaikin(&cage, self.closed, level).expect("seven points stay below the limit");
            let (width, color) = if level == last { (3.0, palette::TEAL) } else { (1.0, palette::MUTED) };
            glut.polyline(gl, curve.iter().chain(self.closed.then_some(&curve[0])).copied(), width, color);
            if level == last {
                curve.iter().for_each(|&point| glut.dot(gl, point, 3.0 - 0.5 * level as f32, palette::INK));
                glut.text(
                    gl,
                    Place::Bottom,
                    &format!("Chaikin, level {level}: {} points", curve.len()),
                    palette::INK,
                );
            }
        }
        cage.iter().for_each(|&point| glut.handle(gl, point, palette::YELLOW));
    }

    /// Texture coordinates are subdivided with the positions, so a picture stays on its faces.
    fn draw_exhibit(&self, gl: &mut Gl, exhibit: &Exhibit, color: Vec3, edges: bool) {
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            let has_image = self.image.image().is_some();
            if self.textured || has_image {
                gl.enable(Capability::Texture2D);
            }
            exhibit.draw(gl, if has_image { Vec3::ONE } else { color }, edges);
        });
    }

    fn draw_surfaces(&self, gl: &mut Gl, glut: &mut Glut, levels: &[Vec<Level>; 2]) {
        for (side, (_, name, color, _)) in SCHEMES.into_iter().enumerate() {
            let (from, to) = (side as f32 / 2.0, (side + 1) as f32 / 2.0);
            let is_upright = glut.size().y > glut.size().x;
            let (across, up) =
                if is_upright { (0.0..1.0, 1.0 - to..1.0 - from) } else { (from..to, 0.0..1.0) };
            // The picture leaves room for a line of text above it, and two below.
            let line = (24.0 * glut.scale() / glut.size().y).min(0.1);
            stage::pane(gl, across.clone(), up.start + 2.0 * line..up.end - line);
            self.orbit.load_projection(gl);
            self.orbit.load_view(gl);
            let (number, level) = (levels[side].len() - 1, &levels[side][levels[side].len() - 1]);
            self.draw_exhibit(gl, &self.exhibits[side][number], color, self.edges && level.filled.is_none());
            gl.with_attribs(AttribMask::ENABLE, |gl| {
                gl.disable(Capability::Lighting);
                if self.show_cage && levels[side][0].mesh.faces.len() <= MOST_MARKS {
                    gl.color(palette::themed(palette::MUTED));
                    shapes::wire(gl, &levels[side][0].mesh);
                }
                gl.line_width(3.0 * glut.scale());
                gl.color(palette::YELLOW);
                gl.primitive(Primitive::Lines, |gl| {
                    level.sharp_edges.iter().flatten().for_each(|&end| gl.vertex(end))
                });
                gl.line_width(glut.scale());
                gl.color(palette::ORANGE);
                for &at in level.extraordinary.iter().filter(|_| level.extraordinary.len() <= MOST_MARKS) {
                    gl.with_matrix(|gl| {
                        gl.translate(at);
                        shapes::solid_sphere(gl, 0.028, 10, 6);
                    });
                }
            });
            stage::pane(gl, across, up);
            glut.text(gl, Place::Top, &format!("{name}, level {number}"), palette::INK);
            let dots = format!("{} extraordinary vertices", level.extraordinary.len());
            glut.text(gl, Place::Bottom, &dots, Style::from(palette::ORANGE).offset([0.0, 22.0]));
            glut.text(gl, Place::Bottom, &level.counts, palette::MUTED);
        }
    }

    /// A step halves the edges, so one level less at twice the distance looks as fine.
    fn draw_level_of_detail(&self, gl: &mut Gl, glut: &mut Glut, levels: &[Level]) {
        // The row is wide, so a narrow window needs a wider lens.
        let mut camera = self.orbit;
        camera.field_of_view *= (1.5 / stage::aspect(gl)).clamp(1.0, 1.5);
        camera.load_projection(gl);
        self.orbit.load_view(gl);
        let first_view = Mat4::from_rotation_y(YAW.to_radians()) * Mat4::from_rotation_x(-PITCH.to_radians());
        for (distance, across) in [(7.0, -0.22), (14.0, 0.1), (28.0, 0.28), (56.0, 0.39)] {
            let at = first_view.transform_point3(vec3(across * distance, 0.0, DISTANCE - distance));
            let doublings = (self.orbit.eye().distance(at) / 7.0).log2().round() as usize;
            let level = (levels.len() - 1).saturating_sub(doublings);
            gl.with_matrix(|gl| {
                gl.translate(at);
                self.draw_exhibit(gl, &self.exhibits[1][level], palette::series(level), self.edges);
                let text = format!("level {level}\n{} faces", levels[level].mesh.faces.len());
                glut.label(
                    gl,
                    1.4 * Vec3::Y,
                    Place::Top,
                    &text,
                    Style::from(palette::series(level)).size(13.0),
                );
            });
        }
    }
}

impl Program for Subdivision {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let views =
            [("surfaces", View::Surfaces), ("curve", View::Curve), ("level of detail", View::LevelOfDetail)];
        let cages = [
            ("ring", Cage::Ring),
            ("cube", Cage::Cube),
            ("open box", Cage::OpenBox),
            ("icosahedron", Cage::Icosahedron),
        ];
        knobs.choice("topic", &mut self.view, &views);
        knobs.slider("level", &mut self.recipe.level, 0..=5);
        knobs.heading("Surfaces");
        if knobs.choice("cage", &mut self.recipe.cage, &cages) {
            self.file.close();
        }
        self.file.knob(knobs);
        knobs.slider("crease angle", &mut self.recipe.crease_angle, 0.0..=180.0);
        knobs.toggle("smooth shading", &mut self.recipe.smooth_shading);
        knobs.toggle("edges", &mut self.edges);
        knobs.toggle("show cage", &mut self.show_cage);
        knobs.toggle("texture", &mut self.textured);
        self.image.knob(knobs);
        knobs.heading("Curve");
        knobs.toggle("closed", &mut self.closed);
        knobs.group("points", |knobs| {
            for (number, point) in (1..).zip(&mut self.points) {
                knobs.vector(&number.to_string(), point, -REACH..=REACH);
            }
        });
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            self.users = self.file.mesh(1.7).zip(self.file.polygons(1.7)).map(|cages| Arc::new(cages.into()));
        }
        self.image.update(glut);
        if self.textured || self.image.image().is_some() {
            self.image.bind(gl, glut, || texture::checkerboard(4, [Vec3::ONE, Vec3::splat(0.45)]));
        }
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        if self.view == View::Curve {
            gl.disable(Capability::DepthTest);
            self.draw_curve(gl, glut);
            return gl.swap_buffers();
        }
        let users = self.users.clone();
        let work = |(_, recipe): (_, Recipe), progress: &Progress| {
            recipe.levels(&users.unwrap_or_else(|| [(); 2].map(|()| recipe.cage.mesh()).into()), progress)
        };
        if self.job.update(glut, "Subdividing", (self.file.version(), self.recipe), work)
            && let Some(Ok(levels)) = self.job.result()
        {
            for (exhibits, levels) in self.exhibits.iter_mut().zip(levels) {
                for (exhibit, level) in exhibits.iter_mut().zip(levels) {
                    exhibit.set(gl, level.filled.as_ref().unwrap_or(&level.mesh));
                }
            }
        }
        self.orbit.steer(gl, glut);
        stage::studio_lights(gl);
        gl.line_width(glut.scale());
        match self.job.result() {
            Some(Ok(levels)) if self.view == View::Surfaces => self.draw_surfaces(gl, glut, levels),
            Some(Ok(levels)) => self.draw_level_of_detail(gl, glut, &levels[1]),
            Some(Err(error)) => {
                glut.text(gl, Place::Center, &format!("Not subdivided: {error}"), palette::RED)
            }
            None => {}
        }
        if let Some(Ok([_, levels])) = self.job.result()
            && levels[0].repairs != Repairs::default()
        {
            stage::pane(gl, 0.0..1.0, 0.0..1.0);
            let style = Style::from(palette::ORANGE).size(13.0).offset([0.0, -22.0]);
            glut.text(gl, Place::TopLeft, &format!("Mended first; {}", levels[0].repairs), style);
        }
        if let Some(((_, recipe), Ok([levels, _]))) = self.job.key().zip(self.job.result())
            && levels.len() <= recipe.level as usize
        {
            stage::pane(gl, 0.0..1.0, 0.0..0.91);
            let limit = format!("Level {} would pass this scene's limit of {MOST_FACES} faces", levels.len());
            glut.text(gl, Place::Top, &limit, palette::ORANGE);
        }
        gl.swap_buffers();
    }
}
