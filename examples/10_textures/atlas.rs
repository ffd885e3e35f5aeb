//! A surface that is curved both ways cannot lie flat in one piece. Move "stage" from 0 to 3 to watch it be cut,
//! flattened and packed. Fewer charts have fewer seams, and more distortion.

use glclassic::{
    app::prelude::*,
    cg::{
        Vertex,
        geometry::MeshError,
        texture::{Atlas, stretch},
    },
};

use super::kit::{self, Shape};

pub const SCENE: Scene = Scene::new::<Unwrapping>(
    "atlas",
    "A texture atlas",
    "To give each point a texel of its own, the mesh is cut into charts, each is flattened with the least change \
     of angles, and all are packed into one square. A small circle becomes an ellipse with the axes σ₁ and σ₂: \
     σ₁/σ₂ measures how angles change, and σ₁σ₂ how areas do.",
);

/// A change by this factor gets the full colour.
const WORST: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Coloring {
    Charts,
    Angles,
    Areas,
}

struct Unwrapping {
    camera: Orbit,
    shape: Shape,
    file: ModelFile,
    image: ImageFile,
    degrees: f32,
    gutter: f32,
    atlas: Job<(Shape, u64, f32, f32), Result<Atlas, MeshError>>,
    step: f32,
    coloring: Coloring,
    /// Two lists, of the model and of the atlas, and what they were last compiled for.
    lists: u32,
    compiled: Option<(f32, Coloring, bool)>,
    summary: String,
}

impl Default for Unwrapping {
    fn default() -> Self {
        Self {
            camera: Orbit::new([0.07, 0.0, 0.0], 3.5, 22.0, 26.0),
            shape: Shape::Teapot,
            file: ModelFile::default(),
            image: ImageFile::default(),
            degrees: 50.0,
            gutter: 0.01,
            atlas: Job::default(),
            step: 0.35,
            coloring: Coloring::Charts,
            lists: 0,
            compiled: None,
            summary: String::new(),
        }
    }
}

/// White for no change, red for more and blue for less.
fn heat(factor: f32) -> Vec3 {
    let far = if factor > 1.0 { palette::RED } else { palette::BLUE };
    palette::INK.lerp(far, factor.log(WORST).abs().min(1.0))
}

/// Where the vertices of a chart are after each step, and how they face: whole, cut, flat and packed.
fn steps(mesh: &Mesh, chart: &[Vec<usize>], scale: f32) -> impl Fn(Vertex) -> [(Vec3, Vec3); 4] {
    let all = || chart.iter().flatten().map(|&index| mesh.vertices[index]);
    let count = all().count() as f32;
    let (center, middle) =
        (all().map(|it| it.position).sum::<Vec3>() / count, all().map(|it| it.uv).sum::<Vec2>() / count);
    let normal = chart.iter().map(|face| mesh.area_vector(face)).sum::<Vec3>().normalize_or(Vec3::Z);
    // The direction of u that fits the chart best.
    let pull = |it: Vertex| {
        (it.uv - middle).x * (it.position - center)
            + (it.uv - middle).y * (it.position - center).cross(normal)
    };
    let right = all().map(pull).sum::<Vec3>().reject_from(normal).normalize_or_zero();
    let apart = 0.2 * center + 0.06 * normal;
    move |Vertex { position, normal: smooth, uv }| {
        let flat = (uv - middle) / scale;
        [
            (position, smooth),
            (position + apart, smooth),
            (center + 1.5 * apart + flat.x * right + flat.y * normal.cross(right), normal),
            ((1.8 * (uv - 0.5)).extend(0.0), Vec3::Z),
        ]
    }
}

impl Unwrapping {
    /// Draws the charts as they are at a step, or else in texture space.
    fn draw_charts(&self, gl: &mut Gl, Atlas { mesh, charts, .. }: &Atlas, step: Option<f32>) {
        let scale = (kit::laid_flat(mesh).area() / mesh.area()).sqrt();
        gl.begin(Primitive::Triangles);
        for (index, chart) in charts.iter().map(|faces| &mesh.faces[faces.clone()]).enumerate() {
            let steps = steps(mesh, chart, scale);
            for triangle in chart.iter().map(|face| [0, 1, 2].map(|corner| mesh.vertices[face[corner]])) {
                let sigma = stretch(triangle) / scale;
                gl.color(match self.coloring {
                    Coloring::Charts if self.image.image().is_some() => Vec3::ONE,
                    Coloring::Charts => palette::series(index),
                    Coloring::Angles => heat(sigma.x / sigma.y),
                    Coloring::Areas => heat(sigma.x * sigma.y),
                });
                for vertex in triangle {
                    let (position, normal) = step.map_or((vertex.uv.extend(0.0), Vec3::Z), |step| {
                        let (steps, done) = (steps(vertex), (step as usize).min(2));
                        let (from, to, t) = (steps[done], steps[done + 1], step - done as f32);
                        (from.0.lerp(to.0, t), from.1.lerp(to.1, t).normalize_or(to.1))
                    });
                    gl.normal(normal);
                    gl.tex_coord(vertex.uv);
                    gl.vertex(position);
                }
            }
        }
        gl.end();
    }

    fn unwrap(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        let (key, source) =
            ((self.shape, self.file.version(), self.degrees, self.gutter), self.shape.source(&self.file, 12));
        let is_new = self.atlas.update(glut, "Unwrapping", key, |(.., degrees, gutter), progress| {
            Atlas::new(&source(), degrees, gutter, progress)
        });
        let look = Some((self.step, self.coloring, self.image.image().is_some()));
        match self.atlas.result() {
            Some(Ok(atlas)) if is_new || look != self.compiled => {
                kit::compile(gl, self.lists, |gl| self.draw_charts(gl, atlas, Some(self.step)));
                kit::compile(gl, self.lists + 1, |gl| self.draw_charts(gl, atlas, None));
                let used = 100.0 * kit::laid_flat(&atlas.mesh).area();
                self.summary = format!("{} charts cover {used:.0}% of the texture", atlas.charts.len());
                self.compiled = look;
            }
            Some(Err(error)) if is_new => {
                glut.report_error(error);
                self.summary = error.to_string();
            }
            _ => {}
        }
    }
}

impl Program for Unwrapping {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Coloring::*;
        self.shape.knobs(knobs, &mut self.file);
        self.image.knob(knobs);
        knobs.slider("stage", &mut self.step, 0.0..=3.0);
        knobs.note("1 is cut, 2 flat, and 3 packed.");
        knobs.choice(
            "color",
            &mut self.coloring,
            &[("charts", Charts), ("angles", Angles), ("areas", Areas)],
        );
        knobs.slider("chart angle", &mut self.degrees, 10.0..=90.0);
        knobs.slider("gutter", &mut self.gutter, 0.0..=0.05);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.lists = gl.gen_lists(2);
        gl.light_model(LightModelParam::TwoSide, true);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.image.bind(gl, glut, || texture::checkerboard(32, [Vec3::ONE, Vec3::splat(0.8)]));
        self.unwrap(gl, glut);
        stage::clear(gl);
        gl.enable(Capability::Texture2D);

        kit::pane(gl, [0.0..0.55, 0.0..1.0], [0.0..1.0, 0.54..1.0]);
        self.camera.apply(gl, glut);
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.call_list(self.lists);
        });

        kit::pane(gl, [0.55..1.0, 0.0..1.0], [0.04..1.0, 0.0..0.56]);
        stage::view_2d(gl, [-0.02, -0.2], [1.07, 1.06]);
        gl.call_list(self.lists + 1);
        kit::frame(gl, glut, palette::MUTED);
        let legend = match self.coloring {
            Coloring::Charts => String::new(),
            Coloring::Angles => format!("\nwhite: σ₁/σ₂ = 1    red: {WORST} or more"),
            Coloring::Areas => format!("\nσ₁σ₂ / mean    blue: 1/{WORST}    red: {WORST}"),
        };
        // The text is about as wide as the square, at most.
        let side = (stage::viewport(gl).1 / vec2(1.09, 1.26)).min_element() / glut.scale();
        let style = Style::from(palette::INK).size((side / 18.0).clamp(10.0, 15.0));
        glut.label(gl, [0.0, 0.0], Place::BottomRight, &format!("{}{legend}", self.summary), style);
        gl.swap_buffers();
    }
}
