//! The contexts and surfaces of GLUT's windows. They are made as any program's are, but GLUT, and not the
//! driver, says what size and which buffers they have.

use std::{collections::BTreeMap, sync::Mutex};

use glclassic::{Visual, platform::Api};

use super::{
    Handle, binding,
    context::Context,
    driver::Library,
    egl::{Egl, headless},
    glx::{self, Glx},
    lock,
    platform::{Platform, Robustness, Target},
    request::{Provider, Request},
};

/// What GLUT wants of a surface.
#[derive(Clone, Copy)]
pub(crate) struct SurfaceConfig {
    pub size: [u32; 2],
    pub visual: Visual,
    pub request: Request,
    /// Another surface, whose context this one uses too.
    pub share_context_with: Option<GlutSurface>,
    /// Is called with the surface's [handle](GlutSurface::handle) when it has been presented, while it is still current.
    pub on_present: fn(Handle),
}

static CONFIGS: Mutex<BTreeMap<Handle, SurfaceConfig>> = Mutex::new(BTreeMap::new());

/// GLX or EGL, except that a surface's size and visual are those of its [`SurfaceConfig`].
struct GlutPlatform(&'static dyn Platform);

static IN_WINDOW: GlutPlatform = GlutPlatform(&Glx);
static HEADLESS: GlutPlatform = GlutPlatform(&Egl);

fn config_of(surface: Handle) -> Option<SurfaceConfig> {
    lock(&CONFIGS).get(&surface).copied()
}

impl Platform for GlutPlatform {
    fn library(&self) -> &'static Library {
        self.0.library()
    }

    fn create_host(
        &self,
        display: Handle,
        config: Handle,
        share: Handle,
        api: Api,
        robustness: Robustness,
    ) -> Handle {
        self.0.create_host(display, config, share, api, robustness)
    }

    fn destroy_context(&self, display: Handle, context: Handle) -> bool {
        self.0.destroy_context(display, context)
    }

    fn make_current(&self, target: Target) -> bool {
        self.0.make_current(target)
    }

    fn swap(&self, display: Handle, surface: Handle) -> bool {
        self.0.swap(display, surface)
    }

    fn set_swap_interval(&self, display: Handle, surface: Handle, interval: i32) {
        self.0.set_swap_interval(display, surface, interval);
    }

    fn size(&self, display: Handle, surface: Handle) -> [u32; 2] {
        config_of(surface).map_or_else(|| self.0.size(display, surface), |wanted| wanted.size)
    }

    fn visual(&self, display: Handle, surface: Handle, config: Handle) -> Visual {
        config_of(surface).map_or_else(|| self.0.visual(display, surface, config), |wanted| wanted.visual)
    }

    fn has_visible_surfaces(&self) -> bool {
        !std::ptr::eq(self, &HEADLESS)
    }

    fn native_pixels(&self, display: Handle, surface: Handle, size: [u32; 2]) -> Option<Vec<[u8; 4]>> {
        self.0.native_pixels(display, surface, size)
    }

    fn after_present(&self, surface: Handle) {
        config_of(surface).inspect(|wanted| (wanted.on_present)(surface));
    }
}

/// The drawable of one of GLUT's windows, with its context.
#[derive(Clone, Copy)]
pub(crate) struct GlutSurface {
    platform: &'static GlutPlatform,
    target: Target,
}

impl GlutSurface {
    /// Creates a surface that needs no display.
    pub fn headless(wanted: SurfaceConfig) -> Result<Self, &'static str> {
        if let Provider::Driver(_) = wanted.request.provider(0) {
            return Err("a screenshot cannot be taken of a context of the driver's own");
        }
        let [display, config, surface] = headless::surface()
            .ok_or("EGL found no driver. Install one; on Debian and Ubuntu, libegl1 and libgl1-mesa-dri")?;
        Self::new(&HEADLESS, [display, surface], wanted, || {
            Context::create(&HEADLESS, display, 0, config, 0, Robustness::default())
        })
    }

    /// Creates a surface for an X window, which must have the visual of [this config](glx::window_config).
    pub fn in_window(
        display: Handle,
        screen: i32,
        config: Handle,
        window: Handle,
        wanted: SurfaceConfig,
    ) -> Result<Self, &'static str> {
        Self::new(&IN_WINDOW, [display, window], wanted, || match wanted.request.provider(0) {
            Provider::Driver(share) => glx::create_for_driver(display, config, share, &wanted.request),
            // A GLUT program cannot ask again for an earlier version, so it gets ours in any case.
            Provider::Glclassic | Provider::Refused => {
                Context::create(&IN_WINDOW, display, screen, config, 0, Robustness::default())
            }
        })
    }

    fn new(
        platform: &'static GlutPlatform,
        [display, surface]: [Handle; 2],
        wanted: SurfaceConfig,
        create: impl FnOnce() -> Handle,
    ) -> Result<Self, &'static str> {
        let context = wanted.share_context_with.map_or_else(create, |other| other.target.context);
        if context == 0 {
            return Err("there is no context to draw with");
        }
        lock(&CONFIGS).insert(surface, wanted);
        Ok(Self { platform, target: Target { display, draw: surface, read: surface, context } })
    }

    /// The driver's name for the surface. For a window this is also its name in X.
    pub fn handle(self) -> Handle {
        self.target.draw
    }

    pub fn shares_context_with(self, other: Self) -> bool {
        self.target.context == other.target.context
    }

    fn is_current(self) -> bool {
        binding::target_of(self.platform) == Some(self.target)
    }

    pub fn make_current(self) -> bool {
        self.is_current() || binding::make_current(self.platform, self.target)
    }

    /// This also makes the surface current.
    pub fn resize(self, size: [u32; 2]) {
        lock(&CONFIGS).entry(self.handle()).and_modify(|wanted| wanted.size = size);
        binding::make_current(self.platform, self.target);
    }

    pub fn swap(self) {
        binding::swap_buffers(self.platform, self.target.display, self.handle());
    }

    /// Afterwards no context is current.
    pub fn destroy(self, with_context: bool) {
        let Target { display, draw, context, .. } = self.target;
        binding::release(self.platform);
        binding::destroy_surface(display, draw);
        if with_context {
            binding::destroy_context(self.platform, display, context);
        }
        if std::ptr::eq(self.platform, &HEADLESS) {
            headless::destroy_surface(display, draw);
        }
        lock(&CONFIGS).remove(&draw);
    }
}
