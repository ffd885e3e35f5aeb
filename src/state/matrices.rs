//! The matrix stacks.

use glam::{Mat3A, Mat4, Vec3, Vec3A};

use crate::types::{
    MatrixMode,
    limits::{MATRIX_STACK_DEPTH, TEXTURE_STACK_DEPTH, TEXTURE_UNITS},
};

#[derive(Clone, Debug)]
pub(crate) struct Stack {
    pub top: Mat4,
    /// Oldest first.
    pub saved: Vec<Mat4>,
    pub limit: usize,
}

impl Stack {
    fn new(limit: usize) -> Self {
        Self { top: Mat4::IDENTITY, saved: Vec::new(), limit }
    }

    pub fn depth(&self) -> usize {
        self.saved.len() + 1
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Matrices {
    pub modelview: Stack,
    pub projection: Stack,
    pub texture: [Stack; TEXTURE_UNITS],
}

impl Default for Matrices {
    fn default() -> Self {
        Self {
            modelview: Stack::new(MATRIX_STACK_DEPTH),
            projection: Stack::new(MATRIX_STACK_DEPTH),
            texture: std::array::from_fn(|_| Stack::new(TEXTURE_STACK_DEPTH)),
        }
    }
}

impl Matrices {
    pub fn stack(&self, mode: MatrixMode, unit: usize) -> &Stack {
        match mode {
            MatrixMode::Modelview => &self.modelview,
            MatrixMode::Projection => &self.projection,
            MatrixMode::Texture => &self.texture[unit],
        }
    }
}

/// The upper left 3×3 of the inverse transpose, which keeps normals at right angles to their surfaces. A singular
/// matrix leaves normals as they are.
#[inline]
pub(crate) fn normal_matrix(modelview: &Mat4) -> Mat3A {
    let (matrix, determinant) = if modelview.row(3).truncate() == Vec3::ZERO {
        let [x, y, z] = [modelview.x_axis, modelview.y_axis, modelview.z_axis].map(Vec3A::from_vec4);
        let determinant = x.dot(y.cross(z));
        (Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y)) * (1.0 / determinant), determinant)
    } else {
        (Mat3A::from_mat4(modelview.inverse().transpose()), modelview.determinant())
    };
    if determinant.recip().is_finite() { matrix } else { Mat3A::IDENTITY }
}

/// The factor that undoes a uniform scaling of normals, if `GL_RESCALE_NORMAL` is `on`.
#[inline]
pub(crate) fn normal_scale(normal_matrix: &Mat3A, on: bool) -> f32 {
    if on {
        normal_matrix.z_axis.try_normalize().map_or(1.0, |_| normal_matrix.z_axis.length_recip())
    } else {
        1.0
    }
}
