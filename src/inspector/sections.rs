//! Which variables the panel has, by topic.

use egui::{RichText, Ui};

use super::overriding::OverrideEditor;
use crate::{
    Capability, CompareFunc, Face, GlEnum, Light, LightParam, MaterialParam, PolygonMode, ShadeModel,
    Winding, consts,
    state::{StateKey, StateKey::Variable},
    ui::{palette, widgets, widgets::section},
};

pub(super) fn polygons(ui: &mut Ui, state: &mut OverrideEditor) {
    section(ui, "Polygons and depth", true, |ui| {
        state.capability(ui, Capability::CullFace);
        state.choice::<Face, 1>(ui, ("cull face", Variable(consts::CULL_FACE_MODE)));
        state.choice::<Winding, 1>(ui, ("front face", Variable(consts::FRONT_FACE)));
        state.choice::<PolygonMode, 2>(ui, ("polygon mode", Variable(consts::POLYGON_MODE)));
        state.choice::<ShadeModel, 1>(ui, ("shade model", Variable(consts::SHADE_MODEL)));
        state.capability(ui, Capability::DepthTest);
        state.choice::<CompareFunc, 1>(ui, ("depth func", Variable(consts::DEPTH_FUNC)));
    });
}

pub(super) fn lighting(ui: &mut Ui, state: &mut OverrideEditor, light: &mut Light, face: &mut Face) {
    section(ui, "Lighting", true, |ui| {
        for capability in [Capability::Lighting, Capability::PerPixelLighting, Capability::Normalize] {
            state.capability(ui, capability);
        }
        state.switch(ui, ("two-sided", Variable(consts::LIGHT_MODEL_TWO_SIDE)));
        state.switch(ui, ("local viewer", Variable(consts::LIGHT_MODEL_LOCAL_VIEWER)));
        state.color(ui, ("scene ambient", Variable(consts::LIGHT_MODEL_AMBIENT)));
    });
    section(ui, "Lights", false, |ui| lights(ui, state, light));
    section(ui, "Material", false, |ui| material(ui, state, face));
}

fn lights(ui: &mut Ui, state: &mut OverrideEditor, selected: &mut Light) {
    ui.horizontal(|ui| {
        for &light in Light::ALL {
            let on = state.value(StateKey::Capability(light.into())).bool();
            let color = widgets::color32(if on { palette::YELLOW } else { palette::MUTED });
            ui.selectable_value(selected, light, RichText::new(light.index().to_string()).color(color));
        }
    });
    let key = |name| StateKey::Light(*selected, name);
    state.capability(ui, *selected);
    state.vector(ui, ("eye position", key(LightParam::Position)), 4);
    state.color(ui, ("ambient light", key(LightParam::Ambient)));
    state.color(ui, ("diffuse light", key(LightParam::Diffuse)));
    state.color(ui, ("specular light", key(LightParam::Specular)));
    state.number(ui, ("constant att.", key(LightParam::ConstantAttenuation)), 0.0..=4.0);
    state.number(ui, ("linear att.", key(LightParam::LinearAttenuation)), 0.0..=1.0);
    state.number(ui, ("quadratic att.", key(LightParam::QuadraticAttenuation)), 0.0..=1.0);
    state.cutoff(ui, key(LightParam::SpotCutoff));
    if state.value(key(LightParam::SpotCutoff)).float() <= 90.0 {
        state.vector(ui, ("eye direction", key(LightParam::SpotDirection)), 3);
        state.number(ui, ("spot exponent", key(LightParam::SpotExponent)), 0.0..=128.0);
    }
}

fn material(ui: &mut Ui, state: &mut OverrideEditor, face: &mut Face) {
    ui.horizontal(|ui| {
        for (side, name) in [(Face::FrontAndBack, "both sides"), (Face::Front, "front"), (Face::Back, "back")]
        {
            ui.selectable_value(face, side, name);
        }
    });
    let key = |name| StateKey::Material(*face, name);
    state.capability(ui, Capability::ColorMaterial);
    state.color(ui, ("ambient", key(MaterialParam::Ambient)));
    state.color(ui, ("diffuse", key(MaterialParam::Diffuse)));
    state.color(ui, ("specular", key(MaterialParam::Specular)));
    state.color(ui, ("emission", key(MaterialParam::Emission)));
    state.number(ui, ("shininess", key(MaterialParam::Shininess)), 0.0..=128.0);
}

pub(super) fn fragments(ui: &mut Ui, state: &mut OverrideEditor) {
    section(ui, "Texturing and blending", true, |ui| {
        for capability in [Capability::Texture2D, Capability::Blend, Capability::Multisample] {
            state.capability(ui, capability);
        }
    });
}
