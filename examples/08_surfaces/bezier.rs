//! A Bézier patch, drawn by `glMap2`. Each row of points is a curve; their points at u are the control points
//! of one more curve, which lies in the surface. The teapot is 32 such patches.

use glclassic::{
    app::prelude::*,
    cg::{curve::bezier, surface::BezierPatch, teapot_patches},
};

pub const SCENE: Scene = Scene::new::<Patches>(
    "bezier",
    "Bézier patches",
    "A patch is a curve of curves: p(u, v) = Σ Σ Bᵢ(u) Bⱼ(v) Pᵢⱼ. Its normal is ∂p/∂u × ∂p/∂v, which \
     GL_AUTO_NORMAL works out. Where an edge shrinks to a point, as on the teapot's lid, that product \
     vanishes, and the normal is taken from just beside it.",
);

const HEIGHTS: [f32; 16] =
    [-0.5, 0.1, -0.4, -0.7, -0.1, 0.9, 0.3, -0.3, -0.3, 0.4, 0.8, 0.1, 0.3, 0.0, 0.2, 0.7];
/// No coordinate of a control point is larger.
const REACH: f32 = 5.0;
/// A patch that spreads a texture over the unit square.
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];

struct Patches {
    camera: Orbit,
    points: [Vec3; 16],
    teapot: bool,
    /// The teapot's patch that is taken apart.
    chosen: usize,
    at: Vec2,
    steps: i32,
    mode: PolygonMode,
    textured: bool,
    image: ImageFile,
    construction: bool,
}

impl Default for Patches {
    fn default() -> Self {
        Self {
            camera: Orbit::new([0.0, -0.25, 0.0], 7.0, 24.0, 36.0),
            points: std::array::from_fn(|at| vec3((at % 4) as f32 - 1.5, HEIGHTS[at], 1.5 - (at / 4) as f32)),
            teapot: false,
            chosen: 1,
            at: vec2(0.48, 0.25),
            steps: 20,
            mode: PolygonMode::Fill,
            textured: true,
            image: ImageFile::default(),
            construction: true,
        }
    }
}

impl Patches {
    fn draw_patch(&self, gl: &mut Gl, patch: &BezierPatch) {
        gl.map_2(Map2::Vertex3, (0.0, 1.0, 3, 4), (0.0, 1.0, 12, 4), patch.points());
        gl.eval_mesh_2(self.mode, 0, self.steps, 0, self.steps);
    }

    fn explain(&self, gl: &mut Gl, glut: &mut Glut, patch: &BezierPatch) {
        let along = |points: &[Vec3]| Vec::from_iter((0..=40).map(|step| bezier(points, step as f32 / 40.0)));
        let across = [0, 1, 2, 3].map(|row| bezier(patch.row(row), self.at.x));
        for (row, &point) in across.iter().enumerate() {
            glut.polyline(gl, patch.row(row).iter().copied(), 1.0, palette::MUTED);
            glut.polyline(gl, (0..4).map(|other| patch.row(other)[row]), 1.0, palette::MUTED);
            glut.polyline(gl, along(patch.row(row)), 2.0, palette::ORANGE);
            glut.dot(gl, point, 4.5, palette::YELLOW);
        }
        across.windows(2).for_each(|ends| glut.dashed(gl, ends[0], ends[1], palette::YELLOW));
        glut.polyline(gl, along(&across), 3.0, palette::YELLOW);

        let (point, [along_u, along_v]) = (patch.point(self.at), patch.partials(self.at));
        for (vector, name, color) in [
            (along_u / 3.0, "∂p/∂u", palette::RED),
            (along_v / 3.0, "∂p/∂v", palette::GREEN),
            (patch.normal(self.at) * if self.teapot { 0.45 } else { 0.9 }, "n", palette::INK),
        ] {
            glut.arrow(gl, point, point + vector, color);
            glut.label(gl, point + vector, Place::Right, name, Style::from(color).offset([8.0, 0.0]));
        }
        glut.dot(gl, point, 5.0, palette::INK);
    }
}

impl Program for Patches {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("model", &mut self.teapot, &[("patch", false), ("teapot", true)]);
        knobs.slider("teapot patch", &mut self.chosen, 0..=31);
        knobs.slider("u", &mut self.at.x, 0.0..=1.0);
        knobs.slider("v", &mut self.at.y, 0.0..=1.0);
        knobs.slider("steps", &mut self.steps, 1..=40);
        knobs.gl_enum("mode", &mut self.mode);
        knobs.toggle("texture", &mut self.textured);
        self.image.knob(knobs);
        knobs.toggle("construction", &mut self.construction);
        knobs.group("points", |knobs| {
            for (number, point) in (1..).zip(&mut self.points) {
                knobs.vector(&number.to_string(), point, -REACH..=REACH);
            }
        });
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        gl.map_2(Map2::TextureCoord2, (0.0, 1.0, 2, 2), (0.0, 1.0, 4, 2), &CORNERS);
        gl.enable(Map2::TextureCoord2);
        gl.enable(Map2::Vertex3);
        gl.enable(Capability::AutoNormal);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        self.camera.apply(gl, glut);
        stage::studio_lights(gl);
        gl.light_model(LightModelParam::TwoSide, true);
        let (patches, chosen) = if self.teapot {
            // It is wider than high, so it is drawn smaller in a narrow window.
            let size = 1.05 * stage::aspect(gl).clamp(1.0, 1.4);
            gl.scale([size; 3]);
            (teapot_patches(), self.chosen)
        } else {
            for point in &mut self.points {
                glut.drag(gl, point);
                *point = point.clamp(Vec3::splat(-REACH), Vec3::splat(REACH));
            }
            (vec![BezierPatch::new(4, self.points)], 0)
        };

        self.image.bind(gl, glut, || texture::checkerboard(6, [Vec3::ONE, Vec3::splat(0.78)]));
        if self.textured {
            gl.enable(Capability::Texture2D)
        } else {
            gl.disable(Capability::Texture2D)
        }
        // The construction needs a ground that is near the background's shade.
        let ground = palette::BLUE.lerp(palette::themed(palette::SURFACE), 0.6);
        // With v falling, the mesh's quads run anticlockwise about their normals.
        gl.map_grid_2(self.steps, 0.0, 1.0, self.steps, 1.0, 0.0);
        for (index, patch) in patches.iter().enumerate() {
            let explained = index == chosen && self.construction;
            let tint = if explained { ground } else { palette::TEAL };
            gl.color(if self.textured && self.image.image().is_some() { Vec3::ONE } else { tint });
            self.draw_patch(gl, patch);
        }

        gl.disable(Capability::DepthTest);
        if self.construction {
            self.explain(gl, glut, &patches[chosen]);
        }
        for &point in self.points.iter().filter(|_| !self.teapot) {
            glut.handle(gl, point, palette::INK);
        }
        let (at, normal) = (vector_text(self.at), vector_text(patches[chosen].normal(self.at)));
        glut.text(gl, Place::BottomLeft, &format!("(u, v) = {at}\nn = {normal}"), palette::MUTED);
        gl.swap_buffers();
    }
}
