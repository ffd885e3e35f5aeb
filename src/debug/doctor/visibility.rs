//! Why a frame shows nothing of what is drawn. Once a frame has shown something, a camera may look away.

use glam::{Mat3, Vec3, Vec4, Vec4Swizzles};

use super::{CallSite, CheckContext};
use crate::{
    backend::Rect,
    gl::command::Command,
    render::batch::{FAR, NEAR, ViewVolume},
    state::Capability,
    types::*,
};

/// What has become of the primitives under one kind of projection.
#[derive(Default)]
struct Rejections {
    /// Each way in which some were lost, how many, and the first such draw.
    lost: Vec<(Mistake, usize, CallSite)>,
    /// The distances from the eye along the line of sight, least and greatest, of those outside the depth range.
    distances: Option<[f32; 2]>,
    has_visible: bool,
}

impl Rejections {
    fn lose(&mut self, how: Mistake, site: CallSite) {
        match self.lost.iter_mut().find(|it| it.0 == how) {
            Some((_, count, _)) => *count += 1,
            None => self.lost.push((how, 1, site)),
        }
    }

    fn report(&self, check: &mut CheckContext) {
        use Mistake::*;
        // What is culled has come furthest, so that is what the user has to mend next.
        let Some(&(how, _, site)) =
            self.lost.iter().max_by_key(|(how, count, _)| (*how == AllCulled, *count))
        else {
            return;
        };
        let [least, most] = self.distances.unwrap_or_default();
        let (reason, remedy) = match how {
            BehindCamera => (
                "all of it lies behind the camera, which looks along -z".into(),
                "Move the camera back with gluLookAt, or the scene away with glTranslatef(0, 0, -5)",
            ),
            BeforeNearPlane => (
                format!("it lies {least} to {most} in front of the eye, which is before the near plane"),
                "Move it away with glTranslatef or gluLookAt, or bring the near plane of gluPerspective or glOrtho closer",
            ),
            BeyondFarPlane => (
                format!("it lies {least} to {most} in front of the eye, which is beyond the far plane"),
                "Bring it closer, or put the far plane of gluPerspective or glOrtho further away",
            ),
            AllCulled => (
                "all polygons in view are culled".into(),
                "Give the vertices anticlockwise, or call glFrontFace(GL_CW) or glDisable(GL_CULL_FACE)",
            ),
            TooFewVertices => (
                "the primitive has too few vertices for its mode".into(),
                "Give glBegin three for each of GL_TRIANGLES, and four for each of GL_QUADS",
            ),
            EmptyViewport => {
                ("the viewport has no pixel in the window".into(), "Call glViewport(0, 0, width, height)")
            }
            SameAsBackground => (
                "all of it has the colour of the background".into(),
                "Choose another colour with glColor3f or glClearColor",
            ),
            _ => (
                "all of it lies beside the view volume; without a projection, that runs from -1 to 1"
                    .to_owned(),
                "Fit gluOrtho2D or gluPerspective to the coordinates, and aim gluLookAt at them",
            ),
        };
        check.report_at(site, how, format_args!("nothing is seen: {reason}"), remedy);
    }
}

#[derive(Default)]
pub(crate) struct Visibility {
    /// Under parallel projections, and in perspective. An overlay that shows does not excuse the scene.
    fates: [Rejections; 2],
    has_seen: [bool; 2],
    background: Option<Vec3>,
    /// The clear that has wiped out all that the frame drew.
    wiped: Option<CallSite>,
    /// The first lit draw that shows both sides of a solid without the depth test, and whether the window ever had it.
    untested: Option<CallSite>,
    has_tested: bool,
}

/// The plane of the view volume that all corners lie outside of.
fn rejecting_plane(volume: &ViewVolume, corners: &[Vec4]) -> Option<Mistake> {
    let all = |is_outside: &dyn Fn(Vec4) -> bool| corners.iter().all(|&corner| is_outside(corner));
    let is_outside = |plane| all(&|it| volume.distance(plane, it) < 0.0);
    Some(match () {
        () if all(&|it| it.w < 0.0) => Mistake::BehindCamera,
        () if all(&|it| volume.distance(NEAR, it) < 0.0 || it.w == 0.0) => Mistake::BeforeNearPlane,
        () if is_outside(FAR) => Mistake::BeyondFarPlane,
        () if (0..NEAR).any(is_outside) => Mistake::OutsideView,
        () => return None,
    })
}

/// Positive if the corners run anticlockwise on the screen.
fn turning(corners: &[Vec4]) -> f32 {
    let [a, b, c] = corners else { return 0.0 };
    Mat3::from_cols(a.xyw(), b.xyw(), c.xyw()).determinant()
}

impl Visibility {
    pub fn call(&mut self, check: &CheckContext, command: &Command) {
        match command {
            Command::Clear { mask } if mask.contains(ClearMask::COLOR) && check.clears_whole_window() => {
                self.background = Some(check.machine.state.attributes.color.clear.clamped().0.truncate());
                let had_picture = std::mem::take(&mut self.fates).iter().any(|fates| fates.has_visible);
                self.wiped = self.wiped.or(had_picture.then_some(check.site));
            }
            Command::DrawPixels { .. } | Command::Bitmap { .. } | Command::BlitFramebuffer { .. }
                if check.paints_window() =>
            {
                (self.wiped, self.background) = (None, None);
            }
            Command::Enable { capability: Capability::DepthTest } => self.has_tested |= check.paints_window(),
            _ => {}
        }
    }

    /// What has been copied may come back in any way.
    pub fn read(&mut self) {
        self.has_seen = [0, 1].map(|kind| self.has_seen[kind] || self.fates[kind].has_visible);
    }

    pub fn draw(&mut self, check: &CheckContext, vertices: usize) {
        let (machine, site) = (&*check.machine, check.site);
        let (attributes, matrices, key) =
            (&machine.state.attributes, &machine.state.matrices, &machine.pipeline.key);
        let kind = usize::from(matrices.projection.top.row(3).truncate() != Vec3::ZERO);
        self.has_tested |= attributes.depth.enabled && check.paints_window();
        let needs_test =
            kind == 1 && attributes.lighting.enabled && !attributes.color.blend && !attributes.polygon.cull;
        let seeks_test = needs_test
            && !self.has_tested
            && self.untested.is_none()
            && attributes.polygon.modes[0] == PolygonMode::Fill;
        let fates = &mut self.fates[kind];
        if !check.paints_window() || vertices == 0 {
            return;
        }
        self.wiped = None;
        fates.has_visible |= key.user_vertex().is_some();
        if (self.has_seen[kind] || fates.has_visible) && !seeks_test {
            return;
        }
        let drawn = machine.batch.latest();
        if drawn.indices.is_empty() {
            return fates.lose(Mistake::TooFewVertices, site);
        }
        if Rect::from_array(attributes.viewport.rect).intersect(machine.drawables[0].shape().0).is_none() {
            return fates.lose(Mistake::EmptyViewport, site);
        }
        let is_plain =
            !attributes.lighting.enabled && key.program.is_none() && key.textures.iter().all(Option::is_none);
        let is_plain =
            is_plain && !attributes.fog.enabled && !attributes.color.logic && !attributes.color.blend;
        let hides =
            |vertex: &[Vec4; 4]| Some(vertex[2].truncate().clamp(Vec3::ZERO, Vec3::ONE)) == self.background;
        let is_hidden = is_plain && attributes.color.write_mask[0] && drawn.vertices.iter().all(hides);

        let (to_clip, modes) =
            (matrices.projection.top * matrices.modelview.top, attributes.polygon.visible_modes());
        let (mut sides, mut corners) = ([false; 2], Vec::new());
        for primitive in drawn.indices.chunks_exact(machine.pipeline.topology as usize + 1) {
            let positions = primitive.iter().map(|&vertex| drawn.vertices[vertex as usize][0]);
            corners.clear();
            corners.extend(positions.clone().map(|position| to_clip * position));
            let turn = turning(&corners);
            let side = usize::from((turn > 0.0) != (attributes.polygon.front_face == Winding::Ccw));
            let is_culled = primitive.len() == 3 && modes[side].is_none();
            let fate = rejecting_plane(&ViewVolume::of(attributes), &corners)
                .or(is_culled.then_some(Mistake::AllCulled));
            match fate.or(is_hidden.then_some(Mistake::SameAsBackground)) {
                Some(how) => fates.lose(how, site),
                None => (fates.has_visible, sides[side]) = (true, sides[side] || turn != 0.0),
            }
            if matches!(fate, Some(Mistake::BeforeNearPlane | Mistake::BeyondFarPlane)) {
                for distance in positions.map(|position| 0.0 - (matrices.modelview.top * position).z) {
                    let [least, most] = fates.distances.unwrap_or([distance; 2]);
                    fates.distances = Some([least.min(distance), most.max(distance)]);
                }
            }
        }
        if seeks_test && sides == [true; 2] {
            self.untested = Some(site);
        }
    }

    pub fn shown(&mut self, check: &mut CheckContext) {
        self.read();
        let [flat, deep] = std::mem::take(&mut self.fates);
        // Any of these explains a blank frame better.
        let causes = [
            Mistake::NotANumber,
            Mistake::DegenerateLookAt,
            Mistake::BadNearPlane,
            Mistake::BadFieldOfView,
            Mistake::WrongMatrixMode,
            Mistake::ColorOutOfRange,
        ];
        if causes.into_iter().all(|cause| check.seeks(cause)) {
            match self.has_seen {
                [_, false] if !deep.lost.is_empty() => deep.report(check),
                [false, false] => flat.report(check),
                _ => {}
            }
        }
        if let Some(site) = self.wiped.take().filter(|_| self.has_seen == [false; 2]) {
            let reason = "this wipes out the frame before it is shown";
            check.report_at(
                site,
                Mistake::ClearedAfterDrawing,
                reason,
                "Call glClear before drawing, and not after",
            );
        }
        if let Some(site) = self.untested.take().filter(|_| !self.has_tested) {
            let reason = "the far side of this solid is drawn over its near side, for the depth test is off";
            check.report_at(site, Mistake::DepthTestOff, reason, "Call glEnable(GL_DEPTH_TEST)");
        }
    }
}
