//! The matrix stacks.

use glam::{Mat3A, Mat4, Vec3A};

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

/// The inverse transpose of the upper left 3×3, which keeps normals at right angles to their surfaces.
/// With `rescale`, it also undoes a uniform scaling. A singular matrix leaves normals as they are.
#[inline]
pub(crate) fn normal_matrix(modelview: &Mat4, rescale: bool) -> Mat3A {
    let [x, y, z] = [modelview.x_axis, modelview.y_axis, modelview.z_axis].map(Vec3A::from_vec4);
    let cofactors = Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y));
    let determinant = x.dot(cofactors.x_axis);
    let factor = if rescale { determinant.signum() / cofactors.z_axis.length() } else { 1.0 / determinant };
    if determinant != 0.0 && factor.is_finite() { cofactors * factor } else { Mat3A::IDENTITY }
}
