//! The texture units: what is bound and enabled, the environment, and generated coordinates.

use glam::Vec4;

use super::{
    Pack,
    table::{TexEnv, TexGen, Unit},
};
use crate::types::{CombineFunc, CombineOperand, CombineSource, TexGenMode, TextureTarget};

impl TexGen {
    pub(super) fn along(plane: Vec4) -> Self {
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

    /// Its part of the pipeline key.
    #[inline]
    pub fn key(&self) -> u32 {
        let bits = self.packed();
        debug_assert!(
            bits.switches >> 16 == 0 && bits.enums[1] == 0 && bits.numbers[0] == 0,
            "a new row needs room here"
        );
        (bits.switches as u32) << 16 | u32::from(bits.enums[0])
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
