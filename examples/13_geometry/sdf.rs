//! A shape as the points where a function is negative. The inset shows the function in the plane z = 0: the
//! contours of a true distance are evenly spaced, and those of a polynomial are not.

use glclassic::{
    app::prelude::*,
    cg::{
        Bounds, Progress,
        geometry::{HalfEdgeMesh, MeshError, Topology, field, marching_cubes},
    },
};

pub const SCENE: Scene = Scene::new::<Sdf>(
    "sdf",
    "Distance fields and algebraic surfaces",
    "The surface is the level set f(p) = c, with f below c inside. For distances, a union is min(f, g), and a \
     smooth minimum blends the two: drag the ball. Marching cubes puts a vertex on each edge of a grid where \
     f − c changes sign.",
);

const REACH: f32 = 2.0;
/// The inset's quads each way. It is 4:3.
const SLICE: [usize; 2] = [160, 120];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Union,
    Intersection,
    Difference,
    Ball,
    Heart,
    Tangle,
}

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    shape: Shape,
    ball: Vec3,
    radius: f32,
    blend: f32,
    level: f32,
    cells: usize,
}

impl Recipe {
    /// f(p) − c.
    fn field(&self, point: Vec3) -> f32 {
        let ball = || field::sphere(point - self.ball, self.radius);
        let base = || {
            let slab = field::cuboid(point + 1.05 * Vec3::Y, vec3(1.3, 0.12, 0.7)) - 0.08;
            field::union(field::torus(point, 0.3, 0.9), slab, self.blend)
        };
        let value = match self.shape {
            Shape::Union => field::union(base(), ball(), self.blend),
            Shape::Intersection => field::intersection(base(), ball(), self.blend),
            Shape::Difference => field::difference(base(), ball(), self.blend),
            Shape::Ball => ball(),
            Shape::Heart => {
                let Vec3 { x, y, z } = point / 1.25;
                // The cube root of Taubin's equation has the same surface, and a slope at y = 0.
                x * x + y * y + 2.25 * z * z - 1.0 - y * (x * x + 0.1125 * z * z).cbrt()
            }
            Shape::Tangle => (1.9 * point).map(|t| t.powi(4) - 5.0 * t * t).element_sum() / 8.0 + 11.8 / 8.0,
        };
        value - self.level
    }

    fn formula(&self) -> &'static str {
        match self.shape {
            Shape::Union => "smooth min(base, ball)",
            Shape::Intersection => "smooth max(base, ball)",
            Shape::Difference => "smooth max(base, −ball)",
            Shape::Ball => "|p − centre| − r",
            Shape::Heart => "x² + y² + 9z²/4 − 1\n− y (x² + 9z²/80)^(1/3)",
            Shape::Tangle => "(x⁴ − 5x² + y⁴ − 5y²\n+ z⁴ − 5z² + 11.8) / 8",
        }
    }

    fn has_ball(&self) -> bool {
        !matches!(self.shape, Shape::Heart | Shape::Tangle)
    }

    fn meshed(self, progress: &Progress) -> Result<(Mesh, Topology), MeshError> {
        let bounds = Bounds { min: Vec3::splat(-REACH), max: Vec3::splat(REACH) };
        let mesh = marching_cubes(|point| self.field(point), bounds, self.cells, progress)?;
        let topology =
            if mesh.faces.is_empty() { Topology::default() } else { HalfEdgeMesh::new(&mesh)?.topology() };
        Ok((mesh, topology))
    }

    /// Blue inside and orange outside, in bands, and white at the surface.
    fn draw_slice(&self, gl: &mut Gl) {
        let ([columns, rows], step) = (SLICE, 2.0 * REACH / SLICE[1] as f32);
        for row in 0..rows {
            gl.begin(Primitive::QuadStrip);
            for (column, row) in (0..=columns).flat_map(|column| [(column, row + 1), (column, row)]) {
                let at = step * (vec2(column as f32, row as f32) - vec2(columns as f32, rows as f32) / 2.0);
                let value = self.field(at.extend(0.0));
                let side = if value < 0.0 { palette::BLUE } else { palette::ORANGE };
                let band = (0.7 + 0.2 * (25.0 * value).cos()) / (1.0 + value * value);
                gl.color(
                    palette::BACKGROUND.lerp(side, band).lerp(palette::INK, (-(value / 0.04).powi(2)).exp()),
                );
                gl.vertex(at);
            }
            gl.end();
        }
    }
}

struct Sdf {
    orbit: Orbit,
    recipe: Recipe,
    edges: bool,
    job: Job<Recipe, Result<(Mesh, Topology), MeshError>>,
    exhibit: Exhibit,
    /// The display list of the inset.
    slice: u32,
    volume: f32,
}

impl Default for Sdf {
    fn default() -> Self {
        let ball = vec3(0.85, 0.85, 0.0);
        Self {
            orbit: Orbit::new(Vec3::ZERO, 6.6, 24.0, 16.0),
            recipe: Recipe { shape: Shape::Union, ball, radius: 0.55, blend: 0.4, level: 0.0, cells: 56 },
            edges: false,
            job: Job::default(),
            exhibit: Exhibit::default(),
            slice: 0,
            volume: 0.0,
        }
    }
}

impl Program for Sdf {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let shapes = [
            ("union", Shape::Union),
            ("intersection", Shape::Intersection),
            ("difference", Shape::Difference),
            ("ball", Shape::Ball),
            ("heart", Shape::Heart),
            ("tangle", Shape::Tangle),
        ];
        knobs.choice("shape", &mut self.recipe.shape, &shapes);
        knobs.slider("blend", &mut self.recipe.blend, 0.0..=1.0);
        knobs.slider("level", &mut self.recipe.level, -0.4..=0.4);
        knobs.vector("ball", &mut self.recipe.ball, -REACH..=REACH);
        knobs.slider("radius", &mut self.recipe.radius, 0.1..=1.5);
        knobs.slider("cells", &mut self.recipe.cells, 6..=128);
        knobs.toggle("edges", &mut self.edges);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.slice = gl.gen_lists(1);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.34);
        self.orbit.apply(gl, glut);
        if self.recipe.has_ball() {
            glut.drag(gl, &mut self.recipe.ball);
        }
        if self.job.update(glut, "Marching", self.recipe, Recipe::meshed)
            && let Some((recipe, Ok((mesh, _)))) = self.job.key().zip(self.job.result())
        {
            self.exhibit.set(gl, mesh);
            self.volume = mesh.volume();
            gl.new_list(self.slice, ListMode::Compile);
            recipe.draw_slice(gl);
            gl.end_list();
        }
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.line_width(glut.scale());
            self.exhibit.draw(gl, palette::TEAL, self.edges);
        });
        if self.recipe.has_ball() {
            glut.handle(gl, self.recipe.ball, palette::YELLOW);
        }

        sidebar.inset(gl);
        stage::view_2d(gl, [-REACH; 2], [REACH; 2]);
        gl.call_list(self.slice);
        sidebar.heading(match self.recipe.shape {
            Shape::Heart => "f(p), with (x, y, z) = p / 1.25",
            Shape::Tangle => "f(p), with (x, y, z) = 1.9 p",
            _ => "f(p)",
        });
        sidebar.line(palette::INK, self.recipe.formula());
        sidebar.details(|sidebar| {
            sidebar.line(palette::BLUE, format!("inside:  f < {:.2}", self.recipe.level));
            sidebar.line(palette::ORANGE, format!("outside: f > {:.2}", self.recipe.level));
        });
        sidebar.heading(format!("Marching {}³ cubes", self.recipe.cells));
        match self.job.result() {
            Some(Ok((_, topology))) => {
                sidebar.line(palette::INK, format!("triangles  {}", topology.faces));
                sidebar.line(palette::INK, format!("V − E + F  {}", topology.euler_characteristic()));
                sidebar.line(palette::INK, format!("open rims  {}", topology.holes));
                sidebar.line(palette::INK, format!("volume     {:.3}", self.volume));
            }
            Some(Err(error)) => sidebar.line(palette::RED, error.to_string()),
            None => {}
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
