//! Styles egui with the palette of the scenes.

use egui::{FontId, Stroke, TextStyle, Theme, vec2};

use super::{fonts, palette::*, widgets::color32};

pub(crate) fn install(context: &egui::Context) {
    fonts::install(context);
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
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
        visuals.panel_fill = color32(BACKGROUND.lerp(SURFACE, 0.6));
        visuals.window_fill = color32(SURFACE);
        visuals.window_stroke = Stroke::new(1.0, color32(GRID));
        visuals.extreme_bg_color = color32(BACKGROUND);
        visuals.weak_text_color = Some(color32(MUTED));
        visuals.selection.bg_fill = color32(SURFACE.lerp(BLUE, 0.42));
        visuals.selection.stroke.color = color32(INK);
        visuals.slider_trailing_fill = true;

        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.noninteractive, SURFACE, MUTED.lerp(INK, 0.7)),
            (&mut widgets.inactive, GRID, MUTED.lerp(INK, 0.85)),
            (&mut widgets.open, GRID, INK),
            (&mut widgets.hovered, GRID.lerp(MUTED, 0.2), INK),
            (&mut widgets.active, GRID.lerp(MUTED, 0.35), INK),
        ];
        for (state, fill, text) in states {
            (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) =
                (color32(fill), color32(fill), color32(text));
            state.bg_stroke.color = color32(GRID);
            state.corner_radius = 4.into();
        }
    });
}
