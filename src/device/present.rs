//! Copies our buffers into the host's window.

use glam::Vec4;
use glow::HasContext;

use super::{Device, RasterState, Rect, Surface, program::Program};
use crate::{
    shader::{self, IMAGE_UNIT, Uniforms},
    state::AttributeSet,
    types::TextureTarget,
};

impl Device {
    /// Draws the bound read buffer into the bound window, by way of a texture.
    pub(super) fn draw_into_window(&mut self, gl: &glow::Context, surface: &Surface, corner: [i32; 2]) {
        let copy = self.create_texture(TextureTarget::Texture2D);
        let (format, [width, height]) =
            (if surface.visual.alpha { glow::RGBA } else { glow::RGB }, surface.size);
        // SAFETY: see the module's note.
        unsafe { gl.copy_tex_image_2d(glow::TEXTURE_2D, 0, format, 0, 0, width, height, 0) };
        copy.bind(gl, IMAGE_UNIT);
        self.enable_arrays(gl, AttributeSet::default());
        let viewport = Rect { corner, size: surface.size }.to_array();
        self.set_raster(gl, &RasterState { viewport, ..RasterState::default() });

        let mut uniforms = Uniforms::default();
        uniforms.vector("corner", 0, Vec4::new(corner[0] as f32, corner[1] as f32, 0.0, 0.0));
        let program = self.programs.copy.get_or_insert_with(|| {
            Program::link(gl, &shader::copy(self.caps.dialect), &uniforms.names).expect("the shader is valid")
        });
        self.known.program = Some(program.handle);
        // SAFETY: see the module's note.
        unsafe {
            gl.use_program(Some(program.handle));
            program.upload(gl, &uniforms, &[]);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
        self.delete_texture(copy);
    }
}
