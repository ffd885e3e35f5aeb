//! What goes wrong on the host: a lack of memory, a lost context, or a call that it refuses.

use glow::HasContext;

use super::Backend;

impl Backend {
    pub(super) fn take_error(&mut self) -> Option<u32> {
        self.poll_error();
        self.error.take()
    }

    pub(super) fn poll_error(&mut self) {
        if self.ran_out_of_memory() {
            self.error.get_or_insert(glow::OUT_OF_MEMORY);
        }
    }

    /// Asking makes a driver's own thread catch up, so it is done only if the host has had calls. An embedded context
    /// leaves all errors to the host's owner.
    pub(super) fn ran_out_of_memory(&mut self) -> bool {
        if self.borrowed.is_some() || !std::mem::take(&mut self.has_had_calls) {
            return false;
        }
        self.gl.host.activate();
        // SAFETY: see the module's note.
        match unsafe { self.gl.get_error() } {
            glow::NO_ERROR => {}
            glow::OUT_OF_MEMORY => return true,
            // A lost context stays lost, and that outweighs whatever else has failed.
            glow::CONTEXT_LOST => (self.error, self.has_had_calls) = (Some(glow::CONTEXT_LOST), true),
            other => _ = self.error.get_or_insert(other),
        }
        false
    }
}
