//! The names by which packets refer to the host's objects.
//!
//! The sender makes a handle, so it never waits for a name. No handle is used twice, so a cached binding never
//! mistakes a new object for a deleted one. The tables are the process's, since contexts share objects.

use std::{
    num::{NonZeroU32, NonZeroU64},
    sync::{
        PoisonError, RwLock,
        atomic::{AtomicU64, Ordering},
    },
};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::texture::Texture;

/// The host's own name for an object.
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

macro_rules! handles {
    ($($handle:ident in $table:ident: $name:ty;)+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct $handle(NonZeroU64);

        static $table: RwLock<FxHashMap<NonZeroU64, $name>> = RwLock::new(FxHashMap::with_hasher(FxBuildHasher));

        impl $handle {
            pub fn unique() -> Self {
                static MADE: AtomicU64 = AtomicU64::new(0);
                Self(NonZeroU64::MIN.saturating_add(MADE.fetch_add(1, Ordering::Relaxed)))
            }

            pub(super) fn register(self, name: $name) -> Self {
                $table.write().unwrap_or_else(PoisonError::into_inner).insert(self.0, name);
                self
            }

            #[inline]
            pub(super) fn resolve(self) -> $name {
                $table.read().unwrap_or_else(PoisonError::into_inner).get(&self.0).copied().unwrap_or(Name::LOST)
            }

            pub(super) fn unregister(self) -> $name {
                $table.write().unwrap_or_else(PoisonError::into_inner).remove(&self.0).unwrap_or(Name::LOST)
            }
        }
    )+};
}

handles! {
    BufferId in BUFFERS: glow::Buffer;
    QueryId in QUERIES: glow::Query;
    RenderbufferId in RENDERBUFFERS: glow::Renderbuffer;
    TextureId in TEXTURES: Texture;
}

/// The names of the latest textures. It spares most bindings the table's lock.
#[derive(Default)]
pub(super) struct RecentTextures([Option<(TextureId, Texture)>; 32]);

impl RecentTextures {
    #[inline]
    pub fn resolve(&mut self, id: TextureId) -> Texture {
        let slot = &mut self.0[id.0.get() as usize % 32];
        slot.filter(|known| known.0 == id).unwrap_or_else(|| *slot.insert((id, id.resolve()))).1
    }
}
