//! Decides who joins a fragment's colour with the one in the buffer: the host, or else the shader.

use super::shader::{Destination, Merge, MergeOp, Varyings};
use crate::{
    backend::{Blend, Caps, Frame},
    render::Pipeline,
    state::Attributes,
    types::*,
};

/// The factor that has a host weigh as GL does for an image of this format, if there is one. The host's own alpha is of
/// no use where the format has none: that reads as 1, or as the intensity.
fn host_factor(factor: BlendFactor, format: InternalFormat) -> Option<BlendFactor> {
    use BlendFactor::*;
    Some(match (factor, format.base() == BaseFormat::Intensity) {
        _ if format.has_alpha() => factor,
        (DstAlpha, true) => DstColor,
        (OneMinusDstAlpha, true) => OneMinusDstColor,
        (SrcAlphaSaturate, true) => return None,
        (DstAlpha, false) => One,
        (OneMinusDstAlpha | SrcAlphaSaturate, false) => Zero,
        _ => factor,
    })
}

/// The op that gives a source colour, and the factors that then blend with the truth table of `op`. That is exact where
/// either channel is 0 or 1. `GL_NAND` and `GL_OR_REVERSE` have no such blend, and copy.
fn blending_for(op: LogicOp) -> (LogicOp, BlendFactor, BlendFactor) {
    use BlendFactor::*;
    use LogicOp::*;
    match op {
        Clear | Set | Copy | CopyInverted => (op, One, Zero),
        Noop => (Copy, Zero, One),
        Invert => (Set, OneMinusDstColor, Zero),
        Nand | OrReverse => (Copy, One, Zero),
        And => (Copy, DstColor, Zero),
        AndInverted => (CopyInverted, DstColor, Zero),
        AndReverse => (Copy, OneMinusDstColor, Zero),
        Nor => (CopyInverted, OneMinusDstColor, Zero),
        Or => (Copy, OneMinusDstColor, One),
        OrInverted => (CopyInverted, OneMinusDstColor, One),
        Xor => (Copy, OneMinusDstColor, OneMinusSrcColor),
        Equiv => (CopyInverted, OneMinusDstColor, OneMinusSrcColor),
    }
}

impl Pipeline {
    /// Sets the logic op or the blending. The outputs must have been set.
    pub(crate) fn set_merging(&mut self, Attributes { color, .. }: &Attributes, caps: &Caps, frame: &Frame) {
        // A copy would have one sample a pixel, and the primitives that read it are captured first.
        let can_copy = (color.logic || color.blend)
            && frame.visual.samples == 0
            && Varyings::new(&self.key).stride() <= Varyings::LARGEST;
        let (features, raster) = (&mut self.key.features, &mut self.raster);
        let formats = || frame.formats.map(|format| format.map(|it| (it.base(), caps.storage(it))));
        let in_shader = |op, destination| Some(Merge { op, destination, formats: formats() });
        let readable = || match caps.framebuffer_fetch {
            true => Some(Destination::Fetched),
            false => can_copy.then_some(Destination::Copied),
        };
        let is_encoded = features.outputs.encoded != 0;
        if color.logic && caps.logic_ops {
            raster.logic_op = Some(color.logic_op);
        } else if color.logic {
            let (op, source, destination) = blending_for(color.logic_op);
            let is_exact = op == color.logic_op
                || (matches!(color.logic_op, LogicOp::Noop | LogicOp::Invert)
                    && !is_encoded
                    && !features.unclamped);
            features.merge = readable()
                .filter(|_| !is_exact)
                .and_then(|way| in_shader(MergeOp::Logic(color.logic_op), way));
            if features.merge.is_none() {
                features.merge =
                    in_shader(MergeOp::Logic(op), Destination::Unread).filter(|_| op != LogicOp::Copy);
                raster.blend = Some(Blend::adding(source, destination));
            }
        } else if color.blend {
            let factors = [color.source, color.destination, color.source_alpha, color.destination_alpha];
            let equations = [color.equation, color.equation_alpha];
            let mut each =
                frame.formats.iter().flatten().map(|&format| factors.map(|it| host_factor(it, format)));
            let first = each.next().unwrap_or(factors.map(Some));
            if is_encoded || first[..2].contains(&None) || each.any(|other| other != first) {
                features.merge =
                    readable().and_then(|way| in_shader(MergeOp::Blend(factors, equations), way));
            }
            let constant = if features.unclamped { color.blend_color } else { color.blend_color.clamped() };
            let factors = std::array::from_fn(|at| first[at].unwrap_or(factors[at]));
            raster.blend =
                features.merge.is_none().then_some(Blend { factors, equations, color: constant.0 });
        }
    }
}
