//! The buffers of a window: ours, or the host's own.

use glam::Vec4;

use super::{BufferShape, Device, SavedBuffer, accum::Accumulation};
use crate::{
    backend::{
        Blit, Frame, HostError, HostImage, RasterState, Rect, RenderbufferId, Target, Visual, WindowBuffer,
    },
    pixel::{Rgba8, Texels},
    types::{ClearMask, InternalFormat, Storage},
};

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

#[derive(Debug)]
pub(crate) struct Surface {
    pub size: [i32; 2],
    pub visual: Visual,
    /// The front and the back buffer.
    colors: [Option<HostImage>; 2],
    depth_stencil: HostImage,
    pub accum: Accumulation,
}

impl Surface {
    fn direct(size: [i32; 2], visual: Visual, depth_stencil: WindowBuffer) -> Self {
        let colors = [WindowBuffer::Front, WindowBuffer::Back].map(|buffer| Some(HostImage::Window(buffer)));
        Self {
            size,
            visual,
            colors,
            depth_stencil: HostImage::Window(depth_stencil),
            accum: Accumulation::default(),
        }
    }

    pub fn rect(&self) -> Rect {
        Rect { corner: [0, 0], size: self.size }
    }

    /// Whether it is the host's window itself.
    pub fn is_direct(&self) -> bool {
        matches!(self.depth_stencil, HostImage::Window(_))
    }

    /// Those that are ours: the colour buffers, and then the one of depths and stencil values.
    pub fn buffers(&self) -> impl Iterator<Item = (RenderbufferId, BufferShape)> + use<> {
        let (size, samples, color) = (self.size, self.visual.samples, self.visual.format());
        let colors = self.colors.into_iter().flatten().map(move |buffer| (buffer, color));
        let all = colors.chain([(self.depth_stencil, InternalFormat::Depth24Stencil8)]);
        all.filter_map(move |(image, format)| match image {
            HostImage::Buffer(buffer) => Some((buffer, BufferShape { format, size, samples })),
            _ => None,
        })
    }

    /// Takes the buffers that each of a fragment's colours goes to. An entry that names both must be the only one.
    pub fn frame(&self, outputs: &[Buffers]) -> Frame {
        let [front, back] = self.colors;
        let mut target = Target::of(None, Some(self.depth_stencil));
        for (output, buffers) in target.colors.iter_mut().zip(outputs) {
            *output = front.filter(|_| buffers.front).or(back.filter(|_| buffers.back));
        }
        let copies = outputs[0].front && outputs[0].back;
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
        Some(Surface::direct(self.surface_size(size).ok()?, visual, self.probe_window(visual)?))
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
        let (color, double_buffered) = (self.caps.storage(visual.format()), visual.double_buffered);
        let mut buffer = |storage| {
            let buffer = RenderbufferId::unique();
            self.create_renderbuffer(buffer);
            visual.samples = self.store_renderbuffer(buffer, storage, size, samples);
            HostImage::Buffer(buffer)
        };
        let colors = [Some(buffer(color)), double_buffered.then(|| buffer(color))];
        let surface = Surface {
            size,
            colors,
            depth_stencil: buffer(Storage::Depth24Stencil8),
            visual,
            accum: Accumulation::default(),
        };
        let whole = surface.frame(&[Buffers::FRONT, Buffers::BACK]).target;
        self.clear(whole, RasterState::default(), Some(Vec4::ZERO), Some(1.0), Some((0, u32::MAX)));
        Ok(surface)
    }

    pub fn delete_surface(&mut self, surface: &mut Surface) {
        self.delete_accumulation(surface);
        surface.buffers().for_each(|(buffer, _)| self.delete_renderbuffer(buffer));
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
        self.blit_images(colors_of(Buffers::BACK), colors_of(Buffers::FRONT), blit);
    }

    /// Buffers of ours with the pictures of a direct surface. Some drivers lose its front, so the caller may know better.
    pub fn copy_of_window(
        &mut self,
        window: &mut Surface,
        shown: Option<Vec<Rgba8>>,
    ) -> Result<Surface, HostError> {
        let ([front, back], rect) =
            ([Buffers::FRONT, Buffers::BACK].map(|it| window.frame(&[it])), window.rect());
        let shown =
            shown.filter(|pixels| pixels.len() == rect.area()).map(|pixels| Texels::Colors(pixels.into()));
        let pictures = [
            shown.unwrap_or_else(|| self.read_colors(front, rect)),
            self.read_colors(back, rect),
            Texels::Depths(self.read_depths(back, rect, ClearMask::DEPTH | ClearMask::STENCIL)),
        ];
        let own = self.create_surface(window.size.map(|side| side as u32), window.visual)?;
        for ((buffer, shape), texels) in own.buffers().zip(pictures) {
            self.load_buffer(buffer, shape, Some(&SavedBuffer(texels)));
        }
        Ok(Surface { accum: std::mem::take(&mut window.accum), ..own })
    }

    /// Gives the front buffer of a surface of ours the colours that the window system has there.
    pub fn load_front(&mut self, surface: &Surface, mut shown: Vec<Rgba8>) {
        // ES copies nothing into a multisampled buffer.
        let can_load =
            shown.len() == surface.rect().area() && (surface.visual.samples == 0 || self.caps.is_core());
        let Some((front, shape)) = surface.buffers().next().filter(|_| can_load) else { return };
        let ours = self.read_colors(surface.frame(&[Buffers::FRONT]), surface.rect()).into_colors();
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
            if self.caps.can_blit(&from, &to, &blit) {
                self.blit(from, to, blit);
            }
        }
    }
}
