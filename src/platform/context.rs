//! Creates a context of the driver's, for a window or for none.

use std::{
    ffi::{CStr, c_void},
    num::NonZeroU32,
    rc::Rc,
};

use glutin::{
    config::Config,
    context::{ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version},
    display::GetGlDisplay,
    prelude::*,
    surface::{Surface, SwapInterval, WindowSurface},
};
use glutin_winit::GlWindow;
use raw_window_handle::HasWindowHandle;

use super::{Api, NativeWindow};
use crate::{Gl, Host, HostError, Visual};

/// Why there is no offscreen context.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OffscreenError {
    /// Neither EGL nor a hidden window gave a context.
    #[error(
        "no usable OpenGL driver was found (EGL: {egl}; hidden window: {window}). \
         Install one; on Debian and Ubuntu, the packages libegl1 and libgl1-mesa-dri"
    )]
    NoDriver {
        /// What went wrong with EGL.
        egl: String,
        /// What went wrong with the hidden window.
        window: String,
    },
    /// The driver cannot do what was asked.
    #[error(transparent)]
    Host(#[from] HostError),
}

/// Why the driver gave no context. EGL's devices are tried only where no window was given.
#[derive(Debug, Default, thiserror::Error)]
#[error("{window}")]
pub(crate) struct ContextError {
    egl: String,
    window: String,
}

impl From<ContextError> for OffscreenError {
    fn from(ContextError { egl, window }: ContextError) -> Self {
        Self::NoDriver { egl, window }
    }
}

pub(super) type Failure = Box<dyn std::error::Error>;

#[derive(Clone, Copy)]
pub(crate) enum Profile {
    /// A host for [`Gl`], of the first of the [candidates](Api::candidates) that the driver has.
    Host(Option<Api>),
    /// The driver's own OpenGL 2.1, which tests compare us with.
    Legacy,
}

/// A context that can be made current at any time on the thread that created it.
pub(crate) struct Context {
    surface: Option<Surface<WindowSurface>>,
    context: PossiblyCurrentContext,
    /// The fields drop in order, so the window outlives what draws into it.
    _window: Option<NativeWindow>,
}

impl Context {
    /// Creates a context and makes it current. Without a window it uses an EGL device, or else a hidden window.
    pub fn create(window: Option<&NativeWindow>, profile: Profile) -> Result<Rc<Self>, ContextError> {
        let candidates = match profile {
            Profile::Host(api) => Vec::from_iter(Api::candidates(api).map(Some)),
            Profile::Legacy => vec![None],
        };
        let mut error = ContextError::default();
        for api in candidates {
            if window.is_none() {
                match egl_device_config().and_then(|config| Self::with_config(config, None, api)) {
                    Ok(context) => return Ok(context),
                    Err(failure) => error.egl = failure.to_string(),
                }
            }
            let window = window.cloned().map_or_else(NativeWindow::hidden, Ok);
            match window.and_then(|window| Self::with_config(&window.config, Some(&window), api)) {
                Ok(context) => return Ok(context),
                Err(failure) => error.window = failure.to_string(),
            }
        }
        Err(error)
    }

    /// Without an `api`, this asks for legacy GL.
    fn with_config(
        config: &Config,
        native: Option<&NativeWindow>,
        api: Option<Api>,
    ) -> Result<Rc<Self>, Failure> {
        let [major, minor] = api.map_or([2, 1], Api::version);
        let (version, builder) = (Some(Version::new(major, minor)), ContextAttributesBuilder::new());
        let builder = match api {
            Some(Api::Gles) => builder.with_context_api(ContextApi::Gles(version)),
            _ => builder.with_context_api(ContextApi::OpenGl(version)).with_profile(if api.is_some() {
                GlProfile::Core
            } else {
                GlProfile::Compatibility
            }),
        };
        let (display, window) = (config.display(), native.map(|native| &*native.window));
        let handle = window.map(|window| window.window_handle()).transpose()?.map(|handle| handle.as_raw());
        let attributes =
            window.map(|window| window.build_surface_attributes(Default::default())).transpose()?;
        // SAFETY: the result holds on to the window, and drops it last.
        let created = unsafe {
            Self {
                context: display.create_context(config, &builder.build(handle))?.treat_as_possibly_current(),
                surface: attributes.map(|it| display.create_window_surface(config, &it)).transpose()?,
                _window: native.cloned(),
            }
        };
        created.make_current()?;
        Ok(Rc::new(created))
    }

    /// Puts a [`Gl`] on the context, which makes the context current before each use.
    pub fn new_gl(self: &Rc<Self>, bare: bool, size: [u32; 2], visual: Visual) -> Result<Gl, HostError> {
        self.activate();
        let context = self.clone();
        // SAFETY: the context is current, and the host holds on to it and makes it current again when needed.
        unsafe {
            let host = Host::load(|name| self.function(name));
            let host = if bare { host.bare() } else { host };
            Gl::new(host.activated_by(move || context.activate()), size, visual)
        }
    }

    fn make_current(&self) -> glutin::error::Result<()> {
        match (&self.context, &self.surface) {
            (context, Some(surface)) => context.make_current(surface),
            #[cfg(not(target_vendor = "apple"))]
            (PossiblyCurrentContext::Egl(context), None) => context.make_current_surfaceless(),
            _ => unreachable!("only EGL does without a window"),
        }
    }

    pub fn activate(&self) {
        if !self.context.is_current() {
            self.make_current().expect("a context that was current once can be again");
        }
    }

    pub fn function(&self, name: &CStr) -> *const c_void {
        self.context.display().get_proc_address(name)
    }

    /// Makes swaps wait for the screen's refresh.
    pub fn enable_vsync(&self) -> glutin::error::Result<()> {
        let interval = SwapInterval::Wait(NonZeroU32::MIN);
        self.surface.iter().try_for_each(|surface| surface.set_swap_interval(&self.context, interval))
    }

    /// Tells the driver of the window's new size.
    pub fn resize(&self, width: NonZeroU32, height: NonZeroU32) {
        self.surface.iter().for_each(|surface| surface.resize(&self.context, width, height));
    }

    pub fn swap(&self) -> glutin::error::Result<()> {
        self.surface.iter().try_for_each(|surface| surface.swap_buffers(&self.context))
    }
}

impl Drop for Context {
    /// The driver frees a context only once it is no longer current.
    fn drop(&mut self) {
        if self.context.is_current() {
            self.context.make_not_current_in_place().ok();
        }
    }
}

#[cfg(target_vendor = "apple")]
fn egl_device_config() -> Result<&'static Config, Failure> {
    Err("this system has none".into())
}

/// A config of the first EGL device that can draw.
#[cfg(not(target_vendor = "apple"))]
fn egl_device_config() -> Result<&'static Config, Failure> {
    use std::sync::LazyLock;

    use glutin::{
        api::egl::{device::Device, display::Display},
        config::{ConfigSurfaceTypes, ConfigTemplateBuilder},
    };

    // Dropping a display would end the contexts of other threads, so it lives as long as the process.
    static CONFIG: LazyLock<Result<Config, String>> = LazyLock::new(|| {
        let template = || ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
        // SAFETY: no native display or window is passed, so none has to stay alive.
        let config = |device| unsafe {
            Display::with_device(&device, None).ok()?.find_configs(template()).ok()?.next()
        };
        let mut devices = Device::query_devices().map_err(|error| error.to_string())?;
        Ok(Config::Egl(devices.find_map(config).ok_or("no device can draw")?))
    });
    Ok(CONFIG.as_ref().map_err(String::as_str)?)
}
