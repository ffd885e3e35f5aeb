//! The state that programs change between one object and the next, small enough to look a pipeline up by.
//!
//! A setter that calls [`Machine::choose`](crate::gl::Machine::choose) may only change what is listed here, or bind a
//! texture or a program. All other state is the same for every pipeline that is kept.

use crate::{
    backend::HostTextures,
    gl::{Machine, texture::object::TextureObject},
    render::shader::Origin,
    state::{Attributes, Level},
    types::{limits::*, *},
};

/// What of a texture and its unit can reach a pipeline. Textures that agree in it differ only in their names.
fn look(target: TextureTarget, object: &TextureObject, base: Level, borders: bool) -> Option<u32> {
    let (params, format) = (&object.texture.params, base.internal.base());
    if params.emulates_border(target, borders) || base.border > 0 || params.lod_bias != 0.0 || base.is_depth()
    {
        return None;
    }
    let is_clamped = |wrap| wrap == Wrap::Clamp && params.reaches_border(wrap);
    let clamped = params.wraps().into_iter().fold(0, |bits, wrap| bits << 1 | u32::from(is_clamped(wrap)));
    Some(format.raw() << 16 | (target.index() as u32) << 8 | clamped)
}

#[derive(Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Choices {
    program: u64,
    /// The unit of each of its samplers.
    samplers: [u8; SAMPLERS],
    switches: [u8; 56],
    enums: [u16; 14],
    numbers: [u32; 5],
    /// Of each texture that is read: its look, and its unit's mode and switches.
    textures: [[u32; 2]; TEXTURE_UNITS],
}

impl Choices {
    /// Without the program and the textures.
    #[inline]
    fn of(attributes: &Attributes, origin: Origin, topology: Topology) -> Self {
        let Attributes { lighting, color, depth, polygon, transform, point, line, multisample, .. } =
            attributes;
        let mut switches = [0; 56];
        let (lights, rest) = switches.split_at_mut(LIGHTS);
        lights.copy_from_slice(&lighting.lights.each_ref().map(|light| light.enabled.into()));
        let (planes, rest) = rest.split_at_mut(CLIP_PLANES);
        planes.copy_from_slice(&transform.clip_enabled.map(u8::from));
        let (mask, rest) = rest.split_at_mut(4);
        mask.copy_from_slice(&color.write_mask.map(u8::from));
        #[rustfmt::skip]
        let others = [
            lighting.enabled, lighting.per_pixel, lighting.color_material, transform.normalize,
            transform.rescale_normal, attributes.fog.enabled, attributes.fog.color_sum, color.alpha_test, color.blend,
            color.logic, depth.enabled, depth.write, attributes.scissor.enabled, attributes.stencil.common.enabled,
            attributes.stencil.common.two_sided, polygon.cull, polygon.smooth, polygon.stipple, polygon.offset_point,
            polygon.offset_line, polygon.offset_fill, line.smooth, line.stipple, point.smooth, point.sprite,
            multisample.enabled, multisample.alpha_to_coverage, multisample.alpha_to_one, multisample.coverage,
            attributes.vertex_program.sizes_points, attributes.vertex_program.two_sided, color.dither,
        ];
        rest[..others.len()].copy_from_slice(&others.map(u8::from));
        #[rustfmt::skip]
        let enums = [
            origin as u32, topology as u32, lighting.shade_model.raw(), depth.func.raw(), color.alpha_func.raw(),
            color.source.raw(), color.destination.raw(), color.source_alpha.raw(), color.destination_alpha.raw(),
            polygon.cull_face.raw(), polygon.front_face.raw(), polygon.modes[0].raw(), polygon.modes[1].raw(), 0,
        ];
        Self {
            program: 0,
            samplers: [0; SAMPLERS],
            switches,
            enums: enums.map(|raw| raw as u16),
            numbers: [
                color.alpha_reference.0,
                line.width,
                point.size,
                polygon.offset_factor,
                polygon.offset_units,
            ]
            .map(f32::to_bits),
            textures: Default::default(),
        }
    }
}

impl std::hash::Hash for Choices {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write(bytemuck::bytes_of(self));
    }
}

impl Machine {
    /// The choices now, with the textures and the values of uniforms put in the spare inputs. `None` where they would
    /// not tell all: for rare kinds of textures, and for mistakes, which must be explained.
    #[inline]
    pub(crate) fn choices(&mut self, origin: Origin, topology: Topology) -> Option<Choices> {
        let (attributes, inputs) = (&self.state.attributes, &mut self.spare_inputs);
        let mut choices = Choices::of(attributes, origin, topology);
        let units = &attributes.texturing.units;
        inputs.textures = HostTextures::default();
        inputs.values.clear();
        if self.own.program == 0 && !units.iter().any(|unit| unit.is_enabled()) {
            return Some(choices);
        }

        let (mut shared, mut sampled, mut is_fixed) = (self.shared.lock(), [None; TEXTURE_UNITS], true);
        if let Some(running) = shared.shading.running(self.own.program) {
            if !running.followers.is_empty() {
                return None;
            }
            (choices.program, is_fixed) = (running.program.id(), running.program.linked.fragment.is_none());
            sampled = running.sampled_units().ok()?;
            // A fragment shader can read the coordinates of a unit without a texture.
            choices.textures.iter_mut().zip(units).for_each(|(slot, unit)| slot[1] = unit.generating());
            choices
                .samplers
                .iter_mut()
                .zip(running.in_use().samplers())
                .for_each(|(slot, it)| *slot = it.1 as u8);
            inputs.values.extend_from_slice(&running.values);
        }
        for (index, (unit, sampler)) in units.iter().zip(sampled).enumerate() {
            if sampler.is_none() && !unit.is_enabled() {
                continue;
            }
            let enabled = unit.target().filter(|_| is_fixed);
            let Some(target) = sampler.and_then(VariableType::target).or(enabled) else { continue };
            let name = unit.bound[target.index()];
            let object = shared.bound(&mut self.own.textures, target, name);
            if object.turns_texturing_off(name) {
                continue;
            }
            let base = object.ready(&mut self.device).ok()?;
            let look = look(target, object, base, self.device.caps.borders);
            let applied = u32::from(enabled == Some(target));
            choices.textures[index] = [look?, unit.env.mode.raw() << 5 | applied << 4 | unit.generating()];
            inputs.textures.set(index, object.host(&mut self.device));
        }
        Some(choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_switch_that_reaches_a_pipeline_is_a_choice_of_its_own() {
        let mut seen = vec![Choices::of(&Attributes::default(), Origin::Geometry, Topology::Points)];
        for &capability in Capability::ALL {
            // Those of textures come with their units, and evaluators are never looked up.
            let elsewhere = ["GL_TEXTURE_", "GL_MAP", "GL_AUTO_NORMAL", "GL_INDEX_LOGIC_OP"];
            let mut attributes = Attributes::default();
            *attributes.switch(capability) ^= true;
            let choices = Choices::of(&attributes, Origin::Geometry, Topology::Points);
            assert_eq!(
                seen.contains(&choices),
                elsewhere.iter().any(|it| capability.name().starts_with(it)),
                "{capability}"
            );
            seen.push(choices);
        }
    }
}
