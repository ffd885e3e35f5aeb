//! Two ways to build a rotation from turns about x, y and z. Slide through the steps: the axis is laid on z,
//! the teapot turns, and all goes back. With Euler angles, set the pitch to 90° and try yaw and roll.

use glclassic::{
    app::prelude::*,
    cg::transform::{self, EulerAngles, Motion},
};

pub const SCENE: Scene = Scene::new::<Axis>(
    "axis",
    "Rotation about any axis",
    "To turn about the line pq, lay it on z, turn there, and put it back: T⁻¹ Rx⁻¹ Ry⁻¹ Rz(θ) Ry Rx T equals \
     one glRotate about p. Euler angles turn three nested gimbals instead, and at a pitch of ±90° two of \
     their axes coincide. Drag p and q.",
);

const TEAPOT_AT: Vec3 = vec3(2.3, 0.45, 1.4);
const STEPS_PER_SECOND: f32 = 0.7;

struct Axis {
    camera: Orbit,
    gimbals: bool,
    ends: [Vec3; 2],
    angle: f32,
    steps: f32,
    play: bool,
    euler: EulerAngles,
    prop: Prop,
}

impl Default for Axis {
    fn default() -> Self {
        Self {
            camera: Orbit::new([0.3, 0.7, 0.0], 10.5, 25.0, 22.0),
            gimbals: false,
            ends: [vec3(0.6, 0.4, 0.0), vec3(1.3, 2.2, 1.1)],
            angle: -150.0,
            steps: 7.0,
            play: false,
            euler: EulerAngles { yaw: -20.0, pitch: 15.0, roll: -15.0 },
            prop: Prop::default(),
        }
    }
}

impl Program for Axis {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("rotation", &mut self.gimbals, &[("Any axis", false), ("Euler angles", true)]);
        if self.gimbals {
            knobs.slider("yaw", &mut self.euler.yaw, -180.0..=180.0);
            knobs.slider("pitch", &mut self.euler.pitch, -90.0..=90.0);
            knobs.slider("roll", &mut self.euler.roll, -180.0..=180.0);
        } else {
            self.play &= !knobs.slider("steps", &mut self.steps, 0.0..=7.0);
            knobs.toggle("play", &mut self.play);
            knobs.slider("angle", &mut self.angle, -180.0..=180.0);
            knobs.vector("p", &mut self.ends[0], -3.0..=3.0);
            knobs.vector("q", &mut self.ends[1], -3.0..=3.0);
        }
        self.prop.knob(knobs);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        self.camera.apply(gl, glut);
        stage::studio_lights(gl);
        if self.gimbals {
            self.euler_angles(gl, glut, &mut sidebar);
        } else {
            self.any_axis(gl, glut, &mut sidebar);
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}

fn teapot(gl: &mut Gl, prop: &Prop, color: Vec3) {
    gl.push_matrix();
    gl.translate(TEAPOT_AT);
    gl.color(color);
    prop.draw(gl, 0.45);
    gl.pop_matrix();
}

impl Axis {
    fn any_axis(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        if self.play {
            self.steps = (glut.time() * STEPS_PER_SECOND % 8.0).min(7.0);
            glut.post_redisplay();
        }
        glut.grid(gl, Plane::Xz, 9, 0.5);
        // The grey teapot and the axes give way where the moving teapot and axis come to lie on them.
        gl.with_attribs(AttribMask::POLYGON, |gl| {
            gl.enable(Capability::PolygonOffsetFill);
            gl.polygon_offset(1.0, 4.0);
            teapot(gl, &self.prop, palette::MUTED * 0.7);
        });
        gl.depth_mask(false);
        glut.axes(gl, 2.8);
        gl.depth_mask(true);
        for end in &mut self.ends {
            glut.drag(gl, end);
            *end = end.map(|number| number.clamp(-3.0, 3.0));
            glut.dashed(gl, *end, end.with_y(0.0), palette::MUTED);
        }
        let [p, q] = self.ends;
        let view = gl.matrix(MatrixMode::Modelview);
        let motions = transform::unfold_rotation(p, q, self.angle);

        // What one glRotate does: the way of the teapot's centre.
        let turned = |part: f32| Motion::Rotate(part * self.angle, (q - p).normalize_or(Vec3::Z)).matrix();
        let way = |step| p + turned(step as f32 / 48.0).transform_vector3(TEAPOT_AT - p);
        glut.polyline(gl, (0..=48).map(way), 1.5, palette::TEAL);
        glut.dashed(gl, p, q, palette::YELLOW);

        // The motion that acts last is called first.
        let done = |index: usize| (self.steps - index as f32).clamp(0.0, 1.0);
        gl.push_matrix();
        for (index, motion) in motions.iter().flat_map(|all| all.iter().enumerate().rev()) {
            match motion.part(done(index)) {
                Motion::Translate(by) => gl.translate(by),
                Motion::Rotate(angle, axis) => gl.rotate(angle, axis),
            }
        }
        teapot(gl, &self.prop, palette::TEAL);
        glut.arrow(gl, p.lerp(q, -0.2), p.lerp(q, 1.25), palette::YELLOW);
        let product = view.inverse() * gl.matrix(MatrixMode::Modelview);
        gl.pop_matrix();
        for (end, name) in [(p, "p"), (q, "q")] {
            glut.handle(gl, end, palette::YELLOW);
            glut.label(gl, end, Place::Right, name, Style::from(palette::YELLOW).offset([6.0, 0.0]));
        }

        sidebar.heading("Steps, as they act");
        let Some(motions) = motions else { return sidebar.line(palette::RED, "Equal points give no axis") };
        let purposes = ["p to the origin", "into plane xz", "onto z", "the turn", "back", "back", "back"];
        let names = ["T(−p)", "Rx", "Ry", "Rz", "Ry", "Rx", "T(p)"];
        for (index, motion) in motions.into_iter().enumerate() {
            let name = match motion {
                Motion::Translate(_) => names[index].to_string(),
                Motion::Rotate(angle, _) => format!("{}({angle:.0}°)", names[index]),
            };
            let color = match done(index) {
                0.0 => palette::MUTED,
                1.0 => palette::INK,
                _ => palette::YELLOW,
            };
            sidebar.line(color, format!("{} {name:11}{}", index + 1, purposes[index]));
        }
        sidebar.heading("Their product so far");
        sidebar.matrix(palette::TEAL, product);
        gl.push_matrix();
        gl.load_identity();
        gl.translate(p);
        gl.rotate(self.angle, q - p);
        gl.translate(-p);
        sidebar.heading("One glRotate about p");
        sidebar.matrix(palette::INK, gl.matrix(MatrixMode::Modelview));
        gl.pop_matrix();
    }

    fn euler_angles(&self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let EulerAngles { yaw, pitch, roll } = self.euler;
        let gimbals = [
            ("yaw", yaw, Vec3::Y, palette::GREEN, 2.3),
            ("pitch", pitch, Vec3::X, palette::RED, 1.95),
            ("roll", roll, Vec3::Z, palette::BLUE, 1.6),
        ];
        gl.translate([0.3, 0.7, 0.0]);
        sidebar.heading("From the outside in");
        gl.push_matrix();
        for ((name, angle, axis, color, radius), next) in gimbals.into_iter().zip([Vec3::X, Vec3::Z, Vec3::Y])
        {
            gl.rotate(angle, axis);
            gl.color(color);
            gimbal(gl, axis, next, radius);
            sidebar.line(color, format!("glRotatef({angle:4.0}, {}, {}, {}) {name}", axis.x, axis.y, axis.z));
        }
        gl.rotate(-90.0, Vec3::Y);
        gl.color(palette::TEAL);
        self.prop.draw(gl, 0.75);
        gl.pop_matrix();
        for ((name, _, _, color, _), axis) in gimbals.into_iter().zip(self.euler.axes()) {
            glut.dashed(gl, -2.8 * axis, 2.8 * axis, color);
            // When the gimbals lock, two names share one place.
            glut.label(gl, 2.8 * axis, if name == "yaw" { Place::Left } else { Place::Right }, name, color);
        }

        sidebar.heading("Their product");
        sidebar.matrix(palette::INK, self.euler.matrix());
        sidebar.heading("The volume that the axes span");
        sidebar.line(palette::INK, format!("|cos pitch| = {:.2}", self.euler.freedom()));
        if self.euler.freedom() < 0.02 {
            sidebar.card(palette::ORANGE, "Gimbal lock: yaw and roll\nturn about the same line");
        }
    }
}

/// A ring with two pins on its own `axis`. It passes through the axis of the `next` ring, which it carries.
fn gimbal(gl: &mut Gl, axis: Vec3, next: Vec3, radius: f32) {
    let lay = |gl: &mut Gl, x: Vec3, z: Vec3| {
        gl.mult_matrix(Mat4::from_cols(x.extend(0.0), z.cross(x).extend(0.0), z.extend(0.0), Vec4::W));
    };
    gl.with_matrix(|gl| {
        lay(gl, axis, axis.cross(next));
        shapes::solid_torus(gl, 0.06, radius, 16, 160);
    });
    for side in [axis, -axis] {
        gl.with_matrix(|gl| {
            gl.translate(radius * side);
            lay(gl, next, side);
            shapes::solid_cylinder(gl, 0.08, 0.35, 16, 1);
        });
    }
}
