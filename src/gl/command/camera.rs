//! The two calls of GLU that the doctor and the inspector see whole, because their arguments say more than the
//! matrices that they make.

use std::fmt;

use glam::{Mat4, Vec3, Vec4};

use super::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Camera {
    LookAt { eye: Vec3, center: Vec3, up: Vec3 },
    Perspective { fovy: f32, aspect: f32, near: f32, far: f32 },
}

impl Camera {
    pub fn matrix(self) -> Mat4 {
        match self {
            Self::LookAt { eye, center, up } => turn(center - eye, up) * Mat4::from_translation(-eye),
            Self::Perspective { fovy, aspect, near, far } => {
                perspective(fovy, aspect, near, far).unwrap_or_default()
            }
        }
    }

    /// The calls of GL that it stands for.
    pub fn commands(self) -> impl Iterator<Item = Command<'static>> {
        let (matrix, shift) = match self {
            Self::LookAt { eye, center, up } => (Some(turn(center - eye, up)), Some(-eye)),
            Self::Perspective { fovy, aspect, near, far } => (perspective(fovy, aspect, near, far), None),
        };
        matrix
            .map(|matrix| Command::MultMatrix { matrix })
            .into_iter()
            .chain(shift.map(|by| Command::Translate { by }))
    }
}

fn turn(view: Vec3, up: Vec3) -> Mat4 {
    let view = view.normalize_or_zero();
    let right = view.cross(up).normalize_or_zero();
    Mat4::from_cols(right.extend(0.0), right.cross(view).extend(0.0), (-view).extend(0.0), Vec4::W)
        .transpose()
}

fn perspective(fovy: f32, aspect: f32, near: f32, far: f32) -> Option<Mat4> {
    let (sine, cosine) = f64::from(fovy / 2.0).to_radians().sin_cos();
    if sine == 0.0 || aspect == 0.0 || near == far {
        return None;
    }
    let (focal, near, far) = (cosine / sine, f64::from(near), f64::from(far));
    Some(Mat4::from_cols(
        Vec4::X * (focal / f64::from(aspect)) as f32,
        Vec4::Y * focal as f32,
        Vec4::new(0.0, 0.0, ((far + near) / (near - far)) as f32, -1.0),
        Vec4::Z * (2.0 * far * near / (near - far)) as f32,
    ))
}

impl fmt::Display for Camera {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::LookAt { eye, center, up } => {
                let numbers = [eye, center, up].map(|it| format!("{}, {}, {}", it.x, it.y, it.z));
                write!(f, "gluLookAt({})", numbers.join(", "))
            }
            Self::Perspective { fovy, aspect, near, far } => {
                write!(f, "gluPerspective({fovy}, {aspect}, {near}, {far})")
            }
        }
    }
}
