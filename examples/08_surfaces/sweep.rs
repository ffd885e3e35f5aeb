//! One flat profile, and three ways to carry it through space. Drag the profile in the inset. Along the path,
//! follow the orange stripe: with Frenet's frames it whips round where the path changes its bend.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::{
        curve::{Knots, Spline},
        surface::{extrusion_frames, frenet_frames, parallel_frames, revolution_frames, sweep},
    },
    glam::Affine3A,
};

pub const SCENE: Scene = Scene::new::<Sweep>(
    "sweep",
    "Sweeps",
    "A sweep is p(u, v) = M(v) q(u): a profile q in a moving frame M, which turns about an axis, slides along \
     one, or follows a path. Turning each frame the shortest way onto the next tangent keeps it from twisting. \
     By Pappus, a revolution's volume is the profile's area times the distance that its centroid travels.",
);

/// No coordinate of a control point is larger.
const REACH: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Revolution,
    Extrusion,
    Path,
}

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    Vase,
    Ring,
    Star,
}

impl Profile {
    /// Anticlockwise.
    fn points(self) -> Vec<Vec2> {
        let round =
            |count: usize| (0..count).map(move |index| Vec2::from_angle(TAU * index as f32 / count as f32));
        match self {
            Self::Vase => [
                [0.15, -1.5],
                [0.8, -1.6],
                [1.6, -0.5],
                [0.55, 0.6],
                [1.15, 1.5],
                [0.7, 1.6],
                [0.2, 0.6],
                [1.15, -0.5],
            ]
            .map(Vec2::from)
            .into(),
            Self::Ring => round(8).map(|at| 0.6 * at + 1.2 * Vec2::X).collect(),
            Self::Star => {
                round(10).zip([1.5, 0.75].repeat(5)).map(|(at, radius)| at.perp() * radius).collect()
            }
        }
    }
}

struct Sweep {
    camera: Orbit,
    kind: Kind,
    profile: Profile,
    points: Vec<Vec2>,
    smooth: bool,
    path: [Vec3; 6],
    frenet: bool,
    degrees: f32,
    depth: f32,
    steps: usize,
    wires: bool,
}

impl Default for Sweep {
    fn default() -> Self {
        Self {
            camera: Orbit::new(Vec3::ZERO, 8.2, 30.0, 22.0),
            kind: Kind::Revolution,
            profile: Profile::Vase,
            points: Profile::Vase.points(),
            smooth: true,
            path: [
                [-2.0, -1.2, 1.0],
                [-2.2, 1.2, 0.3],
                [-0.4, 1.9, 0.0],
                [0.2, -2.0, 0.3],
                [2.0, -1.2, -0.5],
                [1.9, 1.2, 0.9],
            ]
            .map(Vec3::from),
            frenet: false,
            degrees: 270.0,
            depth: 1.5,
            steps: 64,
            wires: false,
        }
    }
}

fn steps_of(count: usize) -> impl Iterator<Item = f32> {
    (0..=count).map(move |step| step as f32 / count as f32)
}

impl Sweep {
    /// The closed profile: its points, or the quadratic B-spline round them.
    fn outline(&self) -> Vec<Vec2> {
        let around =
            |more| Vec::from_iter(self.points.iter().cycle().take(self.points.len() + more).copied());
        if !self.smooth {
            return around(1);
        }
        let spline = Spline::new(Knots::uniform(3, self.points.len() + 2), around(2));
        steps_of(10 * self.points.len()).map(|t| spline.point(t.fract())).collect()
    }

    fn frames(&self) -> Vec<Affine3A> {
        match self.kind {
            Kind::Revolution => {
                let turned = Affine3A::from_rotation_y((self.degrees / 2.0 + 120.0).to_radians());
                revolution_frames(self.degrees, self.steps).into_iter().map(|frame| turned * frame).collect()
            }
            Kind::Extrusion => extrusion_frames(self.depth),
            Kind::Path => {
                let spline = Spline::new(Knots::clamped(4, self.path.len()), self.path);
                let path = Vec::from_iter(steps_of(self.steps).map(|t| spline.point(t)));
                let frames = if self.frenet { frenet_frames(&path) } else { parallel_frames(&path) };
                frames.into_iter().map(|frame| frame * Affine3A::from_scale(Vec3::splat(0.25))).collect()
            }
        }
    }
}

/// Fills the profile, which may be concave, so that it faces `side`. Gives the area that it filled.
fn cap(gl: &mut Gl, outline: &[Vec2], side: Vec3) -> f32 {
    let mut tessellator = glu::Tessellator::default();
    tessellator.normal = side;
    let polygon = tessellator.polygon([outline.iter().map(|at| at.extend(0.0))]).unwrap_or_default();
    gl.normal(side);
    polygon.draw(gl, |_, _| ());
    let corners =
        polygon.triangles.iter().map(|triangle| triangle.map(|(at, _)| polygon.vertices[at].position));
    corners.map(|[a, b, c]| (b - a).cross(c - a).length() as f32 / 2.0).sum()
}

impl Program for Sweep {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let kinds = [("revolution", Kind::Revolution), ("extrusion", Kind::Extrusion), ("path", Kind::Path)];
        let new_kind = knobs.choice("sweep", &mut self.kind, &kinds);
        if new_kind {
            self.profile = if self.kind == Kind::Revolution { Profile::Vase } else { Profile::Star };
        }
        let profiles = [("vase", Profile::Vase), ("ring", Profile::Ring), ("star", Profile::Star)];
        if knobs.choice("profile", &mut self.profile, &profiles) || new_kind {
            (self.points, self.smooth) = (self.profile.points(), self.profile != Profile::Star);
        }
        knobs.toggle("smooth", &mut self.smooth);
        knobs.slider("angle", &mut self.degrees, 10.0..=360.0);
        knobs.slider("depth", &mut self.depth, 0.1..=4.0);
        knobs.choice("frames", &mut self.frenet, &[("parallel", false), ("frenet", true)]);
        knobs.slider("steps", &mut self.steps, 3..=128);
        knobs.toggle("wires", &mut self.wires);
        knobs.group("points", |knobs| {
            for (number, point) in (1..).zip(&mut self.points) {
                knobs.vector(&number.to_string(), point, -REACH..=REACH);
            }
        });
        knobs.group("path", |knobs| {
            for (number, point) in (1..).zip(&mut self.path) {
                knobs.vector(&number.to_string(), point, -REACH..=REACH);
            }
        });
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.32);
        gl.push_attrib(AttribMask::VIEWPORT);
        sidebar.inset(gl);
        stage::view_2d(gl, [-1.9; 2], [1.9; 2]);
        self.points.iter_mut().for_each(|point| _ = glut.drag_2d(gl, point));
        let outline = self.outline();
        glut.dashed(gl, [0.0, -1.9], [0.0, 1.9], palette::GREEN);
        gl.color(palette::themed(palette::YELLOW).lerp(palette::themed(palette::BACKGROUND), 0.3));
        let profile_area = cap(gl, &outline, Vec3::Z);
        glut.polyline(gl, self.points.iter().chain(&self.points[..1]).copied(), 1.0, palette::MUTED);
        self.points.iter().for_each(|&point| glut.handle(gl, point, palette::INK));
        gl.pop_attrib();

        self.camera.apply(gl, glut);
        for point in self.path.iter_mut().filter(|_| self.kind == Kind::Path) {
            glut.drag(gl, point);
            *point = point.clamp(Vec3::splat(-REACH), Vec3::splat(REACH));
        }
        let frames = self.frames();
        let mesh = sweep(&outline, &frames);
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.light_model(LightModelParam::TwoSide, true);
            gl.enable(Capability::PolygonOffsetFill);
            gl.polygon_offset(1.0, 1.0);
            gl.begin(Primitive::Quads);
            for face in &mesh.faces {
                let is_stripe = self.kind == Kind::Path && (0.3..0.5).contains(&mesh.vertices[face[0]].uv.x);
                gl.color(if is_stripe { palette::ORANGE } else { palette::TEAL });
                for &corner in face {
                    gl.normal(mesh.vertices[corner].normal);
                    gl.vertex(mesh.vertices[corner].position);
                }
            }
            gl.end();

            gl.color(palette::YELLOW);
            let [first, last] = [frames[0], frames[frames.len() - 1]];
            for (frame, side) in [(first, Vec3::NEG_Z), (last, Vec3::Z)] {
                if self.kind != Kind::Revolution || self.degrees < 360.0 {
                    gl.with_matrix(|gl| {
                        gl.mult_matrix(Mat4::from(frame));
                        cap(gl, &outline, side);
                    });
                }
            }
            if self.wires {
                gl.disable(Capability::Lighting);
                gl.color(palette::BACKGROUND);
                shapes::wire(gl, &mesh);
            }
            if self.kind == Kind::Revolution {
                glut.dashed(gl, [0.0, -2.2, 0.0], [0.0, 2.2, 0.0], palette::GREEN);
            } else if self.kind == Kind::Path {
                glut.polyline(gl, self.path, 1.0, palette::MUTED);
                self.path.iter().for_each(|&point| glut.handle(gl, point, palette::INK));
            }
        });

        let areas = mesh.faces.iter().map(|face| (mesh.face_center(face), mesh.area_vector(face)));
        sidebar.heading("The profile");
        sidebar.line(palette::YELLOW, format!("area    {profile_area:.3}"));
        sidebar.heading(format!("Its sweep: {} quads", mesh.faces.len()));
        sidebar.line(
            palette::TEAL,
            format!("area    {:.3}", areas.clone().map(|(_, area)| area.length()).sum::<f32>()),
        );
        if self.kind == Kind::Revolution {
            // The cones from the origin to the faces. Those to the two caps are flat.
            let volume: f32 = areas.map(|(center, area)| center.dot(area) / 3.0).sum();
            sidebar.line(palette::TEAL, format!("volume  {volume:.3}"));
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
