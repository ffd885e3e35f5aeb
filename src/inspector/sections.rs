//! Which variables the panel has, by topic.

use egui::{CollapsingHeader, RichText, Ui};

use super::overriding::OverrideEditor;
use crate::{
    Capability, CompareFunc, Face, GlEnum, Light, LightParam, MaterialParam, PolygonMode, ShadeModel,
    Winding, consts,
    state::{StateKey, StateKey::Variable},
    ui::{palette, widgets, words::tr},
};

/// A part that folds away. The id of its title is egui's too, so it stays as it is when the language changes.
pub(super) fn section(ui: &mut Ui, id: &str, open: bool, body: impl FnOnce(&mut Ui)) {
    let header = CollapsingHeader::new(RichText::new(tr!(id)).strong());
    header.id_salt(id).default_open(open).show_unindented(ui, body);
}

pub(super) fn polygons(ui: &mut Ui, state: &mut OverrideEditor) {
    section(ui, "panel-polygons", true, |ui| {
        state.capability(ui, Capability::CullFace);
        state.choice::<Face, 1>(ui, (&tr!("panel-cull-face"), Variable(consts::CULL_FACE_MODE)));
        state.choice::<Winding, 1>(ui, (&tr!("panel-front-face"), Variable(consts::FRONT_FACE)));
        state.choice::<PolygonMode, 2>(ui, (&tr!("panel-polygon-mode"), Variable(consts::POLYGON_MODE)));
        state.choice::<ShadeModel, 1>(ui, (&tr!("panel-shade-model"), Variable(consts::SHADE_MODEL)));
        state.capability(ui, Capability::DepthTest);
        state.choice::<CompareFunc, 1>(ui, (&tr!("panel-depth-func"), Variable(consts::DEPTH_FUNC)));
    });
}

pub(super) fn lighting(ui: &mut Ui, state: &mut OverrideEditor, light: &mut Light, face: &mut Face) {
    section(ui, "panel-lighting", true, |ui| {
        for capability in [Capability::Lighting, Capability::PerPixelLighting, Capability::Normalize] {
            state.capability(ui, capability);
        }
        state.switch(ui, (&tr!("panel-two-sided"), Variable(consts::LIGHT_MODEL_TWO_SIDE)));
        state.switch(ui, (&tr!("panel-local-viewer"), Variable(consts::LIGHT_MODEL_LOCAL_VIEWER)));
        state.color(ui, (&tr!("panel-scene-ambient"), Variable(consts::LIGHT_MODEL_AMBIENT)));
    });
    section(ui, "panel-lights", false, |ui| lights(ui, state, light));
    section(ui, "panel-material", false, |ui| material(ui, state, face));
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
    state.vector(ui, (&tr!("panel-eye-position"), key(LightParam::Position)), 4);
    state.color(ui, (&tr!("panel-ambient-light"), key(LightParam::Ambient)));
    state.color(ui, (&tr!("panel-diffuse-light"), key(LightParam::Diffuse)));
    state.color(ui, (&tr!("panel-specular-light"), key(LightParam::Specular)));
    state.number(ui, (&tr!("panel-constant-att"), key(LightParam::ConstantAttenuation)), 0.0..=4.0);
    state.number(ui, (&tr!("panel-linear-att"), key(LightParam::LinearAttenuation)), 0.0..=1.0);
    state.number(ui, (&tr!("panel-quadratic-att"), key(LightParam::QuadraticAttenuation)), 0.0..=1.0);
    state.cutoff(ui, key(LightParam::SpotCutoff));
    if state.value(key(LightParam::SpotCutoff)).float() <= 90.0 {
        state.vector(ui, (&tr!("panel-eye-direction"), key(LightParam::SpotDirection)), 3);
        state.number(ui, (&tr!("panel-spot-exponent"), key(LightParam::SpotExponent)), 0.0..=128.0);
    }
}

fn material(ui: &mut Ui, state: &mut OverrideEditor, face: &mut Face) {
    ui.horizontal(|ui| {
        let sides = [
            (Face::FrontAndBack, "panel-both-sides"),
            (Face::Front, "panel-front"),
            (Face::Back, "panel-back"),
        ];
        for (side, id) in sides {
            ui.selectable_value(face, side, tr!(id));
        }
    });
    let key = |name| StateKey::Material(*face, name);
    state.capability(ui, Capability::ColorMaterial);
    state.color(ui, (&tr!("panel-ambient"), key(MaterialParam::Ambient)));
    state.color(ui, (&tr!("panel-diffuse"), key(MaterialParam::Diffuse)));
    state.color(ui, (&tr!("panel-specular"), key(MaterialParam::Specular)));
    state.color(ui, (&tr!("panel-emission"), key(MaterialParam::Emission)));
    state.number(ui, (&tr!("panel-shininess"), key(MaterialParam::Shininess)), 0.0..=128.0);
}

pub(super) fn fragments(ui: &mut Ui, state: &mut OverrideEditor) {
    section(ui, "panel-texturing", true, |ui| {
        for capability in [Capability::Texture2D, Capability::Blend, Capability::Multisample] {
            state.capability(ui, capability);
        }
    });
}
