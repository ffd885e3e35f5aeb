//! Values that replace a program's own at the moment of drawing, without its queries seeing them.

use super::{Attributes, Capability, Rows};
use crate::types::{
    ClipPlane, Face, GlEnum, Light, LightParam, MaterialParam, TextureTarget, Value, Variable, consts::*,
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
    /// A switch or a variable of the environment, of the unit with this number.
    Unit(usize, u32),
    /// Of a unit, and of s, t, r or q.
    TexGen(usize, usize, u32),
    /// In eye space.
    ClipPlane(ClipPlane),
}

impl StateKey {
    pub fn read(self, attributes: &Attributes) -> Option<Value> {
        let (lighting, units) = (&attributes.lighting, &attributes.texturing.units);
        match self {
            Self::Capability(capability) => attributes.get(capability.raw()),
            Self::Variable(name) => attributes.get(name),
            Self::Light(light, name) => lighting.lights[light.index()].get(name.raw()),
            Self::Material(face, name) => lighting.materials[face.sides().start].get(name.raw()),
            Self::Unit(unit, name) => units[unit].get(name).or_else(|| units[unit].env.get(name)),
            Self::TexGen(unit, coord, name) => units[unit].generators[coord].get(name),
            Self::ClipPlane(plane) => Some(attributes.transform.clip_planes[plane.index()].get()),
        }
    }

    /// The name that GL's queries take for it.
    pub fn name(self) -> u32 {
        match self {
            Self::Capability(capability) => capability.raw(),
            Self::Variable(name) | Self::Unit(_, name) | Self::TexGen(.., name) => name,
            Self::Light(_, name) => name.raw(),
            Self::Material(_, name) => name.raw(),
            Self::ClipPlane(plane) => plane.raw(),
        }
    }

    /// False for selectors, and for what only colour indices or the accumulation buffer use.
    pub fn acts_on_draws(self) -> bool {
        let indexed = [INDEX_LOGIC_OP, INDEX_WRITEMASK, INDEX_CLEAR_VALUE, COLOR_INDEXES, FOG_INDEX];
        !indexed.contains(&self.name())
            && ![MATRIX_MODE, ACTIVE_STENCIL_FACE_EXT, ACCUM_CLEAR_VALUE].contains(&self.name())
    }

    /// Whether GL takes this value of the variable's enum for it.
    fn takes(self, value: u32) -> bool {
        match (self, self.name()) {
            (Self::TexGen(_, 3, _), _) => matches!(value, OBJECT_LINEAR | EYE_LINEAR),
            (Self::TexGen(_, 2, _), _) => value != SPHERE_MAP,
            (_, BLEND_DST_RGB | BLEND_DST_ALPHA) => value != SRC_ALPHA_SATURATE,
            (_, COLOR_MATERIAL_PARAMETER) => !matches!(value, SHININESS | COLOR_INDEXES),
            (_, COMBINE_ALPHA) => !matches!(value, DOT3_RGB | DOT3_RGBA),
            (_, OPERAND0_ALPHA..=OPERAND2_ALPHA) => matches!(value, SRC_ALPHA | ONE_MINUS_SRC_ALPHA),
            _ => true,
        }
    }

    /// The enums that the variable can hold, by name.
    pub fn enum_values(self, mut attributes: Attributes) -> Vec<(&'static str, u32)> {
        let unit = &mut attributes.texturing.units[0];
        let variable = match self {
            Self::Unit(_, name) => unit.env.variable(name),
            Self::TexGen(.., name) => unit.generators[0].variable(name),
            Self::Variable(name) => attributes.variable(name),
            _ => None,
        };
        variable
            .iter()
            .flat_map(|variable| variable.enum_values())
            .filter(|choice| self.takes(choice.1))
            .collect()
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
            Self::Unit(unit, name) => {
                set(attributes.texturing.units[unit].variable(name));
                set(attributes.texturing.units[unit].env.variable(name));
            }
            Self::TexGen(unit, coord, name) => {
                set(attributes.texturing.units[unit].generators[coord].variable(name))
            }
            Self::ClipPlane(plane) => attributes.transform.clip_planes[plane.index()].set(value),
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

    pub fn iter(&self) -> impl Iterator<Item = (StateKey, Value)> {
        self.0.iter().copied()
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
