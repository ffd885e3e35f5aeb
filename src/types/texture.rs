//! Enums of texturing.

gl_enum! {
    /// A kind of texture. Where a unit has several enabled, a cube map wins, then 3D, a rectangle, 2D and 1D.
    /// A rectangle's coordinates count texels, and it has no mipmaps and does not repeat.
    TextureTarget {
        Texture1D = TEXTURE_1D, Texture2D = TEXTURE_2D, Texture3D = TEXTURE_3D, CubeMap = TEXTURE_CUBE_MAP,
        Rectangle = TEXTURE_RECTANGLE_ARB,
    }

    /// Where an image goes: a texture, a face of a cube map, or a proxy that only checks the size.
    ImageTarget {
        Texture1D = TEXTURE_1D, Texture2D = TEXTURE_2D, Texture3D = TEXTURE_3D,
        PositiveX = TEXTURE_CUBE_MAP_POSITIVE_X, NegativeX = TEXTURE_CUBE_MAP_NEGATIVE_X,
        PositiveY = TEXTURE_CUBE_MAP_POSITIVE_Y, NegativeY = TEXTURE_CUBE_MAP_NEGATIVE_Y,
        PositiveZ = TEXTURE_CUBE_MAP_POSITIVE_Z, NegativeZ = TEXTURE_CUBE_MAP_NEGATIVE_Z,
        Proxy1D = PROXY_TEXTURE_1D, Proxy2D = PROXY_TEXTURE_2D, Proxy3D = PROXY_TEXTURE_3D,
        ProxyCubeMap = PROXY_TEXTURE_CUBE_MAP, Rectangle = TEXTURE_RECTANGLE_ARB,
        ProxyRectangle = PROXY_TEXTURE_RECTANGLE_ARB,
    }

    /// One of the eight texture units.
    TextureUnit {
        T0 = TEXTURE0, T1 = TEXTURE1, T2 = TEXTURE2, T3 = TEXTURE3, T4 = TEXTURE4, T5 = TEXTURE5,
        T6 = TEXTURE6, T7 = TEXTURE7,
    }

    /// What `tex_parameter` sets.
    TexParam {
        MinFilter = TEXTURE_MIN_FILTER, MagFilter = TEXTURE_MAG_FILTER, WrapS = TEXTURE_WRAP_S,
        WrapT = TEXTURE_WRAP_T, WrapR = TEXTURE_WRAP_R, BorderColor = TEXTURE_BORDER_COLOR,
        Priority = TEXTURE_PRIORITY, MinLod = TEXTURE_MIN_LOD, MaxLod = TEXTURE_MAX_LOD,
        BaseLevel = TEXTURE_BASE_LEVEL, MaxLevel = TEXTURE_MAX_LEVEL, LodBias = TEXTURE_LOD_BIAS,
        CompareMode = TEXTURE_COMPARE_MODE, CompareFunc = TEXTURE_COMPARE_FUNC,
        DepthMode = DEPTH_TEXTURE_MODE, GenerateMipmap = GENERATE_MIPMAP,
        MaxAnisotropy = TEXTURE_MAX_ANISOTROPY_EXT,
    }

    /// How texels are chosen and mixed.
    Filter {
        Nearest = NEAREST, Linear = LINEAR, NearestMipmapNearest = NEAREST_MIPMAP_NEAREST,
        LinearMipmapNearest = LINEAR_MIPMAP_NEAREST, NearestMipmapLinear = NEAREST_MIPMAP_LINEAR,
        LinearMipmapLinear = LINEAR_MIPMAP_LINEAR,
    }

    /// What lies outside the coordinates 0 to 1.
    Wrap {
        Repeat = REPEAT, Clamp = CLAMP, ClampToEdge = CLAMP_TO_EDGE, ClampToBorder = CLAMP_TO_BORDER,
        MirroredRepeat = MIRRORED_REPEAT,
    }

    /// Whether a depth texture gives depths, or the results of comparing them with r.
    CompareMode { None = NONE, RToTexture = COMPARE_R_TO_TEXTURE }

    /// The channels that a texture keeps. Three of them are the values of [`TexParam::DepthMode`].
    BaseFormat {
        Alpha = ALPHA, Luminance = LUMINANCE, LuminanceAlpha = LUMINANCE_ALPHA, Intensity = INTENSITY,
        Rgb = RGB, Rgba = RGBA, DepthComponent = DEPTH_COMPONENT,
    }

    /// The channels that a texture or a renderbuffer keeps, with a wish for their precision.
    InternalFormat {
        Alpha = ALPHA, Alpha4 = ALPHA4, Alpha8 = ALPHA8, Alpha12 = ALPHA12, Alpha16 = ALPHA16,
        CompressedAlpha = COMPRESSED_ALPHA, Luminance = LUMINANCE, Luminance4 = LUMINANCE4,
        Luminance8 = LUMINANCE8, Luminance12 = LUMINANCE12, Luminance16 = LUMINANCE16,
        CompressedLuminance = COMPRESSED_LUMINANCE, LuminanceAlpha = LUMINANCE_ALPHA,
        Luminance4Alpha4 = LUMINANCE4_ALPHA4, Luminance6Alpha2 = LUMINANCE6_ALPHA2,
        Luminance8Alpha8 = LUMINANCE8_ALPHA8, Luminance12Alpha4 = LUMINANCE12_ALPHA4,
        Luminance12Alpha12 = LUMINANCE12_ALPHA12, Luminance16Alpha16 = LUMINANCE16_ALPHA16,
        CompressedLuminanceAlpha = COMPRESSED_LUMINANCE_ALPHA, Intensity = INTENSITY, Intensity4 = INTENSITY4,
        Intensity8 = INTENSITY8, Intensity12 = INTENSITY12, Intensity16 = INTENSITY16,
        CompressedIntensity = COMPRESSED_INTENSITY, Rgb = RGB, R3G3B2 = R3_G3_B2, Rgb4 = RGB4, Rgb5 = RGB5,
        Rgb8 = RGB8, Rgb10 = RGB10, Rgb12 = RGB12, Rgb16 = RGB16, CompressedRgb = COMPRESSED_RGB, Rgba = RGBA,
        Rgba2 = RGBA2, Rgba4 = RGBA4, Rgb5A1 = RGB5_A1, Rgba8 = RGBA8, Rgb10A2 = RGB10_A2, Rgba12 = RGBA12,
        Rgba16 = RGBA16, CompressedRgba = COMPRESSED_RGBA, DepthComponent = DEPTH_COMPONENT,
        DepthComponent16 = DEPTH_COMPONENT16, DepthComponent24 = DEPTH_COMPONENT24,
        DepthComponent32 = DEPTH_COMPONENT32, DepthStencil = DEPTH_STENCIL,
        Depth24Stencil8 = DEPTH24_STENCIL8, StencilIndex = STENCIL_INDEX, StencilIndex1 = STENCIL_INDEX1,
        StencilIndex4 = STENCIL_INDEX4, StencilIndex8 = STENCIL_INDEX8, StencilIndex16 = STENCIL_INDEX16,
        Srgb = SRGB, Srgb8 = SRGB8, CompressedSrgb = COMPRESSED_SRGB, SrgbAlpha = SRGB_ALPHA,
        Srgb8Alpha8 = SRGB8_ALPHA8, CompressedSrgbAlpha = COMPRESSED_SRGB_ALPHA, Sluminance = SLUMINANCE,
        Sluminance8 = SLUMINANCE8, CompressedSluminance = COMPRESSED_SLUMINANCE,
        SluminanceAlpha = SLUMINANCE_ALPHA, Sluminance8Alpha8 = SLUMINANCE8_ALPHA8,
        CompressedSluminanceAlpha = COMPRESSED_SLUMINANCE_ALPHA, Alpha16f = ALPHA16F_ARB, Alpha32f = ALPHA32F_ARB,
        Luminance16f = LUMINANCE16F_ARB, Luminance32f = LUMINANCE32F_ARB,
        LuminanceAlpha16f = LUMINANCE_ALPHA16F_ARB, LuminanceAlpha32f = LUMINANCE_ALPHA32F_ARB,
        Intensity16f = INTENSITY16F_ARB, Intensity32f = INTENSITY32F_ARB, Rgb16f = RGB16F_ARB,
        Rgb32f = RGB32F_ARB, Rgba16f = RGBA16F_ARB, Rgba32f = RGBA32F_ARB,
    }

    /// What `tex_env` sets.
    TexEnvParam {
        Mode = TEXTURE_ENV_MODE, Color = TEXTURE_ENV_COLOR, LodBias = TEXTURE_LOD_BIAS,
        CombineRgb = COMBINE_RGB, CombineAlpha = COMBINE_ALPHA, Src0Rgb = SRC0_RGB, Src1Rgb = SRC1_RGB,
        Src2Rgb = SRC2_RGB, Src0Alpha = SRC0_ALPHA, Src1Alpha = SRC1_ALPHA, Src2Alpha = SRC2_ALPHA,
        Operand0Rgb = OPERAND0_RGB, Operand1Rgb = OPERAND1_RGB, Operand2Rgb = OPERAND2_RGB,
        Operand0Alpha = OPERAND0_ALPHA, Operand1Alpha = OPERAND1_ALPHA, Operand2Alpha = OPERAND2_ALPHA,
        RgbScale = RGB_SCALE, AlphaScale = ALPHA_SCALE, CoordReplace = COORD_REPLACE,
    }

    /// How a texel joins the fragment's colour.
    TexEnvMode {
        Modulate = MODULATE, Replace = REPLACE, Decal = DECAL, Blend = BLEND, Add = ADD, Combine = COMBINE,
    }

    /// The formula of `TexEnvMode::Combine`.
    CombineFunc {
        Replace = REPLACE, Modulate = MODULATE, Add = ADD, AddSigned = ADD_SIGNED, Interpolate = INTERPOLATE,
        Subtract = SUBTRACT, Dot3Rgb = DOT3_RGB, Dot3Rgba = DOT3_RGBA,
    }

    /// Where an argument of that formula comes from.
    CombineSource {
        Texture = TEXTURE, Constant = CONSTANT, PrimaryColor = PRIMARY_COLOR, Previous = PREVIOUS,
        Texture0 = TEXTURE0, Texture1 = TEXTURE1, Texture2 = TEXTURE2, Texture3 = TEXTURE3,
        Texture4 = TEXTURE4, Texture5 = TEXTURE5, Texture6 = TEXTURE6, Texture7 = TEXTURE7,
    }

    /// The part of its source that an argument takes.
    CombineOperand {
        SrcColor = SRC_COLOR, OneMinusSrcColor = ONE_MINUS_SRC_COLOR, SrcAlpha = SRC_ALPHA,
        OneMinusSrcAlpha = ONE_MINUS_SRC_ALPHA,
    }

    /// One of the four texture coordinates.
    TexCoordName { S = S, T = T, R = R, Q = Q }

    /// What `tex_gen` sets.
    TexGenParam { Mode = TEXTURE_GEN_MODE, ObjectPlane = OBJECT_PLANE, EyePlane = EYE_PLANE }

    /// How a texture coordinate is generated.
    TexGenMode {
        ObjectLinear = OBJECT_LINEAR, EyeLinear = EYE_LINEAR, SphereMap = SPHERE_MAP,
        ReflectionMap = REFLECTION_MAP, NormalMap = NORMAL_MAP,
    }
}

numbered!(TextureUnit, TexCoordName);

impl TextureTarget {
    #[inline]
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Texture1D => 0,
            Self::Texture2D => 1,
            Self::Texture3D => 2,
            Self::CubeMap => 3,
            Self::Rectangle => 4,
        }
    }

    /// How many sizes one of its images has.
    pub(crate) fn dimensions(self) -> usize {
        [1, 2, 3, 2, 2][self.index()]
    }

    pub(crate) fn faces(self) -> usize {
        if self == Self::CubeMap { 6 } else { 1 }
    }
}

impl From<TextureTarget> for ImageTarget {
    /// A cube map stands for its first face.
    fn from(target: TextureTarget) -> Self {
        [Self::Texture1D, Self::Texture2D, Self::Texture3D, Self::PositiveX, Self::Rectangle][target.index()]
    }
}

impl ImageTarget {
    pub(crate) fn texture(self) -> TextureTarget {
        match self {
            Self::Texture1D | Self::Proxy1D => TextureTarget::Texture1D,
            Self::Texture2D | Self::Proxy2D => TextureTarget::Texture2D,
            Self::Texture3D | Self::Proxy3D => TextureTarget::Texture3D,
            Self::Rectangle | Self::ProxyRectangle => TextureTarget::Rectangle,
            _ => TextureTarget::CubeMap,
        }
    }

    pub(crate) fn is_proxy(self) -> bool {
        matches!(
            self,
            Self::Proxy1D | Self::Proxy2D | Self::Proxy3D | Self::ProxyCubeMap | Self::ProxyRectangle
        )
    }

    pub(crate) fn face(self) -> usize {
        (self as usize).checked_sub(Self::PositiveX as usize).filter(|&face| face < 6).unwrap_or(0)
    }
}

impl TexEnvParam {
    /// The target that C names with this.
    #[doc(hidden)]
    pub fn raw_target(self) -> u32 {
        match self {
            Self::LodBias => super::consts::TEXTURE_FILTER_CONTROL,
            Self::CoordReplace => super::consts::POINT_SPRITE,
            _ => super::consts::TEXTURE_ENV,
        }
    }
}

impl Filter {
    pub(crate) fn uses_mipmaps(self) -> bool {
        !matches!(self, Self::Nearest | Self::Linear)
    }

    /// Whether neighbouring texels of one level are mixed.
    pub(crate) fn is_linear(self) -> bool {
        matches!(self, Self::Linear | Self::LinearMipmapNearest | Self::LinearMipmapLinear)
    }
}

impl BaseFormat {
    /// What a shader reads from a texel of which only this format's channels count.
    pub(crate) fn expand<T: Copy>(self, [r, g, b, a]: [T; 4], zero: T, one: T) -> [T; 4] {
        match self {
            Self::Alpha => [zero, zero, zero, a],
            Self::Luminance | Self::DepthComponent => [r, r, r, one],
            Self::LuminanceAlpha => [r, r, r, a],
            Self::Intensity => [r; 4],
            Self::Rgb => [r, g, b, one],
            Self::Rgba => [r, g, b, a],
        }
    }
}
