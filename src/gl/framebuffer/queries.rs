//! What can be asked about the bound framebuffers.

use super::objects::{Attached, DRAW, READ};
use crate::{
    gl::{Gl, Machine, objects::ref_counted::ObjectRef, query::get::unknown_name},
    types::{consts::*, limits::*, *},
};

impl Machine {
    pub(crate) fn bits_of(&self, format: Option<InternalFormat>) -> ChannelBits {
        format.map(|it| it.bits(self.device.caps.storage(it))).unwrap_or_default()
    }

    pub(crate) fn get_framebuffer_state(&mut self, name: u32) -> Option<Value> {
        let name_of = |object_ref: &Option<ObjectRef>| {
            object_ref.as_ref().map_or(0, |object_ref| object_ref.name).get()
        };
        let (bindings, caps) = (&self.own.framebuffers, &self.device.caps);
        Some(match name {
            DRAW_FRAMEBUFFER_BINDING => name_of(&bindings.bound[DRAW]),
            READ_FRAMEBUFFER_BINDING => name_of(&bindings.bound[READ]),
            RENDERBUFFER_BINDING => name_of(&bindings.renderbuffer),
            DRAW_BUFFER => self.chosen_draw_buffers()[0].get(),
            DRAW_BUFFER0..=DRAW_BUFFER15 => {
                self.chosen_draw_buffers()[..].get((name - DRAW_BUFFER0) as usize)?.get()
            }
            READ_BUFFER => self.chosen_read_buffer().get(),
            MAX_DRAW_BUFFERS => Value::count(DRAW_BUFFERS),
            MAX_COLOR_ATTACHMENTS => Value::count(COLOR_ATTACHMENTS),
            MAX_RENDERBUFFER_SIZE => caps.framebuffer_size.get(),
            MAX_SAMPLES => caps.samples.get(),
            DOUBLEBUFFER => self.find_frame(DRAW).is_ok_and(|frame| frame.visual.double_buffered).get(),
            RED_BITS..=ACCUM_ALPHA_BITS | SAMPLE_BUFFERS | SAMPLES => {
                let Ok(frame) = self.find_frame(DRAW) else { return Some(0.get()) };
                let is_window = self.own.framebuffers.bound[DRAW].is_none();
                let format = if is_window { Some(frame.visual.format()) } else { frame.format() };
                let (visual, colors) = (frame.visual, self.bits_of(format));
                Value::count(match name {
                    RED_BITS..=ALPHA_BITS => colors.of_framebuffer()[(name - RED_BITS) as usize],
                    DEPTH_BITS => 24 * usize::from(visual.depth),
                    STENCIL_BITS => 8 * usize::from(visual.stencil),
                    SAMPLE_BUFFERS => usize::from(visual.samples > 0),
                    SAMPLES => visual.samples.into(),
                    _ => 16 * usize::from(visual.accum),
                })
            }
            _ => return None,
        })
    }

    fn window_format(&self, role: usize, point: Attachment) -> Option<InternalFormat> {
        let frame = self.window_frame(role);
        match point {
            Attachment::Color0 => Some(frame.visual.format()),
            Attachment::Color1 => frame.visual.double_buffered.then(|| frame.visual.format()),
            Attachment::Depth => frame.visual.depth.then_some(InternalFormat::DepthComponent24),
            Attachment::Stencil => frame.visual.stencil.then_some(InternalFormat::StencilIndex8),
            _ => None,
        }
    }

    fn get_attachment_parameter(&mut self, role: usize, point: Attachment, name: u32) -> Outcome<Value> {
        let places = point.places();
        let (attached, format) = match self.with_framebuffer(role, |framebuffer| framebuffer.attached.clone())
        {
            Some(all) => {
                ensure!(
                    all[*places.start()] == all[*places.end()],
                    InvalidOperation,
                    "the depths and the stencil values are in different images",
                    "Ask about each by itself"
                );
                let attached = all[*places.start()].clone();
                let image =
                    attached.as_ref().and_then(|it| self.shared.lock().image(it, &mut self.device).ok());
                (attached, image.map(|image| image.format))
            }
            None => (None, self.window_format(role, point)),
        };
        let kind = match attached {
            Some(Attached::Texture { .. }) => TEXTURE,
            Some(Attached::Renderbuffer(_)) => RENDERBUFFER,
            None => format.map_or(NONE, |_| FRAMEBUFFER_DEFAULT),
        };
        let storage = format.map(InternalFormat::best_storage);
        let number = match (name, &attached) {
            (FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, _) => kind,
            (FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, _) => attached.as_ref().map_or(0, |it| it.object_ref().name),
            (
                FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL..=FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER
                | FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING..=FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE,
                _,
            ) if kind == NONE => {
                let remedy = "Ask for GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE first";
                return Err(Fault::new(GlError::InvalidOperation, "nothing is attached there", remedy));
            }
            (FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, Some(Attached::Texture { level, .. })) => *level as u32,
            (FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER, Some(Attached::Texture { slice, .. })) => *slice as u32,
            (FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE, Some(Attached::Texture { image, .. })) => {
                if image.texture() == TextureTarget::CubeMap { image.raw() } else { 0 }
            }
            (FRAMEBUFFER_ATTACHMENT_RED_SIZE..=FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE, _) => {
                let bits = self.bits_of(format).of_framebuffer();
                bits[(name - FRAMEBUFFER_ATTACHMENT_RED_SIZE) as usize] as u32
            }
            (FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING, _) if storage == Some(Storage::Srgb8Alpha8) => SRGB,
            (FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING, _) => LINEAR,
            (FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, _) if point == Attachment::Stencil => INDEX,
            (FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, _) => storage.map_or(NONE, Storage::component_type),
            _ => return Err(unknown_name(name)),
        };
        Ok(number.get())
    }
}

impl Gl {
    /// A property of what is attached to the bound framebuffer, such as
    /// [`FRAMEBUFFER_ATTACHMENT_OBJECT_NAME`]. A window has its front buffer at `Color0`, and its back
    /// buffer at `Color1`.
    #[doc(alias = "glGetFramebufferAttachmentParameteriv")]
    #[track_caller]
    pub fn get_framebuffer_attachment_parameter(
        &mut self,
        target: FramebufferTarget,
        attachment: Attachment,
        name: u32,
    ) -> Value {
        self.ask_value("glGetFramebufferAttachmentParameteriv", |machine| {
            machine.get_attachment_parameter(target.role(), attachment, name)
        })
    }
}
