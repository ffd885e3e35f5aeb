//! Capabilities and hints.

use crate::{
    gl::{Gl, Machine},
    state::Capability,
    types::*,
};

#[cold]
fn unknown_to_host(capability: Capability) -> Fault {
    let reason = format_args!("this host has no {capability}");
    Fault::new(GlError::InvalidEnum, reason, "Check the extension string first, or use a desktop OpenGL host")
}

impl Machine {
    fn set_switch(&mut self, capability: Capability, on: bool) -> Outcome {
        let attributes = &mut self.state.attributes;
        if capability == Capability::ColorMaterial {
            attributes.track_color();
        }
        if self.device.caps.missing_switches().any(|it| it.capability == capability) {
            return Err(unknown_to_host(capability));
        }
        if attributes.is_enabled(capability) != on {
            let (dirty, unit) = (attributes.set_enabled(capability, on), attributes.texturing.active);
            self.own.attrib_stack.note((capability, unit), !on);
            self.mark(dirty);
        }
        Ok(())
    }

    pub(crate) fn enable(&mut self, capability: Capability) -> Outcome {
        self.set_switch(capability, true)
    }

    pub(crate) fn disable(&mut self, capability: Capability) -> Outcome {
        self.set_switch(capability, false)
    }

    pub(crate) fn hint(&mut self, target: HintTarget, mode: HintMode) -> Outcome {
        self.set(|it| it.hints.set(target.raw(), &mode.get()))
    }
}

impl Gl {
    /// Whether a capability is on.
    #[doc(alias = "glIsEnabled")]
    #[track_caller]
    pub fn is_enabled(&mut self, capability: impl Into<Capability>) -> bool {
        self.ask("glIsEnabled", |machine| Ok(machine.state.attributes.is_enabled(capability.into())))
            .unwrap_or(false)
    }
}
