//! The knobs that hold one value.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use egui::{Ui, emath::Numeric};
use glam::Vec3;

use super::{Kind, Knobs, Role, spelling};
use crate::{GlEnum, ui::widgets};

/// How far outside its range a set-up may put a point, in widths of that range.
const DRAGGED_REACH: f32 = 8.0;

impl Knobs<'_> {
    /// A whole or fractional number within a range.
    pub fn slider<N>(&mut self, name: &str, value: &mut N, range: RangeInclusive<N>) -> bool
    where
        N: Numeric + FromStr + Display,
    {
        self.declare(name, value, Slider { range, logarithmic: false })
    }

    /// A positive number whose range spans several powers of ten.
    pub fn log_slider(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>) -> bool {
        self.declare(name, value, Slider { range, logarithmic: true })
    }

    /// A switch.
    pub fn toggle(&mut self, name: &str, value: &mut bool) -> bool {
        self.declare(name, value, Toggle { button: false })
    }

    /// A button. It returns true when clicked, or set to `on`.
    pub fn button(&mut self, name: &str) -> bool {
        let mut pressed = false;
        self.declare(name, &mut pressed, Toggle { button: true });
        pressed
    }

    /// One of several named values.
    pub fn choice<T: Clone + PartialEq>(&mut self, name: &str, value: &mut T, options: &[(&str, T)]) -> bool {
        self.declare(name, value, Choice(options))
    }

    /// Any value of one of GL's enums, under its C name.
    pub fn gl_enum<E: GlEnum>(&mut self, name: &str, value: &mut E) -> bool {
        self.choice(name, value, &widgets::enum_options())
    }

    /// A colour. On the command line it is `red,green,blue` from 0 to 1, or `#rrggbb`.
    pub fn color(&mut self, name: &str, value: &mut Vec3) -> bool {
        self.declare(name, value.as_mut(), Rgb)
    }

    /// A vector or an array, with each number in a range. On the command line it is `x,y,z`.
    pub fn vector<const N: usize>(
        &mut self,
        name: &str,
        value: &mut impl AsMut<[f32; N]>,
        range: RangeInclusive<f32>,
    ) -> bool {
        self.declare(name, value.as_mut(), Numbers(range))
    }
}

struct Slider<N> {
    range: RangeInclusive<N>,
    logarithmic: bool,
}

impl<N: Numeric + FromStr + Display> Kind<N> for Slider<N> {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut N) -> bool {
        widgets::row(ui, label, |ui| widgets::slider(ui, value, self.range.clone(), self.logarithmic))
    }

    fn parse(&self, text: &str) -> Option<N> {
        text.parse().ok().filter(|number| self.range.contains(number))
    }

    fn print(&self, value: &N) -> String {
        value.to_string()
    }

    fn domain(&self) -> (String, Vec<String>) {
        let (low, high) = (self.range.start(), self.range.end());
        let number = if N::INTEGRAL { "a whole number" } else { "a number" };
        (format!("{number} from {low} to {high}"), vec![low.to_string(), high.to_string()])
    }
}

struct Toggle {
    button: bool,
}

impl Kind<bool> for Toggle {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut bool) -> bool {
        if self.button {
            *value = ui.button(label).clicked();
            return *value;
        }
        ui.checkbox(value, label).changed()
    }

    fn parse(&self, text: &str) -> Option<bool> {
        match spelling(text).as_str() {
            "on" | "true" | "yes" | "1" => Some(true),
            "off" | "false" | "no" | "0" => Some(false),
            _ => None,
        }
    }

    fn print(&self, value: &bool) -> String {
        if *value { "on" } else { "off" }.into()
    }

    fn domain(&self) -> (String, Vec<String>) {
        ("on or off".into(), vec!["on".into(), "off".into()])
    }

    fn role(&self) -> Role {
        if self.button { Role::Action } else { Role::Value }
    }
}

pub(super) struct Choice<'a, T>(pub &'a [(&'a str, T)]);

impl<T: Clone> Choice<'_, T> {
    pub fn named(&self, text: &str) -> Option<T> {
        self.0.iter().find(|(name, _)| spelling(name) == spelling(text)).map(|(_, value)| value.clone())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| spelling(name)).collect()
    }
}

impl<T: Clone + PartialEq> Kind<T> for Choice<'_, T> {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut T) -> bool {
        widgets::row(ui, label, |ui| widgets::choice(ui, value, self.0))
    }

    fn parse(&self, text: &str) -> Option<T> {
        self.named(text)
    }

    fn print(&self, value: &T) -> String {
        spelling(widgets::name_of(value, self.0))
    }

    fn domain(&self) -> (String, Vec<String>) {
        (format!("one of {}", self.names().join(", ")), self.names())
    }
}

struct Numbers(RangeInclusive<f32>);

impl<const N: usize> Kind<[f32; N]> for Numbers {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut [f32; N]) -> bool {
        widgets::row(ui, label, |ui| widgets::numbers(ui, label, value, self.0.clone()))
    }

    fn parse(&self, text: &str) -> Option<[f32; N]> {
        let number = |text: &str| text.trim().parse().ok().filter(|number| self.0.contains(number));
        text.split(',').map(number).collect::<Option<Vec<f32>>>()?.try_into().ok()
    }

    fn print(&self, value: &[f32; N]) -> String {
        value.map(|number| number.to_string()).join(",")
    }

    fn domain(&self) -> (String, Vec<String>) {
        let (low, high) = (*self.0.start(), *self.0.end());
        let accepts = format!("{N} numbers from {low} to {high}, with commas between them");
        (accepts, vec![self.print(&[low; N]), self.print(&[high; N])])
    }

    /// A point can be dragged further than its fields go.
    fn restore(&self, text: &str) -> Option<[f32; N]> {
        let (low, high) = (*self.0.start(), *self.0.end());
        let reach = if low < 0.0 { DRAGGED_REACH * (high - low) } else { 0.0 };
        Self(low - reach..=high + reach).parse(text)
    }
}

struct Rgb;

impl Kind<[f32; 3]> for Rgb {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut [f32; 3]) -> bool {
        widgets::row(ui, label, |ui| widgets::color(ui, label, value))
    }

    fn parse(&self, text: &str) -> Option<[f32; 3]> {
        match egui::Color32::from_hex(text) {
            Ok(color) => Some([color.r(), color.g(), color.b()].map(|channel| f32::from(channel) / 255.0)),
            Err(_) => Numbers(0.0..=1.0).parse(text),
        }
    }

    fn print(&self, value: &[f32; 3]) -> String {
        format!("#{}", widgets::bytes(*value).map(|channel| format!("{channel:02x}")).concat())
    }

    fn domain(&self) -> (String, Vec<String>) {
        ("a colour: #rrggbb, or red,green,blue from 0 to 1".into(), vec!["#ff8000".into(), "#0080ff".into()])
    }

    fn store(&self, value: &[f32; 3]) -> String {
        let hex = self.print(value);
        if self.parse(&hex) == Some(*value) { hex } else { Numbers(0.0..=1.0).print(value) }
    }
}
