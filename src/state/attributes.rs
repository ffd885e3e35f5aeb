//! The groups that `glPushAttrib` saves, gathered in one struct.

use super::{
    Attribute, Current, Dirty, PixelMode, Rows, evaluators::Eval, raster::PolygonStipple, stencil::Stencil,
    table::*,
};
use crate::types::{AttribMask, ClipPlane, GlEnum, Light, Map1, Map2, Value, Variable, consts};

macro_rules! attributes {
    ($($field:ident: $group:ty => $bit:ident,)+) => {
        #[derive(Clone, Copy, Debug, Default)]
        pub(crate) struct Attributes {
            $(pub $field: $group,)+
        }

        impl Attributes {
            pub fn copy_groups(&mut self, from: &Self, mask: AttribMask) {
                $(if mask.contains(AttribMask::$bit) {
                    self.$field = from.$field;
                })+
            }

            fn get_in_groups(&self, name: u32) -> Option<Value> {
                None$(.or_else(|| self.$field.get(name)))+
            }

            fn variable_in_groups(&mut self, name: u32) -> Option<&mut dyn Variable> {
                None$(.or_else(|| self.$field.variable(name)))+
            }
        }
    };
}

attributes! {
    lighting: Lighting => LIGHTING,
    color: Color => COLOR_BUFFER,
    depth: Depth => DEPTH_BUFFER,
    polygon: Polygon => POLYGON,
    transform: Transform => TRANSFORM,
    vertex_program: VertexProgram => ENABLE,
    current: Current => CURRENT,
    point: Point => POINT,
    line: Line => LINE,
    polygon_stipple: PolygonStipple => POLYGON_STIPPLE,
    pixel_mode: PixelMode => PIXEL_MODE,
    fog: Fog => FOG,
    accum: Accum => ACCUM_BUFFER,
    stencil: Stencil => STENCIL_BUFFER,
    viewport: Viewport => VIEWPORT,
    hints: Hints => HINT,
    list: List => LIST,
    texturing: Texturing => TEXTURE,
    scissor: Scissor => SCISSOR,
    multisample: Multisample => MULTISAMPLE,
    eval: Eval => EVAL,
}

impl Attributes {
    #[inline]
    pub fn unit(&self) -> &Unit {
        &self.texturing.units[self.texturing.active.index()]
    }

    #[inline]
    pub fn unit_mut(&mut self) -> &mut Unit {
        &mut self.texturing.units[self.texturing.active.index()]
    }

    pub fn get(&self, name: u32) -> Option<Value> {
        if let Some(light) = Light::from_raw(name) {
            return Some(self.lighting.lights[light.index()].enabled.get());
        }
        if let Some(plane) = ClipPlane::from_raw(name) {
            return Some(self.transform.clip_enabled[plane.index()].get());
        }
        let unit = self.texturing.active.index();
        match name {
            consts::CURRENT_TEXTURE_COORDS => Some(self.current[Attribute::tex_coord(unit)].get()),
            consts::CURRENT_RASTER_TEXTURE_COORDS => Some(self.current.raster.tex_coords[unit].get()),
            _ => self.unit().get(name).or_else(|| self.get_in_groups(name)),
        }
    }

    pub fn variable(&mut self, name: u32) -> Option<&mut dyn Variable> {
        if let Some(light) = Light::from_raw(name) {
            return Some(&mut self.lighting.lights[light.index()].enabled);
        }
        if let Some(plane) = ClipPlane::from_raw(name) {
            return Some(&mut self.transform.clip_enabled[plane.index()]);
        }
        if self.unit_mut().variable(name).is_some() {
            return self.unit_mut().variable(name);
        }
        self.variable_in_groups(name)
    }

    #[inline]
    pub(super) fn is_numbered_switch_on(&self, capability: Capability) -> bool {
        match (Light::from_raw(capability.raw()), ClipPlane::from_raw(capability.raw())) {
            (Some(light), _) => self.lighting.lights[light.index()].enabled,
            (_, Some(plane)) => self.transform.clip_enabled[plane.index()],
            _ => self.eval.get(capability.raw()).is_some_and(|value| value.bool()),
        }
    }

    /// Switches a light, a clip plane or an evaluator.
    #[inline]
    pub(super) fn set_numbered_switch(&mut self, capability: Capability, on: bool) -> Dirty {
        let switch = match (Light::from_raw(capability.raw()), ClipPlane::from_raw(capability.raw())) {
            (Some(light), _) => &mut self.lighting.lights[light.index()].enabled,
            (_, Some(plane)) => &mut self.transform.clip_enabled[plane.index()],
            _ => self.eval.switch(capability.raw()).expect("every capability has a switch"),
        };
        if std::mem::replace(switch, on) == on { Dirty::NONE } else { Dirty::KEY }
    }

    /// Writes the current colour into the materials that follow it. Shaders take it from the vertex, so
    /// this is only needed before a material is read or stops following.
    #[inline]
    pub fn track_color(&mut self) {
        let color = crate::types::Color(self.current[Attribute::COLOR]);
        if let Some((face, name)) = self.lighting.tracked() {
            for side in face.sides() {
                self.lighting.materials[side].set_color(name, color);
            }
        }
    }
}

macro_rules! capabilities_from {
    ($($kind:ident),+) => {$(
        impl From<$kind> for Capability {
            fn from(switch: $kind) -> Self {
                Self::from_raw(switch.raw()).expect("each is a capability")
            }
        }
    )+};
}

capabilities_from!(Light, ClipPlane, Map1, Map2);
