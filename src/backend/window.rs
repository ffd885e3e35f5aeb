//! Surfaces without buffers of ours: the host's own window, which spares two copies of each frame, or the framebuffer
//! of a program in which we are embedded.

use glow::HasContext;

use super::{
    Blit, Buffers, Device, HostError, HostImage, Rect, SavedBuffer, Surface, Target, Visual,
    framebuffer::DRAW,
};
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
fn bits(gl: &glow::Context, buffer: u32, channel: u32) -> i32 {
    // SAFETY: see the module's note.
    let ask =
        |name| unsafe { gl.get_framebuffer_attachment_parameter_i32(glow::DRAW_FRAMEBUFFER, buffer, name) };
    if buffer == glow::NONE || ask(glow::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == 0 { 0 } else { ask(channel) }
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

    /// Takes the framebuffer that the host's owner has bound for the window, and tells what it has.
    pub(super) fn borrow_framebuffer(&mut self) -> (Visual, WindowBuffer) {
        use glow::*;
        self.forget();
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

    /// Gives the front buffer of a surface of ours the colours that the window system has there.
    pub fn load_front(&mut self, surface: &Surface, mut shown: Vec<Rgba8>) {
        // ES copies nothing into a multisampled buffer.
        let can_load =
            shown.len() == surface.rect().area() && (surface.visual.samples == 0 || self.caps.is_core());
        let Some((front, shape)) = surface.buffers().next().filter(|_| can_load) else { return };
        let ours = self.read_colors(&surface.frame(&[Buffers::FRONT]), surface.rect()).into_colors();
        shown.iter_mut().zip(&ours).for_each(|(shown, ours)| shown[3] = ours[3]);
        if shown != ours {
            self.load_buffer(front, shape, Some(&SavedBuffer(Texels::Colors(shown.into()))));
        }
    }

    /// Copies as much as fits between two surfaces of ours with one visual.
    pub fn copy_surface(&mut self, from: &Surface, to: &Surface) {
        let both = Rect { corner: [0, 0], size: [0, 1].map(|axis| from.size[axis].min(to.size[axis])) };
        let back = from.visual.double_buffered.then_some((Buffers::BACK, ClearMask::COLOR));
        let front = (Buffers::FRONT, ClearMask::COLOR | ClearMask::DEPTH | ClearMask::STENCIL);
        for (buffers, mask) in back.into_iter().chain([front]) {
            let ([from, to], blit) = ([from, to].map(|it| it.frame(&[buffers])), Blit::in_place(both, mask));
            if self.can_blit(&from, &to, &blit) {
                self.blit(&from, &to, &blit);
            }
        }
    }

    /// The window must be bound in that role.
    pub(super) fn choose_window_buffers(&self, gl: &glow::Context, role: usize, target: Target) {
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
