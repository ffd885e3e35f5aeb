//! The buffers of a window: ours, or the host's own.

use glam::Vec4;

use super::{
    Blit, BufferShape, Device, Frame, HostBuffer, HostError, HostImage, RasterState, Rect, Target,
    window::WindowBuffer,
};
use crate::types::{ClearMask, ColorBuffer, InternalFormat, Storage};

/// Which buffers a framebuffer has. Colours have 8 bits a channel, depths 24 and stencil values 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visual {
    /// Whether there is a back buffer, which `swap_buffers` brings to the front.
    pub double_buffered: bool,
    /// Samples per pixel, or 0 for no multisampling. The host may give another number.
    pub samples: u8,
    /// Whether alpha is stored.
    pub alpha: bool,
    /// Whether there is a depth buffer.
    pub depth: bool,
    /// Whether there is a stencil buffer.
    pub stencil: bool,
    /// Whether there is an accumulation buffer.
    pub accum: bool,
}

impl Default for Visual {
    /// One colour buffer, one sample, and every other buffer.
    fn default() -> Self {
        Self { double_buffered: false, samples: 0, alpha: true, depth: true, stencil: true, accum: true }
    }
}

/// A choice among the colour buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Buffers {
    pub front: bool,
    pub back: bool,
}

impl Buffers {
    pub const FRONT: Self = Self { front: true, back: false };
    pub const BACK: Self = Self { front: false, back: true };
}

impl Visual {
    pub(crate) fn default_buffer(self) -> ColorBuffer {
        if self.double_buffered { ColorBuffer::Back } else { ColorBuffer::Front }
    }

    pub(crate) fn format(self) -> InternalFormat {
        if self.alpha { InternalFormat::Rgba8 } else { InternalFormat::Rgb8 }
    }
}

#[derive(Debug)]
pub(crate) struct Surface {
    pub size: [i32; 2],
    pub visual: Visual,
    /// The front and the back buffer.
    colors: [Option<HostImage>; 2],
    depth_stencil: HostImage,
}

impl Surface {
    fn direct(size: [i32; 2], visual: Visual, depth_stencil: WindowBuffer) -> Self {
        let colors = [WindowBuffer::Front, WindowBuffer::Back].map(|buffer| Some(HostImage::Window(buffer)));
        Self { size, visual, colors, depth_stencil: HostImage::Window(depth_stencil) }
    }

    pub fn rect(&self) -> Rect {
        Rect { corner: [0, 0], size: self.size }
    }

    /// Whether it is the host's window itself.
    pub fn is_direct(&self) -> bool {
        matches!(self.depth_stencil, HostImage::Window(_))
    }

    /// Those that are ours: the colour buffers, and then the one of depths and stencil values.
    pub fn buffers(&self) -> impl Iterator<Item = (HostBuffer, BufferShape)> + use<> {
        let (size, samples, color) = (self.size, self.visual.samples, self.visual.format());
        let colors = self.colors.into_iter().flatten().map(move |buffer| (buffer, color));
        let all = colors.chain([(self.depth_stencil, InternalFormat::Depth24Stencil8)]);
        all.filter_map(move |(image, format)| match image {
            HostImage::Buffer(buffer) => Some((buffer, BufferShape { format, size, samples })),
            _ => None,
        })
    }

    /// With a choice for each of a fragment's colours. One of both buffers comes alone.
    pub fn frame(&self, choices: &[Buffers]) -> Frame {
        let [front, back] = self.colors;
        let mut target = Target::of(None, Some(self.depth_stencil));
        for (output, choice) in target.colors.iter_mut().zip(choices) {
            *output = front.filter(|_| choice.front).or(back.filter(|_| choice.back));
        }
        let copies = choices[0].front && choices[0].back;
        if copies {
            target.colors[1] = back;
        }
        let formats = target.colors.map(|image| image.map(|_| self.visual.format()));
        Frame { size: self.size, visual: self.visual, target, formats, copies }
    }
}

impl Device {
    /// A side of 0 becomes 1.
    pub fn surface_size(&self, size: [u32; 2]) -> Result<[i32; 2], HostError> {
        let limit = self.caps.framebuffer_size as u32;
        if size.iter().any(|&side| side > limit) {
            return Err(HostError::TooLarge { size, limit });
        }
        Ok(size.map(|side| side.max(1) as i32))
    }

    /// The host's current window as a surface, if it has the buffers for that.
    pub fn direct_surface(&mut self, size: [u32; 2], visual: Visual) -> Option<Surface> {
        Some(Surface::direct(self.surface_size(size).ok()?, visual, self.window_for(visual)?))
    }

    /// The framebuffer that is bound on the host, whatever its buffers are.
    pub fn borrowed_surface(&mut self, size: [u32; 2]) -> Surface {
        let (visual, depth_stencil) = self.borrow_framebuffer();
        let size = size.map(|side| side.clamp(1, self.caps.framebuffer_size as u32) as i32);
        Surface::direct(size, visual, depth_stencil)
    }

    /// Its buffers start out cleared.
    pub fn create_surface(&mut self, size: [u32; 2], mut visual: Visual) -> Result<Surface, HostError> {
        let size = self.surface_size(size)?;
        let samples = if visual.samples > 1 { self.caps.samples.min(visual.samples.into()) } else { 0 };
        let (gl, color, double_buffered) =
            (&*self.enter(), self.caps.storage(visual.format()), visual.double_buffered);
        let mut buffer = |storage| {
            let buffer = HostBuffer::new(gl);
            visual.samples = buffer.store(gl, storage, size, samples);
            HostImage::Buffer(buffer)
        };
        let colors = [Some(buffer(color)), double_buffered.then(|| buffer(color))];
        let surface = Surface { size, colors, depth_stencil: buffer(Storage::Depth24Stencil8), visual };
        let whole = surface.frame(&[Buffers::FRONT, Buffers::BACK]).target;
        self.clear(whole, RasterState::default(), Some(Vec4::ZERO), Some(1.0), Some((0, u32::MAX)));
        Ok(surface)
    }

    pub fn delete_surface(&mut self, surface: &Surface) {
        surface.buffers().for_each(|(buffer, _)| self.free_buffer(buffer));
    }

    /// Brings the back buffer to the front.
    pub fn swap(&mut self, surface: &mut Surface) {
        if surface.visual.samples > 0 && !self.caps.is_core() {
            // ES cannot copy into a multisampled buffer. GL leaves the back buffer undefined anyway.
            return surface.colors.reverse();
        }
        // A copy suits the many programs that read or add to the back buffer after a swap.
        let colors_of = |buffers| Target { depth_stencil: None, ..surface.frame(&[buffers]).target };
        let blit = Blit::in_place(surface.rect(), ClearMask::COLOR);
        let gl = &*self.enter();
        self.blit_between(gl, colors_of(Buffers::BACK), colors_of(Buffers::FRONT), &blit);
    }
}
