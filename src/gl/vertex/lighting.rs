//! Lights, materials and fog.

use glam::Vec4;

use crate::{
    gl::{
        Gl, Machine,
        context::parameters::{not_negative, within},
    },
    state::Rows,
    types::*,
};

#[inline]
pub(crate) fn material_value(name: MaterialParam, value: Params) -> Outcome<Vec4> {
    match name {
        MaterialParam::Shininess => within(name, value, 0.0..=128.0).map(Vec4::splat),
        MaterialParam::ColorIndexes => value.expect(name, 3),
        _ => value.expect(name, 4),
    }
}

impl Machine {
    pub(crate) fn light(&mut self, light: Light, name: LightParam, value: Params) -> Outcome {
        let modelview = self.state.matrices.modelview.top;
        let light = &mut self.state.attributes.lighting.lights[light.index()];
        let dirty = match name {
            LightParam::Ambient => light.ambient(Color(value.expect(name, 4)?)),
            LightParam::Diffuse => light.diffuse(Color(value.expect(name, 4)?)),
            LightParam::Specular => light.specular(Color(value.expect(name, 4)?)),
            LightParam::Position => light.position(modelview * value.expect(name, 4)?),
            LightParam::SpotDirection => {
                light.spot_direction((modelview * value.expect(name, 3)?.with_w(0.0)).truncate())
            }
            LightParam::SpotExponent => light.spot_exponent(within(name, value, 0.0..=128.0)?),
            LightParam::SpotCutoff if value.number() == 180.0 => light.spot_cutoff(180.0),
            LightParam::SpotCutoff => light.spot_cutoff(within(name, value, 0.0..=90.0)?),
            LightParam::ConstantAttenuation => light.constant_attenuation(not_negative(name, value)?),
            LightParam::LinearAttenuation => light.linear_attenuation(not_negative(name, value)?),
            LightParam::QuadraticAttenuation => light.quadratic_attenuation(not_negative(name, value)?),
        };
        self.mark(dirty);
        Ok(())
    }

    pub(crate) fn light_model(&mut self, name: LightModelParam, value: Params) -> Outcome {
        let lighting = &mut self.state.attributes.lighting;
        let dirty = match name {
            LightModelParam::Ambient => lighting.ambient(Color(value.expect(name, 4)?)),
            LightModelParam::LocalViewer => lighting.local_viewer(value.number() != 0.0),
            LightModelParam::TwoSide => lighting.two_sided(value.number() != 0.0),
            LightModelParam::ColorControl => lighting.color_control(value.choice(name)?),
        };
        self.mark(dirty);
        Ok(())
    }

    pub(crate) fn material(&mut self, face: Face, name: MaterialParam, value: Params) -> Outcome {
        let values = material_value(name, value)?;
        for material in &mut self.state.attributes.lighting.materials[face.sides()] {
            match name {
                MaterialParam::Shininess => material.shininess = values.x,
                MaterialParam::ColorIndexes => material.color_indexes = values.truncate(),
                _ => material.set_color(name, Color(values)),
            }
        }
        self.object_stale = true;
        if self.open.is_some() {
            self.push_object();
        }
        Ok(())
    }

    pub(crate) fn color_material(&mut self, face: Face, name: MaterialParam) -> Outcome {
        let is_color = !matches!(name, MaterialParam::Shininess | MaterialParam::ColorIndexes);
        ensure!(
            is_color,
            InvalidEnum,
            "{name} is no colour",
            "Name a colour, such as GL_AMBIENT_AND_DIFFUSE"
        );
        self.state.attributes.track_color();
        self.object_stale = true;
        self.set(|it| it.lighting.tracked_face(face) | it.lighting.tracked_color(name))
    }

    pub(crate) fn shade_model(&mut self, model: ShadeModel) -> Outcome {
        self.set(|it| it.lighting.shade_model(model))
    }

    pub(crate) fn fog(&mut self, name: FogParam, value: Params) -> Outcome {
        let fog = &mut self.state.attributes.fog;
        let dirty = match name {
            FogParam::Mode => fog.mode(value.choice(name)?),
            FogParam::Density => fog.density(not_negative(name, value)?),
            FogParam::Start => fog.start(value.number()),
            FogParam::End => fog.end(value.number()),
            FogParam::Color => fog.color(value.clamped_color(name)?),
            FogParam::Index => fog.index(value.number()),
            FogParam::CoordSrc => fog.source(value.choice(name)?),
        };
        self.mark(dirty);
        Ok(())
    }
}

impl Gl {
    /// A property of a light. Its position and direction are in eye space.
    #[doc(alias = "glGetLightfv")]
    #[track_caller]
    pub fn get_light(&mut self, light: Light, name: LightParam) -> Value {
        self.ask_value("glGetLight", |machine| {
            Ok(machine.state.attributes.lighting.lights[light.index()]
                .get(name.raw())
                .expect("every property has a row"))
        })
    }

    /// A property of the front or the back material.
    #[doc(alias = "glGetMaterialfv")]
    #[track_caller]
    pub fn get_material(&mut self, face: Face, name: MaterialParam) -> Value {
        self.ask_value("glGetMaterial", |machine| {
            let attributes = &mut machine.state.attributes;
            attributes.track_color();
            let value = attributes.lighting.materials[face.sides().start].get(name.raw());
            value.filter(|_| face != Face::FrontAndBack).ok_or_else(|| {
                Fault::new(
                    GlError::InvalidEnum,
                    format_args!("{name} of {face} is more than one value"),
                    "Ask for each by itself",
                )
            })
        })
    }
}
