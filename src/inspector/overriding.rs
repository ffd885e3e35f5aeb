//! Rows that show a state variable, and override it when edited.

use std::ops::RangeInclusive;

use egui::{Align, Button, Color32, Frame, Layout, Margin, Ui};
use glam::Vec4;

use crate::{
    Capability, GlEnum, Value,
    state::{Attributes, Overrides, StateKey},
    types::Variable,
    ui::{palette, widgets, words::tr},
};

const RESET_WIDTH: f32 = 22.0;

/// The program's own values, and those that replace them.
pub(super) struct OverrideEditor<'a> {
    pub attributes: &'a Attributes,
    pub overrides: &'a mut Overrides,
}

impl OverrideEditor<'_> {
    /// The program's value.
    pub fn own(&self, key: StateKey) -> Value {
        key.read(self.attributes).expect("the key names a variable")
    }

    /// The value that is drawn with.
    pub fn value(&self, key: StateKey) -> Value {
        self.overrides.get(key).unwrap_or_else(|| self.own(key))
    }

    /// One row. `edit` draws the value in force, and returns a new one if the user gave it. An overridden
    /// row is tinted and has a button that resets it.
    pub fn row(&mut self, ui: &mut Ui, key: StateKey, edit: impl FnOnce(&mut Ui, Value) -> Option<Value>) {
        let (overridden, orange) = (self.overrides.get(key).is_some(), widgets::color32(palette::ORANGE));
        let tint = if overridden { orange.gamma_multiply(0.16) } else { Color32::TRANSPARENT };
        let contents = |ui: &mut Ui| {
            let size = egui::vec2(ui.available_width() - RESET_WIDTH, ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(size);
                ui.visuals_mut().override_text_color = overridden.then_some(orange);
                if let Some(value) = edit(ui, self.value(key)) {
                    self.overrides.set(key, value);
                }
            });
            if overridden {
                let name = key.to_string();
                let reset = ui
                    .add(Button::new("↺").frame(false))
                    .accessible_name(tr!("override-reset", name = &name));
                let hint = tr!("override-reset-hint", name = &name, value = format!("{:?}", self.own(key)));
                if reset.on_hover_text(hint).clicked() {
                    self.overrides.remove(key);
                }
            }
        };
        let frame = Frame::new().fill(tint).corner_radius(4).inner_margin(Margin::symmetric(3, 0));
        ui.push_id(key, |ui| frame.show(ui, |ui| ui.horizontal(contents)));
    }

    fn labelled<T: Variable>(
        &mut self,
        ui: &mut Ui,
        (label, key): (&str, StateKey),
        read: impl FnOnce(Value) -> T,
        editor: impl FnOnce(&mut Ui, &mut T) -> egui::Response,
    ) {
        self.row(ui, key, |ui, value| {
            let mut value = read(value);
            widgets::row(ui, label, |ui| editor(ui, &mut value).on_hover_text(key.to_string()))
                .then(|| value.get())
        });
    }

    pub fn switch(&mut self, ui: &mut Ui, (label, key): (&str, StateKey)) {
        self.row(ui, key, |ui, value| {
            let mut on = value.bool();
            ui.checkbox(&mut on, label).changed().then(|| on.get())
        });
    }

    pub fn capability(&mut self, ui: &mut Ui, capability: impl Into<Capability>) {
        let capability = capability.into();
        let label = if capability == Capability::PerPixelLighting {
            tr!("panel-per-pixel")
        } else {
            capability.name().into()
        };
        self.switch(ui, (&label, StateKey::Capability(capability)));
    }

    /// A variable of `N` enums, which are all set alike: the polygon mode has one for each side.
    pub fn choice<E: GlEnum, const N: usize>(&mut self, ui: &mut Ui, variable: (&str, StateKey)) {
        let read = |value: Value| [value.to_enum().unwrap_or(E::ALL[0]); N];
        self.labelled(ui, variable, read, |ui, values| {
            let response = widgets::choice(ui, &mut values[0], &widgets::enum_options());
            *values = [values[0]; N];
            response
        });
    }

    pub fn number(&mut self, ui: &mut Ui, variable: (&str, StateKey), range: RangeInclusive<f32>) {
        self.labelled(
            ui,
            variable,
            |value| value.float(),
            |ui, number| widgets::slider(ui, number, range, false),
        );
    }

    /// The first `count` numbers of a position or a direction.
    pub fn vector(&mut self, ui: &mut Ui, variable: (&str, StateKey), count: usize) {
        let editor = |ui: &mut Ui, vector: &mut Vec4| {
            widgets::numbers(ui, variable.0, &mut vector.as_mut()[..count], -1e4..=1e4)
        };
        self.labelled(ui, variable, |value| value.vec4(), editor);
    }

    pub fn color(&mut self, ui: &mut Ui, variable: (&str, StateKey)) {
        let editor = |ui: &mut Ui, rgba: &mut [f32; 4]| {
            let [rgb @ .., _] = rgba;
            widgets::color(ui, variable.0, rgb)
        };
        self.labelled(ui, variable, |value| value.vec4().to_array(), editor);
    }

    /// GL's spot cut-off is an angle of at most 90°, or else exactly 180°.
    pub fn cutoff(&mut self, ui: &mut Ui, key: StateKey) {
        self.row(ui, key, |ui, value| {
            let (mut angle, mut spot) = (value.float(), value.float() <= 90.0);
            if ui.checkbox(&mut spot, tr!("panel-spot-light")).changed() {
                return Some(if spot { 20.0_f32 } else { 180.0 }.get());
            }
            (spot && widgets::slider(ui, &mut angle, 0.0..=90.0, false).changed()).then(|| angle.get())
        });
    }
}
