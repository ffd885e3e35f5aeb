//! The back end: it runs [`Packet`]s on the host, and is the only module below the windows that calls glow.
//!
//! `packet.rs` lists all that can be asked of it. It remembers what the host's state is, so that nothing is set twice,
//! and it hides the differences between core OpenGL and ES that do not reach the shaders.
//!
//! # Safety
//! glow's calls are sound while their context is current and every slice is as long as the call takes
//! it to be. [`Backend::enter`] sees to the first, on the promise given to `Gl::new`, and each upload and
//! read-back asserts the second. The `unsafe` blocks of this module rest on these two facts.

mod attributes;
mod binaries;
mod blit;
mod caps;
mod dialect;
mod draw;
mod errors;
mod framebuffer;
mod handles;
mod host;
mod host_state;
mod packet;
mod present;
mod program;
mod query;
mod raster;
mod readback;
mod sharing;
mod split;
mod stream;
mod target;
mod texture;
mod window;

use std::{rc::Rc, sync::Arc};

pub(crate) use attributes::{Format, Input, Source, VERTEX_INPUTS};
#[cfg(all(target_os = "linux", feature = "app"))]
pub(crate) use binaries::cache_folder;
pub(crate) use blit::Blit;
pub(crate) use caps::Caps;
pub(crate) use dialect::{Dialect, ONE_OUTPUT};
pub(crate) use draw::{DrawCall, DrawList, DrawState, Elements, Geometry};
use glow::HasContext;
pub(crate) use handles::{BufferId, QueryId, RenderbufferId, TextureId};
use host::Glow;
pub use host::{Host, HostError};
pub(crate) use host_state::SavedHostState;
pub(crate) use packet::{Packet, Payload, Reply, with_packets};
pub(crate) use program::{Fullscreen, ProgramId, ProgramSource, Uniform};
pub(crate) use query::HostQuery;
pub(crate) use raster::{Blend, HOST_SWITCHES, RasterState, Region};
pub(crate) use sharing::Peers;
pub(crate) use split::SeparateStencil;
pub(crate) use stream::TABLE_WIDTH;
pub use target::Visual;
pub(crate) use target::{Frame, HostImage, ImageAddress, Rect, Target, WindowBuffer};
pub(crate) use texture::{DESTINATION_UNIT, IMAGE_UNIT, SHADOW_UNIT, TABLE_UNIT, TEXTURE_SLOTS};

use crate::types::Storage;

/// Counts of the work handed to the host since the context was made.
///
/// Small draws wait in a queue, so call [`flush`](crate::Gl::flush) before you compare host calls or bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Draw calls.
    pub draws: u64,
    /// The vertices in them.
    pub vertices: u64,
    /// Shader programs compiled.
    pub programs: u64,
    /// How often a pipeline was built from the state, because none in the cache fitted.
    pub pipelines: u64,
    /// Calls of the host's GL functions, draws included.
    pub host_calls: u64,
    /// The bytes of vertices, indices, per-object data and texels that were sent.
    pub uploaded_bytes: u64,
    /// How often the CPU had to wait for the GPU: to read something back, for a query's result, or to finish.
    pub waits: u64,
    /// The textures, renderbuffers, buffers and queries that the program has on the host now.
    #[doc(hidden)]
    pub objects: i64,
}

/// What the host is known to have set, so that it is not set again.
#[derive(Default)]
struct StateCache {
    /// Whether the state that never changes while we draw has been set.
    baseline: bool,
    raster: Option<RasterState>,
    /// The last one that was on.
    blend: Option<Blend>,
    program: Option<glow::Program>,
    textures: texture::TextureUnits,
    targets: [Option<Target>; 2],
    /// The serial of the [`DrawState`] whose target and raster state it has.
    draw_state: Option<u64>,
    vertices: attributes::VertexState,
}

pub(crate) struct Backend {
    gl: Rc<Glow>,
    caps: Caps,
    cache: StateCache,
    programs: program::Programs,
    streams: stream::Streams,
    vertex_array: glow::VertexArray,
    /// For drawing and for reading. What is attached to them changes.
    framebuffers: [glow::Framebuffer; 2],
    scratch: [Option<blit::Scratch>; 3],
    /// A target with separate stencil values, and the buffer that draws use in the place of its two images.
    joined: Option<(Target, HostImage)>,
    peers: Arc<Peers>,
    /// How many of the peers' fences the host has been told to wait for.
    awaited: u64,
    /// Whether the host may have an error that it has not been asked for.
    has_had_calls: bool,
    error: Option<u32>,
    active_query: Option<HostQuery>,
    /// What stands for the window in an embedded context.
    borrowed: Option<window::Borrowed>,
}

impl Backend {
    /// # Safety
    /// The host's context is current whenever this back end is used or dropped, or `activate` makes it so.
    pub unsafe fn new(host: Host) -> Result<(Self, Caps), HostError> {
        host.activate();
        // SAFETY: the caller's promise.
        let (caps, gl) = (unsafe { Caps::of(&host) }?, Rc::new(Glow::new(host)));
        let mut backend = Self {
            caps,
            cache: StateCache::default(),
            programs: program::Programs::new(&gl.host),
            streams: stream::Streams::new(&gl),
            // SAFETY: the caller's promise.
            vertex_array: handles::named(unsafe { gl.create_vertex_array() }),
            framebuffers: framebuffer::create_pair(&gl),
            scratch: [None; 3],
            joined: None,
            peers: Arc::default(),
            awaited: 0,
            has_had_calls: false,
            error: None,
            active_query: None,
            borrowed: None,
            gl,
        };
        backend.caps.rgb8 =
            !backend.caps.is_core() || (!backend.gl.host.bare && backend.can_draw_into(Storage::Rgb8));
        let caps = backend.caps.clone();
        Ok((backend, caps))
    }

    /// The same host, for other code. Whoever uses it must send [`Packet::ForgetState`] afterwards.
    pub fn host(&self) -> Host {
        self.gl.host.duplicate()
    }

    /// Adds the counts that only the back end knows.
    pub fn stats(&self, stats: Stats) -> Stats {
        let Glow { calls, uploaded_bytes, waits, .. } = &*self.gl;
        Stats { host_calls: calls.get(), uploaded_bytes: uploaded_bytes.get(), waits: waits.get(), ..stats }
    }

    /// Makes the host current and ready for our calls.
    fn enter(&mut self) -> Rc<Glow> {
        let gl = self.enter_to_draw();
        self.split_again(&gl);
        self.cache.draw_state = None;
        gl
    }

    /// The same for draws, which may go on with the target that the last one had.
    #[inline]
    fn enter_to_draw(&mut self) -> Rc<Glow> {
        let gl = self.gl.clone();
        gl.host.activate();
        if !std::mem::replace(&mut self.cache.baseline, true) {
            self.set_baseline(&gl);
        }
        self.has_had_calls = true;
        self.await_peers(&gl);
        gl
    }

    fn set_baseline(&self, gl: &Glow) {
        use glow::*;
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_vertex_array(Some(self.vertex_array));
            (0..VERTEX_INPUTS as u32).for_each(|location| gl.disable_vertex_attrib_array(location));
            [PIXEL_PACK_BUFFER, PIXEL_UNPACK_BUFFER]
                .into_iter()
                .for_each(|target| gl.bind_buffer(target, None));
            [PACK_ALIGNMENT, UNPACK_ALIGNMENT].into_iter().for_each(|name| gl.pixel_store_i32(name, 1));
            let core = self.caps.is_core();
            for layout in &host_state::PIXEL_LAYOUT[..=usize::from(core)] {
                layout.iter().for_each(|&name| gl.pixel_store_i32(name, 0));
            }
            (0..=texture::EDIT_UNIT as u32).for_each(|unit| gl.bind_sampler(unit, None));
            for (capability, on) in raster::constant_switches(&gl.host) {
                if on { gl.enable(capability) } else { gl.disable(capability) }
            }
            if core {
                gl.polygon_mode(FRONT_AND_BACK, FILL);
            }
        }
    }

    fn restore_defaults(&mut self) {
        let gl = self.enter();
        self.set_raster(&gl, &RasterState::default());
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, self.window());
            gl.bind_vertex_array(None);
            gl.active_texture(glow::TEXTURE0);
        }
        self.forget_state();
    }

    fn forget_state(&mut self) {
        self.cache = StateCache { vertices: self.cache.vertices.after_other_code(), ..StateCache::default() };
    }

    fn rebind_images(&mut self) {
        (self.cache.textures, self.cache.targets, self.cache.draw_state) = Default::default();
    }

    fn flush(&mut self) {
        // SAFETY: see the module's note.
        unsafe { self.enter().flush() }
    }

    fn finish(&mut self) {
        // SAFETY: see the module's note.
        unsafe { self.enter().waiting().finish() }
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        self.scratch.into_iter().flatten().for_each(|scratch| self.delete_renderbuffer(scratch.buffer));
        let gl = self.enter();
        self.programs.delete(&gl);
        self.streams.delete(&gl);
        // SAFETY: see the module's note.
        unsafe {
            gl.delete_vertex_array(self.vertex_array);
            self.framebuffers.into_iter().for_each(|framebuffer| gl.delete_framebuffer(framebuffer));
        }
    }
}
