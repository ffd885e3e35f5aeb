//! The event loop of a real window. It paints only when egui or the scene asks.

use std::{error::Error, num::NonZeroU32, rc::Rc, thread, time::Instant};

use egui::ViewportCommand;
use egui_glow::egui_winit;
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopBuilder, EventLoopProxy},
    window::WindowId,
};

use crate::{
    Gl, Visual,
    platform::{Api, Context, NativeWindow, Profile},
};

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "cannot open a window, for no display was found; `render --all --out DIR` draws to files instead"
    )]
    NoDisplay(#[source] winit::error::EventLoopError),
    #[error("cannot draw in a window, which takes a driver for OpenGL 3.3 or OpenGL ES 3.0: {0}")]
    NoGl(Box<dyn Error>),
    #[error("the window's event loop failed: {0}")]
    Loop(winit::error::EventLoopError),
}

/// What fills a window.
pub(crate) trait Content {
    fn title(&self) -> &'static str;

    /// Runs once, before the first frame.
    fn set_up(&self, _: &egui::Context) {}

    /// Runs one frame. Returns where to present the front buffer of `gl`, in pixels from the upper left corner. The
    /// rectangle may be empty.
    fn paint(&mut self, ui: &mut egui::Ui, gl: &mut Gl) -> egui::Rect;

    /// Names what is shown, for the debug log.
    fn describe(&self) -> String;
}

/// Shows `content` until its window is closed. Without an `api`, core OpenGL is tried before ES.
pub(crate) fn run(
    events: &mut EventLoopBuilder<()>,
    content: &mut dyn Content,
    api: Option<Api>,
) -> Result<(), WindowError> {
    let events = events.build().map_err(WindowError::NoDisplay)?;
    let mut application =
        Application { content, api, waker: events.create_proxy(), window: None, failure: None };
    events.run_app(&mut application).map_err(WindowError::Loop)?;
    application.failure.map_or(Ok(()), |failure| Err(WindowError::NoGl(failure)))
}

struct Application<'a> {
    content: &'a mut dyn Content,
    api: Option<Api>,
    waker: EventLoopProxy<()>,
    window: Option<Window>,
    failure: Option<Box<dyn Error>>,
}

/// The fields drop in this order, and the first two need the host context to do so.
struct Window {
    gl: Gl,
    painter: egui_glow::Painter,
    input: egui_winit::State,
    host: Rc<Context>,
    native: Rc<winit::window::Window>,
    /// The size that the driver was last told of.
    size: [u32; 2],
    next_paint: Option<Instant>,
}

impl Window {
    fn open(events: &ActiveEventLoop, application: &Application) -> Result<Self, Box<dyn Error>> {
        let attributes = winit::window::Window::default_attributes()
            .with_title(application.content.title())
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(720, 400));
        let native = NativeWindow::open(events, attributes)?;
        let host = Context::create(Some(&native), Profile::Host(application.api))?;
        if let Err(error) = host.enable_vsync() {
            log::info!("frames will not wait for the screen's refresh: {error}");
        }
        let mut gl = host.new_gl(Api::is_bare(application.api), [1, 1], Visual::default())?;
        let painter = gl.with_host(|glow| egui_glow::Painter::new(glow.clone(), "", None, false))?;
        let context = egui::Context::default();
        super::theme::install(&context);
        application.content.set_up(&context);
        // Only other threads need to wake the loop, since this one's requests come with the output of each frame.
        let (waker, own) = (application.waker.clone(), thread::current().id());
        context.set_request_repaint_callback(move |_| {
            if thread::current().id() != own {
                waker.send_event(()).ok();
            }
        });
        let (scale, largest) = (native.window.scale_factor() as f32, painter.max_texture_side());
        let input =
            egui_winit::State::new(context, egui::ViewportId::ROOT, events, Some(scale), None, Some(largest));
        Ok(Self {
            gl,
            painter,
            input,
            host,
            native: native.window,
            size: [0, 0],
            next_paint: Some(Instant::now()),
        })
    }

    /// Paints one frame, and returns whether the program wants to end.
    fn paint(&mut self, content: &mut dyn Content) -> Result<bool, Box<dyn Error>> {
        let Self { gl, painter, input, host, native, next_paint, .. } = self;
        let size: [u32; 2] = native.inner_size().into();
        // A minimised window has no pixels.
        let [Some(width), Some(height)] = size.map(NonZeroU32::new) else { return Ok(false) };
        if std::mem::replace(&mut self.size, size) != size {
            host.resize(width, height);
        }
        let context = input.egui_ctx().clone();
        let mut picture = egui::Rect::ZERO;
        let mut output = context.run_ui(input.take_egui_input(native), |ui| picture = content.paint(ui, gl));
        input.handle_platform_output(native, output.platform_output);

        let scale = output.pixels_per_point;
        let shapes = context.tessellate(output.shapes, scale);
        let background = context.global_style().visuals.panel_fill.to_normalized_gamma_f32();
        gl.with_host(|_| painter.clear(size, background));
        if picture.is_positive() {
            gl.present([picture.left() as i32, size[1] as i32 - picture.bottom() as i32]);
        }
        gl.with_host(|_| painter.paint_and_update_textures(size, scale, &shapes, &mut output.textures_delta));
        native.pre_present_notify();
        host.swap()?;
        log::debug!("painted {size:?} with {} at {picture:?}", content.describe());

        let requests = &output.viewport_output[&egui::ViewportId::ROOT];
        *next_paint = Instant::now().checked_add(requests.repaint_delay);
        for command in &requests.commands {
            if let &ViewportCommand::Fullscreen(on) = command {
                native.set_fullscreen(on.then_some(winit::window::Fullscreen::Borderless(None)));
            }
        }
        Ok(requests.commands.contains(&ViewportCommand::Close))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}

impl Application<'_> {
    fn fail(&mut self, events: &ActiveEventLoop, failure: Box<dyn Error>) {
        self.failure = Some(failure);
        events.exit();
    }
}

impl ApplicationHandler for Application<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            match Window::open(events, self) {
                Ok(window) => self.window = Some(window),
                Err(failure) => self.fail(events, failure),
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => match window.paint(self.content) {
                Ok(false) => {}
                Ok(true) => events.exit(),
                Err(failure) => self.fail(events, failure),
            },
            event => {
                if window.input.on_window_event(&window.native, &event).repaint {
                    window.native.request_redraw();
                }
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.window.iter().for_each(|window| window.native.request_redraw());
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(window) = &mut self.window else { return };
        if window.next_paint.take_if(|due| *due <= Instant::now()).is_some() {
            window.native.request_redraw();
        }
        events.set_control_flow(window.next_paint.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go while the connection to the display is still there.
        self.window = None;
    }
}
