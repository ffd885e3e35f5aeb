//! A teapot flies through four keys. The dots on its path are equal times apart, so they crowd where it is slow.
//! Under slerp without easing, the graph of its turning is level between keys. Drag the keys in space and in time.

use std::ops::Range;

use glclassic::{
    app::prelude::*,
    cg::{
        animation::{Easing, Keyframe, Path, Pose, Track, Turning},
        transform::EulerAngles,
    },
    glam::Quat,
};

pub const SCENE: Scene = Scene::new::<Keyframes>(
    "keyframes",
    "Keyframes",
    "Keys fix a few poses, and interpolation gives the rest. A spline rounds the path's corners, and easing bends \
     the time between two keys, as by 3t² − 2t³. Rotations blend as quaternions: slerp, \
     (sin (1 − t)Ω q₀ + sin tΩ q₁) / sin Ω, turns at a steady speed, where a plain blend hurries in the middle.",
);

const SECONDS: f32 = 6.0;
const FRAMES: usize = 180;
/// The least time between two keys.
const GAP: f32 = 0.3;
const REACH: f32 = 5.0;

struct Keyframes {
    /// Each key's time, position, and yaw, pitch and roll.
    keys: [(f32, Vec3, Vec3); 4],
    path: Path,
    easing: Easing,
    turning: Turning,
    camera: Orbit,
    stepper: Stepper,
    teapot: u32,
}

impl Default for Keyframes {
    fn default() -> Self {
        Self {
            keys: [
                (0.0, vec3(-3.8, 0.4, 1.2), Vec3::ZERO),
                (1.8, vec3(-1.6, 2.4, -1.0), vec3(150.0, 0.0, 20.0)),
                (4.2, vec3(1.4, 0.7, 1.4), vec3(20.0, 50.0, 0.0)),
                (SECONDS, vec3(3.8, 2.2, -0.8), vec3(0.0, 0.0, -45.0)),
            ],
            path: Path::Spline,
            easing: Easing::None,
            turning: Turning::Slerp,
            camera: Orbit::new([0.0, 1.1, 0.0], 10.0, 0.0, 16.0),
            stepper: Stepper::looping_from(0.5),
            teapot: 0,
        }
    }
}

impl Keyframes {
    fn track(&self) -> Track {
        let keys = self.keys.map(|(time, position, Vec3 { x: yaw, y: pitch, z: roll })| {
            let rotation = Quat::from_mat4(&EulerAngles { yaw, pitch, roll }.matrix());
            Keyframe { time, pose: Pose { position, rotation } }
        });
        let mut track = Track::new(keys).expect("there are four keys");
        (track.path, track.easing, track.turning) = (self.path, self.easing, self.turning);
        track
    }

    fn draw_teapot(&self, gl: &mut Gl, pose: Pose, size: f32, color: Vec3) {
        gl.with_matrix(|gl| {
            gl.translate(pose.position);
            gl.mult_matrix(Mat4::from_quat(pose.rotation));
            gl.scale(Vec3::splat(size));
            gl.color(color);
            gl.call_list(self.teapot);
        });
    }

    fn draw_world(&mut self, gl: &mut Gl, glut: &mut Glut, now: f32) {
        // The path is wide, so a narrow viewport needs a greater field of view.
        self.camera.field_of_view = 35.0 * (1.7 / stage::aspect(gl)).clamp(1.0, 1.6);
        self.camera.apply(gl, glut);
        for (_, position, _) in &mut self.keys {
            glut.drag(gl, position);
            *position = position.clamp(Vec3::splat(-REACH), Vec3::splat(REACH));
        }
        let track = self.track();
        stage::studio_lights(gl);
        for (index, &(time, ..)) in self.keys.iter().enumerate() {
            self.draw_teapot(
                gl,
                track.at(time),
                0.5,
                palette::series(index).lerp(palette::themed(palette::BACKGROUND), 0.35),
            );
        }
        self.draw_teapot(gl, track.at(now), 0.6, palette::INK);
        glut.grid(gl, Plane::Xz, 12, 0.5);
        let path = Vec::from_iter((0..=FRAMES).map(|frame| track.at(time_of(frame)).position));
        glut.polyline(gl, path.iter().copied(), 1.25, palette::MUTED);
        path.iter().step_by(5).for_each(|&at| glut.dot(gl, at, 2.0, palette::TEAL));
        for (index, &(_, position, _)) in self.keys.iter().enumerate() {
            glut.dashed(gl, position, position.with_y(0.0), palette::MUTED);
            glut.handle(gl, position, palette::series(index));
        }
    }

    /// Lets the mouse move the inner keys along a graph's time axis, without passing each other.
    fn drag_times(&mut self, gl: &mut Gl, glut: &mut Glut) {
        for index in 1..self.keys.len() - 1 {
            let mut at = vec2(self.keys[index].0, 0.0);
            if glut.drag_2d(gl, &mut at) {
                self.keys[index].0 = at.x.min(self.keys[index + 1].0 - GAP).max(self.keys[index - 1].0 + GAP);
                glut.post_redisplay();
            }
        }
    }
}

fn time_of(frame: usize) -> f32 {
    SECONDS * frame as f32 / FRAMES as f32
}

/// The speed and the degrees a second, from one frame to the next.
fn speeds(track: &Track, frame: usize) -> [f32; 2] {
    let [from, to] = [frame, frame + 1].map(|frame| track.at(time_of(frame)));
    let turn = from.rotation.inverse() * to.rotation;
    let degrees = 2.0 * turn.xyz().length().atan2(turn.w.abs()).to_degrees();
    [from.position.distance(to.position), degrees].map(|way| way / time_of(1))
}

impl Program for Keyframes {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("path", &mut self.path, &[("linear", Path::Linear), ("spline", Path::Spline)]);
        let easings =
            [("none", Easing::None), ("in", Easing::In), ("out", Easing::Out), ("in out", Easing::InOut)];
        knobs.choice("easing", &mut self.easing, &easings);
        knobs.choice("turning", &mut self.turning, &[("slerp", Turning::Slerp), ("lerp", Turning::Lerp)]);
        knobs.heading("Yaw, pitch and roll");
        for (index, (_, _, angles)) in self.keys.iter_mut().enumerate() {
            knobs.vector(&format!("key {}", index + 1), angles, -180.0..=180.0);
        }
        knobs.heading("Places and times");
        for (index, (_, position, _)) in self.keys.iter_mut().enumerate() {
            knobs.vector(&format!("place {}", index + 1), position, -REACH..=REACH);
        }
        for index in 1..self.keys.len() - 1 {
            knobs.slider(&format!("time {}", index + 1), &mut self.keys[index].0, GAP..=SECONDS - GAP);
        }
        self.stepper.knobs(knobs);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.teapot = gl.gen_lists(1);
        gl.new_list(self.teapot, ListMode::Compile);
        shapes::solid_teapot(gl, 1.0);
        gl.end_list();
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.3);
        // The panes share what the sidebar leaves.
        let Vec2 { x: width, y: height } = stage::viewport(gl).1 / glut.size();
        let pane = |gl: &mut Gl, across: Range<f32>, up: Range<f32>| {
            let y = |up: f32| 1.0 - height * (1.0 - up);
            stage::pane(gl, width * across.start..width * across.end, y(up.start)..y(up.end));
        };
        let frame = self.stepper.advance(glut, &mut sidebar, FRAMES, 1.0 / time_of(1));
        let now = time_of(frame);
        pane(gl, 0.0..1.0, 0.36..1.0);
        gl.with_attribs(AttribMask::ENABLE, |gl| self.draw_world(gl, glut, now));

        let track = self.track();
        let speeds = Vec::from_iter((0..FRAMES).map(|frame| speeds(&track, frame)));
        let graphs = [("Speed", 1.0, palette::TEAL), ("Turning, °/s", 50.0, palette::PINK)];
        for (graph, (title, unit, color)) in graphs.into_iter().enumerate() {
            pane(gl, graph as f32 / 2.0..(graph + 1) as f32 / 2.0, 0.0..0.36);
            // A small graph has room for fewer numbers.
            let room = stage::viewport(gl).1 / glut.scale();
            let (seconds, rows) =
                (if room.x < 180.0 { 3.0 } else { 1.0 }, if room.y < 130.0 { 2.0 } else { 3.0 });
            let fastest = speeds.iter().map(|speeds| speeds[graph]).fold(unit, f32::max);
            let tick = unit * (fastest / unit / rows).ceil();
            let top = tick * (fastest / tick).ceil();
            glut.chart(gl, title, [0.0, 0.0], [SECONDS, top], [seconds, tick]);
            self.drag_times(gl, glut);
            let points = speeds
                .iter()
                .enumerate()
                .map(|(frame, speeds)| [time_of(frame) + time_of(1) / 2.0, speeds[graph]]);
            glut.polyline(gl, points, 2.0, color);
            glut.polyline(gl, [[now, 0.0], [now, top]], 1.5, palette::INK);
            for (index, &(time, ..)) in self.keys.iter().enumerate() {
                if (1..self.keys.len() - 1).contains(&index) {
                    glut.handle(gl, [time, 0.0], palette::series(index));
                } else {
                    glut.dot(gl, [time, 0.0], 4.5, palette::series(index));
                }
            }
        }

        let (pose, [speed, turning]) = (track.at(now), speeds[frame.min(FRAMES - 1)]);
        sidebar.heading("Keys");
        for (index, (time, position, _)) in self.keys.iter().enumerate() {
            sidebar.line(palette::series(index), format!("{time:.2} s {}", vector_text(position)));
        }
        sidebar.heading(format!("At {now:.2} s"));
        sidebar.line(
            palette::INK,
            format!("p {}\nq {}", vector_text(pose.position), vector_text(pose.rotation)),
        );
        sidebar.card(palette::TEAL, format!("speed   {speed:6.2}"));
        sidebar.card(palette::PINK, format!("turning {turning:6.1}°/s"));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
