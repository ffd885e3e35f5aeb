//! The sending side of the boundary. It has a method for each packet, and owns the back end that runs them.

use std::sync::Arc;

use glam::Vec4;
use rustc_hash::FxHashMap;

use super::{meshes::Arena, programs::ProgramCache, queue::Queue};
use crate::{
    backend::*,
    pixel::Texels,
    state::TexParams,
    types::{
        ClearMask, Fault, GlError, InternalFormat, Outcome, Primitive, Storage, TextureTarget,
        limits::DRAW_BUFFERS,
    },
};

pub(crate) struct Device {
    backend: Backend,
    pub caps: Caps,
    pub(super) stats: Stats,
    pub(super) programs: ProgramCache,
    pub(super) queue: Queue,
    pub(super) peers: Arc<Peers>,
    /// The indices of consecutive vertices, by mode, with how many vertices they name.
    pub(super) patterns: FxHashMap<Primitive, (BufferId, usize)>,
    pub(super) arenas: Vec<Arena>,
    /// What the next draw of a pixel rectangle shows.
    pub(super) image: Option<TextureId>,
    blank: Option<TextureId>,
    /// The copies of colour buffers that shaders read, with their shapes.
    pub(super) destinations: [Option<(ImageAddress, Storage, [i32; 2])>; DRAW_BUFFERS],
}

macro_rules! payload {
    () => {
        Payload::None
    };
    ($kind:ident($data:ident)) => {
        Payload::$kind($data)
    };
}

macro_rules! define_senders {
    ($($(#[$doc:meta])* $variant:ident: fn $method:ident($($arg:ident: $ty:ty),*)
        $(+ $payload:ident($data:ident: $data_ty:ty))? $(-> $reply:ty)?;)+) => {
        impl Device {$(
            $(#[$doc])*
            #[inline]
            pub fn $method(&mut self, $($arg: $ty,)* $($data: $data_ty)?) $(-> $reply)? {
                match self.send(Packet::$variant { $($arg),* }, payload!($($payload($data))?)) {
                    Reply::$variant(reply) => reply,
                    _ => unreachable!("a packet gets its own kind of reply"),
                }
            }
        )+}
    };
}

with_packets!(define_senders);

impl Device {
    /// # Safety
    /// The host's context is current whenever this device is used or dropped, or `activate` makes it so.
    pub unsafe fn new(host: Host) -> Result<Self, HostError> {
        // SAFETY: the caller's promise.
        let (backend, caps) = unsafe { Backend::new(host) }?;
        Ok(Self {
            backend,
            caps,
            stats: Stats::default(),
            programs: ProgramCache::default(),
            queue: Queue::default(),
            peers: Arc::default(),
            patterns: FxHashMap::default(),
            arenas: Vec::new(),
            image: None,
            blank: None,
            destinations: [None; DRAW_BUFFERS],
        })
    }

    /// Queued draws go first. Only `glGetError` overtakes them, since some programs call it after each draw.
    #[inline(always)]
    fn send(&mut self, packet: Packet, payload: Payload) -> Reply {
        if !matches!(packet, Packet::TakeError {}) {
            self.submit();
        }
        self.backend.run(packet, payload)
    }

    pub fn host(&self) -> Host {
        self.backend.host()
    }

    pub fn stats(&self) -> Stats {
        self.backend.stats(self.stats)
    }

    pub fn count_pipeline(&mut self) {
        self.stats.pipelines += 1;
    }

    pub fn join(&mut self, peers: Arc<Peers>) {
        self.peers = peers.clone();
        self.join_peers(peers);
    }

    /// Runs `allocate`, which asks the host for `bytes`. Asking whether that worked costs more than a small
    /// allocation does, so `take_error` reports such a failure later.
    pub fn allocating<T>(&mut self, bytes: usize, allocate: impl FnOnce(&mut Self) -> T) -> Outcome<T> {
        const LARGE: usize = 1 << 20;
        if bytes < LARGE {
            return Ok(allocate(self));
        }
        self.poll_error();
        let made = allocate(self);
        if self.ran_out_of_memory() {
            let remedy = "Delete objects that are no longer needed";
            return Err(Fault::new(GlError::OutOfMemory, "the driver has no memory left", remedy));
        }
        Ok(made)
    }

    /// Gives nothing if the host has no memory for it.
    pub fn buffer_with(&mut self, bytes: &[u8]) -> Option<BufferId> {
        let buffer = self.new_buffer();
        let written = self.allocating(bytes.len(), |device| device.write_buffer(buffer, None, bytes));
        written.inspect_err(|_| self.free_buffer(buffer)).ok().map(|()| buffer)
    }

    /// A texture without images, for the samplers that a draw has and does not read.
    pub fn blank_texture(&mut self) -> TextureId {
        self.blank.unwrap_or_else(|| {
            let texture = *self.blank.insert(TextureId::unique());
            self.create_texture(texture, TextureTarget::Texture2D);
            texture
        })
    }

    pub(super) fn new_image(&mut self, [width, height]: [i32; 2], storage: Storage) -> ImageAddress {
        let image = ImageAddress { texture: self.new_texture(TextureTarget::Texture2D), face: 0, level: 0 };
        self.define_image(image, [width, height, 1], storage, None);
        image
    }
}

/// Makes and frees the objects that [`Stats`] counts.
macro_rules! counted {
    ($($handle:ident: $new:ident = $create:ident($($arg:ident: $ty:ty)?), $free:ident = $delete:ident;)+) => {
        impl Device {$(
            pub fn $new(&mut self, $($arg: $ty)?) -> $handle {
                let handle = $handle::unique();
                self.stats.objects += 1;
                self.$create(handle, $($arg)?);
                handle
            }

            pub fn $free(&mut self, handle: $handle) {
                self.stats.objects -= 1;
                self.$delete(handle);
            }
        )+}
    };
}

counted! {
    TextureId: new_texture = create_texture(target: TextureTarget), free_texture = delete_texture;
    RenderbufferId: new_renderbuffer = create_renderbuffer(), free_renderbuffer = delete_renderbuffer;
    QueryId: new_query = create_query(), free_query = delete_query;
    BufferId: new_buffer = create_buffer(), free_buffer = delete_buffer;
}

impl Drop for Device {
    fn drop(&mut self) {
        let copies = self.destinations.into_iter().flatten().map(|(image, ..)| image.texture);
        copies.chain(self.image).chain(self.blank).for_each(|texture| self.delete_texture(texture));
        std::mem::take(&mut self.patterns).into_values().for_each(|(buffer, _)| self.delete_buffer(buffer));
    }
}
