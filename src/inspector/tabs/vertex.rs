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
    inspector::{Focus, cache::Replay, sections::section},
    state::LightingSum,
    ui::{widgets, words::tr},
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
    let line = |(id, numbers): &(&str, &[f32])| {
        let number = |&number: &f32| match number.abs() {
            ..0.0005 => format!("{:9.3}", 0.0),
            ..1000.0 => format!("{number:9.3}"),
            _ => format!("{number:9.1}"),
        };
        let name = tr!(id);
        // A Chinese character takes two columns.
        let width = 11_usize.saturating_sub(name.matches(|it| it >= '\u{3000}').count());
        format!("{name:width$}{}", String::from_iter(numbers.iter().map(number)))
    };
    widgets::listing(
        ui,
        RichText::new(Vec::from_iter(rows.iter().map(line)).join("\n")).monospace().size(11.5),
    );
}

fn lighting(ui: &mut Ui, sum: &LightingSum) {
    table(ui, &[("vertex-emission", sum.emission.as_ref()), ("vertex-ambient", sum.scene_ambient.as_ref())]);
    for it in &sum.lights {
        let [nl, nh, att, spot] =
            [it.n_dot_l, it.n_dot_h, it.attenuation, it.spot].map(|it| format!("{it:.3}"));
        ui.weak(tr!("vertex-light", light = it.light.to_string(), nl = nl, nh = nh, att = att, spot = spot));
        let rows = [
            ("vertex-ambient", it.ambient),
            ("vertex-diffuse", it.diffuse),
            ("vertex-specular", it.specular),
        ];
        table(ui, &rows.each_ref().map(|(id, color)| (*id, &color.as_ref()[..])));
    }
    let clamped = sum.total().clamp(Vec3::ZERO, Vec3::ONE);
    table(ui, &[("vertex-sum", sum.total().as_ref()), ("vertex-clamped", clamped.as_ref())]);
    ui.horizontal(|ui| {
        let bytes @ [red, green, blue] = widgets::bytes(clamped.into());
        widgets::swatch(ui, bytes);
        ui.monospace(format!("{red} {green} {blue}"));
        ui.weak(tr!("vertex-before-texturing"));
    });
}

pub(super) fn show(ui: &mut Ui, replay: &mut Replay, focus: &mut Focus) {
    let Some((number, vertex)) = selected(replay, focus) else {
        ui.weak(tr!("vertex-choose"));
        return;
    };
    let draw = &replay.whole_geometry().draws[number];
    ui.horizontal(|ui| {
        let (label, mut shown) = (ui.label(tr!("vertex-number")), vertex + 1);
        let field = DragValue::new(&mut shown).range(1..=draw.vertices.len()).speed(0.1);
        if ui.add(field).labelled_by(label.id).changed() {
            focus.vertex = Some((number, shown - 1));
        }
        ui.label(tr!("vertex-count", count = draw.vertices.len()));
        call_link(ui, *draw.calls.start(), focus);
    });
    let it = draw.trace_vertex(vertex);
    let spaces: [(&str, &[f32]); 5] = [
        ("vertex-object", it.object.as_ref()),
        ("vertex-eye", it.eye.as_ref()),
        ("vertex-clip", it.clip.as_ref()),
        ("vertex-ndc", it.device.as_ref()),
        ("vertex-window", it.window.as_ref()),
    ];
    table(ui, &spaces);
    let given: [(&str, &[f32]); 4] = [
        ("vertex-normal", it.normal.as_ref()),
        ("vertex-eye-normal", it.eye_normal.as_ref()),
        ("vertex-colour", it.color.as_ref()),
        ("vertex-texture", it.tex_coord.as_ref()),
    ];
    table(ui, &given);
    if draw.texture.is_some() && draw.texture_matrix != Mat4::IDENTITY {
        table(ui, &[("vertex-texture-matrix", (draw.texture_matrix * it.tex_coord).as_ref())]);
    }
    if draw.shaders[0] {
        ui.weak(tr!("vertex-shaded"));
    } else if it.lighting.is_empty() {
        ui.weak(tr!("vertex-unlit"));
    }
    for (sum, id) in it.lighting.iter().zip(["vertex-lighting", "vertex-back-lighting"]) {
        section(ui, id, true, |ui| lighting(ui, sum));
    }
}
