//! The built-in uniforms that are not in the table of objects, packed as `glsl/state.glsl` reads them.

use glam::{Vec3, Vec4};

use crate::{
    glsl::Linked,
    state::{Attributes, LightSource, Matrices},
};

pub(super) struct Group {
    /// That of its array of `vec4`s.
    pub name: &'static str,
    /// How many of those an element takes.
    pub size: usize,
    feeds: fn(&str) -> bool,
    pub push: fn(&Attributes, &Matrices, usize, &mut Vec<Vec4>),
}

pub(super) const GROUPS: [Group; 10] = [
    Group {
        name: "stateTextureMatrices",
        size: 4,
        feeds: |name| name.starts_with("gl_TextureMatrix"),
        push: |_, matrices, unit, out| {
            out.extend([0, 1, 2, 3].map(|column| matrices.texture[unit].top.col(column)))
        },
    },
    Group {
        name: "stateClipPlanes",
        size: 1,
        feeds: |name| name == "gl_ClipPlane",
        push: |state, _, plane, out| out.push(state.transform.clip_planes[plane]),
    },
    Group {
        name: "stateEnvColors",
        size: 1,
        feeds: |name| name == "gl_TextureEnvColor",
        push: |state, _, unit, out| out.push(state.texturing.units[unit].env.color.0),
    },
    Group {
        name: "stateEyePlanes",
        size: 4,
        feeds: |name| name.starts_with("gl_EyePlane"),
        push: |state, _, unit, out| out.extend(state.texturing.units[unit].generators.map(|it| it.eye_plane)),
    },
    Group {
        name: "stateObjectPlanes",
        size: 4,
        feeds: |name| name.starts_with("gl_ObjectPlane"),
        push: |state, _, unit, out| {
            out.extend(state.texturing.units[unit].generators.map(|it| it.object_plane))
        },
    },
    Group {
        name: "stateDepthRange",
        size: 1,
        feeds: |name| name == "gl_DepthRange",
        push: |state, _, _, out| {
            let [near, far] = state.viewport.depth_range.map(|end| end.0);
            out.push(Vec4::new(near, far, far - near, 0.0));
        },
    },
    Group {
        name: "stateFog",
        size: 2,
        feeds: |name| name == "gl_Fog",
        push: |Attributes { fog, .. }, _, _, out| {
            out.extend([
                fog.color.0.clamp(Vec4::ZERO, Vec4::ONE),
                Vec4::new(fog.density, fog.start, fog.end, fog.steepness()),
            ]);
        },
    },
    Group {
        name: "statePoint",
        size: 2,
        feeds: |name| name == "gl_Point",
        push: |Attributes { point, .. }, _, _, out| {
            let sizes = Vec4::new(point.size, point.min_size, point.max_size, point.fade_threshold);
            out.extend([sizes, point.attenuation.extend(0.0)]);
        },
    },
    Group {
        name: "stateSceneAmbient",
        size: 1,
        feeds: |name| name.contains("LightModel"),
        push: |state, _, _, out| out.push(state.lighting.ambient.0),
    },
    Group {
        name: "stateLights",
        size: 7,
        feeds: |name| name == "gl_LightSource" || name.ends_with("LightProduct"),
        push: |state, _, number, out| out.extend(light(&state.lighting.lights[number])),
    },
];

fn light(light: &LightSource) -> [Vec4; 7] {
    let halfway = (light.position.truncate().normalize_or_zero() + Vec3::Z).normalize_or_zero();
    [
        light.ambient.0,
        light.diffuse.0,
        light.specular.0,
        light.position,
        halfway.extend(light.spot_cutoff.to_radians().cos()),
        light.spot_direction.extend(light.spot_exponent),
        Vec4::new(
            light.constant_attenuation,
            light.linear_attenuation,
            light.quadratic_attenuation,
            light.spot_cutoff,
        ),
    ]
}

/// How far into each group a program reads.
pub(super) fn counts(linked: &Linked) -> [u8; GROUPS.len()] {
    let used = || linked.vertex.iter().chain(&linked.fragment).flat_map(|stage| &stage.built_ins);
    GROUPS.each_ref().map(|group| {
        let elements =
            used().filter(|(name, _)| (group.feeds)(name)).fold(0, |all, (_, elements)| all | elements);
        (u8::BITS - elements.leading_zeros()) as u8
    })
}
