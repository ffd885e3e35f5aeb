//! The only module that calls glow: programs, buffers, textures and the host's state.
//!
//! # Safety
//! glow's calls are sound while their context is current and every slice is as long as the call takes
//! it to be. [`Device::enter`] sees to the first, on the promise given to `Gl::new`, and each upload and
//! read-back asserts the second. The `unsafe` blocks of this module rest on these two facts.

mod arrays;
mod attributes;
mod blit;
mod draw;
mod errors;
mod framebuffer;
mod host;
mod host_state;
mod pipeline;
mod present;
mod program;
mod query;
mod queue;
mod raster;
mod readback;
mod saved;
mod sharing;
mod split;
mod stream;
mod surface;
mod texture;
mod user_uniforms;
mod window;

use std::{rc::Rc, sync::Arc};

pub(crate) use arrays::{ArrayDraw, HostArray, Order, Source};
pub(crate) use attributes::{Format, Store};
pub(crate) use blit::Blit;
pub(crate) use draw::HostMesh;
use errors::named;
pub(crate) use framebuffer::{Frame, HostBuffer, HostImage, Target};
use glow::HasContext;
pub(crate) use host::Caps;
pub use host::{Host, HostError};
pub(crate) use host_state::SavedHostState;
pub(crate) use pipeline::{Draw, HostTextures, Inputs, Pipeline};
pub(crate) use query::HostQuery;
pub(crate) use raster::{Blend, RasterState};
pub(crate) use readback::Rect;
pub(crate) use saved::{BufferShape, SavedBuffer};
pub(crate) use sharing::Peers;
pub(crate) use split::SeparateStencil;
pub use surface::Visual;
pub(crate) use surface::{Buffers, Surface};
pub(crate) use texture::{HostTexture, ImageAddress};

use crate::types::{Storage, limits::DRAW_BUFFERS};

/// What the host is known to have set, so that it is not set again.
#[derive(Default)]
struct Known {
    /// Whether the state that never changes while we draw has been set.
    baseline: bool,
    raster: Option<RasterState>,
    /// The last one that was on.
    blend: Option<Blend>,
    program: Option<glow::Program>,
    textures: HostTextures,
    /// The active texture unit, between draws.
    unit: Option<usize>,
    targets: [Option<Target>; 2],
    /// The one whose target and raster state it has.
    pipeline: Option<Rc<Pipeline>>,
    vertices: attributes::VertexState,
}

/// The host, while it is current.
struct Entered(Rc<Host>);

impl std::ops::Deref for Entered {
    type Target = glow::Context;

    #[inline]
    fn deref(&self) -> &glow::Context {
        &self.0.glow
    }
}

/// Counts of the work handed to the host since the context was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Draw calls.
    pub draws: u64,
    /// The vertices in them.
    pub vertices: u64,
    /// Shader programs compiled.
    pub programs: u64,
    /// The textures, renderbuffers, buffers and queries that the program has on the host now.
    #[doc(hidden)]
    pub objects: i64,
}

pub(crate) struct Device {
    host: Rc<Host>,
    pub caps: Caps,
    pub stats: Stats,
    known: Known,
    programs: program::Programs,
    streams: stream::Streams,
    queue: queue::Queue,
    /// The vertices that were drawn since the last flush.
    unflushed: usize,
    vertex_array: glow::VertexArray,
    /// For drawing and for reading. What is attached to them changes.
    framebuffers: [glow::Framebuffer; 2],
    image: HostTexture,
    scratch: [Option<blit::Scratch>; 3],
    /// The copies of colour buffers that shaders read, with their shapes.
    destinations: [Option<(ImageAddress, Storage, [i32; 2])>; DRAW_BUFFERS],
    /// A target with separate stencil values, and the buffer that draws use in the place of its two images.
    joined: Option<(Target, HostImage)>,
    peers: Arc<Peers>,
    /// How many of the peers' fences the host has been told to wait for.
    awaited: u64,
    /// Whether the host may have an error that it has not been asked for.
    has_had_calls: bool,
    error: Option<u32>,
    counting: Option<HostQuery>,
    /// What stands for the window in an embedded context.
    borrowed: Option<window::Borrowed>,
}

impl Device {
    /// # Safety
    /// The host's context is current whenever this device is used or dropped, or `activate` makes it so.
    pub unsafe fn new(host: Host) -> Result<Self, HostError> {
        host.activate();
        let gl = &*host.glow;
        // SAFETY: the caller's promise.
        unsafe {
            let mut device = Self {
                caps: Caps::of(&host)?,
                stats: Stats::default(),
                known: Known::default(),
                programs: program::Programs::default(),
                streams: stream::Streams::new(gl),
                queue: Default::default(),
                unflushed: 0,
                vertex_array: named(gl.create_vertex_array()),
                framebuffers: framebuffer::create_pair(gl),
                image: HostTexture::new(gl, crate::types::TextureTarget::Texture2D),
                scratch: [None; 3],
                destinations: [None; DRAW_BUFFERS],
                joined: None,
                peers: Arc::default(),
                awaited: 0,
                has_had_calls: false,
                error: None,
                counting: None,
                borrowed: None,
                host: Rc::new(host),
            };
            device.caps.rgb8 =
                !device.caps.is_core() || (!device.host.bare && device.can_draw_into(Storage::Rgb8));
            Ok(device)
        }
    }

    /// The same host, for a second device. Each must [`forget`](Self::forget) what the other has set.
    pub fn host(&self) -> Host {
        self.host.duplicate()
    }

    /// Makes the host current and ready for our calls.
    fn enter(&mut self) -> Entered {
        let gl = self.enter_to_draw();
        self.split_again(&gl);
        (self.known.pipeline, self.known.unit) = (None, None);
        gl
    }

    /// The same, for code that keeps all of [`Known`] true.
    #[inline]
    fn enter_to_draw(&mut self) -> Entered {
        self.host.activate();
        let gl = Entered(self.host.clone());
        if !std::mem::replace(&mut self.known.baseline, true) {
            self.set_baseline(&gl);
        }
        self.has_had_calls = true;
        self.await_peers(&gl);
        if !self.queue.is_empty() {
            self.send_queue(&gl);
        }
        gl
    }

    fn set_baseline(&self, gl: &glow::Context) {
        use glow::*;
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_vertex_array(Some(self.vertex_array));
            (0..crate::render::shader::Varyings::LARGEST as u32)
                .for_each(|location| gl.disable_vertex_attrib_array(location));
            [PIXEL_PACK_BUFFER, PIXEL_UNPACK_BUFFER]
                .into_iter()
                .for_each(|target| gl.bind_buffer(target, None));
            [PACK_ALIGNMENT, UNPACK_ALIGNMENT].into_iter().for_each(|name| gl.pixel_store_i32(name, 1));
            let core = self.caps.is_core();
            for layout in &host_state::PIXEL_LAYOUT[..=usize::from(core)] {
                layout.iter().for_each(|&name| gl.pixel_store_i32(name, 0));
            }
            (0..=texture::EDIT_UNIT as u32).for_each(|unit| gl.bind_sampler(unit, None));
            for (capability, on) in host_state::constant_switches(&self.host) {
                if on { gl.enable(capability) } else { gl.disable(capability) }
            }
            if core {
                gl.polygon_mode(FRONT_AND_BACK, FILL);
            }
        }
    }

    /// Lends the host to other GL code, in GL's default state and with the window's framebuffer bound.
    pub fn lend<T>(&mut self, borrower: impl FnOnce(&Arc<glow::Context>) -> T) -> T {
        let paused = self.pause_query();
        let gl = self.enter();
        self.set_raster(&gl, &RasterState::default());
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, self.window());
            gl.bind_vertex_array(None);
            gl.active_texture(glow::TEXTURE0);
        }
        self.forget();
        let result = borrower(&gl.0.glow);
        self.resume_query(paused);
        self.forget();
        result
    }

    /// Assumes nothing about the host's state any more, as after another context changed shared objects.
    pub fn forget(&mut self) {
        self.known = Known::default();
    }

    /// Has textures and attachments bound anew, which is when a host sees what another context did to them.
    pub fn forget_images(&mut self) {
        self.submit();
        (self.known.textures, self.known.targets, self.known.pipeline) = Default::default();
    }

    /// Lets the host draw what it has, while we gather more. A GPU's driver knows best when to start, and a flush makes
    /// one that works in tiles store and load the whole picture. A software rasteriser would wait for the frame's end.
    pub fn hand_over(&mut self) {
        if self.caps.is_software { self.flush() } else { self.submit() }
    }

    pub fn flush(&mut self) {
        self.unflushed = 0;
        // SAFETY: see the module's note.
        unsafe { self.enter().flush() }
    }

    pub fn finish(&mut self) {
        // SAFETY: see the module's note.
        unsafe { self.enter().finish() }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.delete_texture(self.image);
        self.destinations.into_iter().flatten().for_each(|(image, ..)| self.delete_texture(image.texture));
        self.scratch.into_iter().flatten().for_each(|scratch| self.free_buffer(scratch.buffer));
        let gl = self.enter();
        self.programs.clear(&gl);
        self.streams.delete(&gl);
        // SAFETY: see the module's note.
        unsafe {
            gl.delete_vertex_array(self.vertex_array);
            self.framebuffers.into_iter().for_each(|framebuffer| gl.delete_framebuffer(framebuffer));
        }
    }
}
