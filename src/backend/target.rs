//! Plain descriptions of what is drawn into and read from.

use glam::Vec2;

use super::{RenderbufferId, SeparateStencil, TextureId};
use crate::types::{ColorBuffer, InternalFormat, limits::DRAW_BUFFERS};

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

impl Visual {
    pub(crate) fn default_buffer(self) -> ColorBuffer {
        if self.double_buffered { ColorBuffer::Back } else { ColorBuffer::Front }
    }

    pub(crate) fn format(self) -> InternalFormat {
        if self.alpha { InternalFormat::Rgba8 } else { InternalFormat::Rgb8 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub corner: [i32; 2],
    pub size: [i32; 2],
}

impl Rect {
    pub fn from_array([x, y, width, height]: [i32; 4]) -> Self {
        Self { corner: [x, y], size: [width, height] }
    }

    /// The pixels that a box touches, as far as a framebuffer can have them.
    pub fn around([min, max]: [Vec2; 2]) -> Self {
        let [min, max] = [min.floor(), max.ceil()].map(|corner| corner.max(Vec2::ZERO).as_ivec2());
        Self { corner: min.into(), size: (max - min).into() }
    }

    pub fn to_array(self) -> [i32; 4] {
        [self.corner[0], self.corner[1], self.size[0], self.size[1]]
    }

    pub fn area(self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    pub fn intersect(self, other: Self) -> Option<Self> {
        let corner = [0, 1].map(|axis| self.corner[axis].max(other.corner[axis]));
        let end = |rect: Self, axis: usize| rect.corner[axis].saturating_add(rect.size[axis]);
        let size = [0, 1].map(|axis| end(self, axis).min(end(other, axis)).saturating_sub(corner[axis]));
        (size[0] > 0 && size[1] > 0).then_some(Self { corner, size })
    }
}

/// One image of a texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ImageAddress {
    pub texture: TextureId,
    pub face: usize,
    pub level: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WindowBuffer {
    Front,
    Back,
    /// Depths and stencil values, as in our own images.
    Packed,
    /// It lacks one of them, or has finer depths, so the host cannot copy between it and our images.
    Unpacked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HostImage {
    Buffer(RenderbufferId),
    /// With the slice, if it is a 3D one.
    Texture(ImageAddress, i32),
    /// A target has either only these, or none.
    Window(WindowBuffer),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Target {
    /// By the fragment shader's outputs. Reading takes the first.
    pub colors: [Option<HostImage>; DRAW_BUFFERS],
    pub depth_stencil: Option<HostImage>,
    pub separate_stencil: Option<SeparateStencil>,
    /// An image that is neither drawn to nor read, for a target without others: the host wants one.
    pub idle: Option<HostImage>,
}

impl Target {
    pub fn of(color: Option<HostImage>, depth_stencil: Option<HostImage>) -> Self {
        let mut target = Self { depth_stencil, ..Self::default() };
        target.colors[0] = color;
        target
    }

    /// How many colours a fragment needs.
    pub fn outputs(&self) -> usize {
        self.colors.iter().rposition(Option::is_some).map_or(1, |last| last + 1)
    }

    pub(super) fn images(&self) -> impl Iterator<Item = HostImage> + use<> {
        self.colors
            .into_iter()
            .chain([self.depth_stencil, self.separate_stencil.map(|it| it.image), self.idle])
            .flatten()
    }

    pub fn textures(&self) -> impl Iterator<Item = TextureId> + use<> {
        self.images().filter_map(|image| match image {
            HostImage::Texture(address, _) => Some(address.texture),
            HostImage::Buffer(_) | HostImage::Window(_) => None,
        })
    }

    pub(super) fn is_in_window(&self) -> bool {
        self.images().any(|image| matches!(image, HostImage::Window(_)))
    }

    pub(super) fn is_unpacked(&self) -> bool {
        self.depth_stencil == Some(HostImage::Window(WindowBuffer::Unpacked))
    }
}

/// A window's buffers or a framebuffer object, as a draw or a read sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub size: [i32; 2],
    pub visual: Visual,
    pub target: Target,
    /// Of the target's colour buffers.
    pub formats: [Option<InternalFormat>; DRAW_BUFFERS],
    /// Whether all colour buffers take a fragment's first colour.
    pub copies: bool,
}

impl Frame {
    /// That of the first colour buffer.
    pub fn format(&self) -> Option<InternalFormat> {
        self.formats.into_iter().flatten().next()
    }

    /// Whether colours may leave the range from 0 to 1.
    pub fn has_floats(&self) -> bool {
        self.formats.iter().flatten().any(|format| format.best_storage().is_float())
    }

    pub fn rect(&self) -> Rect {
        Rect { corner: [0, 0], size: self.size }
    }
}
