//! Visuals and configs. They are the driver's, with the buffers added that it lacks: every one has an
//! accumulation buffer, and one can stand in for a single-buffered or a multisampled one.

use std::ffi::c_int;

use glclassic::Visual;
use x11_dl::{glx::*, xlib::XVisualInfo};

use super::{glXGetFBConfigs, glXGetVisualFromFBConfig, real, xlib};
use crate::winsys::{
    Handle, as_slice,
    attributes::{Attributes, ConfigOverrides},
};

const ACCUM: [c_int; 4] =
    [GLX_ACCUM_RED_SIZE, GLX_ACCUM_GREEN_SIZE, GLX_ACCUM_BLUE_SIZE, GLX_ACCUM_ALPHA_SIZE];
const ACCUM_BITS: c_int = 16;
const SAMPLING: [c_int; 2] = [GLX_SAMPLE_BUFFERS, GLX_SAMPLES];
/// What `glXChooseVisual` takes without a value.
const FLAGS: [c_int; 4] = [GLX_USE_GL, GLX_RGBA, GLX_DOUBLEBUFFER, GLX_STEREO];

/// These are stored by visual, since a program may choose a config and make its context from the visual.
pub(super) static OVERRIDES: ConfigOverrides = ConfigOverrides::new();

/// Asks the driver for less and less, until `ask` finds something. Returns that or null, and the overrides.
fn choose<T>(
    wanted: &Attributes,
    single: bool,
    mut ask: impl FnMut(&Attributes) -> *mut T,
) -> (*mut T, Attributes) {
    let mut tries = vec![(wanted.without(&ACCUM), Attributes::default())];
    if let Some(samples) = wanted.guaranteed_samples(SAMPLING) {
        let overrides = Attributes::default().with(GLX_SAMPLE_BUFFERS, 1).with(GLX_SAMPLES, samples);
        tries.push((tries[0].0.without(&SAMPLING), overrides));
    }
    if single {
        let doubled = |(list, overrides): (Attributes, Attributes)| {
            (list.with(GLX_DOUBLEBUFFER, 1), overrides.with(GLX_DOUBLEBUFFER, 0))
        };
        tries.extend(tries.clone().into_iter().map(doubled));
    }
    let mut answers = tries.into_iter().map(|(list, overrides)| (ask(&list), overrides));
    answers.find(|(found, _)| !found.is_null()).unwrap_or_default()
}

fn overridden(display: Handle, visual: Handle, name: c_int) -> Option<c_int> {
    if ACCUM.contains(&name) { Some(ACCUM_BITS) } else { OVERRIDES.get(display, visual, name) }
}

/// What the driver says of a config, or zero.
pub(super) fn real_attribute(display: Handle, config: Handle, name: c_int) -> c_int {
    let mut value = 0;
    // SAFETY: see the module's note.
    unsafe { real::glXGetFBConfigAttrib(display, config, name, &mut value) };
    value
}

/// The key is the config's visual. A config that is only for pbuffers has none, and is its own key.
fn override_key(display: Handle, config: Handle) -> Handle {
    Some(real_attribute(display, config, GLX_VISUAL_ID) as Handle).filter(|&id| id != 0).unwrap_or(config)
}

pub(super) fn buffers_of(display: Handle, config: Handle) -> Visual {
    let key = override_key(display, config);
    let get = |name| overridden(display, key, name).unwrap_or_else(|| real_attribute(display, config, name));
    Visual {
        double_buffered: get(GLX_DOUBLEBUFFER) != 0,
        samples: get(GLX_SAMPLES) as u8,
        alpha: get(GLX_ALPHA_SIZE) > 0,
        depth: get(GLX_DEPTH_SIZE) > 0,
        stencil: get(GLX_STENCIL_SIZE) > 0,
        accum: true,
    }
}

pub(super) fn config_of(display: Handle, visual: &XVisualInfo) -> Option<Handle> {
    let mut count = 0;
    // SAFETY: see the module's note; the array has `count` configs, and is ours to free.
    unsafe {
        let all = glXGetFBConfigs(display, visual.screen, &mut count);
        let mut configs = as_slice(all, &count).iter().copied();
        let found = configs.find(|&config| override_key(display, config) == visual.visualid as Handle);
        (xlib().XFree)(all.cast());
        found
    }
}

/// A config for GLUT's windows, and its visual. Only a context of the driver's uses its depths and samples.
pub(crate) fn window_config(display: Handle, screen: c_int, samples: u8) -> Option<(Handle, XVisualInfo)> {
    let sizes = [
        (GLX_RED_SIZE, 8),
        (GLX_GREEN_SIZE, 8),
        (GLX_BLUE_SIZE, 8),
        (GLX_DEPTH_SIZE, 24),
        (GLX_STENCIL_SIZE, 8),
    ];
    let wanted = sizes.iter().fold(Attributes::default(), |list, &(name, size)| list.with(name, size));
    let (wanted, mut count) = (wanted.with(GLX_DOUBLEBUFFER, 1).with(GLX_SAMPLES, samples.into()), 0);
    // SAFETY: see the module's note; the array has `count` configs, and it and the visuals are ours to free.
    unsafe {
        let ask = |list: &Attributes| {
            real::glXChooseFBConfig(display, screen, list.write(0, &[]).as_ptr(), &mut count)
        };
        let (all, _) = choose(&wanted, false, ask);
        let found = as_slice(all, &count).iter().find_map(|&config| {
            let pointer = glXGetVisualFromFBConfig(display, config);
            let visual = *pointer.as_ref()?;
            (xlib().XFree)(pointer.cast());
            // With 32 bits, a compositor would blend the window with the desktop.
            (visual.depth == 24).then_some((config, visual))
        });
        (xlib().XFree)(all.cast());
        found
    }
}

guarded_exports! {
    glXChooseVisual(display: Handle, screen: c_int, list: *const c_int) -> *mut XVisualInfo {
        let wanted = Attributes::read(list, 0, &FLAGS);
        let ask = |list: &Attributes| real::glXChooseVisual(display, screen, list.write(0, &FLAGS).as_ptr());
        let (visual, overrides) = choose(&wanted, wanted.get(GLX_DOUBLEBUFFER).is_none(), ask);
        visual.as_ref().inspect(|visual| OVERRIDES.set(display, visual.visualid as Handle, &overrides));
        visual
    }

    glXChooseFBConfig(display: Handle, screen: c_int, list: *const c_int, count: *mut c_int) -> *mut Handle {
        if list.is_null() {
            return real::glXChooseFBConfig(display, screen, list, count);
        }
        let wanted = Attributes::read(list, 0, &[]);
        let ask =
            |list: &Attributes| real::glXChooseFBConfig(display, screen, list.write(0, &[]).as_ptr(), count);
        let (configs, overrides) = choose(&wanted, wanted.get(GLX_DOUBLEBUFFER) == Some(0), ask);
        for &config in as_slice(configs, count) {
            OVERRIDES.set(display, override_key(display, config), &overrides);
        }
        configs
    }

    glXGetConfig(display: Handle, visual: *const XVisualInfo, name: c_int, value: *mut c_int) -> c_int {
        let error = real::glXGetConfig(display, visual, name, value);
        if error == 0 {
            *value = overridden(display, (*visual).visualid as Handle, name).unwrap_or(*value);
        }
        error
    }

    glXGetFBConfigAttrib(display: Handle, config: Handle, name: c_int, value: *mut c_int) -> c_int {
        let error = real::glXGetFBConfigAttrib(display, config, name, value);
        if error == 0 {
            *value = overridden(display, override_key(display, config), name).unwrap_or(*value);
        }
        error
    }
}
