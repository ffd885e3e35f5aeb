//! What the patches of one draw have in common, and how `glsl/evaluators.glsl` finds their maps.

use glam::{Vec2, Vec4};

use crate::{
    state::{ActiveMap, Evaluator},
    types::PolygonMode,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EvaluatorKey {
    /// Along u and v, for the position, the normal, the colour and the texture coordinate. 0 stands for no map.
    pub orders: [[u8; 2]; 4],
    pub rational: bool,
    pub auto_normal: bool,
}

/// The meshes that can be instances of one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Patches {
    pub key: EvaluatorKey,
    pub mode: PolygonMode,
    /// In nodes.
    pub size: [u32; 2],
}

fn maps<'a>(evaluator: &Evaluator<'a>) -> [Option<ActiveMap<'a>>; 4] {
    [Some(evaluator.position), evaluator.normal, evaluator.color, evaluator.tex_coord]
}

impl EvaluatorKey {
    pub fn new(evaluator: &Evaluator) -> Self {
        Self {
            orders: maps(evaluator)
                .map(|map| map.map_or([0; 2], |it| it.map.patch.order().map(|order| order as u8))),
            rational: evaluator.position.size == 4,
            auto_normal: evaluator.auto_normal,
        }
    }
}

/// Adds the maps of a mesh that runs between these parameters.
pub(crate) fn append_maps(evaluator: &Evaluator, [first, last]: [Vec2; 2], entries: &mut Vec<Vec4>) {
    for ActiveMap { map, .. } in maps(evaluator).into_iter().flatten() {
        entries.push(Vec4::from((map.local(first), map.local(last))));
        entries.extend_from_slice(map.patch.points());
    }
}
