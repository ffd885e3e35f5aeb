//! From the draws of a frame to a world for Whitted's tracer, in eye space.

use std::{cell::LazyCell, collections::BTreeMap, sync::Arc};

use glam::{Mat4, Vec3, Vec4};
use rustc_hash::FxHashSet;

use super::finishes::{Finishes, texture_coordinates};
use crate::{
    Gl,
    debug::{
        recording::Step,
        replay::{Draw, EditedFrame, FrameGeometry},
    },
    gl::command::Command,
    math::{Mesh, Vertex},
    raytracer::trace::{Camera, Finish, PixelFilter, Shapes, Shot, Whitted, World},
    types::*,
};

/// The bounces of indirect light.
const BOUNCES: u32 = 2;

/// What is traced beyond what GL draws.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Effects {
    pub shadows: bool,
    pub bounces: bool,
    pub smooth_edges: bool,
}

impl Effects {
    pub const ALL: Self = Self { shadows: true, bounces: true, smooth_edges: true };
}

/// What could not be carried over, with the number of draws that have it.
#[derive(Default)]
pub(crate) struct Omissions(BTreeMap<&'static str, usize>);

impl Omissions {
    /// Counts one more draw with this omission if it applies, and returns whether it does.
    pub(super) fn note(&mut self, applies: bool, what: &'static str) -> bool {
        if applies {
            *self.0.entry(what).or_default() += 1;
        }
        applies
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .map(|(what, &count)| format!("{what} ({count} draw{})", if count == 1 { "" } else { "s" }))
    }
}

/// What the frame's main camera sees.
pub(crate) struct TracedFrame {
    tracer: Whitted,
    camera: Camera,
    pub viewport: [i32; 4],
    pub omissions: Omissions,
}

fn is_filled(draw: &Draw) -> bool {
    draw.attributes.polygon.visible_modes().contains(&Some(PolygonMode::Fill))
}

/// Whether a draw is left out, in which case the reason is noted.
fn is_left_out(draw: &Draw, main: &Draw, is_backdrop: bool, omissions: &mut Omissions) -> bool {
    let camera = |draw: &Draw| (draw.projection, draw.attributes.viewport.rect);
    omissions.note(!draw.is_scene, "text and marks are left out")
        || omissions.note(draw.framebuffer != 0, "what goes to a framebuffer object is left out")
        || omissions
            .note(camera(draw) != camera(main), "what another projection or viewport shows is left out")
        || omissions.note(draw.topology != Topology::Triangles, "points and lines are left out")
        || omissions
            .note(draw.attributes.color.write_mask[..3] == [false; 3], "what writes no colour is left out")
        || omissions.note(!is_filled(draw), "polygons that are not filled are left out")
        || omissions.note(is_backdrop, "a backdrop that sets no depth is left out")
}

/// Adds the draw's triangles, as one mesh for each run that has the same materials.
fn add(shapes: &mut Shapes<Finish>, draw: &Draw, finish: Finish) {
    let (from_clip, is_flat) =
        (draw.projection.inverse(), draw.attributes.lighting.shade_model == ShadeModel::Flat);
    let vertex = |index: usize, shading: usize| {
        let eye = if draw.shaders[0] {
            from_clip * draw.clip[index]
        } else {
            draw.modelview * draw.vertices[index][0]
        };
        let (position, uv) = (eye.truncate() / eye.w, texture_coordinates(draw, index, eye));
        let color = draw.vertices[shading][2].clamp(Vec4::ZERO, Vec4::ONE);
        (Vertex { position, normal: draw.eye_normal(shading).normalize_or_zero(), uv }, color)
    };
    // GL tells the front by the winding on the screen, which the projection may mirror.
    let is_mirrored =
        (draw.attributes.polygon.front_face == Winding::Cw) != (draw.projection.determinant() > 0.0);
    let order = if is_mirrored { [0, 2, 1] } else { [0, 1, 2] };
    let materials = |triangle: &[u32]| draw.own_materials(triangle[2] as usize);
    for run in Vec::from_iter(draw.primitives()).chunk_by(|a, b| std::ptr::eq(materials(a), materials(b))) {
        let corners = run.iter().flat_map(|triangle| {
            order.map(|corner| {
                vertex(triangle[corner] as usize, triangle[if is_flat { 2 } else { corner }] as usize)
            })
        });
        let (vertices, colors): (_, Vec<_>) = corners.unzip();
        let faces = (0..run.len()).map(|face| vec![3 * face, 3 * face + 1, 3 * face + 2]).collect();
        let sides = Finishes::sides(&draw.attributes, materials(run[0]));
        shapes.colored_mesh(Mesh { vertices, faces }, colors, Finish { sides, ..finish.clone() });
    }
}

impl TracedFrame {
    /// There is none if the frame fills no polygon in the window, or its projection cannot be undone.
    pub fn new(geometry: &FrameGeometry, frame: &EditedFrame) -> Option<Self> {
        let main = geometry
            .main_draw()
            .filter(|main| main.topology == Topology::Triangles && main.projection.inverse().is_finite())?;
        let first_solid =
            geometry.seen_like(main).find(|draw| draw.sets_depth()).map(|draw| *draw.calls.start());
        let (mut shapes, mut finishes, mut omissions) =
            (Shapes::default(), Finishes::default(), Omissions::default());
        let (mut is_empty, mut has_pushed_back) = (true, false);
        // Nothing is lost with a pass that only lays down the depths of what other draws colour.
        let has_color = |draw: &Draw| draw.attributes.color.write_mask != [false; 4];
        let bits = |place: &Vec4| place.to_array().map(f32::to_bits);
        let colored = LazyCell::new(|| {
            FxHashSet::from_iter(
                geometry.draws.iter().filter(|it| has_color(it)).flat_map(|it| it.clip.iter().map(bits)),
            )
        });
        let is_depth_pass =
            |draw: &Draw| !has_color(draw) && draw.clip.iter().all(|it| colored.contains(&bits(it)));
        for draw in geometry.draws.iter().filter(|it| !it.indices.is_empty() && !is_depth_pass(it)) {
            let is_backdrop = first_solid.is_some_and(|first| *draw.calls.start() < first);
            if !is_left_out(draw, main, is_backdrop, &mut omissions) {
                let is_on_top = first_solid.is_some() && !draw.attributes.depth.enabled;
                omissions.note(is_on_top, "what skips the depth test may be hidden");
                let is_unsorted = first_solid.is_none() && draw.projection.row(3) != Vec4::W;
                omissions.note(
                    is_unsorted,
                    "without the depth test, what is nearest is seen, and not what is drawn last",
                );
                let (mut finish, polygon) = (finishes.of(draw, &mut omissions), &draw.attributes.polygon);
                let is_pushed_back =
                    polygon.offset_fill && polygon.offset_factor + polygon.offset_units > 0.0;
                finish.wins_ties |= has_pushed_back && !is_pushed_back;
                has_pushed_back |= is_pushed_back;
                add(&mut shapes, draw, finish);
                is_empty = false;
            }
        }
        let starts = || geometry.seen_like(main).map(|draw| *draw.calls.start());
        let traced = starts().min().unwrap_or(0)..starts().max().unwrap_or(0);
        for (call, step) in (0..frame.len()).map(|call| (call, frame.step(call))) {
            let is_clear = matches!(step, Step::Call(Command::Clear { mask }) if mask.intersects(ClearMask::COLOR | ClearMask::DEPTH));
            omissions.note(is_clear && traced.contains(&call), "a clear between the draws is ignored");
            let is_image = step.draws_image() && !matches!(step, Step::Call(Command::Clear { .. }));
            omissions.note(is_image, "bitmaps, pixel images and the accumulation buffer are left out");
        }
        omissions.note(frame.recording.dropped > 0, "the frame is too long, and its end is left out");
        let background = geometry.background.map_or(Vec3::ZERO, Vec4::truncate);
        let (camera, viewport) =
            (Camera::new(main.projection, Mat4::IDENTITY), main.attributes.viewport.rect);
        let is_seen = !is_empty && viewport[2] > 0 && viewport[3] > 0;
        is_seen.then(|| Self {
            tracer: Whitted::new(World::new(shapes), background),
            camera,
            viewport,
            omissions,
        })
    }

    /// Records the last frame that `draw` makes, and converts it as [`new`](Self::new) does.
    pub fn capture(gl: &mut Gl, draw: impl FnOnce(&mut Gl)) -> Option<Self> {
        let latest = gl.record_latest();
        draw(gl);
        let traced = latest.take().and_then(|recording| {
            let frame = EditedFrame::new(Arc::new(recording), Default::default());
            Self::new(&gl.with_replayer(|it| it.geometry(&frame, frame.len())), &frame)
        });
        gl.stop_recording();
        traced
    }

    /// A shot of the viewport, pixel for pixel.
    pub fn shot(&self, effects: Effects) -> Shot {
        let mut tracer = self.tracer.clone();
        (tracer.shadows, tracer.indirect, tracer.depth) = (effects.shadows, effects.bounces, BOUNCES);
        let mut shot =
            Shot::new(Arc::new(tracer), self.camera, [self.viewport[2] as u32, self.viewport[3] as u32]);
        (shot.filter, shot.gamma) =
            (if effects.smooth_edges { PixelFilter::Box } else { PixelFilter::Center }, 1.0);
        shot
    }
}
