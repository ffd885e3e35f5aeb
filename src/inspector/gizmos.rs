//! What has no picture of its own: lights, clip planes and the view volume, drawn over a frame. All is in the
//! frame's eye space.

use egui::{Align2, FontId, Painter, Pos2, Rect, Stroke};
use glam::{Mat4, Vec3, Vec4};

use crate::{
    debug::replay::{Draw, FrameGeometry},
    math::{clip, corners},
    raytracer::Bounds,
    types::*,
    ui::{palette, widgets::color32, words::tr},
};

/// The bounding sphere of the draws that use the frame's main camera.
#[derive(Clone, Copy)]
pub(super) struct Sphere {
    pub center: Vec3,
    pub radius: f32,
}

impl Sphere {
    pub fn of(geometry: &FrameGeometry, main: &Draw) -> Self {
        let in_eye = |draw: &Draw| {
            let places = draw.vertices.iter().map(|vertex| draw.modelview * vertex[0]);
            Bounds::of(places.map(|it| it.truncate() / it.w).filter(|it| it.is_finite()))
        };
        let bounds = geometry.seen_like(main).map(in_eye).fold(Bounds::EMPTY, Bounds::union);
        let center = Some(bounds.center()).filter(|center| center.is_finite()).unwrap_or_default();
        Self { center, radius: Some(bounds.size().length() / 2.0).filter(|it| it.is_normal()).unwrap_or(1.0) }
    }
}

/// Draws lines through a projection into a part of the screen.
pub(super) struct Overlay<'a> {
    pub painter: &'a Painter,
    pub viewport: Rect,
    pub projection: Mat4,
}

impl Overlay<'_> {
    fn on_screen(&self, clip: Vec4) -> Pos2 {
        self.viewport.lerp_inside(egui::vec2(1.0 + clip.x / clip.w, 1.0 - clip.y / clip.w) / 2.0)
    }

    /// Where a point is seen, unless it is behind the eye.
    pub fn place(&self, point: Vec3) -> Option<Pos2> {
        let clip = self.projection * point.extend(1.0);
        Some(self.on_screen(clip)).filter(|at| clip.w > 0.0 && at.is_finite())
    }

    fn line(&self, ends: [Vec3; 2], color: Vec3) {
        let ends = ends.map(|end| self.projection * end.extend(1.0));
        // The four sides of the view volume also cut off what is behind the eye.
        let sides = [Vec4::X, Vec4::NEG_X, Vec4::Y, Vec4::NEG_Y].map(|axis| axis + Vec4::W);
        let Some(ends) = clip::segment(ends, &sides) else { return };
        let ends = ends.map(|end| self.on_screen(end));
        if ends.iter().all(|end| end.is_finite()) {
            self.painter.line_segment(ends, Stroke::new(1.3, color32(color)));
        }
    }

    fn ring(&self, polygon: &[Vec3], color: Vec3) {
        corners::edges(polygon).for_each(|ends| self.line(ends, color));
    }

    /// A point beside the picture is marked at its edge, by a ring.
    fn mark(&self, point: Vec3, name: &str, color: Vec3) {
        let clip = self.projection * point.extend(1.0);
        let seen = self.on_screen(clip.with_w(clip.w.max(1e-6)));
        if !seen.is_finite() {
            return;
        }
        let inset = (self.viewport.size().min_elem() / 3.0).clamp(0.0, 10.0);
        let (at, color) = (self.viewport.shrink(inset).clamp(seen), color32(color));
        let fill = if at == seen { color } else { egui::Color32::TRANSPARENT };
        self.painter.circle(at, 4.0, fill, Stroke::new(1.3, color));
        let (side, align) = if at.x > self.viewport.center().x {
            (-8.0, Align2::RIGHT_CENTER)
        } else {
            (8.0, Align2::LEFT_CENTER)
        };
        self.painter.text(at + egui::vec2(side, 0.0), align, name, FontId::proportional(12.0), color);
    }

    pub fn lights(&self, draw: &Draw, Sphere { center, radius }: Sphere) {
        let lights =
            Light::ALL.iter().zip(&draw.attributes.lighting.lights).filter(|(_, source)| source.enabled);
        for (light, source) in lights {
            let (position, number) = (source.position, light.index());
            if position.w == 0.0 {
                let towards = position.truncate().normalize_or_zero() * radius;
                self.line([center + 0.55 * towards, center + 0.8 * towards], palette::YELLOW);
                self.mark(
                    center + 0.8 * towards,
                    &tr!("gizmo-distant-light", number = number),
                    palette::YELLOW,
                );
                continue;
            }
            let at = position.truncate() / position.w;
            if let Some(axis) = source.spot_direction.try_normalize().filter(|_| source.spot_cutoff <= 90.0) {
                let ((u, v), (sine, cosine)) =
                    (axis.any_orthonormal_pair(), source.spot_cutoff.to_radians().sin_cos());
                let around = (0..24).map(|step| (step as f32 * std::f32::consts::TAU / 24.0).sin_cos());
                let rim = Vec::from_iter(
                    around.map(|(s, c)| at + 0.4 * radius * (cosine * axis + sine * (c * u + s * v))),
                );
                self.ring(&rim, palette::YELLOW);
                rim.iter().step_by(6).for_each(|&end| self.line([at, end], palette::YELLOW));
            }
            self.mark(at, &tr!("gizmo-light", number = number), palette::YELLOW);
        }
    }

    /// Draws each enabled clip plane as a square, with a stroke towards the side that is not clipped.
    pub fn clip_planes(&self, draw: &Draw, Sphere { center, radius }: Sphere) {
        let transform = &draw.attributes.transform;
        for (index, plane) in
            transform.clip_planes.iter().enumerate().filter(|it| transform.clip_enabled[it.0])
        {
            let Some(normal) = plane.truncate().try_normalize() else { continue };
            let middle = center - normal * plane.dot(center.extend(1.0)) / plane.truncate().length();
            let (u, v) = normal.any_orthonormal_pair();
            let corners = [u + v, u - v, -u - v, v - u].map(|corner| middle + 0.6 * radius * corner);
            self.ring(&corners, palette::PINK);
            self.line([middle, middle + 0.25 * radius * normal], palette::PINK);
            self.mark(corners[0], &tr!("gizmo-clip-plane", number = index), palette::PINK);
        }
    }

    pub fn view_volume(&self, projection: Mat4) {
        let Some(inverse) = projection.as_dmat4().try_inverse() else { return };
        // A far plane at infinity is drawn a little before it.
        let [near, far] = [-1.0, 1.0 - 1e-7].map(|z| {
            [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
                .map(|(x, y)| inverse.project_point3(glam::dvec3(x, y, z)).as_vec3())
        });
        for (face, id) in [(near, "gizmo-near"), (far, "gizmo-far")] {
            self.ring(&face, palette::TEAL);
            if self.place(face[0]).is_some_and(|at| self.viewport.contains(at)) {
                self.mark(face[0], &tr!(id), palette::TEAL);
            }
        }
        near.into_iter().zip(far).for_each(|(from, to)| self.line([from, to], palette::TEAL));
        if let Some(eye) = self.place(Vec3::ZERO) {
            self.painter.circle_filled(eye, 4.0, color32(palette::INK));
            let (font, color) = (FontId::proportional(12.0), color32(palette::INK));
            self.painter.text(eye + egui::vec2(0.0, 7.0), Align2::CENTER_TOP, tr!("gizmo-eye"), font, color);
        }
    }
}
