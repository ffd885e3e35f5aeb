//! The active unit's environment and generated coordinates.

use crate::{
    gl::{Gl, Machine},
    state::Rows,
    types::*,
};

impl Machine {
    pub(crate) fn tex_env(&mut self, name: TexEnvParam, value: Params) -> Outcome {
        use TexEnvParam::*;
        let checked = match name {
            Mode => return value.choice(name).and_then(|mode| self.set(|it| it.unit_mut().env.mode(mode))),
            Color => value.clamped_color(name)?.get(),
            CoordReplace => {
                let on = value.number();
                ensure!(
                    on == 0.0 || on == 1.0,
                    InvalidValue,
                    "{name} cannot be {on}",
                    "Pass GL_TRUE or GL_FALSE"
                );
                let mut units = self.state.attributes.point.coord_replace;
                units[self.state.attributes.texturing.active.index()] = on == 1.0;
                return self.set(|it| it.point.coord_replace(units));
            }
            LodBias => value.number().get(),
            CombineRgb => value.choice::<CombineFunc>(name)?.get(),
            // The dot products come last, and are for colours only.
            CombineAlpha => value.one_of(name, &CombineFunc::ALL[..6])?.get(),
            Src0Rgb | Src1Rgb | Src2Rgb | Src0Alpha | Src1Alpha | Src2Alpha => {
                value.choice::<CombineSource>(name)?.get()
            }
            Operand0Rgb | Operand1Rgb | Operand2Rgb => value.choice::<CombineOperand>(name)?.get(),
            Operand0Alpha | Operand1Alpha | Operand2Alpha => {
                value.one_of(name, &[CombineOperand::SrcAlpha, CombineOperand::OneMinusSrcAlpha])?.get()
            }
            RgbScale | AlphaScale => {
                let scale = value.number();
                ensure!(
                    [1.0, 2.0, 4.0].contains(&scale),
                    InvalidValue,
                    "{name} cannot be {scale}",
                    "Pass 1, 2 or 4"
                );
                scale.get()
            }
        };
        self.set(|it| it.unit_mut().env.set(name.raw(), &checked))
    }

    pub(crate) fn tex_gen(&mut self, coord: TexCoordName, name: TexGenParam, value: Params) -> Outcome {
        use TexGenMode::*;
        let mut generators = self.state.attributes.unit().generators;
        let generator = &mut generators[coord.index()];
        match name {
            TexGenParam::Mode => {
                let allowed = match coord {
                    TexCoordName::S | TexCoordName::T => TexGenMode::ALL,
                    TexCoordName::R => &[ObjectLinear, EyeLinear, ReflectionMap, NormalMap],
                    TexCoordName::Q => &[ObjectLinear, EyeLinear],
                };
                generator.mode = value.one_of(name, allowed)?;
            }
            TexGenParam::ObjectPlane => generator.object_plane = value.expect(name, 4)?,
            TexGenParam::EyePlane => generator.eye_plane = self.plane_to_eye(value.expect(name, 4)?),
        }
        self.set(|it| it.unit_mut().generators(generators))
    }
}

impl Gl {
    /// A property of the active unit's environment.
    #[doc(alias = "glGetTexEnviv")]
    #[track_caller]
    pub fn get_tex_env(&mut self, name: TexEnvParam) -> Value {
        self.ask_value("glGetTexEnv", |machine| {
            let attributes = &machine.state.attributes;
            Ok(match name {
                TexEnvParam::CoordReplace => {
                    attributes.point.coord_replace[attributes.texturing.active.index()].get()
                }
                _ => attributes.unit().env.get(name.raw()).expect("every property has a row"),
            })
        })
    }

    /// How the active unit generates a coordinate.
    #[doc(alias = "glGetTexGenfv")]
    #[track_caller]
    pub fn get_tex_gen(&mut self, coord: TexCoordName, name: TexGenParam) -> Value {
        self.ask_value("glGetTexGen", |machine| {
            Ok(machine.state.attributes.unit().generators[coord.index()]
                .get(name.raw())
                .expect("every property has a row"))
        })
    }
}
