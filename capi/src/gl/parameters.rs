//! Calls that take a parameter's name, and then one number or a pointer to several.

use glclassic::{consts::*, *};

use super::{
    errors::{CallError, Outcome, Raw},
    memory,
    number::Number,
};

/// One table serves all calls, because a parameter has the same number of values in each call that takes it.
unsafe fn read<T: Number>(name: impl GlEnum, numbers: *const T) -> Outcome<Params> {
    // SAFETY: the call reads as many numbers as the parameter has.
    Ok(unsafe {
        match name.raw() {
            AMBIENT | DIFFUSE | SPECULAR | EMISSION | AMBIENT_AND_DIFFUSE | LIGHT_MODEL_AMBIENT
            | FOG_COLOR | TEXTURE_ENV_COLOR | TEXTURE_BORDER_COLOR => {
                memory::array::<_, 4>(numbers)?.map(T::normalized).into()
            }
            POSITION | OBJECT_PLANE | EYE_PLANE => memory::array::<_, 4>(numbers)?.map(T::plain).into(),
            SPOT_DIRECTION | COLOR_INDEXES | POINT_DISTANCE_ATTENUATION => {
                memory::array::<_, 3>(numbers)?.map(T::plain).into()
            }
            _ => single(name, memory::array::<_, 1>(numbers)?[0]),
        }
    })
}

/// The safe API refuses this for a parameter that has several numbers.
fn single(name: impl GlEnum, number: impl Number) -> Params {
    if name.raw() == TEXTURE_PRIORITY { number.normalized() } else { number.plain() }.into()
}

macro_rules! parameters {
    ($($method:ident, $vector:ident($($owner:ident: $owner_type:ty,)? _: $name:ty);)+) => {$(
        pub fn $method(gl: &mut Gl, $($owner: $owner_type,)? name: $name, number: impl Number) -> Outcome {
            gl.$method($($owner,)? name, single(name, number));
            Ok(())
        }

        pub unsafe fn $vector(
            gl: &mut Gl, $($owner: $owner_type,)? name: $name, numbers: *const impl Number
        ) -> Outcome {
            // SAFETY: the call's contract is that of `read`.
            gl.$method($($owner,)? name, unsafe { read(name, numbers) }?);
            Ok(())
        }
    )+};
}

parameters! {
    light, light_v(light: Light, _: LightParam);
    light_model, light_model_v(_: LightModelParam);
    material, material_v(face: Face, _: MaterialParam);
    fog, fog_v(_: FogParam);
    point_parameter, point_parameter_v(_: PointParam);
    tex_parameter, tex_parameter_v(target: TextureTarget, _: TexParam);
    tex_gen, tex_gen_v(coord: TexCoordName, _: TexGenParam);
}

/// The safe API takes no target for `glTexEnv`, because the parameter's name implies it.
pub fn check_env_target(Raw(target): Raw, name: TexEnvParam) -> Outcome {
    if target == name.raw_target() {
        Ok(())
    } else {
        Err(CallError::unknown(target, &format!("target for {name}")))
    }
}

pub fn tex_env(gl: &mut Gl, target: Raw, name: TexEnvParam, number: impl Number) -> Outcome {
    check_env_target(target, name).map(|()| gl.tex_env(name, single(name, number)))
}

pub unsafe fn tex_env_v(gl: &mut Gl, target: Raw, name: TexEnvParam, numbers: *const impl Number) -> Outcome {
    check_env_target(target, name)?;
    // SAFETY: the call's contract is that of `read`.
    unsafe { read(name, numbers) }.map(|value| gl.tex_env(name, value))
}
