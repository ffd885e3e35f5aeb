//! The contexts and surfaces of GLUT's windows. They are made as any program's are, but GLUT, and not the
//! driver, says what size and which buffers they have.

use std::{collections::BTreeMap, sync::Mutex};

use glclassic::Visual;

use super::{
    Handle, binding,
    context::Context,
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

/// The config of each of GLUT's surfaces, and whether the surface is headless.
static CONFIGS: Mutex<BTreeMap<Handle, (SurfaceConfig, bool)>> = Mutex::new(BTreeMap::new());

/// Returns `None` for a surface that is not GLUT's.
pub(super) fn config_of(surface: Handle) -> Option<SurfaceConfig> {
    lock(&CONFIGS).get(&surface).map(|entry| entry.0)
}

/// Whether the driver's surface is only a stand-in of one pixel, which nobody sees.
pub(super) fn is_headless(surface: Handle) -> bool {
    lock(&CONFIGS).get(&surface).is_some_and(|entry| entry.1)
}

/// The drawable of one of GLUT's windows, with its context.
#[derive(Clone, Copy)]
pub(crate) struct GlutSurface {
    platform: &'static dyn Platform,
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
        Self::new(&Egl, [display, surface], wanted, || {
            Context::create(&Egl, display, 0, config, 0, Robustness::default())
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
        Self::new(&Glx, [display, window], wanted, || match wanted.request.provider(0) {
            Provider::Driver(share) => glx::create_for_driver(display, config, share, &wanted.request, false),
            // A GLUT program cannot ask again for an earlier version, so it gets ours in any case.
            Provider::Glclassic | Provider::Refused => {
                Context::create(&Glx, display, screen, config, 0, Robustness::default())
            }
        })
    }

    fn new(
        platform: &'static dyn Platform,
        [display, surface]: [Handle; 2],
        wanted: SurfaceConfig,
        create: impl FnOnce() -> Handle,
    ) -> Result<Self, &'static str> {
        let context = wanted.share_context_with.map_or_else(create, |other| other.target.context);
        if context == 0 {
            return Err("there is no context to draw with");
        }
        lock(&CONFIGS).insert(surface, (wanted, platform == &Egl as &dyn Platform));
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
        lock(&CONFIGS).entry(self.handle()).and_modify(|entry| entry.0.size = size);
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
        if is_headless(draw) {
            headless::destroy_surface(display, draw);
        }
        lock(&CONFIGS).remove(&draw);
    }
}
