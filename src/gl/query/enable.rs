//! Capabilities and hints.

use crate::{
    gl::{Gl, Machine},
    types::*,
};

impl Machine {
    fn set_switch(&mut self, capability: Capability, on: bool) -> Outcome {
        let attributes = &mut self.state.attributes;
        if capability == Capability::ColorMaterial {
            attributes.track_color();
        }
        if std::mem::replace(attributes.switch(capability), on) != on {
            let unit = self.choose().texturing.active;
            self.own.attrib_stack.note((capability, unit), !on);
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
        self.state.attributes.variable(target.raw()).expect("every hint has a row").set(&mode.get());
        Ok(())
    }
}

impl Gl {
    /// Whether a capability is on.
    #[doc(alias = "glIsEnabled")]
    #[track_caller]
    pub fn is_enabled(&mut self, capability: impl Into<Capability>) -> bool {
        self.ask("glIsEnabled", |machine| Ok(*machine.state.attributes.switch(capability.into())))
            .unwrap_or(false)
    }
}
