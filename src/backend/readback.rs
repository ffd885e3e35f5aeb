//! Reads the framebuffer and textures back. ES can read only colours, from a framebuffer, so there
//! everything else is first drawn into one.

use glam::{Vec2, Vec4};
use glow::{HasContext, PixelPackData};

use super::{
    Blend, Blit, Device, Frame, HostImage, ImageAddress, RasterState, Target, framebuffer::READ,
    program::Cover, split,
};
use crate::{
    pixel::{Rgba8, Texels},
    render::shader::{IMAGE_UNIT, Uniforms},
    state::{AttributeSet, StencilSide},
    types::{BlendFactor, ClearMask, CompareFunc, Storage, TextureTarget},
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

impl Device {
    /// Here and below, `rect` lies within the frame.
    pub fn read_colors(&mut self, frame: &Frame, rect: Rect) -> Texels<'static> {
        let gl = &*self.enter();
        self.read_from(gl, frame, rect, ClearMask::COLOR);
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

    /// Those of an owner's format cannot be copied to ours, and only core reads them in place.
    pub fn can_read_depths(&self, frame: &Frame) -> bool {
        !frame.target.is_unpacked() || (self.caps.is_core() && frame.visual.samples == 0)
    }

    /// Each word holds a depth and a stencil value, but only those in `wanted` are to be trusted.
    pub fn read_depths(&mut self, frame: &Frame, rect: Rect, wanted: ClearMask) -> Vec<u32> {
        let (gl, both) = (&*self.enter(), ClearMask::DEPTH | ClearMask::STENCIL);
        if frame.target.separate_stencil.is_some() {
            let mut words = vec![0; rect.area()];
            for mask in split::masks(wanted, true) {
                let bits = if mask == ClearMask::STENCIL { 0xFF } else { !0xFF };
                let part = self.read_depths(&frame.part(mask), rect, mask);
                words.iter_mut().zip(part).for_each(|(word, own)| *word |= own & bits);
            }
            return words;
        }
        self.read_from(gl, frame, rect, both);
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
        let copy = self.create_image(rect.size, Storage::Depth24Stencil8);
        self.draw_to(gl, Target::of(None, Some(HostImage::Texture(copy, 0))));
        self.blit_bound(gl, &Blit::moving(rect, [0, 0], both));
        let words = self.draw_as_colors(gl, rect.size, copy, wanted);
        self.delete_texture(copy.texture);
        words
    }

    /// May change the texture's sampling. `wanted` is as for `read_depths`.
    pub fn read_texture(
        &mut self,
        image: ImageAddress,
        [width, height, depth]: [i32; 3],
        storage: Storage,
        wanted: ClearMask,
    ) -> Texels<'static> {
        let gl = &*self.enter();
        let (target, rect) = (image.open(gl), Rect { corner: [0, 0], size: [width, height] });
        let count = rect.area() * depth as usize;
        if self.caps.is_core() {
            return match storage {
                Storage::Depth24Stencil8 => {
                    Texels::Depths(read_image(gl, image, count, glow::DEPTH_STENCIL, glow::UNSIGNED_INT_24_8))
                }
                _ if storage.is_float() => {
                    Texels::Floats(read_image(gl, image, count, glow::RGBA, glow::FLOAT))
                }
                _ if storage.is_deep() => {
                    Texels::Shorts(read_image(gl, image, count, glow::RGBA, glow::UNSIGNED_SHORT))
                }
                _ => Texels::Colors(read_image(gl, image, count, glow::RGBA, glow::UNSIGNED_BYTE).into()),
            };
        }
        isolate_level(gl, image);
        if storage == Storage::Depth24Stencil8 {
            return Texels::Depths(self.draw_as_colors(gl, rect.size, image, wanted | ClearMask::DEPTH));
        }
        if target == glow::TEXTURE_2D {
            // Mesa cannot attach a level that does not match the others until something has sampled it.
            self.draw_as_colors(gl, [1, 1], image, ClearMask::DEPTH);
        }
        let mut attach = |slice| {
            self.known.targets[READ] = None;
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
        let image =
            ImageAddress { texture: self.create_texture(TextureTarget::Texture2D), face: 0, level: 0 };
        self.define_image(image, [width, height, 1], storage, None);
        image
    }

    /// A depth is drawn as green, blue and alpha. A stencil value is summed in red, in a pass for each bit.
    fn draw_as_colors(
        &mut self,
        gl: &glow::Context,
        size: [i32; 2],
        source: ImageAddress,
        wanted: ClearMask,
    ) -> Vec<u32> {
        let (rect, paused) = (Rect { corner: [0, 0], size }, self.pause_query());
        let colors = self.create_image(size, Storage::Rgba8);
        let target = Target::of(Some(HostImage::Texture(colors, 0)), None);
        self.clear(target, RasterState::default(), Some(Vec4::ZERO), None, None);
        self.known.vertices.enable(gl, AttributeSet::default());
        for bit in [0, 1, 2, 4, 8, 16, 32, 64, 128] {
            let (aspect, sampled, tested) = match bit {
                0 => (ClearMask::DEPTH, source.texture, None),
                _ => (ClearMask::STENCIL, self.image, Some(HostImage::Texture(source, 0))),
            };
            if !wanted.contains(aspect) {
                continue;
            }
            sampled.bind(gl, IMAGE_UNIT);
            self.draw_to(gl, Target { depth_stencil: tested, ..target });
            let test = StencilSide {
                func: CompareFunc::Equal,
                reference: 255,
                value_mask: bit,
                ..Default::default()
            };
            let (viewport, blend) =
                (rect.to_array(), Some(Blend::adding(BlendFactor::One, BlendFactor::One)));
            self.set_raster(
                gl,
                &RasterState { viewport, stencil: Some([test; 2]), blend, ..Default::default() },
            );
            let mut uniforms = Uniforms::default();
            uniforms.vector("stencilBit", 0, Vec4::X * bit as f32);
            self.cover(gl, Cover::Readback, &uniforms);
        }
        self.attach(gl, READ, target);
        let pixels = read(gl, rect, glow::RGBA, glow::UNSIGNED_BYTE);
        self.delete_texture(colors.texture);
        self.resume_query(paused);
        pixels.into_iter().map(u32::from_le_bytes).collect()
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
