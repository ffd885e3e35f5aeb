//! Five algorithms on one scene, beside GL's picture. No order is right for the three slats, so the painter's
//! fails, and the BSP tree has to cut them. Compare the tests that each takes, and the pixels that it overwrites.

use glclassic::{
    app::prelude::*,
    cg::{
        hidden::{Method, Step, Subject, Verdict, View},
        raster::Canvas,
        viewing::Rect,
    },
    glam::{Quat, UVec2},
};

use super::enlarged::{self, Picture, bytes};

pub const SCENE: Scene = Scene::new::<Algorithms>(
    "algorithms",
    "Hidden surfaces",
    "The painter draws from far to near, which fails when polygons overlap in a cycle or pierce each other; a BSP \
     tree splits them until an order exists. Warnock quarters the picture until each square is simple. A z-buffer \
     keeps each pixel's least z, and ray casting looks for the least t of o + t·d.",
);

const METHODS: [(&str, Method); 5] = [
    ("painter", Method::Painter),
    ("BSP", Method::Bsp),
    ("Warnock", Method::Warnock),
    ("z-buffer", Method::ZBuffer),
    ("ray casting", Method::RayCasting),
];
/// So many polygons come first in the coplanar arrangement, and lie on its wall.
const POSTERS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Cycle,
    Piercing,
    Coplanar,
}

impl Arrangement {
    /// The polygons and their colours.
    fn polygons(self) -> (Vec<Vec<Vec3>>, Vec<Vec3>) {
        let square = Mesh::surface(1, 1, |at| ((at - 0.5).extend(0.0), Vec3::Z));
        let placed = |mesh: &Mesh, size: [f32; 3], turn: Quat, at: Vec3| {
            mesh.clone().transformed(Mat4::from_scale_rotation_translation(size.into(), turn, at))
        };
        let (cube, tilt) = (Mesh::cube(1.0), Quat::from_scaled_axis(vec3(0.5, 0.7, 0.2)));
        let things = match self {
            Self::Cycle => {
                let slats = [0.0_f32, 120.0, 240.0].map(|degrees| {
                    let turn = Quat::from_rotation_z(degrees.to_radians());
                    placed(
                        &square,
                        [4.3, 0.6, 1.0],
                        turn * Quat::from_rotation_y(0.25),
                        turn * vec3(0.0, -0.85, 0.0),
                    )
                });
                Vec::from_iter(slats.into_iter().chain([placed(&cube, [0.5; 3], tilt, Vec3::ZERO)]))
            }
            Self::Piercing => vec![
                placed(&square, [4.2, 2.6, 1.0], Quat::from_rotation_x(-1.1), Vec3::ZERO),
                placed(&cube, [1.6; 3], tilt, vec3(-0.6, 0.1, 0.0)),
                placed(&Mesh::tetrahedron(), [1.5; 3], tilt.inverse(), vec3(0.7, 0.2, 0.3)),
            ],
            Self::Coplanar => vec![
                placed(&square, [1.3, 1.3, 1.0], Quat::from_rotation_z(0.3), vec3(-0.2, 0.3, 0.0)),
                placed(&square, [1.8, 1.2, 1.0], Quat::IDENTITY, vec3(0.7, -0.3, 0.0)),
                placed(&cube, [4.0, 2.8, 0.5], Quat::IDENTITY, vec3(0.0, 0.0, -0.25)),
            ],
        };
        let faces = things.iter().enumerate().flat_map(|(thing, mesh)| {
            mesh.faces.iter().map(move |face| {
                let light = mesh.area_vector(face).normalize().dot(vec3(-0.3, 0.5, 0.81)).abs();
                let corners = Vec::from_iter(face.iter().map(|&corner| mesh.vertices[corner].position));
                (corners, palette::series(thing) * (0.5 + 0.5 * light))
            })
        });
        faces.unzip()
    }
}

/// All that the pictures depend on.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    arrangement: Arrangement,
    to_clip: Mat4,
    size: UVec2,
}

impl Setting {
    fn run(self) -> [Vec<Step>; 5] {
        let view = View::new(&self.arrangement.polygons().0, self.to_clip, self.size);
        METHODS.map(|(_, method)| method.steps(&view).collect())
    }

    fn paint(self, steps: &[Step]) -> Picture {
        let mut picture = Canvas::filled(self.size, None);
        steps.iter().for_each(|step| step.paint(&mut picture));
        let colors = Vec::from_iter(self.arrangement.polygons().1.into_iter().map(bytes));
        let background = bytes(palette::themed(palette::SURFACE));
        picture.map(|seen| seen.map_or(background, |index| colors[index]))
    }

    fn draw_with_gl(self, gl: &mut Gl) {
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_matrix(self.to_clip);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::PolygonOffsetFill);
        let (polygons, colors) = self.arrangement.polygons();
        for (index, (corners, color)) in polygons.into_iter().zip(colors).enumerate() {
            // GL's depths in one plane differ by rounding, so it needs help to let the first polygon win.
            let lift =
                if self.arrangement == Arrangement::Coplanar { POSTERS.saturating_sub(index) } else { 0 };
            gl.polygon_offset(-0.05 * lift as f32, -16.0 * lift as f32);
            gl.color(color);
            gl.primitive(Primitive::Polygon, |gl| corners.into_iter().for_each(|corner| gl.vertex(corner)));
        }
    }
}

struct Algorithms {
    method: usize,
    arrangement: Arrangement,
    rows: u32,
    outlines: bool,
    camera: Orbit,
    stepper: Stepper,
    runs: Job<Setting, [Vec<Step>; 5]>,
}

impl Default for Algorithms {
    fn default() -> Self {
        Self {
            method: 0,
            arrangement: Arrangement::Cycle,
            rows: 120,
            outlines: true,
            camera: Orbit::new([0.0, 0.4, 0.0], 7.4, 10.0, 8.0),
            stepper: Stepper::paused_at(1.0),
            runs: Job::default(),
        }
    }
}

/// Draws where a step worked.
fn outline(gl: &mut Gl, glut: &Glut, size: UVec2, subject: &Subject, width: f32, color: Vec4) {
    let square =
        |from: Vec2, to: Vec2| Rect { from: from - 0.5, to: to.min(size.as_vec2()) - 0.5 }.corners().to_vec();
    let corners = match *subject {
        Subject::Polygon { ref outline, .. } => outline.clone(),
        Subject::Square { corner, side, .. } => square(corner.as_vec2(), (corner + side).as_vec2()),
        Subject::Row(y) => square(vec2(0.0, y as f32), vec2(size.x as f32, y as f32 + 1.0)),
        _ => Vec::new(),
    };
    glut.polyline(gl, corners.iter().chain(corners.first()).copied(), width, color);
}

fn describe(step: &Step) -> String {
    match step.subject {
        Subject::Polygon { index, depth, .. } => format!("polygon {index} at depth {depth:.2}"),
        Subject::Square { side, polygons, verdict, .. } => {
            format!("side {side}, {polygons} polygons: {verdict:?}").to_lowercase()
        }
        Subject::Row(y) => format!("the rays of row {y}"),
        _ => String::new(),
    }
}

fn differ(a: [u8; 4], b: [u8; 4]) -> bool {
    a != b && (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 2)
}

/// Adds the work of each method to the sidebar, and its pixels that differ from GL's.
fn tabulate(
    sidebar: &mut Sidebar,
    setting: Setting,
    runs: &[Vec<Step>; 5],
    reference: &Picture,
    shown: Method,
) {
    sidebar.card(palette::MUTED, "            steps  tests writes wrong");
    for ((name, method), steps) in METHODS.into_iter().zip(runs) {
        let picture = setting.paint(steps);
        let wrong = picture.values().iter().zip(reference.values()).filter(|(a, b)| differ(**a, **b)).count();
        let tests: usize = steps.iter().map(|step| step.tests).sum();
        let writes: usize = steps.iter().map(|step| step.writes.len()).sum();
        let color = if method == shown { palette::YELLOW } else { palette::INK };
        sidebar.line(color, format!("{name:11}{:6}{tests:7}{writes:7}{wrong:6}", steps.len()));
    }
}

impl Program for Algorithms {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Arrangement::*;
        knobs.choice("method", &mut self.method, &[0, 1, 2, 3, 4].map(|index| (METHODS[index].0, index)));
        let arrangements = [("cycle", Cycle), ("piercing", Piercing), ("coplanar", Coplanar)];
        knobs.choice("arrangement", &mut self.arrangement, &arrangements);
        knobs.slider("rows", &mut self.rows, 12..=240);
        knobs.toggle("outlines", &mut self.outlines);
        knobs.note("GL rounds corners to a fraction of a pixel, so a few pixels on edges may differ.");
        self.stepper.knobs(knobs);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.36);
        self.camera.steer(gl, glut);
        let size = UVec2::new(self.rows * 4 / 3, self.rows);
        gl.with_attribs(AttribMask::VIEWPORT, |gl| {
            gl.viewport(0, 0, size.x as i32, size.y as i32);
            self.camera.load_projection(gl);
            self.camera.load_view(gl);
        });
        let to_clip = gl.matrix(MatrixMode::Projection) * gl.matrix(MatrixMode::Modelview);
        let setting = Setting { arrangement: self.arrangement, to_clip, size };
        self.runs.update(glut, "Finding what is seen", setting, |setting, _| setting.run());
        let (Some(&setting), Some(runs)) = (self.runs.key(), self.runs.result()) else {
            return gl.swap_buffers();
        };
        let reference = enlarged::render(gl, setting.size, 0, palette::themed(palette::SURFACE), |gl| {
            setting.draw_with_gl(gl)
        });

        let ((name, method), steps) = (METHODS[self.method], &runs[self.method]);
        let per_second = (steps.len() as f32 / 10.0).max(2.0);
        let done = &steps[..self.stepper.advance(glut, &mut sidebar, steps.len(), per_second)];
        let mut picture = setting.paint(done);
        if done.len() == steps.len() {
            for pixel in picture.pixels().filter(|pixel| (pixel.x + pixel.y) % 2 == 0) {
                if differ(picture[pixel], reference[pixel]) {
                    picture[pixel] = bytes(palette::themed(palette::INK));
                }
            }
        }
        enlarged::show(gl, glut, &picture, &format!("{name} (wrong pixels are dotted)"));
        for step in done.iter().filter(|_| self.outlines) {
            let is_part = match step.subject {
                Subject::Square { verdict, side, .. } => verdict != Verdict::Split && side > 1,
                _ => method == Method::Bsp,
            };
            if is_part {
                outline(gl, glut, setting.size, &step.subject, 1.0, palette::INK.extend(0.35));
            }
        }
        if let Some(step) = done.last().filter(|_| done.len() < steps.len()) {
            outline(gl, glut, setting.size, &step.subject, 2.0, palette::YELLOW.extend(1.0));
        }
        sidebar.card(palette::YELLOW, done.last().map_or("nothing yet".into(), describe));
        let (tests, writes) = done.last().map_or((0, 0), |step| (step.tests, step.writes.len()));
        sidebar.details(|sidebar| sidebar.line(palette::YELLOW, format!("{tests} tests, {writes} writes")));

        tabulate(&mut sidebar, setting, runs, &reference, method);
        sidebar.inset(gl);
        enlarged::show(gl, glut, &reference, "GL's depth test");
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
