//! Enums of framebuffer objects.

use super::{ColorBuffer, consts, limits::COLOR_ATTACHMENTS};

gl_enum! {
    /// What a framebuffer is bound for. Calls that change or ask one take `Both` for `Draw`.
    FramebufferTarget { Both = FRAMEBUFFER, Draw = DRAW_FRAMEBUFFER, Read = READ_FRAMEBUFFER }

    /// What a renderbuffer is bound for.
    #[doc(hidden)]
    RenderbufferTarget { Renderbuffer = RENDERBUFFER }

    /// A place for an image in a framebuffer object. `DepthStencil` is both of the two before it.
    Attachment {
        Color0 = COLOR_ATTACHMENT0, Color1 = COLOR_ATTACHMENT1, Color2 = COLOR_ATTACHMENT2,
        Color3 = COLOR_ATTACHMENT3, Color4 = COLOR_ATTACHMENT4, Color5 = COLOR_ATTACHMENT5,
        Color6 = COLOR_ATTACHMENT6, Color7 = COLOR_ATTACHMENT7, Depth = DEPTH_ATTACHMENT,
        Stencil = STENCIL_ATTACHMENT, DepthStencil = DEPTH_STENCIL_ATTACHMENT,
    }

    /// Whether a framebuffer can be drawn to and read from, or else the kind of reason why not.
    FramebufferStatus {
        Complete = FRAMEBUFFER_COMPLETE, IncompleteAttachment = FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
        MissingAttachment = FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
        IncompleteMultisample = FRAMEBUFFER_INCOMPLETE_MULTISAMPLE, Unsupported = FRAMEBUFFER_UNSUPPORTED,
    }
}

impl Attachment {
    pub(crate) const DEPTH: usize = COLOR_ATTACHMENTS;
    pub(crate) const STENCIL: usize = COLOR_ATTACHMENTS + 1;
    pub(crate) const PLACES: usize = COLOR_ATTACHMENTS + 2;

    /// The places that this stands for, counted in the order of the variants.
    pub(crate) fn places(self) -> std::ops::RangeInclusive<usize> {
        let place = match self {
            Self::DepthStencil => return Self::DEPTH..=Self::STENCIL,
            Self::Depth => Self::DEPTH,
            Self::Stencil => Self::STENCIL,
            color => color as usize - Self::Color0 as usize,
        };
        place..=place
    }
}

impl ColorBuffer {
    /// The number of the attachment, unless this is `None` or a buffer of a window.
    pub(crate) fn attachment(self) -> Option<usize> {
        (self as u32).checked_sub(consts::COLOR_ATTACHMENT0).map(|number| number as usize)
    }
}
