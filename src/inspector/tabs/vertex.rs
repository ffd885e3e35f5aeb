//! One vertex in each space, and its lighting sum.

use egui::{DragValue, RichText, Ui};
use glam::{Mat4, Vec2, Vec3};

use super::call_link;
use crate::{
    debug::{
        recording::Step,
        replay::{FrameGeometry, Verdict},
    },
    gl::command::Command,
    inspector::{Focus, cache::Replay},
    state::LightingSum,
    ui::widgets,
};

/// The vertex that a call of `glVertex` gives.
fn of_call(replay: &Replay, geometry: &FrameGeometry, call: usize) -> Option<(usize, usize)> {
    let is_vertex = |call: &usize| matches!(replay.frame.step(*call), Step::Call(Command::Vertex { .. }));
    let draw =
        geometry.draws.iter().position(|draw| draw.calls.contains(&call)).filter(|_| is_vertex(&call))?;
    Some((draw, (*geometry.draws[draw].calls.start()..call).filter(is_vertex).count()))
}

/// The numbers of the draw in the whole frame, and of the vertex. A click means a corner of what is seen there.
pub(super) fn selected(replay: &mut Replay, focus: &Focus) -> Option<(usize, usize)> {
    let geometry = replay.whole_geometry();
    let is_there = |&(draw, vertex): &(usize, usize)| {
        geometry.draws.get(draw).is_some_and(|it| vertex < it.vertices.len())
    };
    let named = focus.vertex.or_else(|| of_call(replay, &geometry, focus.call?));
    if let Some(named) = named.filter(is_there) {
        return Some(named);
    }
    let (pixel, drawn_so_far) = (focus.pixel?, replay.geometry());
    let history = replay.history(pixel);
    let drawn = history.events.iter().filter(|event| event.verdict == Verdict::Drawn);
    let seen =
        drawn.filter_map(|event| event.primitive).rfind(|&(draw, _)| drawn_so_far.draws[draw].is_scene);
    let center = Vec2::from(pixel.map(|it| it as f32)) + 0.5;
    drawn_so_far.nearest_vertex(replay.snapshot().framebuffer, center, seen).filter(is_there)
}

fn table(ui: &mut Ui, rows: &[(&str, &[f32])]) {
    let line = |(name, numbers): &(&str, &[f32])| {
        let number = |&number: &f32| match number.abs() {
            ..0.0005 => format!("{:9.3}", 0.0),
            ..1000.0 => format!("{number:9.3}"),
            _ => format!("{number:9.1}"),
        };
        format!("{name:11}{}", String::from_iter(numbers.iter().map(number)))
    };
    widgets::listing(
        ui,
        RichText::new(Vec::from_iter(rows.iter().map(line)).join("\n")).monospace().size(11.5),
    );
}

fn lighting(ui: &mut Ui, sum: &LightingSum) {
    table(ui, &[("emission", sum.emission.as_ref()), ("+ ambient", sum.scene_ambient.as_ref())]);
    for it in &sum.lights {
        let (light, factors) = (it.light, format!("attenuation {:.3}, spot {:.3}", it.attenuation, it.spot));
        ui.weak(format!("{light}: n·l = {:.3}, n·h = {:.3},\n{factors}", it.n_dot_l, it.n_dot_h));
        let rows = [("+ ambient", it.ambient), ("+ diffuse", it.diffuse), ("+ specular", it.specular)];
        table(ui, &rows.each_ref().map(|(name, color)| (*name, &color.as_ref()[..])));
    }
    let clamped = sum.total().clamp(Vec3::ZERO, Vec3::ONE);
    table(ui, &[("= sum", sum.total().as_ref()), ("clamped", clamped.as_ref())]);
    ui.horizontal(|ui| {
        let bytes @ [red, green, blue] = widgets::bytes(clamped.into());
        widgets::swatch(ui, bytes);
        ui.monospace(format!("{red} {green} {blue}"));
        ui.weak("before texturing and fog");
    });
}

pub(super) fn show(ui: &mut Ui, replay: &mut Replay, focus: &mut Focus) {
    let Some((number, vertex)) = selected(replay, focus) else {
        ui.weak("Click near a vertex in the picture.");
        return;
    };
    let draw = &replay.whole_geometry().draws[number];
    ui.horizontal(|ui| {
        let (label, mut shown) = (ui.label("vertex"), vertex + 1);
        let field = DragValue::new(&mut shown).range(1..=draw.vertices.len()).speed(0.1);
        if ui.add(field).labelled_by(label.id).changed() {
            focus.vertex = Some((number, shown - 1));
        }
        ui.label(format!("of {} in", draw.vertices.len()));
        call_link(ui, *draw.calls.start(), focus);
    });
    let it = draw.trace_vertex(vertex);
    let spaces: [(&str, &[f32]); 5] = [
        ("object", it.object.as_ref()),
        ("eye", it.eye.as_ref()),
        ("clip", it.clip.as_ref()),
        ("NDC", it.device.as_ref()),
        ("window", it.window.as_ref()),
    ];
    table(ui, &spaces);
    let given: [(&str, &[f32]); 4] = [
        ("normal", it.normal.as_ref()),
        ("eye normal", it.eye_normal.as_ref()),
        ("colour", it.color.as_ref()),
        ("texture", it.tex_coord.as_ref()),
    ];
    table(ui, &given);
    if draw.texture.is_some() && draw.texture_matrix != Mat4::IDENTITY {
        table(ui, &[("× matrix", (draw.texture_matrix * it.tex_coord).as_ref())]);
    }
    if draw.shaders[0] {
        ui.weak("A vertex shader has placed and shaded it. Eye space and any lighting are those of fixed function.");
    } else if it.lighting.is_empty() {
        ui.weak("Lighting is off, so it keeps its colour.");
    }
    for (sum, title) in it.lighting.iter().zip(["Lighting", "Lighting of the back"]) {
        widgets::section(ui, title, true, |ui| lighting(ui, sum));
    }
}
