//! A native window with a current GL context.

use std::{error::Error, num::NonZeroU32};

use glutin::{
    config::ConfigTemplateBuilder,
    context::PossiblyCurrentContext,
    display::GetGlDisplay,
    prelude::*,
    surface::{SwapInterval, WindowSurface},
};
use glutin_winit::{DisplayBuilder, GlWindow};
use raw_window_handle::HasWindowHandle;
use winit::{dpi::LogicalSize, event_loop::ActiveEventLoop, window::Window};

use super::{Api, context_attributes};
use crate::{Gl, Host, Visual};

/// The window comes last, so that it outlives what draws into it.
pub(crate) struct Surface {
    surface: glutin::surface::Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    size: [u32; 2],
    pub window: Window,
}

impl Surface {
    /// Opens the window. The `Gl` must be dropped before it.
    pub fn open(
        events: &ActiveEventLoop,
        title: &str,
        api: Option<Api>,
    ) -> Result<(Self, Gl), Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(720, 400));
        // Scenes draw into buffers of our own, so the window needs colour alone, with one sample a pixel.
        let template =
            ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
        let (window, config) = DisplayBuilder::new().with_window_attributes(Some(attributes)).build(
            events,
            template,
            |configs| {
                // ES encodes all that is drawn into a window that is capable of sRGB.
                let plainest =
                    configs.min_by_key(|it| (it.num_samples(), it.srgb_capable(), it.alpha_size()));
                plainest.expect("glutin reports an error rather than no configuration")
            },
        )?;
        let window = window.ok_or("no window was made")?;
        let (display, handle) = (config.display(), window.window_handle()?.as_raw());

        // SAFETY: the handle is that of `window`, which outlives the context.
        let create = |api| unsafe {
            display.create_context(&config, &context_attributes(Some(api)).build(Some(handle)))
        };
        let context = api.map_or_else(|| create(Api::Core).or_else(|_| create(Api::Gles)), create)?;
        let attributes = window.build_surface_attributes(Default::default())?;
        // SAFETY: `window` outlives the surface too.
        let surface = unsafe { display.create_window_surface(&config, &attributes) }?;
        let context = context.make_current(&surface)?;
        if let Err(error) = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN)) {
            log::info!("frames will not wait for the screen's refresh: {error}");
        }

        // SAFETY: the context is current on this thread, and nothing makes another one current.
        let gl = unsafe {
            let host = Host::load(|name| display.get_proc_address(name));
            // Asking for ES shows the least that a host may offer, as it does offscreen.
            Gl::new(if api == Some(Api::Gles) { host.bare() } else { host }, [1, 1], Visual::default())
        }?;
        Ok((Self { surface, context, size: [0, 0], window }, gl))
    }

    /// Follows the window's size, and returns it in pixels unless the window is minimised.
    pub fn fit_to_window(&mut self) -> Option<[u32; 2]> {
        let size: [u32; 2] = self.window.inner_size().into();
        if size != self.size {
            self.surface.resize(&self.context, NonZeroU32::new(size[0])?, NonZeroU32::new(size[1])?);
            self.size = size;
        }
        Some(size).filter(|size| !size.contains(&0))
    }

    pub fn swap(&self) -> glutin::error::Result<()> {
        self.window.pre_present_notify();
        self.surface.swap_buffers(&self.context)
    }
}
