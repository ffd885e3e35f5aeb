//! What the frame costs, and what ends its batches.

use std::collections::BTreeMap;

use egui::{Grid, ScrollArea, Ui};

use super::call_link;
use crate::inspector::{Focus, cache::Replay};

/// The commonest causes that are listed above the flushes.
const MOST_CAUSES: usize = 5;

pub(super) fn show(ui: &mut Ui, replay: &mut Replay, focus: &mut Focus, scroll: ScrollArea) {
    let work = replay.work();
    let milliseconds = |time: std::time::Duration| format!("{:.2} ms", time.as_secs_f64() * 1e3);
    let figures = [
        ("Frame time, while recorded", milliseconds(replay.frame.recording.time)),
        ("Frame time, replayed", milliseconds(work.time)),
        ("Draws of the program", work.draws.to_string()),
        ("Flushes to the host", work.flushes.len().to_string()),
        ("Vertices", work.flushes.iter().map(|flush| flush.vertices).sum::<u64>().to_string()),
    ];
    Grid::new("figures").show(ui, |ui| {
        for (name, figure) in figures {
            ui.weak(name);
            ui.monospace(figure);
            ui.end_row();
        }
    });
    ui.separator();
    let mut counts = BTreeMap::new();
    work.flushes.iter().for_each(|flush| *counts.entry(flush.cause).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.iter().take(MOST_CAUSES).for_each(|(cause, count)| _ = ui.label(format!("{count} × {cause}")));
    ui.separator();
    scroll.show_rows(ui, ui.spacing().interact_size.y, work.flushes.len(), |ui, shown| {
        for flush in &work.flushes[shown] {
            ui.horizontal(|ui| {
                call_link(ui, flush.call, focus);
                ui.weak(format!("{} vertices", flush.vertices));
                ui.add(egui::Label::new(flush.cause).truncate());
            });
        }
    });
}
