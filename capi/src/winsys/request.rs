//! Decides who provides the context that a program asks for.

use std::ffi::c_int;

use super::{Handle, context::Context};

// GLX and EGL agree on these bits.
const COMPATIBILITY_PROFILE: c_int = 2;
const FORWARD_COMPATIBLE: c_int = 2;

#[derive(Clone, Copy, Default)]
pub(crate) struct Request {
    pub is_es: bool,
    pub major: Option<c_int>,
    pub minor: Option<c_int>,
    pub profile: Option<c_int>,
    pub flags: Option<c_int>,
}

pub(super) enum Provider {
    Glclassic,
    /// This has the context to share objects with, which is never one of our hosts, since their objects are private.
    Driver(Handle),
    /// The request is for legacy GL of a later version than ours. Programs answer a refusal by asking for less.
    Refused,
}

impl Request {
    /// This also warns the user if the context will not be ours.
    pub(super) fn provider(&self, share: Handle) -> Provider {
        let (major, minor) = (self.major.unwrap_or(1), self.minor.unwrap_or(0));
        let is_core = match (major, minor) {
            _ if self.is_es => false,
            (..3, _) => return Provider::Glclassic,
            (3, 0) => self.flags.unwrap_or(0) & FORWARD_COMPATIBLE != 0,
            _ => self.profile != Some(COMPATIBILITY_PROFILE),
        };
        if !is_core && !self.is_es {
            log::warn!(
                "the program asks for OpenGL {major}.{minor} with legacy calls, but can go on only with 2.1"
            );
            return Provider::Refused;
        }
        let kind = if self.is_es { "OpenGL ES" } else { "core OpenGL" };
        if std::thread::current().name() != Some(glclassic::inspector::window::INSPECTOR_THREAD) {
            log::warn!("the program asks for {kind} {major}.{minor}, so that context is the driver's own");
        }
        Provider::Driver(if Context::find(share).is_some() { 0 } else { share })
    }
}
