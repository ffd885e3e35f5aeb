//! The table of the state that `glPushAttrib` saves. `rows.rs` explains its notation.

use glam::{Vec3, Vec4};

use super::{Attributes, Dirty, DrawBuffers, Fraction, only};
use crate::types::{
    self, BlendEquation, BlendFactor, ColorBuffer, ColorControl, CombineFunc, CombineOperand, CombineSource,
    CompareFunc, Face, FogMode, FogSource, HintMode, LogicOp, MaterialParam, MatrixMode, PolygonMode,
    ShadeModel, SpriteOrigin, StencilOp, TexEnvMode, TexGenMode, TextureUnit, Winding,
    limits::{CLIP_PLANES, LIGHTS, TEXTURE_UNITS},
};

const CLEAR: types::Color = types::Color(Vec4::ZERO);
const BLACK: types::Color = grey(0.0);

pub(super) const fn grey(level: f32) -> types::Color {
    types::Color(Vec4::new(level, level, level, 1.0))
}

impl Attributes {
    /// The groups that a fixed-function pipeline reads while the switches are as they are now.
    pub fn groups_in_use(&self) -> Dirty {
        let groups = [
            (Dirty::LIGHTING, self.lighting.enabled),
            (Dirty::FOG, self.fog.enabled),
            (Dirty::CLIP_PLANES, self.transform.clip_enabled.contains(&true)),
            (Dirty::TEXTURING, self.texturing.units.iter().any(Unit::is_enabled)),
            (Dirty::STIPPLE, self.line.stipple || self.polygon.stipple),
            (Dirty::STENCIL, self.stencil.common.enabled),
            (Dirty::BLENDING, self.color.blend || self.color.logic),
        ];
        groups.into_iter().filter_map(|(group, is_read)| is_read.then_some(group)).collect()
    }
}

attribute_rows! {
    /// What `enable` and `disable` switch. `PerPixelLighting` is glclassic's own: it evaluates GL's
    /// lighting equation at each pixel instead of each vertex.
    Capability of it {
        // These switch elements of arrays, or state that is no row. The other variants stand in their rows.
        ClipPlane0 = CLIP_PLANE0, ClipPlane1 = CLIP_PLANE1, ClipPlane2 = CLIP_PLANE2, ClipPlane3 = CLIP_PLANE3,
        ClipPlane4 = CLIP_PLANE4, ClipPlane5 = CLIP_PLANE5,
        Light0 = LIGHT0, Light1 = LIGHT1, Light2 = LIGHT2, Light3 = LIGHT3,
        Light4 = LIGHT4, Light5 = LIGHT5, Light6 = LIGHT6, Light7 = LIGHT7,
        AutoNormal = AUTO_NORMAL, Map1Color4 = MAP1_COLOR_4, Map1Index = MAP1_INDEX, Map1Normal = MAP1_NORMAL,
        Map1TextureCoord1 = MAP1_TEXTURE_COORD_1, Map1TextureCoord2 = MAP1_TEXTURE_COORD_2,
        Map1TextureCoord3 = MAP1_TEXTURE_COORD_3, Map1TextureCoord4 = MAP1_TEXTURE_COORD_4,
        Map1Vertex3 = MAP1_VERTEX_3, Map1Vertex4 = MAP1_VERTEX_4, Map2Color4 = MAP2_COLOR_4,
        Map2Index = MAP2_INDEX, Map2Normal = MAP2_NORMAL, Map2TextureCoord1 = MAP2_TEXTURE_COORD_1,
        Map2TextureCoord2 = MAP2_TEXTURE_COORD_2, Map2TextureCoord3 = MAP2_TEXTURE_COORD_3,
        Map2TextureCoord4 = MAP2_TEXTURE_COORD_4, Map2Vertex3 = MAP2_VERTEX_3, Map2Vertex4 = MAP2_VERTEX_4,
    }

    Transform(it.transform) {
        NONE {
            matrix_mode: MatrixMode = MatrixMode::Modelview => MATRIX_MODE,
        }
        KEY {
            normalize: bool = false => NORMALIZE as Normalize,
            rescale_normal: bool = false => RESCALE_NORMAL as RescaleNormal,
            depth_clamp: bool = false => DEPTH_CLAMP as DepthClamp,
            clip_enabled: [bool; CLIP_PLANES] = [false; CLIP_PLANES],
        }
        CLIP_PLANES {
            /// In eye space.
            clip_planes: [Vec4; CLIP_PLANES] = [Vec4::ZERO; CLIP_PLANES],
        }
    }

    VertexProgram(it.vertex_program) {
        KEY {
            sizes_points: bool = false => VERTEX_PROGRAM_POINT_SIZE as VertexProgramPointSize,
            two_sided: bool = false => VERTEX_PROGRAM_TWO_SIDE as VertexProgramTwoSide,
        }
    }

    Viewport(it.viewport) {
        VIEWPORT {
            rect: [i32; 4] = [0; 4] => VIEWPORT,
        }
        KEY {
            depth_range: [Fraction; 2] = [Fraction(0.0), Fraction(1.0)] => DEPTH_RANGE,
        }
    }

    Lighting(it.lighting) {
        KEY {
            enabled: bool = false => LIGHTING as Lighting,
            per_pixel: bool = false => PER_PIXEL_LIGHTING_GLCLASSIC as PerPixelLighting,
            shade_model: ShadeModel = ShadeModel::Smooth => SHADE_MODEL,
            color_material: bool = false => COLOR_MATERIAL as ColorMaterial,
            tracked_face: Face = Face::FrontAndBack => COLOR_MATERIAL_FACE,
            tracked_color: MaterialParam = MaterialParam::AmbientAndDiffuse => COLOR_MATERIAL_PARAMETER,
            lights: [LightSource; LIGHTS] = std::array::from_fn(LightSource::numbered),
        }
        LIGHTING {
            ambient: types::Color = grey(0.2) => LIGHT_MODEL_AMBIENT,
            local_viewer: bool = false => LIGHT_MODEL_LOCAL_VIEWER,
            two_sided: bool = false => LIGHT_MODEL_TWO_SIDE,
            color_control: ColorControl = ColorControl::SingleColor => LIGHT_MODEL_COLOR_CONTROL,
        }
        NONE {
            /// Front, then back. They reach the shaders in the table of objects.
            materials: [Material; 2] = Default::default(),
        }
    }

    Point(it.point) {
        KEY {
            size: f32 = 1.0 => POINT_SIZE,
            smooth: bool = false => POINT_SMOOTH as PointSmooth,
            sprite: bool = false => POINT_SPRITE as PointSprite,
        }
        POINTS {
            sprite_origin: SpriteOrigin = SpriteOrigin::UpperLeft => POINT_SPRITE_COORD_ORIGIN,
            /// The units whose coordinates run across a sprite.
            coord_replace: [bool; TEXTURE_UNITS] = [false; TEXTURE_UNITS],
            min_size: f32 = 0.0 => POINT_SIZE_MIN,
            /// A new context sets this to the host's limit.
            max_size: f32 = 1.0 => POINT_SIZE_MAX,
            fade_threshold: f32 = 1.0 => POINT_FADE_THRESHOLD_SIZE,
            attenuation: Vec3 = Vec3::X => POINT_DISTANCE_ATTENUATION,
        }
    }

    Line(it.line) {
        KEY {
            width: f32 = 1.0 => LINE_WIDTH,
            smooth: bool = false => LINE_SMOOTH as LineSmooth,
            stipple: bool = false => LINE_STIPPLE as LineStipple,
        }
        STIPPLE {
            stipple_pattern: u32 = 0xFFFF => LINE_STIPPLE_PATTERN,
            stipple_factor: i32 = 1 => LINE_STIPPLE_REPEAT,
        }
    }

    Polygon(it.polygon) {
        KEY {
            cull: bool = false => CULL_FACE as CullFace,
            cull_face: Face = Face::Back => CULL_FACE_MODE,
            front_face: Winding = Winding::Ccw => FRONT_FACE,
            /// Front, then back.
            modes: [PolygonMode; 2] = [PolygonMode::Fill; 2] => POLYGON_MODE,
            smooth: bool = false => POLYGON_SMOOTH as PolygonSmooth,
            stipple: bool = false => POLYGON_STIPPLE as PolygonStipple,
            offset_factor: f32 = 0.0 => POLYGON_OFFSET_FACTOR,
            offset_units: f32 = 0.0 => POLYGON_OFFSET_UNITS,
            offset_point: bool = false => POLYGON_OFFSET_POINT as PolygonOffsetPoint,
            offset_line: bool = false => POLYGON_OFFSET_LINE as PolygonOffsetLine,
            offset_fill: bool = false => POLYGON_OFFSET_FILL as PolygonOffsetFill,
        }
    }

    Texturing(it.texturing) {
        NONE {
            active: TextureUnit = TextureUnit::T0 => ACTIVE_TEXTURE,
            units: [Unit; TEXTURE_UNITS] = Default::default(),
        }
    }

    Unit(it.texturing.units[it.texturing.active.index()]) {
        KEY {
            enabled_1d: bool = false => TEXTURE_1D as Texture1D,
            enabled_2d: bool = false => TEXTURE_2D as Texture2D,
            enabled_3d: bool = false => TEXTURE_3D as Texture3D,
            enabled_cube: bool = false => TEXTURE_CUBE_MAP as TextureCubeMap,
            enabled_rectangle: bool = false => TEXTURE_RECTANGLE_ARB as TextureRectangle,
            generate_s: bool = false => TEXTURE_GEN_S as TextureGenS,
            generate_t: bool = false => TEXTURE_GEN_T as TextureGenT,
            generate_r: bool = false => TEXTURE_GEN_R as TextureGenR,
            generate_q: bool = false => TEXTURE_GEN_Q as TextureGenQ,
            env: TexEnv = TexEnv::default(),
        }
        BINDINGS {
            /// Texture names, by `TextureTarget::index`.
            bound: [u32; 5] = [0; 5],
        }
        TEXTURING {
            generators: [TexGen; 4] = [Vec4::X, Vec4::Y, Vec4::ZERO, Vec4::ZERO].map(TexGen::along),
        }
    }

    Fog(it.fog) {
        KEY {
            enabled: bool = false => FOG as Fog,
            color_sum: bool = false => COLOR_SUM as ColorSum,
        }
        FOG {
            mode: FogMode = FogMode::Exp => FOG_MODE,
            color: types::Color = CLEAR => FOG_COLOR,
            density: f32 = 1.0 => FOG_DENSITY,
            start: f32 = 0.0 => FOG_START,
            end: f32 = 1.0 => FOG_END,
            index: f32 = 0.0 => FOG_INDEX,
            source: FogSource = FogSource::FragmentDepth => FOG_COORD_SRC,
        }
    }

    Scissor(it.scissor) {
        SCISSOR {
            enabled: bool = false => SCISSOR_TEST as ScissorTest,
            rect: [i32; 4] = [0; 4] => SCISSOR_BOX,
        }
    }

    Multisample(it.multisample) {
        KEY {
            enabled: bool = true => MULTISAMPLE as Multisample,
            alpha_to_coverage: bool = false => SAMPLE_ALPHA_TO_COVERAGE as SampleAlphaToCoverage,
            alpha_to_one: bool = false => SAMPLE_ALPHA_TO_ONE as SampleAlphaToOne,
            coverage: bool = false => SAMPLE_COVERAGE as SampleCoverage,
            coverage_value: f32 = 1.0 => SAMPLE_COVERAGE_VALUE,
            coverage_invert: bool = false => SAMPLE_COVERAGE_INVERT,
        }
    }

    StencilCommon(it.stencil.common) {
        KEY {
            enabled: bool = false => STENCIL_TEST as StencilTest,
            two_sided: bool = false => STENCIL_TEST_TWO_SIDE_EXT as StencilTestTwoSide,
        }
        NONE {
            clear: i32 = 0 => STENCIL_CLEAR_VALUE,
            active_face: Face = Face::Front => ACTIVE_STENCIL_FACE_EXT,
        }
    }

    Depth(it.depth) {
        KEY {
            enabled: bool = false => DEPTH_TEST as DepthTest,
            func: CompareFunc = CompareFunc::Less => DEPTH_FUNC,
            write: bool = true => DEPTH_WRITEMASK,
        }
        NONE {
            clear: Fraction = Fraction(1.0) => DEPTH_CLEAR_VALUE,
        }
    }

    Color(it.color) {
        KEY {
            alpha_test: bool = false => ALPHA_TEST as AlphaTest,
            alpha_func: CompareFunc = CompareFunc::Always => ALPHA_TEST_FUNC,
            alpha_reference: Fraction = Fraction(0.0) => ALPHA_TEST_REF,
            blend: bool = false => BLEND as Blend,
            source: BlendFactor = BlendFactor::One => BLEND_SRC | BLEND_SRC_RGB,
            destination: BlendFactor = BlendFactor::Zero => BLEND_DST | BLEND_DST_RGB,
            source_alpha: BlendFactor = BlendFactor::One => BLEND_SRC_ALPHA,
            destination_alpha: BlendFactor = BlendFactor::Zero => BLEND_DST_ALPHA,
            dither: bool = true => DITHER as Dither,
            logic: bool = false => COLOR_LOGIC_OP as ColorLogicOp,
            write_mask: [bool; 4] = [true; 4] => COLOR_WRITEMASK,
        }
        BLENDING {
            equation: BlendEquation = BlendEquation::Add => BLEND_EQUATION_RGB,
            equation_alpha: BlendEquation = BlendEquation::Add => BLEND_EQUATION_ALPHA,
            blend_color: types::Color = CLEAR => BLEND_COLOR,
            logic_op: LogicOp = LogicOp::Copy => LOGIC_OP_MODE,
        }
        FRAMEBUFFER {
            /// The window's; a framebuffer object has its own. A double-buffered context starts with the back buffer.
            draw_buffers: DrawBuffers = only(ColorBuffer::Front),
        }
        NONE {
            /// Those of the framebuffer object that was bound when these attributes were pushed.
            pushed_object_buffers: Option<DrawBuffers> = None,
            clear: types::Color = CLEAR => COLOR_CLEAR_VALUE,
            index_logic: bool = false => INDEX_LOGIC_OP as IndexLogicOp,
            index_mask: u32 = u32::MAX => INDEX_WRITEMASK,
            clear_index: f32 = 0.0 => INDEX_CLEAR_VALUE,
        }
    }
}

// The parts of the groups above, and the groups that have no switch.
rows! {
    /// Position and direction are in eye space.
    LightSource {
        KEY {
            enabled: bool = false,
        }
        LIGHTING {
            ambient: types::Color = BLACK => AMBIENT,
            diffuse: types::Color = BLACK => DIFFUSE,
            specular: types::Color = BLACK => SPECULAR,
            position: Vec4 = Vec4::Z => POSITION,
            spot_direction: Vec3 = Vec3::NEG_Z => SPOT_DIRECTION,
            spot_exponent: f32 = 0.0 => SPOT_EXPONENT,
            spot_cutoff: f32 = 180.0 => SPOT_CUTOFF,
            constant_attenuation: f32 = 1.0 => CONSTANT_ATTENUATION,
            linear_attenuation: f32 = 0.0 => LINEAR_ATTENUATION,
            quadratic_attenuation: f32 = 0.0 => QUADRATIC_ATTENUATION,
        }
    }

    Material {
        NONE {
            emission: types::Color = BLACK => EMISSION,
            ambient: types::Color = grey(0.2) => AMBIENT,
            diffuse: types::Color = grey(0.8) => DIFFUSE,
            specular: types::Color = BLACK => SPECULAR,
            shininess: f32 = 0.0 => SHININESS,
            color_indexes: Vec3 = Vec3::new(0.0, 1.0, 1.0) => COLOR_INDEXES,
        }
    }

    TexGen {
        TEXTURING {
            mode: TexGenMode = TexGenMode::EyeLinear => TEXTURE_GEN_MODE,
            object_plane: Vec4 = Vec4::ZERO => OBJECT_PLANE,
            eye_plane: Vec4 = Vec4::ZERO => EYE_PLANE,
        }
    }

    TexEnv {
        KEY {
            mode: TexEnvMode = TexEnvMode::Modulate => TEXTURE_ENV_MODE,
        }
        TEXTURING {
            color: types::Color = CLEAR => TEXTURE_ENV_COLOR,
            lod_bias: f32 = 0.0 => TEXTURE_LOD_BIAS,
            rgb_func: CombineFunc = CombineFunc::Modulate => COMBINE_RGB,
            rgb_source_0: CombineSource = CombineSource::Texture => SRC0_RGB,
            rgb_source_1: CombineSource = CombineSource::Previous => SRC1_RGB,
            rgb_source_2: CombineSource = CombineSource::Constant => SRC2_RGB,
            rgb_operand_0: CombineOperand = CombineOperand::SrcColor => OPERAND0_RGB,
            rgb_operand_1: CombineOperand = CombineOperand::SrcColor => OPERAND1_RGB,
            rgb_operand_2: CombineOperand = CombineOperand::SrcAlpha => OPERAND2_RGB,
            rgb_scale: f32 = 1.0 => RGB_SCALE,
            alpha_func: CombineFunc = CombineFunc::Modulate => COMBINE_ALPHA,
            alpha_source_0: CombineSource = CombineSource::Texture => SRC0_ALPHA,
            alpha_source_1: CombineSource = CombineSource::Previous => SRC1_ALPHA,
            alpha_source_2: CombineSource = CombineSource::Constant => SRC2_ALPHA,
            alpha_operand_0: CombineOperand = CombineOperand::SrcAlpha => OPERAND0_ALPHA,
            alpha_operand_1: CombineOperand = CombineOperand::SrcAlpha => OPERAND1_ALPHA,
            alpha_operand_2: CombineOperand = CombineOperand::SrcAlpha => OPERAND2_ALPHA,
            alpha_scale: f32 = 1.0 => ALPHA_SCALE,
        }
    }

    /// The test of one side. The names are the front's.
    StencilSide {
        STENCIL {
            func: CompareFunc = CompareFunc::Always => STENCIL_FUNC,
            reference: i32 = 0 => STENCIL_REF,
            value_mask: u32 = u32::MAX => STENCIL_VALUE_MASK,
            fail: StencilOp = StencilOp::Keep => STENCIL_FAIL,
            depth_fail: StencilOp = StencilOp::Keep => STENCIL_PASS_DEPTH_FAIL,
            pass: StencilOp = StencilOp::Keep => STENCIL_PASS_DEPTH_PASS,
            write_mask: u32 = u32::MAX => STENCIL_WRITEMASK,
        }
    }

    Accum {
        NONE {
            clear: types::Color = CLEAR => ACCUM_CLEAR_VALUE,
        }
    }

    Hints {
        NONE {
            perspective_correction: HintMode = HintMode::DontCare => PERSPECTIVE_CORRECTION_HINT,
            point_smooth: HintMode = HintMode::DontCare => POINT_SMOOTH_HINT,
            line_smooth: HintMode = HintMode::DontCare => LINE_SMOOTH_HINT,
            polygon_smooth: HintMode = HintMode::DontCare => POLYGON_SMOOTH_HINT,
            fog: HintMode = HintMode::DontCare => FOG_HINT,
            generate_mipmap: HintMode = HintMode::DontCare => GENERATE_MIPMAP_HINT,
            texture_compression: HintMode = HintMode::DontCare => TEXTURE_COMPRESSION_HINT,
            derivatives: HintMode = HintMode::DontCare => FRAGMENT_SHADER_DERIVATIVE_HINT,
        }
    }

    List {
        NONE {
            base: u32 = 0 => LIST_BASE,
        }
    }
}
