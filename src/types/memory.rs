//! Rust aborts when an allocation fails, where GL reports `GL_OUT_OF_MEMORY`. So a call asks first.

use std::{
    hint::black_box,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{Outcome, ensure};

/// Small requests are added up, and the allocator is asked once they come to this.
const BATCH: usize = 4 << 20;
/// What must stay free: for the requests in between, for the driver, and for the error's own message.
const HEADROOM: usize = 32 << 20;

/// Refuses a call that is about to allocate `bytes`, unless the process can have them.
pub(crate) fn check_memory(bytes: usize) -> Outcome {
    static UNCHECKED: AtomicUsize = AtomicUsize::new(0);
    if UNCHECKED.fetch_add(bytes.min(BATCH), Relaxed).saturating_add(bytes) >= BATCH {
        // The pages are never touched, so this costs the same for any size.
        let is_there =
            black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes.saturating_add(HEADROOM)).is_ok();
        ensure!(is_there, OutOfMemory, "there is no memory left", "Delete objects that are no longer needed");
        UNCHECKED.store(0, Relaxed);
    }
    Ok(())
}
