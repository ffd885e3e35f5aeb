//! Lets a long job report its progress to another thread, which can cancel it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// The share of some work that is done, and whether its result is still wanted.
#[derive(Debug, Default)]
pub struct Progress {
    /// The bits of an `f32`.
    share: AtomicU32,
    cancelled: AtomicBool,
    stopped: AtomicBool,
}

impl Progress {
    /// Tells how much is done, from 0 to 1.
    pub fn report(&self, share: f32) {
        self.share.store(share.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    /// What was reported last.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Relaxed))
    }

    /// Whether the result is no longer wanted. Work that is told so may return anything, unless it says otherwise.
    pub fn should_stop(&self) -> bool {
        let cancelled = self.cancelled.load(Relaxed);
        self.stopped.fetch_or(cancelled, Relaxed);
        cancelled
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether the work has learnt that it should stop.
    pub(crate) fn has_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }
}
