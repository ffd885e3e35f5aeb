//! The images that are drawn into. The host has only two framebuffer objects, one for drawing and one for
//! reading, and what is attached to them changes.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec4;
use glow::HasContext;

use super::{
    Device, HostTexture, ImageAddress, RasterState, Rect, SeparateStencil, Visual, named,
    window::WindowBuffer,
};
use crate::{
    state::StencilSide,
    types::{ClearMask, CompareFunc, InternalFormat, Storage, limits::DRAW_BUFFERS},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HostBuffer {
    handle: glow::Renderbuffer,
    /// Tells apart buffers that got the names of deleted ones.
    serial: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HostImage {
    Buffer(HostBuffer),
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
    pub(super) fn of(color: Option<HostImage>, depth_stencil: Option<HostImage>) -> Self {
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

    pub fn textures(&self) -> impl Iterator<Item = HostTexture> + use<> {
        self.images().filter_map(|image| match image {
            HostImage::Texture(address, _) => Some(address.texture),
            HostImage::Buffer(_) | HostImage::Window(_) => None,
        })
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

pub(super) const DRAW: usize = 0;
pub(super) const READ: usize = 1;
const BINDINGS: [u32; 2] = [glow::DRAW_FRAMEBUFFER, glow::READ_FRAMEBUFFER];

impl Storage {
    pub(super) fn host_format(self) -> u32 {
        match self {
            Self::Rgb8 => glow::RGB8,
            Self::Rgba8 => glow::RGBA8,
            Self::R16 => glow::R16,
            Self::Rgba16 => glow::RGBA16,
            Self::Srgb8Alpha8 => glow::SRGB8_ALPHA8,
            Self::Rgba16f => glow::RGBA16F,
            Self::Rgba32f => glow::RGBA32F,
            Self::Depth24Stencil8 => glow::DEPTH24_STENCIL8,
        }
    }
}

impl HostBuffer {
    pub(super) fn new(gl: &glow::Context) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        // SAFETY: see the module's note.
        let handle = named(unsafe { gl.create_renderbuffer() });
        Self { handle, serial: MADE.fetch_add(1, Ordering::Relaxed) }
    }

    /// Gives the number of samples that the host has chosen.
    pub(super) fn store(self, gl: &glow::Context, storage: Storage, size: [i32; 2], samples: i32) -> u8 {
        const TARGET: u32 = glow::RENDERBUFFER;
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_renderbuffer(TARGET, Some(self.handle));
            gl.renderbuffer_storage_multisample(TARGET, samples, storage.host_format(), size[0], size[1]);
            let samples = gl.get_renderbuffer_parameter_i32(TARGET, glow::RENDERBUFFER_SAMPLES);
            // A binding would keep it alive when another context deletes it.
            gl.bind_renderbuffer(TARGET, None);
            samples as u8
        }
    }
}

/// The host's two framebuffers. Before OpenGL 4.1 one is incomplete if it would draw to or read from a missing image,
/// even in the role that it is not bound in. So each has no buffer for the other role.
pub(super) fn create_pair(gl: &glow::Context) -> [glow::Framebuffer; 2] {
    // SAFETY: see the module's note.
    [(); 2].map(|()| unsafe {
        let framebuffer = named(gl.create_framebuffer());
        gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
        gl.draw_buffers(&[glow::NONE]);
        gl.read_buffer(glow::NONE);
        gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        framebuffer
    })
}

fn attach_image(gl: &glow::Context, binding: u32, point: u32, image: Option<HostImage>) {
    // SAFETY: see the module's note.
    unsafe {
        match image {
            None | Some(HostImage::Window(_)) => {
                gl.framebuffer_renderbuffer(binding, point, glow::RENDERBUFFER, None)
            }
            Some(HostImage::Buffer(buffer)) => {
                gl.framebuffer_renderbuffer(binding, point, glow::RENDERBUFFER, Some(buffer.handle))
            }
            Some(HostImage::Texture(address, slice)) => {
                let (handle, level) = (Some(address.texture.handle), address.level);
                match address.host_target() {
                    glow::TEXTURE_3D => gl.framebuffer_texture_layer(binding, point, handle, level, slice),
                    target => gl.framebuffer_texture_2d(binding, point, target, handle, level),
                }
            }
        }
    }
}

impl Device {
    pub fn create_buffer(&mut self) -> HostBuffer {
        self.stats.objects += 1;
        HostBuffer::new(&self.enter())
    }

    /// Gives the number of samples that the host has chosen.
    pub fn store_buffer(&mut self, buffer: HostBuffer, storage: Storage, size: [i32; 2], samples: i32) -> u8 {
        buffer.store(&self.enter(), storage, size, samples)
    }

    pub fn delete_buffer(&mut self, buffer: HostBuffer) {
        self.stats.objects -= 1;
        self.free_buffer(buffer);
    }

    pub(super) fn free_buffer(&mut self, buffer: HostBuffer) {
        let gl = &*self.enter();
        // A renderbuffer's memory is freed only once nothing has it attached.
        [DRAW, READ].into_iter().for_each(|role| self.attach(gl, role, Target::default()));
        // SAFETY: see the module's note.
        unsafe { gl.delete_renderbuffer(buffer.handle) };
    }

    pub(super) fn attach(&mut self, gl: &glow::Context, role: usize, target: Target) {
        if self.known.targets[role].replace(target) == Some(target) {
            return;
        }
        if target.is_in_window() {
            // SAFETY: see the module's note.
            unsafe { gl.bind_framebuffer(BINDINGS[role], self.window()) };
            return self.choose_window_buffers(gl, role, target);
        }
        let point = |output: usize| glow::COLOR_ATTACHMENT0 + output as u32;
        let used: [u32; DRAW_BUFFERS] =
            std::array::from_fn(|output| target.colors[output].map_or(glow::NONE, |_| point(output)));
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(BINDINGS[role], Some(self.framebuffers[role]));
            for (output, image) in target.colors.into_iter().enumerate() {
                attach_image(
                    gl,
                    BINDINGS[role],
                    point(output),
                    image.or(target.idle.filter(|_| output == 0)),
                );
            }
            attach_image(gl, BINDINGS[role], glow::DEPTH_STENCIL_ATTACHMENT, target.depth_stencil);
            match role {
                DRAW => gl.draw_buffers(&used[..target.outputs()]),
                _ => gl.read_buffer(used[0]),
            }
        }
    }

    pub(super) fn draw_to(&mut self, gl: &glow::Context, target: Target) {
        self.attach(gl, DRAW, target);
    }

    /// Whether the host can draw into these images together.
    pub fn accepts(&mut self, target: Target) -> bool {
        let gl = &*self.enter();
        self.draw_to(gl, target);
        // SAFETY: see the module's note.
        unsafe { gl.check_framebuffer_status(BINDINGS[DRAW]) == glow::FRAMEBUFFER_COMPLETE }
    }

    pub(super) fn can_draw_into(&mut self, storage: Storage) -> bool {
        let buffer = self.create_buffer();
        self.store_buffer(buffer, storage, [1, 1], 0);
        let accepts = self.accepts(Target::of(Some(HostImage::Buffer(buffer)), None));
        self.delete_buffer(buffer);
        // A host may refuse the format with an error, which is not the program's.
        if !accepts {
            self.take_error();
        }
        accepts
    }

    /// Of `raster`, the scissor, the colour mask and dithering apply. `stencil` is a value and a write mask.
    pub fn clear(
        &mut self,
        target: Target,
        raster: RasterState,
        color: Option<Vec4>,
        depth: Option<f32>,
        stencil: Option<(i32, u32)>,
    ) {
        let gl = &*self.enter();
        let sides = stencil.map(|(_, write_mask)| [StencilSide { write_mask, ..StencilSide::default() }; 2]);
        self.set_raster(
            gl,
            &RasterState { depth: Some((CompareFunc::Less, true)), stencil: sides, ..raster },
        );
        let mut mask = ClearMask::empty();
        // SAFETY: see the module's note.
        unsafe {
            if let Some(color) = color {
                gl.clear_color(color.x, color.y, color.z, color.w);
                mask |= ClearMask::COLOR;
            }
            if let Some(depth) = depth {
                gl.clear_depth(depth.into());
                mask |= ClearMask::DEPTH;
            }
            if let Some((value, _)) = stencil {
                gl.clear_stencil(value);
                mask |= ClearMask::STENCIL;
            }
            for (part, mask) in target.parts(mask) {
                self.draw_to(gl, part);
                gl.clear(mask.bits());
            }
        }
    }
}
