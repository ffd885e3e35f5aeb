//! The key that pipelines are looked up by: the `KEY` rows of the state, and what matters of the bound objects.

use crate::{
    gl::{Machine, texture::object::TextureObject},
    render::{HostTextures, shader::Origin},
    state::{Level, StateBits},
    types::{limits::*, *},
};

/// What of a texture can reach a pipeline. Textures with the same signature can share one.
fn signature(target: TextureTarget, object: &TextureObject, base: Level, borders: bool) -> u32 {
    let (params, format) = (&object.texture.params, base.internal.base());
    if params.emulates_border(target, borders) || base.border > 0 || params.lod_bias != 0.0 || base.is_depth()
    {
        // Too much of these matters to be listed.
        return 1 << 31 | object.serial;
    }
    let is_clamped = |wrap| wrap == Wrap::Clamp && params.reaches_border(wrap);
    let clamped = params.wraps().into_iter().fold(0, |bits, wrap| bits << 1 | u32::from(is_clamped(wrap)));
    format.raw() << 12 | (target.index() as u32) << 8 | clamped
}

#[derive(Clone, Copy, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct PipelineKey {
    state: StateBits,
    program: u64,
    /// With the state that is wanted in rows.
    origin_and_topology: u64,
    /// The unit of each of the program's samplers.
    samplers: [u8; SAMPLERS],
    /// Of each unit that is read: the signature of its texture, and its own key. They are stored as one word,
    /// because the hash reads whole words, and the processor cannot forward two stores to one load.
    units: [u64; TEXTURE_UNITS],
}

impl std::hash::Hash for PipelineKey {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write(bytemuck::bytes_of(self));
    }
}

impl Machine {
    /// Also puts the textures and the values of uniforms in the spare inputs. It gives `None` where a key would not
    /// tell all: for uniforms that follow switches, and for mistakes, which must be explained.
    #[inline]
    pub(crate) fn pipeline_key(&mut self, origin: Origin, topology: Topology) -> Option<PipelineKey> {
        let per_object = u64::from(self.wanted_in_rows().bits());
        let (attributes, inputs) = (&self.state.attributes, &mut self.spare_inputs);
        let origin_and_topology = (origin as u64) << 32 | per_object << 8 | topology as u64;
        let mut key = PipelineKey { state: self.state_bits, origin_and_topology, ..PipelineKey::default() };
        let units = &attributes.texturing.units;
        inputs.textures = HostTextures::default();
        inputs.values.clear();
        if self.own.program == 0 && !units.iter().any(|unit| unit.is_enabled()) {
            return Some(key);
        }

        let (mut shared, mut sampled, mut is_fixed) = (self.shared.lock(), [None; TEXTURE_UNITS], true);
        if let Some(running) = shared.shading.running(self.own.program) {
            if !running.state_uniforms.is_empty() {
                return None;
            }
            (key.program, is_fixed) = (running.program.id(), running.program.linked.fragment.is_none());
            sampled = running.sampled_units().ok()?;
            // A fragment shader can read the coordinates of a unit without a texture.
            key.units.iter_mut().zip(units).for_each(|(slot, unit)| *slot = unit.key().into());
            key.samplers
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
            key.units[index] = u64::from(signature(target, object, base, self.device.caps.borders)) << 32
                | u64::from(unit.key());
            inputs.textures.set(index, object.sampled(&mut self.device));
        }
        Some(key)
    }
}
