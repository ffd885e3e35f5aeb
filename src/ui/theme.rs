//! Styles egui with the palette of the scenes.

use egui::{FontId, Stroke, TextStyle, vec2};

use super::{
    fonts,
    palette::{self, IS_LIGHT, themed},
    widgets::color32,
};

/// The colours of the panels, and of a scene's background, text and marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Light on dark.
    #[default]
    Dark,
    /// Dark on white, for projectors and print.
    Light,
}

impl Theme {
    /// The theme that this thread draws in.
    pub fn current() -> Self {
        if IS_LIGHT.get() { Self::Light } else { Self::Dark }
    }

    /// Makes it so.
    pub fn make_current(self) {
        IS_LIGHT.set(self == Self::Light);
    }
}

pub(crate) fn install(context: &egui::Context) {
    fonts::install(context);
    restyle(context);
}

/// Gives egui the current theme.
pub(crate) fn restyle(context: &egui::Context) {
    let base = if Theme::current() == Theme::Light { egui::Theme::Light } else { egui::Theme::Dark };
    let [background, surface, grid, muted, ink, blue] =
        [palette::BACKGROUND, palette::SURFACE, palette::GRID, palette::MUTED, palette::INK, palette::BLUE]
            .map(themed);
    context.set_theme(base);
    context.style_mut_of(base, |style| {
        style.text_styles.extend([
            (TextStyle::Heading, FontId::proportional(16.5)),
            (TextStyle::Body, FontId::proportional(13.5)),
            (TextStyle::Button, FontId::proportional(13.5)),
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 4.0);
        style.spacing.button_padding = vec2(7.0, 2.0);
        style.spacing.interact_size.y = 21.0;
        // A bar that is always there shows that a panel goes on below.
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        visuals.panel_fill = color32(background.lerp(surface, 0.6));
        visuals.window_fill = color32(surface);
        visuals.window_stroke = Stroke::new(1.0, color32(grid));
        visuals.extreme_bg_color = color32(background);
        visuals.weak_text_color = Some(color32(muted));
        visuals.selection.bg_fill = color32(surface.lerp(blue, 0.42));
        visuals.selection.stroke.color = color32(ink);
        visuals.hyperlink_color = color32(blue);
        visuals.slider_trailing_fill = true;

        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.noninteractive, surface, muted.lerp(ink, 0.7)),
            (&mut widgets.inactive, grid, muted.lerp(ink, 0.85)),
            (&mut widgets.open, grid, ink),
            (&mut widgets.hovered, grid.lerp(muted, 0.2), ink),
            (&mut widgets.active, grid.lerp(muted, 0.35), ink),
        ];
        for (state, fill, text) in states {
            (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) =
                (color32(fill), color32(fill), color32(text));
            state.bg_stroke.color = color32(grid);
            state.corner_radius = 4.into();
        }
    });
}
