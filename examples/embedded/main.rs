//! Old drawing code inside a new engine, which owns the window and the core context.
//!
//!     cargo run --example embedded --no-default-features

mod engine;
mod old_code;

use std::{error::Error, num::NonZeroU32, sync::Arc, time::Instant};

use engine::Engine;
use glclassic::glow;
use glutin::{
    config::ConfigTemplateBuilder,
    context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version},
    display::GetGlDisplay,
    prelude::*,
    surface::{Surface, WindowSurface},
};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    raw_window_handle::HasWindowHandle,
    window::{Window, WindowId},
};

/// The fields drop in this order, and each needs those after it.
struct Running {
    engine: Engine,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    window: Window,
    start: Instant,
}

impl Running {
    fn open(events: &ActiveEventLoop) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes().with_title("glclassic, embedded");
        let (window, config) = DisplayBuilder::new().with_window_attributes(Some(attributes)).build(
            events,
            ConfigTemplateBuilder::new().with_depth_size(24),
            |mut configs| configs.next().expect("glutin reports a lack of configs"),
        )?;
        let (window, display) = (window.ok_or("no window was made")?, config.display());
        let core = ContextAttributesBuilder::new()
            .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .build(Some(window.window_handle()?.as_raw()));
        // SAFETY: the window outlives its surface and the context, which stays current for as long as the engine lives.
        unsafe {
            let surface = display
                .create_window_surface(&config, &window.build_surface_attributes(Default::default())?)?;
            let context = display.create_context(&config, &core)?.make_current(&surface)?;
            let glow = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            Ok(Self { engine: Engine::new(Arc::new(glow))?, context, surface, window, start: Instant::now() })
        }
    }

    fn paint(&mut self) -> glutin::error::Result<()> {
        let size: [u32; 2] = self.window.inner_size().into();
        if let [Some(width), Some(height)] = size.map(NonZeroU32::new) {
            self.surface.resize(&self.context, width, height);
            self.engine.frame(size, self.start.elapsed().as_secs_f32());
            self.window.request_redraw();
        }
        self.surface.swap_buffers(&self.context)
    }
}

struct Application(Option<Running>);

impl ApplicationHandler for Application {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.0 = Some(Running::open(events).expect("a window with OpenGL 3.3 opens"));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.0) {
            (WindowEvent::CloseRequested, _) => events.exit(),
            (WindowEvent::RedrawRequested, Some(running)) => running.paint().expect("the buffers swap"),
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.0 = None;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut Application(None))?)
}
