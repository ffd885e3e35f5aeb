//! Surfaces without buffers of ours: the host's own window, which spares two copies of each frame, or the framebuffer
//! of a program in which we are embedded.

use glow::HasContext;

use super::{Backend, Glow, HostImage, Target, Visual, WindowBuffer, framebuffer::DRAW};

impl WindowBuffer {
    fn with_bits(depth: i32, stencil: i32) -> Self {
        if (depth, stencil) == (24, 8) { Self::Packed } else { Self::Unpacked }
    }
}

/// A framebuffer of the host's owner. One colour buffer is both its front and its back.
#[derive(Clone, Copy)]
pub(super) struct Borrowed {
    framebuffer: Option<glow::Framebuffer>,
    color: u32,
}

/// The size of a channel in the framebuffer that is drawn into, or 0 if it lacks that buffer.
fn bits(gl: &Glow, buffer: u32, channel: u32) -> i32 {
    // SAFETY: see the module's note.
    let ask =
        |name| unsafe { gl.get_framebuffer_attachment_parameter_i32(glow::DRAW_FRAMEBUFFER, buffer, name) };
    if buffer == glow::NONE || ask(glow::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == 0 { 0 } else { ask(channel) }
}

impl Backend {
    pub(super) fn probe_window(&mut self, visual: Visual) -> Option<WindowBuffer> {
        use glow::*;
        // ES can neither reach a window's front buffer nor read its depths.
        if !self.caps.is_core() || !visual.double_buffered || visual.samples > 0 {
            return None;
        }
        let gl = self.enter();
        self.cache.targets[DRAW] = None;
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(DRAW_FRAMEBUFFER, None);
            if gl.get_parameter_i32(DOUBLEBUFFER) == 0 || gl.get_parameter_i32(SAMPLES) > 0 {
                return None;
            }
        }
        let colors = [FRAMEBUFFER_ATTACHMENT_GREEN_SIZE, FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE]
            .map(|it| bits(&gl, BACK_LEFT, it));
        let depth = bits(&gl, DEPTH, FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
        let stencil = bits(&gl, STENCIL, FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE);
        let suits = colors == [8, 8 * i32::from(visual.alpha)]
            && (depth >= 24 || !visual.depth)
            && (stencil == 8 || !visual.stencil);
        suits.then_some(WindowBuffer::with_bits(depth, stencil))
    }

    pub(super) fn borrow_framebuffer(&mut self) -> (Visual, WindowBuffer) {
        use glow::*;
        self.forget_state();
        let gl = self.enter();
        // SAFETY: see the module's note.
        let (framebuffer, [drawn, samples]) = unsafe {
            let numbers = [DRAW_BUFFER0, SAMPLES].map(|name| gl.get_parameter_i32(name));
            (gl.get_parameter_framebuffer(DRAW_FRAMEBUFFER_BINDING), numbers)
        };
        let color = match drawn as u32 {
            BACK if self.caps.is_core() => BACK_LEFT,
            FRONT | LEFT | FRONT_AND_BACK => FRONT_LEFT,
            single => single,
        };
        let [depth, stencil] =
            framebuffer.map_or([DEPTH, STENCIL], |_| [DEPTH_ATTACHMENT, STENCIL_ATTACHMENT]);
        let depth = bits(&gl, depth, FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
        let stencil = bits(&gl, stencil, FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE);
        self.borrowed = Some(Borrowed { framebuffer, color });
        let visual = Visual {
            double_buffered: true,
            samples: samples as u8,
            alpha: bits(&gl, color, FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0,
            depth: depth > 0,
            stencil: stencil > 0,
            accum: true,
        };
        (visual, WindowBuffer::with_bits(depth, stencil))
    }

    pub(super) fn window(&self) -> Option<glow::Framebuffer> {
        self.borrowed?.framebuffer
    }

    /// The window must be bound in that role.
    pub(super) fn choose_window_buffers(&self, gl: &Glow, role: usize, target: Target) {
        let name = |image| match (image, self.borrowed) {
            (None, _) => glow::NONE,
            (_, Some(borrowed)) => borrowed.color,
            (Some(HostImage::Window(WindowBuffer::Front)), _) => glow::FRONT_LEFT,
            _ => glow::BACK_LEFT,
        };
        let names = &target.colors.map(name)[..if self.borrowed.is_some() { 1 } else { target.outputs() }];
        // SAFETY: see the module's note.
        unsafe {
            match role {
                DRAW => gl.draw_buffers(names),
                _ => gl.read_buffer(names[0]),
            }
        }
    }
}
