//! The picture of the frame where it is stopped: its colours, another of its buffers, or a view from outside.

use egui::{Color32, Frame, Margin, Panel, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use glam::{Mat4, Quat, Vec2, Vec3};

use super::{
    Focus,
    cache::{Memo, Replay, ReplayKey, query_at},
    gizmos::{Overlay, Sphere},
    images::Preview,
    tracing::TraceTab,
};
use crate::{
    debug::replay::{Draw, Replayer},
    gl::command::Camera,
    ui::{
        palette,
        widgets::{color32, fixed},
        words::{Language, tr},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Colour,
    Depth,
    Stencil,
    Overdraw,
    Outside,
    Traced,
}

const VIEWS: [(View, &str); 6] = [
    (View::Colour, "picture-colour"),
    (View::Depth, "picture-depth"),
    (View::Stencil, "picture-stencil"),
    (View::Overdraw, "picture-overdraw"),
    (View::Outside, "picture-outside"),
    (View::Traced, "picture-trace"),
];

/// The camera that looks at the frame's own: its degrees round and above the scene, and its distance as a factor.
#[derive(Clone, Copy, PartialEq)]
struct OutsideCamera {
    angles: Vec2,
    zoom: f32,
}

impl OutsideCamera {
    /// From the frame's eye space to this camera's clip space. It sees both the scene and the frame's eye.
    fn projection(self, scene: Sphere, [width, height]: [u32; 2]) -> Mat4 {
        let reach = (scene.center.length() + scene.radius).max(2.0 * scene.radius) / 2.0;
        let center = scene.center - scene.center.normalize_or_zero() * (reach - scene.radius);
        let (aspect, [yaw, pitch]) =
            (width as f32 / height as f32, self.angles.to_array().map(f32::to_radians));
        let distance = 3.8 * reach * self.zoom / aspect.min(1.0);
        let eye = center + Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch) * Vec3::Z * distance;
        let lens = Camera::Perspective { fovy: 35.0, aspect, near: distance / 50.0, far: 50.0 * distance };
        lens.matrix() * Camera::LookAt { eye, center, up: Vec3::Y }.matrix()
    }

    fn steer(&mut self, ui: &Ui, picture: &Response) {
        self.angles += Vec2::new(-0.4, 0.4) * Vec2::new(picture.drag_delta().x, picture.drag_delta().y);
        self.angles.y = self.angles.y.clamp(-89.0, 89.0);
        let scrolled = if picture.hovered() { ui.input(|input| input.smooth_scroll_delta.y) } else { 0.0 };
        self.zoom = (self.zoom * (-0.002 * scrolled).exp()).clamp(0.05, 100.0);
    }
}

pub(super) struct PicturePane {
    view: View,
    shows_gizmos: bool,
    outside: OutsideCamera,
    /// The picture holds its legend, which is in one language.
    shown: Memo<(ReplayKey, View, OutsideCamera, Language), Option<Preview>>,
    extent: Memo<u64, Sphere>,
    trace: TraceTab,
}

impl Default for PicturePane {
    fn default() -> Self {
        let outside = OutsideCamera { angles: Vec2::new(65.0, 22.0), zoom: 1.0 };
        Self {
            view: View::Colour,
            shows_gizmos: true,
            outside,
            shown: Memo::default(),
            extent: Memo::default(),
            trace: TraceTab::default(),
        }
    }
}

/// The place on the screen of a rectangle of the picture's pixels, which count from its lower left corner.
fn locate(picture: Rect, size: [usize; 2], [x, y, width, height]: [f32; 4]) -> Rect {
    let scale = picture.width() / size[0] as f32;
    Rect::from_min_size(picture.left_bottom() + scale * vec2(x, -y - height), scale * vec2(width, height))
}

fn crosshair(painter: &egui::Painter, at: egui::Pos2, color: Vec3) {
    for (width, color) in [(3.5, Color32::BLACK), (1.5, color32(color))] {
        for way in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)] {
            painter.line_segment([at + 3.0 * way, at + 10.0 * way], Stroke::new(width, color));
        }
    }
}

impl PicturePane {
    fn draw(
        view: View,
        context: &egui::Context,
        replay: &mut Replay,
        outside: Option<(&Draw, Mat4)>,
    ) -> Option<Preview> {
        let (gl, frame, calls) = (&mut *replay.gl, replay.frame, replay.calls);
        Some(match view {
            View::Colour | View::Traced => {
                let legend =
                    if view == View::Colour { "picture-colour-legend" } else { "picture-trace-legend" };
                Preview::colors(context, &query_at(gl, frame, calls, Replayer::colors)?, tr!(legend))
            }
            View::Depth => Preview::depths(context, &query_at(gl, frame, calls, Replayer::depths)?),
            View::Stencil => Preview::stencil(context, &query_at(gl, frame, calls, Replayer::stencil)?),
            View::Overdraw => Preview::overdraw(context, &gl.with_replayer(|it| it.overdraw(frame, calls))?),
            View::Outside => {
                let (main, projection) = outside?;
                let picture = gl.with_replayer(|it| it.outside(frame, calls, main, projection))?;
                Preview::colors(context, &picture, tr!("picture-outside-legend"))
            }
        })
    }

    /// The program is paused while this is true, because a traced picture only converges on a frame that stands still.
    pub fn is_tracing(&self) -> bool {
        self.view == View::Traced
    }

    /// `marked` is a draw's number and a vertex's. It returns whether the user has clicked a pixel.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        replay: &mut Replay,
        focus: &mut Focus,
        marked: Option<(usize, usize)>,
    ) -> bool {
        fixed(Panel::top("views"), ui, Margin::symmetric(10, 8)).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                VIEWS.iter().for_each(|&(view, id)| _ = ui.selectable_value(&mut self.view, view, tr!(id)));
                ui.checkbox(&mut self.shows_gizmos, tr!("picture-gizmos"));
            });
        });
        let (is_outside, framebuffer) = (self.view == View::Outside, replay.snapshot().framebuffer);
        let geometry = (is_outside || self.shows_gizmos).then(|| replay.whole_geometry());
        let main = geometry.as_deref().and_then(|geometry| Some((geometry, geometry.main_draw()?)));
        let extent = main
            .map(|(geometry, main)| *self.extent.get(replay.frame.version, || Sphere::of(geometry, main)));
        let outside =
            extent.filter(|_| is_outside).map(|it| self.outside.projection(it, replay.frame.recording.size));
        let key = (replay.key(), self.view, self.outside, Language::current());
        let shown =
            self.shown.get(key, || Self::draw(self.view, ui.ctx(), replay, main.map(|it| it.1).zip(outside)));

        let is_object = framebuffer != 0 && !matches!(self.view, View::Overdraw | View::Outside);
        let missing = if is_outside { "picture-no-primitive" } else { "picture-no-buffer" };
        let legend = shown.as_ref().as_ref().map_or_else(|| tr!(missing), |shown| shown.legend.clone());
        let legend =
            if is_object { tr!("picture-framebuffer", name = framebuffer, legend = legend) } else { legend };
        Panel::bottom("legend").show_separator_line(false).frame(Frame::new().inner_margin(8)).show(
            ui,
            |ui| {
                match self.view {
                    View::Traced => self.trace.show_controls(ui, replay),
                    _ => self.trace.stop(),
                }
                ui.weak(legend);
            },
        );
        let Some(Preview { texture, size, .. }) = &*shown else { return false };
        let (room, pixels) =
            (ui.available_rect_before_wrap().shrink(8.0), vec2(size[0] as f32, size[1] as f32));
        let rect = Rect::from_center_size(room.center(), pixels * (room.size() / pixels).min_elem().max(0.0));
        let response = ui.allocate_rect(rect, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("picture-name")));
        let painter = &ui.painter_at(rect);
        painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        ui.painter().rect_stroke(rect, 0, ui.visuals().window_stroke, egui::StrokeKind::Outside);
        if self.is_tracing() {
            self.trace.paint(ui, response, |pixels| locate(rect, *size, pixels));
            return false;
        }

        let overlay = main.filter(|_| !is_object).map(|(_, main)| match outside {
            Some(projection) => Overlay { painter, viewport: rect, projection },
            None => {
                let viewport = locate(rect, *size, main.attributes.viewport.rect.map(|it| it as f32));
                Overlay { painter, viewport, projection: main.projection }
            }
        });
        if let (Some(overlay), Some((geometry, main)), Some(extent)) = (&overlay, main, extent) {
            let has_run = |draw: &&Draw| self.shows_gizmos && *draw.calls.start() < replay.calls;
            let last =
                |test: fn(&&Draw) -> bool| geometry.seen_like(main).filter(has_run).filter(test).last();
            last(|draw| draw.attributes.lighting.enabled).inspect(|draw| overlay.lights(draw, extent));
            let clipped = last(|draw| draw.attributes.transform.clip_enabled.contains(&true));
            clipped.inspect(|draw| overlay.clip_planes(draw, extent));
            outside.inspect(|_| overlay.view_volume(main.projection));
        }
        if let Some((draw, vertex)) = marked {
            let trace = replay.whole_geometry().draws[draw].trace_vertex(vertex);
            let at = match is_outside {
                true => overlay.and_then(|overlay| overlay.place(trace.eye.truncate() / trace.eye.w)),
                false => Some(locate(rect, *size, [trace.window.x, trace.window.y, 0.0, 0.0]).center()),
            };
            at.filter(|at| at.is_finite()).inspect(|&at| crosshair(painter, at, palette::ORANGE));
        } else if let Some([x, y]) = focus.pixel.filter(|_| !is_outside) {
            crosshair(painter, locate(rect, *size, [x as f32, y as f32, 1.0, 1.0]).center(), palette::INK);
        }

        if is_outside {
            let before = self.outside;
            self.outside.steer(ui, &response);
            if self.outside != before {
                ui.request_repaint();
            }
            return false;
        }
        let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) else { return false };
        let share = vec2(at.x - rect.left(), rect.bottom() - at.y) / rect.size();
        let pixel = (share * pixels).clamp(egui::Vec2::ZERO, pixels - vec2(1.0, 1.0));
        (focus.pixel, focus.vertex) = (Some([pixel.x as i32, pixel.y as i32]), None);
        true
    }
}
