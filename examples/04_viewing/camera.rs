//! A camera seen from outside, beside the picture that it takes. Only what lies in the yellow volume is in
//! the picture. Change the projection, and look at the pillars: they shrink with distance only in perspective.

use glclassic::{
    app::prelude::*,
    cg::viewing::{self, Projection, Rect, ViewVolume},
};

use super::props;

pub const SCENE: Scene = Scene::new::<Camera>(
    "camera",
    "The camera and its view volume",
    "gluLookAt builds the camera's frame: n points from the target to the eye, u = view × up to the right, \
     and v = n × u upwards. glFrustum or glOrtho then bounds what it sees, with near and far as distances \
     along −n; an oblique projection is glOrtho with a shear. Drag the eye and the target.",
);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Perspective,
    Orthographic,
    Oblique,
}

struct Camera {
    observer: Orbit,
    eye: Vec3,
    target: Vec3,
    up: Vec3,
    kind: Kind,
    field_of_view: f32,
    /// The window's centre, in halves of its size.
    off_center: Vec2,
    near: f32,
    far: f32,
    slant_angle: f32,
    slant_length: f32,
    prop: Prop,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            observer: Orbit::new([0.0, 0.2, 0.5], 17.0, 60.0, 28.0),
            eye: vec3(1.0, 2.0, 4.6),
            target: vec3(0.0, 0.3, 0.0),
            up: Vec3::Y,
            kind: Kind::Perspective,
            field_of_view: 38.0,
            off_center: Vec2::ZERO,
            near: 2.0,
            far: 6.8,
            slant_angle: 45.0,
            slant_length: 0.5,
            prop: Prop::default(),
        }
    }
}

impl Camera {
    /// A parallel projection gets the window that perspective has at the target, which so keeps its size.
    fn volume(&self) -> ViewVolume {
        let distance = self.eye.distance(self.target);
        let slant = self.slant_length * Vec2::from_angle(self.slant_angle.to_radians());
        let (projection, window_at) = match self.kind {
            Kind::Perspective => (Projection::Perspective, self.near),
            Kind::Orthographic => (Projection::Orthographic, distance),
            Kind::Oblique => (Projection::Oblique { slant, distance }, distance),
        };
        let half = vec2(4.0 / 3.0, 1.0) * window_at * (self.field_of_view.to_radians() / 2.0).tan();
        ViewVolume {
            projection,
            window: Rect::around(self.off_center * half, half),
            near: self.near,
            far: self.far,
        }
    }

    /// The camera as a thing in the world.
    fn body(&self, gl: &mut Gl, glut: &mut Glut, frame: Mat4) {
        let volume = self.volume();
        gl.push_matrix();
        gl.mult_matrix(frame);
        if self.kind == Kind::Perspective {
            for corner in volume.corners()[0] {
                glut.dashed(gl, Vec3::ZERO, corner, palette::MUTED);
            }
        }
        for ((axis, color), name) in Vec3::AXES.into_iter().zip(palette::AXES).zip(["u", "v", "n"]) {
            glut.arrow(gl, Vec3::ZERO, 0.8 * axis, color);
            glut.label(gl, axis, Place::Center, name, color);
        }
        props::view_volume(gl, glut, &volume, 1.0);
        gl.pop_matrix();
    }

    fn picture(&self, gl: &mut Gl, sidebar: &mut Sidebar) {
        let ViewVolume { projection, window: Rect { from, to }, near, far } = self.volume();
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        if self.kind == Kind::Perspective {
            gl.frustum(from.x, to.x, from.y, to.y, near, far);
        } else {
            gl.ortho(from.x, to.x, from.y, to.y, near, far);
            gl.mult_matrix(projection.shear());
        }
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        glu::look_at(gl, self.eye, self.target, self.up);
        props::courtyard(gl, &self.prop);

        let name = match self.kind {
            Kind::Perspective => "glFrustum",
            Kind::Orthographic => "glOrtho",
            Kind::Oblique => "glOrtho, times a shear",
        };
        sidebar.heading(name);
        let (across, up) = (vector_text(vec2(from.x, to.x)), vector_text(vec2(from.y, to.y)));
        sidebar.line(palette::INK, format!("left, right = {across}\nbottom, top = {up}"));
        sidebar.matrix(palette::YELLOW, gl.matrix(MatrixMode::Projection));
        sidebar.details(|sidebar| {
            sidebar.heading("gluLookAt: rows u, v and n");
            sidebar.matrix(palette::INK, gl.matrix(MatrixMode::Modelview));
        });
    }
}

impl Program for Camera {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.vector("eye", &mut self.eye, -8.0..=8.0);
        knobs.vector("target", &mut self.target, -8.0..=8.0);
        knobs.vector("up", &mut self.up, -1.0..=1.0);
        // Cabinet and cavalier drawings keep the front in its true shape.
        if knobs.button("face the front") {
            (self.eye, self.target, self.up) = (vec3(0.0, 0.3, 4.5), vec3(0.0, 0.3, 0.0), Vec3::Y);
        }
        let kinds = [
            ("Perspective", Kind::Perspective),
            ("Orthographic", Kind::Orthographic),
            ("Oblique", Kind::Oblique),
        ];
        knobs.choice("projection", &mut self.kind, &kinds);
        if self.kind == Kind::Oblique {
            knobs.slider("slant angle", &mut self.slant_angle, -180.0..=180.0);
            knobs.slider("slant length", &mut self.slant_length, 0.0..=1.0);
        }
        knobs.slider("field of view", &mut self.field_of_view, 10.0..=90.0);
        knobs.vector("off center", &mut self.off_center, -1.0..=1.0);
        // Each plane pushes the other ahead of it.
        if knobs.slider("near", &mut self.near, 0.2..=8.0) {
            self.far = self.far.max(self.near + 0.5);
        }
        if knobs.slider("far", &mut self.far, 1.0..=12.0) {
            self.near = self.near.min(self.far - 0.5);
        }
        self.prop.knob(knobs);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.4);
        self.observer.apply(gl, glut);
        for point in [&mut self.eye, &mut self.target] {
            glut.drag(gl, point);
            *point = point.map(|number| number.clamp(-8.0, 8.0));
        }
        let frame = viewing::camera_frame(self.eye, self.target, self.up);
        stage::studio_lights(gl);
        props::courtyard(gl, &self.prop);
        glut.dashed(gl, self.eye, self.target, palette::INK);
        if let Some(frame) = frame {
            self.body(gl, glut, frame);
        }
        for (at, name) in [(self.eye, "eye"), (self.target, "target")] {
            glut.handle(gl, at, palette::INK);
            glut.label(gl, at, Place::Bottom, name, Style::from(palette::INK).size(13.0).offset([0.0, -4.0]));
        }

        sidebar.inset(gl);
        if frame.is_some() {
            self.picture(gl, &mut sidebar);
        } else {
            sidebar.card(
                palette::RED,
                "view × up = 0, so the camera\nhas no frame. Move the eye,\nthe target or up.",
            );
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
