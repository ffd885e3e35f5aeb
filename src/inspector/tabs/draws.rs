//! What the frame costs, and what ends its batches.

use std::collections::BTreeMap;

use egui::{Grid, ScrollArea, Ui};

use super::call_link;
use crate::{
    inspector::{Focus, cache::Replay},
    ui::words::tr,
};

/// The commonest causes that are listed above the flushes.
const MOST_CAUSES: usize = 5;

/// The English cause of a flush, in the current language. The name of a call stays as it is.
fn reason(cause: &str) -> String {
    match cause {
        "a large mesh" => tr!("draws-cause-mesh"),
        "the swap" => tr!("draws-cause-swap"),
        "a full batch" => tr!("draws-cause-full"),
        "the end of the frame" => tr!("draws-cause-end"),
        "a new state" => tr!("draws-cause-state"),
        "another texture" => tr!("draws-cause-texture"),
        "another viewport or scissor box" => tr!("draws-cause-viewport"),
        "other values of uniforms" => tr!("draws-cause-uniforms"),
        "another kind of primitive" => tr!("draws-cause-primitive"),
        "another framebuffer" => tr!("draws-cause-framebuffer"),
        "another depth range, test, mask, blend or culling" => tr!("draws-cause-raster"),
        "another polygon mode, line width or stipple" => tr!("draws-cause-polygon"),
        "another evaluator or grid" => tr!("draws-cause-evaluator"),
        "another program or shade model, or lighting, texturing or fog switched" => {
            tr!("draws-cause-program")
        }
        "other values of lights, fog, planes or texturing" => tr!("draws-cause-values"),
        _ => cause.into(),
    }
}

pub(super) fn show(ui: &mut Ui, replay: &mut Replay, focus: &mut Focus, scroll: ScrollArea) {
    let work = replay.work();
    let milliseconds = |time: std::time::Duration| format!("{:.2} ms", time.as_secs_f64() * 1e3);
    let figures = [
        ("draws-time-recorded", milliseconds(replay.frame.recording.time)),
        ("draws-time-replayed", milliseconds(work.time)),
        ("draws-of-program", work.draws.to_string()),
        ("draws-flushes", work.flushes.len().to_string()),
        ("draws-vertices", work.flushes.iter().map(|flush| flush.vertices).sum::<u64>().to_string()),
    ];
    Grid::new("figures").show(ui, |ui| {
        for (id, figure) in figures {
            ui.weak(tr!(id));
            ui.monospace(figure);
            ui.end_row();
        }
    });
    ui.separator();
    let mut counts = BTreeMap::new();
    work.flushes.iter().for_each(|flush| *counts.entry(flush.cause).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (cause, count) in counts.iter().take(MOST_CAUSES) {
        ui.label(format!("{count} × {}", reason(cause)));
    }
    ui.separator();
    scroll.show_rows(ui, ui.spacing().interact_size.y, work.flushes.len(), |ui, shown| {
        for flush in &work.flushes[shown] {
            ui.horizontal(|ui| {
                call_link(ui, flush.call, focus);
                ui.weak(tr!("draws-vertex-count", count = flush.vertices));
                ui.add(egui::Label::new(reason(flush.cause)).truncate());
            });
        }
    });
}
