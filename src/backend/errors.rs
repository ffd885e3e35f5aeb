//! What goes wrong on the host: a lack of memory, a lost context, or a call that it refuses.

use std::num::NonZeroU32;

use glow::HasContext;

use super::Device;
use crate::types::{Fault, GlError, Outcome};

/// An allocation from this size on is asked about at once. For a smaller one, that would cost more than it does itself.
const LARGE: usize = 1 << 20;

/// The name of one of the host's objects.
pub(super) trait Name {
    /// It names nothing.
    const LOST: Self;
}

macro_rules! names {
    ($($name:ident),+) => {$(
        impl Name for glow::$name {
            const LOST: Self = Self(NonZeroU32::MAX);
        }
    )+};
}

names!(NativeBuffer, NativeFramebuffer, NativeProgram, NativeQuery, NativeRenderbuffer, NativeShader);
names!(NativeTexture, NativeVertexArray);

/// Making a name fails only when the context is lost. The host then ignores all calls, and has an error that says so.
pub(super) fn named<T: Name>(name: Result<T, String>) -> T {
    name.unwrap_or(T::LOST)
}

impl Device {
    /// The first error that the host has had since this was last asked. A guest leaves it to the host's owner.
    pub fn take_error(&mut self) -> Option<u32> {
        self.poll_error();
        self.error.take()
    }

    /// Asking makes a driver's own thread catch up, so it is done only if the host has had calls.
    fn poll_error(&mut self) -> Option<u32> {
        if self.borrowed.is_some() || !std::mem::take(&mut self.has_had_calls) {
            return None;
        }
        self.host.activate();
        // SAFETY: see the module's note.
        let error = Some(unsafe { self.host.glow.get_error() }).filter(|&error| error != glow::NO_ERROR)?;
        // A lost context stays lost, and that outweighs whatever else has failed.
        self.has_had_calls = error == glow::CONTEXT_LOST;
        self.error = self.error.filter(|_| error != glow::CONTEXT_LOST).or(Some(error));
        Some(error)
    }

    /// Runs `allocate`, which asks the host for `bytes`. If a small request fails, `take_error` tells of it later.
    pub fn allocating<T>(&mut self, bytes: usize, allocate: impl FnOnce(&mut Self) -> T) -> Outcome<T> {
        if bytes < LARGE {
            return Ok(allocate(self));
        }
        self.poll_error();
        let (earlier, made) = (self.error, allocate(self));
        if self.poll_error() != Some(glow::OUT_OF_MEMORY) {
            return Ok(made);
        }
        self.error = earlier;
        Err(Fault::new(
            GlError::OutOfMemory,
            "the driver has no memory left",
            "Delete objects that are no longer needed",
        ))
    }
}
