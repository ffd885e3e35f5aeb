//! Makes one context's hidden work on shared objects visible to the others.
//!
//! A program waits for the changes that it makes itself. It cannot know that a later draw has uploaded a list or a
//! buffer, or sent a texture's parameters. So such work is followed by a fence, which the others' commands wait for.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicU64, AtomicUsize, Ordering},
};

use glow::HasContext;

use super::{Backend, Glow};

struct Fence(glow::Fence);

// SAFETY: a fence belongs to all contexts that share objects, on any thread.
unsafe impl Send for Fence {}

/// What the back ends whose hosts share their objects have in common.
#[derive(Default)]
pub(crate) struct Peers {
    joined: AtomicUsize,
    published: AtomicU64,
    /// Each fence comes after the one before it, so the latest stands for all.
    latest: Mutex<Option<Fence>>,
}

impl Peers {
    #[inline]
    pub fn are_several(&self) -> bool {
        self.joined.load(Ordering::Relaxed) > 1
    }
}

impl Backend {
    pub(super) fn join_peers(&mut self, peers: Arc<Peers>) {
        peers.joined.fetch_add(1, Ordering::Relaxed);
        (self.peers, self.awaited) = (peers, 0);
    }

    pub(super) fn delete_fence(&mut self) {
        let fence = self.peers.latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        // SAFETY: see the module's note.
        fence.into_iter().for_each(|Fence(fence)| unsafe { self.enter().delete_sync(fence) });
    }

    pub(super) fn publish(&mut self) {
        if !self.peers.are_several() {
            return;
        }
        let (gl, peers) = (self.enter(), self.peers.clone());
        let mut latest = peers.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: see the module's note. A fence is deleted only under the lock.
        unsafe {
            if let Some(Fence(before)) = latest.take() {
                gl.wait_sync(before, 0, glow::TIMEOUT_IGNORED);
                gl.delete_sync(before);
            }
            *latest = gl.fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0).ok().map(Fence);
            // Another context could otherwise wait for a fence that never reaches the GPU.
            gl.flush();
        }
        peers.published.fetch_add(1, Ordering::Release);
    }

    #[inline]
    pub(super) fn await_peers(&mut self, gl: &Glow) {
        let published = self.peers.published.load(Ordering::Acquire);
        if std::mem::replace(&mut self.awaited, published) != published {
            if let Some(Fence(fence)) = *self.peers.latest.lock().unwrap_or_else(PoisonError::into_inner) {
                // SAFETY: see the module's note. The GPU waits, and this thread does not.
                unsafe { gl.wait_sync(fence, 0, glow::TIMEOUT_IGNORED) };
            }
            // A host sees another's changes only in objects that are bound anew.
            self.cache.textures = Default::default();
            self.cache.vertices.forget_buffers();
        }
    }
}
