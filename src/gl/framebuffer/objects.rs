//! Framebuffer objects: names, bindings and attachments. They are only data here, and shared as
//! `EXT_framebuffer_object` shares them.

use crate::{
    gl::{Gl, Machine, objects::ref_counted::ObjectRef},
    state::{DrawBuffers, only},
    types::*,
};

/// The two uses of a framebuffer, which index what a context has one of for each.
pub(crate) const DRAW: usize = 0;
pub(crate) const READ: usize = 1;

#[derive(Clone, PartialEq)]
pub(crate) enum Attached {
    Renderbuffer(ObjectRef),
    Texture { texture: ObjectRef, image: ImageTarget, level: i32, slice: i32 },
}

impl Attached {
    pub fn object_ref(&self) -> &ObjectRef {
        let (Self::Renderbuffer(object_ref) | Self::Texture { texture: object_ref, .. }) = self;
        object_ref
    }
}

#[derive(Clone)]
pub(crate) struct Framebuffer {
    /// By [`Attachment::places`].
    pub attached: [Option<Attached>; Attachment::PLACES],
    pub draw_buffers: DrawBuffers,
    pub read_buffer: ColorBuffer,
}

impl Default for Framebuffer {
    fn default() -> Self {
        let first = ColorBuffer::Attachment0;
        Self { attached: Default::default(), draw_buffers: only(first), read_buffer: first }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Bindings {
    /// For drawing and for reading. The window is `None`.
    pub bound: [Option<ObjectRef>; 2],
    pub renderbuffer: Option<ObjectRef>,
}

impl FramebufferTarget {
    pub(crate) fn role(self) -> usize {
        if self == Self::Read { READ } else { DRAW }
    }
}

impl Machine {
    /// Runs `work` on the framebuffer object that is bound, unless the window is.
    #[inline]
    pub(crate) fn with_framebuffer<T>(
        &self,
        role: usize,
        work: impl FnOnce(&mut Framebuffer) -> T,
    ) -> Option<T> {
        let object_ref = self.own.framebuffers.bound[role].as_ref()?;
        Some(work(self.shared.lock().framebuffers.resolve(object_ref)))
    }

    pub(crate) fn before_framebuffer_change(&mut self) {
        self.draw_batch();
        self.invalidate();
        self.device.rebind_images();
    }

    pub(crate) fn bind_framebuffer(&mut self, target: FramebufferTarget, name: u32) -> Outcome {
        let object_ref = (name != 0)
            .then(|| self.shared.lock().framebuffers.get_or_create(name, Framebuffer::default).0.clone());
        let mut bound = self.own.framebuffers.bound.clone();
        match target {
            FramebufferTarget::Both => bound.fill(object_ref),
            _ => bound[target.role()] = object_ref,
        }
        if bound != self.own.framebuffers.bound || self.shared.has_several_members() {
            self.before_framebuffer_change();
            self.own.framebuffers.bound = bound;
        }
        Ok(())
    }

    pub(crate) fn delete_framebuffers(&mut self, names: Data<u32>) -> Outcome {
        self.before_framebuffer_change();
        for &name in names.iter() {
            let Some(object_ref) = self.shared.lock().framebuffers.delete(name) else { continue };
            self.own
                .framebuffers
                .bound
                .iter_mut()
                .for_each(|bound| _ = bound.take_if(|it| *it == object_ref));
        }
        self.sweep();
        Ok(())
    }

    /// Comes when an image is deleted. The batch must have been drawn.
    pub(crate) fn detach_from_bound(&mut self, image: &ObjectRef) {
        self.invalidate();
        for role in [DRAW, READ] {
            self.with_framebuffer(role, |framebuffer| {
                framebuffer
                    .attached
                    .iter_mut()
                    .for_each(|place| _ = place.take_if(|it| it.object_ref() == image));
            });
        }
    }

    fn attach(&mut self, target: FramebufferTarget, point: Attachment, image: Option<Attached>) -> Outcome {
        ensure!(
            self.own.framebuffers.bound[target.role()].is_some(),
            InvalidOperation,
            "the window is bound, and takes no attachments",
            "Call glBindFramebuffer first"
        );
        self.before_framebuffer_change();
        self.with_framebuffer(target.role(), |framebuffer| framebuffer.attached[point.places()].fill(image));
        self.sweep();
        Ok(())
    }

    pub(crate) fn framebuffer_renderbuffer(
        &mut self,
        target: FramebufferTarget,
        point: Attachment,
        name: u32,
    ) -> Outcome {
        let object_ref = self.shared.lock().renderbuffers.object_ref(name);
        ensure!(
            name == 0 || object_ref.is_some(),
            InvalidOperation,
            "{name} names no renderbuffer",
            "Call glBindRenderbuffer and glRenderbufferStorage first"
        );
        self.attach(target, point, object_ref.map(Attached::Renderbuffer))
    }

    fn texture_to_attach(
        &self,
        dimensions: usize,
        image: ImageTarget,
        name: u32,
        [level, slice]: [i32; 2],
    ) -> Outcome<Option<Attached>> {
        if name == 0 {
            return Ok(None);
        }
        let textures = &self.shared.lock().textures;
        let (texture, own) = textures
            .object_ref(name)
            .zip(textures.get(name).map(|it| it.texture.target))
            .ok_or_else(|| {
                let reason = format_args!("{name} names no texture");
                Fault::new(GlError::InvalidOperation, reason, "Call glBindTexture and glTexImage first")
            })?;
        ensure!(
            own == image.texture() && own.dimensions() == dimensions && !image.is_proxy(),
            InvalidOperation,
            "texture {name} is a {own}, and cannot be attached as {image} in {dimensions} dimensions",
            "Use the call of the texture's dimensions, and name its target or the face of a cube"
        );
        self.place(image, level, None)?;
        let slices = self.device.caps.texture_3d_size;
        ensure!(
            (0..slices).contains(&slice),
            InvalidValue,
            "no texture has a slice {slice}",
            "Count slices from 0"
        );
        Ok(Some(Attached::Texture { texture, image, level, slice }))
    }
}

macro_rules! by_dimensions {
    ($($method:ident($($slice:ident)?) => $dimensions:literal;)+) => {
        impl Machine {$(
            pub(crate) fn $method(
                &mut self, target: FramebufferTarget, point: Attachment, image: ImageTarget, name: u32, level: i32,
                $($slice: i32)?
            ) -> Outcome {
                let attached = self.texture_to_attach($dimensions, image, name, [level, [$($slice,)? 0][0]])?;
                self.attach(target, point, attached)
            }
        )+}
    };
}

by_dimensions! {
    framebuffer_texture_1d() => 1;
    framebuffer_texture_2d() => 2;
    framebuffer_texture_3d(slice) => 3;
}

impl Gl {
    /// A name that no framebuffer has.
    #[doc(alias = "glGenFramebuffers")]
    #[track_caller]
    pub fn gen_framebuffer(&mut self) -> u32 {
        self.ask("glGenFramebuffers", |machine| Ok(machine.shared.lock().framebuffers.reserve())).unwrap_or(0)
    }

    /// Whether a framebuffer of this name has been bound, and not deleted since.
    #[doc(alias = "glIsFramebuffer")]
    #[track_caller]
    pub fn is_framebuffer(&mut self, name: u32) -> bool {
        self.ask("glIsFramebuffer", |machine| Ok(machine.shared.lock().framebuffers.get(name).is_some()))
            .unwrap_or(false)
    }
}
