//! Clips shaded vertices to the view volume and to the program's planes.

use glam::{Vec3, Vec4};

use crate::{
    render::shader::Varyings,
    state::{Attributes, Viewport},
};

/// A vertex after the vertex stage: its clip coordinates, and then its varyings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShadedVertex {
    pub values: [Vec4; Varyings::LARGEST],
    /// Whether the polygon's edge that starts here shows in an outline.
    pub(super) edge: bool,
    /// Whether it belongs to a polygon that is seen from behind.
    pub(super) back: bool,
}

impl ShadedVertex {
    pub fn new(captured: &[Vec4]) -> Self {
        let mut values = [Vec4::ZERO; Varyings::LARGEST];
        values[..captured.len()].copy_from_slice(captured);
        Self { values, edge: true, back: false }
    }

    pub fn clip(&self) -> Vec4 {
        self.values[0]
    }

    /// Written so that values that are equal at both ends stay exactly so.
    pub(super) fn lerp(&self, other: &Self, t: f32) -> Self {
        Self {
            values: std::array::from_fn(|i| self.values[i] + (other.values[i] - self.values[i]) * t),
            ..*self
        }
    }
}

/// What clip coordinates are cut to, and how they are then mapped to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ViewVolume {
    pub viewport: Viewport,
    /// Depths are clamped to their range, in place of the near and the far plane.
    clamps_depth: bool,
}

/// The four sides of the view volume come first, then its near and far planes, then the program's.
const SIDES: usize = 4;
pub(crate) const NEAR: usize = SIDES;
pub(crate) const FAR: usize = NEAR + 1;
const VIEW_VOLUME: usize = FAR + 1;

impl ViewVolume {
    pub fn of(attributes: &Attributes) -> Self {
        Self { viewport: attributes.viewport, clamps_depth: attributes.transform.depth_clamp }
    }

    /// How far a point lies inside one of its planes. It is negative outside.
    pub fn distance(&self, plane: usize, clip: Vec4) -> f32 {
        match plane {
            NEAR | FAR if self.clamps_depth => 0.0,
            _ if plane.is_multiple_of(2) => clip.w + clip[plane / 2],
            _ => clip.w - clip[plane / 2],
        }
    }

    pub fn contains(&self, clip: Vec4) -> bool {
        clip.w > 0.0 && (0..VIEW_VOLUME).all(|plane| self.distance(plane, clip) >= 0.0)
    }

    /// The window coordinates that the raster position, selection and feedback report for a point inside it.
    pub fn to_window(self, clip: Vec4) -> Vec3 {
        self.viewport.to_window(if self.clamps_depth {
            clip.with_z(clip.z.max(-clip.w).min(clip.w))
        } else {
            clip
        })
    }
}

pub(super) struct Planes {
    pub volume: ViewVolume,
    pub own: usize,
    pub distances_at: [Option<usize>; 2],
}

impl Planes {
    fn all(&self) -> std::ops::Range<usize> {
        0..VIEW_VOLUME + self.own
    }

    /// Negative outside.
    fn distance(&self, plane: usize, corner: &ShadedVertex) -> f32 {
        match plane.checked_sub(VIEW_VOLUME) {
            None => self.volume.distance(plane, corner.clip()),
            Some(own) => self.distances_at[own / 4].map_or(0.0, |place| corner.values[place][own % 4]),
        }
    }

    pub fn contain(&self, corner: &ShadedVertex) -> bool {
        corner.clip().w > 0.0 && self.all().all(|plane| self.distance(plane, corner) >= 0.0)
    }

    /// Liang and Barsky's method.
    pub fn clip_line(&self, [from, to]: [ShadedVertex; 2]) -> Option<[ShadedVertex; 2]> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for plane in self.all() {
            let (start, end) = (self.distance(plane, &from), self.distance(plane, &to));
            match (start >= 0.0, end >= 0.0) {
                (true, true) => {}
                (false, false) => return None,
                (false, true) => enter = enter.max(start / (start - end)),
                (true, false) => leave = leave.min(start / (start - end)),
            }
        }
        let is_whole = (enter, leave) == (0.0, 1.0);
        let ends = if is_whole { [from, to] } else { [from.lerp(&to, enter), to.lerp(&from, 1.0 - leave)] };
        (enter < leave && ends.iter().all(is_drawable)).then_some(ends)
    }

    /// Sutherland and Hodgman's method. `spare` only saves an allocation.
    pub fn clip_polygon(&self, corners: &mut Vec<ShadedVertex>, spare: &mut Vec<ShadedVertex>) {
        for plane in self.all() {
            if corners.iter().all(|corner| self.distance(plane, corner) >= 0.0) {
                continue;
            }
            spare.clear();
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (start, end) = (self.distance(plane, from), self.distance(plane, to));
                // Crossings are measured from the inside, so that neighbours agree on them to the bit.
                if start >= 0.0 {
                    spare.push(*from);
                    if end < 0.0 {
                        // A cut shows in the outline, unless it would only frame the viewport.
                        spare.push(ShadedVertex {
                            edge: plane >= SIDES,
                            ..from.lerp(to, start / (start - end))
                        });
                    }
                } else if end >= 0.0 {
                    spare.push(ShadedVertex { edge: from.edge, ..to.lerp(from, end / (end - start)) });
                }
            }
            std::mem::swap(corners, spare);
        }
        if corners.len() < 3 || !corners.iter().all(is_drawable) {
            corners.clear();
        }
    }
}

fn is_drawable(corner: &ShadedVertex) -> bool {
    corner.clip().w > 0.0 && corner.clip().is_finite()
}
