//! Every variable of the attribute groups, by group and by name.

use std::sync::LazyLock;

use super::{
    PixelMode, RasterPosition, StateKey,
    stencil::BACK_NAMES,
    table::{Color, *},
};
use crate::types::{consts::*, limits::TEXTURE_UNITS, *};

/// Variables that belong together.
pub(crate) struct Group {
    pub title: String,
    /// Whether draws read them, so that an override has an effect.
    pub acts_on_draws: bool,
    /// Each with its name in C.
    pub variables: Vec<(String, StateKey)>,
}

type Names<'a> = &'a [(&'static str, u32)];

/// Switches have one key, however they are reached.
fn global(name: u32) -> StateKey {
    Capability::from_raw(name).map_or(StateKey::Variable(name), StateKey::Capability)
}

fn keyed(names: Names, key: impl Fn(u32) -> Option<StateKey>) -> Vec<(String, StateKey)> {
    // These are older names of the two that follow them.
    let names = names.iter().filter(|(_, raw)| ![BLEND_SRC, BLEND_DST].contains(raw));
    names.filter_map(|&(name, raw)| Some((format!("GL_{name}"), key(raw)?))).collect()
}

fn globals(names: &[Names]) -> Vec<(String, StateKey)> {
    keyed(&names.concat(), |name| Some(global(name)))
}

fn unnamed(names: impl IntoIterator<Item = u32>) -> Vec<(String, StateKey)> {
    names.into_iter().map(|name| (EnumName(name).to_string(), global(name))).collect()
}

fn light(light: Light) -> Vec<(String, StateKey)> {
    let values = keyed(LightSource::NAMES, |name| Some(StateKey::Light(light, LightParam::from_raw(name)?)));
    [unnamed([light.raw()]), values].concat()
}

fn material(face: Face) -> Vec<(String, StateKey)> {
    keyed(Material::NAMES, |name| Some(StateKey::Material(face, MaterialParam::from_raw(name)?)))
}

fn unit(unit: usize) -> Vec<(String, StateKey)> {
    let mut all = keyed(&[Unit::NAMES, TexEnv::NAMES].concat(), |name| Some(StateKey::Unit(unit, name)));
    for (coord, letter) in "STRQ".chars().enumerate() {
        let generated = keyed(TexGen::NAMES, |name| Some(StateKey::TexGen(unit, coord, name)));
        all.extend(generated.into_iter().map(|(name, key)| (format!("{name} of {letter}"), key)));
    }
    all
}

fn groups() -> Vec<Group> {
    let current = [
        CURRENT_COLOR,
        CURRENT_NORMAL,
        CURRENT_TEXTURE_COORDS,
        CURRENT_SECONDARY_COLOR,
        CURRENT_FOG_COORD,
        CURRENT_INDEX,
        EDGE_FLAG,
    ];
    let planes = ClipPlane::ALL.iter().flat_map(|&plane| {
        [(plane.to_string(), global(plane.raw())), (format!("{plane} equation"), StateKey::ClipPlane(plane))]
    });
    let maps = Map1::ALL.iter().map(|map| map.raw()).chain(Map2::ALL.iter().map(|map| map.raw()));
    let grids = [AUTO_NORMAL, MAP1_GRID_DOMAIN, MAP1_GRID_SEGMENTS, MAP2_GRID_DOMAIN, MAP2_GRID_SEGMENTS];
    let stencil = [globals(&[StencilCommon::NAMES, StencilSide::NAMES]), unnamed(BACK_NAMES.map(|it| it.0))];

    let mut all = Vec::new();
    let mut add = |title: &str, variables| {
        let acts_on_draws =
            !["Current values", "Evaluators", "Pixel transfer", "Hints and selectors"].contains(&title);
        all.push(Group { title: title.into(), acts_on_draws, variables });
    };
    add("Current values", [unnamed(current), globals(&[RasterPosition::NAMES])].concat());
    add("Transformation", globals(&[Transform::NAMES, Viewport::NAMES, VertexProgram::NAMES]));
    add("Clip planes", planes.collect());
    add("Polygons", globals(&[Polygon::NAMES]));
    add("Lines", globals(&[Line::NAMES]));
    add("Points", globals(&[Point::NAMES]));
    add("Depth", globals(&[Depth::NAMES]));
    add("Colour, alpha and blending", globals(&[Color::NAMES, Accum::NAMES]));
    add("Lighting", globals(&[Lighting::NAMES]));
    add("Front material", material(Face::Front));
    add("Back material", material(Face::Back));
    Light::ALL.iter().for_each(|&each| add(&format!("Light {}", each.index()), light(each)));
    add("Fog", globals(&[Fog::NAMES]));
    (0..TEXTURE_UNITS).for_each(|each| add(&format!("Texture unit {each}"), unit(each)));
    add("Stencil", stencil.concat());
    add("Scissor and multisampling", globals(&[Scissor::NAMES, Multisample::NAMES]));
    add("Evaluators", unnamed(maps.chain(grids)));
    add("Pixel transfer", globals(&[PixelMode::NAMES]));
    add("Hints and selectors", globals(&[Hints::NAMES, List::NAMES, Texturing::NAMES]));
    all
}

pub(crate) fn listing() -> &'static [Group] {
    static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(groups);
    &GROUPS
}
