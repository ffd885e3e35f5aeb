//! Values that replace a program's own at the moment of drawing, without its queries seeing them.

use super::{Attributes, Rows};
use crate::types::{
    Capability, Face, GlEnum, Light, LightParam, MaterialParam, TextureTarget, Value, Variable,
};

/// The address of a state variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StateKey {
    Capability(Capability),
    /// By the name that `glGet*` knows.
    Variable(u32),
    /// Positions and directions are in eye space.
    Light(Light, LightParam),
    Material(Face, MaterialParam),
}

impl StateKey {
    pub fn read(self, attributes: &Attributes) -> Option<Value> {
        let lighting = &attributes.lighting;
        match self {
            Self::Capability(capability) => attributes.get(capability.raw()),
            Self::Variable(name) => attributes.get(name),
            Self::Light(light, name) => lighting.lights[light.index()].get(name.raw()),
            Self::Material(face, name) => lighting.materials[face.sides().start].get(name.raw()),
        }
    }

    fn write(self, attributes: &mut Attributes, value: &Value) {
        let set = |variable: Option<&mut dyn Variable>| variable.map_or((), |variable| variable.set(value));
        match self {
            // Texturing is off only when it is off in every unit.
            Self::Capability(capability)
                if TextureTarget::from_raw(capability.raw()).is_some() && !value.bool() =>
            {
                attributes.texturing.units.iter_mut().for_each(|unit| set(unit.variable(capability.raw())));
            }
            Self::Capability(capability) => set(attributes.variable(capability.raw())),
            Self::Variable(name) => set(attributes.variable(name)),
            Self::Light(light, name) => set(attributes.lighting.lights[light.index()].variable(name.raw())),
            Self::Material(face, name) => {
                // A colour that follows the vertices would hide the override, so it stops following.
                let lighting = &mut attributes.lighting;
                use MaterialParam::*;
                match (lighting.tracked_color, name) {
                    (AmbientAndDiffuse, Ambient) => lighting.tracked_color = Diffuse,
                    (AmbientAndDiffuse, Diffuse) => lighting.tracked_color = Ambient,
                    (tracked, _) => lighting.color_material &= tracked != name,
                }
                face.sides().for_each(|side| set(lighting.materials[side].variable(name.raw())));
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overrides(Vec<(StateKey, Value)>);

impl Overrides {
    pub fn get(&self, key: StateKey) -> Option<Value> {
        self.0.iter().find(|(known, _)| *known == key).map(|&(_, value)| value)
    }

    pub fn set(&mut self, key: StateKey, value: Value) {
        self.remove(key);
        self.0.push((key, value));
    }

    pub fn remove(&mut self, key: StateKey) {
        self.0.retain(|(known, _)| *known != key);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[cold]
    pub fn apply(&self, attributes: &Attributes) -> Box<Attributes> {
        let mut changed = Box::new(*attributes);
        self.0.iter().for_each(|(key, value)| key.write(&mut changed, value));
        changed
    }
}
