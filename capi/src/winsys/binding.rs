//! What each thread has current.

use std::{
    cell::{Cell, RefCell},
    ffi::{CStr, c_void},
    mem::ManuallyDrop,
    ptr,
    rc::Rc,
    sync::{
        Arc, OnceLock,
        atomic::{
            AtomicBool,
            Ordering::{Relaxed, SeqCst},
        },
    },
};

use glclassic::glow;

use super::{
    Handle,
    context::{self, Context},
    intervals,
    platform::{Platform, Robustness, Target},
    window::Window,
};
use crate::current;

struct Binding {
    platform: &'static dyn Platform,
    target: Target,
    /// This is `None` while the context is the driver's own.
    context: Option<Arc<Context>>,
    window: Option<Rc<Window>>,
}

/// Whether any thread has had a context of the driver's. Every GL call asks, and most programs never do.
static HAS_DRIVER_CONTEXT: AtomicBool = AtomicBool::new(false);

/// Is dropped when its thread ends. In `exit` that comes before all exit handlers.
struct ExitGuard;

impl Drop for ExitGuard {
    fn drop(&mut self) {
        IS_EXITING.set(true);
    }
}

thread_local! {
    static EXIT_GUARD: ExitGuard = const { ExitGuard };
    /// Programs release their contexts from exit handlers, which may run after the driver's own have taken
    /// its shader compiler apart. So from then on we draw nothing of our own accord.
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    // Without a destructor, it is still there for the program's exit handlers.
    static BINDING: ManuallyDrop<RefCell<Option<Binding>>> = const { ManuallyDrop::new(RefCell::new(None)) };
    static DRIVER_PLATFORM: Cell<Option<&'static dyn Platform>> = const { Cell::new(None) };
}

fn bound<T>(read: impl FnOnce(&Binding) -> Option<T>) -> Option<T> {
    BINDING.with(|binding| binding.borrow().as_ref().and_then(read))
}

/// The surfaces that one of our contexts has current.
pub(super) fn window() -> Option<Rc<Window>> {
    bound(|binding| binding.window.clone())
}

pub(super) fn target_of(platform: &'static dyn Platform) -> Option<Target> {
    bound(|binding| (binding.platform == platform).then_some(binding.target))
}

/// Returns `None` unless the current context is ours, and was asked to be robust.
pub(crate) fn reset_strategy() -> Option<u32> {
    let robustness = bound(|binding| Some(binding.context.as_ref()?.robustness))?;
    let strategy =
        if robustness.is_lost_on_reset { glow::LOSE_CONTEXT_ON_RESET } else { glow::NO_RESET_NOTIFICATION };
    (robustness != Robustness::default()).then_some(strategy)
}

pub(crate) fn reset_status() -> u32 {
    bound(|binding| binding.context.clone()).map_or(glow::NO_ERROR, |context| context.reset_status())
}

/// Whether the current context is the driver's own.
pub(super) fn is_driver_context() -> bool {
    DRIVER_PLATFORM.get().is_some()
}

/// While the current context is the driver's own, returns its function of this name. `found` caches that,
/// as the system's libraries have one entry point for all contexts.
#[inline(always)]
pub(crate) fn driver_function(name: &CStr, found: &OnceLock<usize>) -> Option<*const c_void> {
    if HAS_DRIVER_CONTEXT.load(Relaxed) { find_driver_function(name, found) } else { None }
}

#[cold]
#[inline(never)]
fn find_driver_function(name: &CStr, found: &OnceLock<usize>) -> Option<*const c_void> {
    let platform = DRIVER_PLATFORM.get()?;
    let address = *found.get_or_init(|| platform.library().function(name) as usize);
    (address != 0).then_some(address as *const c_void)
}

fn unbind() {
    crate::recorder::on_release();
    current::set(ptr::null_mut());
    DRIVER_PLATFORM.set(None);
    if let Some(context) = BINDING.with(|binding| binding.take()).and_then(|old| old.context) {
        context.users.fetch_sub(1, SeqCst);
    }
}

fn bind(platform: &'static dyn Platform, target: Target) -> bool {
    EXIT_GUARD.try_with(|_| ()).ok();
    let context = Context::find(target.context);
    let mut window = None;
    if let Some(context) = &context {
        let sizes = Window::sizes(platform, target);
        // SAFETY: the target is current, and `unbind` takes the pointer back when that ends.
        match unsafe { context.enter(target, sizes) } {
            Ok(gl) => current::set(gl),
            Err(error) => {
                log::warn!("{error}");
                platform.make_current(Target { display: target.display, ..Target::default() });
                return false;
            }
        }
        context.users.fetch_add(1, SeqCst);
        window = (target.draw != 0).then(|| Rc::new(Window::new(context.clone(), target, sizes)));
    } else {
        HAS_DRIVER_CONTEXT.store(true, Relaxed);
        DRIVER_PLATFORM.set(Some(platform));
        context::yield_surface_to_driver(target.display, target.draw);
    }
    BINDING.with(|binding| binding.replace(Some(Binding { platform, target, context, window })));
    super::window::after_binding();
    super::before_reading();
    true
}

/// Flushes the current context, as several calls of GLX and EGL do implicitly.
pub(super) fn flush() {
    if !IS_EXITING.get() {
        current::with(|gl| gl.raw_flush());
        super::after_flush();
    }
}

/// As in GLX and EGL, the old context is flushed, and stays current if the driver refuses.
pub(super) fn make_current(platform: &'static dyn Platform, target: Target) -> bool {
    if target_of(platform) == Some(target) {
        window().inspect(|window| window.sync_size_on_rebinding());
        return platform.make_current(target);
    }
    flush();
    let may_return = !IS_EXITING.get() && bound(|it| it.context.clone()).is_some_and(|it| !it.is_destroyed());
    if target.draw != 0 && may_return && current::with(|gl| gl.raw_is_amid_direct_frame()) {
        // Some drivers forget the buffers of a window that is not current.
        window().inspect(|window| window.stop_drawing_directly());
    }
    if !platform.make_current(target) {
        return false;
    }
    unbind();
    let is_bound = target.context == 0 || bind(platform, target);
    context::free_destroyed(platform, target_of(platform));
    is_bound
}

pub(super) fn release(platform: &'static dyn Platform) {
    if let Some(Target { display, .. }) = target_of(platform) {
        make_current(platform, Target { display, ..Target::default() });
    }
}

pub(super) fn destroy_context(platform: &'static dyn Platform, display: Handle, handle: Handle) -> bool {
    let Some(context) = Context::find(handle) else { return platform.destroy_context(display, handle) };
    context.destroy();
    // The window of a current context may be gone, and could then not be made current again. The next
    // change of context frees this one.
    if bound(|_| Some(())).is_none() {
        context::free_destroyed(platform, None);
    }
    true
}

pub(super) fn swap_buffers(platform: &'static dyn Platform, display: Handle, surface: Handle) -> bool {
    let swap_if_current = || window().filter(|window| window.draws_to(surface)).map(|window| window.swap());
    // GLX can also swap a drawable that is not current.
    let swap_if_not_current = || {
        let before = target_of(platform).unwrap_or(Target { display, ..Target::default() });
        let context = (before.draw != surface).then(|| Context::for_swap(platform, display, surface))?;
        let context = context.filter(|it| it.handle == before.context || it.users.load(SeqCst) == 0)?;
        // The context that is left must not be freed in the meantime.
        let pinned = Context::find(before.context).inspect(|pinned| _ = pinned.users.fetch_add(1, SeqCst));
        let target = Target { display, draw: surface, read: surface, context: context.handle };
        let swapped = make_current(platform, target).then(swap_if_current).flatten();
        make_current(platform, before);
        pinned.inspect(|pinned| _ = pinned.users.fetch_sub(1, SeqCst));
        swapped
    };
    swap_if_current().or_else(swap_if_not_current).unwrap_or_else(|| platform.swap(display, surface))
}

/// Is called before the program closes a display.
pub(super) fn close_display(platform: &'static dyn Platform, display: Handle) {
    if target_of(platform).is_some_and(|target| target.display == display) {
        // Its windows may be gone already, so nothing is shown any more.
        platform.make_current(Target { display, ..Target::default() });
        unbind();
    }
    context::forget_display(platform, display, target_of(platform));
}

/// Is called before the program destroys a surface. If that is current, it can still be drawn to, but not shown.
pub(super) fn destroy_surface(display: Handle, surface: Handle) {
    BINDING.with(|binding| {
        if let Some(Binding { target, window, .. }) = &mut *binding.borrow_mut() {
            window.take_if(|_| target.display == display && [target.draw, target.read].contains(&surface));
        }
    });
    context::forget_surface(display, surface);
    intervals::forget(display, |handle| handle == surface);
}
