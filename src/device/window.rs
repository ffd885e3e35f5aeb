//! The host's own window, for a surface that needs no buffers of ours. That spares two copies of each frame.

use glow::HasContext;

use super::{Buffers, Device, HostError, HostImage, SavedBuffer, Surface, Target, Visual, framebuffer::DRAW};
use crate::{
    pixel::{Rgba8, Texels},
    types::ClearMask,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WindowBuffer {
    Front,
    Back,
    /// Depths and stencil values, as in our own images.
    Packed,
    /// It lacks one of them, or has finer depths, so the host cannot copy between it and our images.
    Unpacked,
}

impl Target {
    pub(super) fn is_in_window(&self) -> bool {
        self.images().any(|image| matches!(image, HostImage::Window(_)))
    }

    pub(super) fn is_unpacked(&self) -> bool {
        self.depth_stencil == Some(HostImage::Window(WindowBuffer::Unpacked))
    }
}

impl Device {
    /// How the current window keeps depths and stencil values, if its buffers are as good as ours for this visual.
    pub(super) fn window_for(&mut self, visual: Visual) -> Option<WindowBuffer> {
        use glow::*;
        // ES can neither reach a window's front buffer nor read its depths.
        if !self.caps.is_core() || !visual.double_buffered || visual.samples > 0 {
            return None;
        }
        let gl = self.enter();
        self.known.targets[DRAW] = None;
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(DRAW_FRAMEBUFFER, None);
            if gl.get_parameter_i32(DOUBLEBUFFER) == 0 || gl.get_parameter_i32(SAMPLES) > 0 {
                return None;
            }
            let ask =
                |buffer, name| gl.get_framebuffer_attachment_parameter_i32(DRAW_FRAMEBUFFER, buffer, name);
            let bits = |buffer, name| match ask(buffer, FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) as u32 {
                NONE => 0,
                _ => ask(buffer, name),
            };
            let colors = [FRAMEBUFFER_ATTACHMENT_GREEN_SIZE, FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE]
                .map(|it| bits(BACK_LEFT, it));
            let (depth, stencil) = (
                bits(DEPTH, FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
                bits(STENCIL, FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) == 8,
            );
            let suits = colors == [8, 8 * i32::from(visual.alpha)]
                && (depth >= 24 || !visual.depth)
                && stencil >= visual.stencil;
            suits.then_some(if depth == 24 && stencil {
                WindowBuffer::Packed
            } else {
                WindowBuffer::Unpacked
            })
        }
    }

    /// Buffers of ours with the pictures of a direct surface. Some drivers lose its front, so the caller may know better.
    pub fn copy_of_window(
        &mut self,
        window: &Surface,
        shown: Option<Vec<Rgba8>>,
    ) -> Result<Surface, HostError> {
        let ([front, back], rect) =
            ([Buffers::FRONT, Buffers::BACK].map(|it| window.frame(&[it])), window.rect());
        let shown =
            shown.filter(|pixels| pixels.len() == rect.area()).map(|pixels| Texels::Colors(pixels.into()));
        let pictures = [
            shown.unwrap_or_else(|| self.read_colors(&front, rect)),
            self.read_colors(&back, rect),
            Texels::Depths(self.read_depths(&back, rect, ClearMask::DEPTH | ClearMask::STENCIL)),
        ];
        let own = self.create_surface(window.size.map(|side| side as u32), window.visual)?;
        for ((buffer, shape), texels) in own.buffers().zip(pictures) {
            self.load_buffer(buffer, shape, Some(&SavedBuffer(texels)));
        }
        Ok(own)
    }

    /// The window must be bound in that role.
    pub(super) fn choose_window_buffers(&mut self, gl: &glow::Context, role: usize, target: Target) {
        let names = target.colors.map(|image| match image {
            Some(HostImage::Window(WindowBuffer::Front)) => glow::FRONT_LEFT,
            Some(_) => glow::BACK_LEFT,
            None => glow::NONE,
        });
        // SAFETY: see the module's note.
        unsafe {
            match role {
                DRAW => gl.draw_buffers(&names[..target.outputs()]),
                _ => gl.read_buffer(names[0]),
            }
        }
        if role == DRAW {
            self.window_is_redirected = names[..target.outputs()] != [glow::BACK_LEFT];
        }
    }
}
