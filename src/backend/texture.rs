//! Textures on the host. Each has one of a few formats; a swizzle makes the legacy ones of them.

use std::borrow::Cow;

use bytemuck::cast_slice;
use glow::{HasContext, PixelUnpackData};

use super::{Device, Frame, Rect, named};
use crate::{
    pixel::Texels,
    render::shader::DESTINATION_UNIT,
    state::TexParams,
    types::{
        BaseFormat, ClearMask, CompareMode, Filter, GlEnum, InternalFormat, Storage, TextureTarget, Wrap,
        limits::DRAW_BUFFERS,
    },
};

/// Textures are changed on a unit that no shader reads, which leaves the others as they are known.
pub(super) const EDIT_UNIT: usize = DESTINATION_UNIT + DRAW_BUFFERS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HostTexture {
    pub(super) handle: glow::Texture,
    pub(super) target: u32,
}

/// One image of a texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ImageAddress {
    pub texture: HostTexture,
    pub face: usize,
    pub level: i32,
}

/// Texels as the host takes them.
struct Upload<'a> {
    format: u32,
    kind: u32,
    bytes: Option<Cow<'a, [u8]>>,
}

impl<'a> Upload<'a> {
    fn new(storage: Storage, size: [i32; 3], texels: Option<&'a Texels>, core: bool) -> Self {
        let (format, kind, texel) = match storage {
            Storage::Rgb8 if !core => (glow::RGB, glow::UNSIGNED_BYTE, 3),
            Storage::R16 => (glow::RED, glow::UNSIGNED_SHORT, 2),
            Storage::Rgba16 => (glow::RGBA, glow::UNSIGNED_SHORT, 8),
            Storage::Rgba16f | Storage::Rgba32f => (glow::RGBA, glow::FLOAT, 16),
            Storage::Depth24Stencil8 => (glow::DEPTH_STENCIL, glow::UNSIGNED_INT_24_8, 4),
            _ => (glow::RGBA, glow::UNSIGNED_BYTE, 4),
        };
        let bytes = texels.map(|texels| match texels {
            Texels::Colors(colors) if format == glow::RGB => {
                Cow::Owned(Vec::from_iter(colors.iter().map(|&[r, g, b, _]| [r, g, b])).into_flattened())
            }
            Texels::Colors(colors) => cast_slice(colors).into(),
            Texels::Shorts(shorts) if format == glow::RED => {
                Cow::Owned(Vec::from_iter(shorts.iter().map(|texel| texel[0].to_ne_bytes())).into_flattened())
            }
            Texels::Shorts(shorts) => cast_slice(shorts).into(),
            Texels::Floats(floats) => cast_slice(floats).into(),
            Texels::Depths(words) => cast_slice(words).into(),
        });
        let count: usize = size.iter().map(|&side| side as usize).product();
        assert!(bytes.as_ref().is_none_or(|bytes| bytes.len() == texel * count));
        Self { format, kind, bytes }
    }
}

impl HostTexture {
    /// A 1D texture is a 2D one of one row, because ES has none. Filters start as `GL_NEAREST`.
    pub(super) fn new(gl: &glow::Context, target: TextureTarget) -> Self {
        let target = match target {
            TextureTarget::Texture1D | TextureTarget::Rectangle => glow::TEXTURE_2D,
            _ => target.raw(),
        };
        // SAFETY: see the module's note.
        let texture = Self { handle: named(unsafe { gl.create_texture() }), target };
        texture.bind(gl, EDIT_UNIT);
        texture.set(gl, glow::TEXTURE_MIN_FILTER, glow::NEAREST);
        texture.set(gl, glow::TEXTURE_MAG_FILTER, glow::NEAREST);
        texture
    }

    pub(super) fn bind(self, gl: &glow::Context, unit: usize) {
        self.bind_on(gl, unit, &mut None);
    }

    /// `active` is the host's active unit, if that is known.
    #[inline]
    pub(super) fn bind_on(self, gl: &glow::Context, unit: usize, active: &mut Option<usize>) {
        // SAFETY: see the module's note.
        unsafe {
            if active.replace(unit) != Some(unit) {
                gl.active_texture(glow::TEXTURE0 + unit as u32);
            }
            gl.bind_texture(self.target, Some(self.handle));
        }
    }

    /// The texture must be the one bound last.
    pub(super) fn set(self, gl: &glow::Context, name: u32, value: u32) {
        // SAFETY: see the module's note.
        unsafe { gl.tex_parameter_i32(self.target, name, value as i32) };
    }
}

impl ImageAddress {
    /// Binds the texture for a change, and gives the target that names this image.
    pub(super) fn open(self, gl: &glow::Context) -> u32 {
        self.texture.bind(gl, EDIT_UNIT);
        self.host_target()
    }

    pub(super) fn host_target(self) -> u32 {
        match self.texture.target {
            glow::TEXTURE_CUBE_MAP => glow::TEXTURE_CUBE_MAP_POSITIVE_X + self.face as u32,
            target => target,
        }
    }
}

impl Device {
    pub fn create_texture(&mut self, target: TextureTarget) -> HostTexture {
        self.stats.objects += 1;
        HostTexture::new(&self.enter(), target)
    }

    pub fn delete_texture(&mut self, texture: HostTexture) {
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_texture(texture.handle) };
        self.known.textures = Default::default();
        for known in &mut self.known.targets {
            known.take_if(|target| target.textures().any(|attached| attached == texture));
        }
        self.stats.objects -= 1;
    }

    pub fn define_image(
        &mut self,
        image: ImageAddress,
        size: [i32; 3],
        storage: Storage,
        texels: Option<&Texels>,
    ) {
        let gl = self.enter();
        let Upload { format, kind, bytes } = Upload::new(storage, size, texels, self.caps.is_core());
        let (internal, data) = (storage.host_format() as i32, PixelUnpackData::Slice(bytes.as_deref()));
        let [width, height, depth] = size;
        // SAFETY: see the module's note; `Upload` checked the length.
        unsafe {
            match image.open(&gl) {
                glow::TEXTURE_3D => gl.tex_image_3d(
                    glow::TEXTURE_3D,
                    image.level,
                    internal,
                    width,
                    height,
                    depth,
                    0,
                    format,
                    kind,
                    data,
                ),
                target => {
                    gl.tex_image_2d(target, image.level, internal, width, height, 0, format, kind, data)
                }
            }
        }
    }

    pub fn update_image(
        &mut self,
        image: ImageAddress,
        [x, y, z]: [i32; 3],
        size: [i32; 3],
        storage: Storage,
        texels: &Texels,
    ) {
        let gl = self.enter();
        let Upload { format, kind, bytes } = Upload::new(storage, size, Some(texels), self.caps.is_core());
        let data = PixelUnpackData::Slice(bytes.as_deref());
        let [width, height, depth] = size;
        // SAFETY: see the module's note; `Upload` checked the length.
        unsafe {
            match image.open(&gl) {
                glow::TEXTURE_3D => gl.tex_sub_image_3d(
                    glow::TEXTURE_3D,
                    image.level,
                    x,
                    y,
                    z,
                    width,
                    height,
                    depth,
                    format,
                    kind,
                    data,
                ),
                target => gl.tex_sub_image_2d(target, image.level, x, y, width, height, format, kind, data),
            }
        }
    }

    /// ES copies no depths, and no colours into a texture with more channels than the framebuffer. Hosts
    /// differ in whether they encode what they copy into sRGB.
    pub fn can_copy(&self, frame: &Frame, to: InternalFormat) -> bool {
        let caps = &self.caps;
        let Some(from) = frame.format().filter(|_| to.has_colors()) else {
            return caps.is_core() && !frame.target.is_unpacked() && frame.target.separate_stencil.is_none();
        };
        let storages = [from, to].map(|format| caps.storage(format));
        let alike = storages[0] == storages[1] || storages == [Storage::Rgba8, Storage::Rgb8];
        matches!(from.base(), BaseFormat::Rgb | BaseFormat::Rgba)
            && !(caps.pads_alpha(from) && to.has_alpha())
            && !storages.contains(&Storage::Srgb8Alpha8)
            && (alike || caps.is_core())
    }

    /// `mask` names the buffers that the image takes its texels from.
    pub fn copy_to_image(
        &mut self,
        image: ImageAddress,
        [x, y, z]: [i32; 3],
        frame: &Frame,
        mask: ClearMask,
        from: Rect,
    ) {
        let gl = &*self.enter();
        self.read_from(gl, frame, from, mask);
        let Rect { corner: [left, bottom], size: [width, height] } = from;
        // SAFETY: see the module's note.
        unsafe {
            match image.open(gl) {
                glow::TEXTURE_3D => gl.copy_tex_sub_image_3d(
                    glow::TEXTURE_3D,
                    image.level,
                    x,
                    y,
                    z,
                    left,
                    bottom,
                    width,
                    height,
                ),
                target => gl.copy_tex_sub_image_2d(target, image.level, x, y, left, bottom, width, height),
            }
        }
    }

    /// Derives the levels below the base level that `set_sampling` gave.
    pub fn generate_mipmaps(&mut self, texture: HostTexture) {
        let gl = self.enter();
        texture.bind(&gl, EDIT_UNIT);
        // SAFETY: see the module's note.
        unsafe { gl.generate_mipmap(texture.target) };
    }

    pub fn set_sampling(
        &mut self,
        texture: HostTexture,
        target: TextureTarget,
        params: &TexParams,
        internal: InternalFormat,
    ) {
        let (gl, format) = (&*self.enter(), internal.base());
        texture.bind(gl, EDIT_UNIT);
        let is_depth = format == BaseFormat::DepthComponent;
        let compares = is_depth && params.compare_mode == CompareMode::RToTexture;
        // ES filters depths only after comparing them.
        let filter = |filter: Filter| match filter {
            _ if !is_depth || compares || self.caps.is_core() => filter,
            _ if filter.uses_mipmaps() => Filter::NearestMipmapNearest,
            _ => Filter::Nearest,
        };
        texture.set(gl, glow::TEXTURE_MIN_FILTER, filter(params.min_filter).raw());
        texture.set(gl, glow::TEXTURE_MAG_FILTER, filter(params.mag_filter).raw());

        // The shader clamps the coordinates of GL_CLAMP, and draws the border where the host cannot.
        let has_border = self.caps.borders && !params.emulates_border(target, true);
        let wraps = [
            (glow::TEXTURE_WRAP_S, params.wrap_s),
            (glow::TEXTURE_WRAP_T, params.wrap_t),
            (glow::TEXTURE_WRAP_R, params.wrap_r),
        ];
        for (axis, (name, wrap)) in wraps.into_iter().enumerate() {
            let wrap = match wrap {
                _ if axis >= target.dimensions() => Wrap::ClampToEdge,
                _ if has_border && params.reaches_border(wrap) => Wrap::ClampToBorder,
                Wrap::Clamp | Wrap::ClampToBorder => Wrap::ClampToEdge,
                _ => wrap,
            };
            texture.set(gl, name, wrap.raw());
        }

        texture.set(gl, glow::TEXTURE_BASE_LEVEL, params.base_level as u32);
        texture.set(gl, glow::TEXTURE_MAX_LEVEL, params.max_level.max(params.base_level) as u32);
        texture.set(
            gl,
            glow::TEXTURE_COMPARE_MODE,
            if compares { glow::COMPARE_REF_TO_TEXTURE } else { glow::NONE },
        );
        texture.set(gl, glow::TEXTURE_COMPARE_FUNC, params.compare_func.raw());
        let seen_as = match (is_depth, compares) {
            (true, false) => params.depth_mode,
            (true, true) => BaseFormat::Rgba,
            (false, _) => format,
        };
        let alpha = if is_depth && !compares { glow::RED } else { glow::ALPHA };
        let swizzle = seen_as.expand([glow::RED, glow::GREEN, glow::BLUE, alpha], glow::ZERO, glow::ONE);
        (glow::TEXTURE_SWIZZLE_R..).zip(swizzle).for_each(|(name, channel)| texture.set(gl, name, channel));
        // SAFETY: see the module's note; a colour has four numbers.
        unsafe {
            gl.tex_parameter_f32(texture.target, glow::TEXTURE_MIN_LOD, params.min_lod);
            gl.tex_parameter_f32(texture.target, glow::TEXTURE_MAX_LOD, params.max_lod);
            if self.caps.anisotropy > 1.0 {
                let most = params.max_anisotropy.min(self.caps.anisotropy);
                gl.tex_parameter_f32(texture.target, glow::TEXTURE_MAX_ANISOTROPY, most);
            }
            if self.caps.borders {
                gl.tex_parameter_f32_slice(
                    texture.target,
                    glow::TEXTURE_BORDER_COLOR,
                    params.border_color_for(internal).as_ref(),
                );
            }
        }
    }

    /// Sets the image that the next draw of a pixel rectangle shows.
    pub fn set_image(&mut self, [width, height]: [i32; 2], pixels: &Texels) {
        let storage = if matches!(pixels, Texels::Floats(_)) { Storage::Rgba32f } else { Storage::Rgba8 };
        let image = ImageAddress { texture: self.image, face: 0, level: 0 };
        self.define_image(image, [width, height, 1], storage, Some(pixels));
    }
}
