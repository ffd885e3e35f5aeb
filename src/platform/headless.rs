//! Host contexts without a window on screen: from an EGL device, or else from a hidden window.

use std::ffi::{CStr, c_void};

use glutin::{
    config::Config,
    context::{ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version},
    display::GetGlDisplay,
    prelude::*,
    surface::{Surface, WindowSurface},
};
use glutin_winit::{DisplayBuilder, GlWindow};
use raw_window_handle::HasWindowHandle;
use winit::{event_loop::EventLoop, window::Window};

use crate::backend::HostError;

/// The kind of host that draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Api {
    /// Core OpenGL 3.3.
    #[default]
    Core,
    /// OpenGL ES 3.0, without any extension.
    Gles,
}

impl Api {
    /// Both kinds, for tests to loop over.
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::Core, Self::Gles];
}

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

type Failure = Box<dyn std::error::Error>;

/// A context that can be made current at any time on the thread that made it.
pub(crate) struct Headless {
    context: PossiblyCurrentContext,
    hidden: Option<(Surface<WindowSurface>, Window)>,
}

/// `None` asks for the driver's own legacy GL.
pub(crate) fn context_attributes(api: Option<Api>) -> ContextAttributesBuilder {
    let desktop = |major, minor| {
        ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(major, minor))))
    };
    match api {
        Some(Api::Core) => desktop(3, 3).with_profile(GlProfile::Core),
        Some(Api::Gles) => {
            ContextAttributesBuilder::new().with_context_api(ContextApi::Gles(Some(Version::new(3, 0))))
        }
        None => desktop(2, 1).with_profile(GlProfile::Compatibility),
    }
}

impl Headless {
    pub fn open(api: Option<Api>) -> Result<Self, OffscreenError> {
        Self::from_egl(api).or_else(|egl| {
            Self::from_hidden_window(api).map_err(|window| OffscreenError::NoDriver {
                egl: egl.to_string(),
                window: window.to_string(),
            })
        })
    }

    #[cfg(target_vendor = "apple")]
    fn from_egl(_: Option<Api>) -> Result<Self, Failure> {
        Err("this system has none".into())
    }

    #[cfg(not(target_vendor = "apple"))]
    fn from_egl(api: Option<Api>) -> Result<Self, Failure> {
        use std::sync::OnceLock;

        use glutin::{
            api::egl::{device::Device, display::Display},
            config::{ConfigSurfaceTypes, ConfigTemplateBuilder},
        };

        // Dropping a display would end the contexts of other threads, so the one that works is kept.
        static CONFIG: OnceLock<Result<Config, String>> = OnceLock::new();
        let find = || -> Result<Config, Failure> {
            let template =
                || ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
            // SAFETY: no native display or window is passed, so none has to stay alive.
            let config = |device| unsafe {
                Display::with_device(&device, None).ok()?.find_configs(template()).ok()?.next()
            };
            Ok(Config::Egl(Device::query_devices()?.find_map(config).ok_or("no device can draw")?))
        };
        let config = CONFIG
            .get_or_init(|| find().map_err(|error| error.to_string()))
            .as_ref()
            .map_err(String::as_str)?;
        // SAFETY: no window is passed.
        let context =
            unsafe { config.display().create_context(config, &context_attributes(api).build(None)) }?;
        let headless = Self { context: context.treat_as_possibly_current(), hidden: None };
        headless.make_current()?;
        Ok(headless)
    }

    fn from_hidden_window(api: Option<Api>) -> Result<Self, Failure> {
        thread_local! {
            /// A process can make only one event loop.
            static EVENTS: Result<EventLoop<()>, String> = event_loop().map_err(|error| error.to_string());
        }
        let (window, config) = EVENTS.with(|events| {
            let hidden = Window::default_attributes().with_visible(false);
            let first = |mut configs: Box<dyn Iterator<Item = Config> + '_>| {
                configs.next().expect("glutin reports a lack of configs")
            };
            DisplayBuilder::new().with_window_attributes(Some(hidden)).build(
                events.as_ref().map_err(String::as_str)?,
                Default::default(),
                first,
            )
        })?;
        let window = window.ok_or("it could not be made")?;
        // SAFETY: the window is kept beside its surface, and is dropped after it.
        let (context, surface) = unsafe {
            let display = config.display();
            (
                display.create_context(
                    &config,
                    &context_attributes(api).build(Some(window.window_handle()?.as_raw())),
                )?,
                display
                    .create_window_surface(&config, &window.build_surface_attributes(Default::default())?)?,
            )
        };
        Ok(Self { context: context.make_current(&surface)?, hidden: Some((surface, window)) })
    }

    fn make_current(&self) -> glutin::error::Result<()> {
        match (&self.context, &self.hidden) {
            (context, Some((surface, _))) => context.make_current(surface),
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
}

impl Drop for Headless {
    /// A context is freed only once it is not current.
    fn drop(&mut self) {
        if self.context.is_current() {
            self.context.make_not_current_in_place().ok();
        }
    }
}

/// Tests run on other threads than the main one.
fn event_loop() -> Result<EventLoop<()>, winit::error::EventLoopError> {
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "linux")]
    winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    builder.build()
}
