//! EGL's contexts, and the surfaces' part in them.

use std::ffi::{c_int, c_uint};

use glclassic::{Visual, platform::Api};

use super::{Boolean, NONE, config, eglBindAPI, eglGetCurrentSurface, eglQueryAPI, real};
use crate::{
    current,
    winsys::{
        Handle,
        attributes::Attributes,
        binding,
        context::Context,
        driver::{EGL, Library},
        intervals,
        platform::{Platform, Robustness, Target},
        request::{Provider, Request},
    },
};

pub(super) const HEIGHT: c_int = 0x3056;
pub(super) const WIDTH: c_int = 0x3057;
const CONTEXT_CLIENT_TYPE: c_int = 0x3097;
const CONTEXT_MAJOR_VERSION: c_int = 0x3098;
const CONTEXT_MINOR_VERSION: c_int = 0x30FB;
const CONTEXT_FLAGS_KHR: c_int = 0x30FC;
const CONTEXT_OPENGL_PROFILE_MASK: c_int = 0x30FD;
const CONTEXT_OPENGL_FORWARD_COMPATIBLE: c_int = 0x31B1;
const ROBUST_ACCESS_BIT: c_int = 4;
const ROBUST_ACCESS: c_int = 0x31B2;
const ROBUST_ACCESS_EXT: c_int = 0x30BF;
const RESET_NOTIFICATION_STRATEGY: c_int = 0x31BD;
const RESET_NOTIFICATION_STRATEGY_EXT: c_int = 0x3138;
const LOSE_CONTEXT_ON_RESET: c_int = 0x31BF;
const DRAW: c_int = 0x3059;
const OPENGL_ES_API: c_uint = 0x30A0;
const OPENGL_API: c_uint = 0x30A2;

pub(in crate::winsys) struct Egl;

/// Only the driver can set EGL's error, so this asks it for a version that it must refuse.
fn refuse_context(display: Handle, config: Handle) -> Handle {
    // SAFETY: see the module's note.
    unsafe { real::eglCreateContext(display, config, 0, [CONTEXT_MAJOR_VERSION, 99, NONE].as_ptr()) }
}

impl Platform for Egl {
    fn library(&self) -> &'static Library {
        &EGL
    }

    fn create_host(
        &self,
        display: Handle,
        config: Handle,
        share: Handle,
        api: Api,
        robustness: Robustness,
    ) -> Handle {
        // The profile is core unless another is asked for. Each API has its own names for robustness.
        let (client, access, strategy) = match api {
            Api::Core => (OPENGL_API, [CONTEXT_FLAGS_KHR, ROBUST_ACCESS_BIT], RESET_NOTIFICATION_STRATEGY),
            _ => (OPENGL_ES_API, [ROBUST_ACCESS_EXT, 1], RESET_NOTIFICATION_STRATEGY_EXT),
        };
        let [major, minor] = api.version().map(c_int::from);
        let mut list = vec![CONTEXT_MAJOR_VERSION, major, CONTEXT_MINOR_VERSION, minor];
        if robustness.has_robust_access {
            list.extend(access);
        }
        if robustness.is_lost_on_reset {
            list.extend([strategy, LOSE_CONTEXT_ON_RESET]);
        }
        list.push(NONE);
        // SAFETY: see the module's note.
        unsafe {
            let before = eglQueryAPI();
            let create = || real::eglCreateContext(display, config, share, list.as_ptr());
            if before == client {
                return create();
            }
            let context = if eglBindAPI(client) != 0 { create() } else { 0 };
            eglBindAPI(before);
            if context == 0 {
                // Binding the API has cleared EGL's error, so it must be set again.
                refuse_context(display, config);
            }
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

    fn set_swap_interval(&self, display: Handle, _: Handle, interval: i32) {
        // SAFETY: see the module's note.
        unsafe { real::eglSwapInterval(display, interval) };
    }

    fn size(&self, display: Handle, surface: Handle) -> [u32; 2] {
        [WIDTH, HEIGHT].map(|name| config::surface_attribute(display, surface, name) as u32)
    }

    fn visual(&self, display: Handle, surface: Handle, _: Handle) -> Visual {
        config::buffers_of(display, surface)
    }
}

guarded_exports! {
    eglCreateContext(display: Handle, config: Handle, share: Handle, list: *const c_int) -> Handle {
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
        let has = |names: [c_int; 2], value| names.iter().any(|&name| wanted.get(name) == Some(value));
        let robustness = Robustness {
            has_robust_access: has([ROBUST_ACCESS, ROBUST_ACCESS_EXT], 1)
                || wanted.get(CONTEXT_FLAGS_KHR).unwrap_or(0) & ROBUST_ACCESS_BIT != 0,
            is_lost_on_reset: has(
                [RESET_NOTIFICATION_STRATEGY, RESET_NOTIFICATION_STRATEGY_EXT],
                LOSE_CONTEXT_ON_RESET,
            ),
        };
        match request.provider(share) {
            Provider::Glclassic => Context::create(&Egl, display, 0, config, share, robustness),
            Provider::Driver(share) => real::eglCreateContext(display, config, share, list),
            Provider::Refused => refuse_context(display, config),
        }
    }

    eglQueryContext(display: Handle, context: Handle, name: c_int, value: *mut c_int) -> Boolean {
        let known = real::eglQueryContext(display, context, name, value);
        if known != 0 && name == CONTEXT_CLIENT_TYPE && Context::find(context).is_some() {
            *value = OPENGL_API as c_int;
        }
        known
    }

    eglDestroyContext(display: Handle, context: Handle) -> Boolean {
        binding::destroy_context(&Egl, display, context).into()
    }

    eglDestroySurface(display: Handle, surface: Handle) -> Boolean {
        binding::destroy_surface(display, surface);
        real::eglDestroySurface(display, surface)
    }

    eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> Boolean {
        binding::make_current(&Egl, Target { display, draw, read, context }).into()
    }

    eglSwapBuffers(display: Handle, surface: Handle) -> Boolean {
        binding::swap_buffers(&Egl, display, surface).into()
    }

    eglSwapInterval(display: Handle, interval: c_int) -> Boolean {
        intervals::set(display, eglGetCurrentSurface(DRAW), interval);
        real::eglSwapInterval(display, interval)
    }

    eglCopyBuffers(display: Handle, surface: Handle, pixmap: Handle) -> Boolean {
        // The driver copies its own buffer, so that must have our picture.
        if binding::window().is_some_and(|window| window.draws_to(surface)) {
            current::with(|gl| {
                gl.swap_buffers();
                gl.present([0, 0]);
            });
        }
        real::eglCopyBuffers(display, surface, pixmap)
    }

    // The damaged rectangles are only a hint, so the whole surface is shown.
    eglSwapBuffersWithDamageEXT(display: Handle, surface: Handle, _rects: *const c_int, _count: c_int) -> Boolean {
        eglSwapBuffers(display, surface)
    }

    eglSwapBuffersWithDamageKHR(display: Handle, surface: Handle, _rects: *const c_int, _count: c_int) -> Boolean {
        eglSwapBuffers(display, surface)
    }

    eglWaitClient() -> Boolean {
        binding::flush();
        real::eglWaitClient()
    }

    eglWaitGL() -> Boolean {
        binding::flush();
        real::eglWaitGL()
    }

    eglReleaseThread() -> Boolean {
        binding::release(&Egl);
        real::eglReleaseThread()
    }

    eglTerminate(display: Handle) -> Boolean {
        binding::close_display(&Egl, display);
        config::OVERRIDES.forget(display);
        real::eglTerminate(display)
    }
}
