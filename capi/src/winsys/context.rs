//! The program's legacy contexts, and the buffers of the surfaces that they draw to.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::SeqCst},
    },
};

use glclassic::{Drawable, Gl, Host, HostError, ShareGroup, Visual};

use super::{
    Handle, lock,
    platform::{HostApi, Platform, Target},
};

// No lock is held during a call to the window system: an X error may end the program there, and its
// exit handlers come back to us.
static CONTEXTS: Mutex<Vec<Arc<Context>>> = Mutex::new(Vec::new());
static FAMILIES: Mutex<Vec<Arc<Family>>> = Mutex::new(Vec::new());

/// The host contexts of a screen. They all share their objects with a root that is never used, so that
/// any of them can draw into any surface's buffers.
struct Family {
    display: Handle,
    screen: i32,
    root: Handle,
    surfaces: Mutex<BTreeMap<Handle, Surface>>,
    /// The buffers of destroyed surfaces, until a context is current to free them.
    orphans: Mutex<Vec<Drawable>>,
}

struct Surface {
    buffers: Drawable,
    visual: Visual,
    /// The context that had it last. X does not tell us when a window goes, so it goes with this.
    user: Handle,
}

pub(super) struct Context {
    pub platform: &'static dyn Platform,
    display: Handle,
    /// The host context, which the program also knows this one by.
    pub handle: Handle,
    config: Handle,
    family: Arc<Family>,
    group: Mutex<Option<ShareGroup>>,
    /// Null until the context is first current. It can be dropped only while the host is current.
    gl: AtomicPtr<Gl>,
    has_had_surface: AtomicBool,
    /// The threads that have it current: one, but for a moment when it changes hands.
    pub users: AtomicUsize,
    destroyed: AtomicBool,
}

impl Family {
    fn of(platform: &dyn Platform, display: Handle, screen: i32, config: Handle) -> Option<Arc<Self>> {
        let known =
            || lock(&FAMILIES).iter().find(|it| (it.display, it.screen) == (display, screen)).cloned();
        known().or_else(|| {
            let root = Some(platform.create_host(display, config, 0)).filter(|&root| root != 0)?;
            let (surfaces, orphans) = Default::default();
            lock(&FAMILIES).push(Arc::new(Self { display, screen, root, surfaces, orphans }));
            // If another thread was quicker, both take its family.
            known()
        })
    }

    fn free_orphans(&self, gl: &mut Gl) {
        let orphans = std::mem::take(&mut *lock(&self.orphans));
        orphans.into_iter().for_each(|buffers| gl.raw_release_drawable(buffers));
    }

    fn forget(&self, is_gone: impl Fn(Handle, &Surface) -> bool) {
        let mut surfaces = lock(&self.surfaces);
        let gone = surfaces.extract_if(.., |&handle, surface| is_gone(handle, surface));
        lock(&self.orphans).extend(gone.map(|(_, surface)| surface.buffers));
    }
}

impl Context {
    /// Gives the new context's handle, or zero.
    pub fn create(
        platform: &'static dyn Platform,
        display: Handle,
        screen: i32,
        config: Handle,
        share: Handle,
    ) -> Handle {
        let partner = Self::find(share);
        if share != 0 && partner.is_none() {
            log::warn!("a legacy context can share objects only with another, so this one shares none");
        }
        let family = partner.as_ref().map(|partner| partner.family.clone());
        let made = family.or_else(|| Family::of(platform, display, screen, config)).and_then(|family| {
            Some((platform.create_host(display, config, family.root), family)).filter(|made| made.0 != 0)
        });
        let Some((handle, family)) = made else {
            log::warn!("the driver gave no {} context to draw with", HostApi::chosen().name());
            return 0;
        };
        let group = partner.and_then(|partner| lock(&partner.group).clone()).unwrap_or_default();
        let (gl, has_had_surface, users, destroyed) = Default::default();
        let group = Mutex::new(Some(group));
        let context =
            Self { platform, display, handle, config, family, group, gl, has_had_surface, users, destroyed };
        lock(&CONTEXTS).push(Arc::new(context));
        handle
    }

    /// None for a context that is the driver's own.
    pub fn find(handle: Handle) -> Option<Arc<Self>> {
        lock(&CONTEXTS).iter().find(|context| context.handle == handle).cloned()
    }

    /// The context that a surface had last.
    pub fn last_on(display: Handle, surface: Handle) -> Option<Arc<Self>> {
        let is_last = |context: &&Arc<Self>| {
            context.display == display
                && lock(&context.family.surfaces).get(&surface).is_some_and(|it| it.user == context.handle)
        };
        lock(&CONTEXTS).iter().find(is_last).cloned()
    }

    /// Points the context at the target's surfaces, of these sizes. The result lives until the context
    /// is buried.
    ///
    /// # Safety
    /// The target has just been made current, and stays so for as long as the result is used.
    pub unsafe fn enter(&self, target: Target, sizes: [[u32; 2]; 2]) -> Result<*mut Gl, HostError> {
        // SAFETY: the caller's promise. It also keeps other threads from the context, and the hosts of a
        // share group or of a surface are of one family.
        unsafe {
            if self.gl.load(SeqCst).is_null() {
                let host = Host::load(|name| self.platform.library().function(name));
                let mut gl = Box::new(Gl::new(host, [1, 1], Visual::default())?);
                gl.raw_hide_callers();
                gl.raw_join(lock(&self.group).clone().unwrap_or_default());
                self.gl.store(Box::into_raw(gl), SeqCst);
            }
            let gl = &mut *self.gl.load(SeqCst);
            if target.draw != 0 {
                let draw = self.buffers(gl, target, target.draw, sizes[0])?;
                let read = self.buffers(gl, target, target.read, sizes[1])?;
                let is_first = !self.has_had_surface.swap(true, SeqCst);
                gl.raw_attach(draw, read, is_first);
                if is_first {
                    super::watchers::attach(gl);
                }
            }
            self.family.free_orphans(gl);
        }
        Ok(self.gl.load(SeqCst))
    }

    fn buffers(
        &self,
        gl: &mut Gl,
        target: Target,
        surface: Handle,
        size: [u32; 2],
    ) -> Result<Drawable, HostError> {
        let visual = self.platform.visual(target.display, surface, self.config);
        // X may have given the name of a window that is gone to one of another kind.
        self.family.forget(|handle, old| handle == surface && old.visual != visual);
        let known = lock(&self.family.surfaces).get(&surface).map(|known| known.buffers.clone());
        // The doctor, the inspector and screenshots look into the buffers.
        let is_watched = super::watchers::are_wanted() || crate::recorder::is_recording();
        let may_be_direct = target.draw == target.read && self.platform.shows_surfaces() && !is_watched;
        let known = known.or_else(|| may_be_direct.then(|| gl.raw_direct_drawable(size, visual))?);
        let buffers = known.map_or_else(|| gl.raw_create_drawable(size, visual), Ok)?;
        let entry = Surface { buffers: buffers.clone(), visual, user: self.handle };
        lock(&self.family.surfaces).insert(surface, entry);
        gl.raw_resize_drawable(&buffers, size)?;
        Ok(buffers)
    }

    pub fn resize(&self, gl: &mut Gl, surface: Handle, size: [u32; 2]) -> Result<(), HostError> {
        let buffers = lock(&self.family.surfaces).get(&surface).map(|known| known.buffers.clone());
        buffers.map_or(Ok(()), |buffers| gl.raw_resize_drawable(&buffers, size))
    }

    /// Leaves the context to [`bury`], once no thread has it current.
    pub fn destroy(&self) {
        self.destroyed.store(true, SeqCst);
    }

    /// Frees the context's objects, which takes its host being current for a moment.
    fn free(&self) {
        self.family.forget(|_, surface| surface.user == self.handle);
        // The group's last holder frees its objects, so that must be the `Gl`.
        lock(&self.group).take();
        let gl = self.gl.swap(std::ptr::null_mut(), SeqCst);
        let alone = Target { display: self.display, context: self.handle, ..Target::default() };
        if !gl.is_null() && self.platform.make_current(alone) {
            // SAFETY: the pointer is `enter`'s box, no thread uses it, and its host is current.
            let mut gl = unsafe { Box::from_raw(gl) };
            self.family.free_orphans(&mut gl);
        }
    }
}

/// Frees the contexts that were destroyed and are not in use. The driver is left with `after` current.
pub(super) fn bury(platform: &'static dyn Platform, after: Option<Target>) {
    let is_dead = |context: &mut Arc<Context>| {
        context.platform == platform && context.destroyed.load(SeqCst) && context.users.load(SeqCst) == 0
    };
    let dead: Vec<_> = lock(&CONTEXTS).extract_if(.., is_dead).collect();
    for context in dead {
        context.free();
        platform.make_current(after.unwrap_or(Target { display: context.display, ..Target::default() }));
        platform.destroy_context(context.display, context.handle);
    }
}

/// The program has destroyed a surface.
pub(super) fn forget_surface(display: Handle, surface: Handle) {
    for context in lock(&CONTEXTS).iter().filter(|context| context.display == display) {
        context.family.forget(|handle, _| handle == surface);
    }
}

/// Destroys all that belongs to a display, which is about to close. The driver is left with `after` current.
pub(super) fn forget_display(platform: &'static dyn Platform, display: Handle, after: Option<Target>) {
    lock(&CONTEXTS).iter().filter(|context| context.display == display).for_each(|context| context.destroy());
    bury(platform, after);
    // What another thread still has current can never be freed now.
    lock(&CONTEXTS).retain(|context| context.display != display);
    let families: Vec<_> = lock(&FAMILIES).extract_if(.., |family| family.display == display).collect();
    for family in families {
        platform.destroy_context(display, family.root);
    }
}
