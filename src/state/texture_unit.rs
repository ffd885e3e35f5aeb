//! The texture units: what is bound and enabled, the environment, and generated coordinates.

use glam::Vec4;

use crate::types::{
    Color, CombineFunc, CombineOperand, CombineSource, TexEnvMode, TexGenMode, TextureTarget, TextureUnit,
    limits::TEXTURE_UNITS,
};

rows! {
    Texturing {
        active: TextureUnit = TextureUnit::T0 => ACTIVE_TEXTURE,
        units: [Unit; TEXTURE_UNITS] = Default::default(),
    }

    Unit {
        enabled_1d: bool = false => TEXTURE_1D,
        enabled_2d: bool = false => TEXTURE_2D,
        enabled_3d: bool = false => TEXTURE_3D,
        enabled_cube: bool = false => TEXTURE_CUBE_MAP,
        enabled_rectangle: bool = false => TEXTURE_RECTANGLE_ARB,
        generate_s: bool = false => TEXTURE_GEN_S,
        generate_t: bool = false => TEXTURE_GEN_T,
        generate_r: bool = false => TEXTURE_GEN_R,
        generate_q: bool = false => TEXTURE_GEN_Q,
        /// Texture names, by `TextureTarget::index`.
        bound: [u32; 5] = [0; 5],
        env: TexEnv = TexEnv::default(),
        generators: [TexGen; 4] = [Vec4::X, Vec4::Y, Vec4::ZERO, Vec4::ZERO].map(TexGen::along),
    }

    TexGen {
        mode: TexGenMode = TexGenMode::EyeLinear => TEXTURE_GEN_MODE,
        object_plane: Vec4 = Vec4::ZERO => OBJECT_PLANE,
        eye_plane: Vec4 = Vec4::ZERO => EYE_PLANE,
    }

    TexEnv {
        mode: TexEnvMode = TexEnvMode::Modulate => TEXTURE_ENV_MODE,
        color: Color = Color(Vec4::ZERO) => TEXTURE_ENV_COLOR,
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

impl TexGen {
    fn along(plane: Vec4) -> Self {
        Self { object_plane: plane, eye_plane: plane, ..Self::default() }
    }
}

impl Unit {
    /// The enabled target that takes precedence.
    #[inline]
    pub fn target(&self) -> Option<TextureTarget> {
        use TextureTarget::*;
        [
            (self.enabled_cube, CubeMap),
            (self.enabled_3d, Texture3D),
            (self.enabled_rectangle, Rectangle),
            (self.enabled_2d, Texture2D),
            (self.enabled_1d, Texture1D),
        ]
        .into_iter()
        .find_map(|(enabled, target)| enabled.then_some(target))
    }

    /// How s, t, r and q are generated, where they are.
    pub fn generated(&self) -> [Option<TexGenMode>; 4] {
        let enabled = [self.generate_s, self.generate_t, self.generate_r, self.generate_q];
        std::array::from_fn(|coord| enabled[coord].then_some(self.generators[coord].mode))
    }

    /// A bit for each of s, t, r and q that is generated.
    #[inline]
    pub fn generating(&self) -> u32 {
        [self.generate_s, self.generate_t, self.generate_r, self.generate_q]
            .iter()
            .fold(0, |bits, &on| bits << 1 | u32::from(on))
    }

    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.enabled_1d | self.enabled_2d | self.enabled_3d | self.enabled_cube | self.enabled_rectangle
    }
}

/// The formula of the colour or of the alpha under `GL_COMBINE`, with only the arguments that it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Combiner {
    pub func: CombineFunc,
    pub arguments: [Option<(CombineSource, CombineOperand)>; 3],
}

impl Combiner {
    fn new(func: CombineFunc, sources: [CombineSource; 3], operands: [CombineOperand; 3]) -> Self {
        let count = match func {
            CombineFunc::Replace => 1,
            CombineFunc::Interpolate => 3,
            _ => 2,
        };
        Self { func, arguments: std::array::from_fn(|i| (i < count).then_some((sources[i], operands[i]))) }
    }
}

impl TexEnv {
    /// The formulas of the colour and of the alpha.
    pub fn combiners(&self) -> [Combiner; 2] {
        [
            Combiner::new(
                self.rgb_func,
                [self.rgb_source_0, self.rgb_source_1, self.rgb_source_2],
                [self.rgb_operand_0, self.rgb_operand_1, self.rgb_operand_2],
            ),
            Combiner::new(
                self.alpha_func,
                [self.alpha_source_0, self.alpha_source_1, self.alpha_source_2],
                [self.alpha_operand_0, self.alpha_operand_1, self.alpha_operand_2],
            ),
        ]
    }
}
