//! Reads the framebuffer and textures back. ES can read only colours, from a framebuffer, so there
//! everything else is first drawn into one.

use glam::Vec4;
use glow::{HasContext, PixelPackData, PixelUnpackData};

use super::{
    Blend, Buffers, Device, HostTexture, ImageAddress, RasterState, Surface, Target, Texels,
    framebuffer::{DEPTH_AND_STENCIL, DRAW, READ},
    program::Program,
};
use crate::{
    pixel::Rgba8,
    shader::{self, IMAGE_UNIT, Uniforms},
    state::{AttributeSet, Stencil},
    types::{BlendFactor, CompareFunc, TextureTarget},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub corner: [i32; 2],
    pub size: [i32; 2],
}

impl Rect {
    pub fn from_array([x, y, width, height]: [i32; 4]) -> Self {
        Self { corner: [x, y], size: [width, height] }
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

/// Reads from the bound framebuffer. `T` is one pixel of `format` and `kind`.
fn read<T: bytemuck::Pod>(gl: &glow::Context, rect: Rect, format: u32, kind: u32) -> Vec<T> {
    let mut pixels = vec![T::zeroed(); rect.area()];
    let [x, y, width, height] = rect.to_array();
    // SAFETY: see the module's note; there is a `T` for each pixel.
    unsafe {
        gl.read_pixels(
            x,
            y,
            width,
            height,
            format,
            kind,
            PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut pixels))),
        )
    };
    pixels
}

fn unpack_depth([low, middle, high, _]: Rgba8) -> f32 {
    u32::from_le_bytes([low, middle, high, 0]) as f32 / 0xFF_FFFF as f32
}

impl Device {
    /// Here and below, `rect` lies within the surface.
    pub fn read_colors(&mut self, surface: &Surface, buffers: Buffers, rect: Rect) -> Vec<Rgba8> {
        let gl = &*self.enter();
        self.read_from(gl, surface, buffers, rect, glow::COLOR_BUFFER_BIT);
        read(gl, rect, glow::RGBA, glow::UNSIGNED_BYTE)
    }

    pub fn read_depths(&mut self, surface: &Surface, rect: Rect) -> Vec<f32> {
        let gl = &*self.enter();
        self.read_from(gl, surface, Buffers::FRONT, rect, DEPTH_AND_STENCIL);
        if self.caps.is_core() {
            return read(gl, rect, glow::DEPTH_COMPONENT, glow::FLOAT);
        }
        let copy = self.copy_depth_stencil(gl, rect);
        let depths = self.draw_as_colors(gl, rect.size, copy, false);
        self.delete_texture(copy);
        depths.into_iter().map(unpack_depth).collect()
    }

    pub fn read_stencil(&mut self, surface: &Surface, rect: Rect) -> Vec<u8> {
        let gl = &*self.enter();
        self.read_from(gl, surface, Buffers::FRONT, rect, DEPTH_AND_STENCIL);
        if self.caps.is_core() {
            return read(gl, rect, glow::STENCIL_INDEX, glow::UNSIGNED_BYTE);
        }
        let copy = self.copy_depth_stencil(gl, rect);
        let values = self.draw_as_colors(gl, rect.size, copy, true);
        self.delete_texture(copy);
        values.into_iter().map(|color| color[0]).collect()
    }

    /// May change the texture's sampling, as may `read_texture_depths`.
    pub fn read_texture_colors(
        &mut self,
        image: ImageAddress,
        [width, height, depth]: [i32; 3],
    ) -> Vec<Rgba8> {
        let gl = &*self.enter();
        let (target, rect) = (image.open(gl), Rect { corner: [0, 0], size: [width, height] });
        if self.caps.is_core() {
            return read_image(gl, image, rect.area() * depth as usize, glow::RGBA, glow::UNSIGNED_BYTE);
        }
        isolate_level(gl, image);
        if target == glow::TEXTURE_2D {
            // Mesa cannot attach a level that does not match the others until something has sampled it.
            self.draw_as_colors(gl, [1, 1], image.texture, false);
        }
        self.attach(gl, READ, Target::default());
        self.known.targets[READ] = None;
        let (binding, point, handle) =
            (glow::READ_FRAMEBUFFER, glow::COLOR_ATTACHMENT0, Some(image.texture.handle));
        // SAFETY: see the module's note.
        let slice = |layer| unsafe {
            match target {
                glow::TEXTURE_3D => gl.framebuffer_texture_layer(binding, point, handle, image.level, layer),
                _ => gl.framebuffer_texture_2d(binding, point, target, handle, image.level),
            }
            gl.read_buffer(point);
            read::<Rgba8>(gl, rect, glow::RGBA, glow::UNSIGNED_BYTE)
        };
        (0..depth).flat_map(slice).collect()
    }

    pub fn read_texture_depths(&mut self, image: ImageAddress, [width, height, _]: [i32; 3]) -> Vec<f32> {
        let gl = &*self.enter();
        image.open(gl);
        if self.caps.is_core() {
            return read_image(
                gl,
                image,
                width as usize * height as usize,
                glow::DEPTH_COMPONENT,
                glow::FLOAT,
            );
        }
        isolate_level(gl, image);
        self.draw_as_colors(gl, [width, height], image.texture, false).into_iter().map(unpack_depth).collect()
    }

    /// Makes the draw framebuffer hold just this 2D texture.
    fn draw_to_texture(&mut self, gl: &glow::Context, point: u32, texture: HostTexture) {
        self.attach(gl, DRAW, Target::default());
        self.known.targets[DRAW] = None;
        // SAFETY: see the module's note.
        unsafe {
            gl.framebuffer_texture_2d(
                glow::DRAW_FRAMEBUFFER,
                point,
                glow::TEXTURE_2D,
                Some(texture.handle),
                0,
            )
        };
    }

    fn copy_depth_stencil(&mut self, gl: &glow::Context, rect: Rect) -> HostTexture {
        let copy = self.create_texture(TextureTarget::Texture2D);
        let (internal, [width, height]) = (glow::DEPTH24_STENCIL8 as i32, rect.size);
        // SAFETY: see the module's note.
        unsafe {
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                internal,
                width,
                height,
                0,
                glow::DEPTH_STENCIL,
                glow::UNSIGNED_INT_24_8,
                PixelUnpackData::Slice(None),
            );
        }
        self.draw_to_texture(gl, glow::DEPTH_STENCIL_ATTACHMENT, copy);
        self.blit(gl, rect, [0, 0], DEPTH_AND_STENCIL);
        copy
    }

    /// Depths come as three bytes. Stencil values are summed in red, from one pass for each bit.
    fn draw_as_colors(
        &mut self,
        gl: &glow::Context,
        [width, height]: [i32; 2],
        source: HostTexture,
        stencil: bool,
    ) -> Vec<Rgba8> {
        let rect = Rect { corner: [0, 0], size: [width, height] };
        let colors = self.create_texture(TextureTarget::Texture2D);
        let zeros = vec![[0; 4]; rect.area()];
        self.define_image(
            ImageAddress { texture: colors, face: 0, level: 0 },
            [width, height, 1],
            Texels::Colors(Some(&zeros)),
        );
        self.draw_to_texture(gl, glow::COLOR_ATTACHMENT0, colors);
        self.enable_arrays(gl, AttributeSet::default());
        (if stencil { self.image } else { source }).bind(gl, IMAGE_UNIT);

        let bits: &[u32] = if stencil { &[1, 2, 4, 8, 16, 32, 64, 128] } else { &[0] };
        // SAFETY: see the module's note.
        unsafe {
            let stencil_source = stencil.then_some(source.handle);
            gl.framebuffer_texture_2d(
                glow::DRAW_FRAMEBUFFER,
                glow::DEPTH_STENCIL_ATTACHMENT,
                glow::TEXTURE_2D,
                stencil_source,
                0,
            );
            gl.draw_buffers(&[glow::COLOR_ATTACHMENT0]);
            for &bit in bits {
                let test = Stencil {
                    func: CompareFunc::Equal,
                    reference: 255,
                    value_mask: bit,
                    ..Stencil::default()
                };
                let blend = Some(Blend::adding(BlendFactor::One, BlendFactor::One));
                self.set_raster(
                    gl,
                    &RasterState {
                        viewport: rect.to_array(),
                        stencil: Some(test),
                        blend,
                        ..RasterState::default()
                    },
                );
                self.use_readback_program(gl, bit);
                gl.draw_arrays(glow::TRIANGLES, 0, 3);
            }
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.framebuffers[DRAW]));
        }
        self.known.targets[READ] = None;
        let pixels = read(gl, rect, glow::RGBA, glow::UNSIGNED_BYTE);
        self.delete_texture(colors);
        pixels
    }

    fn use_readback_program(&mut self, gl: &glow::Context, stencil_bit: u32) {
        let mut uniforms = Uniforms::default();
        uniforms.vector("stencilBit", 0, Vec4::X * stencil_bit as f32);
        let program = self.programs.readback.get_or_insert_with(|| {
            Program::link(gl, &shader::readback(self.caps.dialect), &uniforms.names)
                .expect("the shader is valid ES 3.00")
        });
        self.known.program = Some(program.handle);
        // SAFETY: see the module's note.
        unsafe { gl.use_program(Some(program.handle)) };
        program.upload(gl, &uniforms, &[]);
    }
}

fn read_image<T: bytemuck::Pod>(
    gl: &glow::Context,
    image: ImageAddress,
    texels: usize,
    format: u32,
    kind: u32,
) -> Vec<T> {
    let mut pixels = vec![T::zeroed(); texels];
    // SAFETY: see the module's note; the caller counts the texels that it defined the image with.
    unsafe {
        gl.get_tex_image(
            image.open(gl),
            image.level,
            format,
            kind,
            PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut pixels))),
        )
    };
    pixels
}

/// Makes one level a complete texture by itself, which is read as it is stored.
fn isolate_level(gl: &glow::Context, image: ImageAddress) {
    for (name, value) in [
        (glow::TEXTURE_BASE_LEVEL, image.level as u32),
        (glow::TEXTURE_MAX_LEVEL, image.level as u32),
        (glow::TEXTURE_MIN_FILTER, glow::NEAREST),
        (glow::TEXTURE_MAG_FILTER, glow::NEAREST),
        (glow::TEXTURE_COMPARE_MODE, glow::NONE),
        (glow::TEXTURE_SWIZZLE_R, glow::RED),
    ] {
        image.texture.set(gl, name, value);
    }
}
