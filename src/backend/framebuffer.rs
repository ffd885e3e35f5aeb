//! The images that are drawn into. The host has only two framebuffer objects, one for drawing and one for
//! reading, and what is attached to them changes.

use glam::Vec4;
use glow::HasContext;

use super::{Backend, Glow, HostImage, RasterState, RenderbufferId, Target, handles::named};
use crate::{
    state::StencilSide,
    types::{ClearMask, CompareFunc, Storage, limits::DRAW_BUFFERS},
};

pub(super) const DRAW: usize = 0;
pub(super) const READ: usize = 1;
const BINDINGS: [u32; 2] = [glow::DRAW_FRAMEBUFFER, glow::READ_FRAMEBUFFER];

impl Storage {
    pub(super) fn host_format(self) -> u32 {
        match self {
            Self::R8 => glow::R8,
            Self::FloatBits => glow::RGBA32I,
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

/// The host's two framebuffers. Before OpenGL 4.1 one is incomplete if it would draw to or read from a missing image,
/// even in the role that it is not bound in. So each has no buffer for the other role.
pub(super) fn create_pair(gl: &Glow) -> [glow::Framebuffer; 2] {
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

fn attach_image(gl: &Glow, binding: u32, point: u32, image: Option<HostImage>) {
    // SAFETY: see the module's note.
    unsafe {
        match image {
            None | Some(HostImage::Window(_)) => {
                gl.framebuffer_renderbuffer(binding, point, glow::RENDERBUFFER, None)
            }
            Some(HostImage::Buffer(buffer)) => {
                gl.framebuffer_renderbuffer(binding, point, glow::RENDERBUFFER, Some(buffer.resolve()))
            }
            Some(HostImage::Texture(address, slice)) => {
                let texture = address.texture.resolve();
                let (handle, level) = (Some(texture.name), address.level);
                match texture.image_target(address.face) {
                    glow::TEXTURE_3D => gl.framebuffer_texture_layer(binding, point, handle, level, slice),
                    target => gl.framebuffer_texture_2d(binding, point, target, handle, level),
                }
            }
        }
    }
}

impl Backend {
    pub(super) fn create_renderbuffer(&mut self, buffer: RenderbufferId) {
        // SAFETY: see the module's note.
        buffer.register(named(unsafe { self.enter().create_renderbuffer() }));
    }

    pub(super) fn store_renderbuffer(
        &mut self,
        buffer: RenderbufferId,
        storage: Storage,
        size: [i32; 2],
        samples: i32,
    ) -> u8 {
        const TARGET: u32 = glow::RENDERBUFFER;
        let gl = self.enter();
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_renderbuffer(TARGET, Some(buffer.resolve()));
            gl.renderbuffer_storage_multisample(TARGET, samples, storage.host_format(), size[0], size[1]);
            let samples = gl.get_renderbuffer_parameter_i32(TARGET, glow::RENDERBUFFER_SAMPLES);
            // A binding would keep it alive when another context deletes it.
            gl.bind_renderbuffer(TARGET, None);
            samples as u8
        }
    }

    pub(super) fn delete_renderbuffer(&mut self, buffer: RenderbufferId) {
        let gl = &*self.enter();
        // A renderbuffer's memory is freed only once nothing has it attached.
        [DRAW, READ].into_iter().for_each(|role| self.attach(gl, role, Target::default()));
        // SAFETY: see the module's note.
        unsafe { gl.delete_renderbuffer(buffer.unregister()) };
    }

    pub(super) fn attach(&mut self, gl: &Glow, role: usize, target: Target) {
        if self.cache.targets[role].replace(target) == Some(target) {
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

    pub(super) fn draw_to(&mut self, gl: &Glow, target: Target) {
        self.attach(gl, DRAW, target);
    }

    pub(super) fn accepts(&mut self, target: Target) -> bool {
        let gl = &*self.enter();
        self.draw_to(gl, target);
        // SAFETY: see the module's note.
        unsafe { gl.check_framebuffer_status(BINDINGS[DRAW]) == glow::FRAMEBUFFER_COMPLETE }
    }

    pub(super) fn can_draw_into(&mut self, storage: Storage) -> bool {
        let buffer = RenderbufferId::unique();
        self.create_renderbuffer(buffer);
        self.store_renderbuffer(buffer, storage, [1, 1], 0);
        let accepts = self.accepts(Target::of(Some(HostImage::Buffer(buffer)), None));
        self.delete_renderbuffer(buffer);
        // A host may refuse the format with an error, which is not the program's.
        if !accepts {
            self.take_error();
        }
        accepts
    }

    pub(super) fn clear(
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
