//! Reads the framebuffer and textures back. ES can read only colours, from a framebuffer, so there
//! everything else is first drawn into one.

use glam::Vec4;
use glow::{HasContext, PixelPackData};

use super::{
    Backend, Blend, Blit, Frame, Glow, HostImage, IMAGE_UNIT, ImageAddress, RasterState, Rect, Target,
    TextureId, framebuffer::READ, program::Fullscreen, split, texture::Texture,
};
use crate::{
    pixel::{Rgba8, Texels},
    state::StencilSide,
    types::{BlendFactor, ClearMask, CompareFunc, Storage, TextureTarget},
};

/// Reads from the bound framebuffer. `T` is one pixel of `format` and `kind`.
fn read<T: bytemuck::Pod>(gl: &Glow, rect: Rect, format: u32, kind: u32) -> Vec<T> {
    let mut pixels = vec![T::zeroed(); rect.area()];
    let [x, y, width, height] = rect.to_array();
    // SAFETY: see the module's note; there is a `T` for each pixel.
    unsafe {
        gl.waiting().read_pixels(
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

impl Backend {
    pub(super) fn read_colors(&mut self, frame: Frame, rect: Rect) -> Texels<'static> {
        let gl = &*self.enter();
        // Without this, what llvmpipe reads can depend on the timing of its threads.
        if self.caps.renderer.contains("llvmpipe") {
            // SAFETY: see the module's note.
            unsafe { self.gl.finish() };
        }
        self.read_from(gl, &frame, rect, ClearMask::COLOR);
        match frame.format().map(|format| self.caps.storage(format)) {
            Some(Storage::Rgba16f | Storage::Rgba32f) => {
                Texels::Floats(read(gl, rect, glow::RGBA, glow::FLOAT))
            }
            Some(Storage::R16 | Storage::Rgba16) => {
                Texels::Shorts(read(gl, rect, glow::RGBA, glow::UNSIGNED_SHORT))
            }
            _ => Texels::Colors(read(gl, rect, glow::RGBA, glow::UNSIGNED_BYTE).into()),
        }
    }

    pub(super) fn read_depths(&mut self, frame: Frame, rect: Rect, wanted: ClearMask) -> Vec<u32> {
        let (gl, both) = (&*self.enter(), ClearMask::DEPTH | ClearMask::STENCIL);
        if frame.target.separate_stencil.is_some() {
            let mut words = vec![0; rect.area()];
            for mask in split::masks(wanted, true) {
                let bits = if mask == ClearMask::STENCIL { 0xFF } else { !0xFF };
                let part = self.read_depths(frame.part(mask), rect, mask);
                words.iter_mut().zip(part).for_each(|(word, own)| *word |= own & bits);
            }
            return words;
        }
        self.read_from(gl, &frame, rect, both);
        if frame.target.is_unpacked() {
            let mut words = vec![0; rect.area()];
            if frame.visual.depth {
                words = read(gl, rect, glow::DEPTH_COMPONENT, glow::UNSIGNED_INT);
            }
            let values: Vec<u8> = match frame.visual.stencil {
                true => read(gl, rect, glow::STENCIL_INDEX, glow::UNSIGNED_BYTE),
                false => vec![0; rect.area()],
            };
            return words
                .into_iter()
                .zip(values)
                .map(|(word, value)| word & !0xFF | u32::from(value))
                .collect();
        }
        if self.caps.is_core() {
            return read(gl, rect, glow::DEPTH_STENCIL, glow::UNSIGNED_INT_24_8);
        }
        let colors = self.create_image(rect.size, Storage::Rgba8);
        self.copy_depths_as_colors(colors, frame, rect, wanted);
        self.take_words(gl, colors, rect.size)
    }

    pub(super) fn copy_depths_as_colors(
        &mut self,
        colors: ImageAddress,
        frame: Frame,
        rect: Rect,
        wanted: ClearMask,
    ) {
        let (copy, both) =
            (self.create_image(rect.size, Storage::Depth24Stencil8), ClearMask::DEPTH | ClearMask::STENCIL);
        let gl = &*self.enter();
        self.read_from(gl, &frame, rect, both);
        self.draw_to(gl, Target::of(None, Some(HostImage::Texture(copy, 0))));
        self.blit_bound(gl, &Blit::moving(rect, [0, 0], both));
        self.draw_as_colors(gl, colors, rect.size, copy, wanted);
        self.delete_texture(copy.texture);
    }

    /// Reads an image of `Rgba8`, and deletes it.
    fn take_words(&mut self, gl: &Glow, colors: ImageAddress, size: [i32; 2]) -> Vec<u32> {
        self.attach(gl, READ, Target::of(Some(HostImage::Texture(colors, 0)), None));
        let pixels = read(gl, Rect { corner: [0, 0], size }, glow::RGBA, glow::UNSIGNED_BYTE);
        self.delete_texture(colors.texture);
        pixels.into_iter().map(u32::from_le_bytes).collect()
    }

    fn read_as_colors(
        &mut self,
        gl: &Glow,
        size: [i32; 2],
        source: ImageAddress,
        wanted: ClearMask,
    ) -> Vec<u32> {
        let colors = self.create_image(size, Storage::Rgba8);
        self.draw_as_colors(gl, colors, size, source, wanted);
        self.take_words(gl, colors, size)
    }

    pub(super) fn read_float_bits(&mut self, image: ImageAddress, size: [i32; 2]) -> Vec<Vec4> {
        let gl = &*self.enter();
        self.attach(gl, READ, Target::of(Some(HostImage::Texture(image, 0)), None));
        read(gl, Rect { corner: [0, 0], size }, glow::RGBA_INTEGER, glow::INT)
    }

    pub(super) fn read_texture(
        &mut self,
        image: ImageAddress,
        [width, height, depth]: [i32; 3],
        storage: Storage,
        wanted: ClearMask,
    ) -> Texels<'static> {
        let gl = &*self.enter();
        let (target, rect) =
            (self.cache.textures.open(gl, image), Rect { corner: [0, 0], size: [width, height] });
        let count = rect.area() * depth as usize;
        if self.caps.is_core() {
            return match storage {
                Storage::Depth24Stencil8 => Texels::Depths(read_image(
                    gl,
                    (target, image.level),
                    count,
                    glow::DEPTH_STENCIL,
                    glow::UNSIGNED_INT_24_8,
                )),
                _ if storage.is_float() => {
                    Texels::Floats(read_image(gl, (target, image.level), count, glow::RGBA, glow::FLOAT))
                }
                _ if storage.is_deep() => Texels::Shorts(read_image(
                    gl,
                    (target, image.level),
                    count,
                    glow::RGBA,
                    glow::UNSIGNED_SHORT,
                )),
                _ => Texels::Colors(
                    read_image(gl, (target, image.level), count, glow::RGBA, glow::UNSIGNED_BYTE).into(),
                ),
            };
        }
        isolate_level(gl, image.texture.resolve(), image.level as u32);
        if storage == Storage::Depth24Stencil8 {
            return Texels::Depths(self.read_as_colors(gl, rect.size, image, wanted | ClearMask::DEPTH));
        }
        if target == glow::TEXTURE_2D {
            // Mesa cannot attach a level that does not match the others until something has sampled it.
            self.read_as_colors(gl, [1, 1], image, ClearMask::DEPTH);
        }
        let mut attach = |slice| {
            self.cache.targets[READ] = None;
            self.attach(gl, READ, Target::of(Some(HostImage::Texture(image, slice)), None));
        };
        let slices = (0..depth).inspect(|&slice| attach(slice));
        match storage.is_deep() {
            true => Texels::Shorts(
                slices.flat_map(|_| read(gl, rect, glow::RGBA, glow::UNSIGNED_SHORT)).collect(),
            ),
            false => Texels::Colors(
                slices.flat_map(|_| read::<Rgba8>(gl, rect, glow::RGBA, glow::UNSIGNED_BYTE)).collect(),
            ),
        }
    }

    pub(super) fn create_image(&mut self, [width, height]: [i32; 2], storage: Storage) -> ImageAddress {
        let image = ImageAddress { texture: TextureId::unique(), face: 0, level: 0 };
        self.create_texture(image.texture, TextureTarget::Texture2D);
        self.define_image(image, [width, height, 1], storage, None);
        image
    }

    /// A depth is drawn as green, blue and alpha. A stencil value is summed in red, in a pass for each bit.
    fn draw_as_colors(
        &mut self,
        gl: &Glow,
        colors: ImageAddress,
        size: [i32; 2],
        source: ImageAddress,
        wanted: ClearMask,
    ) {
        let (rect, paused) = (Rect { corner: [0, 0], size }, self.pause_query());
        let target = Target::of(Some(HostImage::Texture(colors, 0)), None);
        self.clear(target, RasterState::default(), Some(Vec4::ZERO), None, None);
        // A pass that tests the stencil values must not also have their image bound for sampling.
        let unused = self.create_image([1, 1], Storage::Rgba8).texture;
        for bit in [0, 1, 2, 4, 8, 16, 32, 64, 128] {
            let (aspect, sampled, tested) = match bit {
                0 => (ClearMask::DEPTH, source.texture, None),
                _ => (ClearMask::STENCIL, unused, Some(HostImage::Texture(source, 0))),
            };
            if !wanted.contains(aspect) {
                continue;
            }
            self.cache.textures.select(gl, IMAGE_UNIT, sampled);
            self.draw_to(gl, Target { depth_stencil: tested, ..target });
            let test = StencilSide {
                func: CompareFunc::Equal,
                reference: 255,
                value_mask: bit,
                ..Default::default()
            };
            let blend = Some(Blend::adding(BlendFactor::One, BlendFactor::One));
            self.set_raster(
                gl,
                &RasterState { stencil: Some([test; 2]), blend, ..RasterState::covering(rect) },
            );
            self.draw_fullscreen(gl, Fullscreen::Readback, &[Vec4::X * bit as f32]);
        }
        self.delete_texture(unused);
        self.resume_query(paused);
    }
}

fn read_image<T: bytemuck::Pod>(
    gl: &Glow,
    (target, level): (u32, i32),
    texels: usize,
    format: u32,
    kind: u32,
) -> Vec<T> {
    let mut pixels = vec![T::zeroed(); texels];
    // SAFETY: see the module's note; the caller counts the texels that it defined the image with.
    unsafe {
        gl.waiting().get_tex_image(
            target,
            level,
            format,
            kind,
            PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut pixels))),
        )
    };
    pixels
}

/// Makes one level a complete texture by itself, which is read as it is stored.
fn isolate_level(gl: &Glow, texture: Texture, level: u32) {
    for (name, value) in [
        (glow::TEXTURE_BASE_LEVEL, level),
        (glow::TEXTURE_MAX_LEVEL, level),
        (glow::TEXTURE_MIN_FILTER, glow::NEAREST),
        (glow::TEXTURE_MAG_FILTER, glow::NEAREST),
        (glow::TEXTURE_COMPARE_MODE, glow::NONE),
        (glow::TEXTURE_SWIZZLE_R, glow::RED),
    ] {
        texture.set(gl, name, value);
    }
}
