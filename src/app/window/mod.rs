//! The event loop of a real window. It paints only when egui or the scene asks.

mod surface;

use std::{error::Error, time::Instant};

use egui::ViewportCommand;
use egui_glow::egui_winit;
use surface::Surface;
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::WindowId,
};

use super::Gallery;
use crate::{Gl, testing::Api};

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub(super) enum WindowError {
    #[error(
        "cannot open a window, for no display was found; `render --all --out DIR` draws to files instead"
    )]
    NoDisplay(#[source] winit::error::EventLoopError),
    #[error("cannot draw in a window, which takes a driver for OpenGL 3.3 or OpenGL ES 3.0: {0}")]
    NoGl(Box<dyn Error>),
}

/// Shows the gallery until its window is closed. Without an `api`, core OpenGL is tried before ES.
pub(super) fn show(mut gallery: Gallery, api: Option<Api>) -> Result<(), WindowError> {
    gallery.work_in_background();
    let mut application = Application { gallery, api, window: None, failure: None };
    EventLoop::new().and_then(|events| events.run_app(&mut application)).map_err(WindowError::NoDisplay)?;
    application.failure.map_or(Ok(()), |failure| Err(WindowError::NoGl(failure)))
}

struct Application {
    gallery: Gallery,
    api: Option<Api>,
    window: Option<Window>,
    failure: Option<Box<dyn Error>>,
}

/// The fields drop in this order, and the first two need the surface's context to do so.
struct Window {
    gl: Gl,
    painter: egui_glow::Painter,
    input: egui_winit::State,
    surface: Surface,
    next_paint: Option<Instant>,
}

impl Window {
    fn open(events: &ActiveEventLoop, api: Option<Api>) -> Result<Self, Box<dyn Error>> {
        let (surface, mut gl) = Surface::open(events, api)?;
        let painter = gl.with_host(|glow| egui_glow::Painter::new(glow.clone(), "", None, false))?;
        let context = egui::Context::default();
        Gallery::install_theme(&context);
        let (scale, largest) = (surface.window.scale_factor() as f32, painter.max_texture_side());
        let input =
            egui_winit::State::new(context, egui::ViewportId::ROOT, events, Some(scale), None, Some(largest));
        Ok(Self { gl, painter, input, surface, next_paint: Some(Instant::now()) })
    }

    /// Paints one frame, and returns whether the program wants to end.
    fn paint(&mut self, gallery: &mut Gallery) -> Result<bool, Box<dyn Error>> {
        let Self { gl, painter, input, surface, next_paint } = self;
        let Some(size) = surface.fit_to_window() else { return Ok(false) };
        let context = input.egui_ctx().clone();
        let mut output = context.run_ui(input.take_egui_input(&surface.window), |ui| gallery.show(ui, gl));
        input.handle_platform_output(&surface.window, output.platform_output);

        let (scale, picture) = (output.pixels_per_point, gallery.picture());
        let shapes = context.tessellate(output.shapes, scale);
        let background = context.global_style().visuals.panel_fill.to_normalized_gamma_f32();
        gl.with_host(|_| painter.clear(size, background));
        gl.present([picture.left() as i32, size[1] as i32 - picture.bottom() as i32]);
        gl.with_host(|_| painter.paint_and_update_textures(size, scale, &shapes, &mut output.textures_delta));
        surface.swap()?;
        log::debug!(
            "painted {size:?} with frame {} of {} at {picture:?}",
            gallery.frames(),
            gallery.entry().name
        );

        let wishes = &output.viewport_output[&egui::ViewportId::ROOT];
        *next_paint = Instant::now().checked_add(wishes.repaint_delay);
        Ok(wishes.commands.contains(&ViewportCommand::Close))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}

impl Application {
    fn fail(&mut self, events: &ActiveEventLoop, failure: Box<dyn Error>) {
        self.failure = Some(failure);
        events.exit();
    }
}

impl ApplicationHandler for Application {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            match Window::open(events, self.api) {
                Ok(window) => self.window = Some(window),
                Err(failure) => self.fail(events, failure),
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => match window.paint(&mut self.gallery) {
                Ok(false) => {}
                Ok(true) => events.exit(),
                Err(failure) => self.fail(events, failure),
            },
            event => {
                if window.input.on_window_event(&window.surface.window, &event).repaint {
                    window.surface.window.request_redraw();
                }
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(window) = &mut self.window else { return };
        if window.next_paint.take_if(|due| *due <= Instant::now()).is_some() {
            window.surface.window.request_redraw();
        }
        events.set_control_flow(window.next_paint.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go while the connection to the display is still there.
        self.window = None;
    }
}
