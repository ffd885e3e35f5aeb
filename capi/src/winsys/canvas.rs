//! The contexts and surfaces of GLUT's windows. They are made as any program's are, but GLUT, and not the
//! driver, says what size and which buffers they have.

use std::{collections::BTreeMap, sync::Mutex};

use glclassic::Visual;

use super::{
    Handle, binding,
    context::Context,
    driver::Library,
    egl::{Egl, headless},
    glx::{self, Glx},
    lock,
    platform::{HostApi, Platform, Robustness, Target},
    request::{Maker, Request},
};

/// What a canvas is to be.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub size: [u32; 2],
    pub visual: Visual,
    pub request: Request,
    /// Another canvas, whose context this one uses too.
    pub partner: Option<Canvas>,
    /// Is called with the [surface](Canvas::surface) when it has been shown, while it is still current.
    pub on_show: fn(Handle),
}

static PLANS: Mutex<BTreeMap<Handle, Plan>> = Mutex::new(BTreeMap::new());

/// GLX or EGL, but for what the plans say.
struct Planned(&'static dyn Platform);

static IN_WINDOW: Planned = Planned(&Glx);
static HEADLESS: Planned = Planned(&Egl);

fn plan_of(surface: Handle) -> Option<Plan> {
    lock(&PLANS).get(&surface).copied()
}

impl Platform for Planned {
    fn library(&self) -> &'static Library {
        self.0.library()
    }

    fn create_host(
        &self,
        display: Handle,
        config: Handle,
        share: Handle,
        api: HostApi,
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
        plan_of(surface).map_or_else(|| self.0.size(display, surface), |plan| plan.size)
    }

    fn visual(&self, display: Handle, surface: Handle, config: Handle) -> Visual {
        plan_of(surface).map_or_else(|| self.0.visual(display, surface, config), |plan| plan.visual)
    }

    fn shows_surfaces(&self) -> bool {
        !std::ptr::eq(self, &HEADLESS)
    }

    fn shown_pixels(&self, display: Handle, surface: Handle, size: [u32; 2]) -> Option<Vec<[u8; 4]>> {
        self.0.shown_pixels(display, surface, size)
    }

    fn after_show(&self, surface: Handle) {
        plan_of(surface).inspect(|plan| (plan.on_show)(surface));
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Canvas {
    platform: &'static Planned,
    target: Target,
}

impl Canvas {
    /// One that needs no display.
    pub fn headless(plan: Plan) -> Result<Self, &'static str> {
        if let Maker::Driver(_) = plan.request.maker(0) {
            return Err("a screenshot cannot be taken of a context of the driver's own");
        }
        let [display, config, surface] = headless::surface()
            .ok_or("EGL found no driver. Install one; on Debian and Ubuntu, libegl1 and libgl1-mesa-dri")?;
        Self::new(&HEADLESS, [display, surface], plan, || {
            Context::create(&HEADLESS, display, 0, config, 0, Robustness::default())
        })
    }

    /// One for an X window of a [config's](glx::window_config) visual.
    pub fn in_window(
        display: Handle,
        screen: i32,
        config: Handle,
        window: Handle,
        plan: Plan,
    ) -> Result<Self, &'static str> {
        Self::new(&IN_WINDOW, [display, window], plan, || match plan.request.maker(0) {
            Maker::Driver(share) => glx::create_for_driver(display, config, share, &plan.request),
            // GLUT gives a program no way to ask again for less.
            Maker::Us | Maker::Nobody => {
                Context::create(&IN_WINDOW, display, screen, config, 0, Robustness::default())
            }
        })
    }

    fn new(
        platform: &'static Planned,
        [display, surface]: [Handle; 2],
        plan: Plan,
        create: impl FnOnce() -> Handle,
    ) -> Result<Self, &'static str> {
        let context = plan.partner.map_or_else(create, |partner| partner.target.context);
        if context == 0 {
            return Err("there is no context to draw with");
        }
        lock(&PLANS).insert(surface, plan);
        Ok(Self { platform, target: Target { display, draw: surface, read: surface, context } })
    }

    /// Names it. For a window, this is X's name.
    pub fn surface(self) -> Handle {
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

    /// Also makes it current.
    pub fn resize(self, size: [u32; 2]) {
        lock(&PLANS).entry(self.surface()).and_modify(|plan| plan.size = size);
        binding::make_current(self.platform, self.target);
    }

    pub fn swap(self) {
        binding::swap_buffers(self.platform, self.target.display, self.surface());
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
        lock(&PLANS).remove(&draw);
    }
}
