//! Configs. They are the driver's; where it has no multisampled one, another stands in.

use std::ffi::c_int;

use glclassic::Visual;

use super::{Boolean, NONE, eglQuerySurface, real};
use crate::winsys::{
    Handle, as_slice,
    attributes::{Attributes, ConfigOverrides},
};

const ALPHA_SIZE: c_int = 0x3021;
const DEPTH_SIZE: c_int = 0x3025;
const STENCIL_SIZE: c_int = 0x3026;
const CONFIG_ID: c_int = 0x3028;
const SAMPLES: c_int = 0x3031;
const SAMPLE_BUFFERS: c_int = 0x3032;
const SINGLE_BUFFER: c_int = 0x3085;
const RENDER_BUFFER: c_int = 0x3086;

pub(super) static OVERRIDES: ConfigOverrides = ConfigOverrides::new();

pub(super) fn surface_attribute(display: Handle, surface: Handle, name: c_int) -> c_int {
    let mut value = 0;
    // SAFETY: see the module's note.
    unsafe { eglQuerySurface(display, surface, name, &mut value) };
    value
}

pub(super) fn buffers_of(display: Handle, surface: Handle) -> Visual {
    let (list, mut config) = ([CONFIG_ID, surface_attribute(display, surface, CONFIG_ID), NONE], 0);
    // SAFETY: see the module's note; there is room for one config.
    unsafe { real::eglChooseConfig(display, list.as_ptr(), &mut config, 1, &mut 0) };
    let get = |name| {
        let mut value = 0;
        // SAFETY: see the module's note.
        unsafe { eglGetConfigAttrib(display, config, name, &mut value) };
        value
    };
    Visual {
        double_buffered: surface_attribute(display, surface, RENDER_BUFFER) != SINGLE_BUFFER,
        samples: get(SAMPLES) as u8,
        alpha: get(ALPHA_SIZE) > 0,
        depth: get(DEPTH_SIZE) > 0,
        stencil: get(STENCIL_SIZE) > 0,
        // EGL has no way to ask for it, and it costs nothing until it is used.
        accum: true,
    }
}

guarded_exports! {
    eglChooseConfig(
        display: Handle, list: *const c_int, configs: *mut Handle, capacity: c_int, count: *mut c_int
    ) -> Boolean {
        if real::eglChooseConfig(display, list, configs, capacity, count) == 0 {
            return 0;
        }
        let (wanted, mut overrides) = (Attributes::read(list, NONE, &[]), Attributes::default());
        if let Some(samples) = wanted.guaranteed_samples([SAMPLE_BUFFERS, SAMPLES]).filter(|_| *count == 0) {
            overrides = overrides.with(SAMPLE_BUFFERS, 1).with(SAMPLES, samples);
            let less = wanted.without(&[SAMPLE_BUFFERS, SAMPLES]).write(NONE, &[]);
            real::eglChooseConfig(display, less.as_ptr(), configs, capacity, count);
        }
        as_slice(configs, count).iter().for_each(|&config| OVERRIDES.set(display, config, &overrides));
        1
    }

    eglGetConfigAttrib(display: Handle, config: Handle, name: c_int, value: *mut c_int) -> Boolean {
        let known = real::eglGetConfigAttrib(display, config, name, value);
        if known != 0 {
            *value = OVERRIDES.get(display, config, name).unwrap_or(*value);
        }
        known
    }
}
