//! Has the fixed stages darken each light by its shadow maps. GL has no call for this; `Shadows` makes the maps.

use std::sync::Arc;

use super::textures::TextureFinder;
use crate::{
    backend::SHADOW_UNIT,
    gl::{Machine, context::observers::Event},
    render::{HostTextures, Pipeline, shader::ShadowMaps},
    types::TextureTarget,
};

impl Machine {
    pub(crate) fn set_shadow_maps(&mut self, maps: Option<Arc<ShadowMaps>>) {
        self.invalidate();
        self.own.shadow_maps = maps.clone();
        self.notify(Event::Shadows(&maps));
    }
}

impl TextureFinder<'_> {
    /// Gives the maps to a pipeline in which fixed function lights the pixels.
    pub fn add_shadow_maps(
        self,
        maps: &Arc<ShadowMaps>,
        pipeline: &mut Pipeline,
        textures: &mut HostTextures,
    ) {
        let is_fixed = pipeline.key.program.is_none();
        let Some(lighting) = pipeline.key.lighting.as_mut().filter(|_| is_fixed) else { return };
        let texture = self.shared.bound(self.own, TextureTarget::Texture2D, maps.texture);
        if texture.ready(self.device).is_ok() {
            textures.set(SHADOW_UNIT, texture.host(self.device));
            (lighting.per_pixel, lighting.shadows) = (true, Some(maps.key));
            pipeline.shadow_maps = Some(maps.clone());
        }
    }
}

impl crate::gl::Gl {
    pub(crate) fn with_shadow_maps(&mut self, maps: ShadowMaps, draw: impl FnOnce(&mut Self)) {
        let outer = self.machine.own.shadow_maps.clone();
        self.machine.set_shadow_maps(Some(maps.into()));
        draw(self);
        self.machine.set_shadow_maps(outer);
    }
}
