//! "Trace this frame": the traced picture over GL's own, on the right of a divider.

mod finishes;
mod frame;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{
    Align2, Color32, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};
pub(crate) use frame::{Effects, TracedFrame};

use super::{
    cache::{Memo, Replay, ReplayKey},
    images::Preview,
};
use crate::{
    debug::replay::Plane,
    raytracer::trace::{Picture, Refinement},
    ui::{palette, widgets::color32, words::tr},
};

const SAMPLES: u32 = 256;
/// How often the tab polls the tracer for a better picture.
const PAUSE: Duration = Duration::from_millis(50);

/// The tracing of one frame with one set of effects.
struct Run {
    subject: (ReplayKey, Effects),
    viewport: [i32; 4],
    refinement: Refinement,
    /// The latest picture, and its number of samples.
    shown: Option<(Preview, u32)>,
}

pub(super) struct TraceTab {
    effects: Effects,
    /// From 0 at the viewport's left to 1 at its right.
    divider: f32,
    frame: Memo<ReplayKey, Option<TracedFrame>>,
    run: Option<Run>,
}

impl Default for TraceTab {
    fn default() -> Self {
        Self { effects: Effects::ALL, divider: 0.5, frame: Memo::default(), run: None }
    }
}

fn shown(context: &egui::Context, picture: &Picture) -> Preview {
    let image = picture.developed(1.0);
    let pixels = image.rows().rev().flatten().map(|pixel| pixel.0).collect();
    let plane = Plane { size: [image.width() as usize, image.height() as usize], pixels };
    Preview::new(context, &plane, String::new(), |[red, green, blue]| Color32::from_rgb(red, green, blue))
}

impl TraceTab {
    /// Stops the tracing, to free the cores while the tab is hidden.
    pub fn stop(&mut self) {
        self.run = None;
    }

    /// Keeps the tracing going, and shows its switches, its progress and what it has left out.
    pub fn show_controls(&mut self, ui: &mut Ui, replay: &mut Replay) {
        let frame = self.frame.get(replay.key(), || TracedFrame::new(&replay.geometry(), replay.frame));
        let Some(frame) = &*frame else {
            ui.weak(tr!("trace-nothing"));
            return self.stop();
        };
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut self.effects.shadows, tr!("trace-shadows"));
            ui.checkbox(&mut self.effects.bounces, tr!("trace-bounces"));
            ui.checkbox(&mut self.effects.smooth_edges, tr!("trace-smooth-edges"));

            let subject = (replay.key(), self.effects);
            let samples = if self.effects.bounces || self.effects.smooth_edges { SAMPLES } else { 1 };
            self.run.take_if(|run| run.subject != subject);
            let run = self.run.get_or_insert_with(|| {
                let refinement = Refinement::start(frame.shot(self.effects), samples);
                Run { subject, viewport: frame.viewport, refinement, shown: None }
            });
            if let Some(picture) = run.refinement.take() {
                run.shown = Some((shown(ui.ctx(), &picture), picture.samples));
            }
            if run.refinement.has_more() {
                ui.request_repaint_after(PAUSE);
            }
            let done = run.shown.as_ref().map_or(0, |shown| shown.1);
            ui.weak(tr!("trace-samples", done = done, total = samples));
        });
        for line in frame.omissions.lines() {
            ui.colored_label(color32(palette::ORANGE), line);
        }
    }

    /// Paints over GL's picture. `locate` finds a rectangle of its pixels on the screen.
    pub fn paint(&mut self, ui: &Ui, picture: Response, locate: impl Fn([f32; 4]) -> Rect) {
        let Some(Run { viewport, shown: Some((shown, _)), .. }) = &self.run else { return };
        let (rect, painter) = (locate(viewport.map(|it| it as f32)), ui.painter_at(picture.rect));
        if let Some(at) =
            picture.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos()
        {
            self.divider = ((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0);
        }
        let (x, whole) =
            (rect.left() + self.divider * rect.width(), Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        painter.with_clip_rect(rect.with_min_x(x)).image(shown.texture.id(), rect, whole, Color32::WHITE);

        let (ink, ground) = (color32(palette::INK), color32(palette::BACKGROUND));
        painter.vline(x, rect.y_range(), Stroke::new(1.5, ink));
        let handle = Rect::from_center_size(pos2(x, rect.center().y), vec2(14.0, 14.0));
        ui.interact(handle, ui.scope_id().with("divider"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Splitter, true, tr!("trace-divider")));
        painter.circle(handle.center(), handle.width() / 2.0, ground, Stroke::new(2.0, ink));
        for (name, side, align) in
            [("GL".into(), -1.0, Align2::RIGHT_TOP), (tr!("trace-traced"), 1.0, Align2::LEFT_TOP)]
        {
            let text = painter.layout_no_wrap(name, FontId::proportional(13.0), ink);
            let place = align.anchor_size(pos2(x, rect.top()) + vec2(9.0 * side, 8.0), text.size());
            painter.rect_filled(place.expand(3.0), 3, ground);
            painter.galley(place.min, text, ink);
        }
    }
}
