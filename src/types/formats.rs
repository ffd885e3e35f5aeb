//! What each internal format holds, and how it is kept.

use super::{BaseFormat, GlEnum, InternalFormat, consts::*};

/// How the host keeps an image. All depths and stencil values share one format, so any can be copied to any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Storage {
    R8,
    Rgb8,
    Rgba8,
    R16,
    Rgba16,
    Srgb8Alpha8,
    Rgba16f,
    Rgba32f,
    /// The bits of floats, as integers. Every host can draw into those, and bare ES cannot draw into floats.
    FloatBits,
    Depth24Stencil8,
}

impl Storage {
    pub fn is_float(self) -> bool {
        matches!(self, Self::Rgba16f | Self::Rgba32f)
    }

    /// Whether its colours have more than 8 bits a channel.
    pub fn is_deep(self) -> bool {
        self.is_float() || matches!(self, Self::R16 | Self::Rgba16)
    }

    pub fn has_alpha(self) -> bool {
        !matches!(self, Self::R8 | Self::Rgb8 | Self::R16)
    }

    /// Of each colour channel.
    pub fn bits(self) -> usize {
        match self {
            Self::R16 | Self::Rgba16 | Self::Rgba16f => 16,
            Self::Rgba32f => 32,
            _ => 8,
        }
    }

    pub fn component_type(self) -> u32 {
        if self.is_float() { FLOAT } else { UNSIGNED_NORMALIZED }
    }

    /// What a texel takes in the host's memory.
    pub fn bytes(self) -> usize {
        match self {
            Self::R8 => 1,
            Self::R16 => 2,
            Self::Rgba16 | Self::Rgba16f => 8,
            Self::Rgba32f | Self::FloatBits => 16,
            _ => 4,
        }
    }

    /// What a texel takes in ours, on its way there or back.
    pub fn staging_bytes(self) -> usize {
        if self.is_float() { 16 } else { self.bits() / 2 }
    }
}

impl InternalFormat {
    /// The channels that a shader sees. It sees no stencil values, so those count as depths.
    pub(crate) fn base(self) -> BaseFormat {
        match self.raw() {
            ALPHA | ALPHA4..=ALPHA16 | COMPRESSED_ALPHA | ALPHA16F_ARB | ALPHA32F_ARB => BaseFormat::Alpha,
            LUMINANCE | LUMINANCE4..=LUMINANCE16 | COMPRESSED_LUMINANCE => BaseFormat::Luminance,
            SLUMINANCE | SLUMINANCE8 | COMPRESSED_SLUMINANCE => BaseFormat::Luminance,
            LUMINANCE16F_ARB | LUMINANCE32F_ARB => BaseFormat::Luminance,
            LUMINANCE_ALPHA | LUMINANCE4_ALPHA4..=LUMINANCE16_ALPHA16 => BaseFormat::LuminanceAlpha,
            SLUMINANCE_ALPHA | SLUMINANCE8_ALPHA8 => BaseFormat::LuminanceAlpha,
            COMPRESSED_LUMINANCE_ALPHA | COMPRESSED_SLUMINANCE_ALPHA => BaseFormat::LuminanceAlpha,
            LUMINANCE_ALPHA16F_ARB | LUMINANCE_ALPHA32F_ARB => BaseFormat::LuminanceAlpha,
            INTENSITY..=INTENSITY16 | COMPRESSED_INTENSITY => BaseFormat::Intensity,
            INTENSITY16F_ARB | INTENSITY32F_ARB => BaseFormat::Intensity,
            RGB | R3_G3_B2 | RGB4..=RGB16 | COMPRESSED_RGB => BaseFormat::Rgb,
            SRGB | SRGB8 | COMPRESSED_SRGB | RGB16F_ARB | RGB32F_ARB => BaseFormat::Rgb,
            RGBA | RGBA2..=RGBA16 | COMPRESSED_RGBA => BaseFormat::Rgba,
            SRGB_ALPHA | SRGB8_ALPHA8 | COMPRESSED_SRGB_ALPHA | RGBA16F_ARB | RGBA32F_ARB => BaseFormat::Rgba,
            _ => BaseFormat::DepthComponent,
        }
    }

    /// What suits it on a host that has every storage.
    pub(crate) fn best_storage(self) -> Storage {
        match (self.raw(), self.base()) {
            (LUMINANCE12 | LUMINANCE16 | INTENSITY12 | INTENSITY16, _) => Storage::R16,
            (ALPHA12 | ALPHA16 | LUMINANCE12_ALPHA4..=LUMINANCE16_ALPHA16, _) => Storage::Rgba16,
            (RGB10..=RGB16 | RGB10_A2..=RGBA16, _) => Storage::Rgba16,
            (SRGB..=COMPRESSED_SLUMINANCE_ALPHA, _) => Storage::Srgb8Alpha8,
            (RGBA32F_ARB..=LUMINANCE_ALPHA32F_ARB, _) => Storage::Rgba32f,
            (RGBA16F_ARB..=LUMINANCE_ALPHA16F_ARB, _) => Storage::Rgba16f,
            (_, BaseFormat::DepthComponent) => Storage::Depth24Stencil8,
            (_, BaseFormat::Luminance | BaseFormat::Intensity) => Storage::R8,
            (_, BaseFormat::Rgb) => Storage::Rgb8,
            _ => Storage::Rgba8,
        }
    }

    /// Whether it has an alpha channel of its own.
    pub(crate) fn has_alpha(self) -> bool {
        matches!(self.base(), BaseFormat::Alpha | BaseFormat::LuminanceAlpha | BaseFormat::Rgba)
    }

    pub(crate) fn has_colors(self) -> bool {
        self.base() != BaseFormat::DepthComponent
    }

    pub(crate) fn has_depths(self) -> bool {
        matches!(
            self.raw(),
            DEPTH_COMPONENT | DEPTH_COMPONENT16..=DEPTH_COMPONENT32 | DEPTH_STENCIL | DEPTH24_STENCIL8
        )
    }

    pub(crate) fn has_stencil(self) -> bool {
        matches!(
            self.raw(),
            STENCIL_INDEX | STENCIL_INDEX1..=STENCIL_INDEX16 | DEPTH_STENCIL | DEPTH24_STENCIL8
        )
    }

    pub(crate) fn is_compressed(self) -> bool {
        matches!(self.raw(), COMPRESSED_ALPHA..=COMPRESSED_RGBA | COMPRESSED_SRGB..=COMPRESSED_SLUMINANCE_ALPHA)
    }

    /// The format that stands in for a compressed one, since nothing is kept compressed.
    pub(crate) fn uncompressed(self) -> Self {
        match self {
            Self::CompressedSrgb => Self::Srgb,
            Self::CompressedSrgbAlpha => Self::SrgbAlpha,
            Self::CompressedSluminance => Self::Sluminance,
            Self::CompressedSluminanceAlpha => Self::SluminanceAlpha,
            _ if self.is_compressed() => {
                Self::from_raw(self.base().raw()).expect("a base format is a format")
            }
            _ => self,
        }
    }

    /// The bits that are kept of each channel.
    pub(crate) fn bits(self, storage: Storage) -> ChannelBits {
        use BaseFormat::*;
        let of = |bases: &[BaseFormat]| if bases.contains(&self.base()) { storage.bits() } else { 0 };
        ChannelBits {
            rgb: of(&[Rgb, Rgba]),
            alpha: of(&[Alpha, LuminanceAlpha, Rgba]),
            luminance: of(&[Luminance, LuminanceAlpha]),
            intensity: of(&[Intensity]),
            depth: 24 * usize::from(self.has_depths()),
            stencil: 8 * usize::from(self.has_stencil()),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct ChannelBits {
    pub rgb: usize,
    pub alpha: usize,
    pub luminance: usize,
    pub intensity: usize,
    pub depth: usize,
    pub stencil: usize,
}

impl ChannelBits {
    /// Red, green, blue, alpha, depth and stencil.
    pub fn of_framebuffer(self) -> [usize; 6] {
        [self.rgb, self.rgb, self.rgb, self.alpha, self.depth, self.stencil]
    }
}

impl BaseFormat {
    /// What reading an image gives, by table 6.1: luminance and intensity come back as red alone.
    pub(crate) fn read_back<T: Copy>(self, [r, g, b, a]: [T; 4], zero: T, one: T) -> [T; 4] {
        match self {
            Self::Luminance | Self::Intensity => [r, zero, zero, one],
            Self::LuminanceAlpha => [r, zero, zero, a],
            other => other.expand([r, g, b, a], zero, one),
        }
    }
}
