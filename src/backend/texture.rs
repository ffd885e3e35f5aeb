//! Textures on the host. Each has one of a few formats; a swizzle makes the legacy ones of them.

use std::borrow::Cow;

use bytemuck::cast_slice;
use glow::{HasContext, PixelUnpackData};

use super::{
    Backend, Frame, Glow, ImageAddress, Rect, TextureId,
    handles::{Name, RecentTextures, named},
};
use crate::{
    pixel::Texels,
    state::TexParams,
    types::{
        BaseFormat, ClearMask, CompareMode, Filter, GlEnum, InternalFormat, PixelFormat, Storage,
        TextureTarget, Wrap,
        limits::{DRAW_BUFFERS, TEXTURE_UNITS},
    },
};

/// The host's texture unit that holds shadow maps. The first eight are the program's.
pub(crate) const SHADOW_UNIT: usize = TEXTURE_UNITS;
/// The host's texture unit that holds the image of `glDrawPixels`, or the control points of `glEvalMesh`.
pub(crate) const IMAGE_UNIT: usize = SHADOW_UNIT + 1;
/// The first of the host's texture units that hold copies of the colour buffers, one for each draw buffer.
pub(crate) const DESTINATION_UNIT: usize = IMAGE_UNIT + 1;
/// A draw whose objects choose among textures has those in this many units, in place of all the above. Every host lets
/// a fragment shader read so many.
pub(crate) const TEXTURE_SLOTS: usize = 16;
const _: () = assert!(DESTINATION_UNIT + DRAW_BUFFERS <= TEXTURE_SLOTS);
/// The host's texture unit that holds the table of objects.
pub(crate) const TABLE_UNIT: usize = TEXTURE_SLOTS;
/// Textures are changed on a unit that no shader reads, which leaves the other bindings alone.
pub(super) const EDIT_UNIT: usize = TABLE_UNIT + 1;

#[derive(Clone, Copy)]
pub(super) struct Texture {
    pub name: glow::Texture,
    pub target: u32,
}

impl Name for Texture {
    const LOST: Self = Self { name: Name::LOST, target: glow::TEXTURE_2D };
}

impl Texture {
    pub fn image_target(self, face: usize) -> u32 {
        match self.target {
            glow::TEXTURE_CUBE_MAP => glow::TEXTURE_CUBE_MAP_POSITIVE_X + face as u32,
            target => target,
        }
    }

    /// The texture must be the one bound last.
    pub fn set(self, gl: &Glow, name: u32, value: u32) {
        // SAFETY: see the module's note.
        unsafe { gl.tex_parameter_i32(self.target, name, value as i32) };
    }
}

/// The host's texture bindings, as far as they are known.
#[derive(Default)]
pub(super) struct TextureUnits {
    names: RecentTextures,
    active: Option<usize>,
    bound: [Option<TextureId>; EDIT_UNIT + 1],
}

impl TextureUnits {
    /// Binds a texture and makes its unit the active one.
    #[inline]
    pub fn select(&mut self, gl: &Glow, unit: usize, id: TextureId) -> Texture {
        let texture = self.names.resolve(id);
        self.bound[unit] = Some(id);
        // SAFETY: see the module's note.
        unsafe {
            if self.active.replace(unit) != Some(unit) {
                gl.active_texture(glow::TEXTURE0 + unit as u32);
            }
            gl.bind_texture(texture.target, Some(texture.name));
        }
        texture
    }

    #[inline]
    pub fn bind(&mut self, gl: &Glow, unit: usize, id: TextureId) {
        if self.bound[unit] != Some(id) {
            self.select(gl, unit, id);
        }
    }

    /// A texture that is drawn into must not be bound for a sampler of the program, even one that is never read.
    pub fn unbind(&mut self, gl: &Glow, unit: usize) {
        (self.bound[unit], self.active) = (None, Some(unit));
        // SAFETY: see the module's note.
        unsafe {
            gl.active_texture(glow::TEXTURE0 + unit as u32);
            gl.bind_texture(glow::TEXTURE_2D, None);
        }
    }

    /// Binds the texture for a change, and gives the target that names the image.
    pub fn open(&mut self, gl: &Glow, image: ImageAddress) -> u32 {
        self.select(gl, EDIT_UNIT, image.texture).image_target(image.face)
    }

    /// A 1D texture is a 2D one of one row, because ES has none. Filters start as `GL_NEAREST`.
    pub fn create(&mut self, gl: &Glow, id: TextureId, target: TextureTarget) -> TextureId {
        let target = match target {
            TextureTarget::Texture1D | TextureTarget::Rectangle => glow::TEXTURE_2D,
            _ => target.raw(),
        };
        // SAFETY: see the module's note.
        id.register(Texture { name: named(unsafe { gl.create_texture() }), target });
        let texture = self.select(gl, EDIT_UNIT, id);
        texture.set(gl, glow::TEXTURE_MIN_FILTER, glow::NEAREST);
        texture.set(gl, glow::TEXTURE_MAG_FILTER, glow::NEAREST);
        id
    }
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
            Storage::R8 => (glow::RED, glow::UNSIGNED_BYTE, 1),
            _ if let Some(&Texels::Bytes(format, _)) = texels => (
                format.raw(),
                glow::UNSIGNED_BYTE,
                if matches!(format, PixelFormat::Rgb | PixelFormat::Bgr) { 3 } else { 4 },
            ),
            Storage::FloatBits => (glow::RGBA_INTEGER, glow::INT, 16),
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
            Texels::Colors(colors) if format == glow::RED => {
                Cow::Owned(colors.iter().map(|color| color[0]).collect())
            }
            Texels::Bytes(_, bytes) => Cow::Borrowed(&bytes[..]),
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

impl Backend {
    pub(super) fn create_texture(&mut self, texture: TextureId, target: TextureTarget) {
        let gl = self.enter();
        self.cache.textures.create(&gl, texture, target);
    }

    pub(super) fn delete_texture(&mut self, texture: TextureId) {
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_texture(texture.unregister().name) };
    }

    pub(super) fn define_image(
        &mut self,
        image: ImageAddress,
        size: [i32; 3],
        storage: Storage,
        texels: Option<&Texels>,
    ) {
        let gl = self.enter();
        let Upload { format, kind, bytes } = Upload::new(storage, size, texels, self.caps.is_core());
        let (internal, data) = (storage.host_format() as i32, PixelUnpackData::Slice(bytes.as_deref()));
        let ([width, height, depth], gl) = (size, gl.uploading(bytes.as_deref().map_or(0, <[u8]>::len)));
        // SAFETY: see the module's note; `Upload` checked the length.
        unsafe {
            match self.cache.textures.open(gl, image) {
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

    pub(super) fn update_image(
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
        let ([width, height, depth], gl) = (size, gl.uploading(bytes.as_deref().map_or(0, <[u8]>::len)));
        // SAFETY: see the module's note; `Upload` checked the length.
        unsafe {
            match self.cache.textures.open(gl, image) {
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

    pub(super) fn copy_to_image(
        &mut self,
        image: ImageAddress,
        [x, y, z]: [i32; 3],
        frame: Frame,
        mask: ClearMask,
        from: Rect,
    ) {
        let gl = &*self.enter();
        self.read_from(gl, &frame, from, mask);
        let Rect { corner: [left, bottom], size: [width, height] } = from;
        // SAFETY: see the module's note.
        unsafe {
            match self.cache.textures.open(gl, image) {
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

    pub(super) fn generate_mipmaps(&mut self, texture: TextureId) {
        let gl = self.enter();
        let texture = self.cache.textures.select(&gl, EDIT_UNIT, texture);
        // SAFETY: see the module's note.
        unsafe { gl.generate_mipmap(texture.target) };
    }

    pub(super) fn set_sampling(
        &mut self,
        texture: TextureId,
        target: TextureTarget,
        params: TexParams,
        internal: InternalFormat,
    ) {
        let (gl, format) = (&*self.enter(), internal.base());
        let texture = self.cache.textures.select(gl, EDIT_UNIT, texture);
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
}
