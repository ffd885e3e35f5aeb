//! Renderbuffers: images that can be attached to a framebuffer, but are no textures.

use crate::{
    backend::RenderbufferId,
    gl::{Gl, Machine, query::get::unknown_name, vertex::transform::check_size},
    render::Device,
    types::{limits::OBJECT_BYTES, *},
};

pub(crate) struct Renderbuffer {
    pub internal: InternalFormat,
    pub size: [i32; 2],
    pub samples: u8,
    /// There once it has been given storage.
    pub host: Option<RenderbufferId>,
}

impl Renderbuffer {
    fn new() -> Self {
        Self { internal: InternalFormat::Rgba, size: [0; 2], samples: 0, host: None }
    }

    pub fn delete(self, device: &mut Device) {
        self.host.into_iter().for_each(|host| device.free_renderbuffer(host));
    }
}

impl Machine {
    fn with_renderbuffer<T>(&mut self, work: impl FnOnce(&mut Renderbuffer, &mut Device) -> T) -> Outcome<T> {
        let object_ref = self.own.framebuffers.renderbuffer.as_ref().ok_or_else(|| {
            Fault::new(GlError::InvalidOperation, "no renderbuffer is bound", "Call glBindRenderbuffer first")
        })?;
        Ok(work(self.shared.lock().renderbuffers.resolve(object_ref), &mut self.device))
    }

    pub(crate) fn bind_renderbuffer(&mut self, name: u32) -> Outcome {
        self.own.framebuffers.renderbuffer = (name != 0)
            .then(|| self.shared.lock().renderbuffers.get_or_create(name, Renderbuffer::new).0.clone());
        Ok(())
    }

    pub(crate) fn delete_renderbuffers(&mut self, names: Data<u32>) -> Outcome {
        self.draw_batch();
        for &name in names.iter() {
            let Some(object_ref) = self.shared.lock().renderbuffers.delete(name) else { continue };
            self.own.framebuffers.renderbuffer.take_if(|bound| *bound == object_ref);
            self.detach_from_bound(&object_ref);
        }
        self.sweep();
        Ok(())
    }

    pub(crate) fn renderbuffer_storage(&mut self, internal: InternalFormat, size: [i32; 2]) -> Outcome {
        self.renderbuffer_storage_multisample(0, internal, size)
    }

    pub(crate) fn renderbuffer_storage_multisample(
        &mut self,
        samples: i32,
        internal: InternalFormat,
        size @ [width, height]: [i32; 2],
    ) -> Outcome {
        self.with_renderbuffer(|_, _| ())?;
        ensure!(
            !internal.is_compressed(),
            InvalidEnum,
            "{internal} cannot be drawn into",
            "Pass one such as GL_RGBA8"
        );
        self.check_storage(internal, GlError::InvalidEnum)?;
        check_size(width, height)?;
        let (limit, most) = (self.device.caps.framebuffer_size, self.device.caps.samples);
        ensure!(
            width.max(height) <= limit,
            InvalidValue,
            "{width}×{height} is past the limit of {limit} a side",
            "Ask for GL_MAX_RENDERBUFFER_SIZE"
        );
        ensure!(
            (0..=most).contains(&samples),
            InvalidValue,
            "a pixel has 0 to {most} samples, and not {samples}",
            "Ask for GL_MAX_SAMPLES"
        );
        let storage = self.device.caps.storage(internal);
        let bytes = [width, height, samples.max(1)].map(|it| it as u64).iter().product::<u64>()
            * storage.bytes() as u64;
        ensure!(
            bytes <= OBJECT_BYTES as u64,
            OutOfMemory,
            "the image takes {bytes} bytes, and the limit is {OBJECT_BYTES}",
            "Make it smaller, or give it fewer samples"
        );
        self.before_framebuffer_change();
        self.with_renderbuffer(|buffer, device| {
            let host = buffer.host.unwrap_or_else(|| device.new_renderbuffer());
            *buffer = Renderbuffer { host: Some(host), ..Renderbuffer::new() };
            let samples = device.allocating(bytes as usize, |device| {
                device.store_renderbuffer(host, storage, size, samples)
            })?;
            *buffer = Renderbuffer { internal, size, samples, host: Some(host) };
            Ok(())
        })?
    }
}

impl Gl {
    /// A name that no renderbuffer has.
    #[doc(alias = "glGenRenderbuffers")]
    #[track_caller]
    pub fn gen_renderbuffer(&mut self) -> u32 {
        self.ask("glGenRenderbuffers", |machine| Ok(machine.shared.lock().renderbuffers.reserve()))
            .unwrap_or(0)
    }

    /// Whether a renderbuffer of this name has been bound, and not deleted since.
    #[doc(alias = "glIsRenderbuffer")]
    #[track_caller]
    pub fn is_renderbuffer(&mut self, name: u32) -> bool {
        self.ask("glIsRenderbuffer", |machine| Ok(machine.shared.lock().renderbuffers.get(name).is_some()))
            .unwrap_or(false)
    }

    /// A property of the bound renderbuffer, such as [`consts::RENDERBUFFER_SAMPLES`].
    #[doc(alias = "glGetRenderbufferParameteriv")]
    #[track_caller]
    pub fn get_renderbuffer_parameter(&mut self, name: u32) -> Value {
        use consts::*;
        self.ask_value("glGetRenderbufferParameteriv", |machine| {
            machine.with_renderbuffer(|buffer, device| match name {
                RENDERBUFFER_WIDTH => Ok(buffer.size[0].get()),
                RENDERBUFFER_HEIGHT => Ok(buffer.size[1].get()),
                RENDERBUFFER_INTERNAL_FORMAT => Ok(buffer.internal.get()),
                RENDERBUFFER_SAMPLES => Ok(Value::count(buffer.samples.into())),
                RENDERBUFFER_RED_SIZE..=RENDERBUFFER_STENCIL_SIZE => {
                    let bits = buffer
                        .host
                        .map(|_| buffer.internal.bits(device.caps.storage(buffer.internal)))
                        .unwrap_or_default();
                    Ok(Value::count(bits.of_framebuffer()[(name - RENDERBUFFER_RED_SIZE) as usize]))
                }
                _ => Err(unknown_name(name)),
            })?
        })
    }
}
