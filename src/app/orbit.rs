//! A camera that the mouse turns about a point.

use glam::{Quat, Vec3};

use super::{Button, Glut, setup::Pose};
use crate::{Gl, MatrixMode, glu, scene::stage};

const DEGREES_PER_POINT: f32 = 0.4;
const ZOOM_PER_NOTCH: f32 = 0.9;

/// A perspective camera: the left button turns it, the others slide it, and the wheel zooms.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Orbit {
    /// The point it looks at.
    pub target: Vec3,
    /// How far it is from there.
    pub distance: f32,
    /// Degrees about y. At 0 it stands on +z, and at 90 on +x.
    pub yaw: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
    /// Degrees that it sees across the viewport's shorter side.
    pub field_of_view: f32,
}

impl Orbit {
    /// A camera that looks at `target`, with a field of view of 35°.
    pub fn new(target: impl Into<Vec3>, distance: f32, yaw: f32, pitch: f32) -> Self {
        Self { target: target.into(), distance, yaw, pitch, field_of_view: 35.0 }
    }

    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.yaw.to_radians()) * Quat::from_rotation_x(-self.pitch.to_radians())
    }

    /// Where the camera is.
    pub fn eye(&self) -> Vec3 {
        self.target + self.rotation() * Vec3::Z * self.distance
    }

    /// Follows the mouse in the current viewport, and loads the projection and modelview matrices, leaving
    /// the modelview one current. Call it once a frame.
    pub fn apply(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.steer(gl, glut);
        self.load_projection(gl);
        self.load_view(gl);
    }

    /// Only follows the mouse in the current viewport. Call it once a frame.
    pub fn steer(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if let Some(pose) = glut.drag.wanted_cameras.get(glut.drag.cameras.len()) {
            (self.yaw, self.pitch) =
                (pose.yaw.unwrap_or(self.yaw), pose.pitch.unwrap_or(self.pitch).clamp(-90.0, 90.0));
            (self.distance, self.target) =
                (pose.distance.unwrap_or(self.distance), pose.target.map_or(self.target, Vec3::from));
        }
        let (drag, notches) = glut.camera_input(gl);
        self.distance = (self.distance * ZOOM_PER_NOTCH.powf(notches)).clamp(1e-2, 1e4);
        match drag {
            Some((Button::Left, pixels)) => {
                let degrees = pixels / glut.scale() * DEGREES_PER_POINT;
                self.yaw -= degrees.x;
                self.pitch = (self.pitch - degrees.y).clamp(-89.0, 89.0);
            }
            Some((_, pixels)) => {
                let per_pixel =
                    2.0 * self.distance * self.slope() / stage::viewport(gl).1.min_element().max(1.0);
                self.target -= self.rotation() * pixels.extend(0.0) * per_pixel;
            }
            None => {}
        }
        let [yaw, pitch, distance] = [self.yaw, self.pitch, self.distance].map(Some);
        glut.drag.cameras.push(Pose { yaw, pitch, distance, target: Some(self.target.into()) });
    }

    fn slope(&self) -> f32 {
        (self.field_of_view.to_radians() / 2.0).tan()
    }

    /// Only loads the projection matrix for the current viewport, and leaves the modelview one current.
    pub fn load_projection(&self, gl: &mut Gl) {
        let aspect = stage::aspect(gl);
        let fovy = 2.0 * (self.slope() / aspect.min(1.0)).atan().to_degrees();
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::perspective(gl, fovy, aspect, self.distance / 20.0, self.distance * 20.0);
        gl.matrix_mode(MatrixMode::Modelview);
    }

    /// Only loads the modelview matrix, and leaves it current.
    pub fn load_view(&self, gl: &mut Gl) {
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        glu::look_at(gl, self.eye(), self.target, self.rotation() * Vec3::Y);
    }
}
