//! The GL context: one file for each topic of calls.
//!
//! [`Gl`] is the public face. Its calls come from the table in `command/`, and hand over to the method of
//! the same name on [`Machine`], which validates and changes the state. No setter draws: it only marks
//! the [`Pipeline`] as stale, and the next primitive finds out whether the batch can go on.

mod accum;
mod array_draw;
mod array_host;
mod array_reader;
mod arrays;
mod attrib_stack;
mod blit;
mod borders;
mod buffer_object;
mod buffers;
mod calls;
mod choices;
mod color_buffers;
mod diagnostics;
mod doctor;
mod drawable;
mod embedded;
mod eval_mesh;
mod evaluators;
mod flush;
mod followers;
mod fragment;
mod frame;
mod framebuffer_get;
mod framebuffers;
mod generic_attributes;
mod get;
mod held;
// Only the state panel looks inside.
#[cfg_attr(not(feature = "app"), expect(dead_code))]
mod inspect;
mod lighting;
mod list_compiler;
mod lists;
mod measure;
mod merging;
mod mipmaps;
mod names;
mod objects;
mod observers;
mod occlusion;
mod parameters;
mod pipeline;
mod pixel_buffers;
mod pixel_draw;
mod pixel_read;
mod pixel_state;
mod prepare;
mod program_queries;
mod programs;
mod raster_pos;
mod rasterization;
mod raw;
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the inspector records frames"))]
pub(crate) mod recording;
mod renderbuffers;
#[cfg_attr(
    not(feature = "app"),
    allow(dead_code, unused_imports, reason = "only the inspector replays them")
)]
pub(crate) mod replay;
mod selection;
mod shaders;
mod shadow_maps;
mod switches;
mod texture_copy;
mod texture_env;
mod texture_finder;
mod texture_image;
mod texture_object;
mod texture_read;
mod textures;
mod transform;
mod uniforms;
mod vertices;

use std::{
    rc::Rc,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use attrib_stack::AttribGroups;
pub use drawable::Drawable;
pub use embedded::Embedded;
#[cfg(feature = "app")]
pub(crate) use inspect::{Snapshot, Watch};
pub use objects::ShareGroup;
pub use programs::BuildError;
pub use selection::Hit;

use crate::{
    batch::Batch,
    command::Command,
    device::{Device, Host, HostError, Inputs, Pipeline, Visual},
    shader::TexturesInUse,
    state::{Client, State, Texture, only},
    types::{ClientAttribMask, GlEnum, Primitive, TextureTarget},
};

/// A legacy OpenGL context.
///
/// Its methods are GL's calls in Rust's spelling. As in GL, a bad call changes nothing and latches an
/// error for [`get_error`](Self::get_error); it also leaves a [`Diagnostic`](crate::Diagnostic).
pub struct Gl {
    machine: Machine,
}

struct Machine {
    state: State,
    device: Device,
    /// What is drawn to, and what is read from.
    drawables: [Drawable; 2],
    shared: ShareGroup,

    batch: Batch,
    /// What the batch will be drawn with. The state may have moved on since.
    pipeline: Rc<Pipeline>,
    inputs: Inputs,
    /// Where the next ones are built, kept for their allocations.
    spare_pipeline: Pipeline,
    spare_inputs: Inputs,
    pipelines: prepare::Pipelines,
    /// As of the last pipeline that was built, which under observers is the batch's.
    textures_in_use: TexturesInUse,
    stale: prepare::Stale,
    /// A bit for each of the latest draws, set if it could not join the batch before it. The lowest is the next one's.
    switches: u8,
    /// Whether the matrices or the material differ from the batch's newest row.
    object_stale: bool,
    /// Between `begin` and `end`: the mode, and the primitive's first vertex in the batch.
    open: Option<(Primitive, usize)>,

    /// Whether a list, the log or an observer wants each call as a [`Command`].
    recording: bool,
    log: Option<Vec<Command<'static>>>,
    diagnostics: diagnostics::Diagnostics,
    inspection: inspect::Inspection,
    observers: observers::Observers,
    own: Own,
}

/// What a context holds besides its [`State`], and does not share.
struct Own {
    attrib_stack: attrib_stack::AttribStack,
    client_attrib_stack: Vec<(ClientAttribMask, Client)>,
    textures: texture_object::OwnTextures,
    /// By `TextureTarget::index`.
    proxies: [Texture; 5],
    framebuffers: framebuffers::Bindings,
    lists: lists::ListState,
    selection: selection::Selection,
    queries: occlusion::Queries,
    /// The name of the one in use, or 0.
    program: u32,
    shadow_maps: Option<Arc<crate::shader::ShadowMaps>>,

    // Kept for their allocations, so that a warm frame makes none.
    workbench: flush::Workbench,
    spare_elements: Vec<u32>,
    spare_rectangles: Vec<[glam::Vec2; 2]>,
    spare_calls: Vec<Command<'static>>,
}

impl Default for Own {
    fn default() -> Self {
        Self {
            attrib_stack: Default::default(),
            client_attrib_stack: Vec::new(),
            textures: Default::default(),
            proxies: std::array::from_fn(|index| Texture::new(TextureTarget::ALL[index])),
            framebuffers: Default::default(),
            lists: Default::default(),
            selection: Default::default(),
            queries: Default::default(),
            program: 0,
            shadow_maps: None,
            workbench: Default::default(),
            spare_elements: Vec::new(),
            spare_rectangles: Vec::new(),
            spare_calls: Vec::new(),
        }
    }
}

/// A panic in strict mode leaves every object whole, so a poisoned lock is still good.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gl {
    /// A context with a framebuffer of its own. [`present`](Self::present) shows it in the host's window.
    /// [`Embedded`] draws into a framebuffer of yours instead.
    ///
    /// # Safety
    /// The host's context must be current whenever this one is used or dropped, unless the host was given
    /// [a way to make it so](Host::activated_by). Other code may use it only inside
    /// [`with_host`](Self::with_host).
    pub unsafe fn new(host: Host, size: [u32; 2], visual: Visual) -> Result<Self, HostError> {
        // SAFETY: the caller's promise.
        let mut device = unsafe { Device::new(host) }?;
        let drawable = Drawable::new(device.create_surface(size, visual)?);
        let shared = ShareGroup::default();
        device.join(shared.peers());
        let mut machine = Machine {
            state: State::default(),
            device,
            drawables: [drawable.clone(), drawable],
            shared,
            batch: Batch::default(),
            pipeline: Default::default(),
            spare_pipeline: Default::default(),
            inputs: Inputs::default(),
            spare_inputs: Inputs::default(),
            pipelines: Default::default(),
            textures_in_use: Default::default(),
            stale: prepare::Stale::All,
            switches: 0,
            object_stale: true,
            open: None,
            recording: false,
            log: None,
            diagnostics: Default::default(),
            inspection: Default::default(),
            observers: Default::default(),
            own: Own::default(),
        };
        machine.fit_state_to_drawable();
        Ok(Self { machine })
    }

    /// Deletes all objects, and puts the state back to that of a new context.
    pub fn reset(&mut self) {
        let machine = &mut self.machine;
        machine.draw_batch();
        machine.open = None;
        machine.batch.clear();
        machine.delete_objects();
        machine.state = State::default();
        machine.diagnostics.clear();
        machine.object_stale = true;
        machine.fit_state_to_drawable();
        machine.restart_observers();
    }

    /// Runs other GL code on the host, with the window's own framebuffer bound. Whatever state it leaves
    /// behind does no harm.
    pub fn with_host<T>(&mut self, code: impl FnOnce(&Arc<glow::Context>) -> T) -> T {
        self.machine.draw_batch();
        self.machine.device.lend(code)
    }
}

impl Machine {
    /// Sets the defaults that depend on the framebuffer and the host.
    fn fit_state_to_drawable(&mut self) {
        let (rect, visual) = self.drawables[0].shape();
        let buffer = visual.default_buffer();
        let largest_point = self.device.caps.point_size;
        let attributes = self.edit();
        (attributes.viewport.rect, attributes.scissor.rect) = (rect.to_array(), rect.to_array());
        (attributes.color.draw_buffers, attributes.pixel_mode.read_buffer) = (only(buffer), buffer);
        attributes.point.max_size = largest_point;
    }

    fn delete_objects(&mut self) {
        let own = std::mem::take(&mut self.own);
        own.textures.delete(&mut self.device);
        drop(own.framebuffers);
        self.sweep();
        own.queries.delete(&mut self.device);
        self.shared.lock().shading.let_go(own.program);
        std::mem::take(&mut self.shared).release(&mut self.device);
        self.device.join(self.shared.peers());
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.device.drop_waiting_draws();
        self.delete_objects();
        self.release_drawables();
    }
}
