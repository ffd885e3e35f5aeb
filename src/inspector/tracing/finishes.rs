//! From GL's state at a draw to the tracer's surfaces.

use std::{collections::HashMap, sync::Arc};

use glam::{BVec4A, UVec2, Vec2, Vec3, Vec4};

use super::frame::Omissions;
use crate::{
    debug::replay::Draw,
    math::{self, Lamp},
    raytracer::{
        Texels, trace,
        trace::{Blend, Combine, Edge, Finish, Lighting, Map, PhongSurface, Side},
    },
    state::{Attributes, LightSource, Material},
    types::*,
};

/// Converts draws to surfaces, and caches each converted texture image by its identity.
#[derive(Default)]
pub(super) struct Finishes(HashMap<usize, Arc<Texels>>);

fn rgb(color: Color) -> Vec3 {
    color.0.truncate()
}

fn light(source: &LightSource) -> trace::Light {
    let lamp = Lamp { color: rgb(source.diffuse), ..source.lamp() };
    trace::Light { lamp, ambient: rgb(source.ambient), specular: rgb(source.specular) }
}

/// Shaders mostly light by GL's lights without enabling any, so in their place the first one shines.
fn lighting(draw: &Draw) -> Option<Arc<Lighting>> {
    let state = &draw.attributes.lighting;
    let mut lights: Vec<_> = state.lights.iter().filter(|source| source.enabled).map(light).collect();
    if draw.shaders[0] && lights.is_empty() {
        lights.push(light(&state.lights[0]));
    }
    let separate_specular = state.color_control == ColorControl::SeparateSpecularColor;
    let lighting =
        Lighting { ambient: rgb(state.ambient), lights, local_viewer: state.local_viewer, separate_specular };
    (state.enabled || draw.shaders[0]).then(|| lighting.into())
}

fn fog(attributes: &Attributes) -> Option<(math::Fog, Vec3)> {
    let state = attributes.fog;
    let fog = match state.mode {
        FogMode::Linear => math::Fog::Linear { start: state.end - state.steepness().recip(), end: state.end },
        FogMode::Exp => math::Fog::Exp(state.density),
        FogMode::Exp2 => math::Fog::Exp2(state.density),
    };
    (state.enabled && state.source == FogSource::FragmentDepth).then_some((fog, rgb(state.color)))
}

/// The blend function in the tracer's terms, or `None` if the tracer lacks it.
fn blend(attributes: &Attributes) -> Option<Blend> {
    use BlendFactor::*;
    match (attributes.color.source, attributes.color.destination) {
        _ if !attributes.color.blend => Some(Blend::Opaque),
        _ if attributes.color.equation != BlendEquation::Add => None,
        (One, Zero) => Some(Blend::Opaque),
        (SrcAlpha, OneMinusSrcAlpha) => Some(Blend::Over),
        (SrcAlpha, One) => Some(Blend::Glow),
        (One, One) => Some(Blend::Add),
        _ => None,
    }
}

/// The least alpha that passes the alpha test, or `None` if the tracer lacks that test.
fn least_alpha(attributes: &Attributes) -> Option<f32> {
    let reference = attributes.color.alpha_reference.0;
    match attributes.color.alpha_func {
        _ if !attributes.color.alpha_test => Some(0.0),
        CompareFunc::Always => Some(0.0),
        CompareFunc::GreaterEqual => Some(reference),
        CompareFunc::Greater => Some(reference.next_up()),
        _ => None,
    }
}

/// A vertex's coordinates on the first texture unit. Those of a rectangle texture are scaled to the unit square.
pub(super) fn texture_coordinates(draw: &Draw, vertex: usize, eye: Vec4) -> Vec2 {
    let Some(saved) = &draw.texture else { return Vec2::ZERO };
    let ([object, _, _, given], unit) = (draw.vertices[vertex], &draw.attributes.texturing.units[0]);
    let coords = unit.tex_coords(given, [object, eye], || draw.eye_normal(vertex));
    let (coords, texture) = (draw.texture_matrix * coords, &saved.texture);
    let in_texels = texture.level(0, 0).filter(|_| texture.target == TextureTarget::Rectangle);
    Vec2::new(coords.x, coords.y)
        / coords.w
        / in_texels.map_or(Vec2::ONE, |it| Vec2::new(it.size[0] as f32, it.size[1] as f32))
}

impl Finishes {
    /// The first unit's texture, if it is a flat one of colours.
    fn map(&mut self, draw: &Draw) -> Option<(Map, Combine)> {
        let saved = draw.texture.as_ref()?;
        let (params, env) = (saved.texture.params, draw.attributes.texturing.units[0].env);
        let (.., level, stored) = saved.images().find(|&(_, level, ..)| level == params.base_level)?;
        let (format, is_flat) =
            (level.internal.base(), saved.texture.target.faces() == 1 && level.size[2] == 1);
        if !is_flat || format == BaseFormat::DepthComponent {
            return None;
        }
        let (has_color, has_alpha) =
            (format != BaseFormat::Alpha, !matches!(format, BaseFormat::Rgb | BaseFormat::Luminance));
        let combine = match env.mode {
            TexEnvMode::Replace => Combine::Replace(BVec4A::new(has_color, has_color, has_color, has_alpha)),
            TexEnvMode::Decal => Combine::Decal,
            TexEnvMode::Blend if has_color => Combine::Blend(env.color.0),
            TexEnvMode::Add if has_color => Combine::Add,
            _ => Combine::Modulate,
        };
        let texels = self.0.entry(saved.identity()).or_insert_with(|| {
            let (stored, size) =
                (stored.clone().into_floats(), UVec2::new(level.size[0] as u32, level.size[1] as u32));
            Arc::new(Texels::from_indices(size.max(UVec2::ONE), |at| {
                // White in the place of a missing colour leaves the fragment's as it is.
                format
                    .expand(stored[at.y as usize * size.x as usize + at.x as usize].to_array(), 1.0, 1.0)
                    .into()
            }))
        });
        let edges = [params.wrap_s, params.wrap_t].map(|wrap| match wrap {
            Wrap::Repeat => Edge::Repeat,
            Wrap::MirroredRepeat => Edge::Mirror,
            _ => Edge::Clamp,
        });
        Some((Map { texels: texels.clone(), bilinear: params.mag_filter == Filter::Linear, edges }, combine))
    }

    pub fn sides(attributes: &Attributes, materials: &[Material; 2]) -> [Side; 2] {
        use MaterialParam::*;
        let lighting = &attributes.lighting;
        [0, 1].map(|side| {
            let lit_as = if lighting.two_sided { side } else { 0 };
            let Material { emission, ambient, diffuse, specular, shininess, .. } = materials[lit_as];
            let material = math::Material {
                ambient: rgb(ambient),
                diffuse: rgb(diffuse),
                specular: rgb(specular),
                shininess,
            };
            let tracked =
                lighting.tracked().filter(|(face, _)| face.sides().contains(&lit_as)).map(|(_, name)| name);
            let is_tracked = |name| {
                tracked == Some(name)
                    || (tracked == Some(AmbientAndDiffuse) && matches!(name, Ambient | Diffuse))
            };
            Side {
                phong: PhongSurface { material, emission: rgb(emission), alpha: diffuse.0.w },
                tracks: [Emission, Ambient, Diffuse, Specular].map(is_tracked),
                reverses: lit_as == 1,
                is_culled: attributes.polygon.visible_modes()[side] != Some(PolygonMode::Fill),
            }
        })
    }

    /// The finish of a draw's first vertex. State that the tracer cannot follow is added to `omissions`.
    pub fn of(&mut self, draw: &Draw, omissions: &mut Omissions) -> Finish {
        let state = &*draw.attributes;
        let Attributes { polygon, depth, transform, texturing, color, .. } = state;
        let (map, fog, blend, least_alpha) = (self.map(draw), fog(state), blend(state), least_alpha(state));
        let mut wraps =
            draw.texture.iter().flat_map(|it| [it.texture.params.wrap_s, it.texture.params.wrap_t]);
        let has_border = wraps.any(|wrap| wrap == Wrap::ClampToBorder);
        for (applies, what) in [
            (draw.shaders.contains(&true), "shaders give way to fixed-function lighting"),
            (draw.texture.is_some() && map.is_none(), "cube maps, 3D and depth textures are ignored"),
            (has_border, "a texture's border gives way to its edge"),
            (
                map.is_some() && texturing.units[0].env.mode == TexEnvMode::Combine,
                "GL_COMBINE gives way to GL_MODULATE",
            ),
            (
                texturing.units[1..].iter().any(|unit| unit.target().is_some()),
                "all texture units but the first are ignored",
            ),
            (state.fog.enabled && fog.is_none(), "fog coordinates are ignored"),
            (state.fog.color_sum && !state.lighting.enabled, "secondary colours are ignored"),
            (blend.is_none() || color.logic, "this blend function or logic op is ignored"),
            (least_alpha.is_none(), "this alpha test is ignored"),
            (
                depth.enabled
                    && !matches!(depth.func, CompareFunc::Less | CompareFunc::LessEqual | CompareFunc::Equal),
                "this depth function gives way to GL_LESS",
            ),
            (state.stencil.common.enabled, "the stencil test is ignored"),
            (
                state.scissor.enabled && state.scissor.rect != state.viewport.rect,
                "the scissor test is ignored",
            ),
            (polygon.stipple, "stipple is ignored"),
            (color.write_mask[..3].contains(&false), "the colour mask is ignored"),
        ] {
            omissions.note(applies, what);
        }
        let is_pulled_near = polygon.offset_fill && polygon.offset_factor + polygon.offset_units < 0.0;
        let planes = transform.clip_planes.into_iter().zip(transform.clip_enabled);
        Finish {
            lighting: lighting(draw),
            sides: Self::sides(state, draw.own_materials(0)),
            map,
            fog,
            least_alpha: least_alpha.unwrap_or(0.0),
            blend: blend.unwrap_or(Blend::Opaque),
            wins_ties: !depth.enabled || depth.func != CompareFunc::Less || is_pulled_near,
            clip_planes: planes.filter_map(|(plane, is_enabled)| is_enabled.then_some(plane)).collect(),
            mirror: 0.0,
            glass: None,
        }
    }
}
