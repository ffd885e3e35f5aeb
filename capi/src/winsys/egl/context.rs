//! EGL's contexts, and the surfaces' part in them.

use std::ffi::{c_int, c_uint};

use glclassic::Visual;

use super::{Boolean, NONE, config, eglBindAPI, eglQueryAPI, real};
use crate::winsys::{
    Handle,
    attributes::Attributes,
    binding,
    context::Context,
    driver::{EGL, Library},
    guard,
    platform::{HostApi, Platform, Target},
    request::{Maker, Request},
};

pub(super) const HEIGHT: c_int = 0x3056;
pub(super) const WIDTH: c_int = 0x3057;
const CONTEXT_CLIENT_TYPE: c_int = 0x3097;
const CONTEXT_MAJOR_VERSION: c_int = 0x3098;
const CONTEXT_MINOR_VERSION: c_int = 0x30FB;
const CONTEXT_FLAGS_KHR: c_int = 0x30FC;
const CONTEXT_OPENGL_PROFILE_MASK: c_int = 0x30FD;
const CONTEXT_OPENGL_FORWARD_COMPATIBLE: c_int = 0x31B1;
const OPENGL_ES_API: c_uint = 0x30A0;
pub(super) const OPENGL_API: c_uint = 0x30A2;

pub(in crate::winsys) struct Egl;

impl Platform for Egl {
    fn library(&self) -> &'static Library {
        &EGL
    }

    fn create_host(&self, display: Handle, config: Handle, share: Handle) -> Handle {
        // The profile is core unless another is asked for.
        let list = |minor| [CONTEXT_MAJOR_VERSION, 3, CONTEXT_MINOR_VERSION, minor, NONE];
        // SAFETY: see the module's note.
        unsafe {
            if HostApi::chosen() == HostApi::Core {
                return real::eglCreateContext(display, config, share, list(3).as_ptr());
            }
            eglBindAPI(OPENGL_ES_API);
            let context = real::eglCreateContext(display, config, share, list(0).as_ptr());
            eglBindAPI(OPENGL_API);
            context
        }
    }

    fn destroy_context(&self, display: Handle, context: Handle) -> bool {
        // SAFETY: see the module's note.
        unsafe { real::eglDestroyContext(display, context) != 0 }
    }

    fn make_current(&self, Target { display, draw, read, context }: Target) -> bool {
        // SAFETY: see the module's note.
        unsafe { real::eglMakeCurrent(display, draw, read, context) != 0 }
    }

    fn swap(&self, display: Handle, surface: Handle) -> bool {
        // SAFETY: see the module's note.
        unsafe { real::eglSwapBuffers(display, surface) != 0 }
    }

    fn size(&self, display: Handle, surface: Handle) -> [u32; 2] {
        [WIDTH, HEIGHT].map(|name| config::surface_attribute(display, surface, name) as u32)
    }

    fn visual(&self, display: Handle, surface: Handle, _: Handle) -> Visual {
        config::buffers_of(display, surface)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglCreateContext(
    display: Handle,
    config: Handle,
    share: Handle,
    list: *const c_int,
) -> Handle {
    // SAFETY: see the module's note.
    guard(|| unsafe {
        let wanted = Attributes::read(list, NONE, &[]);
        // EGL 1.5 has a switch of its own for what was the second bit of the flags.
        let forward = wanted.get(CONTEXT_OPENGL_FORWARD_COMPATIBLE).map(|on| on << 1);
        let request = Request {
            is_es: eglQueryAPI() != OPENGL_API,
            major: wanted.get(CONTEXT_MAJOR_VERSION),
            minor: wanted.get(CONTEXT_MINOR_VERSION),
            profile: wanted.get(CONTEXT_OPENGL_PROFILE_MASK),
            flags: forward.or(wanted.get(CONTEXT_FLAGS_KHR)),
        };
        match request.maker(share) {
            Maker::Us => Context::create(&Egl, display, 0, config, share),
            Maker::Driver(share) => real::eglCreateContext(display, config, share, list),
            // The driver keeps EGL's error, so it is given a version that it must refuse.
            Maker::Nobody => {
                real::eglCreateContext(display, config, 0, [CONTEXT_MAJOR_VERSION, 99, NONE].as_ptr())
            }
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglQueryContext(
    display: Handle,
    context: Handle,
    name: c_int,
    value: *mut c_int,
) -> Boolean {
    // SAFETY: see the module's note.
    guard(|| unsafe {
        let known = real::eglQueryContext(display, context, name, value);
        if known != 0 && name == CONTEXT_CLIENT_TYPE && Context::find(context).is_some() {
            *value = OPENGL_API as c_int;
        }
        known
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglDestroyContext(display: Handle, context: Handle) -> Boolean {
    guard(|| binding::destroy_context(&Egl, display, context)).into()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglDestroySurface(display: Handle, surface: Handle) -> Boolean {
    guard(|| binding::destroy_surface(display, surface));
    // SAFETY: see the module's note.
    unsafe { real::eglDestroySurface(display, surface) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> Boolean {
    guard(|| binding::make_current(&Egl, Target { display, draw, read, context })).into()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglSwapBuffers(display: Handle, surface: Handle) -> Boolean {
    guard(|| binding::swap_buffers(&Egl, display, surface)).into()
}

/// The damage is a hint, and the whole surface is shown.
macro_rules! swaps_with_damage {
    ($($function:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $function(display: Handle, surface: Handle, _: *const c_int, _: c_int) -> Boolean {
            // SAFETY: the contracts are the same.
            unsafe { eglSwapBuffers(display, surface) }
        }
    )*};
}

swaps_with_damage!(eglSwapBuffersWithDamageEXT eglSwapBuffersWithDamageKHR);

/// Calls of the driver's that something of ours must come before.
macro_rules! after {
    ($($function:ident($($name:ident)?): $first:expr;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $function($($name: Handle)?) -> Boolean {
            guard(|| $first);
            // SAFETY: see the module's note.
            unsafe { real::$function($($name)?) }
        }
    )*};
}

after! {
    eglWaitClient(): binding::flush();
    eglWaitGL(): binding::flush();
    eglReleaseThread(): binding::release(&Egl);
    eglTerminate(display): {
        binding::close_display(&Egl, display);
        config::CLAIMS.forget(display);
    };
}
