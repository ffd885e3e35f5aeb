//! What can be enabled, cleared and pushed.

use super::{ClipPlane, GlEnum, Light, consts};

gl_enum! {
    /// What `enable` and `disable` switch. `PerPixelLighting` is glclassic's own: it evaluates GL's
    /// lighting equation at each pixel instead of each vertex.
    Capability {
        AlphaTest = ALPHA_TEST, Blend = BLEND, ClipPlane0 = CLIP_PLANE0, ClipPlane1 = CLIP_PLANE1,
        ClipPlane2 = CLIP_PLANE2, ClipPlane3 = CLIP_PLANE3, ClipPlane4 = CLIP_PLANE4,
        ClipPlane5 = CLIP_PLANE5, ColorLogicOp = COLOR_LOGIC_OP, ColorMaterial = COLOR_MATERIAL,
        ColorSum = COLOR_SUM, CullFace = CULL_FACE, DepthTest = DEPTH_TEST, Dither = DITHER, Fog = FOG,
        IndexLogicOp = INDEX_LOGIC_OP, Light0 = LIGHT0, Light1 = LIGHT1, Light2 = LIGHT2, Light3 = LIGHT3,
        Light4 = LIGHT4, Light5 = LIGHT5, Light6 = LIGHT6, Light7 = LIGHT7, Lighting = LIGHTING,
        LineSmooth = LINE_SMOOTH, LineStipple = LINE_STIPPLE, Multisample = MULTISAMPLE,
        Normalize = NORMALIZE, PerPixelLighting = PER_PIXEL_LIGHTING_GLCLASSIC, PointSmooth = POINT_SMOOTH,
        PointSprite = POINT_SPRITE,
        PolygonOffsetFill = POLYGON_OFFSET_FILL, PolygonOffsetLine = POLYGON_OFFSET_LINE,
        PolygonOffsetPoint = POLYGON_OFFSET_POINT, PolygonSmooth = POLYGON_SMOOTH,
        PolygonStipple = POLYGON_STIPPLE, RescaleNormal = RESCALE_NORMAL,
        SampleAlphaToCoverage = SAMPLE_ALPHA_TO_COVERAGE, SampleAlphaToOne = SAMPLE_ALPHA_TO_ONE,
        SampleCoverage = SAMPLE_COVERAGE, ScissorTest = SCISSOR_TEST, StencilTest = STENCIL_TEST,
        StencilTestTwoSide = STENCIL_TEST_TWO_SIDE_EXT,
        Texture1D = TEXTURE_1D, Texture2D = TEXTURE_2D, Texture3D = TEXTURE_3D,
        TextureCubeMap = TEXTURE_CUBE_MAP, TextureRectangle = TEXTURE_RECTANGLE_ARB,
        TextureGenS = TEXTURE_GEN_S, TextureGenT = TEXTURE_GEN_T,
        TextureGenR = TEXTURE_GEN_R, TextureGenQ = TEXTURE_GEN_Q,
        AutoNormal = AUTO_NORMAL, Map1Color4 = MAP1_COLOR_4, Map1Index = MAP1_INDEX, Map1Normal = MAP1_NORMAL,
        Map1TextureCoord1 = MAP1_TEXTURE_COORD_1, Map1TextureCoord2 = MAP1_TEXTURE_COORD_2,
        Map1TextureCoord3 = MAP1_TEXTURE_COORD_3, Map1TextureCoord4 = MAP1_TEXTURE_COORD_4,
        Map1Vertex3 = MAP1_VERTEX_3, Map1Vertex4 = MAP1_VERTEX_4, Map2Color4 = MAP2_COLOR_4,
        Map2Index = MAP2_INDEX, Map2Normal = MAP2_NORMAL, Map2TextureCoord1 = MAP2_TEXTURE_COORD_1,
        Map2TextureCoord2 = MAP2_TEXTURE_COORD_2, Map2TextureCoord3 = MAP2_TEXTURE_COORD_3,
        Map2TextureCoord4 = MAP2_TEXTURE_COORD_4, Map2Vertex3 = MAP2_VERTEX_3, Map2Vertex4 = MAP2_VERTEX_4,
        VertexProgramPointSize = VERTEX_PROGRAM_POINT_SIZE, VertexProgramTwoSide = VERTEX_PROGRAM_TWO_SIDE,
    }
}

impl From<Light> for Capability {
    fn from(light: Light) -> Self {
        Self::from_raw(light.raw()).expect("every light is a capability")
    }
}

impl From<ClipPlane> for Capability {
    fn from(plane: ClipPlane) -> Self {
        Self::from_raw(plane.raw()).expect("every clip plane is a capability")
    }
}

macro_rules! gl_mask {
    ($($(#[$meta:meta])* $name:ident { $($flag:ident = $constant:ident),+ $(,)? })+) => {$(
        bitflags::bitflags! {
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $name: u32 {$(
                #[doc = concat!("`GL_", stringify!($constant), "`")]
                const $flag = consts::$constant;
            )+}
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                let names = [$((Self::$flag, concat!("GL_", stringify!($constant)))),+];
                if let Some((_, name)) = names.iter().find(|(flag, _)| flag == self) {
                    return f.write_str(name);
                }
                let set: Vec<_> = names.iter().filter(|(flag, _)| self.contains(*flag)).map(|n| n.1).collect();
                if set.is_empty() { write!(f, "{:#x}", self.bits()) } else { f.write_str(&set.join(" | ")) }
            }
        }
    )+};
}

gl_mask! {
    /// The buffers that `clear` clears, or that `blit_framebuffer` copies.
    ClearMask {
        COLOR = COLOR_BUFFER_BIT, DEPTH = DEPTH_BUFFER_BIT, STENCIL = STENCIL_BUFFER_BIT,
        ACCUM = ACCUM_BUFFER_BIT,
    }

    /// The groups of state that `push_attrib` saves.
    AttribMask {
        CURRENT = CURRENT_BIT, POINT = POINT_BIT, LINE = LINE_BIT, POLYGON = POLYGON_BIT,
        POLYGON_STIPPLE = POLYGON_STIPPLE_BIT, PIXEL_MODE = PIXEL_MODE_BIT, LIGHTING = LIGHTING_BIT,
        FOG = FOG_BIT, DEPTH_BUFFER = DEPTH_BUFFER_BIT, ACCUM_BUFFER = ACCUM_BUFFER_BIT,
        STENCIL_BUFFER = STENCIL_BUFFER_BIT, VIEWPORT = VIEWPORT_BIT, TRANSFORM = TRANSFORM_BIT,
        ENABLE = ENABLE_BIT, COLOR_BUFFER = COLOR_BUFFER_BIT, HINT = HINT_BIT, EVAL = EVAL_BIT,
        LIST = LIST_BIT, TEXTURE = TEXTURE_BIT, SCISSOR = SCISSOR_BIT, MULTISAMPLE = MULTISAMPLE_BIT,
        ALL = ALL_ATTRIB_BITS,
    }

    /// The groups of state that `push_client_attrib` saves.
    ClientAttribMask {
        PIXEL_STORE = CLIENT_PIXEL_STORE_BIT, VERTEX_ARRAY = CLIENT_VERTEX_ARRAY_BIT,
        ALL = CLIENT_ALL_ATTRIB_BITS,
    }
}
