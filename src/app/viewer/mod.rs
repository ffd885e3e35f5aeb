//! The program of `glclassic view`.

mod studio;

use super::prelude::*;
use crate::{cg::trace::Shot, scene::obj::Obj};

pub(crate) const SCENE: Scene = Scene::new::<Viewer>(
    "view",
    "Model viewer",
    "The left button turns the model, the others slide it, and the wheel zooms. Drop an OBJ file on the window \
     to see it.",
);

/// From this distance, the ball of radius 1 nearly fills the picture.
const DISTANCE: f32 = 3.7;

pub(crate) struct Viewer {
    file: ModelFile,
    orbit: Orbit,
    up: Vec3,
    materials: bool,
    wireframe: bool,
    normals: bool,
    uploaded: GpuModel,
}

/// What is uploaded for one version of the file. Edges and normals are made when they are first wanted.
#[derive(Default)]
struct GpuModel {
    version: u64,
    counts: String,
    is_clockwise: bool,
    model: Model,
    edges: Option<Model>,
    normals: Option<Model>,
}

impl GpuModel {
    fn replace(&mut self, gl: &mut Gl, version: u64, obj: &Obj) {
        let (counts, is_clockwise) = (obj.to_string(), obj.is_clockwise());
        let new =
            Self { version, counts, is_clockwise, model: Model::new(gl, &obj.parts), ..Self::default() };
        let old = std::mem::replace(self, new);
        [Some(old.model), old.edges, old.normals].into_iter().flatten().for_each(|model| model.delete(gl));
    }
}

impl Default for Viewer {
    fn default() -> Self {
        Self::new(ModelFile::default())
    }
}

impl Viewer {
    pub fn new(file: ModelFile) -> Self {
        let orbit = Orbit::new(Vec3::ZERO, DISTANCE, 30.0, 18.0);
        Self {
            file,
            orbit,
            up: Vec3::Y,
            materials: true,
            wireframe: false,
            normals: false,
            uploaded: GpuModel::default(),
        }
    }

    /// The matrix that stands the model upright in the ball of radius 1.
    fn placed(&self, obj: &Obj) -> Mat4 {
        Mat4::from_quat(glam::Quat::from_rotation_arc(self.up, Vec3::Y)) * obj.fit()
    }

    /// The same view for the path tracer, if the model has faces.
    pub fn shot(&self, size: [u32; 2]) -> Option<Shot> {
        let mut obj = self.file.obj().filter(|obj| obj.triangle_count() > 0)?.clone();
        if !self.materials {
            let plain = obj.mesh().into();
            std::sync::Arc::make_mut(&mut obj).parts = vec![plain];
        }
        studio::shot(&obj, self.placed(&obj), &self.orbit, size)
    }

    fn draw(&mut self, gl: &mut Gl, glut: &mut Glut, obj: &Obj) {
        let (placed, uploaded) = (self.placed(obj), &mut self.uploaded);
        gl.with_matrix(|gl| {
            gl.translate(Vec3::Y * (placed.transform_point3(obj.bounds.min).y - 0.002));
            glut.grid(gl, Plane::Xz, 8, 0.2);
        });
        gl.mult_matrix(placed);
        stage::studio_lights(gl);
        // Many models have open shells, or faces that run either way.
        gl.light_model(LightModelParam::TwoSide, true);
        gl.front_face(if uploaded.is_clockwise { Winding::Cw } else { Winding::Ccw });
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(1.0, 1.0);
        gl.point_size(3.0 * glut.scale());
        gl.line_width(glut.scale());
        if self.materials {
            uploaded.model.draw(gl);
        } else {
            gl.color(palette::MUTED);
            uploaded.model.draw_geometry(gl);
        }

        gl.disable(Capability::Lighting);
        if self.wireframe {
            gl.color(palette::TEAL);
            uploaded.edges.get_or_insert_with(|| Model::new(gl, &[obj.edges()])).draw_geometry(gl);
        }
        if self.normals {
            let length = obj.radius * (2.0 / (obj.positions as f32).sqrt()).clamp(0.01, 0.15);
            gl.color(palette::YELLOW);
            uploaded.normals.get_or_insert_with(|| Model::new(gl, &[obj.normals(length)])).draw_geometry(gl);
        }
        let size = obj.bounds.size().to_array().map(significant).join(" × ");
        glut.text(gl, Place::BottomLeft, &format!("{}\nsize {size}", uploaded.counts), palette::INK);
    }
}

/// A length with three significant digits.
fn significant(length: f32) -> String {
    format!("{length:.2e}").parse().unwrap_or(length).to_string()
}

impl Program for Viewer {
    fn restarted(&self) -> Option<Box<dyn Program>> {
        Some(Box::new(Self::new(ModelFile::open(self.file.path()?))))
    }

    fn knobs(&mut self, knobs: &mut Knobs) {
        self.file.knob(knobs);
        knobs.toggle("materials", &mut self.materials);
        knobs.toggle("wireframe", &mut self.wireframe);
        knobs.toggle("normals", &mut self.normals);
        knobs.choice("up", &mut self.up, &[("y", Vec3::Y), ("z", Vec3::Z)]);
        self.orbit.yaw -= 360.0 * (self.orbit.yaw / 360.0).round_ties_even();
        knobs.slider("yaw", &mut self.orbit.yaw, -180.0..=180.0);
        knobs.slider("pitch", &mut self.orbit.pitch, -89.0..=89.0);
        let mut zoom = DISTANCE / self.orbit.distance;
        if knobs.log_slider("zoom", &mut zoom, 0.25..=8.0) {
            self.orbit.distance = DISTANCE / zoom;
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) && self.uploaded.version > 0 {
            (self.orbit.target, self.orbit.distance) = (Vec3::ZERO, DISTANCE);
        }
        // Both dark and light models must stand out.
        gl.clear_color(palette::GRID.lerp(palette::MUTED, 0.2));
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        self.orbit.apply(gl, glut);
        match self.file.obj().cloned() {
            Some(obj) => {
                if self.uploaded.version != self.file.version() {
                    self.uploaded.replace(gl, self.file.version(), &obj);
                }
                self.draw(gl, glut, &obj);
            }
            None => glut.grid(gl, Plane::Xz, 8, 0.2),
        }
        gl.swap_buffers();
    }
}
