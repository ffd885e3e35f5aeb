//! Enums of primitives, transformation and rasterisation.

gl_enum! {
    /// How `begin` joins vertices.
    Primitive {
        Points = POINTS, Lines = LINES, LineLoop = LINE_LOOP, LineStrip = LINE_STRIP, Triangles = TRIANGLES,
        TriangleStrip = TRIANGLE_STRIP, TriangleFan = TRIANGLE_FAN, Quads = QUADS, QuadStrip = QUAD_STRIP,
        Polygon = POLYGON,
    }

    /// The stack that matrix calls act on.
    MatrixMode { Modelview = MODELVIEW, Projection = PROJECTION, Texture = TEXTURE }

    /// A side of a polygon.
    Face { Front = FRONT, Back = BACK, FrontAndBack = FRONT_AND_BACK }

    /// The order, on screen, of the corners of a front face.
    Winding { Cw = CW, Ccw = CCW }

    /// How polygons are drawn.
    PolygonMode { Point = POINT, Line = LINE, Fill = FILL }

    /// Whether colours are blended between vertices.
    ShadeModel { Flat = FLAT, Smooth = SMOOTH }

    /// One of the program's own clip planes.
    ClipPlane {
        P0 = CLIP_PLANE0, P1 = CLIP_PLANE1, P2 = CLIP_PLANE2, P3 = CLIP_PLANE3, P4 = CLIP_PLANE4,
        P5 = CLIP_PLANE5,
    }

    /// What `point_parameter` sets.
    PointParam {
        SizeMin = POINT_SIZE_MIN, SizeMax = POINT_SIZE_MAX, FadeThresholdSize = POINT_FADE_THRESHOLD_SIZE,
        DistanceAttenuation = POINT_DISTANCE_ATTENUATION, SpriteCoordOrigin = POINT_SPRITE_COORD_ORIGIN,
    }

    /// The corner of a point sprite that has the coordinates (0, 0).
    SpriteOrigin { UpperLeft = UPPER_LEFT, LowerLeft = LOWER_LEFT }

    /// What becomes of primitives: pixels, hit records or vertex data.
    RenderMode { Render = RENDER, Select = SELECT, Feedback = FEEDBACK }

    /// What feedback reports of each vertex.
    FeedbackType {
        Xy = _2D, Xyz = _3D, XyzColor = _3D_COLOR, XyzColorTexture = _3D_COLOR_TEXTURE,
        XyzwColorTexture = _4D_COLOR_TEXTURE,
    }

    /// Whether calls also take effect while a display list records them.
    ListMode { Compile = COMPILE, CompileAndExecute = COMPILE_AND_EXECUTE }

    /// What a hint is about.
    HintTarget {
        PerspectiveCorrection = PERSPECTIVE_CORRECTION_HINT, PointSmooth = POINT_SMOOTH_HINT,
        LineSmooth = LINE_SMOOTH_HINT, PolygonSmooth = POLYGON_SMOOTH_HINT, Fog = FOG_HINT,
        GenerateMipmap = GENERATE_MIPMAP_HINT, TextureCompression = TEXTURE_COMPRESSION_HINT,
        FragmentShaderDerivative = FRAGMENT_SHADER_DERIVATIVE_HINT,
    }

    /// What a hint asks for.
    HintMode { Fastest = FASTEST, Nicest = NICEST, DontCare = DONT_CARE }
}

numbered!(ClipPlane);

impl Face {
    /// The indices of the sides meant: 0 is the front and 1 the back.
    pub(crate) fn sides(self) -> std::ops::Range<usize> {
        match self {
            Self::Front => 0..1,
            Self::Back => 1..2,
            Self::FrontAndBack => 0..2,
        }
    }
}

/// The three shapes that the ten modes come down to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Topology {
    Points,
    Lines,
    #[default]
    Triangles,
}

impl Primitive {
    #[inline]
    pub(crate) fn topology(self) -> Topology {
        match self {
            Self::Points => Topology::Points,
            Self::Lines | Self::LineLoop | Self::LineStrip => Topology::Lines,
            _ => Topology::Triangles,
        }
    }
}
