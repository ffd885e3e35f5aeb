//! Texture objects: names, bindings and parameters.

use super::object::TextureObject;
use crate::{
    gl::{Gl, Machine},
    render::Device,
    state::{Dirty, Fraction, Rows, TexParams},
    types::*,
};

/// Past this many, a context lets go of the textures that it no longer has bound.
const MOST_REFS: usize = 128;

impl Machine {
    /// Runs `work` on the texture that is bound to the active unit.
    pub(crate) fn with_texture<T>(
        &mut self,
        target: TextureTarget,
        work: impl FnOnce(&mut TextureObject, &mut Device) -> T,
    ) -> T {
        let name = self.state.attributes.unit().bound[target.index()];
        work(self.shared.lock().bound(&mut self.own.textures, target, name), &mut self.device)
    }

    /// Comes before any change to a texture, which the batch may be drawing with or into.
    pub(crate) fn before_texture_change(&mut self) {
        if !self.inputs.textures.is_empty() || self.pipeline.target.textures().next().is_some() {
            self.draw_batch();
        }
        self.changes.forget_textures();
        // The bound framebuffer object may have it attached. All else that a pipeline knows of a texture is in its key.
        self.mark(if self.own.framebuffers.bound[0].is_some() { Dirty::all() } else { Dirty::BINDINGS });
    }

    #[inline]
    pub(crate) fn active_texture(&mut self, unit: TextureUnit) -> Outcome {
        self.state.attributes.texturing.active = unit;
        Ok(())
    }

    #[inline]
    pub(crate) fn bind_texture(&mut self, target: TextureTarget, name: u32) -> Outcome {
        if self.state.attributes.unit_mut().bound[target.index()] == name
            && !self.shared.has_several_members()
        {
            Ok(())
        } else {
            self.bind_other_texture(target, name)
        }
    }

    fn bind_other_texture(&mut self, target: TextureTarget, name: u32) -> Outcome {
        if self.own.textures.refs.len() >= MOST_REFS {
            self.draw_batch();
            self.sweep();
        }
        if name != 0 {
            let mut objects = self.shared.lock();
            let (object_ref, object) = objects.textures.get_or_create(name, || TextureObject::new(target));
            let (own, refs) = (object.texture.target, &mut self.own.textures.refs);
            ensure!(
                own == target,
                InvalidOperation,
                "texture {name} was first bound as {own}, and stays that",
                "Take a new name from glGenTextures"
            );
            // The newest reference to a name comes first. The batch may still draw with an older one's texture.
            if refs.iter().find(|known| known.name == name) != Some(object_ref) {
                refs.insert(0, object_ref.clone());
            }
        }
        if self.shared.has_several_members() {
            self.device.rebind_images();
        }
        self.state.attributes.unit_mut().bound[target.index()] = name;
        self.mark(Dirty::BINDINGS);
        Ok(())
    }

    pub(crate) fn delete_textures(&mut self, names: Data<u32>) -> Outcome {
        self.draw_batch();
        self.invalidate();
        for &name in names.iter() {
            let Some(object_ref) = self.shared.lock().textures.delete(name) else { continue };
            self.detach_from_bound(&object_ref);
            let bindings = self.state.attributes.texturing.units.iter_mut().flat_map(|unit| &mut unit.bound);
            bindings.filter(|bound| **bound == name).for_each(|bound| *bound = 0);
        }
        self.sweep();
        Ok(())
    }

    pub(crate) fn prioritize_texture(&mut self, name: u32, priority: f32) -> Outcome {
        if let Some(object) = self.shared.lock().textures.get_mut(name) {
            object.texture.params.priority = Fraction::clamped(priority);
        }
        Ok(())
    }

    pub(crate) fn tex_parameter(&mut self, target: TextureTarget, name: TexParam, value: Params) -> Outcome {
        let mut params = self.with_texture(target, |object, _| object.texture.params);
        let level =
            || crate::gl::context::parameters::not_negative(name, value).map(|level| level.round() as i32);
        match name {
            TexParam::MinFilter => params.min_filter = value.choice(name)?,
            TexParam::MagFilter => {
                params.mag_filter = value.one_of(name, &[Filter::Nearest, Filter::Linear])?
            }
            TexParam::WrapS => params.wrap_s = value.choice(name)?,
            TexParam::WrapT => params.wrap_t = value.choice(name)?,
            TexParam::WrapR => params.wrap_r = value.choice(name)?,
            TexParam::BorderColor => params.border_color = Color(value.expect(name, 4)?),
            TexParam::Priority => params.priority = Fraction::clamped(value.number()),
            TexParam::MinLod => params.min_lod = value.number(),
            TexParam::MaxLod => params.max_lod = value.number(),
            TexParam::BaseLevel => params.base_level = level()?,
            TexParam::MaxLevel => params.max_level = level()?,
            TexParam::LodBias => params.lod_bias = value.number(),
            TexParam::CompareMode => params.compare_mode = value.choice(name)?,
            TexParam::CompareFunc => params.compare_func = value.choice(name)?,
            TexParam::DepthMode => {
                params.depth_mode =
                    value.one_of(name, &[BaseFormat::Luminance, BaseFormat::Intensity, BaseFormat::Alpha])?;
            }
            TexParam::GenerateMipmap => params.generate_mipmap = value.number() != 0.0,
            TexParam::MaxAnisotropy => {
                let most = value.number();
                ensure!(
                    most >= 1.0,
                    InvalidValue,
                    "an anisotropy cannot be {most}",
                    "Pass 1 to turn it off, or more"
                );
                params.max_anisotropy = most;
            }
        }
        if target == TextureTarget::Rectangle {
            let repeats = |wrap| matches!(wrap, Wrap::Repeat | Wrap::MirroredRepeat);
            ensure!(
                !params.min_filter.uses_mipmaps()
                    && ![params.wrap_s, params.wrap_t, params.wrap_r].into_iter().any(repeats),
                InvalidEnum,
                "a rectangle has no mipmaps, and does not repeat",
                "Use GL_TEXTURE_2D, which takes any size"
            );
            ensure!(params.base_level == 0, InvalidValue, "a rectangle has only level 0", "Pass 0");
        }
        self.set_texture_params(target, self.state.attributes.unit().bound[target.index()], params);
        Ok(())
    }

    pub(crate) fn set_texture_params(&mut self, target: TextureTarget, name: u32, params: TexParams) {
        if self.shared.lock().bound(&mut self.own.textures, target, name).texture.params != params {
            self.before_texture_change();
            self.shared.lock().bound(&mut self.own.textures, target, name).edit().params = params;
        }
    }
}

impl Gl {
    /// A name that no texture has.
    #[doc(alias = "glGenTextures")]
    #[track_caller]
    pub fn gen_texture(&mut self) -> u32 {
        self.ask("glGenTextures", |machine| Ok(machine.shared.lock().textures.reserve())).unwrap_or(0)
    }

    /// Whether a texture of this name has been bound, and not deleted since.
    #[doc(alias = "glIsTexture")]
    #[track_caller]
    pub fn is_texture(&mut self, name: u32) -> bool {
        self.ask("glIsTexture", |machine| Ok(machine.shared.lock().textures.get(name).is_some()))
            .unwrap_or(false)
    }

    /// A property of the bound texture.
    #[doc(alias = "glGetTexParameteriv")]
    #[track_caller]
    pub fn get_tex_parameter(&mut self, target: TextureTarget, name: TexParam) -> Value {
        self.ask_value("glGetTexParameter", |machine| {
            Ok(machine
                .with_texture(target, |object, _| {
                    let params = object.texture.params;
                    TexParams { border_color: params.border_color.clamped(), ..params }.get(name.raw())
                })
                .expect("every property has a row"))
        })
    }
}
