//! Copies our buffers into the host's window.

use glam::Vec4;
use glow::HasContext;

use super::{
    Backend, Blit, Frame, Glow, IMAGE_UNIT, RasterState, Rect, TextureId, framebuffer::DRAW,
    program::Fullscreen,
};
use crate::types::{ClearMask, TextureTarget};

impl Backend {
    pub(super) fn present(&mut self, frame: Frame, corner: [i32; 2]) {
        let gl = &*self.enter();
        self.read_from(gl, &frame, frame.rect(), ClearMask::COLOR);
        self.cache.targets[DRAW] = None;
        let (is_core, encodes_srgb) = (self.caps.is_core(), self.caps.encodes_srgb);
        // SAFETY: see the module's note.
        let (samples, encodes) = unsafe {
            use glow::*;
            gl.bind_framebuffer(DRAW_FRAMEBUFFER, None);
            // A context starts with the buffer of its first surface, or with none if it had no surface.
            match is_core {
                true => gl.draw_buffer(if gl.get_parameter_i32(DOUBLEBUFFER) == 0 { FRONT } else { BACK }),
                false => gl.draw_buffers(&[BACK]),
            }
            // Bare ES encodes all that goes into an sRGB window, where desktop GL does so only when asked to.
            let name = FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING;
            let is_srgb =
                || gl.get_framebuffer_attachment_parameter_i32(DRAW_FRAMEBUFFER, BACK, name) == SRGB as i32;
            (gl.get_parameter_i32(SAMPLES), encodes_srgb && is_srgb())
        };
        if samples == 0 && !encodes {
            return self.blit_bound(gl, &Blit::moving(frame.rect(), corner, ClearMask::COLOR));
        }
        let paused = self.pause_query();
        self.draw_into_window(gl, &frame, corner, encodes);
        self.resume_query(paused);
    }

    /// Draws the bound read buffer into the bound window, by way of a texture.
    fn draw_into_window(&mut self, gl: &Glow, frame: &Frame, corner: [i32; 2], encodes: bool) {
        let copy = self.cache.textures.create(gl, TextureId::unique(), TextureTarget::Texture2D);
        let (format, [width, height]) = (if frame.visual.alpha { glow::RGBA } else { glow::RGB }, frame.size);
        // SAFETY: see the module's note.
        unsafe { gl.copy_tex_image_2d(glow::TEXTURE_2D, 0, format, 0, 0, width, height, 0) };
        self.cache.textures.bind(gl, IMAGE_UNIT, copy);
        self.set_raster(gl, &RasterState::covering(Rect { corner, size: frame.size }));
        self.draw_fullscreen(
            gl,
            Fullscreen::Copy,
            &[Vec4::new(corner[0] as f32, corner[1] as f32, encodes.into(), 0.0)],
        );
        self.delete_texture(copy);
    }
}
