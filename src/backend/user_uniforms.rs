//! Uploads those uniforms of a user's program that have changed.

use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use glow::HasContext;

use crate::{glsl::Linked, render::shader::UserProgram, types::ScalarKind};

pub(super) struct UserUniforms {
    program: Weak<UserProgram>,
    /// In the order of the program's uniforms.
    locations: Vec<Option<glow::UniformLocation>>,
    uploaded: Vec<u32>,
}

impl UserUniforms {
    pub fn new(gl: &glow::Context, handle: glow::Program, program: &Arc<UserProgram>) -> Self {
        let names = program.linked.uniforms.iter().map(|uniform| uniform.host_name.as_deref());
        // SAFETY: see the module's note.
        let locations = names.map(|name| unsafe { gl.get_uniform_location(handle, name?) }).collect();
        // The host starts them all at zero.
        Self { program: Arc::downgrade(program), locations, uploaded: vec![0; program.linked.values.len()] }
    }

    pub fn is_orphan(&self) -> bool {
        self.program.strong_count() == 0
    }

    /// The host's program must be in use.
    #[inline]
    pub fn upload(&mut self, gl: &glow::Context, linked: &Linked, values: &[u32]) {
        for (uniform, location) in linked.uniforms.iter().zip(&self.locations) {
            let (words, at) = (&values[uniform.range()], location.as_ref());
            if at.is_none() || self.uploaded[uniform.range()] == *words {
                continue;
            }
            let (floats, ints) = (cast_slice(words), cast_slice(words));
            // SAFETY: see the module's note. glow takes the counts from the slices.
            unsafe {
                match uniform.active.kind.shape() {
                    (ScalarKind::Float, 1, 1) => gl.uniform_1_f32_slice(at, floats),
                    (ScalarKind::Float, 1, 2) => gl.uniform_2_f32_slice(at, floats),
                    (ScalarKind::Float, 1, 3) => gl.uniform_3_f32_slice(at, floats),
                    (ScalarKind::Float, 1, _) => gl.uniform_4_f32_slice(at, floats),
                    (_, 1, 1) => gl.uniform_1_i32_slice(at, ints),
                    (_, 1, 2) => gl.uniform_2_i32_slice(at, ints),
                    (_, 1, 3) => gl.uniform_3_i32_slice(at, ints),
                    (_, 1, _) => gl.uniform_4_i32_slice(at, ints),
                    (_, 2, 2) => gl.uniform_matrix_2_f32_slice(at, false, floats),
                    (_, 2, 3) => gl.uniform_matrix_2x3_f32_slice(at, false, floats),
                    (_, 2, _) => gl.uniform_matrix_2x4_f32_slice(at, false, floats),
                    (_, 3, 2) => gl.uniform_matrix_3x2_f32_slice(at, false, floats),
                    (_, 3, 3) => gl.uniform_matrix_3_f32_slice(at, false, floats),
                    (_, 3, _) => gl.uniform_matrix_3x4_f32_slice(at, false, floats),
                    (_, _, 2) => gl.uniform_matrix_4x2_f32_slice(at, false, floats),
                    (_, _, 3) => gl.uniform_matrix_4x3_f32_slice(at, false, floats),
                    _ => gl.uniform_matrix_4_f32_slice(at, false, floats),
                }
            }
        }
        self.uploaded.copy_from_slice(values);
    }
}
