//! One model on its way to the screen. Slide the stage from 0 to 5. The first two steps only change the axes;
//! the division by w squeezes the frustum into a box, and the far pillars shrink with it.

use glclassic::{
    app::prelude::*,
    cg::viewing::{self, Projection, Rect, ViewVolume},
    glam::Quat,
};

use super::props;

pub const SCENE: Scene = Scene::new::<Pipeline>(
    "pipeline",
    "From object to window",
    "A vertex p becomes P V M p in clip space, where all outside −w ≤ x, y, z ≤ w is cut away. Dividing by w \
     squeezes the frustum into a cube, with the near plane at z = −1 and the far one at 1, and the viewport \
     stretches that to pixels. Slide the stage, and drag the vertex.",
);

/// Each space, and the step that leads to it.
const SPACES: [(&str, &str); 6] = [
    ("Object", "as given to glVertex"),
    ("World", "times the model matrix"),
    ("Eye", "times the view matrix"),
    ("Clip", "times the projection"),
    ("NDC", "divided by w"),
    ("Window", "through the viewport"),
];
const EYE: Vec3 = vec3(2.0, 2.0, 3.6);
const TARGET: Vec3 = vec3(0.8, 0.3, -0.6);
const VIEWPORT: Rect = Rect { from: Vec2::ZERO, to: vec2(640.0, 480.0) };
const STAGES_PER_SECOND: f32 = 0.4;

struct Pipeline {
    observer: Orbit,
    stage: f32,
    play: bool,
    clip: bool,
    vertex: Vec3,
    turn: f32,
    field_of_view: f32,
    near: f32,
    far: f32,
    prop: Prop,
}

impl Default for Pipeline {
    fn default() -> Self {
        Self {
            observer: Orbit::new(Vec3::ZERO, 3.5, 62.0, 20.0),
            stage: 2.0,
            play: false,
            clip: true,
            vertex: vec3(1.4, 1.0, 1.4),
            turn: 25.0,
            field_of_view: 46.0,
            near: 2.2,
            far: 6.8,
            prop: Prop::default(),
        }
    }
}

/// A part of a rigid motion. Blending the matrices' numbers would shrink the model on its way.
fn partly(motion: Mat4, part: f32) -> Mat4 {
    let (_, rotation, shift) = motion.to_scale_rotation_translation();
    Mat4::from_rotation_translation(Quat::IDENTITY.slerp(rotation, part), part * shift)
}

impl Pipeline {
    fn volume(&self) -> ViewVolume {
        let half = vec2(VIEWPORT.aspect(), 1.0) * self.near * (self.field_of_view.to_radians() / 2.0).tan();
        let window = Rect::around(Vec2::ZERO, half);
        ViewVolume { projection: Projection::Perspective, window, near: self.near, far: self.far }
    }

    /// How much of the step into a space is done.
    fn done(&self, space: usize) -> f32 {
        (self.stage + 1.0 - space as f32).clamp(0.0, 1.0)
    }

    /// The steps after eye space, as far as they are done.
    ///
    /// The projection turns z round. It is turned back here, and its axis drawn the other way, so that the
    /// model does not pass through itself. Window space is drawn 2 high and 2 deep.
    fn squeeze(&self) -> Mat4 {
        let (projection, mirror) = (self.volume().matrix(), Mat4::from_scale(vec3(1.0, 1.0, -1.0)));
        let undivided = Mat4 { w_axis: Vec4::W, ..projection.transpose() }.transpose();
        let shrink = Mat4::from_scale(2.0 / Vec2::splat(VIEWPORT.size().y).extend(1.0));
        let window = shrink * viewing::viewport_matrix(VIEWPORT) * projection;
        [(3, undivided), (4, projection), (5, window)]
            .into_iter()
            .fold(Mat4::IDENTITY, |so_far, (space, next)| {
                so_far + (mirror * next - so_far) * self.done(space)
            })
    }

    fn morph(&mut self, gl: &mut Gl, glut: &mut Glut, model: Mat4, view: Mat4) {
        let (volume, squeeze) = (self.volume(), self.squeeze());
        let placed = partly(view, self.done(2)) * partly(model, self.done(1));
        let camera = placed * (view * model).inverse();

        // The spaces differ much in size, so each is scaled to fill the view.
        let corners = volume.corners().concat().into_iter().map(|at| (squeeze * camera).project_point3(at));
        let model_box = [vec3(-1.7, 0.0, -1.7), vec3(1.7, 1.0, 1.7)];
        let (low, high) =
            corners.fold((Vec3::ZERO, Vec3::ZERO), |(low, high), at| (low.min(at), high.max(at)));
        let (low, high) = (model_box[0].lerp(low, self.done(1)), model_box[1].lerp(high, self.done(1)));
        let radius = low.distance(high) / 2.0;
        self.observer.apply(gl, glut);
        stage::studio_lights(gl);
        gl.scale(Vec3::splat(radius.recip()));
        gl.translate(-low.midpoint(high));

        // Like any projection, the squeeze goes on the projection stack, where lighting does not see it.
        let observer = gl.matrix(MatrixMode::Modelview);
        gl.matrix_mode(MatrixMode::Projection);
        gl.push_matrix();
        gl.mult_matrix(observer * squeeze * observer.inverse());
        gl.matrix_mode(MatrixMode::Modelview);
        gl.with_attribs(AttribMask::TRANSFORM, |gl| {
            gl.load_matrix(observer * camera);
            if self.clip && self.stage >= 3.0 {
                for (&plane, equation) in ClipPlane::ALL.iter().zip(volume.planes()) {
                    gl.clip_plane(plane, equation);
                    gl.enable(plane);
                }
            }
            gl.load_matrix(observer * placed);
            props::courtyard(gl, &self.prop);
        });
        glut.drag(gl, &mut self.vertex);
        self.vertex = self.vertex.map(|number| number.clamp(-2.0, 2.0));
        glut.handle(gl, self.vertex, palette::INK);
        gl.load_matrix(observer * camera);
        props::view_volume(gl, glut, &volume, self.done(1));
        if self.stage <= 3.0 {
            for corner in volume.corners()[0] {
                glut.dashed(gl, Vec3::ZERO, corner, palette::MUTED.extend(self.done(1)));
            }
        }
        gl.matrix_mode(MatrixMode::Projection);
        gl.pop_matrix();
        gl.matrix_mode(MatrixMode::Modelview);

        gl.load_matrix(observer);
        gl.scale([1.0, 1.0, 1.0 - 2.0 * self.done(3)]);
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            gl.disable(Capability::DepthTest);
            glut.axes(gl, 0.25 * radius);
        });
    }
}

impl Program for Pipeline {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let spaces: Vec<_> = SPACES.into_iter().map(|(name, _)| name).zip(0_u8..).collect();
        let mut space = self.stage.round() as u8;
        if knobs.choice("space", &mut space, &spaces) {
            (self.stage, self.play) = (space.into(), false);
        }
        self.play &= !knobs.slider("stage", &mut self.stage, 0.0..=5.0);
        knobs.toggle("play", &mut self.play);
        knobs.toggle("clip", &mut self.clip);
        knobs.vector("vertex", &mut self.vertex, -2.0..=2.0);
        knobs.slider("turn", &mut self.turn, -180.0..=180.0);
        knobs.slider("field of view", &mut self.field_of_view, 20.0..=80.0);
        knobs.slider("near", &mut self.near, 0.5..=4.0);
        knobs.slider("far", &mut self.far, 4.5..=12.0);
        self.prop.knob(knobs);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        if self.play {
            self.stage = (glut.time() * STAGES_PER_SECOND % 6.0).min(5.0);
            glut.post_redisplay();
        }
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        gl.load_identity();
        gl.translate(TARGET.with_y(0.0));
        gl.rotate(self.turn, Vec3::Y);
        let model = gl.matrix(MatrixMode::Modelview);
        gl.load_identity();
        glu::look_at(gl, EYE, TARGET, Vec3::Y);
        let view = gl.matrix(MatrixMode::Modelview);

        self.morph(gl, glut, model, view);
        let title = match [self.stage.floor(), self.stage.ceil()].map(|space| SPACES[space as usize].0) {
            [from, to] if from == to => format!("{from} space"),
            [from, to] => format!("{from} → {to}"),
        };
        glut.text(gl, Place::TopLeft, &title, Style::from(palette::INK).size(20.0));

        // All the steps at once, as GL takes them.
        sidebar.inset(gl);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::perspective(gl, self.field_of_view, VIEWPORT.aspect(), self.near, self.far);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_matrix(view * model);
        props::courtyard(gl, &self.prop);
        glut.dot(gl, self.vertex, 4.0, palette::INK);

        let trace = viewing::trace(self.vertex, model, view, self.volume().matrix(), VIEWPORT);
        let current = self.stage.round() as usize;
        for (space, ((name, step), at)) in SPACES.into_iter().zip(trace).enumerate() {
            let numbers = if name == "Clip" { vector_text(at) } else { vector_text(at.truncate()) };
            let color = if space == current { palette::YELLOW } else { palette::MUTED };
            let card = |sidebar: &mut Sidebar| sidebar.card(color, format!("{name}: {step}\n{numbers}"));
            // A low window has room only for the three spaces round the current one.
            if space.abs_diff(current.clamp(1, 4)) > 1 { sidebar.details(card) } else { card(&mut sidebar) }
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
