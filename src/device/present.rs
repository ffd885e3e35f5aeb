//! Copies our buffers into the host's window.

use glam::Vec4;
use glow::HasContext;

use super::{
    Blit, Buffers, Device, HostImage, RasterState, Rect, Surface, Target, framebuffer::DRAW,
    program::Program, window::WindowBuffer,
};
use crate::{
    shader::{self, IMAGE_UNIT, Uniforms},
    state::AttributeSet,
    types::{ClearMask, TextureTarget},
};

impl Device {
    /// Copies the front buffer into the host's own framebuffer.
    pub fn present(&mut self, surface: &Surface, corner: [i32; 2]) {
        if surface.is_direct() {
            return;
        }
        let gl = &*self.enter();
        self.read_from(gl, &surface.frame(&[Buffers::FRONT]), surface.rect(), ClearMask::COLOR);
        self.known.targets[DRAW] = None;
        // SAFETY: see the module's note.
        let samples = unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.get_parameter_i32(glow::SAMPLES)
        };
        if self.window_is_redirected {
            self.choose_window_buffers(
                gl,
                DRAW,
                Target::of(Some(HostImage::Window(WindowBuffer::Back)), None),
            );
        }
        if samples == 0 {
            return self.blit_bound(gl, &Blit::moving(surface.rect(), corner, ClearMask::COLOR));
        }
        let paused = self.pause_query();
        self.draw_into_window(gl, surface, corner);
        self.resume_query(paused);
    }

    /// Draws the bound read buffer into the bound window, by way of a texture.
    fn draw_into_window(&mut self, gl: &glow::Context, surface: &Surface, corner: [i32; 2]) {
        let copy = self.create_texture(TextureTarget::Texture2D);
        let (format, [width, height]) =
            (if surface.visual.alpha { glow::RGBA } else { glow::RGB }, surface.size);
        // SAFETY: see the module's note.
        unsafe { gl.copy_tex_image_2d(glow::TEXTURE_2D, 0, format, 0, 0, width, height, 0) };
        copy.bind(gl, IMAGE_UNIT);
        self.known.vertices.enable(gl, AttributeSet::default());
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
            program.upload(gl, &uniforms);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
        self.delete_texture(copy);
    }
}
