//! The history of one pixel.

use egui::{DragValue, RichText, Ui};

use super::call_link;
use crate::{
    debug::replay::{Event, FrameGeometry, Pixel, Verdict},
    inspector::{Focus, cache::Replay},
    ui::{palette, widgets, widgets::color32},
};

/// Only this many of the latest events are listed.
const MOST_EVENTS: usize = 200;

fn value(ui: &mut Ui, Pixel { color: [red, green, blue, alpha], depth, stencil }: Pixel) {
    ui.horizontal_wrapped(|ui| {
        widgets::swatch(ui, [red, green, blue]);
        ui.monospace(format!("{red} {green} {blue} {alpha}"));
        depth.inspect(|depth| _ = ui.weak(format!("depth {depth:.6}")));
        stencil.filter(|&it| it != 0).inspect(|stencil| _ = ui.weak(format!("stencil {stencil}")));
    });
}

fn explanation(event: &Event, geometry: &FrameGeometry) -> String {
    let Some(state) = event.primitive.map(|(draw, _)| &geometry.draws[draw].attributes) else {
        return String::new();
    };
    match event.verdict {
        Verdict::NearPlane => "clipped by the near plane".into(),
        Verdict::FarPlane => "clipped by the far plane".into(),
        Verdict::Discarded => "discarded by the fragment shader".into(),
        Verdict::ClipPlane => "clipped by a glClipPlane".into(),
        Verdict::Culled => format!("culled, as {} faces are", state.polygon.cull_face),
        Verdict::Stipple => "left out by the polygon stipple".into(),
        Verdict::Scissor => format!("stopped by the scissor test: outside {:?}", state.scissor.rect),
        Verdict::Alpha => {
            format!("stopped by the alpha test: {} {}", state.color.alpha_func, state.color.alpha_reference.0)
        }
        Verdict::Stencil => {
            let side = state.stencil.sides[0];
            format!("stopped by the stencil test: {} {}", side.func, side.reference)
        }
        Verdict::Depth => match event.depth.zip(event.after.depth) {
            Some((own, stored)) => {
                format!("stopped by the depth test: {own:.6} is not {} {stored:.6}", state.depth.func)
            }
            None => format!("stopped by the depth test: {}", state.depth.func),
        },
        Verdict::ColorMask => "passed, but glColorMask kept its colour out".into(),
        Verdict::Drawn if state.color.blend => "passed, and was blended".into(),
        Verdict::Drawn => "passed".into(),
    }
}

pub(super) fn show(ui: &mut Ui, replay: &mut Replay, focus: &mut Focus) {
    let mut at = focus.pixel.unwrap_or(replay.frame.recording.size.map(|side| side as i32 / 2));
    ui.horizontal(|ui| {
        for (name, number) in ["x", "y"].into_iter().zip(&mut at) {
            let label = ui.label(name);
            ui.add(DragValue::new(number).range(0..=i32::from(i16::MAX)).speed(0.2)).labelled_by(label.id);
        }
        ui.weak("from the lower left corner");
    });
    if focus.pixel.is_some() || at != replay.frame.recording.size.map(|side| side as i32 / 2) {
        focus.pixel = Some(at);
    }
    let (history, geometry) = (replay.history(at), replay.geometry());
    let Some(before) = history.before else {
        ui.weak("That lies outside the picture.");
        return;
    };
    ui.weak("At the start of the frame");
    value(ui, before);
    let skipped = history.events.len().saturating_sub(MOST_EVENTS);
    if skipped + history.untried > 0 {
        let text = format!("{} earlier primitives are left out.", skipped + history.untried);
        ui.colored_label(color32(palette::ORANGE), text);
    }
    for event in &history.events[skipped..] {
        ui.separator();
        ui.horizontal(|ui| {
            call_link(ui, event.call, focus);
            let text = RichText::new(replay.frame.step(event.call).to_string()).monospace().size(11.5);
            ui.add(egui::Label::new(text).truncate());
        });
        if let Some((draw, number)) = event.primitive {
            let kind = ["Point", "Line", "Triangle"][geometry.draws[draw].topology as usize];
            let color = if event.verdict == Verdict::Drawn { palette::GREEN } else { palette::RED };
            ui.colored_label(
                color32(color),
                format!("{kind} {}: {}", number + 1, explanation(event, &geometry)),
            );
        }
        if event.verdict >= Verdict::ColorMask
            || (event.verdict >= Verdict::Stencil && event.after.stencil > Some(0))
        {
            value(ui, event.after);
        }
    }
    ui.separator();
    ui.strong("Its colour now");
    value(ui, history.events.last().map_or(before, |event| event.after));
}
