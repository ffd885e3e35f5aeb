//! Clips shaded vertices to the view volume and to the program's planes.

use arrayvec::ArrayVec;
use glam::{Vec3, Vec4};

use crate::state::{Attributes, Viewport};

/// A vertex after the vertex stage: its clip coordinates, and then its varyings. Few draws need more than four values,
/// and the code that cuts them up is compiled for that many and for the most that there can be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShadedVertex<const N: usize> {
    pub values: [Vec4; N],
    /// The batch's vertex that it lies on, unless it has been moved.
    pub(super) source: Option<u32>,
    /// Whether the polygon's edge that starts here shows in an outline.
    pub(super) edge: bool,
    /// Whether it belongs to a polygon that is seen from behind.
    pub back: bool,
}

impl<const N: usize> ShadedVertex<N> {
    #[inline]
    pub fn clip(&self) -> Vec4 {
        self.values[0]
    }

    /// Written so that values that are equal at both ends stay exactly so.
    #[inline]
    pub(super) fn lerp(&self, other: &Self, t: f32) -> Self {
        let values = std::array::from_fn(|i| self.values[i] + (other.values[i] - self.values[i]) * t);
        Self { values, source: None, ..*self }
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

    #[inline]
    pub fn contains(&self, clip: Vec4) -> bool {
        let inside = clip.abs().cmple(Vec4::splat(clip.w)).bitmask() | u32::from(self.clamps_depth) << 2;
        inside == 0b1111 && clip.w > 0.0
    }

    /// Whether all the points lie outside one of its planes.
    pub fn excludes(&self, points: &[Vec4]) -> bool {
        (0..VIEW_VOLUME).any(|plane| points.iter().all(|&clip| self.distance(plane, clip) < 0.0))
    }

    /// The window coordinates that the raster position, selection and feedback report for a point inside it.
    #[inline]
    pub fn to_window(self, clip: Vec4) -> Vec3 {
        self.viewport.to_window(if self.clamps_depth {
            clip.with_z(clip.z.max(-clip.w).min(clip.w))
        } else {
            clip
        })
    }
}

/// Each plane adds one corner to a convex polygon. Only rounding in a sliver can add more.
pub(super) type Corners<const N: usize> = ArrayVec<ShadedVertex<N>, 32>;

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
    fn distance<const N: usize>(&self, plane: usize, corner: &ShadedVertex<N>) -> f32 {
        match plane.checked_sub(VIEW_VOLUME) {
            None => self.volume.distance(plane, corner.clip()),
            Some(own) => self.distances_at[own / 4].map_or(0.0, |place| corner.values[place][own % 4]),
        }
    }

    #[inline]
    pub fn contain<const N: usize>(&self, corner: &ShadedVertex<N>) -> bool {
        self.volume.contains(corner.clip())
            && corner.clip().w.is_finite()
            && self.all().skip(VIEW_VOLUME).all(|plane| self.distance(plane, corner) >= 0.0)
    }

    /// Liang and Barsky's method.
    #[inline(never)]
    pub fn clip_line<const N: usize>(
        &self,
        [from, to]: [ShadedVertex<N>; 2],
    ) -> Option<[ShadedVertex<N>; 2]> {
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

    /// Sutherland and Hodgman's method. It works in the two `rooms` by turns.
    #[inline(never)]
    pub fn clip_triangle<'a, const N: usize>(
        &self,
        triangle: [ShadedVertex<N>; 3],
        rooms: &'a mut [Corners<N>; 2],
    ) -> &'a mut [ShadedVertex<N>] {
        let [mut corners, mut spare] = rooms.each_mut();
        corners.clear();
        corners.extend(triangle);
        for plane in self.all() {
            if corners.iter().all(|corner| self.distance(plane, corner) >= 0.0) {
                continue;
            }
            spare.clear();
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (start, end) = (self.distance(plane, from), self.distance(plane, to));
                // Crossings are measured from the inside, so that neighbours agree on them to the bit.
                if spare.remaining_capacity() < 2 {
                    return &mut [];
                } else if start >= 0.0 {
                    spare.push(*from);
                    if end < 0.0 {
                        // As on drivers, only the cuts of the program's own planes show in an outline.
                        spare.push(ShadedVertex {
                            edge: plane >= VIEW_VOLUME,
                            ..from.lerp(to, start / (start - end))
                        });
                    }
                } else if end >= 0.0 {
                    spare.push(ShadedVertex { edge: from.edge, ..to.lerp(from, end / (end - start)) });
                }
            }
            std::mem::swap(&mut corners, &mut spare);
        }
        if corners.len() < 3 || !corners.iter().all(is_drawable) {
            corners.clear();
        }
        corners
    }
}

fn is_drawable<const N: usize>(corner: &ShadedVertex<N>) -> bool {
    corner.clip().w > 0.0 && corner.clip().is_finite()
}
