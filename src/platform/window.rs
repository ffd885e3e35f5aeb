//! Opens native windows that a context can draw into.

use std::rc::Rc;

use glutin::{
    config::{Config, ConfigTemplateBuilder},
    prelude::*,
};
use glutin_winit::DisplayBuilder;
use winit::{
    error::EventLoopError,
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Window, WindowAttributes},
};

use super::context::Failure;

/// A window, with the config that its context must have.
#[derive(Clone)]
pub(crate) struct NativeWindow {
    pub window: Rc<Window>,
    pub(super) config: Config,
}

/// This is a macro because glutin-winit does not export the trait that covers both kinds of event loop.
macro_rules! open {
    ($events:expr, $attributes:expr) => {{
        // Programs draw into buffers of our own, so the window needs only colour, with one sample a pixel.
        let template =
            ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
        let builder = DisplayBuilder::new().with_window_attributes(Some($attributes));
        let (window, config) = builder.build($events, template, plainest)?;
        Ok(NativeWindow { window: window.ok_or("no window was made")?.into(), config })
    }};
}

/// A config that is capable of sRGB is avoided, because ES would encode all that is drawn into it.
fn plainest(configs: Box<dyn Iterator<Item = Config> + '_>) -> Config {
    let plainest = configs.min_by_key(|it| (it.num_samples(), it.srgb_capable(), it.alpha_size()));
    plainest.expect("glutin reports an error rather than no configuration")
}

impl NativeWindow {
    pub fn open(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self, Failure> {
        open!(events, attributes)
    }

    pub(super) fn hidden() -> Result<Self, Failure> {
        thread_local! {
            /// A process can create only one event loop.
            static EVENTS: Result<EventLoop<()>, String> = event_loop().map_err(|error| error.to_string());
        }
        let attributes = Window::default_attributes().with_visible(false);
        EVENTS.with(|events| open!(events.as_ref().map_err(String::as_str)?, attributes))
    }
}

/// An event loop that need not be on the main thread, since tests run on others.
fn event_loop() -> Result<EventLoop<()>, EventLoopError> {
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "linux")]
    winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    builder.build()
}
