//! Poses between keyframes.

use glam::{Quat, Vec3};

use crate::cg::curve::hermite;

/// Where a thing is, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its place.
    pub position: Vec3,
    /// A quaternion of length 1.
    pub rotation: Quat,
}

/// A pose at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    /// When.
    pub time: f32,
    /// Where and how.
    pub pose: Pose,
}

/// How the share of the way between two keys follows from the share t of the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Easing {
    /// t
    None,
    /// t², which starts from rest.
    In,
    /// 1 − (1 − t)², which comes to rest.
    Out,
    /// 3t² − 2t³, which does both.
    InOut,
}

impl Easing {
    /// The share of the way.
    pub fn apply(self, t: f32) -> f32 {
        match self {
            Self::None => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::InOut => t * t * (3.0 - 2.0 * t),
        }
    }
}

/// The way from one position to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Path {
    /// Straight, with a corner at each key.
    Linear,
    /// A cubic. Its velocity at a key is the mean one from the key before to the key after, so it has no jump
    /// there even if the keys' times are uneven.
    Spline,
}

/// The way from one rotation to the next. Both take the shorter way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turning {
    /// By [`slerp`].
    Slerp,
    /// Along the chord between the quaternions, normalised. It hurries in the middle.
    Lerp,
}

/// The rotation a share `t` of the way from one to another, about one axis and at one speed:
/// (sin (1 − t)Ω · q₀ + sin tΩ · q₁) / sin Ω, where Ω is the angle between the quaternions.
pub fn slerp(from: Quat, to: Quat, t: f32) -> Quat {
    // q and −q are one rotation, and the nearer of them gives the shorter way.
    let to = if from.dot(to) < 0.0 { -to } else { to };
    // The arc cosine of their product would lose small angles to rounding.
    let angle = 2.0 * (from - to).length().atan2((from + to).length());
    if angle < f32::EPSILON {
        return from;
    }
    (from * ((1.0 - t) * angle).sin() + to * (t * angle).sin()) / angle.sin()
}

/// Keyframes, and the manner of moving between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    keys: Vec<Keyframe>,
    /// At first a spline.
    pub path: Path,
    /// At first slerp.
    pub turning: Turning,
    /// At first none. It acts between each two keys, on both position and rotation.
    pub easing: Easing,
}

impl Track {
    /// Puts the keys in the order of their times. Two at one time make a jump. There is no track without keys.
    pub fn new(keys: impl IntoIterator<Item = Keyframe>) -> Option<Self> {
        let mut keys = Vec::from_iter(keys);
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        (!keys.is_empty()).then_some(Self {
            keys,
            path: Path::Spline,
            turning: Turning::Slerp,
            easing: Easing::None,
        })
    }

    /// The pose at a time. It stands still before the first key and after the last.
    pub fn at(&self, time: f32) -> Pose {
        let next = self.keys.partition_point(|key| key.time <= time);
        if next == 0 || next == self.keys.len() {
            return self.keys[next.saturating_sub(1)].pose;
        }
        let (from, to) = (self.keys[next - 1], self.keys[next]);
        let duration = to.time - from.time;
        let t = self.easing.apply((time - from.time) / duration);
        let (from, to) = (from.pose, to.pose);
        let position = match self.path {
            Path::Linear => from.position.lerp(to.position, t),
            Path::Spline => hermite(
                [from.position, to.position],
                [next - 1, next].map(|key| self.velocity(key) * duration),
                t,
            ),
        };
        let rotation = match self.turning {
            Turning::Slerp => slerp(from.rotation, to.rotation, t),
            Turning::Lerp => from.rotation.lerp(to.rotation, t),
        };
        Pose { position, rotation }
    }

    /// The spline's velocity at a key that has a neighbour at another time. It takes no notice of a jump.
    fn velocity(&self, index: usize) -> Vec3 {
        let key = &self.keys[index];
        let neighbor =
            |index: usize| self.keys.get(index).filter(|other| other.time != key.time).unwrap_or(key);
        let [before, after] = [index.saturating_sub(1), index + 1].map(neighbor);
        (after.pose.position - before.pose.position) / (after.time - before.time)
    }
}
